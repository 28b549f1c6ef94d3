"""The table's editor: choose a cell, and type over it on the keyboard or the keypad."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.words import sentence
from game.ui.front.sheet import Column
from game.ui.kit.backdrop import titled_panel
from game.ui.kit.gestures import Key
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import Ui
from game.ui.kit.walking import ARROWS
from game.ui.war_of_the_ring.companion import grid
from game.ui.war_of_the_ring.companion.grid import HEAD, Spot
from game.ui.war_of_the_ring.companion.keeper import Keeper
from game.ui.war_of_the_ring.companion.page import Page, split
from game.war_of_the_ring import table_edits
from game.war_of_the_ring.table import Table

Reshaping = Callable[[Table, int], Table]

TABLE, BUTTON = 1120, 48  # units
LONGEST = len("100/100")
SEPARATORS = tuple("/:-., ")


class TablePage(Page):
    footnote = (
        "Arrows: choose a cell · Type, then Enter · Ctrl+arrow: add a column or a row · Delete: "
        "remove the row · Shift+Delete: the column · [ and ]: renumber"
    )

    def __init__(self, keeper: Keeper, refuse: Callable[[str], object]) -> None:
        self._keeper, self._refuse = keeper, refuse
        self._chosen: Spot = 0, 0
        self._typed = ""

    @property
    def _spot(self) -> Spot:
        """The chosen cell, or the nearest if the table has shrunk."""
        (column, row), table = self._chosen, self._keeper.table
        return min(max(column, 0), len(table.odds) - 1), min(max(row, HEAD), len(table.rows) - 1)

    @property
    def _separator(self) -> str:
        return ":" if self._spot[1] == HEAD else "/"

    def handle(self, key: Key) -> None:
        if key.character.isdecimal() or key.character in SEPARATORS:
            self._type(key.character)

    def draw(self, ui: Ui, room: Rect) -> None:
        left, right = split(ui, room, TABLE)
        self._draw_table(ui, titled_panel(ui, left, self._keeper.whose))
        ui.panel(right)
        column = Column(ui, ui.inset(right, 18, 4))
        self._draw_keypad(column)
        self._draw_shape(column)
        self._draw_whole(column)
        for key, by in ARROWS.items():
            ui.hotkey(key, partial(self._step, *by))
        ui.hotkey("Tab", self._go_on)
        ui.hotkey("Shift+Tab", partial(self._go_on, -1))
        if self._typed:
            ui.hotkey("Esc", self.abandon)

    # Typing

    def abandon(self) -> None:
        self._typed = ""

    def _type(self, character: str) -> None:
        self._typed += character if character.isdecimal() else self._separator
        self._typed = self._typed[:LONGEST]

    def _erase(self) -> None:
        self._typed = self._typed[:-1]

    def finish_typing(self) -> bool:
        """Whether what was typed, if anything, could be put in its cell."""
        if not self._typed:
            return True
        column, row = self._spot
        if row == HEAD:
            is_done = self._edit(table_edits.with_odds, column, self._typed)
        else:
            is_done = self._edit(table_edits.with_cell, column, row, self._typed)
        self._typed = ""
        return is_done

    def _go_to(self, spot: Spot) -> None:
        if self.finish_typing():
            self._chosen = spot

    def _step(self, across: int, down: int) -> None:
        column, row = self._spot
        self._go_to((column + across, row + down))

    def _go_on(self, by: int = 1) -> None:
        """In reading order."""
        (column, row), table = self._spot, self._keeper.table
        down, column = divmod(column + by, len(table.odds))
        self._go_to((column, row + down) if HEAD <= row + down < len(table.rows) else self._spot)

    def _edit(self, edit: Callable[..., Table], *arguments: object) -> bool:
        try:
            self._keeper.change(edit(self._keeper.table, *arguments))
        except ValueError as error:
            self._refuse(sentence(f"{error}.".replace("'first_row'", "the first row’s total")))
            return False
        return True

    def _reshape(self, edit: Reshaping, place: int, then: Spot) -> None:
        if self.finish_typing() and self._edit(edit, place):
            self._chosen = then

    def _instead_of_typing(self, action: Action) -> None:
        self.abandon()
        action()

    # Drawing

    def _draw_table(self, ui: Ui, room: Rect) -> None:
        table, note = self._keeper.table, room.move_to(height=ui.px(52), bottom=room.bottom)
        words = (
            "Each cell is the attacker’s loss and the defender’s, in percent. Ringbearer has none "
            "of SPI’s table: type it in from your box, or load it. Any cell that you leave as it "
            "came is still ours. Changes are saved as you make them."
        )
        ui.paragraph(words, note, "small")
        for spot, rect in grid.cells(ui, room.move_to(height=note.y - room.y - ui.px(6)), table):
            is_chosen, is_head = spot == self._spot, spot[1] == HEAD
            label = f"{table.odds[spot[0]]}, {'odds' if is_head else table.first_row + spot[1]}"
            hovered = ui.hotspot(rect, label, partial(self._go_to, spot))
            words = f"{self._typed}_" if is_chosen and self._typed else grid.entry_at(table, spot)
            grid.draw_cell(ui, rect, words, is_head=is_head, is_lit=hovered, is_chosen=is_chosen)

    def _draw_keypad(self, column: Column) -> None:
        ui = column.ui
        column.heading("Odds, like 3:1" if self._spot[1] == HEAD else "Losses, like 20/30")
        for keys in ("789", "456", "123", f"0{self._separator}"):
            cells = _buttons(column, 3)
            for key, cell in zip(keys, cells, strict=False):
                ui.button(cell, key, partial(self._type, key))
        ui.button(cells[-1], "Erase", self._erase, tip="Erase (Backspace)")
        ui.hotkey("Backspace", self._erase)
        ui.button(_buttons(column, 1)[0], "Set, and go on", self._go_on, kind="gold", key="Enter")

    def _draw_shape(self, column: Column) -> None:
        edits, first = table_edits, self._keeper.table.first_row
        x, y = here = self._spot
        row = max(y, 0)
        lines: dict[str, list[tuple[str, str, Reshaping, int, Spot]]] = {
            "Column": [
                ("Add left", "Ctrl+Left", edits.with_column, x, here),
                ("Add right", "Ctrl+Right", edits.with_column, x + 1, (x + 1, y)),
                ("Remove", "Shift+Delete", edits.without_column, x, here),
            ],
            "Row": [
                ("Add above", "Ctrl+Up", edits.with_row, row, (x, row)),
                ("Add below", "Ctrl+Down", edits.with_row, y + 1, (x, y + 1)),
                ("Remove", "Delete", edits.without_row, row, here),
            ],
            "Totals": [
                ("One lower", "[", edits.with_first_row, first - 1, here),
                ("One higher", "]", edits.with_first_row, first + 1, here),
            ],
        }
        for part, buttons in lines.items():
            column.heading(part)
            cells = _buttons(column, len(buttons))
            for (label, key, edit, place, then), cell in zip(buttons, cells, strict=True):
                action = partial(self._reshape, edit, place, then)
                column.ui.button(cell, label, action, tip=key, name=f"{part}: {label}")
                column.ui.hotkey(key, action)

    def _draw_whole(self, column: Column) -> None:
        ui, keeper = column.ui, self._keeper
        column.heading("The whole table")
        undo, load, back = *_buttons(column, 2), *_buttons(column, 1)
        no_undo = None if keeper.can_undo else "There is nothing to undo."
        no_way_back = None if keeper.is_own else "This is our table already."
        for rect, label, key, action, why_not in (
            (undo, "Undo", "Ctrl+Z", keeper.undo, no_undo),
            (load, "Load a file", "L", keeper.offer_files, None),
            (back, "Back to ours", "O", keeper.ask_to_go_back, no_way_back),
        ):
            act = partial(self._instead_of_typing, action)
            ui.button(rect, label, act, key=key, disabled=why_not)


def _buttons(column: Column, count: int) -> list[Rect]:
    return column.ui.columns(column.ui.inset(column.take(BUTTON + 2), 0, 3), count, 6)
