"""Setting out several counters, each of which can be moved before they are all accepted."""

from collections.abc import Mapping
from math import dist

from game.battle.placing import Place
from game.table.units import Point
from game.ui.battle import ink
from game.ui.battle.hands.hand import following
from game.ui.battle.hands.placing import PlacingHand
from game.ui.battle.markers import draw_counter
from game.ui.kit import theme
from game.ui.kit.ui import Ui

GRIP = 22  # units: the least radius by which a counter can be picked up


class CountersHand(PlacingHand):
    """Drag one; or click one, and then where it is to go."""

    def take(self, place: Place) -> "CountersHand":
        super().take(place)
        self.arranging = True
        self.picked: str | None = None
        self.camera.frame(list(self.layout.values()), margin=3, far=0)
        return self

    @property
    def drafted(self) -> Mapping[str, Point]:
        return {}

    @property
    def held_at(self) -> Point | None:
        return self.layout[self.picked] if self.picked else super().held_at

    def select_next(self, by: int = 1) -> None:
        self.picked = following(list(self.layout), self.picked, by)

    def click(self, at: Point, adding: bool = False) -> bool:
        if counter := self._counter_at(at):
            self.picked = counter
        elif self.picked and (reason := self._far_outside(self.picked, at)):
            self.refuse(reason)
        elif self.picked:
            self._move(self.picked, at)
        return self.picked is not None

    def clear(self) -> bool:
        picked, self.picked = self.picked, None
        return picked is not None

    def grab(self, at: Point) -> bool:
        self.held = self.picked = self._counter_at(at)
        self._before = self.layout
        return self.held is not None

    def draw_over(self, ui: Ui) -> None:
        for name, at in self.layout.items():
            if name == self.picked:
                ink.ring(ui, self.camera, at, self._grip, theme.GOLD, 3)
            draw_counter(ui, self.camera, self.place.icon, at, 1.3, name)

    @property
    def _grip(self) -> float:
        return max(0.7, GRIP / self.camera.zoom)

    def _counter_at(self, at: Point) -> str | None:
        nearest = min(self.layout, key=lambda name: dist(self.layout[name], at))
        return nearest if dist(self.layout[nearest], at) <= self._grip else None

    def _move(self, thing: str, wish: Point) -> None:
        tried = {**self.layout, thing: self.place.nearest(thing, wish, self.layout)}
        if not self.place.why_not(tried):
            self.layout = tried
