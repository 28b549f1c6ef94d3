"""A characteristic as it stands now, with the reasons why."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from game.core.words import signed


class Stat(StrEnum):
    MOVE = "move"
    FIGHT = "fight"
    SHOOT = "shoot"
    STRENGTH = "strength"
    DEFENCE = "defence"
    ATTACKS = "attacks"
    COURAGE = "courage"


class Store(StrEnum):
    MIGHT = "might"
    WILL = "will"
    FATE = "fate"


ONE_TO_TEN = {Stat.FIGHT, Stat.STRENGTH, Stat.DEFENCE, Stat.COURAGE}


@dataclass(frozen=True, slots=True)
class Modifier:
    amount: int
    reason: str
    stacks: bool = True  # False: several with the same reason count once
    halves: bool = False
    sets: bool = False  # the value becomes `amount`, whatever else applies

    @property
    def effect(self) -> str:
        if self.sets:
            return f"makes it {self.amount}"
        return "halves it" if self.halves else signed(self.amount)

    def __str__(self) -> str:
        return f"{self.reason} {self.effect}"


@dataclass(frozen=True, slots=True)
class Rating:
    stat: Stat
    value: int
    printed: int
    modifiers: tuple[Modifier, ...]

    def __str__(self) -> str:
        sums = f" = {self.printed}, {', '.join(map(str, self.modifiers))}" if self.modifiers else ""
        return f"{self.stat.title()} {self.value}{sums}"


def rate(stat: Stat, printed: int, modifiers: Iterable[Modifier]) -> Rating:
    """Bonuses, then the cap, then penalties, then halving, which rounds up and happens once.

    >>> harbinger = Modifier(-1, "Harbinger of Evil", stacks=False)
    >>> print(rate(Stat.COURAGE, 6, [Modifier(-3, "Cry of the Nazgûl"), harbinger, harbinger]))
    Courage 2 = 6, Cry of the Nazgûl −3, Harbinger of Evil −1
    """
    counted: list[Modifier] = []
    for modifier in modifiers:
        if modifier.stacks or modifier not in counted:
            counted.append(modifier)
    value = printed + sum(m.amount for m in counted if m.amount > 0)
    if stat in ONE_TO_TEN:
        value = min(value, 10)
    value += sum(m.amount for m in counted if m.amount < 0)
    if any(m.halves for m in counted):
        value = ceil(value / 2)
    value = next((m.amount for m in counted if m.sets), value)
    return Rating(stat, max(value, 1 if stat in ONE_TO_TEN else 0), printed, tuple(counted))
