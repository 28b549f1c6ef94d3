"""Who is at the table: gives a person's answers to the match, and lets computer players think."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.ai.computers import Computers
from game.battle.game import BattleGame
from game.core.decisions import Answer, Decision, Offer
from game.core.match import Match, Waiver
from game.ui.battle.orders import March, Order, ResolveTheFights
from game.ui.settings import Settings

NOTHING_AT_STAKE = Waiver("declare-idle", decline=True)


class Seating:
    def __init__(self, match: Match[BattleGame], apart: bool = False) -> None:
        """`apart` lets slow computer players think in another process."""
        self.match, self.computers = match, Computers(match, apart)
        self.order: Order | None = None
        self.in_hand: Sequence[str] = ()  # the group to begin the next move or shot with
        self._stood: dict[str, int] = {}  # the turn in which a group's order left each standing
        self.resolved_turn = 0  # the last in which the Fights were left to their suggestions
        self._spares_routine = self._asks_everything = False

    @property
    def asks_a_person(self) -> bool:
        decision = self.match.decision
        return decision is not None and decision.seat not in self.computers

    def set_asking(self, settings: Settings) -> None:
        """Whether to ask even the questions that cannot matter, or not even the routine ones."""
        self._spares_routine = settings.ask_less and not settings.ask_everything
        self._asks_everything = settings.ask_everything
        if settings.ask_everything:
            self.match.waivers = [w for w in self.match.waivers if w != NOTHING_AT_STAKE]
        elif NOTHING_AT_STAKE not in self.match.waivers:
            self.match.waive(NOTHING_AT_STAKE)

    def offers(self, decision: Decision) -> Sequence[Offer]:
        """With two people at the table, both see their declarations at once."""
        return decision.offers if self.computers else (*decision.offers, *decision.if_passed)

    def give(self, answer: Answer) -> None:
        """Raises Illegal if the rules refuse it."""
        decision = self.match.decision
        if decision and decision.kind == "arrive":
            self.match.answer(answer)
            self.in_hand = list(answer.value or ())
            return
        theirs = decision.if_passed if decision and not self.computers else ()
        if not (decision and decision.passive and theirs):
            self.match.answer(answer)
            return
        is_for_both = answer == decision.passive
        if is_for_both or any(offer.id == answer.offer for offer in theirs):
            with self._nothing_waived():
                self.match.answer(decision.passive)
        self.match.answer(answer)

    # Orders

    def give_order(self, order: Order) -> None:
        self.order = order
        if isinstance(order, March):
            self._stood |= dict.fromkeys(order.standing, self.match.game.state.turn)
        self._follow(order, joined=False)

    @property
    def left_standing(self) -> set[str]:
        return {each for each, turn in self._stood.items() if turn == self.match.game.state.turn}

    def resolve_the_fights(self) -> None:
        """Take the suggestions for the rest of this turn's Fights, except a Hero's real choices."""
        decision, view = self.match.decision, self.match.game.view()
        self.order, self.resolved_turn = ResolveTheFights(view), view.state.turn
        if decision:
            self.give(decision.suggestion)

    @property
    def is_resolving(self) -> bool:
        order = self.order
        return isinstance(order, ResolveTheFights) and order.holds_in(self.match.game.state)

    def carry_on(self) -> bool:
        """Let the order in force answer what it can, or else take a routine suggestion for a
        player who would be asked less. Returns whether anything was answered."""
        if self.order is not None and self._follow(self.order, joined=True):
            return True
        decision = self.match.decision
        if not (decision and decision.routine and self.asks_a_person):
            return False
        if decision.kind == "declare" and not self._asks_everything:
            self.match.let_pass()
        elif self._spares_routine:
            self.match.answer(decision.suggestion, joined=True)
        return self.match.decision is not decision

    def countermand(self) -> None:
        self.order, self.in_hand, self.resolved_turn, self._stood = None, (), 0, {}

    def _follow(self, order: Order, joined: bool) -> bool:
        """A march or a volley is given all at once, so as to be shown and undone as one. Fights go
        an answer at a time, so that either player can stop them."""
        match, given = self.match, len(self.match.answers)
        while (decision := match.decision) and order.holds_in(match.game.state):
            answer = self.asks_a_person and order.answer(decision, match.game.view(decision.seat))
            if not answer:
                break
            match.answer(answer, joined=joined)
            joined = True
            if self.is_resolving:
                break
        if not order.holds_in(match.game.state):
            self.order, self.in_hand = None, order.left_in_hand if order.is_over else ()
        return len(match.answers) > given

    # Waivers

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
