"""Short ways for an action to ask its questions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from game.battle.model import Model
from game.battle.rule import Trigger
from game.core.decisions import Decision, Offer, Option, Pick, Prospect, Steps
from game.core.words import sentence


@dataclass(frozen=True)
class Act:
    """An offer, and what happens if it is taken up. `run` is given the answer's value."""

    offer: Offer
    run: Callable[[Any], Trigger]
    ends_moves: bool = True  # for a side's action: whether it closes a move that is under way


def perform(acts: Iterable[Act], offer_id: str, value: Any) -> Steps[None]:
    act = next(act for act in acts if act.offer.id == offer_id)
    yield from act.run(value) or ()


def confirm(
    model: Model,
    kind: str,
    prompt: str,
    yes: str,
    no: str,
    *,
    advised: bool = True,
    detail: str = "",
    topic: str = "",
    routine: bool = False,
) -> Steps[bool]:
    """Ask a model's player whether it will do something."""
    do, dont = Option(id="yes", label=yes), Option(id="no", label=no)
    answer = yield Decision(
        seat=model.seat,
        kind=kind,
        prompt=sentence(prompt),
        detail=sentence(detail),
        subject=model.id,
        topic=topic,
        offers=(do, dont),
        suggestion=(do if advised else dont).answer(),
        passive=dont.answer(),
        routine=routine,
    )
    return answer.offer == do.id


def pick(
    seat: str,
    kind: str,
    prompt: str,
    models: Sequence[Model],
    *,
    best: Model | None = None,
    subject: Model | None = None,
    detail: str = "",
    prospect: Callable[[str], Prospect | None] = lambda _: None,
    routine: bool = False,
) -> Steps[Model]:
    """Ask a seat to pick one of some models. The first is suggested unless `best` is given."""
    if len(models) == 1:
        return models[0]
    ids = tuple(model.id for model in models)
    offer = Pick(id="pick", label=sentence(prompt), candidates=ids, prospect=prospect)
    answer = yield Decision(
        seat=seat,
        kind=kind,
        prompt=sentence(prompt),
        detail=sentence(detail),
        subject=subject.id if subject else None,
        offers=(offer,),
        suggestion=offer.answer((best or models[0]).id),
        routine=routine,
    )
    return models[ids.index(answer.value)]
