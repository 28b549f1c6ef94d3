"""The whole screen but its prompt, as far as the events have been shown: in play or in a replay."""

from pygame import Rect

from game.core.events import Event
from game.quest.caradhras.setup import Caradhras
from game.quest.caradhras.state import Crossing, Phase, apply
from game.quest.caradhras.view import View
from game.ui.caradhras import panels, saruman, snow
from game.ui.caradhras.ground import Ground
from game.ui.caradhras.orders import Orders
from game.ui.caradhras.table import Table
from game.ui.cards.frame import Frame, draw_top_bar, side_column
from game.ui.cards.playback import Playback, Script
from game.ui.kit.ui import Ui

PHASES = {
    Phase.LAY.value: ("Lay", "hand"),
    Phase.WALK.value: ("Walk", "boot-prints"),
    Phase.REVEAL.value: ("Reveal", "semi-closed-eye"),
    Phase.AVALANCHE.value: ("Avalanche", "mountains"),
}
STAGING = {  # seconds, and a sound
    "dealt": (2.2, "deal"),
    "laid": (0.6, "card"),
    "stepped": (0.28, "step"),
    "revealed": (2.2, "wind"),
    "wounded": (0.5, "hit"),
    "spared": (0.7, "spell"),
    "avalanche": (1.8, "avalanche"),
    "result": (1.0, "victory"),
}
SKY, HORIZON = 136, 0.3  # units, and a share of the table's height
FACE_UP = 0.3  # of the way through turning the card


def staging(event: Event) -> tuple[float, str]:
    if event.kind == "wounded" and not event["left"]:
        return 1.1, "death"
    return STAGING.get(event.kind, (0.0, ""))


SCRIPT = Script(lambda setup: Crossing.opening(setup.board), apply, staging)


def draw_crossing(
    ui: Ui, frame: Frame, setup: Caradhras, playback: Playback[Crossing], orders: Orders | None
) -> View:
    """Returns what it has shown."""
    state, told = _so_far(playback)
    view = setup.view_of(state)
    with ui.clipped(frame.table):
        _draw_mountain(ui, frame, view, playback, orders)
    with side_column(ui, frame, setup, told) as column:
        panels.draw_fellowship(column, view, orders)
        panels.draw_objectives(column, view)
    draw_top_bar(ui, frame.top_bar, setup.title, state.turn, PHASES, state.phase)
    return view


def _so_far(playback: Playback[Crossing]) -> tuple[Crossing, list[Event]]:
    """Nothing tells of the hidden card until its face can be seen."""
    beat, told = playback.beat, playback.told
    if beat and beat.event.kind == "revealed" and beat.progress < FACE_UP:
        return beat.before, told[:-1]
    return playback.state, told


def _draw_mountain(
    ui: Ui, frame: Frame, view: View, playback: Playback[Crossing], orders: Orders | None
) -> None:
    beat, strip = playback.beat, frame.clear.move_to(height=ui.px(SKY))
    area = Rect(strip.bottomleft, (strip.width, frame.clear.height - strip.height))
    ground = Ground(view.trail, ui.inset(area, 8, 4))
    ui.surface.blit(snow.mountain(frame.table.size, HORIZON), frame.table)
    snow.draw_snowfall(ui.surface, frame.table, ui.idle_time(), ui.scale)
    saruman.draw_hand(ui, strip, view, orders)
    Table(ui, ground, view, beat, orders).draw(saruman.throne(ui, strip), strip.top)
    turned = next((e for e in reversed(playback.told) if e.kind == "revealed"), None)
    saruman.draw_laid_card(ui, strip, view.state, beat, turned)
