"""What each side settles before a Fight: its Supports, and its stances for a second Fight.

A side is asked only when there is something that it has not yet seen, which in most turns is once.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from game.battle.acts import Act, perform
from game.battle.agenda import action, seats_answering_for
from game.battle.battle import Battle
from game.battle.fights.fight import fights_on
from game.battle.fights.stances import for_next_fight, stances
from game.battle.fights.support import HoldingBack, Supporting, direct_supports, openings, supports
from game.battle.model import Model
from game.battle.state import Task, Until
from game.core.decisions import Decision, Option, Steps
from game.core.words import listed, sentence


@action("square-up")
def square_up(battle: Battle, task: Task) -> Steps[None]:
    """The side without Priority goes first, so that the other can go straight on to a Fight."""
    for force in reversed(battle.order):
        for seat in seats_answering_for(battle, force.id):
            models = battle.seated(force.id, seat)
            if question := _second_stances(battle, models) or _supports(battle, models):
                battle.schedule(task)
                yield from question
                return


def _second_stances(battle: Battle, models: Sequence[Model]) -> Steps[None] | None:
    """A Heroic Combat or a Barge can start a Fight after the stances were declared."""
    fresh = {
        model_id
        for fight in fights_on(battle)
        if any(battle[each].did("fought") for each in fight.models)
        for model_id in fight.models
    }
    models = [m for m in models if m.id in fresh and not m.did(for_next_fight(m, "ready"))]
    acts = [act for model in models for act in stances(battle, model)]

    def ready(_: None) -> None:
        for model in models:
            battle.record(model, for_next_fight(model, "ready"))

    if not acts:
        return None
    accept = Act(Option(id="accept", label="Continue"), ready)
    prompt, detail = "A new Fight has begun. Any change of stance?", "Click a badge, or Continue."
    return _ask(models[0].seat, "stance", prompt, detail, "special-strike", accept, acts)


def _supports(battle: Battle, models: Sequence[Model]) -> Steps[None] | None:
    places = openings(battle)
    spears = [model for model in models if model.id in places]
    if all(spear.did(_sight_of(spear, friend)) for spear in spears for friend in places[spear.id]):
        return None
    plan = direct_supports(battle)

    def settle(before_each_fight: bool, _: None) -> None:
        for spear in spears:
            if before_each_fight:
                battle.record(spear, "attentive")
            for friend in places[spear.id]:
                battle.record(spear, _sight_of(spear, friend))
            if spear.id in plan:
                _order(battle, spear, plan[spear.id])

    pairs = listed(f"{s} behind {battle[plan[s.id]]}" for s in spears if s.id in plan)
    detail = sentence(f"{pairs or 'Nobody Supports'}. Accept, or click a badge to change one.")
    accept = Act(Option(id="accept", label="Accept"), partial(settle, False))
    acts = [act for spear in spears for act in _changes(battle, spear)]
    if fights_on(battle)[1:] and not all(spear.did("attentive") for spear in spears):
        hint = "Accept for now, and be asked again before each of this turn's Fights."
        offer = Option(id="each-fight", label="Ask at each Fight", hint=hint)
        acts.append(Act(offer, partial(settle, True)))
    return _ask(spears[0].seat, "supports", "Who Supports whom?", detail, "support", accept, acts)


def _sight_of(spear: Model, friend: str) -> str:
    """The deed that says its player has seen this opening. For the attentive, a Fight dates it."""
    if not spear.did("attentive"):
        return f"could-support:{friend}"
    so_far = sum(each.deeds.count("fought") for each in spear.field.state.models.values())
    return f"could-support:{friend}:{so_far}"


def _changes(battle: Battle, spear: Model) -> Iterator[Act]:
    now = supports(battle).get(spear.id)
    for friend in (*openings(battle)[spear.id], None):
        if friend != now:
            offer = Option(
                id=f"support:{spear.id}:{friend or 'nobody'}",
                label=f"Support {battle[friend]}" if friend else "Hold back",
                subject=spear.id,
            )
            yield Act(offer, partial(_order, battle, spear, friend))


def _order(battle: Battle, spear: Model, friend: str | None, _: None = None) -> None:
    """Whichever spear stood behind that friend gives up its place."""
    battle.end_effect(Supporting, spear)
    battle.end_effect(HoldingBack, spear)
    if friend:
        battle.end_effects(lambda e: e.name == Supporting.name and e.params["friend"] == friend)
        battle.add_effect(Supporting, spear, Until.PHASE, friend=friend)
    else:
        battle.add_effect(HoldingBack, spear, Until.PHASE)


def _ask(
    seat: str, kind: str, prompt: str, detail: str, topic: str, accept: Act, acts: Sequence[Act]
) -> Steps[None]:
    answer = yield Decision(
        seat=seat,
        kind=kind,
        prompt=prompt,
        detail=detail,
        topic=topic,
        offers=tuple(act.offer for act in (*acts, accept)),
        suggestion=accept.offer.answer(),
        passive=accept.offer.answer(),
        routine=True,
    )
    yield from perform([*acts, accept], answer.offer, answer.value)
