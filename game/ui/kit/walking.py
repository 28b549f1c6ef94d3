"""Reaching every control of a scene by keyboard: Tab goes in order, and the arrows by place."""

from __future__ import annotations

from collections.abc import Sequence
from math import dist
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.kit.gestures import Key

if TYPE_CHECKING:
    from game.ui.kit.hotspots import Hotspot

KEYS = "Tab or arrows: choose · Space: press · Page Up, Page Down: scroll"
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_PAGES = {"pageup": -0.85, "pagedown": 0.85, "home": -1e6, "end": 1e6}  # in windows


class Walker:
    """Which control has the ring. A scene keeps one, and gives it to `Ui.walk` as it draws."""

    def __init__(self) -> None:
        self.label = ""
        self._last_seen = (0, 0)  # where that control was

    def ringed(self, spots: Sequence[Hotspot]) -> Hotspot | None:
        if found := next((spot for spot in _stops(spots) if spot.label == self.label), None):
            self._last_seen = found.rect.center
        return found

    def move(self, key: Key, spots: Sequence[Hotspot]) -> bool:
        """Returns whether the key is one that moves the ring."""
        stops, here = _stops(spots), self.ringed(spots)
        if not stops or key.name not in ("tab", *_ARROWS):
            return False
        is_backwards = key.name == "up" or key.matches("Shift+Tab")
        if here is None and self.label:  # it has gone, or been scrolled away
            there = min(stops, key=lambda spot: dist(spot.rect.center, self._last_seen))
        elif here is None:
            there = stops[-is_backwards]
        elif key.name == "tab":
            there = stops[(stops.index(here) + (-1 if is_backwards else 1)) % len(stops)]
        else:
            there = _nearest(here, stops, *_ARROWS[key.name])
        self.label = there.label
        if (window := there.inside) and window.on_scroll:  # so that its neighbours get drawn
            window.on_scroll(there.rect.centery - window.rect.centery)
        return True

    def scroll(self, key: Key, spots: Sequence[Hotspot]) -> bool:
        """Turns the page of the list that holds the ring, or else of the largest."""
        lists = (spot for spot in spots if spot.on_scroll)
        largest = max(lists, key=lambda spot: spot.rect.w * spot.rect.h, default=None)
        window = ((here := self.ringed(spots)) and here.inside) or largest
        if key.name not in _PAGES or not (window and window.on_scroll):
            return False
        window.on_scroll(_PAGES[key.name] * window.rect.height)
        return True


def _stops(spots: Sequence[Hotspot]) -> list[Hotspot]:
    return [s for s in spots if s.walked and s.label and s.rect and (s.action or s.field)]


def _nearest(here: Hotspot, stops: Sequence[Hotspot], dx: int, dy: int) -> Hotspot:
    def gaps(other: Rect) -> tuple[int, int]:
        """Along the way, and across it. Either is negative if the two overlap."""
        own = here.rect
        left, right = own.left - other.right, other.left - own.right
        above, below = own.top - other.bottom, other.top - own.bottom
        if dx:
            return right if dx > 0 else left, max(above, below)
        return below if dy > 0 else above, max(left, right)

    def distance(spot: Hotspot) -> int:
        along, across = gaps(spot.rect)
        return along + 4 * max(0, across)

    return min((s for s in stops if gaps(s.rect)[0] >= -2), key=distance, default=here)
