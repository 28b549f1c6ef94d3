"""What can be bought for a company, and at what price."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import BeforeValidator

from game.battle import rules
from game.battle.beasts import war_beast
from game.battle.beasts.crew import Crew
from game.battle.profiles import Profile, library
from game.battle.rule import RULES
from game.core.schema import Count, Flag, Name, Spec
from game.core.yamlfile import Document
from game.paths import ASSETS

REGISTERED = (rules, war_beast)  # imported for the rule names that they register


class Terms(Spec):
    """On which one option is sold."""

    points: Count
    most: Count = 1
    unique: Flag = False  # a company has only one, whoever buys it
    replaces: Name | None = None  # wargear of the profile's own
    also: Name | None = None  # more wargear that comes with it
    raises: Literal["might", "will", "fate"] | None = None
    for_crew: Flag = False  # it goes to each model in the howdah


class Entry(Spec):
    unique: Flag = False
    points: Count | None = None  # for a profile that has no price of its own
    needs: Name | None = None  # a profile that must be in the same company
    comes_with: tuple[Name, ...] = ()
    howdah: Name | None = None
    driver: Name | None = None
    options: dict[
        Name, Annotated[Terms, BeforeValidator(lambda n: {"points": n} if type(n) is int else n)]
    ] = {}  # noqa: RUF012


@dataclass(frozen=True)
class Option:
    id: str  # of a rule or a profile, unless it `raises` a store
    terms: Terms

    @property
    def is_a_mount(self) -> bool:
        return self.id in library() and "Mount" in profile_of(self.id).keywords

    @property
    def is_a_follower(self) -> bool:
        """One who could also be hired alone."""
        return self.id in armoury()

    @property
    def is_a_driver(self) -> bool:
        return self.id in library() and not (self.is_a_mount or self.is_a_follower)

    @property
    def is_a_berth(self) -> bool:
        return self.id == Crew.name

    @property
    def is_wargear(self) -> bool:
        return not (self.id in library() or self.is_a_berth or self.terms.raises)

    @property
    def name(self) -> str:
        if self.terms.raises:
            return f"Extra {self.terms.raises.title()}"
        return profile_of(self.id).name if self.id in library() else RULES[self.id].heading

    @property
    def slot(self) -> str:
        """Options that have the same slot cannot be taken together."""
        return "mount" if self.is_a_mount else self.terms.replaces or self.id


@dataclass(frozen=True)
class Hire:
    """A profile as a company fields it."""

    id: str
    entry: Entry

    @property
    def profile(self) -> Profile:
        return profile_of(self.id)

    @property
    def points(self) -> int:
        return self.profile.points if self.entry.points is None else self.entry.points

    @property
    def options(self) -> Mapping[str, Option]:
        return {key: Option(key, terms) for key, terms in self.entry.options.items()}

    @property
    def companions(self) -> tuple[str, ...]:
        """The models that come free with it."""
        return (*self.entry.comes_with, *filter(None, [self.entry.driver]))


@cache
def armoury() -> Mapping[str, Hire]:
    """Everyone who can be fielded, by profile id."""
    document = Document.read(ASSETS / "armoury.yaml")
    entries = document.validate(dict[str, Entry])
    document.raise_faults()
    return {key: Hire(key, entry) for key, entry in (entries or {}).items()}


@cache
def profile_of(profile_id: str) -> Profile:
    return Profile.model_validate(library()[profile_id])


def brought_by(profile_id: str) -> Hire | None:
    """For a profile that is never fielded by itself: one that it comes with, or is bought for."""

    def brings(hire: Hire) -> bool:
        return profile_id in (*hire.companions, hire.entry.howdah, *hire.options)

    return next(filter(brings, armoury().values()), None)
