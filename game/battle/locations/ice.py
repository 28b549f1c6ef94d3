"""Ice floes, which drift with the current."""

from collections.abc import Iterable
from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import ground, heights
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.locations.afloat import Afloat
from game.battle.locations.place import DEADLY
from game.battle.model import Model
from game.battle.own_move import move_of
from game.battle.placing import nearest_spot
from game.battle.rule import Deed
from game.battle.sites import Inside
from game.battle.walking_up import walk_to
from game.core.decisions import Decision, Option, Steps
from game.core.dice import d3
from game.core.schema import Name
from game.core.words import inches
from game.table.terrain import Piece
from game.table.units import Inches, Point

A_STEP: Inches = 0.25  # a gap that takes no Leap
FLOWS = {"north": (0.0, 1.0), "east": (1.0, 0.0), "south": (0.0, -1.0), "west": (-1.0, 0.0)}


class IceFloes(Afloat, name="ice-floes"):
    """As each turn begins a die gives the current, and each floe drifts D3" with whoever is on it.
    A model that ends a move on a floe slips into the lake on a roll of 1."""

    tag: Name = "ice-floe"

    def status(self, field: Field) -> str:
        return f"The ice is drifting {way}" if (way := field.noted(self.name)) else ""

    def hazard(self, model: Model, at: Point) -> Inches:
        return DEADLY if any(floe.covers(at) for floe in self.pieces(model.field)) else 0.0

    def after_priority(self, battle: Battle, tied: bool) -> Steps[None]:
        face = battle.d6("The current", battle.state.priority)
        flow = list(FLOWS)[face - 1] if face <= len(FLOWS) else (yield from self._choose(battle))
        battle.note(self.name, flow)
        chart = "1 to 4 is north, east, south or west; on a 5 or 6 Priority chooses"
        battle.tell(None, f"The ice drifts {flow}.", [f"Rolled {face}", chart], self.name)
        dx, dy = FLOWS[flow]
        floes = sorted(self.pieces(battle), key=lambda p: -(p.centre[0] * dx + p.centre[1] * dy))
        for floe, roll in zip(
            floes, battle.roll(len(floes), "Drift", battle.state.priority), strict=True
        ):
            if any(by := self._drift(battle, floe, (dx, dy), d3(roll))):
                battle.move_piece(floe.id, by)

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        """The water beside a floe is leapt as any gap is."""
        if model.why_not(Deed.MOVE) or model.is_prone or model.base.half_spine:
            return
        own, widest = self.piece_under(model), 2 * model.height
        floes = [each for each in self.pieces_near(model, move_of(model).left) if each is not own]
        landings: dict[str, tuple[BaseGeometry, Piece]] = {
            f"leap:{model.id}:{each.id}": (each.polygon, each) for each in floes[:2]
        }
        if own:
            afloat = [each.polygon for each in battle.terrain.pieces if each.movable]
            bank = ground.floor_of(battle.terrain).difference(shapely.union_all(afloat))
            landings[f"leap:{model.id}"] = bank.intersection(own.polygon.buffer(widest + 2)), own
        for offer_id, (landing, floe) in landings.items():
            way = _compass(model.at, ground.nearest_on(landing, model.at)) if landing else ""
            option = Option(
                id=offer_id,
                label=f"Leap {way} " + ("ashore" if floe is own else "to the ice"),
                hint=f"Over {inches(A_STEP)} of water it takes a Leap test, and a 1 falls in.",
                subject=model.id,
            )
            leap = partial(self._leap, battle, model, landing, floe)
            acts = landing and walk_to(battle, model, landing, widest, option, leap, closest=True)
            if acts and nearest_spot(model, model.at, Inside(landing), {}):
                yield from acts

    def after_side_moves(self, battle: Battle, force: str) -> Steps[None]:
        for model in battle.of(force):
            if model.has_moved and self.piece_under(model):
                face = battle.d6(self.label, model)
                text = f"{model} {'slips on' if face == 1 else 'keeps a footing on'} the ice."
                battle.tell(model, text, [f"Rolled {face}; a 1 falls in"], self.name)
                if face == 1:
                    yield from heights.drown(battle, model)

    def _leap(
        self, battle: Battle, model: Model, landing: BaseGeometry, floe: Piece
    ) -> Steps[None]:
        spot = nearest_spot(model, model.at, Inside(landing), {})
        trial = heights.LEAP if model.base.gap_to(landing) > A_STEP else heights.NO_TEST
        if spot and (yield from self._cross(battle, model, spot, floe, trial)) == 1:
            yield from heights.drown(battle, model)

    def _choose(self, battle: Battle) -> Steps[str]:
        offers = tuple(Option(id=flow, label=flow.title()) for flow in FLOWS)
        answer = yield Decision(
            seat=battle.order[0].seat,
            kind="current",
            prompt="Which way does the lake flow?",
            detail='Every floe drifts D3" that way.',
            topic=self.name,
            offers=offers,
            suggestion=offers[battle.state.turn % len(offers)].answer(),
            routine=True,
        )
        return answer.offer


def _compass(start: Point, end: Point) -> str:
    dx, dy = ground.heading(start, end)
    return max(FLOWS, key=lambda way: FLOWS[way][0] * dx + FLOWS[way][1] * dy)
