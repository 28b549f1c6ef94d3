"""Flight to the Ford: the ford, and the flood."""

from collections.abc import Iterable
from dataclasses import replace

import shapely

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.references import ModelId, PieceId
from game.battle.rule import Marker, ScenarioRule
from game.battle.scenario import Scenario
from game.battle.state import Where
from game.battle.wounds import remove_casualty
from game.core.decisions import Option, Steps
from game.core.schema import DieFace
from game.core.words import listed, sentence
from game.table.scenery import KINDS
from game.table.terrain import Going, Piece, Terrain
from game.table.units import SLACK

WOKEN, READY, LOOSED = "river-woken", "flood-ready", "flood-loosed"


class Flood(ScenarioRule, name="flood", heading="The Wrath of Bruinen"):
    """Cavalry cross {ford} at half speed. Once the mount of {rider} has been in the river, a
    roll of {roll}+ as a later turn begins makes the flood ready. Loosed during that side's moves,
    it takes everyone in the river. The river is then impassable, the ford difficult."""

    single = True
    ford: PieceId
    rider: ModelId
    roll: DieFace = 4

    def fault(self, scenario: Scenario) -> str:
        return (
            "" if scenario.cast[self.rider].mount else f"'{self.rider}' has no mount; give it one"
        )

    def terrain_rates(self, model: Model) -> Iterable[tuple[str, float]]:
        terrain = model.field.terrain
        return [(terrain[self.ford].kind, 2.0)] if model.mount and self.ford in terrain else ()

    def status(self, field: Field) -> str:
        if field.noted(LOOSED):
            return "The flood has come"
        if field.noted(READY):
            return "The flood is ready to be loosed"
        if field.noted(WOKEN):
            return f"The flood is gathering: {self.roll}+ each turn"
        steed = field[self.rider].mount
        return f"The flood waits for {steed} to reach the river" if steed else "No flood will come"

    def markers(self, field: Field) -> Iterable[Marker]:
        if field.noted(READY) and not field.noted(LOOSED):
            yield Marker(field.terrain[self.ford].polygon, "The flood is ready")

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        if model.id != self.rider or model.mount is None or battle.noted(WOKEN):
            return
        moves = (e for e in reversed(battle.events) if e.kind == "moved" and e["model"] == model.id)
        path = next((event["path"] for event in moves), [model.at])
        trail = shapely.LineString([path[0], *path])
        if trail.distance(self._water(battle.terrain)) < model.base.radius - SLACK:
            text = f"{model.mount} splashes into the river, and Rivendell takes notice."
            battle.note(WOKEN, True, text, topic=self.name)

    def before_priority(self, battle: Battle) -> None:
        if battle.noted(WOKEN) and not battle.noted(READY):
            face = battle.d6("The flood", battle[self.rider].state.force)
            text = "The flood is ready!" if face >= self.roll else "The flood is not yet ready."
            battle.tell(None, text, [f"Rolled {face}; needed {self.roll}+"], topic=self.name)
            if face >= self.roll:
                battle.note(READY, True)

    def side_actions(self, battle: Battle, force: str) -> Iterable[Act]:
        if (
            force != battle[self.rider].state.force
            or not battle.noted(READY)
            or battle.noted(LOOSED)
        ):
            return
        caught = [
            part for model in self._in_the_river(battle) for part in (model, model.carried) if part
        ]
        ours = [model for model in caught if model.state.force == force]
        wards = {each for goal in battle[self.rider].force.goals for each in goal.guard}
        enemies = len(battle[self.rider].enemies)
        gain = len(caught) - 2 * len(ours)
        option = Option(
            id=self.name,
            label="Loose the flood",
            hint=sentence(
                f"It would take {listed(caught) or 'nobody'}, and can be loosed only once."
            ),
            advised=gain >= min(2, enemies) > 0 and not wards & {model.id for model in ours},
        )
        yield Act(option, lambda _: self._loose(battle), ends_moves=False)

    def _pieces(self, terrain: Terrain) -> list[Piece]:
        ford = terrain[self.ford]
        deeps = terrain.with_going(Going.DEEP_WATER)
        return [ford, *(piece for piece in deeps if piece.polygon.intersects(ford.polygon))]

    def _water(self, terrain: Terrain) -> shapely.Geometry:
        return shapely.union_all([piece.polygon for piece in self._pieces(terrain)])

    def _in_the_river(self, field: Field) -> list[Model]:
        water = self._water(field.terrain)
        return [model for model in field.models if model.base.gap_to(water) < -SLACK]

    def _loose(self, battle: Battle) -> Steps[None]:
        caught = self._in_the_river(battle)
        battle.note(LOOSED, True, "The river rises, and comes roaring down!", topic=self.name)
        for piece in self._pieces(battle.terrain):
            kind = "rapids" if piece.id == self.ford else "torrent"
            flooded = replace(piece, id=f"{piece.id}-in-flood", kind=kind, going=KINDS[kind].going)
            battle.lay_piece(flooded)
            battle.lift_piece(piece.id)
        for model in caught:
            if carried := model.carried:
                yield from remove_casualty(
                    battle, carried, "swept-away", f"{carried} is swept away."
                )
            if model.mount:
                battle.lose_mount(model, Where.CASUALTY)
            yield from remove_casualty(battle, model, "swept-away", f"{model} is swept away.")
