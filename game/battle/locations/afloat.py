"""What boats and ice floes share: they move with their riders, and are reached by a test."""

from dataclasses import replace
from math import dist

from game.battle import ground
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.locations.place import LocationRule, standing_on, tagged
from game.battle.model import Model
from game.battle.own_move import allowance_of, move_of
from game.battle.ratings import Stat
from game.battle.rolls import report, roll_die
from game.battle.rule import Roll
from game.battle.scenario import Scenario
from game.core.decisions import Steps
from game.table.platforms import drift
from game.table.terrain import Going, Piece
from game.table.units import Inches, Point


class Afloat(LocationRule):
    def fault(self, scenario: Scenario) -> str:
        for piece in tagged(scenario.terrain, self.tag):
            if piece.going is not Going.SURFACE or not piece.movable:
                return f"'{piece.id}' cannot float; make it a movable surface"
        return super().fault(scenario)

    def _drift(self, field: Field, piece: Piece, way: Point, distance: Inches) -> Point:
        riders = standing_on(field, piece)
        others = [model.body for model in field.afoot if model not in riders]
        return drift(field.terrain, piece.id, way, distance, [m.body for m in riders], others)

    def _cross(
        self, battle: Battle, model: Model, to: Point, over: Piece, trial: str
    ) -> Steps[int]:
        """Returns the score of its test, which is a 6 if it takes none."""
        score, name = 6, ground.name_of(model, over.id)
        if trial:
            battle.record(model, "tested")
            gains, modifiers = {2: "get across"}, model.modifiers(Roll.JUMP)
            rolled = yield from roll_die(battle, model, trial, gains, modifiers, {2: 2})
            score, gets = rolled.total, "makes" if rolled.total > 1 else "fails"
            way = "from" if over is self.piece_under(model) else "to"
            text = f"{model} {gets} the {trial} {way} {name}."
            report(battle, model, text, rolled, 2, topic=self.name)
        move, far = move_of(model), dist(model.at, to)
        if score > 1:
            battle.move(model, [model.at, to], "leapt", over=over.id)
        allowance = move.allowance or allowance_of(model) or float(model.value(Stat.MOVE))
        spent = round(min(allowance, move.spent + far), 4)
        battle.set_move(model, replace(move, allowance=allowance, spent=spent, over=score < 6))
        return score
