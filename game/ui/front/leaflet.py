"""How to play a game that is not a battle: its rules on one page, and its rulings on another."""

from pygame import Rect

from game.core.setup import Setup, Side
from game.ui.front import briefing
from game.ui.front.manual_pages import draw_way_to_rules, write_rule
from game.ui.front.rulings import RULINGS, RulingsPage
from game.ui.front.sheet import Column, Sheet
from game.ui.front.tables import room_of
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui


class Leaflet(Sheet):
    title = "How to play"

    def __init__(self, setup: Setup, at_rulings: bool = False) -> None:
        super().__init__()
        self._setup, self._at_rulings = setup, at_rulings
        self._rulings = RulingsPage(setup)

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        tabs = draw_way_to_rules(ui, head).move_to(width=ui.px(300))
        ui.choice(tabs, {"Rules": False, RULINGS: True}, self._at_rulings, self._turn_to)
        for key in ("Left", "Right"):
            ui.hotkey(key, lambda: self._turn_to(not self._at_rulings))
        if self._at_rulings:
            self._rulings.draw(ui, body, self)
        else:
            self.page(ui, body, "Rules page", self._write)

    def _turn_to(self, at_rulings: bool) -> None:
        self._at_rulings = at_rulings

    def _write(self, page: Column) -> None:
        setup, line = self._setup, page.take(58)
        caption = page.ui.text(briefing.caption(setup), line, "hint", anchor="midright")
        line.width = caption.x - line.x - page.ui.px(16)
        page.ui.text(setup.full_title, line, "side", shrink=True)
        page.paragraph(setup.heading.story, "story", size=22)
        page.heading("The rules")
        for rule in setup.rules:
            write_rule(page, rule)
        for side in setup.sides:
            _write_side(page, side)
        if not page.ui.in_kiosk:
            page.heading("Controls")
            for control, effect in room_of(setup).CONTROLS:
                page.entry(control, effect)


def _write_side(page: Column, side: Side) -> None:
    ui = page.ui
    page.heading(side.name, theme.SIDES[side.alignment].text)
    page.entry("Wins when", " Or: ".join(f"{reason}." for reason in side.wins))
    for first in range(0, len(side.figures), 3):
        cells = ui.columns(page.take(56), 3, gap=12)
        for cell, figure in zip(cells, side.figures[first:], strict=False):
            ui.token(figure.emblem, side.alignment, (cell.x + ui.px(24), cell.centery), 44)
            line = Rect(cell.x + ui.px(58), cell.y + ui.px(4), cell.width - ui.px(58), ui.px(24))
            ui.text(figure.name, line, "strong", shrink=True)
            ui.text(figure.about, line.move(0, line.height), "small", shrink=True)
            if figure.lines:
                ui.explain(cell, Tip(figure.name, figure.about, figure.lines))
