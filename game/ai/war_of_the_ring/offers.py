"""Looking through what a decision offers."""

from collections.abc import Iterator
from typing import Any

from game.ai.advice import Advice
from game.core.decisions import Answer, Decision, Offer, Pick
from game.core.errors import Illegal
from game.core.words import sentence

Ideas = Iterator[Advice]
"""Best first, and worked out only when asked for. The first that is legal is taken."""


def idea(offer_id: str, value: Any, reason: str) -> Advice:
    return Advice(Answer(str(offer_id), value), sentence(reason))


def find(decision: Decision, offer_id: str) -> Offer | None:
    return next((offer for offer in decision.offers if offer.id == offer_id), None)


def among(decision: Decision, offer_id: str) -> tuple[str, ...]:
    """What a Pick allows; nothing if it is not on offer."""
    offer = find(decision, offer_id)
    return offer.among if isinstance(offer, Pick) else ()


def allows(decision: Decision, answer: Answer) -> bool:
    try:
        decision.check(answer)
    except Illegal:
        return False
    return True
