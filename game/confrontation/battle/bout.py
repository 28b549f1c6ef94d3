"""What every step of a battle needs to hand."""

from collections.abc import Sequence
from typing import Any

from game.confrontation import specials
from game.confrontation.cards import PALANTIR
from game.confrontation.characters import CHARACTERS, name
from game.confrontation.clash import Outcome
from game.confrontation.position import Step
from game.confrontation.questions import DECLINE, FLEE, USE, Ask
from game.confrontation.referee import Referee
from game.confrontation.regions import EVIL
from game.core.decisions import Answer, Offer, Option, Pick, Steps


class Interrupted(Exception):
    """The Palantír has been played instead of an answer, so the step begins again."""


class Bout:
    def __init__(self, referee: Referee) -> None:
        assert referee.position.battle
        self.referee, self.position = referee, referee.position
        self.battle = referee.position.battle

    def ask(
        self, side: str, kind: Ask, prompt: str, offers: Sequence[Offer], **rest: Any
    ) -> Steps[Answer]:
        """Sauron may look in the Palantír before any real choice in his own turn."""
        usable = [offer for offer in offers if not offer.refusal]
        is_choice = len(usable) > 1 or not usable[0].only_answer
        if is_choice and side == self.position.mover == EVIL:
            held = [card for card in self.position.specials[EVIL] if card == PALANTIR]
            offers = [*offers, *(specials.offer(self.position, card) for card in held)]
        subject = self.battle.fighters.get(side)
        answer = yield from self.referee.ask(side, kind, prompt, offers, subject=subject, **rest)
        if answer.offer == PALANTIR:
            specials.play(self.referee, answer)
            raise Interrupted
        return answer

    def may(
        self,
        side: str,
        kind: Ask,
        offers: Sequence[Offer],
        declining: str = "Stand and fight",
        **rest: Any,
    ) -> Steps[Answer]:
        """Offer some things that a side is free to turn down."""
        decline, fighter = Option(id=DECLINE, label=declining), self.battle.fighters[side]
        advised = [offer for offer in offers if offer.advised and not offer.refusal]
        first = advised[0] if advised else decline
        rest.setdefault("detail", CHARACTERS[fighter].text)
        return (
            yield from self.ask(
                side,
                kind,
                rest.pop("prompt", f"Choose for {name(fighter)}"),
                [*offers, decline],
                suggestion=first.answer(first.among[0] if isinstance(first, Pick) else None),
                passive=decline.answer(),
                **rest,
            )
        )

    def settle(
        self, outcome: Outcome, text: str, details: Sequence[str] = (), **facts: Any
    ) -> Step:
        self.referee.tell("beaten", text, details, sides=list(outcome.value), **facts)
        return Step.AFTERMATH


def flight(label: str, regions: tuple[str, ...], advised: bool = False) -> Pick:
    nobody = "There is no region to retreat to."
    return Pick(id=FLEE, label=label, candidates=regions, nobody=nobody, advised=advised)


def use(label: str, barred: str = "", advised: bool = False) -> Option:
    return Option(id=USE, label=label, barred=barred, advised=advised)
