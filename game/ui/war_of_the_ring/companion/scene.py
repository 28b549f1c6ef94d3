"""The companion's frame: its tabs, and the page that is open."""

from functools import partial
from pathlib import Path

from game import catalogue
from game.ui.journey.title import draw_map
from game.ui.kit import theme
from game.ui.kit.backdrop import design_rect
from game.ui.kit.gestures import Gesture, Key
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.war_of_the_ring.companion import wording
from game.ui.war_of_the_ring.companion.battle_page import BattlePage
from game.ui.war_of_the_ring.companion.controls import Controls
from game.ui.war_of_the_ring.companion.dice_page import DicePage
from game.ui.war_of_the_ring.companion.keeper import Keeper
from game.ui.war_of_the_ring.companion.page import Page
from game.ui.war_of_the_ring.companion.reference import CharactersPage, RulesPage
from game.ui.war_of_the_ring.companion.table_page import TablePage
from game.war_of_the_ring.board import Board
from game.war_of_the_ring.setup import WarOfTheRing

TABS = {"Battle": "B", "Table": "T", "Dice": "D", "Characters": "C", "Rules": "R", "Sauron": "S"}
CREDIT = "William Sariego’s house rules for SPI’s War of the Ring (1977), in our words."


class Companion(Scene):
    own_keys, lists_its_keys = ("enter",), True

    def __init__(self, board: Board | None = None) -> None:
        self._board = board or _shipped_board()
        self._tab = "Battle"

    def enter(self) -> None:
        app, board = self.app, self._board
        self._keeper = Keeper(app, board.ours.battle.table)
        self._editor = TablePage(self._keeper, app.refuse)
        rules = f"{CREDIT} Each may be used alone. M is the turn of mobilisation."
        changes = f"{CREDIT} All nine apply once Sauron has the Ring."
        self._pages: dict[str, Page] = {
            "Battle": BattlePage(board, self._keeper, Controls(app.play)),
            "Table": self._editor,
            "Dice": DicePage(board, Controls(app.play)),
            "Characters": CharactersPage(board),
            "Rules": RulesPage([*wording.eleven_rules(board), wording.WHOSE_NUMBERS], 4, rules),
            "Sauron": RulesPage(wording.nine_changes(board), 3, changes),
        }
        self._keeper.open()

    def load(self, path: Path) -> None:
        self._editor.abandon()
        self._tab = "Table"
        self._keeper.load(path)

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key) and self._tab == "Table":
            self._editor.handle(gesture)

    def draw(self, ui: Ui) -> None:
        draw_map(ui)
        ui.veil(0.72)
        page = self._pages[self._tab]
        page.draw(ui, design_rect(ui, 28, 84, 1544, 772))
        ui.button(design_rect(ui, 28, 18, 140, 52), "Back", self._close, key="Esc")
        ui.text("SPI companion", design_rect(ui, 192, 18, 400, 52), "title")
        bar = design_rect(ui, 602, 18, 970, 52)
        with ui.usual_text():  # each tab shares its room with its key
            ui.choice(bar, {tab: tab for tab in TABS}, self._tab, self._turn_to)
        for (tab, key), cell in zip(TABS.items(), ui.columns(bar, len(TABS)), strict=True):
            ui.hotkey(key, partial(self._turn_to, tab))
            ui.text(key, ui.inset(cell, 14, 0), "tiny", colour=theme.FAINT, anchor="midright")
        foot = design_rect(ui, 28, 862, 1544, 30)
        ui.text(page.footnote, foot, "small", colour=theme.TEXT, anchor="center", shrink=True)

    def _turn_to(self, tab: str) -> None:
        if self._editor.finish_typing():
            self._tab = tab

    def _close(self) -> None:
        if self._editor.finish_typing() and self.app.scene is self:
            self.app.pop()


def _shipped_board() -> Board:
    game = catalogue.scenario(WarOfTheRing.kind)
    assert isinstance(game, WarOfTheRing)
    return game.heading
