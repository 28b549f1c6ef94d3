"""A howdah, and those who ride in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist
from random import Random

from game.battle.battle import Battle
from game.battle.beasts.falls import fall_from
from game.battle.beasts.places import DRIVER, spot_of
from game.battle.beasts.stampede import STAMPEDED
from game.battle.model import Model
from game.battle.moving import Gait
from game.battle.ratings import Stat
from game.battle.route import Plan
from game.battle.rule import Deed, Rule
from game.battle.rules.fire import BURNING, Ablaze
from game.battle.state import Where
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.errors import Illegal
from game.core.words import inches, sentence
from game.table.course import Leg
from game.table.units import PATH_EPS, Inches, Path, Point, snap


@dataclass(frozen=True, kw_only=True)
class Stepping(Gait):
    """A rider's move, to any free place in the howdah."""

    @cached_property
    def spots(self) -> dict[int, Point]:
        """The free places that are within its move."""
        rider, reach = self.model, self.terms.left + PATH_EPS
        free = rider.aboard.free_places if rider.aboard and not rider.drives else {}
        return {place: at for place, at in free.items() if dist(rider.at, at) <= reach}

    def judge(self, points: Sequence[Point]) -> Plan:
        rider, end = self.model, snap(points[-1])
        if snap(points[0]) != rider.at:
            raise Illegal(sentence(f"The path must start where {rider} stands."))
        if end != rider.at and end not in self.spots.values():
            raise Illegal(sentence(f"{rider} can only step to a free place in the howdah."))
        path, cost = self.towards(end), dist(rider.at, end)
        return Plan(path, Leg(path, cost, total=cost))

    def towards(self, goal: Point) -> Path:
        start = self.model.at
        end = min((start, *self.spots.values()), key=lambda spot: dist(spot, goal))
        return (start,) if end == start else (start, end)

    def why_no_charge(self, target: Model) -> str:
        return f"{self.model} cannot leave the howdah."

    def sample(self, rng: Random) -> Path:
        return self.towards(rng.choice([self.model.at, *self.spots.values()]))

    def take(self, battle: Battle, plan: Plan) -> Steps[Inches | None]:
        rider, cost = battle[self.model.id], plan.leg.cost
        for place in (place for place, at in self.spots.items() if at == plan.path[-1]):
            text = f"{rider} steps {inches(cost)} across the howdah."
            battle.step(rider, place, self.terms.cause, text, allowance=self.terms.allowance)
        yield from ()
        return max(0.0, self.terms.left - cost)

    def _plain_paths(self) -> Iterator[Path]:
        yield (self.model.at,)


class Crew(Rule, name="howdah-crew", heading="Howdah crew"):
    """While it rides in a howdah it may step to any free place, but cannot get down or be fought.
    The beast's move does not spoil its aim. The driver neither steps nor shoots."""

    def gait(self, model: Model) -> type[Gait] | None:
        return Stepping if model.aboard else None

    def has_no_zone(self, model: Model) -> bool:
        return model.aboard is not None

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        beast = model.aboard
        if beast is None:
            return ""
        if deed in (Deed.CHARGE, Deed.LIE_DOWN, Deed.SUPPORT, Deed.RIDE):
            return f"{model} is up in the howdah."
        if model.drives and (deed is Deed.SHOOT or (deed is Deed.MOVE and not model.is_prone)):
            return f"{model} is driving {beast}."
        if deed is Deed.SHOOT and beast.did(STAMPEDED):
            return f"{model} can only hold on, since {beast} has stampeded."
        return ""


class Howdah(Rule, name="howdah"):
    """It is In The Way of every shot at its crew, and only a 5+ gets past. A shot that it stops may
    damage it. If it is wrecked, or the beast is slain, they all fall."""

    aura = True  # for the sake of the crew
    in_reserve = True  # it has work to do when the beast has fallen

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> Steps[None]:
        beast = battle[self.bearer]
        if model is beast:
            yield from fall_from(battle, beast, beast.riders)
        elif beast.on_table:
            _replace_the_driver(battle, beast)

    def recur(self, battle: Battle) -> Steps[None]:
        howdah = battle[self.bearer].howdah
        if howdah and howdah.is_present and howdah.has(Ablaze):
            yield from land(battle, Blow(BURNING, what="The fire"), howdah)

    def after_action(self, battle: Battle) -> Steps[None]:
        beast = battle[self.bearer]
        if not beast.on_table:
            return
        if (howdah := beast.howdah) and not howdah.state.wounds:
            battle.remove(howdah, Where.CASUALTY, "wrecked", f"{howdah} is wrecked.")
            yield from fall_from(battle, beast, beast.riders)
        _replace_the_driver(battle, beast)


def _replace_the_driver(battle: Battle, beast: Model) -> None:
    """With the bravest who is left, and of those the nearest."""
    if beast.driver or not beast.riders:
        return
    seat = spot_of(beast.base, DRIVER)
    heir = min(
        beast.riders, key=lambda m: (m.is_helpless, -m.value(Stat.COURAGE), dist(m.at, seat))
    )
    battle.step(heir, DRIVER, "took-over", f"{heir} takes over as the driver of {beast}.")
