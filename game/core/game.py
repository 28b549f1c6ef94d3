"""The one protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from game.core.decisions import Answer, Decision, Steps
from game.core.dice import Dice
from game.core.errors import Illegal
from game.core.events import Event
from game.core.words import titled


@dataclass(frozen=True, slots=True)
class Result:
    winner: str | None  # a seat; None for a draw
    reason: str


class GameOver(Exception):
    """Raised anywhere inside an action to end the game on the spot."""

    def __init__(self, result: Result) -> None:
        super().__init__(result.reason)
        self.result = result


class State(Protocol):
    """Plain data that is whole between actions."""

    turn: int
    dice: Dice
    reveals: int  # how many secrets have been shown; like a roll, each bars undo
    result: Result | None

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Mark(Generic[S]):
    """A moment in a game: the last checkpoint, and the answers given since."""

    checkpoint: S
    log_length: int
    answers: tuple[Answer, ...] = ()


class Game(ABC, Generic[S]):
    """Has a pending decision or a result, takes answers, and emits events.

    Play is a string of actions, each a generator. None is alive between two actions, so the state
    is copied there, and any later moment is that checkpoint plus a few answers.
    """

    kind: ClassVar[str]  # its name in a save
    id: str
    title: str
    seats: tuple[str, ...]

    state: S
    events: list[Event]
    decision: Decision | None
    mark: Mark[S]

    @abstractmethod
    def next_action(self) -> Steps[None]:
        """Whatever the state says comes next."""

    @abstractmethod
    def adopt(self, state: S) -> None:
        """Make this the game's state."""

    @abstractmethod
    def conclude(self, result: Result) -> None:
        """Put the result into the state and the log."""

    @abstractmethod
    def view(self, seat: str | None = None) -> Any:
        """All that a seat may know; with no seat, all that an onlooker may.

        It has the game's `kind`, and the `state` without the dice or the secrets of others.
        """

    @abstractmethod
    def setup_record(self) -> Mapping[str, Any]:
        """The game's fixed data as it was loaded, for a save."""

    @abstractmethod
    def state_record(self, state: S) -> Mapping[str, Any]:
        """A state as JSON values, for a save."""

    def title_of(self, seat: str) -> str:
        """What to call a player who has given no name."""
        return titled(seat)

    def rival_of(self, seat: str) -> str:
        """The seat that wins if this one concedes."""
        return next(other for other in self.seats if other != seat)

    @property
    def result(self) -> Result | None:
        return self.state.result

    def answer(self, answer: Answer) -> Answer:
        """Play on to the next decision, and return the answer as it was recorded.

        An illegal answer raises Illegal and changes nothing.
        """
        if self.decision is None:
            raise Illegal("The game is over.")
        answer = self.decision.check(answer)
        self.mark = Mark(self.mark.checkpoint, self.mark.log_length, (*self.mark.answers, answer))
        self._play_on(answer)
        return answer

    def resume(self, mark: Mark[S], events: Sequence[Event]) -> None:
        """Go to a mark. Raises Illegal if one of its answers no longer applies."""
        self.events = list(events[: mark.log_length])
        self.adopt(mark.checkpoint.copy())
        self._action: Steps[None] | None = None
        self._play_on(None)
        for answer in mark.answers:
            self.answer(answer)

    def end(self, result: Result) -> None:
        """Stop here, as when a player concedes."""
        if self.result:
            raise Illegal("The game is over.")
        self.conclude(result)
        self.abandon_action()

    def abandon_action(self) -> None:
        """Drop the pending question, and play on from the state as it now is."""
        self._action = None
        self._play_on(None)

    def _play_on(self, answer: Answer | None) -> None:
        while True:
            if self._action is None:
                self.mark = Mark(self.state.copy(), len(self.events))
                if self.result:
                    self.decision = None
                    return
                self._action, answer = self.next_action(), None
            try:
                self.decision = self._action.send(answer) if answer else next(self._action)
                return
            except StopIteration:
                self._action = None
            except GameOver as over:
                self.conclude(over.result)
                self._action = None
