"""A match: any game, with its seats, undo, autosave and the questions it spares the players."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.core.decisions import Answer, Decision
from game.core.errors import Illegal
from game.core.game import Game, Mark, Result
from game.core.words import listed

HUMAN = "human"

G = TypeVar("G", bound=Game[Any])


@dataclass(frozen=True)
class Seat:
    player: str = HUMAN  # or the name of a computer player
    name: str = ""

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN


@dataclass(frozen=True)
class Waiver:
    """Leave to answer one kind of question for a person."""

    kind: str
    decline: bool = False  # do nothing, instead of doing what is suggested
    seat: str | None = None  # None for every seat
    turn: int | None = None  # None for the whole game

    def answer(self, decision: Decision, turn: int) -> Answer | None:
        if self.kind != decision.kind or self.seat not in (None, decision.seat):
            return None
        if self.turn not in (None, turn):
            return None
        return decision.passive if self.decline else decision.suggestion


@dataclass(frozen=True)
class _Before:
    """The moment before a person's answer, and what must be unchanged to go back to it."""

    mark: Mark[Any]
    answers_given: int
    seat: str
    rolled: int
    reveals: int


class Match(Generic[G]):
    def __init__(
        self, game: G, seats: Mapping[str, Seat] | None = None, waivers: Iterable[Waiver] = ()
    ) -> None:
        self.game = game
        self.seats = {seat: (seats or {}).get(seat, Seat()) for seat in game.seats}
        self.waivers = list(waivers)
        self.answers: list[Answer] = []  # every answer since the match was opened
        self.on_change: Callable[[Match[G]], None] = lambda _: None  # where autosave hooks in
        self._history: list[_Before] = []
        self._spare_the_players()

    @property
    def decision(self) -> Decision | None:
        return self.game.decision

    @property
    def result(self) -> Result | None:
        return self.game.result

    def name_of(self, seat: str) -> str:
        return self.seats[seat].name or self.game.title_of(seat)

    def answer(self, answer: Answer, *, joined: bool = False) -> None:
        """Give the pending decision its answer. Raises Illegal, changing nothing, if it is not.

        An answer that is `joined` to the last is taken back with it, by one undo.
        """
        if self.decision is None:
            raise Illegal("The game is over.")
        state, seat = self.game.state, self.decision.seat
        before = _Before(self.game.mark, len(self.answers), seat, state.dice.rolled, state.reveals)
        marked = [] if joined and not self.why_no_undo else [before]
        self.answers.append(self.game.answer(answer))
        self._history = [*self._history, *marked] if self.seats[seat].is_human else []
        self._spare_the_players()
        self.on_change(self)

    def let_pass(self) -> None:
        """Take the suggestion for a person who is not to be asked, leaving nothing to undo."""
        if self.decision:
            self.answers.append(self.game.answer(self.decision.suggestion))
            self._spare_the_players()
            self.on_change(self)

    def waive(self, *waivers: Waiver) -> None:
        self.waivers += waivers
        self._history.clear()
        self._spare_the_players()
        self.on_change(self)

    def reseat(self, seats: Mapping[str, Seat]) -> None:
        """Hand seats to other players. Nothing before that can then be undone."""
        self.seats = {name: seats.get(name, seat) for name, seat in self.seats.items()}
        self._history.clear()
        self._spare_the_players()
        self.on_change(self)

    @property
    def why_no_undo(self) -> str:
        """Why the last answer stands; empty if it can be taken back."""
        if self.decision is None:
            return "The game is over."
        if not self._history:
            return "There is nothing to undo."
        before, state = self._history[-1], self.game.state
        if state.dice.rolled != before.rolled:
            return "Dice have been rolled since, and a roll always stands."
        if state.reveals != before.reveals:
            return "A secret has been shown since."
        if self.decision.seat != before.seat:
            return "The other player's choices stand."
        return ""

    def undo(self) -> None:
        if reason := self.why_no_undo:
            raise Illegal(reason)
        before = self._history.pop()
        self.game.resume(before.mark, self.game.events)
        del self.answers[before.answers_given :]
        self.on_change(self)

    def concede(self, seat: str, *allies: str, to: str | None = None) -> None:
        """Ends the game for everybody. Where several rivals could win, `to` says which does."""
        losers = (seat, *allies)
        for each in (*losers, to or seat):
            if each not in self.seats:
                raise Illegal(f"Nobody called “{each}” is playing.")
        if to in losers:
            raise Illegal("Nobody can win by conceding.")
        reason = f"{listed(map(self.name_of, losers))} {'concede' if allies else 'concedes'}"
        self.game.end(Result(to or self.game.rival_of(seat), reason))
        self.on_change(self)

    @property
    def why_no_amending(self) -> str:
        all_people = all(seat.is_human for seat in self.seats.values())
        return "" if all_people else "The computer never agrees to a correction."

    def amend(self, change: Callable[[G], object]) -> None:
        """Change the game by the players' agreement. Nothing before that can then be undone."""
        if reason := self.why_no_amending:
            raise Illegal(reason)
        change(self.game)
        self._history.clear()
        self._spare_the_players()
        self.on_change(self)

    def agree_draw(self) -> None:
        self.game.end(Result(None, "The players agree a draw"))
        self.on_change(self)

    def _spare_the_players(self) -> None:
        while self.decision and (answer := self._goes_without_asking(self.decision)):
            self.answers.append(self.game.answer(answer))
        if self.why_no_undo:
            del self._history[:-1]  # the last is kept to say why

    def _goes_without_asking(self, decision: Decision) -> Answer | None:
        if decision.veiled:
            return None
        if not self.seats[decision.seat].is_human:
            return decision.forced
        waived = (waiver.answer(decision, self.game.state.turn) for waiver in self.waivers)
        if answer := next(filter(None, waived), None):
            return answer
        if decision.forced is None or decision.awaited:
            return None
        # With nothing left but to hand over, wait while the last answer can still be taken back.
        last_chance = decision.forced == decision.passive and not self.why_no_undo
        return None if last_chance else decision.forced
