"""What queries deal in: the deeds and rolls that they ask about, and what a rule may answer."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from shapely.geometry.base import BaseGeometry

from game.battle.ratings import Modifier
from game.table.units import Inches, Point


class Deed(StrEnum):
    """What a rule can forbid."""

    MOVE = "move"
    CHARGE = "charge"
    SWIM = "swim"
    RIDE = "ride"  # as a Passenger
    DISMOUNT = "dismount"
    LIE_DOWN = "lie-down"
    SHOOT = "shoot"
    CAST = "cast"
    HEROIC_ACTION = "heroic-action"
    LEAD = "lead"  # share a Heroic Action with friends
    DUEL = "duel"
    STRIKE = "strike"
    SPECIAL_STRIKE = "special-strike"
    SUPPORT = "support"
    SHIELD = "shield"


class Roll(StrEnum):
    """The rolls that a rule can modify."""

    DUEL = "Duel"
    TO_WOUND = "To Wound"  # with a Strike
    TO_HIT = "To Hit"
    SHOT_TO_WOUND = "To Wound with a shot"
    JUMP = "Jump"
    LEAP = "Leap"
    CLIMB = "Climb"
    SWIM = "Swim"
    THROWN_RIDER = "Thrown Rider"
    FATE = "Fate"
    MAGIC = "casting or Resist"
    STAMPEDE = "Stampede"


@dataclass(frozen=True)
class Dread:
    """A Courage test that stands between a model and its Charge."""

    name: str
    modifier: Modifier | None = None
    hard: bool = False  # three dice, dropping the highest
    is_the_mounts: bool = False  # even the fearless take it, and a failure forbids only the Charge


@dataclass(frozen=True)
class Bound:
    """Where a move must end, measured to the centre of the base."""

    region: BaseGeometry
    reason: str


@dataclass(frozen=True)
class Duty:
    """A move that is not optional: Charge one of these if able, or else close on `approach`."""

    reason: str
    charge: tuple[str, ...]
    approach: str | None = None


@dataclass(frozen=True)
class Urge:
    """A move that is not optional: it must end `gain` inches further on, or as far on as it can."""

    reason: str
    to_go: Callable[[Point], Inches]  # from a spot
    ahead: Callable[[Point, Inches], Point]  # the spot so many inches further on than this one
    gain: Inches
    in_full: bool = False  # and must use all of the allowance


@dataclass(frozen=True)
class Marker:
    """Something that a rule wants shown on the table."""

    shape: BaseGeometry
    label: str
    exit_for: tuple[str, ...] = ()  # the models that leave the board here
    icon: str = ""  # it is a counter, drawn with this on it
    outlined: bool = False  # its shape is drawn as a line on the ground
    veil: bool = False  # it is fog or darkness, lying over its shape


@dataclass(frozen=True)
class Errand:
    """Somewhere that a model has business, by touching it. Computer players go there."""

    shape: BaseGeometry
    urgent: bool = False  # it comes before any Fight
