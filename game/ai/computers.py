"""A match's computer players, as a window needs them: asked often, and never waited for."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from time import monotonic
from typing import Any, NamedTuple

from game import catalogue
from game.ai.players import SLOW, Player, make_player
from game.ai.workers import workers
from game.core import saves
from game.core.decisions import Answer, Decision
from game.core.game import Game
from game.core.match import Match, Seat

NOTICEABLE = 0.4  # seconds


class Computers:
    """With `apart`, slow players think in another process, which keeps a copy of the game.

    They answer there just as they would here, and here if that process is lost.
    """

    def __init__(self, match: Match[Any], apart: bool = False) -> None:
        self._match, seed = match, match.game.state.dice.seed or 0
        self._players = _seated(match.seats, seed)
        self._slow = {name for name, seat in match.seats.items() if seat.player in SLOW}
        self._process = ExitStack()
        self._line: Connection | None = None
        self._is_awaited = False  # whether that process owes a reply
        self._since = monotonic()
        self._asked: Decision | None = None
        self._told: list[Answer] | None = None  # the answers that its copy has had
        if apart and self._slow:
            with suppress(OSError):
                (self._line,) = self._process.enter_context(workers(1))
                self._line.send(_Study(match.seats, seed))
                self._line.send(None)  # a save could fill the pipe, so first hear that it is awake
                self._is_awaited = True

    def __contains__(self, seat: str) -> bool:
        return seat in self._players

    def __bool__(self) -> bool:
        return bool(self._players)

    @property
    def deep_in_thought(self) -> str | None:
        """The seat, if any, whose answer has been awaited for long enough to notice."""
        decision = self._match.decision
        is_long = self._line and self._is_awaited and monotonic() - self._since > NOTICEABLE
        return decision.seat if decision and decision.seat in self._slow and is_long else None

    def carry_on(self) -> bool:
        """Give a computer's answer to the pending decision. Returns whether one was ready."""
        match, decision = self._match, self._match.decision
        if decision is None or decision.seat not in self:
            return False
        if self._line and decision.seat in self._slow:
            try:
                answer = self._consult(self._line, decision)
            except (EOFError, OSError):
                self.close()
                answer = None
        else:
            answer = self._players[decision.seat].answer(match.game.view(decision.seat), decision)
        if answer:
            match.answer(answer)
        return answer is not None

    def close(self) -> None:
        self._process.close()
        self._line = None

    def _consult(self, line: Connection, decision: Decision) -> Answer | None:
        if self._is_awaited:
            if not line.poll():
                return None
            answer: Answer | None = line.recv()
            self._is_awaited = False
            if self._asked is decision:
                return answer
        answers, told = self._match.answers, self._told
        if told is None or answers[: len(told)] != told:
            line.send(_News(saves.dumps(self._match), ()))
        else:
            line.send(_News("", answers[len(told) :]))
        self._is_awaited, self._asked, self._told = True, decision, list(answers)
        self._since = monotonic()
        return None


class _News(NamedTuple):
    save: str  # the whole game; empty if the copy only has some catching up to do
    answers: Sequence[Answer]


class _Study:
    """The other process's part."""

    def __init__(self, seats: Mapping[str, Seat], seed: int) -> None:
        self._players = _seated(seats, seed)
        self._game: Game[Any] | None = None

    def __call__(self, news: _News | None) -> Answer | None:
        if news and news.save:
            self._game = catalogue.loads_match(news.save).game
        if not (news and (game := self._game)):
            return None
        for answer in news.answers:
            game.answer(answer)
        decision = game.decision
        assert decision
        return self._players[decision.seat].answer(game.view(decision.seat), decision)


def _seated(seats: Mapping[str, Seat], seed: int) -> dict[str, Player]:
    computers = {name: seat for name, seat in seats.items() if not seat.is_human}
    return {name: make_player(seat.player, seed, name) for name, seat in computers.items()}
