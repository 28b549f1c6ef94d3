"""The whole screen but its prompt, as far as the events have been shown: in play or in a replay.

It draws from a playback, and never from the game, so it has no secret to give away.
"""

from pygame import Vector2

from game.core.events import Event
from game.core.setup import Setup
from game.quest.treachery.cast import CLIMBERS
from game.quest.treachery.state import SEATS, Climb, apply
from game.quest.treachery.view import View
from game.ui.cards.frame import Frame, draw_top_bar, side_column
from game.ui.cards.playback import Playback, Script
from game.ui.kit.ui import Ui
from game.ui.treachery import night, panels
from game.ui.treachery.hands import Hands
from game.ui.treachery.orders import Orders
from game.ui.treachery.path import Path
from game.ui.treachery.stage import Stage

PHASES = {seat: (climber.name, climber.emblem) for seat, climber in CLIMBERS.items()}
STAGING = {  # seconds, and a sound
    "laid": (1.6, "deal"),
    "drew": (0.7, "deal"),
    "looked": (0.6, "card"),
    "rolled": (1.4, "dice"),
    "first": (0.6, ""),
    "discarded": (0.7, "card"),
    "shuffled": (0.9, "deal"),
    "played": (0.8, "card"),
    "shown": (1.1, "spell"),
    "failed": (1.5, "fall"),
    "climbed": (1.3, "step"),
    "result": (2.4, "victory"),
}


def staging(event: Event) -> tuple[float, str]:
    return STAGING.get(event.kind, (0.0, ""))


SCRIPT = Script(lambda _: Climb(), apply, staging)


def draw_climb(
    ui: Ui, frame: Frame, setup: Setup, playback: Playback[Climb], orders: Orders | None
) -> None:
    state, stage = playback.state, Stage(frame.clear.center, ui.scale)
    with ui.clipped(frame.table):
        x, y = Vector2(stage.origin) - frame.table.topleft
        backdrop = night.stairs(frame.table.size, Stage((round(x), round(y)), ui.scale))
        ui.surface.blit(backdrop, frame.table)
        night.draw_vapours(ui.surface, stage, ui.idle_time())
        if any(event.kind == "laid" for event in playback.told):
            Path(ui, stage, View(state, playback.seat), playback.beat, orders).draw()
        Hands(ui, stage, state, playback.beat, orders).draw()
    seat = playback.seat or (state.phase if state.phase in SEATS else state.first)
    with side_column(ui, frame, setup, playback.told) as column:
        panels.draw_race(column, state)
        if not state.result:
            view = View(state.seen_by(seat), seat)
            panels.draw_hearts(column, view, seat, orders.card if orders else None)
    draw_top_bar(ui, frame.top_bar, setup.title, state.turn, PHASES, state.phase)
