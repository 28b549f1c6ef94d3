"""The main menu: the Quest's map and card, and where every other way leads."""

from __future__ import annotations

from copy import deepcopy
from functools import cache, partial
from typing import TYPE_CHECKING

from game import catalogue
from game.core.skimming import skim
from game.ui.front import unfinished
from game.ui.front.briefing import noun
from game.ui.front.card import Card
from game.ui.front.choosing import Chooser
from game.ui.front.credits import Credits
from game.ui.front.load import SAVES, LoadScene
from game.ui.front.road import draw_stops
from game.ui.front.ways import Way, draw_corner, draw_ways
from game.ui.journey.title import draw_title
from game.ui.kit.scene import Scene
from game.ui.kit.tooltips import LOOK_UP
from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.front.flow import Front

CAMPAIGN = "Play the whole Quest, and carry your Heroes from one battle to the next."
SKIRMISH = "Any two companies, at one of five locations. Build your own, or import one."
SAVED = "Load any saved game, or watch it again."
LEARN = "A guided battle for one player or two, and short lessons to follow it."
RULES = "Search every rule of every game."
EDITOR = "Make a scenario of your own, or play one that you have made."
DESK = "Run an event: pairings, results and standings."
COMPANION = (
    "For owners of SPI’s War of the Ring: Sariego’s variant, its dice and a battle resolver."
)
WATCH = "The computer plays both sides of the game on the card."


class MenuScene(Scene):
    def __init__(self, front: Front) -> None:
        self._front = front
        self._settings_before = deepcopy(front.app.settings)
        self._chooser = Chooser(front)
        self._unfinished: unfinished.Unfinished | None = None
        self._honours: dict[str, str] = {}

    @property
    def card(self) -> Card:
        return self._chooser.card

    def select(self, game_id: str) -> None:
        self._chooser.select(game_id)

    def enter(self) -> None:
        self._chooser.refresh()
        self._unfinished = unfinished.latest(self._front)
        self._honours = shelf.honours() if (shelf := self._front.shelf) else {}

    def resume(self) -> None:
        self.enter()

    def leave(self) -> None:
        self.card.thumbnail.close()
        if self.app.settings != self._settings_before:
            self.app.settings.save()

    def draw(self, ui: Ui) -> None:
        """In the order that Tab takes."""
        draw_title(ui)
        draw_ways(ui, self._unfinished, self._games(), self._learning(), self._further())
        self._chooser.draw(ui)
        ways_out = [Way("Quit", self.app.quit, "Ctrl+Q", "exit-door")] * self._front.can_quit
        draw_corner(ui, [Way("Settings", self._front.show_settings, "S", "cog"), *ways_out])
        draw_stops(ui, self.card.scenario, self.select, self._honours)

    def _games(self) -> list[Way]:
        front = self._front
        ways = [
            Way("Campaign", front.show_campaigns, "J", "boot-prints", CAMPAIGN),
            Way("Skirmish", front.show_skirmish, "K", "crossed-swords", SKIRMISH),
        ] * bool(front.shelf)
        for number, game in enumerate(_board_games(), 1):
            choose, tip = partial(self.select, game.id), partial(_first_sentence, game.id)
            is_chosen = game.id == front.selected
            ways.append(Way(game.title, choose, str(number), _emblem(game.id), tip, is_chosen))
        return [*ways, Way(SAVES, lambda: self.app.push(LoadScene(front)), "L", "save", SAVED)]

    def _learning(self) -> list[Way]:
        return [
            Way("Learn to play", self._front.show_lessons, "P", "pointy-hat", LEARN),
            Way("Rules", self._front.librarian.open, LOOK_UP, tip=RULES),
        ]

    def _further(self) -> list[Way]:
        front = self._front
        workshops = [
            Way("Editor", front.show_boards, "B", tip=EDITOR),
            Way("Tournament desk", front.show_tournaments, "T", tip=DESK),
            Way("SPI companion", self._show_companion, "I", tip=COMPANION),
        ]
        return [
            *workshops * bool(front.shelf),
            Way(f"Watch a {noun(self.card.scenario)}", self._chooser.watch, "W", tip=WATCH),
            Way("Credits", lambda: self.app.push(Credits())),
        ]

    def _show_companion(self) -> None:
        from game.ui.war_of_the_ring.companion.scene import Companion

        self.app.push(Companion())


def _board_games() -> list[catalogue.Listing]:
    return [each for each in catalogue.listings() if each.kind == "board-game"]


@cache
def _emblem(game_id: str) -> str:
    """Found without reading the whole board, so that the menu opens sooner."""
    return str(skim(catalogue.file_of(game_id), ("emblem",)).get("emblem", "ring"))


def _first_sentence(game_id: str) -> str:
    return "".join(catalogue.scenario(game_id).heading.story.partition(".")[:2])
