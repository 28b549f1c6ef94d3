"""The picture of a battle table."""

from collections.abc import Iterator

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.ui import WELL, Ui
from game.war_of_the_ring.table import Table

Spot = tuple[int, int]  # a column, and a row or HEAD
HEAD = -1
TOTALS, TALLEST = 100, 92  # units
LIT, LIT_EDGE = "#3b3422", "#786a4a"


def cells(ui: Ui, room: Rect, table: Table) -> Iterator[tuple[Spot, Rect]]:
    """Writes the totals down the side, and yields the place of everything else."""
    pitch = min(ui.px(TALLEST), room.height // (len(table.rows) + 1))
    for row in range(HEAD, len(table.rows)):
        side = Rect(room.x, room.y + (row - HEAD) * pitch, ui.px(TOTALS), pitch - ui.px(2))
        ui.text(total_of(table, row), side, "tag", colour=theme.MUTED, anchor="center")
        strip = side.move_to(x=side.right, width=room.width - side.width)
        for column, rect in enumerate(ui.columns(strip, len(table.odds), 2)):
            yield (column, row), rect


def entry_at(table: Table, spot: Spot) -> str:
    column, row = spot
    return table.odds[column] if row == HEAD else table.rows[row][column]


def total_of(table: Table, row: int) -> str:
    if row == HEAD:
        return "Total"
    if len(table.rows) == 1:
        return "Any"
    beyond = {0: " or less", len(table.rows) - 1: " or more"}.get(row, "")
    return f"{table.first_row + row}{beyond}".replace("-", "−")


def draw_cell(
    ui: Ui, rect: Rect, words: str, *, is_head: bool, is_lit: bool, is_chosen: bool
) -> None:
    fill = theme.RAISED if is_head else WELL
    edge, colour = theme.RAISED, theme.GOLD if is_head else theme.TEXT
    if is_chosen:
        fill, edge, colour = theme.GOLD, theme.BUTTONS["gold"].edge, theme.ON_GOLD
    elif is_lit:
        fill, edge = LIT, LIT_EDGE
    ui.plate(rect, fill, edge, radius=4)
    size = min(24, rect.height / ui.scale * 0.75)
    ui.text(words, rect, "strong", colour=colour, size=size, anchor="center", shrink=True)
