"""The journey map, with how far a campaign has come and who won where."""

from collections.abc import Callable
from itertools import pairwise
from math import dist

from game.campaign.game import Campaign
from game.campaign.state import Chapter
from game.core.words import titled
from game.ui.front.road import RED, draw_blank, draw_chosen, draw_seal
from game.ui.journey import STOPS, Stop, to_window
from game.ui.journey.title import draw_title
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

WAXES = {  # from shade to light
    "good": ("#0b1f47", "#1f549f", "#7dbcff"),
    "evil": RED,
    None: ("#24211c", "#6b6455", "#c4bca6"),
}
TRODDEN = "#5a3a1c"


def stop_of(board: str) -> Stop:
    return next(stop for stop in STOPS if stop.id == board)


def verdict(winner: str | None) -> str:
    return f"{titled(winner)} won" if winner else "A draw"


def draw_progress(
    ui: Ui, campaign: Campaign, emblem: str = "", on_chapter: Callable[[], object] | None = None
) -> None:
    """Fill the window. With an `emblem`, the stop that is due wears it."""
    state = campaign.state
    draw_title(ui, campaign.title)
    due = stop_of(state.route[0]) if emblem else None
    trodden = [stop_of(chapter.board) for chapter in state.chapters] + ([due] if due else [])
    for start, end in pairwise(trodden):
        _draw_track(ui, start, end)
    for stop in (each for each in STOPS if each != due):
        heading = f"{stop.number} · {stop.title}"
        if chapter := state.chapter_of(stop.id):
            draw_seal(ui, stop, on_chapter, _tip(heading, chapter), WAXES[chapter.winner])
        else:
            is_ahead = stop.id in state.route and not campaign.result
            draw_blank(ui, stop, "Still to come." if is_ahead else "Not on this journey.")
    if due:
        draw_chosen(ui, due, emblem, None)


def _tip(heading: str, chapter: Chapter) -> Tip:
    return Tip(heading, f"{verdict(chapter.winner)}. {chapter.reason}.")


def _draw_track(ui: Ui, start: Stop, end: Stop) -> None:
    (x, y), (to_x, to_y), steps = start.at, end.at, round(dist(start.at, end.at) / 2)
    for step in range(steps):
        at = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
        ui.dot(to_window(at, ui.surface.size), 2.4, TRODDEN)
