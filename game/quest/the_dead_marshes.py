"""The Dead Marshes: what becomes of those who follow the lights."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.field import Field
from game.battle.model import Model
from game.battle.references import Models
from game.battle.rule import Condition, Deed
from game.battle.rules.carrying import Reviving
from game.battle.state import Until
from game.battle.wounds import slay
from game.core.decisions import Steps
from game.core.schema import Count, DieFace
from game.table.terrain import Piece

MARSH = "marsh"


class Sinking(Condition, name="sinking"):
    """It lies helpless in the marsh, and is lost at the end of turn {last_turn} unless a friend
    ends a move touching it."""

    disables = True
    lays_low = True
    badge = "sinking"
    last_turn: Count

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return "" if deed is Deed.SWIM else f"{model} is sinking in the marsh."

    def end_of_turn(self, battle: Battle) -> Steps[None]:
        model = battle[self.bearer]
        if not _is_in_the_marsh(model):
            battle.end_effect(Sinking, model)
            battle.tell(model, f"{model} is out of the marsh, and comes to.", topic=self.name)
        elif battle.state.turn >= self.last_turn:
            yield from slay(battle, model, "drowned", f"{model} sinks among the dead.")


class MarshLights(Reviving, name="marsh-lights", heading="The lights in the marsh"):
    """Any of {models} whom a Spectre lures into a marsh rolls a die, and on {sinks_on} or less
    falls in, helpless. A friend who ends a move touching him pulls him out. Otherwise he is lost at
    the end of the next turn. The marshes do not slow the Spectres."""

    single = True
    haunts: Models = ()  # those whom it does not slow
    sinks_on: DieFace = 2

    def is_down(self, friend: Model) -> bool:
        return friend.has(Sinking) is not None

    def call_to_help(self, friend: Model) -> str:
        return f"Rescue {friend}"

    def tale_of_help(self, model: Model, friend: Model) -> str:
        return f"{model} pulls {friend} back from the dead faces."

    def terrain_rates(self, model: Model) -> Iterable[tuple[str, float]]:
        return [(MARSH, 1.0)] if model.id in self.haunts else ()

    def pitfall(self, model: Model) -> BaseGeometry | None:
        marshes = [piece.polygon for piece in _marshes(model.field)]
        return shapely.union_all(marshes) if model.id in self.models else None

    def status(self, field: Field) -> str:
        sinking = ((m, fate) for m in field.standing(self.models) if (fate := m.has(Sinking)))
        return "; ".join(f"{m} sinks at the end of turn {fate.last_turn}" for m, fate in sinking)

    def after_luring(self, battle: Battle, model: Model) -> Steps[None]:
        if model.id not in self.models or not _is_in_the_marsh(model):
            return
        face = battle.d6(self.label, model)
        text = f"{model} {'topples into the marsh' if face <= self.sinks_on else 'keeps his feet'}."
        battle.tell(model, text, [f"Rolled {face}; needed {self.sinks_on + 1}+"], self.name)
        if face <= self.sinks_on:
            battle.add_effect(Sinking, model, Until.GAME, last_turn=battle.state.turn + 1)
            yield from knock_down(battle, model)


def _marshes(field: Field) -> list[Piece]:
    return [piece for piece in field.terrain.pieces if piece.kind == MARSH]


def _is_in_the_marsh(model: Model) -> bool:
    return any(marsh.covers(model.at) for marsh in _marshes(model.field))
