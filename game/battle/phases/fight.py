"""The Fight phase."""

from collections.abc import Sequence
from functools import cached_property

from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.deferred import Deferred
from game.battle.field import Field
from game.battle.fights.fight import Fight, fights_on
from game.battle.fights.forecast import forecast
from game.battle.fights.resolve import resolve
from game.battle.odds import percent
from game.battle.rule import Rule
from game.battle.state import Task
from game.core.decisions import Answer, Offer, Option, Steps
from game.core.words import counted, sentence


@action("fights")
def fights(battle: Battle, task: Task) -> Steps[None]:
    """The player with Priority picks the next Fight, and it is fought."""
    waiting = {fight.models[0]: fight for fight in fights_on(battle)}
    if not waiting:
        return
    decision = WhichFight(battle.view(), waiting)
    answer = yield decision
    battle.schedule(Task("pair"), Task("square-up"), task)
    yield from resolve(battle, waiting[decision[answer.offer].subject or ""])


@action("after-fights")
def after_fights(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.after_fights)


class WhichFight(Deferred):
    """Each Fight goes by its first model."""

    kind, topic, prompt, routine = "fight-order", "duel", "Choose the next Fight", True

    def __init__(self, view: Field, waiting: dict[str, Fight]) -> None:
        super().__init__(view.order[0].seat, waiting)
        self._view, self._waiting = view, waiting

    def work_out(self, subject: str) -> Sequence[Offer]:
        return [_option(self._view, self._waiting[subject])]

    @cached_property
    def detail(self) -> str:
        return f"{counted(len(self._waiting), 'Fight')} to settle."

    @cached_property
    def suggestion(self) -> Answer:
        return self.offers_of(next(iter(self._waiting)))[0].answer()


def _option(field: Field, fight: Fight) -> Option:
    odds = forecast(field, fight, quick=True)
    sides = (field[side[0]].force.name for side in fight.sides)
    hint = ", ".join(f"{name} {percent(o.wins)}" for name, o in zip(sides, odds, strict=True))
    first, label = fight.models[0], sentence(fight.words(field))
    return Option(id=f"fight:{first}", label=label, hint=f"To win the Duel: {hint}.", subject=first)
