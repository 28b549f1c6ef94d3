"""The state of a campaign: plain data, and whole between actions."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache

from game.battle.profiles import Profile, library
from game.core.dice import Dice
from game.core.game import Result

STORES = ("wounds", "might", "will", "fate")


class Lot(StrEnum):
    """How its last battle has left a Hero."""

    WELL = "well"
    FALLEN = "fallen"  # and yet to roll
    HURT = "hurt"  # back on its feet, but too weak to recover
    MENDING = "mending"  # back on its feet
    DEAD = "dead"
    GONE = "gone"  # out of the story, though not dead


@cache
def profile_of(hero_id: str) -> Profile:
    return Profile.model_validate(library()[hero_id])


@dataclass(frozen=True)
class Hero:
    id: str  # of its profile
    wounds: int
    might: int
    will: int
    fate: int
    lot: Lot = Lot.WELL

    @classmethod
    def fresh(cls, hero_id: str) -> "Hero":
        return cls(hero_id, *(getattr(profile_of(hero_id), store) for store in STORES))

    def __str__(self) -> str:
        return self.profile.short or self.profile.name

    @property
    def profile(self) -> Profile:
        return profile_of(self.id)

    @property
    def goes_on(self) -> bool:
        return self.lot not in (Lot.DEAD, Lot.GONE)

    @property
    def lacks(self) -> dict[str, int]:
        """How far short of its starting value each store is, for those that are."""
        short = {store: getattr(self.profile, store) - getattr(self, store) for store in STORES}
        return {store: points for store, points in short.items() if points > 0}

    def plus(self, store: str, points: int) -> "Hero":
        return replace(self, **{store: getattr(self, store) + points})


@dataclass(frozen=True)
class Chapter:
    """One game that has been played."""

    board: str
    title: str
    winner: str | None
    reason: str
    turns: int
    dealt: dict[str, int] = field(default_factory=dict)  # Wounds, by each Hero who took part
    bravest: str = ""
    worst: str = ""
    stands: bool = True  # False once it has been played again, or retold

    @property
    def when(self) -> str:
        return f"on turn {self.turns}" if self.turns else "before the first turn"


@dataclass(frozen=True)
class Task:
    """An action waiting on the agenda."""

    name: str
    hero: str = ""


@dataclass
class CampaignState:
    route: tuple[str, ...]  # the boards still to play
    dice: Dice
    agenda: tuple[Task, ...] = ()  # when it is empty, the next battle is due
    heroes: dict[str, Hero] = field(default_factory=dict)  # those met so far
    chapters: tuple[Chapter, ...] = ()
    favoured: str | None = None  # the side whose bonus the next battle has
    before_battle: dict[str, Hero] = field(default_factory=dict)  # in case it is played again
    before_fork: dict[str, Hero] = field(default_factory=dict)
    reveals: int = 0
    result: Result | None = None
    turn: int = 0  # how many games have been played

    def copy(self) -> "CampaignState":
        return replace(self, heroes=dict(self.heroes))

    def chapter_of(self, board: str) -> Chapter | None:
        """The last playing of a board."""
        return next((each for each in reversed(self.chapters) if each.board == board), None)
