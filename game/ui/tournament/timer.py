"""The round's clock: its face, for the desk and the projector, and its buttons."""

from functools import partial

from pygame import Rect

from game.tournament import clock
from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.ui.tournament.forms import confirm
from game.ui.tournament.page import WARNING, behead
from game.ui.tournament.session import Session

LAST_MINUTES = 5 * 60  # seconds


def draw_face(ui: Ui, rect: Rect, session: Session, size: float) -> None:
    """The time, over a few words on the state of the clock."""
    event = session.event
    left = clock.left(event, session.now)
    if event.rounds and event.round().is_done:
        state, colour = "Every result is in", theme.MUTED
    elif left <= 0:
        state, colour = "Time is up", theme.EVIL
    elif clock.is_running(event):
        state, colour = "Left in this round", WARNING if left <= LAST_MINUTES else theme.TEXT
    else:
        is_begun = event.rounds and event.round().clock.spent > 0
        state, colour = "Paused" if is_begun else "Not started", theme.MUTED
    digits, words = behead(ui, rect, size)
    reading = clock.reading(left)
    widths = [ui.text_width("0" if c.isdigit() else c, "number", size=size) for c in reading]
    x = digits.centerx - sum(widths) // 2
    for character, width in zip(reading, widths, strict=True):  # so that the digits keep still
        middle = x + width // 2, digits.centery
        ui.text(character, middle, "number", colour=colour, size=size, anchor="center")
        x += width
    ui.text(state, words, "name", colour=colour, size=size / 4, anchor="center")


def draw_clock(ui: Ui, room: Rect, session: Session) -> None:
    face, room = behead(ui, room, 132, 12)
    draw_face(ui, face, session, 96)
    switch, room = behead(ui, room, 50, 10)
    idle = None if session.event.rounds else "No round has been paired yet."
    is_running = clock.is_running(session.event)
    label, change = ("Pause", clock.pause) if is_running else ("Start", clock.start)
    ui.button(
        switch,
        f"{label} the clock",
        lambda: session.attempt(change, session.now),
        key="C",
        icon="pause-button" if is_running else "play-button",
        disabled=idle,
    )
    less, more, reset = ui.columns(room.move_to(height=ui.px(44)), 3, 8)
    for cell, label, key, minutes in ((less, "−1 min", "-", -1), (more, "+1 min", "+", 1)):
        extend = partial(session.attempt, clock.extend, minutes)
        ui.button(cell, label, extend, disabled=idle)
        ui.hotkey(key, extend)
    ui.button(reset, "Reset", partial(_ask_to_reset, session), disabled=idle)


def _ask_to_reset(session: Session) -> None:
    about = f"It will stop, and go back to {session.event.terms.minutes} minutes."
    confirm(session.app, "Reset the clock?", about, "Reset", partial(session.attempt, clock.reset))
