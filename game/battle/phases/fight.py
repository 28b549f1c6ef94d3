"""The Fight phase."""

from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.fights.fight import Fight, fights_on
from game.battle.fights.forecast import forecast
from game.battle.fights.resolve import resolve
from game.battle.odds import percent
from game.battle.rule import Rule
from game.battle.state import Task
from game.core.decisions import Decision, Option, Steps
from game.core.words import counted, sentence


@action("fights")
def fights(battle: Battle, task: Task) -> Steps[None]:
    """The player with Priority picks the next Fight, and it is fought."""
    waiting = fights_on(battle)
    if not waiting:
        return
    options = [_option(battle, fight) for fight in waiting]
    answer = yield Decision(
        seat=battle.order[0].seat,
        kind="fight-order",
        prompt="Choose the next Fight",
        detail=f"{counted(len(waiting), 'Fight')} to settle.",
        topic="duel",
        offers=tuple(options),
        suggestion=options[0].answer(),
        routine=True,
    )
    battle.schedule(Task("pair"), Task("square-up"), task)
    yield from resolve(battle, waiting[[option.id for option in options].index(answer.offer)])


@action("after-fights")
def after_fights(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.after_fights)


def _option(battle: Battle, fight: Fight) -> Option:
    odds = forecast(battle, fight, quick=True)
    sides = (battle[side[0]].force.name for side in fight.sides)
    hint = ", ".join(f"{name} {percent(o.wins)}" for name, o in zip(sides, odds, strict=True))
    first, label = fight.models[0], sentence(fight.words(battle))
    return Option(id=f"fight:{first}", label=label, hint=f"To win the Duel: {hint}.", subject=first)
