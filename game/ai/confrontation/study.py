"""What a player has to hand while it thinks about one question."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial
from typing import Self

from game.ai.confrontation.appraisal import appraise
from game.ai.confrontation.foresight import Choices, Foresight
from game.ai.confrontation.signs import Reader
from game.ai.confrontation.worlds import Guess
from game.confrontation.position import Position
from game.confrontation.regions import GOOD


class Study:
    """It takes one choice for all of its guesses, since it cannot tell them apart."""

    def __init__(self, side: str, guesses: Sequence[Guess]) -> None:
        self.side, self.guesses = side, guesses
        self.glance = partial(appraise, reader=Reader())
        self.foresight = Foresight(self.glance)

    def among(self, guesses: Sequence[Guess]) -> Self:
        """The same study, of only some guesses."""
        narrowed = copy(self)
        narrowed.guesses = guesses
        return narrowed

    def own(self, chance: float) -> float:
        """The Fellowship's chance as this side's, or the other way about."""
        return chance if self.side == GOOD else 1 - chance

    def mean(self, measure: Callable[[Position], float]) -> float:
        return sum(share * measure(world) for world, share in self.guesses)

    def merit(self, chance: Callable[[Position], float]) -> float:
        """This side's chance of winning, from the Fellowship's in each world."""
        return self.own(self.mean(chance))

    def merits(self, choices: Callable[[Position], Choices]) -> Choices:
        """The same, for several choices at once."""
        return self.pooled((guess, choices(guess.world)) for guess in self.guesses)

    def pooled(self, outcomes: Iterable[tuple[Guess, Choices]]) -> Choices:
        found: Choices = {}
        for (_, share), chances in outcomes:
            for answer, chance in chances.items():
                found[answer] = found.get(answer, 0) + share * self.own(chance)
        return found
