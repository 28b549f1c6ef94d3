"""The Move phase: one side's models move one at a time, in any order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from game.battle.acts import Act, perform
from game.battle.agenda import action, models_for, seats_answering_for
from game.battle.battle import Battle
from game.battle.deferred import Deferred, roll_call
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.own_move import acts_for, is_moving, is_urged_on, owed_by, urge_on, why_idle
from game.battle.route import Route
from game.battle.rule import Rule
from game.battle.state import Task
from game.battle.walking_up import in_haste
from game.core.decisions import Answer, Offer, Option, Steps
from game.core.words import listed, sentence

ALL_MOVED, END_YOUR_MOVES = "Everyone has moved.", "End your moves"


@action("moves")
def moves(battle: Battle, task: Task) -> Steps[None]:
    """Ask for one thing to be done, or for the side to finish. `task.models` narrows it to some.

    `task.number` counts the things done so far. After any, the side is asked to finish even if it
    can do nothing else, which leaves a moment to take the last one back.
    """
    models = models_for(battle, task)
    between = [] if task.models else _side_actions(battle, task.force)
    decision = WhoMoves(battle, task, models, between)
    if between or task.number or any(map(decision.glance_at, decision.subjects)):
        answer = yield decision
        if answer.offer != "finish":
            battle.schedule(replace(task, number=task.number + 1))
            mover = decision.subject_of(answer.offer)
            acts = acts_for(battle, battle[mover], task.heroic) if mover else between
            yield from perform(acts, answer.offer, answer.value)
            return
    for model in sorted(filter(is_urged_on, models), key=_still_to_go):
        yield from urge_on(battle, model)
    for model in models:
        if is_moving(model) or (task.heroic and model.state.move is None):
            end_move(battle, model)


@action("before-moves")
def before_moves(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.before_side_moves, task.force)
    seats = seats_answering_for(battle, task.force)
    battle.schedule(*(Task("moves", task.force, seat) for seat in seats))


@action("all-moved")
def all_moved(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.after_both_sides_move)


@action("after-moves")
def after_moves(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.after_side_moves, task.force)


def _still_to_go(model: Model) -> float:
    return float(model.field.any_rule(Rule.urge, model).to_go(model.at))


def _side_actions(battle: Battle, force: str) -> list[Act]:
    def run(act: Act, value: object) -> Steps[None]:
        for model in filter(is_moving, battle.models if act.ends_moves else ()):
            end_move(battle, model)
        yield from act.run(value) or ()

    acts = (a for rule in battle.rules(Rule.side_actions) for a in rule.side_actions(battle, force))
    return [replace(act, run=partial(run, act)) for act in acts]


class WhoMoves(Deferred):
    """The question that a side is asked until it ends its moves."""

    kind = topic = "move"

    def __init__(
        self, battle: Battle, task: Task, models: Sequence[Model], between: Sequence[Act]
    ) -> None:
        super().__init__(task.seat, (model.id for model in models))
        self.between = between  # what the side as a whole can do
        self._then, self._task = battle.snapshot(), task
        self._glanced: dict[str, Sequence[Offer]] = {}
        self._routes: dict[str, Route] = {}  # by id, those that a glance has found

    def work_out(self, subject: str) -> Sequence[Offer]:
        return list(self.one_by_one(subject))

    def one_by_one(self, subject: str) -> Iterator[Offer]:
        return (act.offer for act in acts_for(self._then, self._then[subject], self._task.heroic))

    def glance_at(self, subject: str) -> Sequence[Offer]:
        """A model's offers, perhaps without some that need a walk and are not advised.

        Planning those walks is most of the work on a cluttered board.
        """
        if subject not in self._glanced:
            with in_haste():
                found = self.work_out(subject) if subject in self.subjects else ()
            if not found or any(offer.advised for offer in found):
                found = self.offers_of(subject)
            self._glanced[subject] = found
            self._routes |= {
                o.id: o for o in found if isinstance(o, Route) and o.subject == subject
            }
        return self._glanced[subject]

    def subject_of(self, offer_id: str) -> str | None:
        route = self._routes.get(offer_id)
        return route.subject if route else super().subject_of(offer_id)

    def __getitem__(self, offer_id: str) -> Offer:
        return self._routes.get(offer_id) or super().__getitem__(offer_id)

    @cached_property
    def closing_offers(self) -> Sequence[Offer]:
        return [*(act.offer for act in self.between), self._finish]

    @cached_property
    def prompt(self) -> str:
        return _prompt(self._task, self._then.standing(self.subjects), self.offers[:-1])

    @cached_property
    def detail(self) -> str:
        unmoved = self._unmoved
        return f"Still to move: {roll_call(unmoved)}." if unmoved else ALL_MOVED

    @cached_property
    def suggestion(self) -> Answer:
        return next(filter(None, map(owed_by, self._owing)), self._finish.answer())

    @cached_property
    def passive(self) -> Answer | None:
        return None if self._owing else self._finish.answer()

    def excuse(self, model_id: str) -> str:
        return sentence(_excuse(self._then[model_id], self._task))

    @cached_property
    def _owing(self) -> list[Offer]:
        return [offer for each in self.subjects for offer in self.offers_of(each) if owed_by(offer)]

    @cached_property
    def _unmoved(self) -> list[Model]:
        helped = {act.offer.subject for act in self.between}
        able = (each for each in self.subjects if self.offers_of(each) or each in helped)
        return [m for m in self._then.standing(able) if self._is_yet_to_step(m) and not m.aboard]

    def _is_yet_to_step(self, model: Model) -> bool:
        """A roll, a spell or the Ring may have opened its move, and left it all to be made."""
        if model.state.move is None:
            return True
        return not model.has_moved and any(isinstance(o, Route) for o in self.offers_of(model.id))

    @cached_property
    def _finish(self) -> Option:
        urged = [model for model in self._unmoved if is_urged_on(model)]
        idle, owing, unused = [m for m in self._unmoved if m not in urged], self._owing, []
        if idle:
            unused.append(f"{roll_call(idle)} {'have' if idle[1:] else 'has'} not moved.")
        if urged:
            unused.append(f"{roll_call(urged)} must move, and will be moved for you.")
        wanted = (act.offer for act in self.between if act.ends_moves or act.offer.advised)
        unused += [f"You can still: {offer.label}." for offer in wanted if not offer.refusal]
        first = self._then[owing[0].subject or ""] if owing else None
        return Option(
            id="finish",
            label="End moves",
            caution=sentence(" ".join(unused)),
            barred=sentence(f"{first} must go first.") if first else "",
        )


def _prompt(task: Task, models: Sequence[Model], offers: Sequence[Offer]) -> str:
    if not offers:
        return END_YOUR_MOVES
    who = f"any of {len(models)} models" if len(models) > 4 else listed(models)
    return f"Move {who}" if task.models else "Choose a model to move"


def _excuse(model: Model, task: Task) -> str:
    if model.state.force != task.force or model.seat != task.seat:
        return f"{model} is not yours to move."
    if task.models and model.id not in task.models:
        return f"{model} has no part in this move."
    return why_idle(model)
