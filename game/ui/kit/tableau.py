"""A picture of many parts, of which only those that change are painted again."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from pygame import Rect

from game.ui.kit.canvas import Canvas
from game.ui.kit.layer import Layer

MOST_AREAS = 6  # any more take longer to paint one by one than all together
Part = TypeVar("Part", bound=Hashable)


class Tableau(Generic[Part]):
    """It fills the screen's clip. A part is a value: one that is equal must look the same."""

    def __init__(self) -> None:
        self._layer = Layer()
        self._last_key: object = None
        self._parts: Sequence[Part] = ()
        self._extents: dict[Part, Rect] = {}
        self._texts: list[str] = []

    def draw(
        self,
        ui: Canvas,
        key: object,
        parts: Sequence[Part],
        extent_of: Callable[[Part], Rect],
        paint: Callable[[Sequence[Part]], object],
    ) -> None:
        """`paint` fills the clip with the background, and draws on it the parts that it is given.

        `key` is all that it depends on besides those.
        """
        has_lasted, self._last_key = key == self._last_key, key
        if self._layer.show(ui.surface, key):
            ui.texts += self._texts
            if parts != self._parts:
                self._retouch(ui, parts, extent_of, paint)
            return
        written = len(ui.texts)
        paint(parts)
        if has_lasted and ui.may_redraw():  # the frame in which it changed had enough to do
            self._layer.keep(ui.surface, key)
            self._parts, self._texts = parts, ui.texts[written:]
            self._extents = {part: extent_of(part) for part in parts}

    def _retouch(
        self,
        ui: Canvas,
        parts: Sequence[Part],
        extent_of: Callable[[Part], Rect],
        paint: Callable[[Sequence[Part]], object],
    ) -> None:
        before, written = self._extents, len(ui.texts)
        extents = {part: before.get(part) or extent_of(part) for part in parts}
        gone = (before[part] for part in before.keys() - extents.keys())
        come = (extents[part] for part in extents.keys() - before.keys())
        self._parts, self._extents = parts, extents
        areas = merged(each.clip(ui.surface.get_clip()) for each in (*gone, *come))
        for area in areas if len(areas) <= MOST_AREAS else [areas[0].unionall(areas)]:
            with ui.clipped(area):
                paint([part for part, _ in area.collidedictall(extents, True)])
                self._layer.retouch(ui.surface)
        del ui.texts[written:]


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover these, and do not overlap.

    >>> merged([Rect(0, 0, 2, 2), Rect(9, 9, 1, 1), Rect(1, 1, 2, 2)])
    [Rect(9, 9, 1, 1), Rect(0, 0, 3, 3)]
    """
    apart: list[Rect] = []
    for rect in filter(None, rects):
        while (other := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(other))
        apart.append(rect)
    return apart
