"""A game as the show presents it."""

from abc import ABC, abstractmethod

from game.ui.kiosk.captions import Captions
from game.ui.kit.ui import Ui

MASTHEAD = 68  # units at the top of the window that the show covers


class Feed(ABC):
    """Lets the computer play a match, and draws it for onlookers."""

    def __init__(self) -> None:
        self.captions = Captions()

    @property
    @abstractmethod
    def turn(self) -> int:
        """As far as has been shown."""

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether the last event has been shown."""

    @abstractmethod
    def prepare(self, dt: float) -> None:
        """Let time pass behind the title card."""

    @abstractmethod
    def update(self, dt: float) -> None:
        """Play on."""

    @abstractmethod
    def draw(self, ui: Ui, framed: bool) -> None:
        """Fill the window; if `framed`, all but the masthead and the captions."""

    @abstractmethod
    def draw_backdrop(self, ui: Ui) -> None:
        """Fill the window with the place alone, for words to go over."""

    @abstractmethod
    def close(self) -> None: ...
