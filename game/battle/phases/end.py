"""The End phase."""

from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.rule import Rule
from game.battle.state import Task, Until
from game.battle.victory import check_victory
from game.core.decisions import Steps


@action("end")
def end(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.recover)
    yield from battle.trigger(Rule.recur)
    yield from battle.trigger(Rule.end_of_turn)
    battle.expire(Until.TURN)
    check_victory(battle, turn_is_over=True)
