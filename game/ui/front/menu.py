"""The main menu: the journey map, the briefing card, and the way to everything else."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game import catalogue
from game.battle.easing import Easing
from game.battle.scenario import Scenario
from game.core.errors import BadInput
from game.core.rulings import YEAR
from game.core.setup import Setup
from game.core.words import counted
from game.ui.front import remembered
from game.ui.front.briefing import first_choice, noun
from game.ui.front.card import Card, card_rect
from game.ui.front.credits import Credits
from game.ui.front.easing import EASIER, EasingDialog, summary_of
from game.ui.front.house_rules import OPTIONS, OptionsDialog, switches_of
from game.ui.front.load import LoadScene
from game.ui.front.manual import manual_for
from game.ui.front.preferences import Preferences
from game.ui.front.road import draw_road
from game.ui.front.rulings import RULINGS
from game.ui.front.seats import Seating, fresh_match, novices
from game.ui.front.shelf import SavedGame
from game.ui.journey import to_window
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.picker import Item, Picker
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.front.flow import Front

BUTTON, GAP, BOTTOM = 48, 12, 34  # units
SCROLL = "scroll-unfurled"
COMPANION = Item(
    "spi-companion",
    "SPI companion",
    "For owners of SPI’s War of the Ring: Sariego’s variant, its dice and a battle resolver.",
    "rolling-dices",
)


class MenuScene(Scene):
    def __init__(self, front: Front) -> None:
        self._front = front
        self._settings_before = deepcopy(front.app.settings)
        try:
            self.card = self._card_for(front.selected, front.variant)
        except BadInput:  # a board of the player's own has changed, or gone
            front.selected, front.variant = first_choice(), None
            self.card = self._card_for(front.selected, None)
        self._unfinished: SavedGame | None = None
        self._has_campaigns = False
        self._own: list[str] = []  # the ids of the player's boards

    def enter(self) -> None:
        self._has_campaigns = self._front.has_campaigns
        self._own = list(catalogue.own_files()) if self._front.shelf else []
        self._unfinished = self._front.shelf.latest_unfinished() if self._front.shelf else None

    def resume(self) -> None:
        self.enter()
        if self._chosen != remembered.described(self.app.settings):  # forgotten, in Settings
            self._show(self._front.selected, self._front.variant)

    def leave(self) -> None:
        self.card.thumbnail.close()
        if self.app.settings != self._settings_before:
            self.app.settings.save()

    def update(self, dt: float) -> None:
        self.card.thumbnail.update(dt)

    def draw(self, ui: Ui) -> None:
        draw_road(ui, self.card.scenario, self.select)
        picture, foot = self.card.draw(ui, card_rect(ui))
        corner = Rect(picture.topright, (0, ui.px(42)))
        if isinstance(scenario := self.card.scenario, Scenario):
            corner = self._draw_easing(ui, picture, scenario)
        self._draw_options(ui, picture, corner)
        ui.button(
            foot, f"Begin the {noun(self.card.scenario)}", self._begin, kind="gold", key="Enter"
        )
        self._draw_arrows(ui, picture)
        self._draw_edition(ui, picture)
        left, _ = to_window((44, 0), ui.surface.size)
        top = ui.surface.height - ui.px(BOTTOM + BUTTON)
        self._draw_buttons(ui, left, top)
        if self._front.shelf:
            self._draw_ways_in(ui)
        if self._unfinished:
            self._draw_continue(ui, self._unfinished, (left, top - ui.px(GAP)))

    def _draw_arrows(self, ui: Ui, picture: Rect) -> None:
        inside, back, on = ui.inset(picture, 6), ui.rect(0, 0, 42, 42), ui.rect(0, 0, 42, 42)
        back.bottomleft, on.bottomright = inside.bottomleft, inside.bottomright
        for rect, icon, label, key, step in (
            (back, "chevron-left", "Previous battle", "Left", -1),
            (on, "chevron-right", "Next battle", "Right", 1),
        ):
            ui.icon_button(rect, icon, label, partial(self._step, step), kind="plain", key=key)

    def _draw_edition(self, ui: Ui, picture: Rect) -> None:
        rect = ui.rect(0, 0, 250, 42).move_to(midbottom=ui.inset(picture, 6).midbottom)
        credit = self._plain.credit if isinstance(self._plain, Setup) else ""
        ui.button(
            rect,
            "Unofficial · Rulings" if credit else f"{YEAR} rules · Rulings",
            lambda: self.app.push(manual_for(self.card.scenario, RULINGS)),
            key="R",
            tip=credit or f"How the game rules where the {YEAR} edition is silent.",
        )

    def _draw_easing(self, ui: Ui, picture: Rect, scenario: Scenario) -> Rect:
        chosen = summary_of(scenario)
        dialog = partial(EasingDialog, scenario, self._front.easing, self._ease)
        rect = Rect(0, 0, ui.button_width(chosen or EASIER, icon="clover"), ui.px(42))
        rect.width = min(rect.width, picture.width - ui.px(62))
        rect.topright = ui.inset(picture, 6).topright
        tip = "Simple rules, or a handicap, for a child or a beginner."
        kind = "gold" if chosen else "plain"
        ui.button(
            rect,
            chosen or EASIER,
            lambda: self.app.push(dialog()),
            kind=kind,
            icon="clover",
            tip=tip,
        )
        return rect

    def _draw_options(self, ui: Ui, picture: Rect, beside: Rect) -> None:
        front, plain = self._front, self._plain
        if not switches_of(plain):
            return
        rect = Rect(
            ui.inset(picture, 6).topleft, (ui.button_width(OPTIONS, icon=SCROLL), beside.height)
        )
        kind = "gold" if front.options else "plain"
        tip = (
            "Other ways to play."
            if isinstance(plain, Setup)
            else "House rules that suit this battle."
        )

        def ask() -> None:
            self.app.push(OptionsDialog(plain, front.options, self._opt))

        ui.hotkey("O", ask)
        if rect.right < beside.left:
            ui.button(rect, OPTIONS, ask, kind=kind, icon=SCROLL, tip=tip)
        else:
            ui.icon_button(rect.move_to(width=rect.height), SCROLL, OPTIONS, ask, kind=kind)

    def _opt(self, options: frozenset[str]) -> None:
        self._front.options = options
        self._show(self._front.selected, self._front.variant)

    def _ease(self, easing: Easing) -> None:
        self._front.easing = easing
        self._show(self._front.selected, self._front.variant)

    def _draw_buttons(self, ui: Ui, x: int, y: int) -> None:
        app, front = self.app, self._front
        buttons = [
            ("Load", "save", "L", lambda: app.push(LoadScene(front))),
            (f"Watch a {noun(self.card.scenario)}", "play-button", "W", self._watch),
            ("How to play", "open-book", "H", lambda: app.push(manual_for(self.card.scenario))),
            ("Settings", "cog", "S", lambda: app.push(Preferences())),
            ("Credits", "laurels", "", lambda: app.push(Credits())),
        ]
        if front.shelf:
            buttons.insert(3, ("Tournament desk", "hourglass", "T", front.show_tournaments))
        if front.can_quit:
            buttons.append(("Quit", "exit-door", "Ctrl+Q", app.quit))
        for label, icon, key, action in buttons:
            rect = Rect(x, y, ui.button_width(label, icon=icon), ui.px(BUTTON))
            tip = f"{label} ({key})" if key else None
            if front.shelf and label in ("Settings", "Credits"):  # the row is full
                rect.width = rect.height
                ui.icon_button(rect, icon, label, action, kind="plain", tip=tip)
            else:
                ui.button(rect, label, action, icon=icon, tip=tip)
            ui.hotkey(key, action)
            x = rect.right + ui.px(GAP)

    def _draw_ways_in(self, ui: Ui) -> None:
        rect = ui.rect(0, 0, 270, 72)
        rect.topright = to_window((1108, 0), ui.surface.size)[0], ui.px(34)
        tip = "Play the whole Quest, and carry your Heroes from one battle to the next."
        summary = "Take up the road" if self._has_campaigns else "The whole journey"
        _draw_way_in(ui, rect, "ring", "Campaign", summary, "J", tip, self._front.show_campaigns)
        tip = "Any two companies, at one of five locations. Build your own, or import one."
        beside, action = rect.move(-rect.width - ui.px(GAP), 0), self._front.show_skirmish
        _draw_way_in(ui, beside, "crossed-swords", "Skirmish", "Muster a company", "K", tip, action)
        tip, games = "Games of their own, on the map of Middle-earth.", self._show_board_games
        under = beside.move(0, rect.height + ui.px(GAP))
        _draw_way_in(ui, under, "burning-eye", "Board games", "Bluff and hunt", "G", tip, games)
        tip = "Make a scenario of your own, or play one that you have made."
        summary = (
            f"{counted(len(self._own), 'board')}, and the editor"
            if self._own
            else "Open the editor"
        )
        below, action = rect.move(0, rect.height + ui.px(GAP)), self._front.show_boards
        _draw_way_in(ui, below, "quill-ink", "Your boards", summary, "B", tip, action)

    def _show_board_games(self) -> None:
        listed = (each.id for each in catalogue.listings() if each.kind == "board-game")
        games = map(catalogue.scenario, listed)
        items = [
            Item(g.id, g.title, _first_sentence(g.heading.story), g.heading.emblem) for g in games
        ]
        self.app.push(_NumberedPicker("Board games", [*items, COMPANION], self._choose_board_game))

    def _choose_board_game(self, chosen: str) -> None:
        if chosen == COMPANION.id:
            from game.ui.war_of_the_ring.companion.scene import Companion

            self.app.push(Companion())
        else:
            self.select(chosen)

    def _draw_continue(self, ui: Ui, game: SavedGame, corner: tuple[int, int]) -> None:
        summary = f"{game.title} · {game.progress}"
        rect = ui.rect(0, 0, 356, 72)
        rect.width = min(max(rect.width, ui.text_width(summary) + ui.px(86)), ui.px(640))
        rect.bottomleft = corner
        action = partial(self._front.load, game)
        _draw_way_in(ui, rect, "crossed-swords", "Continue", summary, "C", game.players, action)

    def _card_for(self, game_id: str, variant: str | None) -> Card:
        self._plain = catalogue.scenario(game_id, variant)
        scenario = self._front.as_chosen(self._plain)
        self._chosen = remembered.described(self._front.app.settings)
        return Card(scenario, Seating(self._front.app.settings, scenario), self._vary)

    def select(self, game_id: str) -> None:
        """Raises BadInput, changing nothing, for a board of the player's that does not load."""
        if game_id != self._front.selected or game_id in self._own:
            catalogue.scenario(game_id)
            self._show(game_id, None)

    def _vary(self, variant: str | None) -> None:
        if variant != self._front.variant:
            self._show(self._front.selected, variant)

    def _show(self, game_id: str, variant: str | None) -> None:
        self.card.thumbnail.close()
        self.card = self._card_for(game_id, variant)
        self._front.selected, self._front.variant = game_id, variant

    def _step(self, by: int) -> None:
        ids = [*catalogue.ids(), *self._own]
        place = ids.index(self._front.selected) if self._front.selected in ids else 0
        for further in range(1, len(ids) + 1):
            with suppress(BadInput):
                return self.select(ids[(place + by * further) % len(ids)])
        return None

    def _begin(self) -> None:
        scenario = self.card.scenario
        self._front.play(fresh_match(scenario, Seating(self.app.settings, scenario).chosen()))

    def _watch(self) -> None:
        self._front.play(fresh_match(self.card.scenario, novices(self.card.scenario)))


class _NumberedPicker(Picker):
    """A short list, whose entries can also be chosen by their numbers."""

    def __init__(self, title: str, items: list[Item], choose: Callable[[str], object]) -> None:
        numbered = [replace(item, aside=str(number)) for number, item in enumerate(items, 1)]
        super().__init__(title, numbered, choose)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        for item in self._items:
            ui.hotkey(item.aside, partial(self._take, item.id))


def _first_sentence(story: str) -> str:
    return "".join(story.partition(".")[:2])


def _draw_way_in(
    ui: Ui, rect: Rect, icon: str, label: str, summary: str, key: str, tip: str, action: Action
) -> None:
    hovered = ui.hotspot(rect, label, action, key=key, tip=tip)
    look = theme.BUTTONS["plain"]
    ui.plate(rect, look.lit if hovered else theme.PANEL, theme.GOLD, radius=6, shadow=0.5)
    ui.icon(icon, (rect.x + ui.px(36), rect.centery), 38)
    line = Rect(rect.x + ui.px(70), rect.y + ui.px(8), rect.width - ui.px(84), ui.px(30))
    ui.text(label, line, "name", colour=theme.GOLD)
    ui.text(key, line, "tag", colour=look.hint, size=17, anchor="midright")
    ui.text(summary, line.move(0, ui.px(27)), shrink=True)
