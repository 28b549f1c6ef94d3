"""What a veteran settles before the game begins, so that no two games go alike."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random


class Quest(StrEnum):
    """How the Fellowship means to bring the Ring to Mount Doom."""

    COMPANY = "company"  # all together
    DECOYS = "decoys"  # a small party, among others that look like it
    DASH = "dash"  # on Shadowfax
    ESCORT = "escort"  # in the midst of a host; in the Hunt, the same as DECOYS


class Scheme(StrEnum):
    """How the Dark Power means to stop it."""

    PURSUIT = "pursuit"  # search where the parties are
    AMBUSH = "ambush"  # wait where they must pass
    CONQUEST = "conquest"  # take the citadels first, and hunt only on a good scent


@dataclass(frozen=True)
class Plan:
    quest: Quest
    scheme: Scheme
    whim: int  # the seed of its smaller fancies

    @classmethod
    def drawn(cls, rng: Random) -> "Plan":
        return cls(rng.choice(list(Quest)), rng.choice(list(Scheme)), rng.getrandbits(32))

    def in_the_war(self) -> "Plan":
        """With hosts in the field, a bare pursuit wins far less often than the other schemes."""
        if self.scheme != Scheme.PURSUIT:
            return self
        return replace(self, scheme=self.fancy("war").choice([Scheme.AMBUSH, Scheme.CONQUEST]))

    def fancy(self, about: object) -> Random:
        """Chance that falls the same way each time, so that a turn's orders agree."""
        return Random(f"{self.whim}:{about}")
