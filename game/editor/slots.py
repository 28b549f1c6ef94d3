"""The keys of a board file, and what sort of value each takes, read off the loader's own types.

The editor's forms are made from these, so a new rule or key needs no code here.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, get_args, get_origin

from pydantic.fields import FieldInfo

from game import quest
from game.battle.board_file import Deployment, ForceHeading, Goal, Heading, Recruit, Victory
from game.battle.loading import rule_name
from game.battle.profiles import Profile
from game.battle.reading import Where
from game.battle.references import references_in
from game.battle.rule import RULES, Rule
from game.battle.variants import Label
from game.core.annotations import alternatives, choices_of, part_of
from game.core.schema import Name, Spec
from game.editor.draft import found_at
from game.table.scenery import Look, PieceSpec
from game.table.shapes import Shape

SHAPES = tuple(Shape.model_fields)
DECOR = {
    "lamps": "lamp",
    "hills": "hill",
    "doors": "door",
    "patches": "patch",
    "captions": "caption",
}
EXCLUSIVE: dict[type[Spec], tuple[str, ...]] = {  # at most one of these keys is given
    Deployment: ("zone", "at", "each_at", "one_of", "edge", "touching"),
    Goal: ("slay", "guard", "escape", "subdue", "gather", "hold"),
    Victory: (
        "slain",
        "escaped",
        "helpless",
        "captured",
        "cut_off",
        "scored",
        "when",
        "after_turn",
    ),
    Rule: ("edge", "edges", "door", "touching"),
}
_LISTS = {  # of keys that the loader checks by hand
    **dict.fromkeys(("profile", "like", "howdah"), "profile"),
    **dict.fromkeys(("passenger_of", "aboard"), "model"),
    **dict.fromkeys(("emblem", "icon", "sign"), "icon"),
    **{key: key for key in ("mount", "without", "tags", "winner", "and_ahead", "when")},
    **{key: key for key in ("heroic_actions", "keywords", "wargear", "rules", "powers")},
}


class Sort(Enum):
    FLAG = auto()
    NUMBER = auto()
    NUMBERS = auto()  # a fixed few, side by side
    TEXT = auto()
    CHOICE = auto()
    CHOICES = auto()
    POINT = auto()
    POINTS = auto()
    SHAPE = auto()
    RULES = auto()  # a model's own
    PART = auto()  # a mapping with keys of its own
    PARTS = auto()  # a list of those
    DATA = auto()  # anything else, which is typed as YAML


@dataclass(frozen=True)
class Slot:
    key: str
    sort: Sort
    is_required: bool = False
    default: Any = None
    listed_in: str = ""  # the name of the list that its choices come from, if they are not fixed
    choices: tuple[str, ...] = ()
    part: type[Spec] | None = None
    count: int = 0  # of numbers or points, if it is fixed


class OwnProfile(Profile):
    """One of a board's `profiles`."""

    like: Name | None = None


def kind_at(board: Any, where: Where) -> type[Spec] | None:
    """The type that reads the mapping at some place in a board."""
    match where:
        case ():
            return Heading
        case ("look",):
            return Look
        case ("terrain", int()):
            return PieceSpec
        case ("forces", str()):
            return ForceHeading
        case ("forces", str(), "models", int()):
            return Recruit
        case ("forces", str(), "goals", int()):
            return Goal
        case ("deployment", int()):
            return Deployment
        case ("victory", int()):
            return Victory
        case ("profiles", str()):
            return OwnProfile
        case ("variants", str()):
            return Label
        case (*_, "rules" | "options" | "wargear" | "powers", int()):
            return rules().get(rule_name(found_at(board, where)))
    outer, key = (where[:-2], where[-2]) if isinstance(where[-1], int) else (where[:-1], where[-1])
    slot = slots_of(kind_at(board, outer)).get(str(key))
    return slot.part if slot else None


@cache
def rules() -> dict[str, type[Rule]]:
    quest.register_all()
    return RULES


@cache
def slots_of(kind: type[Spec] | None) -> dict[str, Slot]:
    if kind is None:
        return {}
    fields = {key: field for key, field in kind.model_fields.items() if key != "bearer"}
    return {key: _slot(kind, key, field) for key, field in fields.items()}


def rivals_of(kind: type[Spec], key: str) -> list[str]:
    """The keys that must go when this one is given."""
    groups = (keys for base, keys in EXCLUSIVE.items() if issubclass(kind, base) and key in keys)
    return [each for each in next(groups, ()) if each != key]


def _slot(kind: type[Spec], key: str, field: FieldInfo) -> Slot:
    [held] = alternatives(field.annotation)
    is_tuple = get_origin(held) is tuple
    [item] = alternatives(part_of(held, 0)) if is_tuple else [held]
    count = len(get_args(held)) if is_tuple and ... not in get_args(held) else 0
    listed_in = references_in(kind).get(key) or _LISTS.get(key, "")
    listed_in = "kind" if (kind, key) == (PieceSpec, "kind") else listed_in
    choices = tuple(map(str, choices_of(item)))
    part = item if isinstance(item, type) and issubclass(item, Spec) else None
    if part:
        sort = Sort.SHAPE if part is Shape else Sort.PARTS if is_tuple else Sort.PART
    elif get_origin(item) is dict:
        sort = Sort.RULES
    elif listed_in or choices:
        sort = Sort.CHOICES if is_tuple else Sort.CHOICE
    elif item is float and count:
        sort = Sort.POINT if count == 2 and key not in ("size", "bearings") else Sort.NUMBERS
    elif is_tuple:
        sort = Sort.POINTS if len(get_args(item)) == 2 else Sort.DATA
    else:
        sort = {bool: Sort.FLAG, int: Sort.NUMBER, float: Sort.NUMBER}.get(item, Sort.TEXT)
    is_required = field.is_required() and kind is not OwnProfile
    default = None if field.is_required() else field.default
    return Slot(key, sort, is_required, default, listed_in, choices, part, count)
