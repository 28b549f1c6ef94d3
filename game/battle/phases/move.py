"""The Move phase: one side's models move one at a time, in any order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.battle.acts import Act, perform
from game.battle.agenda import action, seats_of
from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.own_move import acts_for, is_moving, owed_by, why_idle
from game.battle.rule import Rule
from game.battle.state import Task
from game.core.decisions import Decision, Offer, Option, Steps
from game.core.words import listed, sentence

A_HANDFUL = 6


@action("moves")
def moves(battle: Battle, task: Task) -> Steps[None]:
    """Ask for one thing to be done, or for the side to finish. `task.models` narrows it to some.

    `task.number` counts the things done so far. After any, the side is asked to finish even if it
    can do nothing else, which leaves a moment to take the last one back.
    """
    everyone = battle.standing(task.models) if task.models else battle.of(task.force)
    models = [model for model in everyone if model.seat == task.seat]
    acts = [act for model in models for act in acts_for(battle, model, task.heroic)]
    between = [] if task.models else _side_actions(battle, task.force)
    if acts or between or task.number:
        answer = yield _decision(battle, task, models, acts, between)
        if answer.offer != "finish":
            battle.schedule(replace(task, number=task.number + 1))
            yield from perform([*acts, *between], answer.offer, answer.value)
            return
    for model in models:
        if is_moving(model) or (task.heroic and model.state.move is None):
            end_move(battle, model)


@action("before-moves")
def before_moves(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.before_side_moves, task.force)
    battle.schedule(*(Task("moves", task.force, seat) for seat in seats_of(battle, task.force)))


@action("all-moved")
def all_moved(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.after_both_sides_move)


@action("after-moves")
def after_moves(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.after_side_moves, task.force)


def _side_actions(battle: Battle, force: str) -> list[Act]:
    def run(act: Act, value: object) -> Steps[None]:
        for model in filter(is_moving, battle.models if act.ends_moves else ()):
            end_move(battle, model)
        yield from act.run(value) or ()

    acts = (a for rule in battle.rules(Rule.side_actions) for a in rule.side_actions(battle, force))
    return [replace(act, run=partial(run, act)) for act in acts]


def _decision(
    battle: Battle, task: Task, models: Sequence[Model], acts: Sequence[Act], between: Sequence[Act]
) -> Decision:
    offers = [act.offer for act in (*acts, *between)]
    able = {offer.subject for offer in offers}
    unmoved = [model for model in models if model.id in able and model.state.move is None]
    owing = [act.offer for act in acts if owed_by(act.offer)]
    unused = (
        [f"{_roll_call(unmoved)} {'have' if unmoved[1:] else 'has'} not moved."] if unmoved else []
    )
    wanted = (act.offer for act in between if act.ends_moves or act.offer.advised)
    unused += [f"You can still: {offer.label}." for offer in wanted if not offer.refusal]
    finish = Option(
        id="finish",
        label="End moves",
        caution=sentence(" ".join(unused)),
        barred=sentence(f"{battle[owing[0].subject or '']} must go first.") if owing else "",
    )
    view = battle.view()
    still = f"Still to move: {_roll_call(unmoved)}." if unmoved else "Everyone has moved."
    return Decision(
        seat=task.seat,
        kind="move",
        prompt=_prompt(task, models, offers),
        detail=still,
        topic="move",
        offers=(*offers, finish),
        suggestion=next(filter(None, map(owed_by, owing)), finish.answer()),
        passive=None if owing else finish.answer(),
        excuse=lambda model_id: sentence(_excuse(view[model_id], task)),
    )


def _roll_call(models: Sequence[Model]) -> str:
    """By name; or in a crowd, with those who are alike counted together."""
    if len(models) <= A_HANDFUL:
        return listed(models)
    return models[0].field.scenario.names(tuple(model.id for model in models))


def _prompt(task: Task, models: Sequence[Model], offers: Sequence[Offer]) -> str:
    if not offers:
        return "End your moves"
    who = f"any of {len(models)} models" if len(models) > 4 else listed(models)
    return f"Move {who}" if task.models else "Choose a model to move"


def _excuse(model: Model, task: Task) -> str:
    if model.state.force != task.force or model.seat != task.seat:
        return f"{model} is not yours to move."
    if task.models and model.id not in task.models:
        return f"{model} has no part in this move."
    return why_idle(model)
