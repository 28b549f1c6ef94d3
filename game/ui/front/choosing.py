"""The menu's card, with the controls that choose a game and how to play it."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game import catalogue
from game.battle.easing import Easing
from game.battle.scenario import Scenario
from game.core.errors import BadInput
from game.core.rulings import YEAR
from game.core.setup import Setup
from game.ui.front import remembered
from game.ui.front.briefing import noun
from game.ui.front.card import Card, card_rect
from game.ui.front.easing import EASIER, EasingDialog, summary_of
from game.ui.front.house_rules import OPTIONS, OptionsDialog, switches_of
from game.ui.front.manual import manual_for
from game.ui.front.rulings import RULINGS
from game.ui.front.seats import Seating, fresh_match, novices
from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.front.flow import Front

SCROLL = "scroll-unfurled"
TAB = (210, 42)  # units: a button that stands beside the card, and so hides none of its picture


class Chooser:
    def __init__(self, front: Front) -> None:
        self._front, self._app = front, front.app
        self._own: list[str] = []  # the ids of the player's boards
        try:
            self.card = self._card_for(front.selected, front.variant)
        except BadInput:  # a board of the player's own has changed, or gone
            front.selected, front.variant = catalogue.showcase(), None
            self.card = self._card_for(front.selected, None)

    def refresh(self) -> None:
        """Other screens add boards, and Settings can forget house rules."""
        self._own = list(catalogue.own_files()) if self._front.shelf else []
        if self._chosen != remembered.snapshot(self._app.settings):
            self._show(self._front.selected, self._front.variant)

    def draw(self, ui: Ui) -> None:
        card = card_rect(ui)
        picture, foot = self.card.draw(ui, card)
        self._draw_foot(ui, foot)
        tab = ui.rect(0, 0, *TAB).move_to(topright=(card.x - ui.px(18), card.y + ui.px(68)))
        if isinstance(scenario := self.card.scenario, Scenario):
            self._draw_easing(ui, tab, scenario)
            tab = tab.move(0, tab.height + ui.px(8))
        self._draw_options(ui, tab)
        self._draw_arrows(ui, picture)
        self._draw_edition(ui, picture)

    def _draw_foot(self, ui: Ui, foot: Rect) -> None:
        def show_manual() -> None:
            self._app.push(manual_for(self.card.scenario))

        book = foot.move_to(width=foot.height)
        begin = foot.move_to(width=foot.width - book.width - ui.px(10), right=foot.right)
        words = f"Begin the {noun(self.card.scenario)}"
        ui.button(begin, words, self._begin, kind="gold", key="Enter")
        ui.icon_button(book, "open-book", "How to play", show_manual, kind="plain", key="F1")
        ui.hotkey("H", show_manual)

    def _draw_arrows(self, ui: Ui, picture: Rect) -> None:
        """At the top, because the picture's height changes with the game that they choose."""
        inside, back, on = ui.inset(picture, 6), ui.rect(0, 0, 42, 42), ui.rect(0, 0, 42, 42)
        back.topleft, on.topright = inside.topleft, inside.topright
        for rect, icon, label, key, step in (
            (back, "chevron-left", "Previous battle", "Left", -1),
            (on, "chevron-right", "Next battle", "Right", 1),
        ):
            ui.icon_button(rect, icon, label, partial(self._step, step), kind="plain", key=key)

    def _draw_edition(self, ui: Ui, picture: Rect) -> None:
        rect = ui.rect(0, 0, 250, 42).move_to(midtop=ui.inset(picture, 6).midtop)
        credit = self._plain.credit if isinstance(self._plain, Setup) else ""
        ui.button(
            rect,
            "Unofficial · Rulings" if credit else f"{YEAR} rules · Rulings",
            lambda: self._app.push(manual_for(self.card.scenario, RULINGS)),
            key="R",
            tip=credit or f"How the game rules where the {YEAR} edition is silent.",
        )

    def _draw_easing(self, ui: Ui, tab: Rect, scenario: Scenario) -> None:
        chosen = summary_of(scenario)
        dialog = partial(EasingDialog, scenario, self._front.easing, self._ease)
        width = max(tab.width, ui.button_width(chosen or EASIER, icon="clover"))
        tip = "Simple rules, or a handicap, for a child or a beginner."
        kind = "gold" if chosen else "plain"
        ui.button(
            tab.move_to(width=width, right=tab.right),
            chosen or EASIER,
            lambda: self._app.push(dialog()),
            kind=kind,
            icon="clover",
            tip=tip,
        )

    def _draw_options(self, ui: Ui, tab: Rect) -> None:
        front, plain = self._front, self._plain
        if not switches_of(plain):
            return
        kind = "gold" if front.options else "plain"
        tip = (
            "Other ways to play."
            if isinstance(plain, Setup)
            else "House rules that suit this battle."
        )

        def ask() -> None:
            self._app.push(OptionsDialog(plain, front.options, self._opt))

        ui.hotkey("O", ask)
        ui.button(tab, OPTIONS, ask, kind=kind, icon=SCROLL, tip=tip)

    def _opt(self, options: frozenset[str]) -> None:
        self._front.options = options
        self._show(self._front.selected, self._front.variant)

    def _ease(self, easing: Easing) -> None:
        self._front.easing = easing
        self._show(self._front.selected, self._front.variant)

    def _card_for(self, game_id: str, variant: str | None) -> Card:
        self._plain = catalogue.scenario(game_id, variant)
        scenario = self._front.as_chosen(self._plain)
        self._chosen = remembered.snapshot(self._front.app.settings)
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
        self._front.play(fresh_match(scenario, Seating(self._app.settings, scenario).chosen()))

    def watch(self) -> None:
        self._front.play(fresh_match(self.card.scenario, novices(self.card.scenario)))
