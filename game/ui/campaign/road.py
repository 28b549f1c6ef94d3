"""The campaign's own map: the road so far, and the briefing for what comes next."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from typing import TYPE_CHECKING

from pygame import Rect

from game.battle.scenario import Character
from game.campaign.fielding import followed, next_board
from game.campaign.state import STORES, Hero, Lot
from game.core.words import listed, titled
from game.ui.battle.symbols import STORES as MARKS
from game.ui.campaign.camp import Company
from game.ui.campaign.heroes import COLOURS, draw_portrait, tip_for
from game.ui.campaign.map import draw_progress
from game.ui.front.briefing import noun
from game.ui.front.card import Card, card_rect
from game.ui.front.manual import BRIEFING, manual_for
from game.ui.front.sheet import Column
from game.ui.journey import to_window
from game.ui.kit import theme
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.campaign.flow import Journey

BUTTON, GAP, BOTTOM, PLACE, RANK, BONUS = 48, 12, 34, 96, 104, 496  # units
ABREAST = 6  # more Heroes in a row would reach the road
ROLL_CALL = {
    "They lived": (Lot.WELL, Lot.HURT, Lot.MENDING),
    "They fell at the last": (Lot.FALLEN,),
    "They died on the road": (Lot.DEAD,),
}
SIDES = ("good", "evil")


class RoadScene(Scene):
    def __init__(self, journey: Journey) -> None:
        self._journey, self._campaign = journey, journey.campaign
        self._card = None if journey.campaign.result else Card(next_board(journey.campaign.state))
        self._is_in_battle = journey.journal.is_in_battle

    def leave(self) -> None:
        if self._card:
            self._card.thumbnail.close()

    def draw(self, ui: Ui) -> None:
        card, journey = self._card, self._journey
        emblem = card.scenario.heading.emblem if card else ""
        draw_progress(ui, self._campaign, emblem, journey.show_chronicle)
        left, _ = to_window((44, 0), ui.surface.size)
        top = ui.surface.height - ui.px(BOTTOM + BUTTON)
        self._draw_score(ui)
        self._draw_buttons(ui, left, top)
        if card is None:
            self._draw_ending(ui, card_rect(ui))
            return
        _, foot = card.draw(ui, card_rect(ui))
        verb = "Return to" if self._is_in_battle else "Begin"
        label = f"{verb} the {noun(card.scenario)}"
        ui.button(foot, label, journey.fight, kind="gold", key="Enter")
        top = self._draw_company(ui, left, top - ui.px(GAP), card)
        self._draw_bonus(ui, left, top)

    def _draw_buttons(self, ui: Ui, x: int, y: int) -> None:
        app, journey = self.app, self._journey
        buttons = [
            ("Main menu", "exit-door", "M", journey.leave),
            ("The Fellowship", "campfire", "F", lambda: app.push(Company(journey))),
            ("Chronicle", "feather", "C", journey.show_chronicle),
        ]
        if card := self._card:
            brief = ("Briefing", "open-book", "H")
            buttons.append((*brief, lambda: app.push(manual_for(card.scenario, BRIEFING))))
        for label, icon, key, action in buttons:
            rect = Rect(x, y, ui.button_width(label, icon=icon), ui.px(BUTTON))
            ui.button(rect, label, action, icon=icon, tip=f"{label} ({key})")
            ui.hotkey(key, action)
            x = rect.right + ui.px(GAP)
        cog = Rect((x, y), ui.at(BUTTON, BUTTON))
        ui.icon_button(cog, "cog", "Settings", app.on_settings, kind="plain")

    def _draw_score(self, ui: Ui) -> None:
        rect = ui.rect(0, 0, 270, 80)
        rect.topright = to_window((1108, 0), ui.surface.size)[0], ui.px(34)
        ui.panel(rect, edge=theme.GOLD, radius=6, shadow=0.5)
        column = Column(ui, ui.inset(rect, 16, 9))
        for side in SIDES:
            line, colour = column.take(31), theme.SIDES[side].text
            wins = sum(c.stands and c.winner == side for c in self._campaign.state.chapters)
            score = ui.text(f"{wins} won", line, "strong", anchor="midright")
            line.width -= score.width + ui.px(10)
            ui.text(self._journey.name_of(side), line, "strong", colour=colour, shrink=True)

    def _draw_company(self, ui: Ui, x: int, bottom: int, card: Card) -> int:
        """Those in the next battle, as they will start it. Returns where the next panel ends."""
        if not (cast := followed(card.scenario)):
            return bottom
        rows = ceil(len(cast) / ABREAST)
        across = ceil(len(cast) / rows)
        strip = ui.rect(0, 0, 16 + PLACE * across, 12 + RANK * rows).move_to(bottomleft=(x, bottom))
        ui.panel(strip, radius=6, shadow=0.5)
        first = ui.rect(0, 0, PLACE, RANK).move_to(topleft=ui.inset(strip, 8).topleft)
        for number, character in enumerate(cast):
            row, column = divmod(number, across)
            self._draw_hero(ui, first.move(ui.at(column * PLACE, row * RANK)), character)
        return strip.top - ui.px(GAP)

    def _draw_hero(self, ui: Ui, place: Rect, character: Character) -> None:
        start, known = character.opening_state(), self._campaign.state.heroes
        hero = Hero.fresh(character.profile_id)
        hero = replace(hero, **{store: getattr(start, store) for store in STORES})
        is_dead = known.get(hero.id, hero).lot is Lot.DEAD
        note = "He is dead, but this scenario cannot be played without him." * is_dead
        draw_portrait(ui, hero, (place.centerx, place.y + ui.px(28)), 52)
        name = Rect(place.x, place.y + ui.px(56), place.width, ui.px(22))
        colour = theme.FAINT if is_dead else None
        ui.text(str(hero), name, "tag", colour=colour, anchor="center", shrink=True)
        cells = ui.columns(ui.inset(name.move(0, ui.px(22)), 4, 0), 3)
        for cell, store in zip(cells, STORES[1:], strict=True):
            colour = COLOURS[store] if getattr(hero, store) else theme.FAINT
            ui.icon(MARKS[store][0], (cell.x + ui.px(8), cell.centery), 15, colour)
            figure = cell.move_to(x=cell.x + ui.px(17), width=ui.px(20))
            ui.text(str(getattr(hero, store)), figure, "tag", colour=colour)
        ui.explain(place, tip_for(hero, note))

    def _draw_bonus(self, ui: Ui, x: int, bottom: int) -> None:
        bonus, side = self._campaign.bonus, self._campaign.state.favoured
        if not (bonus and side):
            return
        colours, width = theme.SIDES[side], ui.px(BONUS - 96)
        rect = Rect(0, 0, ui.px(BONUS), ui.paragraph_height(bonus.text, width) + ui.px(52))
        rect.bottomleft = x, bottom
        ui.panel(rect, colours.card, colours.card_edge, radius=6, shadow=0.5)
        ui.icon("laurels", (rect.x + ui.px(40), rect.centery), 50)
        column = Column(ui, Rect(rect.x + ui.px(80), rect.y + ui.px(9), width, 0))
        heading = f"{titled(side)}’s bonus: {bonus.title}"
        ui.text(heading, column.take(32), "name", colour=colours.text, size=21, shrink=True)
        ui.paragraph(bonus.text, column.take(0))

    def _draw_ending(self, ui: Ui, rect: Rect) -> None:
        result, heroes = self._campaign.result, self._campaign.state.heroes.values()
        assert result
        side = result.winner or "neutral"
        ui.panel(rect, edge=theme.GOLD, shadow=0.8)
        banner = ui.inset(rect, 7).move_to(height=ui.px(280))
        ui.plate(banner, theme.SIDES[side].card, theme.SIDES[side].card_edge, radius=5)
        ui.icon("laurels", banner.center, 236)
        ui.token("ring", side, (banner.centerx, banner.centery - ui.px(10)), 112)
        column = Column(ui, ui.inset(rect, 22, 300))
        ui.text("The journey is over", column.take(26), "small")
        headline = f"{self._journey.name_of(side)} wins" if result.winner else "A draw"
        ui.text(headline, column.take(52), "title", shrink=True)
        column.paragraph(f"{result.reason}.", "story", 24)
        for heading, lots in ROLL_CALL.items():
            if names := [hero for hero in heroes if hero.lot in lots]:
                column.heading(heading)
                column.paragraph(f"{listed(names)}.")
        foot = Rect(column.x, rect.bottom - ui.px(76), column.width, ui.px(58))
        ui.button(foot, "Read the chronicle", self._journey.show_chronicle, kind="gold")
