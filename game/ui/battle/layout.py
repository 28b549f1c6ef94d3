"""Where the parts of the battle screen go."""

from dataclasses import dataclass
from math import ceil

from pygame import Rect, Vector2

from game.ui.kit.canvas import Canvas

TOP_BAR, STRIP, PROMPT, MARGIN = 58, 48, 88, 20  # units
COLUMN, DUEL_COLUMN = 340, 460
FOOT = 26  # under the prompt, for the line that says what the keys do
SECOND_LINE = 100  # the prompt grows by as much as this does, to hold two lines of larger text
HERO_CHIP, ACTION_ROW, INSET = 112, 52, (176, 232)


@dataclass(frozen=True)
class Layout:
    scale: float
    top_bar: Rect
    strip: Rect
    table: Rect  # what the board is drawn in; the Duel panel lies over its right edge
    column: Rect
    prompt: Rect
    clear: Rect  # the part of the table that no fixed panel covers
    has_inset: bool = False  # there is another board to keep in view
    has_herald: bool = True  # a scenario's news is announced over the table

    @property
    def inset(self) -> Rect:
        """Where that board is shown. It has no size if there is none."""
        corner = Vector2(self.clear.topleft) + Vector2(12 * self.scale)
        return Rect(corner, Vector2(INSET) * self.scale * self.has_inset)

    @property
    def uncovered(self) -> Rect:
        """The part of the table that the column leaves showing."""
        return self.table.move_to(width=self.column.left)

    @property
    def panels(self) -> list[Rect]:
        """What a tooltip on the table should keep off."""
        return [self.prompt, self.top_bar, self.strip, self.column]

    @property
    def buttons(self) -> list[Rect]:
        """What floats over the table: the zoom buttons, the inset and the row above the prompt."""
        zoom = Rect(0, self.clear.top, 62 * self.scale, 156 * self.scale)
        row = self.clear.move_to(height=ACTION_ROW * self.scale, bottom=self.clear.bottom)
        return [zoom.move_to(right=self.clear.right), self.inset, row]

    @classmethod
    def of(cls, ui: Canvas, heroes: int, duelling: bool, boards: int = 1) -> "Layout":
        width, height = ui.surface.size
        left_of_column = width - ui.px(DUEL_COLUMN if duelling else ui.grown(COLUMN))
        rows = ceil(heroes / int((ui.width - DUEL_COLUMN - 16) // HERO_CHIP))
        top_bar = Rect(0, 0, width, ui.px(TOP_BAR))
        strip = Rect(0, top_bar.bottom, left_of_column, ui.px(STRIP) * rows)
        table = Rect(0, strip.bottom, width - ui.px(ui.grown(COLUMN)), height - strip.bottom)
        column = Rect(left_of_column, top_bar.bottom, width - left_of_column, height - strip.y)
        prompt = Rect(ui.px(MARGIN), 0, left_of_column - ui.px(2 * MARGIN), ui.px(PROMPT))
        prompt.height += ui.px(ui.grown(SECOND_LINE) - SECOND_LINE)
        prompt.bottom = height - ui.px(FOOT)
        clear = Rect(table.topleft, (left_of_column, prompt.top - table.top))
        return cls(ui.scale, top_bar, strip, table, column, prompt, clear, boards > 1)
