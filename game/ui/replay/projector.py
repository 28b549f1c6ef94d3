"""What a replay needs from each kind of game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import Rect

from game.ui.kit.gestures import Gesture
from game.ui.kit.ui import Ui

BAR = 124  # units that the controls take, where the prompt is in play


@dataclass(frozen=True)
class Landmark:
    """A moment worth finding again."""

    place: int  # how many events there are up to and including it
    text: str
    emblem: str = ""  # a lesser moment has none, and is only a dot
    side: str = "neutral"


class Projector(Protocol):
    """Shows a recording. Every place in one is a count of events."""

    landmarks: Sequence[Landmark]

    @property
    def shown(self) -> int: ...

    @property
    def is_idle(self) -> bool: ...

    def seek(self, place: int) -> None:
        """Cut to a place, and rest there."""

    def run_to(self, place: int) -> None:
        """From rest, play on as far as a later place."""

    def update(self, dt: float, is_still: bool = False) -> None: ...

    def draw(self, ui: Ui) -> Rect:
        """Returns the room that it has left for the controls."""

    def handle(self, gesture: Gesture) -> None: ...

    def close(self) -> None: ...
