"""An opaque layer that is copied to the screen for as long as what it shows stands still."""

from collections.abc import Callable

from pygame import Surface

from game.ui.kit.pixels import store_for


class Layer:
    """It fills the screen's clip, and holds one picture of the largest size that this has had."""

    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._key: object = None

    def draw(self, screen: Surface, key: object, paint: Callable[[], object]) -> None:
        """`key` is all that `paint` depends on; None, if the next frame will surely differ."""
        area = screen.get_clip()
        if key is not None and (key, area) == self._key:
            screen.blit(self._picture, area, ((0, 0), area.size))
            return
        paint()
        if key is not None:
            if not self._picture.get_rect().contains((0, 0), area.size):
                self._picture = store_for(area.size, screen)
            self._picture.blit(screen, area=area)
            self._key = key, area
