"""The ring, by which the keyboard reaches every control: Tab goes in order, and arrows by place.

A scene's own use of Tab or an arrow comes first, until F6 or F2 calls up the ring.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from math import dist
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.kit.gestures import Key

if TYPE_CHECKING:
    from game.ui.kit.hotspots import Hotspot

KEYS = "Tab or arrows: choose · Space: press · Page Up, Page Down: scroll"
TO_CONTROLS, TO_READ = "F6", "F2"
WAYS_IN = f"{TO_CONTROLS}: any button · {TO_READ}: read the panels"
AT_A_TABLE = "Tab or arrows: choose · Enter: take it · Backspace: put it back"
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_PAGES = {"pageup": -0.85, "pagedown": 0.85, "home": -1e6, "end": 1e6}  # in windows


@dataclass(frozen=True)
class Dial:
    """A value that keys change while it has the ring, which passes by any buttons within it."""

    nudge: Callable[[int], object]  # by Left and Right
    digit: Callable[[int], object] | None = None


class Walker:
    """Which control of one scene has the ring. `spots` are those of the latest frame."""

    def __init__(self, own_keys: Collection[str] = ()) -> None:
        self.own_keys = own_keys
        self.is_showing = False
        self.was_called = False  # by its own key, so it comes before the scene's Tab
        self.is_reading = False  # it also stops at whatever has a tooltip or scrolls
        self.first_stop = ""
        self._label = ""
        self._last_seen: tuple[float, float] | None = None  # tells apart those with one label

    @property
    def takes_enter(self) -> bool:
        return "enter" not in self.own_keys

    def ringed(self, spots: Sequence[Hotspot]) -> Hotspot | None:
        return self._find(spots) if self.is_showing else None

    def put_on(self, spot: Hotspot) -> None:
        """Go on from here, without showing the ring if it is hidden."""
        self._label, self._last_seen = spot.label, spot.rect.center

    def hide(self) -> None:
        self.is_showing = self.was_called = self.is_reading = False

    def forget(self) -> None:
        self.hide()
        self._label, self._last_seen = "", None

    def leaves(self, key: Key, spots: Sequence[Hotspot]) -> bool:
        """Whether the scene has a use of its own for a key."""
        return key.name in self.own_keys or any(s.key and key.matches(s.key) for s in spots)

    def has_tab(self, spots: Sequence[Hotspot]) -> bool:
        """Whether it is showing, and Tab would move it."""
        return self.is_showing and (self.was_called or not self.leaves(Key("tab"), spots))

    def hint(self, spots: Sequence[Hotspot]) -> str:
        spot = self.ringed(spots)
        press = "Enter" if self.takes_enter else "Space"
        parts = {
            "Tab or arrows: choose": True,
            "Left, Right: change": spot and spot.dial,
            f"{press}: press": not spot or spot.action or spot.field,
            "Page Up, Page Down: scroll": any(each.on_scroll for each in spots),
            "Esc: back": self.was_called,
            f"{TO_READ}: read the panels": not self.was_called,
        }
        return " · ".join(words for words, applies in parts.items() if applies)

    def call(self, key: Key, spots: Sequence[Hotspot]) -> bool:
        """Returns whether the key is one that calls up the ring, or sends it away again."""
        if self.was_called and not self._find(spots):  # its control has gone
            self.hide()
        is_spare = self.is_showing and not self.leaves(key, spots)
        if key.matches("Esc") and (self.was_called or is_spare):
            self.hide()
            return True
        if not (key.matches(TO_CONTROLS) or key.matches(TO_READ)):
            return False
        to_read = key.matches(TO_READ)
        if self.was_called and self.is_reading == to_read:
            self.hide()
            return True
        self.is_reading = to_read
        if stops := self._stops(spots):
            usual = (s for s in stops[::-1] if (not s.action if to_read else s.key == "Space"))
            self.go_to(self._find(stops) or next(usual, stops[-1]))
            self.was_called = True
        return True

    def move(self, key: Key, spots: Sequence[Hotspot], *, is_typing: bool = False) -> bool:
        """Returns whether the key has moved the ring, or turned the dial that has it."""
        if key.name not in ("tab", *ARROWS) or key.modifiers - {"shift"}:
            return False
        has_it = is_typing or self.was_called or (self.is_showing and key.name in ARROWS)
        if not has_it and self.leaves(key, spots):
            return False
        if not (stops := self._stops(spots)):
            return False
        here = self._find(stops) if self.is_showing or is_typing else None
        by = -1 if key.name in ("up", "left") or key.matches("Shift+Tab") else 1
        if here is None:
            first = next((stop for stop in stops if stop.label == self.first_stop != ""), None)
            self.go_to(first or self._nearest_to_the_last(stops) or stops[min(by, 0)])
        elif here.dial and key.name in ("left", "right"):
            here.dial.nudge(by)
        elif here.dial or key.name == "tab":
            place = next(n for n, stop in enumerate(stops) if stop is here)
            self.go_to(stops[(place + by) % len(stops)])
        else:
            self.go_to(_nearest(here, stops, *ARROWS[key.name]))
        return True

    def presses(self, key: Key, spots: Sequence[Hotspot]) -> Hotspot | None:
        """The ringed control, if the key is for pressing it. A gold button keeps its Space."""
        spot, keeps_enter = self.ringed(spots), not self.takes_enter
        if spot and key.matches("Space") and (keeps_enter or not self.leaves(key, spots)):
            return spot
        if spot and key.name == "enter" and not keeps_enter:
            return spot if spot.action or self.was_called else None
        return None

    def scroll(self, key: Key, spots: Sequence[Hotspot]) -> bool:
        """Turns the page of the list that holds the ring, or else of the largest."""
        if key.name not in _PAGES:
            return False
        lists = (spot for spot in spots if spot.on_scroll)
        largest = max(lists, key=lambda spot: spot.rect.w * spot.rect.h, default=None)
        here = self.ringed(spots)
        window = (here and (here if here.on_scroll else here.inside)) or largest
        if not (window and window.on_scroll):
            return False
        window.on_scroll(_PAGES[key.name] * window.rect.height)
        return True

    def go_to(self, spot: Hotspot) -> None:
        self.put_on(spot)
        self.is_showing = True
        if (window := spot.inside) and window.on_scroll:  # so that its neighbours get drawn
            x, y = spot.rect.center
            self._last_seen = x, y - window.on_scroll(y - window.rect.centery)

    def _find(self, spots: Sequence[Hotspot]) -> Hotspot | None:
        named = [spot for spot in spots if spot.label == self._label and self._is_a_stop(spot)]
        return self._nearest_to_the_last([spot for spot in named if spot.dial] or named)

    def _nearest_to_the_last(self, spots: Sequence[Hotspot]) -> Hotspot | None:
        if (last := self._last_seen) is None:
            return None
        return min(spots, key=lambda spot: dist(spot.rect.center, last), default=None)

    def _is_a_stop(self, spot: Hotspot) -> bool:
        is_legible = self.is_reading and (spot.tip or spot.on_scroll)
        return bool(spot.rect and spot.walked and (spot.is_a_control or is_legible))

    def _stops(self, spots: Sequence[Hotspot]) -> list[Hotspot]:
        """Those that are neither under a panel nor part of a dial."""
        dials = [spot.rect for spot in spots if spot.dial]
        panels = [(n, s.rect) for n, s in enumerate(spots) if s.solid and not s.is_a_control]
        return [
            spot
            for number, spot in enumerate(spots)
            if self._is_a_stop(spot)
            and (spot.dial or not any(dial.contains(spot.rect) for dial in dials))
            and not any(later > number and rect.contains(spot.rect) for later, rect in panels)
        ]


def _nearest(here: Hotspot, stops: Sequence[Hotspot], dx: int, dy: int) -> Hotspot:
    def gaps(other: Rect) -> tuple[int, int]:
        """Along the way, and across it. Either is negative if the two overlap."""
        own = here.rect
        left, right = own.left - other.right, other.left - own.right
        above, below = own.top - other.bottom, other.top - own.bottom
        if dx:
            return right if dx > 0 else left, max(above, below)
        return below if dy > 0 else above, max(left, right)

    def distance(spot: Hotspot) -> tuple[int, float]:
        along, across = gaps(spot.rect)
        return along + 4 * max(0, across), dist(spot.rect.topleft, here.rect.topleft)

    def is_ahead(spot: Hotspot) -> bool:
        """Cards in a fan overlap, so it is enough to lie further on at both ends."""
        own, other = here.rect, spot.rect
        corners = (own.topleft, other.topleft), (own.bottomright, other.bottomright)
        least = 0.3 * (min(own.w, other.w) if dx else min(own.h, other.h))
        return all((b[0] - a[0]) * dx + (b[1] - a[1]) * dy > least for a, b in corners)

    return min(filter(is_ahead, stops), key=distance, default=here)
