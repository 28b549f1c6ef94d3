"""What the menu and the commands need to know of a game that is not a battle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, Field

from game.core.errors import BadFile, BadInput
from game.core.events import Event
from game.core.game import Game
from game.core.schema import Name, Spec, Text, Whole
from game.core.spelling import known, shortened, slug
from game.core.words import titled
from game.core.yamlfile import Document

VERSION = 1
MOST_VARIANTS = 8
PLAIN = "Standard"  # the usual name for a game played with no variant
OFF = "no-"  # before the name of a switch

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


class Label(Spec):
    """How a board file names one of its variants."""

    title: Name
    note: Text = ""


@dataclass(frozen=True)
class Variant:
    """Another way to play a board."""

    id: str
    title: str
    note: str = ""


@dataclass(frozen=True)
class Switch:
    """A rule that the players may turn on or off."""

    name: str
    title: str
    text: str
    is_usual: bool = False  # it is on unless they turn it off
    family: str = ""  # of one family, only one can be on
    needs: str = ""  # another switch, which comes on with it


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
    """Everything about one game that play never changes: its board file, understood.

    A variant or an option makes a new one with this constructor, so a subclass keeps its signature.
    """

    kind: ClassVar[str]  # the value of `game` in a board file, and its name in a save
    credit: ClassVar[str] = ""  # whose design it is, unless it comes with the Quest

    def __init__(
        self,
        game_id: str,
        heading: Heading,
        variant: str | None = None,
        switched_on: frozenset[str] | None = None,
    ) -> None:
        self.id, self.heading, self.title = game_id, heading, heading.title
        self.variant = variant = variant or (None if self.plain_title else next(iter(self.labels)))
        self.full_title = f"{self.title}: {self.labels[variant].title}" if variant else self.title
        usual = frozenset(switch.name for switch in self.switches if switch.is_usual)
        self.switched_on = usual if switched_on is None else switched_on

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

    def title_of(self, seat: str) -> str:
        """What to call a player who has given no name."""
        return titled(seat)

    @property
    def is_a_series(self) -> bool:
        """Whether it is a match of several games, in which the players change sides."""
        return False

    # Ways to play it

    @property
    def labels(self) -> Mapping[str, Label]:
        """Of its variants, by id."""
        return {}

    @property
    def plain_title(self) -> str:
        """What the menu calls the game with no variant. Empty if it is played as its first."""
        return PLAIN

    @property
    def switches(self) -> tuple[Switch, ...]:
        return ()

    @property
    def variants(self) -> tuple[Variant, ...]:
        return tuple(Variant(i, each.title, each.note.strip()) for i, each in self.labels.items())

    def varied(self, variant: str) -> Self:
        """Raises BadInput if it has no such variant."""
        return type(self)(self.id, self.heading, chosen_variant(variant, self.labels, self.title))

    def with_options(self, options: Iterable[str]) -> Self:
        """Each is the name of a switch to turn on, or the same after OFF. Raises BadInput."""
        by_name, on = {each.name: each for each in self.switches}, self.switched_on
        for typed in options:
            if not by_name:
                raise BadInput(f"unknown option '{shortened(typed)}'; {self.title} has none")
            is_off = slug(typed).startswith(OFF)
            try:
                switch = by_name[known(slug(typed).removeprefix(OFF), by_name, "option")]
            except ValueError as unknown:
                raise BadInput(str(unknown)) from None
            if is_off:
                on -= {s.name for s in self.switches if switch.name in (s.name, s.needs)}
            else:
                on -= {s.name for s in self.switches if s.family and s.family == switch.family}
                on |= {switch.name, switch.needs or switch.name}
        is_same = on == self.switched_on
        return self if is_same else type(self)(self.id, self.heading, self.variant, on)

    @property
    def options(self) -> list[str]:
        """Those that give its switches their present settings."""
        changed = (s for s in self.switches if s.is_usual != (s.name in self.switched_on))
        return [OFF * switch.is_usual + switch.name for switch in changed]

    @property
    def record(self) -> Mapping[str, Any]:
        """For a save, so that editing the board file breaks none."""
        board = self.heading.model_dump(mode="json", by_alias=True)
        ways = {"variant": self.variant, "options": self.options}
        return {"id": self.id, "board": board} | {key: way for key, way in ways.items() if way}


def chosen_variant(typed: str, offered: Iterable[str], title: str) -> str:
    """The id of the variant that somebody asked for. Raises BadInput if there is none such."""
    if not (ids := list(offered)):
        raise BadInput(f"unknown variant '{shortened(typed)}'; {title} has none")
    try:
        return known(typed, ids, "variant")
    except ValueError as unknown:
        raise BadInput(str(unknown)) from None


H = TypeVar("H", bound=Heading)


def read_board(
    document: Document, board: type[H], review: Callable[[H, Document], None] | None = None
) -> H:
    """Raises BadFile with every fault at its line. `review` adds those that no type can see."""
    document.refuse_if_newer(VERSION, "board")
    found = document.validate(board)
    if found and review:
        review(found, document)
    if found is None or document.faults:
        raise BadFile(document.faults)
    return found
