"""What one seat knows, and all that follows from it."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod

from game.core.cards import Card
from game.quest.treachery.state import HEARTS, SEATS, UNSEEN, Climb, value

Odds = dict[Card, Fraction]


@dataclass(frozen=True)
class View:
    kind = "treachery"

    state: Climb  # with the secrets of others already left out
    seat: str | None = None  # None for an onlooker

    @property
    def unseen_hearts(self) -> list[Card]:
        return [card for card in HEARTS if card not in self.state.path]

    def floor(self, place: int) -> int:
        """The highest value that has failed against a card, which must be higher still."""
        state = self.state
        return max((state.failed[s] for s in SEATS if state.target(s) == place), default=0)

    def possible(self, place: int) -> Odds:
        """Each heart that could lie at a place, lowest first, with the chance that it does."""
        path, unseen = self.state.path, self.unseen_hearts
        if path[place] != UNSEEN:
            return {path[place]: Fraction(1)}
        others = {self.state.target(seat) for seat in SEATS} - {place}
        floors = [self.floor(other) for other in others if path[other] == UNSEEN]
        ways = {
            card: _ways([value(each) for each in unseen if each != card], floors)
            for card in unseen
            if value(card) > self.floor(place)
        }
        total = sum(ways.values())
        return {card: Fraction(count, total) for card, count in ways.items() if count}

    def beaten_by(self, card: Card, seat: str) -> Odds:
        """Those of the hearts that might be a seat's next which this card would get past."""
        possible = self.possible(self.state.target(seat))
        return {heart: odds for heart, odds in possible.items() if value(heart) <= value(card)}

    def chance(self, card: Card, seat: str) -> Fraction:
        return sum(self.beaten_by(card, seat).values(), Fraction(0))


def _ways(values: list[int], floors: list[int]) -> int:
    """To give each floor a different value above it.

    >>> _ways([2, 9, 13], [8, 1]), _ways([2, 9, 13], [12, 9]), _ways([2], [])
    (4, 0, 1)
    """
    choices = (sum(each > floor for each in values) for floor in sorted(floors, reverse=True))
    return prod(max(0, count - taken) for taken, count in enumerate(choices))
