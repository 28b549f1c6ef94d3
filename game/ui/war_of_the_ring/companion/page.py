"""What the companion's pages have in common."""

from collections.abc import Iterator

from pygame import Rect

from game.ui.kit.ui import Ui

GAP = 14  # units


class Page:
    footnote: str

    def draw(self, ui: Ui, room: Rect) -> None:
        """Fill the room under the tabs."""


def tiles(ui: Ui, room: Rect, across: int, down: int) -> Iterator[Rect]:
    """Equal parts of the room, in reading order."""
    pitch = (room.height + ui.px(GAP)) // down
    for row in range(down):
        strip = Rect(room.x, room.y + row * pitch, room.width, pitch - ui.px(GAP))
        yield from ui.columns(strip, across, GAP)


def split(ui: Ui, room: Rect, width: float) -> tuple[Rect, Rect]:
    """A left part so many units wide, and the rest."""
    left = room.move_to(width=ui.px(width))
    return left, Rect(left.right + ui.px(GAP), room.y, room.width - ui.px(width + GAP), room.height)
