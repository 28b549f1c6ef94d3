"""A large panel over a darkened scene, for pages that are read from the top down."""

from collections.abc import Callable, Hashable

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.scene import Scene
from game.ui.kit.ui import WELL_EDGE, Ui

PADDING, HEAD = 36, 88  # units


class Column:
    """Draws things one under another."""

    def __init__(self, ui: Ui, rect: Rect) -> None:
        self.ui, self.x, self.y, self.width = ui, rect.x, rect.y, rect.width

    def take(self, units: float) -> Rect:
        """The next strip of the page."""
        rect = Rect(self.x, self.y, self.width, self.ui.px(units))
        self.y = rect.bottom
        return rect

    def heading(self, words: str, colour: theme.Colour = theme.GOLD) -> None:
        self.take(8)
        self.ui.heading(words, self.take(36), colour)

    def paragraph(self, words: str, style: str = "body", size: float = 21) -> None:
        self.y = self.ui.paragraph(words, self.take(0), style, size=size).bottom
        self.take(10)

    def entry(self, term: str, meaning: str, indent: float = 240) -> None:
        """A term on the left, and what it means beside it."""
        ui, top = self.ui, self.take(0)
        left = Rect(top.topleft, (ui.px(indent - 16), 0))
        right = Rect(top.x + ui.px(indent), top.y, top.width - ui.px(indent), 0)
        self.y = max(ui.paragraph(term, left, "strong").bottom, ui.paragraph(meaning, right).bottom)
        self.take(9)


class Sheet(Scene):
    """A subclass gives its `title` and draws its body."""

    opaque = False
    title: str
    size = (1120, 800)  # units

    def __init__(self) -> None:
        self._heights: dict[Hashable, int] = {}

    def draw(self, ui: Ui) -> None:
        ui.veil()
        frame = ui.rect(0, 0, *self.size)
        frame.center = ui.surface.get_rect().center
        ui.panel(frame, edge=theme.GOLD, shadow=0.9)
        inside = ui.inset(frame, PADDING, 0)
        head = Rect(inside.x, frame.y + ui.px(20), inside.width, ui.px(48))
        ui.text(self.title, head, "side", colour=theme.GOLD)
        close = Rect(0, 0, ui.px(132), head.height)
        close.topright = head.topright
        ui.button(close, "Close", self.app.pop, key="Esc")
        top = frame.y + ui.px(HEAD)
        ui.hairline((inside.x, top - ui.px(6)), inside.width)
        self.draw_body(ui, Rect(inside.x, top, inside.width, frame.bottom - ui.px(22) - top), head)

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        """`head` is the strip that holds the title, for any controls that go beside it."""

    def page(self, ui: Ui, rect: Rect, label: str, write: Callable[[Column], None]) -> None:
        """A scrolling page. Its height is found by writing it once, out of sight."""
        key = label, rect.width, ui.text_size
        if key not in self._heights:
            with ui.clipped(Rect()), ui.scrolling(rect, label, 0) as page:
                write(column := Column(ui, page))
            self._heights[key] = column.y - page.y
        with ui.scrolling(rect, label, self._heights[key]) as page:
            write(Column(ui, page))


def draw_nothing_yet(ui: Ui, rect: Rect, icon: str, title: str, hint: str) -> None:
    """In place of a list that is empty."""
    ui.icon(icon, (rect.centerx, rect.centery - ui.px(80)), 84, WELL_EDGE)
    ui.text(title, rect, "name", anchor="center")
    ui.text(hint, rect.move(0, ui.px(36)), "hint", anchor="center")
