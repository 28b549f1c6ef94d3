"""Sorcerous Blast: where it throws its target, and whom that bowls over."""

from dataclasses import dataclass
from fractions import Fraction
from math import dist

import shapely

from game.battle import ground, heights
from game.battle.battle import Battle
from game.battle.beasts.falls import lose_footing
from game.battle.cavalry.falls import knock_down
from game.battle.fights.fight import fight_of
from game.battle.forced import nudge_apart, shove
from game.battle.magic.casting import Power
from game.battle.model import Model
from game.battle.odds import percent
from game.battle.ratings import Stat
from game.battle.rule import Rule
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.words import inches, listed
from game.table.base import Body
from game.table.units import Inches, Point

BLAST = 5  # the Strength of the hit on the target
COLLISION = 3  # and of every other
STANDS_FIRM = 6  # the Strength of a bystander who is not knocked down
HAIR: Inches = 0.05


@dataclass(frozen=True)
class Flight:
    """Where a blast of one length would leave its target."""

    end: Point
    is_lost: bool = False  # it goes over a bottomless drop
    meets: Model | None = None
    hits_terrain: bool = False

    @property
    def is_jarring(self) -> bool:
        """Whether it is stopped by something that does not give way."""
        return self.hits_terrain or (self.meets is not None and _stands_firm(self.meets))


class SorcerousBlast(Power, name="sorcerous-blast"):
    """The target is thrown D6" directly away, is knocked Prone and takes a Strength 5 hit. Anyone
    that it is thrown against, or who is in a Fight with either, is knocked Prone and takes a
    Strength 3 hit (channelled: each hit has 1 more Strength)."""

    aims = "harm"

    def bystanders(self, caster: Model, target: Model) -> list[Model]:
        return _bowled_over(target, flight(caster, target, 6))

    def foresee(self, caster: Model, target: Model) -> list[str]:
        lost, others = chance_to_be_lost(caster, target), self.bystanders(caster, target)
        return [
            *([f"If it works, {percent(lost)} to throw {target} into the depths"] if lost else []),
            *([f"It may also hit {listed(others)}"] if others else []),
        ]

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        target = target.host or target
        blast = Blow(BLAST + channelled, caster, "The blast", might=True, is_magic=True)
        if target.aboard:
            yield from land(battle, blast, target)
            yield from lose_footing(battle, target)
            return
        distance = battle.d6(self.label, caster)
        flown = flight(caster, target, distance)
        others = _bowled_over(target, flown)
        yield from self._throw(battle, target, flown, distance)
        collision = Blow(COLLISION + channelled, caster, "The collision")
        yield from _batter(battle, target, [blast, collision] if flown.is_jarring else [blast])
        for other in others:
            yield from _batter(battle, other, [collision], fells=not _stands_firm(other))

    def _throw(self, battle: Battle, target: Model, flown: Flight, distance: int) -> Steps[None]:
        gone = dist(target.at, flown.end)
        details = [f"Rolled {distance} for the distance"]
        details += [f"Stopped by {flown.meets}"] if flown.meets else []
        details += ["Stopped by what lay behind"] if flown.hits_terrain else []
        if gone < HAIR:
            battle.tell(target, f"{target} is blasted on the spot.", details, self.name)
            return
        battle.disengage(target)
        how_far = "over the edge" if flown.is_lost else f"{inches(gone)} back"
        text = f"{target} is blasted {how_far}."
        yield from shove(battle, target, flown.end, "blasted", text, details, self.name)
        nudge_apart(battle, [target])


def flight(caster: Model, target: Model, distance: Inches) -> Flight:
    field, target = caster.field, target.host or target
    if target.base.half_spine or target.aboard:
        return Flight(target.at)
    way, course = ground.heading(caster.at, target.at), ground.bare_course(target, falls=True)
    end = course.slide(way, distance, keep=ground.APART)
    if heights.void_on_the_way(field.terrain, target.at, end):
        return Flight(end, is_lost=True)
    if dist(target.at, end) > distance - ground.APART:
        return Flight(end)
    stopped = target.base_at(end)

    def is_met(body: Body) -> bool:
        (x, y), (dx, dy) = body.base.at, way
        return stopped.gap(body.base) < HAIR and (x - end[0]) * dx + (y - end[1]) * dy > 0

    if body := next(filter(is_met, course.bodies), None):
        return Flight(end, meets=field[body.id])
    area = field.terrain.area_at(end) or field.terrain.bounds
    beyond = target.base_at((end[0] + way[0] * HAIR, end[1] + way[1] * HAIR))
    return Flight(end, hits_terrain=beyond.gap_to(shapely.box(*area).boundary) >= 0)


def chance_to_be_lost(caster: Model, target: Model) -> Fraction:
    """That a blast which works throws the target over a bottomless drop."""
    if not heights.has_drops(caster.field.terrain) or not flight(caster, target, 6).is_lost:
        return Fraction(0)
    return Fraction(sum(flight(caster, target, face).is_lost for face in range(1, 7)), 6)


def _stands_firm(model: Model) -> bool:
    return model.value(Stat.STRENGTH) >= STANDS_FIRM


def _bowled_over(target: Model, flown: Flight) -> list[Model]:
    """Whoever it meets, and everyone in a Fight with the target or with one who gives way."""
    field, met = target.field, flown.meets
    fights = [fight_of(target), fight_of(met) if met and not _stands_firm(met) else None]
    fighting = (field[each] for fight in fights if fight for each in fight.models)
    caught = dict.fromkeys([met, *fighting] if met else fighting)
    return [m for m in caught if m is not target and not field.any_rule(Rule.is_immune, m)]


def _batter(battle: Battle, model: Model, blows: list[Blow], fells: bool = True) -> Steps[None]:
    """Rider, mount and Passenger suffer alike. A long base is too big to knock down."""
    for part in model.parts:
        if fells and part.on_table and not part.base.half_spine:
            yield from knock_down(battle, part, f"{part} is knocked Prone.")
        for blow in blows:
            if part.is_present:
                yield from land(battle, blow, part)
