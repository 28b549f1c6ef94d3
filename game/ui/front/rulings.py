"""The manual's page of rulings: the scenario's own first, and the general ones by subject."""

from functools import partial

from pygame import Rect

from game.catalogue import Playable
from game.core import rulings
from game.core.setup import Setup
from game.ui.front.sheet import Column, Sheet
from game.ui.kit import theme
from game.ui.kit.ui import Ui

RULINGS = "Rulings"
CONTENTS, GUTTER, ROW = 250, 24, 38  # units
WHY = "Where they are silent, or rely on looking at miniatures, this is how the game rules."


class RulingsPage:
    def __init__(self, scenario: Playable) -> None:
        own = rulings.Section(scenario.title, rulings.of(scenario.title))
        self._is_battle = not isinstance(scenario, Setup)
        self._basis = f"{rulings.EDITION} {WHY}"
        if isinstance(scenario, Setup):
            self._basis = scenario.credit or rulings.NO_BATTLE
        self._sections = [own, *(rulings.general() if self._is_battle else ())]
        self._open = 0

    def draw(self, ui: Ui, body: Rect, sheet: Sheet) -> None:
        if self._is_battle:
            self._draw_contents(ui, body.move_to(width=ui.px(CONTENTS)))
            body = body.move_to(width=body.width - ui.px(CONTENTS + GUTTER), right=body.right)
            ui.hotkey("Up", partial(self._turn_to, self._open - 1))
            ui.hotkey("Down", partial(self._turn_to, self._open + 1))
        sheet.page(ui, body, f"Rulings on {self._sections[self._open].title}", self._write)

    def _turn_to(self, place: int) -> None:
        self._open = place % len(self._sections)

    def _draw_contents(self, ui: Ui, rect: Rect) -> None:
        column = Column(ui, rect)
        column.heading("This scenario")
        self._draw_subject(ui, column.take(ROW), 0)
        column.heading("Every battle")
        rest = Rect(rect.x, column.y, rect.width, rect.bottom - column.y)
        for index, row in ui.rows(rest, "General rulings", len(self._sections) - 1, ROW):
            self._draw_subject(ui, row, index + 1)

    def _draw_subject(self, ui: Ui, row: Rect, place: int) -> None:
        title, is_open = self._sections[place].title, place == self._open
        if ui.hotspot(row, f"Rulings: {title}", partial(self._turn_to, place)) or is_open:
            ui.plate(row, theme.RAISED, theme.GOLD if is_open else theme.RAISED, radius=6)
        colour = theme.GOLD if is_open else theme.TEXT
        ui.text(title, ui.inset(row, 12, 0), "strong", colour=colour, shrink=True)

    def _write(self, page: Column) -> None:
        section = self._sections[self._open]
        page.ui.text(section.title, page.take(58), "side", shrink=True)
        if section.is_general:
            page.paragraph("These hold unless a scenario’s own rulings say otherwise.", "story")
        else:
            page.paragraph(self._basis, "story")
        if not section.rulings:
            general = " The general ones, listed on the left, apply." if self._is_battle else ""
            page.paragraph(rulings.NONE_OF_ITS_OWN + general)
        for ruling in section.rulings:
            page.entry(ruling.title, ruling.text, indent=200)
