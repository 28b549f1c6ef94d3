"""Where the stairs, the cards and the climbers are. Units count from the middle of the table."""

from dataclasses import dataclass

from pygame import Rect, Surface, Vector2

from game.core.cards import Card
from game.quest.treachery.state import EVIL, GOOD, HAND, MIDDLE, STEPS, UNSEEN, place_of
from game.ui.cards import faces, ranges

WIDTH = 1260
PITCH, RISE, SUMMIT = 82, 38, -238  # from one landing to the next, and the height of Frodo's
STEP_CARD, HAND_CARD, TOKEN = (72, 90), (84, 105), 58
HAND_PITCH, HAND_MIDDLE, HAND_HEIGHT = 90, 388, 262
DECK, PILE = (-560, -276), (-470, -276)
BACK = "moon"
SKIES = ranges.EMBERS, ranges.CORPSE_LIGHT
OUTWARD = {GOOD: -1, EVIL: 1}


@dataclass(frozen=True)
class Stage:
    origin: tuple[int, int]
    scale: float  # pixels to a unit

    def at(self, x: float, y: float) -> Vector2:
        return Vector2(x, y) * self.scale + self.origin

    def size(self, units: tuple[int, int]) -> tuple[int, int]:
        return round(units[0] * self.scale), round(units[1] * self.scale)

    def rect(self, centre: Vector2, units: tuple[int, int]) -> Rect:
        return Rect((0, 0), self.size(units)).move_to(center=centre)

    def landing(self, place: int, below: float = 0) -> Vector2:
        along = place - MIDDLE
        return self.at(along * PITCH, SUMMIT + abs(along) * RISE + below)

    def card(self, place: int) -> Vector2:
        return self.landing(place, 16 + STEP_CARD[1] / 2)

    def challenge(self, place: int) -> Vector2:
        """Where a card that is played against a place is held up."""
        return self.landing(place, 26 + STEP_CARD[1] + HAND_CARD[1] / 2)

    def stand(self, seat: str, step: int) -> Vector2:
        """The winner shares Frodo's landing."""
        aside = OUTWARD[seat] * TOKEN * 0.8 * self.scale if step == STEPS else 0
        return self.landing(place_of(seat, step), -TOKEN / 2) + Vector2(aside, 0)

    @property
    def frodo(self) -> Vector2:
        return self.landing(MIDDLE, -TOKEN * 0.56)

    def held(self, seat: str, number: float, count: int = HAND) -> Vector2:
        along = (number - (count - 1) / 2) * HAND_PITCH
        return self.at(OUTWARD[seat] * HAND_MIDDLE + along, HAND_HEIGHT)

    def picture(self, card: Card, units: tuple[int, int], turned: float = 1.0) -> Surface:
        """`turned` is how far it has been turned face up. An UNSEEN card has only a back."""
        reverse = faces.back(self.size(units), BACK)
        if card == UNSEEN:
            return reverse
        return faces.turning(faces.face(card, self.size(units), SKIES), reverse, turned)
