"""What the menu and the commands need to know of a game that is not a battle."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field

from game.core.errors import BadFile
from game.core.events import Event
from game.core.game import Game
from game.core.schema import Name, Spec, Text, Whole, as_spelt_in
from game.core.spelling import slug
from game.core.yamlfile import Document

VERSION = 1

Slug = Annotated[Name, AfterValidator(slug)]


class Heading(Spec):
    """The keys with which every such game's board file begins."""

    format: Annotated[Whole, Field(ge=1)] = VERSION
    game: Slug
    title: Name
    number: Annotated[Whole, Field(ge=1, le=28)] | None = None  # its place in the Quest
    minutes: Annotated[Whole, Field(ge=1, le=1000)] | None = None
    emblem: Slug = "ring"
    story: Text = ""


@dataclass(frozen=True)
class Figure:
    """Somebody who takes part, as a briefing shows them."""

    id: str
    name: str
    emblem: str
    about: str = ""
    lines: tuple[str, ...] = ()
    kind: str = ""  # figures of one kind may be counted together
    seat: str | None = None  # if it is not simply its side's


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    alignment: Literal["good", "evil"]
    seats: tuple[str, ...]
    goals: tuple[str, ...]
    figures: tuple[Figure, ...]
    wins: tuple[str, ...] = ()  # the reasons for which it can win


@dataclass(frozen=True)
class Topic:
    """One rule, in our own words."""

    title: str
    text: str


@dataclass(frozen=True)
class Fate:
    """How the game left one figure."""

    figure: Figure
    text: str
    wounds: tuple[int, int] | None = None  # left, of
    is_lost: bool = False


@dataclass(frozen=True)
class Recap:
    """The story of a finished game."""

    moments: tuple[Event, ...]  # those worth retelling; a `figure` fact says whose each is
    fates: tuple[Fate, ...]
    tallies: Mapping[str, str]


class Setup(ABC):
    """Everything about one game that play never changes: its board file, understood."""

    kind: ClassVar[str]  # the value of `game` in a board file, and its name in a save
    variant: None = None
    variants: tuple[()] = ()

    def __init__(self, game_id: str, heading: Heading) -> None:
        self.id, self.heading = game_id, heading
        self.title = self.full_title = heading.title

    @classmethod
    @abstractmethod
    def read(cls, document: Document, game_id: str) -> Self:
        """Raises BadFile with every fault that can be found."""

    @property
    @abstractmethod
    def sides(self) -> tuple[Side, ...]: ...

    @property
    @abstractmethod
    def rules(self) -> tuple[Topic, ...]:
        """How it is played, in the order in which to learn it."""

    @abstractmethod
    def start(self, seed: int) -> Game[Any]: ...

    @abstractmethod
    def reopen(self, checkpoint: Mapping[str, Any], events: Sequence[Event]) -> Game[Any]:
        """From a save. Raises ValueError if the checkpoint does not belong to this board."""

    @abstractmethod
    def recap(self, events: Sequence[Event]) -> Recap: ...

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(seat for side in self.sides for seat in side.seats)

    @property
    def record(self) -> Mapping[str, Any]:
        """For a save, so that editing the board file breaks none."""
        return {"id": self.id, "board": self.heading.model_dump(mode="json", by_alias=True)}


def refuse_if_newer(document: Document) -> None:
    """A board in a later format gets that one fault and no others."""
    version = document.data.get(as_spelt_in(document.data, "format"))
    if type(version) is int and version > VERSION:
        document.faults.clear()
        message = f"this board is for a newer Ringbearer (format {version}); upgrade to open it"
        document.fault(("format",), message)
        raise BadFile(document.faults)
