"""The side column, which turns to each battle as it begins, and later back to the chronicle."""

from functools import partial

from pygame import Rect

from game.confrontation.rulebook import CREDIT
from game.core.events import without_echoes
from game.ui.cards.frame import draw_chronicle
from game.ui.confrontation.duel import draw_duel
from game.ui.confrontation.sight import Sight
from game.ui.confrontation.standees import CRESTS
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.ui import Ui

LINGER = 2  # moves for which a battle stays up


class SideColumn:
    def __init__(self) -> None:
        self._battles = 0  # how many there had been when a page was last chosen
        self._on_battle: bool | None = None  # None until a person chooses
        self._back = 0  # battles before the latest

    def draw(self, ui: Ui, rect: Rect, sight: Sight) -> None:
        tales = sight.annals.tales
        if len(tales) != self._battles:
            self._battles, self._on_battle, self._back = len(tales), None, 0
        ui.panel(rect, radius=0, shadow=0)
        inside = ui.inset(rect, 14, 8)
        column, on_battle = Column(ui, inside), self._is_on_battle(sight)
        if tales:
            self._draw_tabs(ui, column.take(42), on_battle)
        if not on_battle:
            _draw_goals(column, sight)
            ui.heading("Chronicle", column.take(38))
        rest = Rect(inside.x, column.y, inside.width, inside.bottom - column.y)
        if on_battle:
            draw_duel(ui, rest, sight, tales[-1 - self._back])
            return
        rest.height -= ui.paragraph_height(CREDIT, rest.width, "tiny") + ui.px(8)
        draw_chronicle(ui, rest, sight.setup, list(without_echoes(sight.told)), CRESTS)
        ui.paragraph(CREDIT, rest.move(0, rest.height + ui.px(8)), "tiny", colour=theme.FAINT)

    def _is_on_battle(self, sight: Sight) -> bool:
        is_recent = bool(sight.annals.tales) and sight.annals.moves_since < LINGER
        return is_recent if self._on_battle is None else self._on_battle

    def _draw_tabs(self, ui: Ui, row: Rect, on_battle: bool) -> None:
        tabs = row.move_to(width=row.width - ui.px(92))
        battle = f"Battle {self._battles - self._back} of {self._battles}"
        ui.choice(tabs, {battle: True, "Chronicle": False}, on_battle, self._turn_to, group="Page")
        ui.hotkey("B", partial(self._turn_to, not on_battle))
        arrows = (
            ("chevron-left", "Earlier battle", ",", 1),
            ("chevron-right", "Later battle", ".", -1),
        )
        for place, (icon, label, key, by) in enumerate(arrows):
            spot = Rect(tabs.right + ui.px(6 + 44 * place), row.y, ui.px(42), row.height)
            is_there = 0 <= self._back + by < self._battles
            why_not = None if is_there else f"There is no {label.lower()}."
            ui.icon_button(spot, icon, label, partial(self._leaf, by), key=key, disabled=why_not)

    def _turn_to(self, on_battle: bool) -> None:
        self._on_battle = on_battle

    def _leaf(self, by: int) -> None:
        self._on_battle, self._back = True, self._back + by


def _draw_goals(column: Column, sight: Sight) -> None:
    ui = column.ui
    ui.heading("To win", column.take(38))
    for side in sight.setup.sides:
        row = column.take(46)
        ui.token(CRESTS[side.id], side.id, (row.x + ui.px(20), row.centery), 40)
        words = Rect(row.x + ui.px(50), row.y, row.width - ui.px(50), row.height)
        ui.text(side.goals[0], words, "strong", shrink=True)
        ui.explain(row, " ".join(f"{reason}." for reason in side.wins))
