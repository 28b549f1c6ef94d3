"""Profiles: what a kind of model is, before any battle has touched it."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from game.core.schema import (
    IN_INCHES,
    IN_MILLIMETRES,
    Count,
    DieFace,
    Flag,
    Name,
    Size,
    Spec,
    Text,
    Whole,
)
from game.core.spelling import slug
from game.core.yamlfile import Document
from game.paths import ASSETS

Alignment = Literal["good", "evil"]
TIERS = ("independent", "minor", "fortitude", "valour", "legend")

Score = Annotated[Whole, Field(ge=1, le=10)]
Points = Annotated[Whole, Field(ge=0, le=30)]
Millimetres = Annotated[
    float, Field(strict=True, allow_inf_nan=False, gt=0, le=300), IN_MILLIMETRES
]
RuleEntry = Annotated[
    dict[str, Any], BeforeValidator(lambda entry: {"rule": entry} if type(entry) is str else entry)
]
"""A rule's name, or a mapping with the name under `rule` beside its parameters."""

MOST_ENTRIES = 30
RuleEntries = Annotated[tuple[RuleEntry, ...], Field(max_length=MOST_ENTRIES)]
Names = Annotated[tuple[Name, ...], Field(max_length=MOST_ENTRIES)]
Emblem = Annotated[Name, AfterValidator(slug)]


class Profile(Spec):
    name: Name
    short: Name | None = None  # what the table calls it
    plural: Name | None = None  # of its name, if that is irregular
    epithet: Text = ""
    emblem: Emblem
    alignment: Alignment
    keywords: Names = ()
    tier: Literal["independent", "minor", "fortitude", "valour", "legend"] | None = None
    unrated: Flag = False  # only its Move and Will mean anything, and only they are shown
    move: Annotated[Points, IN_INCHES]
    fight: Score
    shoot: DieFace
    strength: Score
    defence: Score
    attacks: Annotated[Whole, Field(ge=0, le=10)]
    wounds: Annotated[Points, Field(ge=1)]
    courage: Score
    might: Points = 0
    will: Points = 0
    fate: Points = 0
    base_mm: Annotated[Millimetres, Field(ge=10)] = 25
    base_length_mm: Millimetres | None = None  # for a long base, with a facing
    height: Size = 1.2
    points: Count = 0
    mount: Name | None = None  # the profile that it always rides
    wargear: RuleEntries = ()
    rules: RuleEntries = ()
    powers: RuleEntries = ()
    heroic_actions: Names = ()

    @property
    def is_hero(self) -> bool:
        return self.tier is not None


@cache
def library() -> dict[str, Any]:
    """The profiles that come with the game, by id, as they are written."""
    profiles: dict[str, Any] = {}
    for path in sorted((ASSETS / "profiles").glob("*.yaml")):
        document = Document.read(path)
        document.validate(dict[str, Profile])
        document.raise_faults()
        profiles |= document.data
    return profiles
