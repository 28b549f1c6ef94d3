"""Who is at the table: gives a person's answers to the match, and lets computer players think."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from game.ai.players import make_player
from game.battle.game import BattleGame
from game.core.decisions import Answer, Decision, Offer
from game.core.errors import Illegal
from game.core.match import Match, Waiver

NOTHING_AT_STAKE = Waiver("declare-idle", decline=True)
ROUTINE_OF_A_FIGHT = (
    "pairing", "fight-order", "back-away", "make-way", "strike", "stand", "cross", "brand",
)  # fmt: skip


class Seating:
    def __init__(self, match: Match[BattleGame]) -> None:
        self.match = match
        seed = match.game.state.dice.seed or 0
        self.computers = {
            name: make_player(seat.player, seed, name)
            for name, seat in match.seats.items()
            if not seat.is_human
        }

    @property
    def asks_a_person(self) -> bool:
        decision = self.match.decision
        return decision is not None and decision.seat not in self.computers

    def set_asking(self, everything: bool) -> None:
        """Whether to ask even the questions that cannot matter."""
        if everything:
            self.match.waivers = [w for w in self.match.waivers if w != NOTHING_AT_STAKE]
        elif NOTHING_AT_STAKE not in self.match.waivers:
            self.match.waive(NOTHING_AT_STAKE)

    def let_the_computer_answer(self) -> None:
        if (decision := self.match.decision) and decision.seat in self.computers:
            view = self.match.game.view(decision.seat)
            self.match.answer(self.computers[decision.seat].answer(view, decision))

    def offers(self, decision: Decision) -> Sequence[Offer]:
        """With two people at the table, both see their declarations at once."""
        return decision.offers if self.computers else (*decision.offers, *decision.if_passed)

    def give(self, answer: Answer) -> None:
        """Raises Illegal if the rules refuse it."""
        decision = self.match.decision
        theirs = decision.if_passed if decision and not self.computers else ()
        if not (decision and decision.passive and theirs):
            self.match.answer(answer)
            return
        is_for_both = answer == decision.passive
        if is_for_both or any(offer.id == answer.offer for offer in theirs):
            with self._nothing_waived():
                self.match.answer(decision.passive)
        self.match.answer(answer)

    def give_in_turn(self, answers: Sequence[Answer]) -> None:
        """One after another, stopping at a roll or at any other question."""

        def situation() -> tuple[object, ...]:
            decision, rolled = self.match.decision, self.match.game.state.dice.rolled
            return (decision.seat, decision.kind, rolled) if decision else ()

        first, *rest = answers
        before = situation()
        self.match.answer(first)
        with suppress(Illegal):  # what has happened since may have spoilt the plan
            for answer in rest:
                if situation() == before:
                    self.match.answer(answer)

    def resolve_the_fights(self) -> None:
        """Take the suggestions for the rest of this turn's Fights, except a Hero's real choices."""
        turn = self.match.game.state.turn
        self.match.waive(*(Waiver(kind, turn=turn) for kind in ROUTINE_OF_A_FIGHT))

    def stop_offering(self, decision: Decision) -> None:
        turn = self.match.game.state.turn
        self.match.waive(Waiver(decision.kind, decline=True, seat=decision.seat, turn=turn))

    @contextmanager
    def _nothing_waived(self) -> Iterator[None]:
        waivers, self.match.waivers = self.match.waivers, []
        try:
            yield
        finally:
            self.match.waivers = waivers
