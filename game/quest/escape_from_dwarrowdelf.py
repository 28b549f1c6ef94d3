"""Escape from Dwarrowdelf: the pursuit, and the walkways that crumble."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import entering, ground
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.own_move import use_up_move
from game.battle.placing import Layout, Place, placement
from game.battle.references import ForceId
from game.battle.rule import ScenarioRule
from game.battle.rules.waves import Waves, group_roll
from game.battle.scenario import Scenario
from game.battle.sites import Inside
from game.battle.victory import way_out
from game.core.decisions import Decision, Option, Steps
from game.core.schema import Count, Length, Size
from game.core.words import inches
from game.table.scenery import PieceSpec
from game.table.terrain import Edge, Going, Piece, Terrain
from game.table.units import CONTACT, Inches, Point, snap

WIDTH: Inches = 1.0  # of a Chasm Marker
SPACING: Inches = 0.25  # between the spots where one can go
WIDEST_WALKWAY: Inches = 3.0
IN_FILE: Inches = 3.0  # how far along a walkway a wave may be set down
MARKER = "chasm-marker"


class Pursuit(Waves, name="pursuit", heading="Goblin Pursuit"):
    """Waves that come from behind, from ahead, or out of the dark."""

    together = True

    def explain(self, scenario: Scenario) -> str:
        behind, ahead = self.edges
        return (
            f"{super().explain(scenario)} A second D6 says where: 1 the {behind} edge, 2 to 5 the "
            f"{ahead}, and 6 any walkway with no enemy on it."
        )

    def fault(self, scenario: Scenario) -> str:
        if len(self.edges) != 2:
            return "give two 'edges': the one behind, and the one ahead"
        return super().fault(scenario)

    def lines(self, field: Field) -> list[BaseGeometry]:
        voids = ground.open_voids(field.terrain)
        return [
            part
            for line in super().lines(field)
            for part in shapely.get_parts(line.difference(voids))
            if part.length
        ]

    def enter(self, battle: Battle, due: Sequence[Model]) -> Steps[list[Model]]:
        face = yield from group_roll(battle, due, "Where they come")
        seen = [battle.view()[model.id] for model in due]
        free = [way for way in _walkways(battle.terrain) if not _has_enemy_on(way, seen[0])]
        edge: Edge | None = None if face == 6 else self.edges[face > 1]
        where = f"from the {edge}" if edge else "out of the dark" if free else "by either edge"
        battle.tell(None, f"They come {where}.", [f"Rolled {face}"], self.name)
        if edge is None and free:
            yield from self._drop_in(battle, due, free)
            return []
        if edge is None:
            force = due[0].state.force
            edge = next(
                iter((yield from entering.pick_edges(battle, due, self.edges, force, True)))
            )
        line = battle.terrain.edge_line(edge).difference(ground.open_voids(battle.terrain))
        site = entering.way_in(seen[0], line, IN_FILE, f"on the walkway at the {edge} edge")
        trouble = shapely.points(self._wishes(seen[0]) or [seen[0].at])[0]
        wish = shapely.shortest_line(line, trouble).coords[0]
        place = placement(seen, site, [snap(wish)], partial=True)
        return (yield from self.set_down(battle, due, site, place))

    def _drop_in(self, battle: Battle, due: Sequence[Model], free: Sequence[Piece]) -> Steps[None]:
        """They are set down anywhere on one free walkway, and that is their move."""
        seen = [battle.view()[model.id] for model in due]
        site = Inside(
            shapely.union_all([way.polygon for way in free]), "on one walkway with no enemy on it"
        )

        def scattered(layout: Layout) -> str:
            is_whole = any(all(map(way.covers, layout.values())) for way in free)
            return "" if is_whole else "They must all be on the same walkway."

        place = placement(seen, site, [_ambush(seen[0], free)], partial=True, veto=scattered)
        for model in (yield from self.set_down(battle, due, site, place)):
            use_up_move(battle, model)


def _walkways(terrain: Terrain) -> list[Piece]:
    return [piece for piece in terrain.with_going(Going.SURFACE) if piece.kind == "walkway"]


def _has_enemy_on(walkway: Piece, model: Model) -> bool:
    return any(walkway.covers(enemy.at) for enemy in model.enemies)


def _ambush(model: Model, free: Sequence[Piece]) -> Point:
    """The free spot that is nearest to the enemy, and if possible ahead of them."""
    leader = min(model.enemies, key=way_out, default=model)
    ahead = [w for w in free if way_out(leader, _inside(w)) < way_out(leader)] or free
    ground_ahead = shapely.union_all([way.polygon for way in ahead]).buffer(-0.6)
    return ground.nearest_on(ground_ahead, leader.at)


def _inside(walkway: Piece) -> Point:
    return snap(walkway.polygon.representative_point().coords[0])


class Crumbling(ScenarioRule, name="crumbling", heading="Unstable Realm"):
    """Whoever leaves the walkways is lost. When Priority is tied, {force} may break a 1" gap across
    a walkway, clear of every model and at least {apart:g}" from any other gap. It must then be
    leapt, and a 1 falls."""

    single = True
    force: ForceId
    apart: Size = 3
    from_turn: Count = 1
    opening_gap: Length = 0  # one is broken before the game, at least this far from any enemy

    def explain(self, scenario: Scenario) -> str:
        late = f" None breaks before turn {self.from_turn}." * (self.from_turn > 1)
        early = f" One is broken at the start, {inches(self.opening_gap)} or more from any enemy."
        return super().explain(scenario) + late + early * bool(self.opening_gap)

    def fault(self, scenario: Scenario) -> str:
        return "" if _walkways(scenario.terrain) else "there is no walkway; add one to the terrain"

    def status(self, field: Field) -> str:
        gaps = len(field.terrain.with_going(Going.GAP))
        since = f", from turn {self.from_turn}" * (max(1, field.state.turn) < self.from_turn)
        return f"Chasm Markers: {gaps or 'none'}. A tie for Priority adds one{since}"

    def before_priority(self, battle: Battle) -> Steps[None]:
        if self.opening_gap and battle.state.turn == 1:
            yield from self._give_way(battle, self.opening_gap)

    def after_priority(self, battle: Battle, tied: bool) -> Steps[None]:
        if tied and battle.state.turn >= self.from_turn:
            yield from self._give_way(battle)

    def _give_way(self, battle: Battle, clearance: Inches = 0) -> Steps[None]:
        slots = self._open_slots(battle, clearance)
        if not slots:
            return
        place, leave = self._offer(battle.view(), list(slots)), Option(id="leave", label="Leave it")
        answer = yield Decision(
            seat=battle.scenario.forces[self.force].seat,
            kind="chasm",
            prompt="The stone shudders. Where does it give way?",
            detail="Click a stretch of walkway, or accept this one.",
            topic=self.name,
            offers=(place, leave),
            suggestion=place.suggestion,
            passive=leave.answer(),
        )
        if answer.offer == place.id:
            number = len(battle.terrain.with_going(Going.GAP)) + 1
            spec = PieceSpec(kind=MARKER, rect=slots[snap(answer.value[MARKER])].bounds)
            battle.lay_piece(spec.piece(number), "A stretch of walkway falls into the dark.")

    def _open_slots(self, field: Field, clearance: Inches) -> dict[Point, shapely.Polygon]:
        gaps = [piece.polygon for piece in field.terrain.with_going(Going.GAP)]
        return {
            at: slot
            for at, slot in _slots(field.scenario.terrain).items()
            if all(slot.distance(gap) > self.apart for gap in gaps)
            and all(model.base.gap_to(slot) >= clearance for model in field.models)
        }

    def _offer(self, field: Field, spots: Sequence[Point]) -> Place:
        runners = [model for model in field.models if model.state.force != self.force]

        def why_not(layout: Layout) -> str:
            rule = (
                f"It must cross a walkway, clear of models and {inches(self.apart)} from any other."
            )
            return "" if layout[MARKER] in spots else rule

        def harm(spot: Point) -> tuple[int, Inches]:
            """The most who have yet to cross it, and then the soonest."""
            left = way_out(runners[0], spot) if runners else 0.0
            return sum(way_out(model) > left for model in runners), left

        return Place(
            id="place",
            label="Break it here",
            suggested={MARKER: max(spots, key=harm)},
            region=shapely.MultiPoint(spots).buffer(WIDTH / 2),
            why_not=why_not,
            nearest=lambda _, wish, __: min(spots, key=lambda spot: dist(spot, wish)),
            icon="jump-across",
        )


@lru_cache(maxsize=4)
def _slots(terrain: Terrain) -> dict[Point, shapely.Polygon]:
    """Each strip that crosses a straight stretch of walkway, with room to land on both sides."""
    paved = shapely.union_all([piece.polygon for piece in _walkways(terrain)])
    west, south, east, north = paved.bounds
    cuts = [shapely.box(x, south, x + WIDTH, north) for x in np.arange(west, east, SPACING)]
    cuts += [shapely.box(west, y, east, y + WIDTH) for y in np.arange(south, north, SPACING)]
    slots = {}
    for strip in (part for cut in cuts for part in shapely.get_parts(cut.intersection(paved))):
        is_square = strip.area > 0 and abs(strip.area - strip.envelope.area) < CONTACT
        if is_square and WIDTH < strip.area / WIDTH <= WIDEST_WALKWAY:
            banks = paved.intersection(strip.buffer(1.1, join_style="mitre")).difference(strip)
            if sum(bank.area >= strip.area for bank in shapely.get_parts(banks)) == 2:
                slots[snap(strip.centroid.coords[0])] = shapely.box(*strip.bounds)
    return slots
