"""Hurl: where the victim flies, and whom it hits on the way."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import dist, prod

import shapely

from game.battle import ground, heights
from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.fights.clearing import clear_a_space
from game.battle.forced import shove
from game.battle.model import Model
from game.battle.ratings import Stat
from game.battle.rule import Rule
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.dice import d3
from game.core.words import inches, listed
from game.table.units import Inches, Point

GLANCING, CRUSHING = 3, 6  # the Strength of a hit in passing, and of the one at the end
TOO_STRONG_TO_FELL = 6
GRAZE: Inches = 0.02
FELLING = 0.1  # what knocking a model down is worth, in Wounds


@dataclass(frozen=True)
class Flight:
    victim: Model
    distance: Inches
    end: Point
    crossed: Sequence[Model]
    felled: Sequence[Model]  # those, and whoever is fighting them
    stopped_by: Model | None
    is_lost: bool  # it ends in the depths

    @property
    def hits(self) -> list[int]:
        """The Strength of each that the victim takes."""
        return [GLANCING] * len(self.crossed) + [CRUSHING]

    @property
    def chance(self) -> Fraction:
        """That the victim is wounded or lost, leaving aside any fall."""
        unhurt = prod(1 - Blow(strength).chance(self.victim) for strength in self.hits)
        return Fraction(1 if self.is_lost else 1 - unhurt)

    @property
    def worth(self) -> float:
        """The Wounds to be expected on the victim's side, less those on the other."""
        harm = {model: float(Blow(GLANCING).chance(model)) + FELLING for model in self.felled}
        if self.stopped_by:
            harm[self.stopped_by] = float(Blow(CRUSHING).chance(self.stopped_by))
        own = self.victim.state.wounds if self.is_lost else float(self.chance) + FELLING
        return own + sum(-n if m.is_enemy_of(self.victim) else n for m, n in harm.items())


def brawn(monster: Model) -> int:
    """Its Strength for a Brutal Power Attack, to which nothing adds."""
    rating = monster.rating(Stat.STRENGTH)
    return min(rating.printed, rating.value)


def flights(monster: Model, victim: Model) -> list[Flight]:
    """One for each result of the D3."""
    return [_flight(monster, victim, roll) for roll in (1, 2, 3)]


def outlook(possible: Sequence[Flight]) -> tuple[str, ...]:
    shortest, longest = possible[0], possible[-1]
    lines = [f"It flies {inches(shortest.distance)} to {inches(longest.distance)}"]
    lines += [f"It may fell {listed(longest.felled)}"] if longest.felled else []
    lines += ["It may be lost in the depths"] if longest.is_lost else []
    return tuple(lines)


def hurl(battle: Battle, monster: Model, victim: Model) -> Steps[None]:
    flight = _flight(monster, victim, d3(battle.d6("Hurl", monster)))
    gone = dist(victim.at, flight.end)
    details = [f"Up to {inches(flight.distance)} directly away from {monster}"]
    text = f"{victim} is Hurled {inches(gone)}." if gone > 0.05 else f"{victim} is dashed down."
    battle.disengage(victim)
    if not flight.is_lost:
        clear_a_space(battle, victim, flight.end, ground.APART)
    yield from shove(battle, victim, flight.end, "hurled", text, details, "hurl")
    for model in flight.felled:
        yield from _batter(battle, model, [GLANCING], monster)
    if flight.stopped_by and flight.stopped_by.on_table:
        yield from land(battle, Blow(CRUSHING, monster, "The Hurl"), flight.stopped_by)
    yield from _batter(battle, victim, flight.hits, monster)


def _flight(monster: Model, victim: Model, roll: int) -> Flight:
    field, distance = victim.field, roll + brawn(monster) - victim.value(Stat.STRENGTH)
    others = [model for model in field.afoot if model not in (monster, victim)]
    light = [model for model in others if _is_light(model)]
    course = ground.bare_course(victim, without=[model.id for model in light], falls=True)
    end = course.slide(ground.heading(monster.at, victim.at), distance, keep=ground.APART)
    void = heights.void_on_the_way(field.terrain, victim.at, end)
    lane = shapely.LineString([victim.at, void or end])
    crossed = [m for m in light if m.base.gap_to(lane) < victim.base.radius - GRAZE]
    crossed.sort(key=victim.gap)
    partners = (foe for model in crossed for foe in model.foes if foe in light)
    is_short = not void and dist(victim.at, end) < distance - GRAZE
    met = (m for m in others if m not in light and m.base.gap(victim.base_at(end)) <= 2 * GRAZE)
    felled = list(dict.fromkeys((*crossed, *partners)))
    return Flight(
        victim, distance, end, crossed, felled, next(met, None) if is_short else None, bool(void)
    )


def _is_light(model: Model) -> bool:
    """Whether the victim goes through it, and is not stopped."""
    is_spared = model.field.any_rule(Rule.ignores_wounds, model) or model.base.half_spine
    return model.value(Stat.STRENGTH) < TOO_STRONG_TO_FELL and not is_spared


def _batter(battle: Battle, model: Model, hits: Sequence[int], monster: Model) -> Steps[None]:
    """Rider and mount each take every hit, and whoever lives is knocked Prone."""
    for strength in hits:
        for part in model.parts:
            if model.on_table and part.state.wounds:
                yield from land(battle, Blow(strength, monster, "The Hurl"), part)
    if model.on_table:
        yield from knock_down(battle, model, f"{model} is knocked to the ground.")
