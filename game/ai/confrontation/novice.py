"""A sensible beginner. It remembers nothing, and judges each choice by how it looks just now."""

from random import Random

from game.ai.confrontation import instinct
from game.confrontation import cards, clash, lineups
from game.confrontation.cards import MAGIC
from game.confrontation.characters import person
from game.confrontation.moves import card_refuges
from game.confrontation.position import Position
from game.confrontation.questions import ARRANGE, CARD, FLEE, Ask
from game.confrontation.regions import EVIL, GOOD, RIVAL, SIDES
from game.confrontation.view import View
from game.core.decisions import Answer, Decision, Pick

WHIM = 0.25  # of a piece: how far its fancy can outweigh its judgement
THRIFT = 0.03  # what it will pay to keep a card that is one point higher
RING = 5  # pieces


class Novice:
    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def answer(self, view: View, decision: Decision) -> Answer:
        position, side = view.state, view.state.side_of(decision.seat)
        match decision.kind:
            case Ask.DRAFT | Ask.SPECIALS:
                return decision.sample(self.rng)
            case Ask.DEPLOY:
                return Answer(ARRANGE, lineups.suggested(side, position.company[side], self.rng))
            case Ask.MOVE:
                return self._fancied(instinct.of_moves(position, decision))
            case Ask.SECRET_CARD | Ask.OPEN_CARD | Ask.MAGIC:
                return self._fancied(
                    {Answer(CARD, c): _promise(position, side, c) for c in _among(decision, CARD)}
                )
        if decision.suggestion.offer == FLEE:
            fighter = decision.subject or ""
            refuges = _among(decision, FLEE)
            return self._fancied(
                {Answer(FLEE, r): instinct.of_a_place(position, fighter, r) for r in refuges}
            )
        return decision.suggestion

    def _fancied(self, merits: dict[Answer, float]) -> Answer:
        return max(merits, key=lambda answer: merits[answer] + self.rng.uniform(0, WHIM))


def _among(decision: Decision, offer_id: str) -> tuple[str, ...]:
    offer = decision[offer_id]
    assert isinstance(offer, Pick)
    return offer.among


def _promise(position: Position, side: str, card: str) -> float:
    """How a card does against the rival's, or against any of its hand if that is not yet shown."""
    battle, rival = position.battle, RIVAL[side]
    assert battle
    can_flee = {each: bool(card_refuges(position, each, battle.region)) for each in SIDES}
    replies = (battle.acting[rival],) if rival in battle.acting else position.hand(rival)
    losses = {GOOD: RING if person(battle.fighters[GOOD]) == position.bearer else 1, EVIL: 1}
    gain = 0
    for reply in replies:
        played = {side: _acting(position, side, card), rival: _acting(position, rival, reply)}
        beaten = clash.forecast(battle, played[GOOD], played[EVIL], can_flee).value
        gain += sum(-losses[each] if each == side else losses[each] for each in beaten)
    return gain / len(replies) - THRIFT * cards.value(card)


def _acting(position: Position, side: str, card: str) -> str:
    """It takes Magic for the highest discard."""
    if card != MAGIC:
        return card
    return max(position.discards[side], key=cards.value, default=cards.BLANK)
