"""The chronicle of a journey: each battle, who won it, and what became of the company."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.campaign import chronicle
from game.campaign.state import Chapter, Lot
from game.core.events import Event
from game.ui.campaign.map import WAXES, stop_of
from game.ui.front.road import wax
from game.ui.front.sheet import Column, Sheet
from game.ui.kit import theme
from game.ui.kit.dice import die
from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.campaign.flow import Journey

MARKS = {
    "death": ("tomb", theme.EVIL),
    "injury": ("knocked-out-stars", theme.TEXT),
    "parting": ("feather", theme.MUTED),
    "bravest": ("crown", theme.GOLD),
    "worst": ("broken-shield", theme.MUTED),
    "recovery": ("hearts", theme.FATE),
    "rest": ("campfire", theme.GOLD),
    "bonus": ("laurels", theme.GOLD),
}
OTHERWISE = ("scroll-unfurled", theme.MUTED)
PAGE, SEPIA = "#d8c395", "#6b4a26"
MARGIN, PLACE = 84, 64  # units


class Chronicle(Sheet):
    title = "The chronicle"
    size = (1120, 830)

    def __init__(self, journey: Journey) -> None:
        super().__init__()
        self._journey, self._campaign = journey, journey.campaign
        chapters = range(1, self._campaign.state.turn + 1)
        self._kept = {each for each in chapters if journey.journal.battle_file(each).exists()}

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        paper = ui.inset(body, 0, 4)
        ui.plate(paper, PAGE, SEPIA, radius=4)
        self.page(ui, ui.inset(paper, 26, 6), "Chronicle page", self._write)

    def _write(self, page: Column) -> None:
        ui, campaign, name_of = page.ui, self._campaign, self._journey.name_of
        page.take(16)
        ui.text(campaign.title, page.take(60), "logo", size=46, anchor="center", shrink=True)
        players = f"as it was played by {name_of('good')} and {name_of('evil')}"
        ui.text(players, page.take(32), "story", colour=SEPIA, size=23, anchor="center")
        self._draw_heroes(page)
        page.take(10)
        summary = chronicle.summary(campaign)
        page.y = ui.paragraph(summary, page.take(0), "story", colour=theme.INK, size=23).bottom
        for number, chapter in enumerate(campaign.state.chapters, 1):
            self._write_chapter(page, number, chapter)
        page.take(24)

    def _draw_heroes(self, page: Column) -> None:
        ui, heroes = page.ui, self._campaign.state.heroes.values()
        if not heroes:
            return
        strip = page.take(84)
        strip = strip.move_to(width=ui.px(PLACE * len(heroes)), centerx=strip.centerx)
        for place, hero in zip(ui.columns(strip, len(heroes)), heroes, strict=True):
            is_down = hero.lot in (Lot.DEAD, Lot.FALLEN)
            face, name = (place.centerx, place.y + ui.px(36)), place.move(0, ui.px(32))
            ui.token(hero.profile.emblem, "good", face, 50, dim=is_down)
            if hero.lot is Lot.DEAD:
                ui.icon("tomb", (face[0] + ui.px(17), face[1] + ui.px(13)), 28, theme.TEXT)
            ui.text(str(hero), name, "story", colour=SEPIA, size=17, anchor="center", shrink=True)

    def _write_chapter(self, page: Column, number: int, chapter: Chapter) -> None:
        ui = page.ui
        page.take(14)
        ui.hairline((page.x, page.y), page.width, "#b39a63")
        page.take(8)
        line, seal = page.take(42), (page.x + ui.px(32), page.y - ui.px(10))
        ui.put(wax(ui.px(72), WAXES[chapter.winner]), seal)
        ui.text(str(stop_of(chapter.board).number), seal, "button", anchor="center")
        words = Rect(line.x + ui.px(MARGIN), line.y, line.width - ui.px(MARGIN + 130), line.height)
        ui.text(chapter.title, words, "name", colour=theme.INK, size=26, shrink=True)
        if number in self._kept:
            button = ui.rect(0, 0, 110, 42).move_to(topright=line.topright)
            hovered = ui.hotspot(button, f"Replay {number}", partial(self._journey.watch, number))
            ui.plate(button, "#f6e9c6" if hovered else "#e0ca96", SEPIA, radius=6)
            ui.text("Replay", button, "button", colour=theme.INK, anchor="center")
        told, words.y = chronicle.passage(self._campaign, number), page.y
        page.y = ui.paragraph(told, words, "story", colour=theme.INK, size=22).bottom


def draw_lines(column: Column, events: Iterable[Event]) -> None:
    """What has happened in camp, each beside its die or its mark."""
    ui = column.ui
    for event in events:
        top = column.take(0)
        mark = top.x + ui.px(16), top.y + ui.px(14)
        icon, colour = MARKS.get(event.kind, OTHERWISE)
        if face := event.get("face"):
            ui.put(die(face, "good", ui.px(28)), mark)
        else:
            ui.icon(icon, mark, 24, colour)
        words = Rect(top.x + ui.px(42), top.y, top.width - ui.px(42), 0)
        column.y = ui.paragraph(event.text, words, "hint" if face else "body").bottom + ui.px(6)
