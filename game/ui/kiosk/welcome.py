"""What a visitor is offered: a game, and then a side or a friend."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.catalogue import Playable
from game.ui.front import briefing
from game.ui.front.sheet import Column
from game.ui.front.thumbnail import thumbnail_of
from game.ui.kiosk.placards import draw_side, rivals_in
from game.ui.kiosk.signs import (
    draw_buttons,
    draw_headline,
    draw_passage,
    draw_tile,
    emblem_of,
    page_of,
)
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

TAKE_OVER, WITH_A_FRIEND, JUST_WATCH, BACK = "Take over", "With a friend", "Just watch", "Back"
TILES, WIDEST_TILE = 540, 480  # units

Begin = Callable[[Collection[str]], object]
"""Starts a game, given the seats that visitors take."""


class Welcome(Scene):
    opaque = False

    def __init__(
        self,
        offers: Sequence[tuple[Playable, Begin]],
        on_show: tuple[Playable, Begin] | None,
        on_leave: Action,
    ) -> None:
        self._offers, self._on_show, self._on_leave = offers, on_show, on_leave
        self._thumbnails = [thumbnail_of(scenario) for scenario, _ in offers]
        self._glimpse: Surface | None = None
        self._chosen: tuple[Playable, Begin] | None = None

    def leave(self) -> None:
        for thumbnail in self._thumbnails:
            thumbnail.close()

    def draw(self, ui: Ui) -> None:
        page = page_of(ui)
        column = Column(ui, page)
        heading, advice, _, row = (column.take(units) for units in (96, 56, 18, TILES))
        if self._chosen:
            ui.veil(0.75)
            draw_headline(ui, "Choose your side", heading, 80)
            words = f"{self._chosen[0].title}: alone against the computer, or with a friend"
            self._draw_sides(ui, row, *self._chosen)
            draw_buttons(ui, page, [(BACK, partial(self._choose, None))])
        else:
            cells = _cells(ui, row, len(self._offers) + bool(self._on_show))
            self._take_a_glimpse(ui, _picture_in(ui, cells[0]))
            ui.veil(0.75)
            draw_headline(ui, "Choose your battle", heading, 80)
            words = "No need to know the rules: tips explain them as you go"
            self._draw_games(ui, cells)
            draw_buttons(ui, page, [(JUST_WATCH, self._on_leave)])
        draw_passage(ui, words, advice, "story", 38)

    def _choose(self, offer: tuple[Playable, Begin] | None) -> None:
        self._chosen = offer

    def _take_a_glimpse(self, ui: Ui, frame: Rect) -> None:
        """Of the game on show, which has just been drawn beneath."""
        if self._on_show and not (self._glimpse and self._glimpse.size == frame.size):
            screen = ui.surface.get_rect()
            middle = frame.fit(screen.scale_by(0.7))
            self._glimpse = smoothscale(ui.surface.subsurface(middle), frame.size)

    def _draw_games(self, ui: Ui, cells: list[Rect]) -> None:
        if self._on_show and self._glimpse:
            cell, *cells = cells
            draw_tile(ui, cell, TAKE_OVER, partial(self._choose, self._on_show))
            ui.surface.blit(self._glimpse, _picture_in(ui, cell))
            _draw_rivals(ui, cell.move_to(top=cell.y + ui.px(274), height=0), self._on_show[0], 72)
            ui.tag("Now showing", (cell.centerx, cell.y + ui.px(42)), theme.GOLD, 28)
            _draw_legend(ui, cell, self._on_show[0].title, "Take over this game")
        for cell, offer, thumbnail in zip(cells, self._offers, self._thumbnails, strict=True):
            draw_tile(ui, cell, offer[0].title, partial(self._choose, offer))
            thumbnail.draw(ui, picture := _picture_in(ui, cell))
            _draw_rivals(ui, picture, offer[0], min(140, cell.width / ui.scale * 0.38))
            _draw_legend(ui, cell, offer[0].title, f"A new, short {briefing.noun(offer[0])}")

    def _draw_sides(self, ui: Ui, row: Rect, scenario: Playable, begin: Begin) -> None:
        sides = rivals_in(scenario)
        *cells, last = _cells(ui, row, len(sides) + 1)
        for cell, side in zip(cells, sides, strict=True):
            draw_tile(ui, cell, side.name, partial(begin, side.seats), side.alignment)
            centre = cell.centerx, cell.y + ui.px(116)
            ui.token(emblem_of(side), side.alignment, centre, 180)
            draw_side(ui, cell.move_to(height=ui.px(TILES - 210), bottom=cell.bottom), side)
        draw_tile(ui, last, WITH_A_FRIEND, partial(begin, scenario.seats))
        _draw_rivals(ui, last.move_to(height=ui.px(232)), scenario, 144)
        column = Column(ui, ui.inset(last, 20, 222))
        draw_headline(ui, WITH_A_FRIEND, column.take(68), 50)
        draw_passage(
            ui, "A side each, taking turns at this screen.", column.take(230), "prompt", 36
        )


def _cells(ui: Ui, row: Rect, count: int) -> list[Rect]:
    width = min(row.width, ui.px(WIDEST_TILE + 24) * count)
    return ui.columns(row.move_to(width=width, centerx=row.centerx), count, 24)


def _picture_in(ui: Ui, cell: Rect) -> Rect:
    return ui.inset(cell, 10).move_to(height=ui.px(310))


def _draw_rivals(ui: Ui, rect: Rect, scenario: Playable, size: float) -> None:
    for way, side in zip((-1, 1), rivals_in(scenario), strict=False):
        centre = rect.centerx + ui.px(size * 0.56 * way), rect.centery
        ui.token(emblem_of(side), side.alignment, centre, size)


def _draw_legend(ui: Ui, cell: Rect, title: str, offer: str) -> None:
    column = Column(ui, ui.inset(cell, 14, 328))
    draw_passage(ui, title, column.take(140), "title", 40)
    draw_passage(ui, offer, column.take(56), "prompt", 34, theme.TEXT)
