"""The organiser's log: votes, pairings, overrides and corrections, the latest first."""

from pygame import Rect

from game.tournament.state import Tournament
from game.ui.kit import text, theme
from game.ui.kit.backdrop import titled_panel
from game.ui.kit.ui import SCROLLBAR, Ui
from game.ui.tournament.page import Page, nothing, split

COLUMNS = (170, 0)  # units


class LogPage(Page):
    def draw(self, ui: Ui, rect: Rect) -> None:
        room = titled_panel(ui, rect, "The log, latest first")
        width = split(ui, room, COLUMNS)[1].width - ui.px(SCROLLBAR)
        lines = self.session.worked_out(_lines, ui.type_px(theme.STYLES["body"].size), width)
        if not lines:
            nothing(ui, room, "Votes, pairings, overrides and corrections will be noted here.")
        for index, row in ui.rows(room, "Log list", len(lines), 32):
            (at, words), (left, right) = lines[index], split(ui, row, COLUMNS)
            ui.text(at, left, "small")
            ui.text(words, right)


def _lines(event: Tournament, size: int, width: int) -> list[tuple[str, str]]:
    """Only the first line of a note has its time."""
    return [
        ("" if index else note.at, words)
        for note in reversed(event.log)
        for index, words in enumerate(text.wrap(note.text, "body", size, width))
    ]
