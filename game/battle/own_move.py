"""What one model can do in its own move, and the tests that open it.

A move stays open, leg after leg, until it ends of itself or another model begins.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.courage import dreads
from game.battle.model import Model
from game.battle.moving import end_move, face, follow, guide, offer_route
from game.battle.placing import as_point
from game.battle.ratings import Stat
from game.battle.route import Route, Terms
from game.battle.rule import Bound, Deed, Dread, Duty, Rule
from game.battle.state import Move
from game.battle.water import is_wading, must_swim, swim
from game.core.decisions import Answer, Offer, Option, Steps
from game.core.words import inches
from game.table.units import PATH_EPS, Inches

CRAWL: Inches = 1.0
TOO_LITTLE: Inches = 0.05


def is_moving(model: Model) -> bool:
    return model.state.is_moving


def allowance_of(model: Model, instead_of_move: Inches | None = None) -> Inches:
    """How far it may go in a turn: its Move, or a roll in place of that, as rules alter it."""
    rating = model.rating(Stat.MOVE)
    far = float(rating.value)
    if instead_of_move is not None:
        far += instead_of_move - rating.printed
    for rule in model.field.rules(Rule.allowance, model):
        far = rule.allowance(model, far)
    return round(max(0.0, far), 4)


def move_of(model: Model) -> Move:
    """Its move as it stands, or as it would begin."""
    return model.state.move or model.field.recall(
        ("move", model.id), lambda: Move(model.at, allowance_of(model))
    )


def use_up_move(battle: Battle, model: Model) -> None:
    """What it has just done was the whole of its move."""
    move = move_of(model)
    battle.set_move(model, replace(move, spent=move.allowance, over=True))


def terms_of(model: Model) -> Terms:
    move = move_of(model)
    left = min(move.left, CRAWL - move.crawled) if model.is_prone else move.left
    bounds = (rule.bound(model) for rule in model.field.rules(Rule.bound, model))
    held = [bound for bound in bounds if bound]
    urge = model.field.any_rule(Rule.urge, model)
    return Terms(left, move.allowance, bound=reduce(_both, held) if held else None, urge=urge)


def why_idle(model: Model) -> str:
    """Why it cannot move now; empty if it can."""
    if model.is_engaged:
        return f"{model} is Engaged in a Fight."
    if reason := model.why_not(Deed.MOVE):
        return reason
    if (model.state.move and model.state.move.over) or terms_of(model).left < TOO_LITTLE:
        return f"{model} has finished moving."
    return ""


def owed_by(offer: Offer) -> Answer | None:
    """If an offer must be taken up before the side can finish, the plain way to take it."""
    if isinstance(offer, Route):
        return offer.answer(offer.fallback) if offer.terms.duty else None
    return offer.answer() if offer.id.startswith("begin:") else None


def acts_for(battle: Battle, model: Model, heroic: bool) -> Iterator[Act]:
    """One at a time, since a rule's own acts may each need a walk to be planned."""
    for act in _acts(battle, model):
        yield replace(act, run=partial(_within_move, battle, model, heroic, act))


def route_of(battle: Battle, model: Model) -> Route | None:
    """Its own move, if it is free to take a step now."""
    terms = terms_of(model)
    if terms.left < TOO_LITTLE or model.why_not(Deed.MOVE) or _roll_to_set_off(model):
        return None
    return offer_route(battle, model, terms)


def set_off(battle: Battle, model: Model) -> Steps[None]:
    if _roll_to_set_off(model):
        yield from battle.trigger(Rule.setting_off, model)
        battle.record(model, "set-off")


def hand_over(battle: Battle, model: Model, terms: Terms, prompt: str, topic: str) -> Steps[None]:
    """The opponent makes the model's move for this turn, but cannot send it into deep water."""
    terms = replace(terms, willing=False, swims=model.is_swimming, bound=None, urge=None)
    yield from guide(
        battle, model, battle.opponent_of(model.state.force).seat, terms, prompt, topic
    )
    _account(battle, model, None)


def is_urged_on(model: Model) -> bool:
    """Whether it has a move to make that is not optional, and has yet to take a step of it."""
    if not model.field.any_rule(Rule.urge, model) or model.is_engaged or model.is_helpless:
        return False
    move = model.state.move
    is_open = move is None or (move.start == model.at and move.left >= TOO_LITTLE)
    return is_open and not (model.why_not(Deed.MOVE) or model.did("daunted"))


def urge_on(battle: Battle, model: Model) -> Steps[None]:
    """Make that move for a player who has ended the side's moves without it."""
    battle.set_move(model, replace(move_of(model), over=False))
    for rise in list(_postures(battle, model)) if model.is_prone else ():
        rise.run(None)
    if (route := route_of(battle, model)) and route.fallback:
        yield from go(battle, model, route, route.fallback)


def _acts(battle: Battle, model: Model) -> Iterator[Act]:
    move = model.state.move
    if (move and move.over) or model.is_engaged or model.is_helpless:
        return
    may_move = not model.why_not(Deed.MOVE)
    if may_move and move is None and (label := _owed_before_moving(model)):
        hint = "This comes first, even if the model is to stay where it is."
        yield Act(Option(id=f"begin:{model.id}", label=label, hint=hint, subject=model.id), _wait)
    elif may_move and (duty := _dutiful(battle, model)):
        yield duty
    else:
        if may_move:
            yield from _steps(battle, model)
            yield from _postures(battle, model)
        for rule in battle.rules(Rule.move_actions, model):
            yield from rule.move_actions(battle, model)


def _both(one: Bound, other: Bound) -> Bound:
    return Bound(one.region.intersection(other.region), f"{one.reason} {other.reason}")


def _wait(_: None) -> None:
    """Opening the move was all that was asked."""


def _roll_to_set_off(model: Model) -> str:
    return "" if model.did("set-off") else model.field.any_rule(Rule.roll_to_set_off, model) or ""


def _owed_before_moving(model: Model) -> str:
    rules = model.field.rules(Rule.owed_before_moving, model)
    owed = next(filter(None, (rule.owed_before_moving(model) for rule in rules)), "")
    return owed or ("Swim test" if must_swim(model) else "")


def _within_move(battle: Battle, model: Model, heroic: bool, act: Act, value: Any) -> Steps[None]:
    if model.state.move is None:
        yield from _begin(battle, model, heroic)
    yield from act.run(value) or ()


def _begin(battle: Battle, model: Model, heroic: bool) -> Steps[None]:
    for other in battle.standing(m.id for m in battle.state.models.values() if m.is_moving):
        end_move(battle, other)
    battle.set_move(model, move_of(model))
    if heroic:
        battle.record(model, "moved-heroically")
    if model.why_not(Deed.MOVE):
        return
    if must_swim(model):
        yield from set_off(battle, model)
        _account(battle, model, (yield from swim(battle, model, move_of(model).left)) or None)
    for rule in battle.rules(Rule.before_move, model):
        if model.on_table and is_moving(model):  # an earlier one may have taken the move away
            yield from rule.before_move(battle, model) or ()


def _account(battle: Battle, model: Model, left: Inches | None, crawled: Inches = 0.0) -> None:
    """Note how much of its move a model has left; None if the move is over."""
    move = move_of(model)
    spent = move.allowance if left is None and model.at != move.start else move.spent
    spent = round(move.allowance - left, 4) if left is not None else spent
    battle.set_move(model, replace(move, spent=spent, over=left is None, crawled=crawled))


def _steps(battle: Battle, model: Model) -> Iterator[Act]:
    if label := _roll_to_set_off(model):
        hint = "This comes before its first step. It is not needed if the model stays where it is."
        option = Option(id=f"set-off:{model.id}", label=label, hint=hint, subject=model.id)
        yield Act(option, lambda _: set_off(battle, model))
    route = route_of(battle, model)
    if route is None:
        return
    terms = route.terms
    yield Act(route, partial(go, battle, model, route))
    may_dread = model.state.move is None and battle.rules(Rule.dread, model)
    if may_dread and not model.why_not(Deed.CHARGE):
        near = [e for e in model.enemies_near(terms.left + 1) if model.within(terms.left + 1, e)]
        for dread in {d.name: d for e in near for d in dreads(model, e) if not d.modifier}.values():
            option = Option(
                id=f"face:{model.id}:{dread.name}",
                label=f"Test against {dread.name}",
                hint="Charging takes this test by itself. Take it now to choose after the roll: "
                "pass, and the model may Charge or not; fail, and it does not move.",
                subject=model.id,
            )
            yield Act(option, partial(_face, battle, model, dread))


def _face(battle: Battle, model: Model, dread: Dread, _: None) -> Steps[None]:
    if not ((yield from face(battle, model, dread)) or dread.is_the_mounts):
        end_move(battle, model)


def go(battle: Battle, model: Model, route: Route, path: Sequence[Sequence[float]]) -> Steps[None]:
    before, was_prone = move_of(model), model.is_prone
    left = yield from follow(battle, model, route, [as_point(point) for point in path])
    used = route.terms.left - (left or 0.0)
    crawled = round(before.crawled + used, 4) if was_prone else before.crawled
    _account(battle, model, None if left is None else before.left - used, crawled=crawled)
    if model.on_table and (left is not None or model.at != route.model.at):
        yield from battle.trigger(Rule.after_moving, model, True)


def _dutiful(battle: Battle, model: Model) -> Act | None:
    """The one thing that a model under orders may do, if it can obey them."""
    duties = (rule.duty(model) for rule in battle.rules(Rule.duty, model))
    duty: Duty | None = next(filter(None, duties), None)
    if duty is None or route_of(battle, model) is None:
        return None
    route = offer_route(battle, model, replace(terms_of(model), duty=duty))
    if not route.refusal:
        return Act(route, partial(go, battle, model, route))
    if duty.approach is None:
        return None
    route, goal = offer_route(battle, model, terms_of(model)), battle[duty.approach]

    def run(_: None) -> Steps[None]:
        if plan := route.allows(route.towards(goal.at)):
            yield from go(battle, model, route, [list(point) for point in plan.path])
        end_move(battle, model)

    label = f"Run to {goal}"
    return Act(Option(id=f"begin:{model.id}", label=label, hint=duty.reason, subject=model.id), run)


def _postures(battle: Battle, model: Model) -> Iterator[Act]:
    move = move_of(model)
    half = move.allowance / 2
    if model.is_swimming or model.did("changed-posture") or move.left < half - PATH_EPS:
        return
    stays_up = is_wading(model) or model.why_not(Deed.LIE_DOWN)
    if model.base.half_spine or model.mount or (stays_up and not model.is_prone):
        return
    rising = model.is_prone
    hint = "A Prone model has no Control Zone, only crawls, and is Trapped if it loses a Fight."
    option = Option(
        id=f"{'stand' if rising else 'lie'}:{model.id}",
        label="Stand up" if rising else "Lie down",
        hint=f"{hint} This costs {inches(half)} of its move.",
        subject=model.id,
    )

    def run(_: None) -> None:
        battle.record(model, "changed-posture")
        text = f"{model} {'stands up' if rising else 'lies down'}."
        battle.change(model, text, topic="prone", prone=not rising)
        done = rising and move.crawled > 0
        battle.set_move(model, replace(move_of(model), spent=move.spent + half, over=done))

    yield Act(option, run)
