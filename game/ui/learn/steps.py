"""What to do next: the first of a lesson's steps that can be done, or else the plain thing.

Nothing is remembered: a step is done when the game no longer offers it. So an undo brings it
back, and whatever a player does instead leaves the rest to go on with.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from game.battle.field import Field
from game.battle.model import Model
from game.battle.route import Route
from game.core.decisions import Answer, Decision, Number, Offer, Pick
from game.table.units import Inches, Point, length
from game.ui.learn.lesson import Step
from game.ui.learn.topics import Topic

WORTH_A_MOVE: Inches = 0.5


@dataclass(frozen=True)
class Task:
    answer: Answer
    say: str = ""  # if it is one of the lesson's own steps
    spot: Point | None = None  # where a move is bound
    foe: str | None = None  # whom it Charges
    first: str = ""  # stands in for `say` until the model is selected


def next_task(
    steps: Iterable[Step],
    decision: Decision,
    view: Field,
    taught: Collection[Topic],
    selected: str | None = None,
    gently: bool = False,
) -> Task:
    """There always is one. Beyond the steps, it is for the `selected` model if it can be; and
    `gently`, it is never a Charge on somebody who is fighting already."""
    if step := next(_of_the_lesson(steps, decision, view, taught), None):
        return step
    tasks = [*_plain(decision, gently)]
    own = (task for task in tasks if selected and decision[task.answer.offer].subject == selected)
    return next(own, tasks[0])


def _of_the_lesson(
    steps: Iterable[Step], decision: Decision, view: Field, taught: Collection[Topic]
) -> Iterator[Task]:
    for step in steps:
        is_asked = (step.side, step.asked) == (decision.seat, decision.kind)
        is_due = step.turn in (None, view.state.turn) and step.until not in taught
        if is_asked and is_due and (answer := _answer(step, decision, view)):
            yield Task(answer, step.say, step.to, None if step.offer else step.target, step.first)


def _answer(step: Step, decision: Decision, view: Field) -> Answer | None:
    if step.offer:
        named = (offer for offer in decision.offers if offer.id.startswith(step.offer))
        answers = (_taking(step, offer) for offer in named if offer.subject in (None, step.model))
        return next(filter(None, answers), None)
    routes = _yet_to_move(decision)
    if not (step.to or step.target):
        return None if routes else decision.suggestion
    if route := next((each for each in routes if each.subject == step.model), None):
        return _walking(route, step.to) if step.to else _charging(route, view[step.target or ""])
    return None


def _taking(step: Step, offer: Offer) -> Answer | None:
    if isinstance(offer, Pick):
        return offer.answer(step.target) if step.target in offer.among else None
    if isinstance(offer, Number):
        return offer.answer(max(offer.least, min(step.number or 0, offer.most)))
    return None if offer.refusal else offer.only_answer


def _plain(decision: Decision, gently: bool) -> Iterator[Task]:
    """Go for the nearest enemy, shoot whatever can be shot, and otherwise do as suggested."""
    for route in _yet_to_move(decision) if decision.kind == "move" else ():
        fair_game = (each for each in route.model.enemies if not (gently and each.is_engaged))
        enemies = sorted(fair_game, key=route.model.gap)
        charges = (Task(way, foe=foe.id) for foe in enemies if (way := _charging(route, foe)))
        if charge := next(charges, None):
            yield charge
        elif enemies and (walk := _walking(route, enemies[0].at)):
            yield Task(walk)
    for offer in decision.offers if decision.kind == "shoot" else ():
        if isinstance(offer, Pick) and offer.among:
            yield Task(offer.answer(offer.among[0]))
    yield Task(decision.suggestion)


def _yet_to_move(decision: Decision) -> list[Route]:
    routes = (offer for offer in decision.offers if isinstance(offer, Route))
    return [route for route in routes if not route.model.has_moved]


def _walking(route: Route, to: Point) -> Answer | None:
    plan = route.allows(route.towards(to))
    return route.answer(plan.path) if plan and length(plan.path) > WORTH_A_MOVE else None


def _charging(route: Route, foe: Model) -> Answer | None:
    plan = route.charge(foe) if foe.on_table else None
    return route.answer(plan.path) if plan else None
