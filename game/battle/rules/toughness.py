"""Saves that work as Fate does, but are never used up."""

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.rolls import report, roll_die
from game.battle.rule import Rule
from game.core.decisions import Steps


def shrug_off(battle: Battle, model: Model, rule: Rule, needs: int) -> Steps[bool]:
    worth = {needs: 2 if model.state.wounds == 1 and not model.state.fate else 0}
    score = yield from roll_die(battle, model, rule.label, {needs: "shrug it off"}, worth=worth)
    text = f"{model} {'shrugs off' if score.total >= needs else 'feels'} the Wound."
    return report(battle, model, text, score, needs, topic=rule.name)
