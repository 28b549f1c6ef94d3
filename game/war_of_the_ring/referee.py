"""What every rule needs: dice, questions, cards and the log.

A rule changes the state and then says what happened. The event takes those changes with it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NoReturn

from game.core.decisions import Answer, Decision, Offer, Option, Pick, Steps
from game.core.events import Event
from game.core.game import GameOver, Result
from game.core.words import sentence
from game.war_of_the_ring import fold
from game.war_of_the_ring.fold import CHANGES, OPEN
from game.war_of_the_ring.names import SIDE_NAMES, SIDES
from game.war_of_the_ring.questions import CHOOSE, DECLINE, Ask, Order
from game.war_of_the_ring.realm import Lore, Realm
from game.war_of_the_ring.state import Phase, World


class Referee(Realm):
    def __init__(self, lore: Lore, state: World, log: list[Event]) -> None:
        super().__init__(lore, state)
        self._log, self._told = log, state.copy()

    def as_seen_by(self, side: str) -> Realm:
        """For whatever an offer says about its odds, which must give nothing away."""
        return Realm(self.lore, self.state.seen_by(side))

    # The log

    def tell(self, kind: str, text: str = "", details: Sequence[str] = (), /, **facts: Any) -> None:
        """For everybody. Secret changes go before it, in events of their own."""
        self._note_secrets()
        self._record(kind, text, details, facts, OPEN)

    def confide(
        self, side: str, kind: str, text: str, details: Sequence[str] = (), /, **facts: Any
    ) -> None:
        self._record(kind, text, details, facts, side)

    def catch_up(self) -> None:
        """Log whatever has changed without a word."""
        self._note_secrets()
        if self._told.open != self.open:
            self.tell("noted")

    def enter(self, phase: Phase) -> None:
        self.catch_up()
        self.state.turn += phase == Phase.RING
        self.state.phase = phase
        self.tell("turn" if phase == Phase.RING else "phase")

    def close(self, result: Result) -> None:
        """The last event, which gives away every secret."""
        self.catch_up()
        self.state.result, blank = result, World()
        secrets = {s: fold.difference(getattr(blank, s), getattr(self.state, s)) for s in SIDES}
        facts = {"winner": result.winner, "reason": result.reason, CHANGES: secrets}
        self._log.append(
            Event(self.state.turn, self.state.phase, "result", facts, f"{result.reason}.")
        )

    def end(self, winner: str | None, reason: str) -> NoReturn:
        raise GameOver(Result(winner, sentence(reason)))

    def _note_secrets(self) -> None:
        for side in SIDES:
            if self._told.secrets(side) != self.state.secrets(side):
                self.confide(side, "noted", "")

    def _record(
        self, kind: str, text: str, details: Sequence[str], facts: dict[str, Any], part: str
    ) -> None:
        state, told = self.state, getattr(self._told, part)
        if changes := fold.difference(told, getattr(state, part)):
            fold.patch(told, changes)
            facts = facts | {CHANGES: {part: changes}}
        seen_by, lines = None if part == OPEN else (part,), tuple(map(sentence, details))
        self._log.append(
            Event(state.turn, state.phase, kind, facts, sentence(text), lines, seen_by)
        )

    # Dice

    def roll(self) -> int:
        (face,), self.state.dice = self.state.dice.roll(1)
        return face

    def shuffled(self, items: Sequence[Any]) -> tuple[Any, ...]:
        order, self.state.dice = self.state.dice.shuffle(items)
        return order

    # Questions

    def ask(
        self, side: str, kind: Ask, prompt: str, offers: Sequence[Offer], **rest: Any
    ) -> Steps[Answer]:
        decision = Decision(seat=side, kind=kind, prompt=prompt, offers=tuple(offers), **rest)
        if decision.forced and not decision.veiled:
            return decision.forced
        self.catch_up()
        return (yield replace(decision, prompt=sentence(prompt), detail=sentence(decision.detail)))

    def choose(
        self, side: str, kind: Ask, prompt: str, offer: Offer, suggested: Any, **rest: Any
    ) -> Steps[Any]:
        """A question with one offer. Returns the value."""
        answer = yield from self.ask(
            side, kind, prompt, [offer], suggestion=offer.answer(suggested), **rest
        )
        return answer.value

    def pick(
        self, side: str, kind: Ask, prompt: str, among: Sequence[str], **rest: Any
    ) -> Steps[str]:
        """The first is suggested."""
        offer = Pick(id=CHOOSE, label="Choose", candidates=tuple(among))
        return (yield from self.choose(side, kind, prompt, offer, among[0], **rest))

    def offer(
        self, side: str, kind: Ask, prompt: str, offer: Offer, suggested: Any = None, **rest: Any
    ) -> Steps[Answer | None]:
        """Something that is suggested, and may be declined."""
        decline = Option(id=DECLINE, label="No")
        rest |= {"suggestion": offer.answer(suggested), "passive": decline.answer()}
        answer = yield from self.ask(side, kind, prompt, [offer, decline], **rest)
        return None if answer.offer == DECLINE else answer

    def take_order(
        self, side: str, kind: Ask, prompt: str, orders: Sequence[Order], **rest: Any
    ) -> Steps[Any]:
        """Ask for one, and carry it out. Returns what it does."""
        answer = yield from self.ask(side, kind, prompt, [each.offer for each in orders], **rest)
        order = next(each for each in orders if each.offer.id == answer.offer)
        steps = order.carry_out(answer.value)
        return (yield from steps) if steps else None

    # Cards

    def holds(self, side: str, card: str) -> bool:
        return card in self.state.secrets(side).hand

    def spend(self, side: str, card: str) -> None:
        secrets = self.state.secrets(side)
        place = secrets.hand.index(card)
        secrets.hand = secrets.hand[:place] + secrets.hand[place + 1 :]
        secrets.spent += (str(card),)

    def play(self, side: str, card: str, effect: str, *, openly: bool = True, **facts: Any) -> None:
        """Spend a card, and say what it has done."""
        self.spend(side, card)
        text = f"{SIDE_NAMES[side]} plays {self.card_title(card)}: {effect}."
        if openly:
            self.tell("card", text, side=side, card=card, **facts)
        else:
            self.confide(side, "card", text, side=side, card=card, **facts)
