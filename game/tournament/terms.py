"""What is settled before round 1: the event's length, its points, and the two variations."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from game.core.schema import Whole
from game.tournament.records import Points, Record

MOST_PLAYERS, MOST_ROUNDS = 256, 20
OUR_DEFAULTS = (
    "The Progressive Scenarios updates give no victory points and none for a bye. "
    "These are Ringbearer’s defaults: check them against your event’s rules."
)
REMINDERS = (
    "Games are two-deck, and a Council can be called at 25 marshalling points.",
    "When time is up, the player who went second finishes or takes a last turn.",
    "If The One Ring is destroyed, play stops, but the opponent still makes corruption checks.",
    "Sideboards hold 30 cards.",
    "Older rules allow only Wizard and Ringwraith decks, "
    "and ban Long Winter, Storms of Ossë and Foul Fumes.",
)


class Margin(Record):
    """The victory points when the winner has at least `times` the loser's marshalling points."""

    times: Annotated[float, Field(strict=True, gt=1, le=99)]
    win: Points
    loss: Points


class Scale(Record):
    """Victory points, and the tournament points for a bye."""

    win: Points = 3
    tie: Points = 2
    loss: Points = 1
    ring_win: Points = 3
    ring_loss: Points = 1
    bye: Points = 3
    margins: Annotated[tuple[Margin, ...], Field(max_length=9)] = ()

    @property
    def name(self) -> str:
        return next((name for name, scale in SCALES.items() if scale == self), "custom")

    @property
    def most(self) -> int:
        return max(self.win, self.tie, self.ring_win, *(margin.win for margin in self.margins))

    @property
    def is_ours(self) -> bool:
        """As against the organiser's own."""
        return self.name in SCALES

    @property
    def summary(self) -> str:
        wide = [f"at {m.times:g} times the loser’s MP {m.win}–{m.loss}" for m in self.margins]
        splits = [f"win {self.win}–{self.loss}", *wide, f"tie {self.tie}–{self.tie}"]
        return ", ".join([*splits, f"One Ring {self.ring_win}–{self.ring_loss}", f"bye {self.bye}"])

    def victory(self, own: int, other: int) -> int:
        """For a game that is decided by marshalling points.

        >>> council = SCALES["council"]
        >>> council.victory(29, 20), council.victory(30, 20), council.victory(0, 1)
        (4, 5, 0)
        """
        if own == other:
            return self.tie
        met = (m for m in self.margins if max(own, other) >= m.times * min(own, other))
        split: Margin | Scale = max(met, key=lambda margin: margin.times, default=None) or self
        return split.win if own > other else split.loss


SCALES = {
    "default": Scale(),
    "council": Scale(
        win=4,
        tie=3,
        loss=2,
        ring_win=7,
        ring_loss=0,
        bye=4,
        margins=(Margin(times=1.5, win=5, loss=1), Margin(times=2, win=6, loss=0)),
    ),
}


class Variation(StrEnum):
    EQUAL_SCENARIOS = "equal-scenarios"
    UNDECLARED = "undeclared"

    @property
    def motion(self) -> str:
        if self is Variation.UNDECLARED:
            return "Scenarios need not be declared"
        return "Equal scenarios may meet in round 1"


class Vote(Record):
    in_favour: Annotated[Whole, Field(ge=0, le=MOST_PLAYERS)]
    voters: Annotated[Whole, Field(ge=1, le=MOST_PLAYERS)]

    @property
    def is_carried(self) -> bool:
        return 2 * self.in_favour > self.voters

    @property
    def summary(self) -> str:
        return f"{'carried' if self.is_carried else 'lost'}, {self.in_favour} of {self.voters}"


class Terms(Record):
    rounds: Annotated[Whole, Field(ge=1, le=MOST_ROUNDS)] | None = None  # or as is usual
    minutes: Annotated[Whole, Field(ge=1, le=600)] = 80
    scale: Scale = Scale()
    votes: dict[Variation, Vote] = Field(default_factory=dict)

    def allows(self, variation: Variation) -> bool:
        return variation in self.votes and self.votes[variation].is_carried


def usual_rounds(players: int) -> int:
    """
    >>> [usual_rounds(n) for n in (2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 200)]
    [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]
    """
    return min(7, max(1, players - 1).bit_length())
