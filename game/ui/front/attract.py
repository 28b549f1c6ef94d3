"""What a kiosk shows while nobody is playing."""

from collections.abc import Callable
from math import dist, sin

from game.catalogue import Playable
from game.ui.front.briefing import noun
from game.ui.front.card import Card, card_rect
from game.ui.front.road import draw_road
from game.ui.kit import theme
from game.ui.kit.gestures import Gesture, Hover, Key, Pinch, Position, Press, Scroll
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

NUDGE = 60  # pixels that a mouse may drift before it counts as a visitor
INVITATION = "Touch the screen or press any key to play"


class TitleCard(Scene):
    def __init__(self, scenario: Playable) -> None:
        self._card = Card(scenario)

    def update(self, dt: float) -> None:
        self._card.thumbnail.update(dt)

    def leave(self) -> None:
        self._card.thumbnail.close()

    def draw(self, ui: Ui) -> None:
        draw_road(ui, self._card.scenario)
        _, foot = self._card.draw(ui, card_rect(ui))
        words = f"The {noun(self._card.scenario)} is about to begin"
        ui.text(words, foot, "name", colour=theme.GOLD, anchor="center")


class Invitation(Scene):
    """A banner over the scene on show. It keeps that scene running, and takes all the input."""

    opaque = False

    def __init__(self, shown: Scene, height: float, on_visitor: Callable[[], object]) -> None:
        """`height` is the banner's, in units above the foot of the window."""
        self._shown, self._height, self._on_visitor = shown, height, on_visitor
        self._mouse_was: Position | None = None

    @property
    def busy(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        self._shown.update(dt)

    def draw(self, ui: Ui) -> None:
        banner = ui.rect(0, 0, 560, 58)
        banner.center = ui.at(ui.width / 2, ui.height - self._height)
        ui.plate(banner, edge=theme.GOLD, radius=29, shadow=0.8)
        ui.icon("ring", (banner.x + ui.px(40), banner.centery + ui.px(2 * sin(3 * ui.time))), 34)
        words = banner.move(ui.px(20), 0)
        ui.text(INVITATION, words, "button", colour=theme.GOLD, size=26, anchor="center")

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Hover):
            if gesture.covered:
                return
            self._mouse_was = self._mouse_was or gesture.position
            if dist(self._mouse_was, gesture.position) > NUDGE:
                self._on_visitor()
        elif isinstance(gesture, Press | Key | Scroll | Pinch):
            self._on_visitor()
