"""Two things that a visitor may have to be told, each for a few seconds."""

from math import ceil

from game.ui.front.sheet import Column
from game.ui.journey.title import draw_title
from game.ui.kiosk.signs import draw_buttons, draw_headline, draw_passage, page_of
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

WARNING_SECONDS, APOLOGY_SECONDS = 10.0, 6.0
STILL_HERE = "I’m still here"


class Notice(Scene):
    def __init__(self, seconds: float, on_end: Action) -> None:
        self._left, self._on_end = seconds, on_end

    @property
    def busy(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        self._left -= dt
        if self._left <= 0:
            self._on_end()

    def _draw_notice(self, ui: Ui, title: str, words: str, label: str, action: Action) -> None:
        """A touch anywhere does as its button does."""
        ui.veil(0.7)
        ui.hotspot(ui.surface.get_rect(), "", action)
        page = page_of(ui, 1100, 480)
        ui.plate(page, edge=theme.GOLD, radius=14, shadow=0.9)
        inside = ui.inset(page, 40, 36)
        column = Column(ui, inside)
        draw_headline(ui, title, column.take(130), 88)
        draw_passage(ui, words, column.take(150), "prompt", 48)
        draw_buttons(ui, inside, [(label, action)], gold=label)


class IdleWarning(Notice):
    opaque = False

    def draw(self, ui: Ui) -> None:
        words = f"The show goes on in {ceil(self._left)}…"
        self._draw_notice(ui, "Still there?", words, STILL_HERE, self.app.pop)


class Apology(Notice):
    def __init__(self, on_end: Action, on_visitor: Action) -> None:
        super().__init__(APOLOGY_SECONDS, on_end)
        self._on_visitor = on_visitor

    def draw(self, ui: Ui) -> None:
        draw_title(ui)
        words = "Something went wrong, and that game cannot go on."
        self._draw_notice(ui, "Sorry", words, "Another battle", self._on_visitor)
