"""The journey map, with the Quest's stops on it."""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np
from pygame import Surface

from game import catalogue
from game.catalogue import Playable
from game.ui.front.shelf import PLAYED, WON
from game.ui.journey import STOPS, Stop, geography, to_window
from game.ui.journey.title import draw_title
from game.ui.kit import theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import fade, grid, ramp, relief, to_surface
from game.ui.kit.tokens import badge
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

Wax = tuple[str, str, str]  # its colours, from shade to light

RED = ("#4a0d09", theme.WAX, "#e8705a")
GILT = ("#4d3406", "#a87a16", "#f3d27a")
CHOOSE = "Choose this scenario."
HONOURS = {
    PLAYED: ("check-mark", theme.TEXT, "You have played it to its end."),
    WON: ("laurels", theme.GOLD, "You have won it against the computer."),
}
FADED_INK = "#73593a"
SEAL, BLANK, CHOSEN = 42, 26, 44  # units across
DROPS = (48, -48, 76, -76)  # where a label may go, the best first


def draw_road(ui: Ui, selected: Playable) -> None:
    """Fill the window, with stops that are only a picture."""
    draw_title(ui)
    draw_stops(ui, selected, None, {})


def draw_stops(
    ui: Ui,
    selected: Playable,
    on_select: Callable[[str], object] | None,
    honours: Mapping[str, str],
) -> None:
    listed = {listing.number: listing.id for listing in catalogue.listings()}
    for stop in STOPS:
        if stop.number not in listed:
            draw_blank(ui, stop, "Not in this edition.")
    playable = [(stop, listed[stop.number]) for stop in STOPS if stop.number in listed]
    for stop, game_id in sorted(playable, key=lambda pair: pair[1] == selected.id):
        action = partial(on_select, game_id) if on_select else None
        if game_id == selected.id:
            draw_chosen(ui, stop, selected.heading.emblem, action)
        else:
            news = HONOURS[honours[game_id]][2] if game_id in honours else CHOOSE
            colours = GILT if honours.get(game_id) == WON else RED
            draw_seal(ui, stop, action, Tip(f"{stop.number} · {stop.title}", news), colours)
    for stop, game_id in playable:
        if game_id in honours:
            icon, colour, _ = HONOURS[honours[game_id]]
            corner = to_window((stop.at[0] + 14, stop.at[1] - 16), ui.surface.size)
            ui.put(badge(icon, ui.px(24), colour), corner)


def _hotspot(
    ui: Ui, stop: Stop, across: float, action: Callable[[], object] | None, tip: Tip | None
) -> bool:
    rect = ui.rect(0, 0, across, across)
    rect.center = to_window(stop.at, ui.surface.size)
    return ui.hotspot(rect, stop.title, action, tip=tip)


def draw_blank(ui: Ui, stop: Stop, why: str) -> None:
    at = to_window(stop.at, ui.surface.size)
    _hotspot(ui, stop, BLANK + 6, None, Tip(f"{stop.number} · {stop.title}", why))
    ui.dot(at, BLANK / 2, FADED_INK)
    ui.dot(at, BLANK / 2 - 1.2, theme.PAPER)
    ui.text(str(stop.number), at, "tag", colour=FADED_INK, size=16, anchor="center")


def draw_seal(
    ui: Ui, stop: Stop, action: Callable[[], object] | None, tip: Tip, colours: Wax
) -> None:
    at = to_window(stop.at, ui.surface.size)
    hovered = _hotspot(ui, stop, SEAL + 2, action, tip)
    ui.put(wax(ui.px(SEAL * (1.5 if hovered else 1.3)), colours), at)
    ui.text(str(stop.number), at, "strong", colour="#ffeccb", anchor="center")


def draw_chosen(ui: Ui, stop: Stop, emblem: str, action: Callable[[], object] | None) -> None:
    x, y = to_window(stop.at, ui.surface.size)
    _hotspot(ui, stop, SEAL + 2, action, None)
    ui.dot((x, y), CHOSEN / 2 + 6, theme.WAX, 1.5)
    ui.dot((x, y), CHOSEN / 2 + 3, "#fff3cf")
    ui.token(emblem, "good", (x, y), CHOSEN)
    words = f"{stop.number} · {stop.title}"
    with ui.usual_text():  # like the rest of the map's lettering
        half = ui.text_width(words, "tag", size=20) / ui.scale / 2
        drop = min(DROPS, key=lambda by: _hidden_by_label(stop, by, half))
        ui.tag(words, (x, y + ui.px(drop)), theme.GOLD, 20)


def _hidden_by_label(stop: Stop, drop: float, half_width: float) -> int:
    """How many stops and names a label would hide, so far below a stop."""
    x, y = stop.at[0], stop.at[1] + drop
    marks = [(*each.at, 20.0) for each in STOPS]
    marks += [(*at, 4.5 * len(name)) for name, at in geography.PLACES.items()]
    return sum(abs(mx - x) < half_width + half and abs(my - y) < 28 for mx, my, half in marks)


@cached_picture(megabytes=1)
def wax(pixels: int, colours: Wax) -> Surface:
    """A blob of wax with a disc pressed into it, and room for its shadow."""
    x, y = grid(pixels, pixels)
    r, angle = np.hypot(x, y), np.arctan2(y, x)
    edge = 0.72 + 0.03 * np.sin(angle * 7) + 0.02 * np.sin(angle * 4 + 1)
    height = fade(0, -0.16, r - edge) - 0.55 * fade(0.55, 0.44, r)
    shade = 0.5 + relief(height, pixels * 0.035) - (x + y) * 0.08
    body = fade(1.5 / pixels, -1.5 / pixels, r - edge)
    shadow = 0.5 * fade(0.92, 0.6, np.hypot(x - 0.05, y - 0.07))
    alpha = body + (1 - body) * shadow
    lit = ramp(shade, *colours)
    return to_surface(lit * (body / np.maximum(alpha, 0.01))[..., None], alpha)
