"""The table that battles are read from, and the player's questions and news about it."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.core.errors import BadFile
from game.ui.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.hotspots import Action
from game.ui.kit.picker import Item, draw_item
from game.ui.kit.ui import Ui
from game.war_of_the_ring import own_table
from game.war_of_the_ring.table import Table

MOST_LISTED = 8  # faults
WIDE, FILE_ROW = 860, 46  # units


class Keeper:
    def __init__(self, app: App, ours: Table) -> None:
        self._app, self._ours = app, ours
        self._own: Table | None = None
        self._earlier: list[Table | None] = []

    @property
    def table(self) -> Table:
        return self._own or self._ours

    @property
    def is_own(self) -> bool:
        return self._own is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def whose(self) -> str:
        return "Your own table" if self.is_own else "This table is ours, not SPI’s"

    def open(self) -> None:
        try:
            self._own = own_table.kept()
        except BadFile as bad:
            after = (
                f"Ours is used for now. Yours is untouched, in {own_table.folder()}. If you make "
                "another, it will be kept there under a new name."
            )
            self._app.push(Dialog("Your table cannot be read", [*_faults(bad), after], width=WIDE))

    def change(self, table: Table) -> None:
        if table != self.table:
            self._earlier.append(self._own)
            self._use(table)

    def undo(self) -> None:
        self._use(self._earlier.pop())

    def load(self, path: Path) -> None:
        try:
            table = own_table.read(path)
        except BadFile as bad:
            lines = [*_faults(bad), "The table in use has not changed."]
            self._app.push(Dialog("This table cannot be read", lines, width=WIDE))
            return
        if table != self._own:
            self._earlier.append(self._own)
            self._use(table, keep_the_last=self.is_own)
        self._app.toast(f"Loaded {path.name}: {own_table.summary(table)}.")

    def offer_files(self) -> None:
        self._app.push(
            _Files({each.name: partial(self.load, each) for each in own_table.on_offer()})
        )

    def ask_to_go_back(self) -> None:
        def go_back() -> None:
            self._earlier.append(self._own)
            self._use(None)

        words = "Battles will use our table, which is not SPI’s. You can load yours again later."
        choices = Choice("Keep mine", key="Esc"), Choice("Use ours", go_back, "gold", "Enter")
        self._app.push(Dialog("Go back to our table?", words, choices))

    def _use(self, table: Table | None, *, keep_the_last: bool = False) -> None:
        self._own = table
        try:
            if (keep_the_last or table is None) and (moved := own_table.set_aside()):
                self._app.toast(f"Your last table is kept as {moved.name}.")
            if table and (moved := own_table.keep(table)):
                words = f"The table that could not be read is now {moved}."
                self._app.push(Dialog("The damaged table is kept", words, width=WIDE))
        except OSError as error:
            self._app.refuse(
                f"This change cannot be saved in {own_table.folder()}: {error.strerror or error}. "
                "It lasts until you leave the companion."
            )


class _Files(Dialog):
    """The first nine have number keys."""

    def __init__(self, files: dict[str, Action]) -> None:
        about = [
            f"Drop a CSV or YAML file on this window, or put it in {own_table.folder()}",
            "A CSV has a row of odds, like 1:2, and under it a row for each total of the die: the "
            "total, and then cells like 20/30. In a spreadsheet, format the cells as Text first.",
            *["There are no files in that folder yet."] * (not files),
        ]
        super().__init__("Load a table", about, [Choice("Cancel", key="Esc")], width=WIDE)
        self._files, self.extra_height = files, FILE_ROW * len(files)

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        for number, (name, load) in enumerate(self._files.items()):
            row = rect.move_to(y=rect.y + number * ui.px(FILE_ROW), height=ui.px(FILE_ROW))
            key = str(number + 1) if number < 9 else ""
            choose = partial(self.choose, Choice(name, load))
            draw_item(ui, row, Item(name, name, icon="scroll-unfurled", aside=key), choose)
            ui.hotkey(key, choose)


def _faults(bad: BadFile) -> list[str]:
    lines = [
        f"{Path(fault.file).name}{f', line {fault.line}' * bool(fault.line)}: {fault.message}."
        for fault in bad.faults
    ]
    more = len(lines) - MOST_LISTED
    return lines[:MOST_LISTED] + [f"And {more} more."] * (more > 0)
