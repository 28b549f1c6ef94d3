"""Balin's Tomb: the Goblins that come from every hole, and the Troll that comes through them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import entering
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.placing import Layout, placement
from game.battle.references import ModelId
from game.battle.rule import Condition
from game.battle.rules.arrival import Entrance, Reinforcements
from game.battle.scenario import Scenario
from game.battle.sites import Entering
from game.battle.state import Until, Where
from game.battle.treading import is_underfoot, tread
from game.core.decisions import Option, Steps
from game.core.schema import Count, Flag
from game.core.words import listed
from game.table.base import Base
from game.table.terrain import Going, Piece
from game.table.units import SLACK, Inches, Point

HOLE_SIZES = {"trapdoor": 1, "well": 2}  # how many can climb out of one in a turn


@dataclass(frozen=True)
class _DoorOrHoles(Entering):
    """The door, or touching one of some holes. Those who crawl out do not mind who is near."""

    minds_zones = False
    holes: tuple[Piece, ...] = ()
    door: Entering | None = None

    def region(self, radius: Inches) -> BaseGeometry:
        rings = (hole.polygon.buffer(_reach(hole, radius)) for hole in self.holes)
        return shapely.union_all([*rings, self.door.region(radius) if self.door else None])

    def admits(self, base: Base) -> bool:
        return self.hole_at(base) is not None or bool(self.door and self.door.admits(base))

    def hole_at(self, base: Base) -> Piece | None:
        centre = shapely.Point(base.at)
        return next(
            (h for h in self.holes if h.polygon.dwithin(centre, _reach(h, base.radius))), None
        )


def _reach(hole: Piece, radius: Inches) -> Inches:
    """A model stands on a hole that it can stand on, and otherwise at its rim."""
    return radius + entering.AT_THE_EDGE if hole.going is Going.IMPASSABLE else 0.01


class GoblinTide(Reinforcements, name="goblin-tide", heading="The Goblin Tide"):
    """Once that side has moved, any of {returning} who have been slain come again: one by each
    trapdoor that no enemy is standing on, two by each well, and the rest by {door_called}. They may
    Charge at once."""

    may_charge: Flag = True

    def explain(self, scenario: Scenario) -> str:
        return super(Entrance, self).explain(scenario)

    def fault(self, scenario: Scenario) -> str:
        return super().fault(scenario) if self.door else "this needs a 'door'; give its two sides"

    def lines(self, field: Field) -> list[BaseGeometry]:
        return [*super().lines(field), *(hole.polygon.exterior for hole in _holes(field))]

    def enter(self, battle: Battle, due: Sequence[Model]) -> Steps[list[Model]]:
        seen = [battle.view()[model.id] for model in due]
        first, door = seen[0], self._site(seen[0], ())
        assert isinstance(door, Entering)
        holes = [hole for hole in _holes(battle) if not _is_held_shut(hole, first)]
        lines = shapely.union_all([door.lines, *(_mouth(hole) for hole in holes)])
        words = (
            f"at {listed([self.door_called, *dict.fromkeys(f'a {h.kind}' for h in holes)], 'or')}"
        )
        site = _DoorOrHoles(lines, door.ground, door.depth, words, tuple(holes), door)

        def too_many(layout: Layout) -> str:
            used = [site.hole_at(first.base_at(at)) for at in layout.values()]
            full = next((h for h in holes if used.count(h) > HOLE_SIZES[h.kind]), None)
            return f"Only {HOLE_SIZES[full.kind]} can come out of a {full.kind}." if full else ""

        wishes = [hole.centre for hole in holes for _ in range(HOLE_SIZES[hole.kind])]
        wishes += self._wishes(first)
        trouble = (entering.trouble_for(first) or wishes)[0]
        wishes = sorted(wishes[:-1], key=lambda at: dist(at, trouble)) + wishes[-1:] * len(due)
        place = placement(seen, site, wishes, partial=True, veto=too_many)
        return (yield from self.set_down(battle, due, site, place))


def _holes(field: Field) -> list[Piece]:
    return [piece for piece in field.terrain.pieces if piece.kind in HOLE_SIZES]


def _mouth(hole: Piece) -> BaseGeometry:
    return hole.polygon.exterior if hole.going is Going.IMPASSABLE else hole.polygon


def _is_held_shut(hole: Piece, model: Model) -> bool:
    return any(enemy.base.gap_to(hole.polygon) < -SLACK for enemy in model.enemies)


class Trampling(Condition, name="trampling"):
    """This turn it goes straight through its smaller friends. Each takes a Strength 3 hit, and any
    that it stops on is slain."""

    def overlooks(self, model: Model, other: Model) -> bool:
        return is_underfoot(model, other)

    def on_the_way(self, battle: Battle, model: Model, path: Sequence[Point]) -> Steps[None]:
        yield from tread(battle, model, path, model.friends)


class BurstingIn(Entrance, name="bursting-in", heading="They have a Cave Troll!"):
    """From turn {from_turn}, {model} may come in by {door_called} at any point in its side's moves,
    and may Charge. In that turn it goes straight through its smaller friends: each takes a Strength
    3 hit, and any that it stops on is slain."""

    rolls_each = False
    model: ModelId
    from_turn: Count = 4

    def brings_on(self) -> tuple[str, ...]:
        return (self.model,)

    def explain(self, scenario: Scenario) -> str:
        return super(Entrance, self).explain(scenario)

    def fault(self, scenario: Scenario) -> str:
        return super().fault(scenario) if self.door else "this needs a 'door'; give its two sides"

    def roll_for(self, battle: Battle, models: Sequence[Model]) -> Steps[None]:
        """It comes when its player says."""
        yield from ()

    def side_actions(self, battle: Battle, force: str) -> Iterable[Act]:
        model = battle[self.model]
        is_ready = (
            self.waiting(battle) and self._may_roll(battle) and not model.did("found-no-room")
        )
        if is_ready and model.state.force == force:
            hint = self.explain(battle.scenario)
            option = Option(id=self.name, label=f"Bring on: {model}", hint=hint, advised=True)
            yield Act(option, lambda _: self._burst_in(battle, model))

    def _burst_in(self, battle: Battle, model: Model) -> Steps[None]:
        site, wishes = self._site(battle.view()[model.id], ()), self._wishes(model)
        assert isinstance(site, Entering)
        place = placement([_without_the_small(battle, model)], site, wishes)
        if place is None:
            battle.record(model, "found-no-room")
            battle.tell(model, f"There is no room for {model} yet.")
            return
        if harmless := placement([battle.view()[model.id]], site, wishes):
            place = replace(place, suggested=harmless.suggested)
        at = (yield from entering.ask_where([model], place, site, self.name))[model.id]
        threshold = shapely.shortest_line(site.lines, shapely.Point(at)).coords[0]
        yield from tread(battle, model, [(threshold[0], threshold[1]), at], model.friends)
        entering.set_foot(battle, model, at, site.lines, True, f"{model} bursts in!")
        battle.add_effect(Trampling, model, Until.PHASE)


def _without_the_small(battle: Battle, model: Model) -> Model:
    """The model, on a field from which those that it can walk through have gone."""
    state = battle.view().state.copy()
    for other in (each for each in model.friends if is_underfoot(model, each)):
        state.models[other.id] = replace(other.state, where=Where.RESERVE)
    return Field(battle.scenario, state)[model.id]
