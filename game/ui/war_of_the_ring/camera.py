"""Which part of the map is in view."""

from pygame import Rect, Vector2

from game.ui.kit import gestures as g
from game.ui.kit.pixels import Place

ZOOMS = (1.0, 1.45, 2.1)  # few, because the map is lettered afresh for each
NOTCH = 1.15  # of a pinch, that counts as one step


class Camera:
    def __init__(self) -> None:
        self.level, self.view = 0, Rect(0, 0, 1, 1)
        self._corner = Vector2()  # in views, from the top left of the map
        self._pinched = 1.0

    @property
    def zoom(self) -> float:
        return ZOOMS[self.level]

    @property
    def origin(self) -> Vector2:
        """The pixel of the map's top left corner."""
        return round(self.view.topleft - self._corner.elementwise() * Vector2(self.view.size))

    def pan(self, pixels: Place) -> None:
        moved = (self._corner[i] - pixels[i] / self.view.size[i] for i in (0, 1))
        self._corner = Vector2([min(max(each, 0), self.zoom - 1) for each in moved])

    def step(self, by: int, about: Place | None = None) -> None:
        before, held = self.zoom, Vector2(about or self.view.center) - self.origin
        self.level = min(max(self.level + by, 0), len(ZOOMS) - 1)
        self.pan(held * (1 - self.zoom / before))

    def bring_into_view(self, rect: Rect) -> None:
        self.pan(Vector2(rect.clamp(self.view).topleft) - rect.topleft)

    def handle(self, gesture: g.Gesture) -> None:
        match gesture:
            case g.Drag(delta=delta):
                self.pan(delta)
            case g.Scroll(from_wheel=True, y=notches, position=at) if notches:
                self.step(1 if notches > 0 else -1, at)
            case g.Scroll(x=x, y=y):
                self.pan((-x * 40, y * 40))
            case g.Pinch(centre=at, scale=scale, pan=pan):
                self.pan(pan)
                self._pinched *= scale
                if not 1 / NOTCH < self._pinched < NOTCH:
                    self.step(1 if self._pinched > 1 else -1, at)
                    self._pinched = 1.0
