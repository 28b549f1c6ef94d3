"""Whatever can be chosen in a frame, so that the mouse and the keyboard reach the same things."""

from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.ui.kit import theme
from game.ui.kit.gestures import Position
from game.ui.kit.hotspots import Action
from game.ui.kit.tooltips import TipSource, draw_tip
from game.ui.kit.ui import Ui


class Stop(NamedTuple):
    rect: Rect
    action: Action
    tip: TipSource = ""
    place: str = ""  # that pointing at it points at
    is_on_map: bool = False
    is_aside: bool = False  # only to be looked at, so Tab passes it by


class Controls:
    def __init__(self) -> None:
        self.focus = ""  # the label that the keyboard is on
        self.stops: dict[str, Stop] = {}
        self._on_the_map: list[Stop] = []

    def begin(self) -> None:
        self.stops, self._on_the_map = {}, []

    def add(self, ui: Ui, rect: Rect, label: str, action: Action, tip: TipSource = "") -> bool:
        """Returns whether it is pointed at, in either way."""
        self.stops[label] = Stop(rect, action, tip)
        return ui.hotspot(rect, label, action, tip=tip or None) or label == self.focus

    def button(
        self,
        ui: Ui,
        rect: Rect,
        label: str,
        action: Action,
        tip: str = "",
        refusal: str = "",
        shown: str = "",
    ) -> None:
        ui.button(
            rect, shown or label, action, name=label, tip=tip or None, disabled=refusal or None
        )
        if not refusal:
            self.stops[label] = Stop(rect, action, tip)

    def on_map(self, ui: Ui, label: str, stop: Stop, is_for_keys: bool) -> None:
        """Drags and the wheel pass through it to the camera."""
        ui.explain(stop.rect, stop.tip, label)
        self._on_the_map.append(stop._replace(rect=stop.rect.clip(ui.surface.get_clip())))
        if is_for_keys:
            self.stops[label] = stop._replace(is_on_map=True)

    def under(self, at: Position | None) -> Stop | None:
        """On the map."""
        return next((s for s in self._on_the_map[::-1] if at and s.rect.collidepoint(at)), None)

    def step(self, by: int) -> None:
        if labels := [label for label, stop in self.stops.items() if not stop.is_aside]:
            now = labels.index(self.focus) if self.focus in labels else min(0, -by)
            self.focus = labels[(now + by) % len(labels)]

    def steer(self, heading: tuple[int, int]) -> None:
        """To the nearest that lies that way."""
        if self.focus not in self.stops:
            self.step(1)
            return
        here, way = Vector2(self.stops[self.focus].rect.center), Vector2(heading)
        gaps = {label: stop.rect.center - here for label, stop in self.stops.items()}
        ahead = {label: gap for label, gap in gaps.items() if gap * way > gap.length() / 4}
        costs = {label: gap * way + 2 * abs(gap.cross(way)) for label, gap in ahead.items()}
        self.focus = min(costs, key=costs.__getitem__, default=self.focus)

    def use(self) -> None:
        if stop := self.stops.get(self.focus):
            stop.action()

    def draw_focus(self, ui: Ui) -> None:
        if stop := self.stops.get(self.focus):
            pygame.draw.rect(ui.surface, theme.INK, ui.inset(stop.rect, -5), ui.px(6), ui.px(10))
            pygame.draw.rect(ui.surface, theme.WHITE, ui.inset(stop.rect, -3), ui.px(3), ui.px(8))
            draw_tip(ui, stop.rect, stop.tip)
