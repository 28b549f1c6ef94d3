"""Buckleberry Ferry: the ferry, and the Hobbits' fear of the river."""

from collections.abc import Iterable
from math import dist

import shapely

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.courage import courage_test
from game.battle.field import Field
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.placing import Layout, Place
from game.battle.references import Models, PieceId
from game.battle.rule import Marker, ScenarioRule
from game.battle.scenario import Scenario
from game.core.decisions import Option, Steps
from game.core.words import inches, listed, sentence
from game.table.platforms import drift
from game.table.terrain import Going
from game.table.units import CONTACT, Inches, Point, snap


class Ferry(ScenarioRule, name="ferry", heading="The Ferry"):
    """Once a turn, one of {crew} who is aboard and not fighting can take {piece} D6" in any
    direction. Those aboard ride it in place of their own moves, unless they move by a Heroic
    Action."""

    single = True
    piece: PieceId
    crew: Models

    def fault(self, scenario: Scenario) -> str:
        piece = scenario.terrain[self.piece]
        if piece.going is not Going.SURFACE or not piece.movable:
            return f"'{self.piece}' cannot float; make it a raft"
        afloat = any(w.covers(piece.centre) for w in scenario.terrain.with_going(Going.DEEP_WATER))
        return "" if afloat else f"'{self.piece}' is aground; put it on deep water"

    def markers(self, field: Field) -> Iterable[Marker]:
        piece = field.terrain[self.piece]
        yield Marker(piece.polygon, f'{piece.name} · D6" a turn')

    def side_actions(self, battle: Battle, force: str) -> Iterable[Act]:
        crew = [m for m in self._aboard(battle) if m.id in self.crew and m.state.force == force]
        if crew and battle.noted(self.name) != battle.state.turn:
            option = Option(
                id=self.name,
                label='Move the ferry D6"',
                hint=self.explain(battle.scenario),
                subject=self.piece,
                barred=sentence(self._why_moored(battle, crew)),
                advised=self._is_wanted(battle, crew),
            )
            yield Act(option, lambda _: self._sail(battle, crew[0]))

    def _aboard(self, field: Field) -> list[Model]:
        return [model for model in field.models if model.state.on == self.piece]

    def _why_moored(self, field: Field, crew: list[Model]) -> str:
        if all(model.is_engaged for model in crew):
            return "Nobody aboard is free to work the ferry."
        walked = [m for m in self._aboard(field) if m.has_moved and not m.did("moved-heroically")]
        return f"{listed(walked)} moved this turn, so the ferry must wait." if walked else ""

    def _is_wanted(self, field: Field, crew: list[Model]) -> bool:
        """Whether someone who must escape is aboard, with the far bank still to reach."""
        leaving = {each for goal in crew[0].force.goals for each in goal.escape}
        onward = self._drift(field, self._destination(field, crew[0]), 1)
        return any(model.id in leaving for model in crew) and dist(onward, (0, 0)) > CONTACT

    def _destination(self, field: Field, steersman: Model) -> Point:
        centre = field.terrain[self.piece].centre
        exits = [marker.shape for marker in field.markers() if steersman.id in marker.exit_for]
        if not exits:
            return centre
        return ground.nearest_on(exits[0], centre)

    def _drift(self, field: Field, wish: Point, most: Inches) -> Point:
        centre, riders = field.terrain[self.piece].centre, self._aboard(field)
        others = [model.body for model in field.models if model not in riders]
        way, distance = ground.heading(centre, wish), min(most, dist(centre, wish))
        return drift(field.terrain, self.piece, way, distance, [m.body for m in riders], others)

    def _offer(self, field: Field, steersman: Model, most: int) -> Place:
        x, y = centre = field.terrain[self.piece].centre

        def nearest(_: str, wish: Point, __: Layout) -> Point:
            dx, dy = self._drift(field, wish, most)
            return snap((x + dx, y + dy))

        def why_not(layout: Layout) -> str:
            wish = layout[self.piece]
            if dist(centre, wish) > most + CONTACT:
                return f"The ferry can go only {inches(most)} this turn."
            blocked = dist(nearest(self.piece, wish, layout), wish) > 2 * CONTACT
            return "The bank, or somebody, is in the ferry's way." if blocked else ""

        ahead = {self.piece: nearest(self.piece, self._destination(field, steersman), {})}
        river = shapely.union_all([w.polygon for w in field.terrain.with_going(Going.DEEP_WATER)])
        return Place(
            id="place",
            label="Cross",
            subject=self.piece,
            suggested={self.piece: centre} if why_not(ahead) else ahead,
            region=shapely.Point(centre).buffer(most, quad_segs=16).intersection(river),
            why_not=why_not,
            nearest=nearest,
        )

    def _sail(self, battle: Battle, steersman: Model) -> Steps[None]:
        battle.note(self.name, battle.state.turn)
        most = battle.d6("The ferry", steersman)
        place = self._offer(battle.view(), steersman, most)
        prompt = f"The ferry can go {inches(most)}"
        detail = "Click where on the river it goes, or accept the suggested course."
        layout = yield from place.ask(
            steersman.seat, "steer", prompt, detail, subject=steersman, topic=self.name
        )
        by = self._drift(battle, layout[self.piece], most)
        if gone := dist(by, (0, 0)):
            for rider in self._aboard(battle):
                end_move(battle, rider)
            battle.move_piece(
                self.piece, by, f"The ferry moves {inches(gone)}, on a roll of {most}."
            )


class FearOfWater(ScenarioRule, name="fear-of-water", heading="Fear of water"):
    """In deep water, {models} test Courage before each Swim test. One who fails can only make for
    the nearest bank that turn."""

    models: Models

    def warning(self, model: Model) -> str:
        return "a Courage test, then " if model.id in self.models else ""

    def before_swimming(self, battle: Battle, model: Model) -> Steps[Point | None]:
        if model.id not in self.models:
            return None
        if (yield from courage_test(battle, model, self.label, topic=self.name)):
            return None
        return _nearest_bank(model)


def _nearest_bank(model: Model) -> Point | None:
    """A spot just ashore. With two banks equally near, the western one."""
    terrain = model.field.terrain
    river = shapely.union_all([piece.polygon for piece in terrain.with_going(Going.DEEP_WATER)])
    land = ground.board_of(terrain).difference(river)
    if land.is_empty:
        return None
    here = shapely.Point(model.at)
    bank = min(shapely.get_parts(land), key=lambda b: (round(b.distance(here), 3), b.bounds[0]))
    x, y = snap(shapely.shortest_line(bank, here).coords[0])
    dx, dy = ground.heading(model.at, (x, y))
    return x + dx * model.base.radius, y + dy * model.base.radius
