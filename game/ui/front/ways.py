"""How the menu draws its ways onward: the nearer that one is, the larger."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui.front.unfinished import Unfinished
from game.ui.journey import to_window
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.tooltips import TipSource
from game.ui.kit.ui import Ui

LEFT, RIGHT, TOP, BOTTOM = 40, 1110, 34, 876  # units on the map; TOP is in the window
WIDTH, CONTINUE, ROW, BUTTON, LINK, PADDING, GAP = 400, 72, 48, 46, 36, 10, 10
SEALED = ("#7d1d15", theme.WAX)  # Continue, at rest and under the pointer


@dataclass(frozen=True)
class Way:
    label: str
    action: Action
    key: str = ""
    icon: str = ""
    tip: TipSource | None = None
    is_chosen: bool = False  # its game is on the card


def draw_ways(
    ui: Ui,
    unfinished: Unfinished | None,
    games: Sequence[Way],
    learning: Sequence[Way],
    further: Sequence[Way],
) -> None:
    """One above another, over the sea."""
    left, bottom = to_window((LEFT, BOTTOM), ui.surface.size)
    strip = Rect(left, bottom - ui.px(LINK), 0, ui.px(LINK))
    panel = ui.rect(0, 0, WIDTH, ROW * len(games) + BUTTON + 2 * PADDING + GAP)
    panel.bottomleft = left, strip.top - ui.px(GAP)
    if unfinished:
        above = panel.move_to(height=ui.px(CONTINUE), bottom=panel.top - ui.px(GAP))
        _draw_continue(ui, above, unfinished)
    ui.panel(panel, edge=theme.GOLD, shadow=0.7)
    inside = ui.inset(panel, PADDING)
    widest = max(ui.text_width(way.label, "name") for way in games)
    size = theme.STYLES["name"].size * min(1, (inside.width - ui.px(92)) / widest)
    for number, way in enumerate(games):
        top, end = ui.px(ROW * number), ui.px(ROW * (number + 1))
        row = Rect(inside.x, inside.y + top, inside.width, end - top)
        _draw_row(ui, row, way, size, is_ruled=number > 0)
    _draw_buttons(ui, inside.move_to(height=ui.px(BUTTON), bottom=inside.bottom), learning)
    _draw_links(ui, strip, further)


def draw_corner(ui: Ui, ways: Sequence[Way]) -> None:
    """Icons, at the top of the map beside the card."""
    right, _ = to_window((RIGHT, 0), ui.surface.size)
    for number, way in enumerate(ways, -len(ways)):
        rect = ui.rect(0, TOP, BUTTON, BUTTON)
        rect.x = right + ui.px(GAP + (BUTTON + GAP) * number)
        ui.icon_button(rect, way.icon, way.label, way.action, kind="plain", key=way.key)


def _draw_continue(ui: Ui, rect: Rect, game: Unfinished) -> None:
    tip = f"{game.summary}\n{game.players}"
    hovered = ui.hotspot(rect, "Continue", game.take_up, key="C", tip=tip)
    ui.plate(rect, SEALED[hovered], theme.GOLD, shadow=0.7)
    ui.icon("play-button", (rect.x + ui.px(36), rect.centery), 32)
    line = Rect(rect.x + ui.px(66), rect.y + ui.px(6), rect.width - ui.px(88), ui.px(34))
    ui.text("Continue", line, "name", colour=theme.WHITE, size=28)
    ui.text("C", line, "tag", colour=theme.GOLD, size=17, anchor="midright")
    ui.text(game.summary, line.move_to(top=line.bottom - ui.px(2), height=ui.px(28)), shrink=True)


def _draw_row(ui: Ui, row: Rect, way: Way, size: float, is_ruled: bool) -> None:
    hovered = ui.hotspot(row, way.label, way.action, key=way.key, tip=way.tip)
    if is_ruled:
        ui.hairline((row.x + ui.px(56), row.y), row.width - ui.px(68), "#35302a")
    if hovered or way.is_chosen:
        ui.plate(row, theme.RAISED, theme.GOLD if way.is_chosen else theme.LINE, radius=6)
    ui.icon(way.icon, (row.x + ui.px(26), row.centery), 30)
    words = Rect(row.x + ui.px(56), row.y, row.width - ui.px(68), row.height)
    words.width -= ui.text(way.key, words, "tag", colour=theme.MUTED, anchor="midright").width
    words.width -= ui.px(12)
    colour = theme.WHITE if hovered else theme.GOLD
    ui.text(way.label, words, "name", colour=colour, size=size, shrink=True)


def _draw_buttons(ui: Ui, row: Rect, ways: Sequence[Way]) -> None:
    """They share the row as their labels need it."""
    needs = [ui.button_width(way.label, key=way.key, icon=way.icon) for way in ways]
    x, share = row.x, (row.width - ui.px(GAP) * (len(ways) - 1)) / sum(needs)
    for way, need in zip(ways, needs, strict=True):
        rect = Rect(x, row.y, need * share, row.height)
        ui.button(rect, way.label, way.action, key=way.key, icon=way.icon, tip=way.tip)
        x = rect.right + ui.px(GAP)


def _draw_links(ui: Ui, strip: Rect, ways: Sequence[Way]) -> None:
    widths = [ui.text_width(way.label, "small") + ui.px(32) for way in ways]
    ui.panel(strip.move_to(width=sum(widths)), radius=6, shadow=0.4)
    x = strip.x
    for way, width in zip(ways, widths, strict=True):
        cell = strip.move_to(x=x, width=width)
        tip = f"{way.tip} ({way.key})" if way.key else way.tip
        hovered = ui.hotspot(cell, way.label, way.action, key=way.key, tip=tip)
        ui.text(way.label, cell, "small", colour=theme.WHITE if hovered else None, anchor="center")
        if x > strip.x:
            ui.dot(cell.midleft, 1.8, theme.GOLD)
        x = cell.right
