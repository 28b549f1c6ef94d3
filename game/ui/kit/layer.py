"""An opaque layer that is copied to the screen for as long as what it shows stands still."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui.kit.pixels import store_for


class Layer:
    """It fills the screen's clip, and holds one picture of the largest size that this has had."""

    def __init__(self) -> None:
        self._picture, self._area = Surface((0, 0)), Rect()
        self._key: object = None

    def draw(self, screen: Surface, key: object, paint: Callable[[], object]) -> None:
        """`key` is all that `paint` depends on; None, if the next frame will surely differ."""
        if not self.show(screen, key):
            paint()
            if key is not None:
                self.keep(screen, key)

    def holds(self, screen: Surface, key: object) -> bool:
        return key is not None and key == self._key and self._area.contains(screen.get_clip())

    def show(self, screen: Surface, key: object) -> bool:
        """Returns whether it had the picture for that key."""
        if is_held := self.holds(screen, key):
            screen.blit(self._picture, self._area)
        return is_held

    def keep(self, screen: Surface, key: object) -> None:
        self._key, self._area = key, screen.get_clip()
        if not self._picture.get_rect().contains((0, 0), self._area.size):
            self._picture = store_for(self._area.size, screen)
        self.retouch(screen)

    def retouch(self, screen: Surface) -> None:
        """Take in what has been painted over the part of it that is in the clip."""
        part = screen.get_clip()
        self._picture.blit(screen, part.move(-self._area.x, -self._area.y), part)
