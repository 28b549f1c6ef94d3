"""What the desk's pages have in common."""

from collections.abc import Sequence

from pygame import Rect

from game.core.spelling import slug
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import SCROLLBAR, Ui
from game.ui.tournament.forms import Blank
from game.ui.tournament.session import Session

GAP, STRIPE = 12, "#1b1f26"
WARNING = "#f2a65a"


class Page:
    def __init__(self, session: Session) -> None:
        self.session, self.app = session, session.app

    def draw(self, ui: Ui, rect: Rect) -> None:
        raise NotImplementedError


class Finder:
    """A field that narrows a list to the names that hold what is typed."""

    def __init__(self, placeholder: str = "Find a name (F)") -> None:
        self._sought = Blank("Find", placeholder=placeholder)
        self._is_wanted = False

    @property
    def sought(self) -> str:
        return self._sought.typed.strip().casefold()

    def clear(self) -> None:
        self._sought.typed = ""

    def draw(self, ui: Ui, rect: Rect, on_submit: Action | None = None) -> None:
        def want() -> None:
            self._is_wanted = True
            ui.refocus(self._sought.label)

        ui.hotkey("F", want)
        self._sought.draw(ui, rect, on_submit, autofocus=self._is_wanted)
        self._is_wanted = False

    def admits(self, *names: str) -> bool:
        if not (sought := self.sought):
            return True
        plain = slug(sought)
        return any(sought in name.casefold() or (plain and plain in slug(name)) for name in names)


def split(ui: Ui, rect: Rect, widths: Sequence[float], gap: float = GAP) -> list[Rect]:
    """Side by side, with widths in units. Those of 0 share what is left."""
    spare = rect.width - sum(map(ui.px, widths)) - ui.px(gap) * (len(widths) - 1)
    cells, x = [], rect.x
    for width in widths:
        pixels = ui.px(width) if width else spare // widths.count(0)
        cells.append(Rect(x, rect.y, pixels, rect.height))
        x += pixels + ui.px(gap)
    return cells


def behead(ui: Ui, rect: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    """A strip from the top, and what is left under it."""
    taken = ui.px(height + gap)
    rest = Rect(rect.x, rect.y + taken, rect.width, rect.height - taken)
    return rect.move_to(height=ui.px(height)), rest


def headings(ui: Ui, rect: Rect, columns: dict[str, float]) -> Rect:
    """Heads a list whose rows are drawn with `cells`. Returns the room for the list."""
    head, rest = behead(ui, rect, 34, 4)
    row = head.move_to(width=head.width - ui.px(SCROLLBAR))
    for words, cell in zip(columns, cells(ui, row, columns), strict=True):
        ui.text(words, cell, "tag", colour=theme.MUTED)
    ui.hairline(head.bottomleft, head.width)
    return rest


def cells(ui: Ui, row: Rect, columns: dict[str, float]) -> list[Rect]:
    return split(ui, ui.inset(row, 12, 0), [*columns.values()])


def stripe(ui: Ui, row: Rect, index: int) -> None:
    if index % 2:
        ui.surface.fill(STRIPE, row.clip(ui.surface.get_clip()))


def line(ui: Ui, words: str, rect: Rect, style: str = "body", colour: str | None = None) -> None:
    """Text that may be too long for its place, and is then given whole in a tooltip."""
    ui.text(words, rect, style, colour=colour, shrink=True)
    if ui.text_width(words, style) > rect.width:
        ui.explain(rect, words)


def nothing(ui: Ui, rect: Rect, words: str) -> None:
    """In place of an empty list."""
    ui.text(words, rect, "hint", size=23, anchor="center", shrink=True)
