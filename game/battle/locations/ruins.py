"""Haunted Ruins."""

from collections.abc import Iterable

import shapely

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.locations.creatures import creatures, let_loose, rouse
from game.battle.locations.place import LocationRule, at_random, heart_of
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Marker
from game.battle.rules.objects import COUNTER
from game.core.schema import Name
from game.core.words import counted
from game.table.terrain import Piece
from game.table.units import SLACK

WIGHT = "barrow-wight"


class ChillingAura(LocationRule, name="chilling-aura"):
    """A Good model has 1 less Courage while any of its base is inside a ruin."""

    tag: Name = "ruin"

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        is_at_risk = stat is Stat.COURAGE and model.profile.alignment == "good"
        return Modifier(-1, self.label) if is_at_risk and self.is_inside(model) else None


class RestlessDead(LocationRule, name="restless-dead", heading="Spirits of Those Long Dead"):
    """Each ruin holds a marker, which is turned over by the first model to move there. One of them
    wakes a Barrow-wight. It moves first each turn, tries to Paralyse whoever is nearest, and hunts
    both sides."""

    musters = ({"profile": WIGHT},)
    tag: Name = "ruin"

    def markers(self, field: Field) -> Iterable[Marker]:
        for ruin in self._unvisited(field):
            yield Marker(shapely.Point(heart_of(ruin)).buffer(COUNTER), "", icon="help")

    def status(self, field: Field) -> str:
        if not field.noted(self.name):
            return f"A spirit sleeps under one of {counted(len(self._unvisited(field)), 'marker')}"
        return "The Barrow-wight " + ("is abroad" if creatures(field, WIGHT) else "is laid to rest")

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        moves = (e for e in reversed(battle.events) if e.kind == "moved" and e["model"] == model.id)
        move = next(moves, None) if self._unvisited(battle) else None
        if move is None or (move.turn, move.phase) != (battle.state.turn, battle.state.phase):
            return
        path = shapely.LineString([*move["path"], model.at])
        for ruin in self._unvisited(battle):
            is_entered = ruin.polygon.distance(path) < model.base.radius - SLACK
            if is_entered and not battle.noted(self.name):
                self._turn_over(battle, model, ruin)

    def before_heroic_moves(self, battle: Battle) -> None:
        let_loose(battle, creatures(battle, WIGHT))

    def _unvisited(self, field: Field) -> list[Piece]:
        ruins = () if field.noted(self.name) else self.pieces(field)
        return [ruin for ruin in ruins if not field.noted(f"{self.name}:{ruin.id}")]

    def _turn_over(self, battle: Battle, model: Model, ruin: Piece) -> None:
        """Which marker is the marked one is left to the dice until now, so nobody can know it."""
        left = self._unvisited(battle)
        is_marked = at_random(battle, left, self.label) is ruin
        chance = [f"One chance in {len(left)}"]
        battle.note(f"{self.name}:{ruin.id}", True)
        if is_marked:
            battle.note(self.name, True)
            text = f"{model} disturbs what sleeps in the ruin: {{}} rises!"
            rouse(battle, WIGHT, heart_of(ruin), text, self.name)
        else:
            battle.tell(model, f"{model} turns over a marker. Nothing stirs.", chance, self.name)
