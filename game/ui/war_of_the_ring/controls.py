"""Whatever can be chosen in a frame, so that the mouse and the keyboard reach the same things."""

from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.gestures import Position
from game.ui.kit.hotspots import Action
from game.ui.kit.tooltips import TipSource
from game.ui.kit.ui import Ui


class Stop(NamedTuple):
    rect: Rect
    action: Action


class Controls:
    def __init__(self) -> None:
        self.focus = ""  # the label that the keyboard is on
        self.stops: dict[str, Stop] = {}
        self._on_the_map: list[tuple[str, Stop]] = []

    def begin(self) -> None:
        self.stops, self._on_the_map = {}, []

    def add(self, ui: Ui, rect: Rect, label: str, action: Action, tip: TipSource = "") -> bool:
        """Returns whether it is pointed at, in either way."""
        self.stops[label] = Stop(rect, action)
        return ui.hotspot(rect, label, action, tip=tip or None) or label == self.focus

    def button(
        self, ui: Ui, rect: Rect, label: str, action: Action, tip: str = "", refusal: str = ""
    ) -> None:
        ui.button(rect, label, action, tip=tip or None, disabled=refusal or None)
        if not refusal:
            self.stops[label] = Stop(rect, action)

    def on_map(
        self, ui: Ui, rect: Rect, label: str, action: Action, tip: TipSource, is_stop: bool
    ) -> None:
        """Drags and the wheel pass through it to the camera."""
        ui.explain(rect, tip, label)
        self._on_the_map.append((label, Stop(rect.clip(ui.surface.get_clip()), action)))
        if is_stop:
            self.stops[label] = Stop(rect, action)

    def under(self, at: Position | None) -> tuple[str, Stop] | None:
        """On the map."""
        hits = (each for each in self._on_the_map[::-1] if at and each[1].rect.collidepoint(at))
        return next(hits, None)

    def is_on_map(self, label: str) -> bool:
        return label in dict(self._on_the_map)

    def step(self, by: int) -> None:
        if labels := list(self.stops):
            now = labels.index(self.focus) if self.focus in labels else min(0, -by)
            self.focus = labels[(now + by) % len(labels)]

    def use(self) -> None:
        if stop := self.stops.get(self.focus):
            stop.action()

    def draw_focus(self, ui: Ui) -> None:
        if stop := self.stops.get(self.focus):
            pygame.draw.rect(ui.surface, theme.INK, ui.inset(stop.rect, -5), ui.px(6), ui.px(10))
            pygame.draw.rect(ui.surface, theme.WHITE, ui.inset(stop.rect, -3), ui.px(3), ui.px(8))
