"""The state of a game, in three parts: what is in the open, and each side's secrets.

A seat's view is the open part and its own, so a secret can be given away only by copying it across.
Whatever a part's dictionaries hold is replaced, and never changed in place.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self, TypeVar

from game.core.dice import Dice
from game.core.game import Result
from game.war_of_the_ring.names import EVIL, GOOD

Troops = dict[str, int]
"""Strength, by kind."""


class Phase(StrEnum):
    SETUP = "setup"
    RING = "ring"
    EVENTS = "events"
    SEARCH = "search"
    DAWN = "dawn"  # the start of the Fellowship's turn
    FELLOWSHIP = "fellowship"
    DUSK = "dusk"  # and of the Dark Power's
    DARK = "dark"
    MARKER = "marker"


@dataclass(frozen=True)
class Party:
    """A party with a letter can hide. An ally alone is one with no letter, and is always seen."""

    place: str
    members: tuple[str, ...]
    is_spotted: bool = False
    guards: bool = False  # it shows itself if its place is fought over


@dataclass(frozen=True)
class Report:
    """What the Dark Power knows of a party. Whatever it does not know is empty."""

    region: str
    place: str = ""
    members: tuple[str, ...] = ()
    size: int = 0
    has_ring: bool | None = None


@dataclass(frozen=True)
class Fight:
    place: str
    company: tuple[str, ...]  # those who choose the pairing
    foes: tuple[str, ...]
    round: int = 1
    duels: dict[str, tuple[str, ...]] = field(default_factory=dict)  # a foe: fighter, assistant
    armed: tuple[str, ...] = ()  # with Elven blades
    mailed: str = ""  # whose mail has yet to turn a wound
    lit: str = ""  # who has used Galadriel's Light
    has_elbereth: bool = False


@dataclass
class Open:
    reports: dict[str, Report] = field(default_factory=dict)  # by party
    held: dict[str, str] = field(default_factory=dict)  # captives, and where
    figures: dict[str, str] = field(default_factory=dict)  # hunters and the like, and where
    servants: dict[str, str] = field(default_factory=dict)  # by lair, once met
    wounds: dict[str, int] = field(default_factory=dict)  # the Fellowship's are as last seen
    slain: tuple[str, ...] = ()
    returning: dict[str, int] = field(default_factory=dict)  # slain Nazgûl, and on which turn
    walls: dict[str, int] = field(default_factory=dict)
    fight: Fight | None = None

    burden: int = 0
    carrier: str = ""  # the figure that has the Ring
    ring_at: str = ""  # its place, while it is worn or lies on the ground
    is_worn: bool = False
    mastery: int = 0  # Ring Phases for which Saruman has had it in Isengard
    is_doom_open: bool = False
    radagast: str = "true"  # or "traitor", or "redeemed"
    has_returned: bool = False  # Sauron

    search_cards: tuple[tuple[str, int], ...] = ()  # still to be turned up
    eye: str = ""  # a region
    points: int = 0  # Shadow Points
    gollum: str = ""  # this turn he "tells", "guides", or neither
    moved: tuple[str, ...] = ()  # figures, this turn
    attacked: tuple[str, ...] = ()  # places assaulted or fought over in this side's turn
    in_force: tuple[str, ...] = ()  # the Dark Power's cards that last for its turn
    storm: str = ""  # the party that it will slow
    weary: tuple[str, ...] = ()  # Nazgûl who will miss the next Search Phase
    challenged: tuple[str, ...] = ()  # Saruman or Sauron, this turn

    good_hosts: dict[str, Troops] = field(default_factory=dict)
    evil_hosts: dict[str, Troops] = field(default_factory=dict)
    marched: dict[str, Troops] = field(default_factory=dict)  # in this side's turn
    taken: tuple[str, ...] = ()  # fortresses in the hands of those who did not build them

    def hosts(self, side: str) -> dict[str, Troops]:
        return self.good_hosts if side == GOOD else self.evil_hosts


@dataclass
class Secrets:
    hand: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()  # the deck is whatever is in neither


@dataclass
class Band(Secrets):
    """The Fellowship's."""

    parties: dict[str, Party] = field(default_factory=dict)  # by letter, or by the ally's id
    bearer: str = ""
    items: dict[str, str] = field(default_factory=dict)  # and their holders
    waiting: dict[str, str] = field(default_factory=dict)  # items, and where they can be found
    wounds: dict[str, int] = field(default_factory=dict)

    # This turn. Most go by character, so that regrouping gains nothing.
    walked: dict[str, int] = field(default_factory=dict)
    pace: dict[str, int] = field(default_factory=dict)  # Lembas, and the Storm
    halted: tuple[str, ...] = ()
    fought: tuple[str, ...] = ()
    are_passes_open: bool = False
    false_trail: dict[str, str] = field(default_factory=dict)  # a party, and the region to report


@dataclass
class Plots(Secrets):
    """The Dark Power's."""

    lairs: dict[str, str] = field(default_factory=dict)  # and their Servants


@dataclass
class World:
    open: Open = field(default_factory=Open)
    good: Band = field(default_factory=Band)
    evil: Plots = field(default_factory=Plots)
    turn: int = 0
    phase: str = Phase.SETUP
    dice: Dice = field(default_factory=Dice)
    reveals: int = 0
    result: Result | None = None

    def copy(self) -> Self:
        return replace(self, open=_copy(self.open), good=_copy(self.good), evil=_copy(self.evil))

    def secrets(self, side: str) -> Secrets:
        return self.good if side == GOOD else self.evil

    def seen_by(self, seat: str | None) -> Self:
        seen = replace(self.copy(), dice=Dice(), reveals=0)
        if not self.result:
            seen.good = seen.good if seat == GOOD else Band()
            seen.evil = seen.evil if seat == EVIL else Plots()
        return seen


P = TypeVar("P", Open, Band, Plots)


def _copy(part: P) -> P:
    values: dict[str, Any] = {k: dict(v) if type(v) is dict else v for k, v in vars(part).items()}
    return type(part)(**values)
