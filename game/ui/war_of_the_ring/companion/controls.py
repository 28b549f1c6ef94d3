"""Labelled rows of controls, each of which is one stop for the keyboard."""

from collections.abc import Callable, Mapping
from functools import partial
from math import sin
from random import SystemRandom
from typing import TypeVar

from pygame import Rect

from game.core.words import signed
from game.ui.kit import theme
from game.ui.kit.dice import die
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import WELL, WELL_EDGE, Ui
from game.ui.kit.walking import Dial
from game.war_of_the_ring.odds import FACES

T = TypeVar("T")
Setter = Callable[[int], object]

ROW, SQUARE, GAP = 46, 42, 4  # units
WOBBLE = 0.45  # seconds
KEYS = "Up, Down or Tab: choose · Left, Right or digits: change · Space: switch or roll"


class Controls:
    def __init__(self, play: Callable[[str], object]) -> None:
        self._play = play
        self._digits = ""  # typed one after another into a number
        self._typed_in = ""
        self._rolled: dict[str, float] = {}  # when each die was last thrown

    def begin(self, ui: Ui) -> None:
        self._ui = ui
        if ui.ringed_label != self._typed_in:
            self._digits, self._typed_in = "", ui.ringed_label

    def number(
        self, rect: Rect, label: str, value: int, on_change: Setter, low: int, high: int
    ) -> None:
        """A long range also has buttons that go by ten."""
        ui = self._ui

        def nudge(by: int) -> None:
            self._digits = ""
            on_change(min(max(value + by, low), high))

        def type_in(digit: int) -> None:
            longer = f"{self._digits}{digit}"
            self._digits = longer if int(longer) <= high else str(digit)
            on_change(min(max(int(self._digits), low), high))

        ui.dial(rect, label, Dial(nudge, type_in))
        steps = (-10, -1, 0, 1, 10) if high - low > 20 else (-1, 0, 1)
        for step, cell in zip(steps, self._cells(rect, label, len(steps), 56), strict=True):
            if step:
                words = signed(step) if abs(step) > 1 else signed(step)[0]
                self._small_button(cell, words, f"{label} {signed(step)}", partial(nudge, step))
            else:
                ui.hotspot(cell, label, partial(ui.ring, label), tip="Click, then type.")
                ui.plate(cell, WELL, WELL_EDGE, radius=6)
                shown = signed(value) if low < 0 and value else str(value)
                ui.text(shown, cell, "number", size=25, anchor="center")

    def toggle(
        self, rect: Rect, label: str, value: bool, on_change: Callable[[bool], object]
    ) -> None:
        flip = partial(on_change, not value)
        self._ui.dial(rect, label, Dial(lambda by: on_change(by > 0)), flip)
        self._ui.toggle(rect, label, value, on_change)

    def choice(
        self,
        rect: Rect,
        label: str,
        options: Mapping[str, T],
        value: T,
        on_change: Callable[[T], object],
    ) -> None:
        values = list(options.values())

        def nudge(by: int) -> None:
            on_change(values[(values.index(value) + by) % len(values)])

        self._ui.dial(rect, label, Dial(nudge), partial(nudge, 1))
        (cell,) = self._cells(rect, label, 1, 296)
        self._ui.choice(cell, options, value, on_change, group=label)

    def die(self, rect: Rect, label: str, value: int, on_change: Setter, side: str) -> None:
        """Six faces, for a die that was rolled at the table, and a button to roll it here."""
        self.die_stop(rect, label, value, on_change)
        *faces, left, right = self._cells(rect, label, len(FACES) + 2, SQUARE)
        for face, cell in zip(FACES, faces, strict=True):
            tip = f"A {face} was rolled at the table."
            self._ui.hotspot(cell, f"{label}: {face}", partial(on_change, face), tip=tip)
            self.face(cell, label, face, value, side)
        roll = partial(self.roll, label, on_change)
        self._small_button(left.union(right), "Roll", f"{label}: Roll", roll)

    def die_stop(self, rect: Rect, label: str, value: int, on_change: Setter) -> None:
        dial = Dial(
            lambda by: on_change(min(max(value + by, FACES[0]), FACES[-1])),
            lambda digit: digit in FACES and on_change(digit),
        )
        self._ui.dial(rect, label, dial, partial(self.roll, label, on_change))

    def face(self, cell: Rect, label: str, face: int, value: int, side: str) -> None:
        """The one that came up has its side's colour, and rocks for a moment if thrown here."""
        ui = self._ui
        to_go = max(0.0, 1 - (ui.time - self._rolled.get(label, -WOBBLE)) / WOBBLE)
        to_go *= not ui.is_still
        ui.flickering |= to_go > 0
        if face == value:
            ui.plate(ui.inset(cell, -1), theme.GOLD, theme.GOLD, radius=10)
            tilt = round(40 * to_go * sin(12 * to_go))
            ui.put(die(face, side, cell.height - ui.px(3), tilt), cell.center)
        else:
            ui.put(die(face, "neutral", cell.height - ui.px(6)), cell.center)

    def roll(self, label: str, on_change: Setter) -> None:
        self._rolled[label] = self._ui.time
        self._play("dice")
        on_change(SystemRandom().choice(FACES))

    def _cells(self, rect: Rect, label: str, count: int, width: float) -> list[Rect]:
        """Writes the label, and shares out the right of the row."""
        ui = self._ui
        room = ui.rect(0, 0, count * (width + GAP) - GAP, SQUARE).move_to(midright=rect.midright)
        ui.text(label, rect.move_to(width=room.x - rect.x - ui.px(GAP)), shrink=True)
        return ui.columns(room, count, GAP)

    def _small_button(self, rect: Rect, words: str, name: str, action: Action) -> None:
        look = theme.BUTTONS["plain"]
        hovered = self._ui.hotspot(rect, name, action)
        self._ui.plate(rect, look.lit if hovered else look.fill, look.edge, radius=6)
        self._ui.text(words, rect, "button", anchor="center")
