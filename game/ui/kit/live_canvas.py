"""A canvas that takes input: each frame's hotspots, its tooltip and ring, and what it keeps.

The controls that are drawn with it are in `ui`.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import pygame
from pygame import Rect, Surface

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.gestures import Position
from game.ui.kit.hotspots import Action, Hotspot, Router
from game.ui.kit.keeping import Kept
from game.ui.kit.pixels import Place, store_for
from game.ui.kit.tooltips import LOOK_UP, Librarian, TipSource, draw_tip, tip_of
from game.ui.kit.walking import Dial

OF_KEYS = re.compile(r"[A-Za-z ]*(Shift\+|Hover )[^.]*\. ?")  # a sentence


@dataclass
class Scrolled:
    offset: float = 0.0
    furthest: int = 0

    def by(self, pixels: float) -> float:
        before, self.offset = self.offset, min(max(self.offset + pixels, 0), self.furthest)
        return self.offset - before


class LiveCanvas(Canvas):
    def __init__(self, surface: Surface, router: Router) -> None:
        self._router = router
        self.in_kiosk = False  # then there are no keys to hint at, and no settings to offer
        self.librarian: Librarian | None = None  # without one, no tip leads to the reference
        router.on_name = self._look_up
        self._lists: dict[str, Scrolled] = {}
        self._fields: set[str] = set()
        self._list: Hotspot | None = None
        self._kept: dict[str, Kept] = {}
        super().__init__(surface)

    def begin(self, surface: Surface, time: float) -> None:
        super().begin(surface, time)
        # A list or a field is remembered only for as long as it is drawn.
        self._lists_before, self._lists = self._lists, {}
        self._fields_before, self._fields = self._fields, set()
        self._kept_before, self._kept = self._kept, {}
        self._router.scroll_step = self.px(56)
        self._hovered = self._router.pointed
        ringed = self._router.ringed
        self.ringed_label = ringed.label if ringed else ""
        self._ring_has_enter = bool(ringed and ringed.action and self._router.walker.takes_enter)
        self.begin_scene(live=True)

    def begin_scene(self, *, live: bool) -> None:
        """Start the next scene up. One that is not live lies under a dialog and takes no input."""
        self._live = live
        self._router.spots = []
        self._board_tip: tuple[Rect, TipSource, bool, Sequence[Rect]] | None = None

    def finish(self) -> None:
        """Draw the tooltip, over everything else."""
        self._kept_before = {}
        if self._router.focus not in self._fields:
            self._router.focus = None
        self._draw_ring()
        if self.librarian:
            self.hotkey(LOOK_UP, self.librarian.open)
        if spot := self._router.explained:
            beside = spot.rect
            if beside.height > self.px(120) and self._router.pointer:
                beside = self._around(self._router.pointer, 16)
            self._draw_tip(beside, spot.disabled or spot.tip or "", self._router.is_a_name(spot))
        elif self._board_tip:
            self._draw_tip(*self._board_tip)

    def _draw_tip(
        self, beside: Rect, source: TipSource, is_a_name: bool = False, off: Sequence[Rect] = ()
    ) -> None:
        tip, note = tip_of(source), ""
        if tip and self.librarian and (look_up := self.librarian.way_to(tip)):
            self.hotkey(LOOK_UP, look_up)
            note = f"{'Click, or ' * is_a_name}{LOOK_UP}: open in the rules"
        draw_tip(self, beside, tip or "", note, off)

    def _look_up(self, source: TipSource | None) -> None:
        if self.librarian and (tip := tip_of(source)) and (look_up := self.librarian.way_to(tip)):
            look_up()

    def dial(self, rect: Rect, label: str, dial: Dial, press: Action | None = None) -> None:
        """Make a row of controls one stop for the keyboard. The mouse passes through it."""
        self._add(rect, label=label, action=press, dial=dial, solid=False)

    def ring(self, label: str) -> None:
        """Give the keyboard to a dial."""
        self._router.walker.go_to(
            next(s for s in self._router.spots if s.dial and s.label == label)
        )

    def refocus(self, label: str) -> None:
        """Have a field with `autofocus` take the keyboard again when it is next drawn."""
        self._fields.discard(label)

    def _draw_ring(self) -> None:
        if not self._router.focus and (spot := self._router.ringed):
            for margin, width, colour in ((8, 8, theme.ON_GOLD), (6, 4, theme.WHITE)):
                ring = self.inset(spot.rect, -margin)
                pygame.draw.rect(self.surface, colour, ring, self.px(width), self.px(10))

    def keep(self, name: str, rect: Rect, key: object, draw: Callable[[], object]) -> None:
        """Draw an opaque part of the screen only if `key`, or the use of its controls, has changed.

        It must hold no text field.
        """
        router, kept = self._router, self._kept_before.get(name)
        in_use = [
            (spot.label, spot.rect) if spot and rect.colliderect(spot.rect) else None
            for spot in (self._hovered, router.pressed)
        ]
        scrolled = [each.offset for each in self._lists_before.values()]
        key, rect = (
            (key, rect.copy(), self._live, in_use, scrolled, self.text_size),
            rect.clip(self.surface.get_rect()),
        )
        kept = kept if kept and kept.picture.size == rect.size else None
        if kept and (kept.key == key or not self.may_redraw()):
            self.surface.blit(kept.picture, rect)
            router.spots += kept.spots
            self.texts += kept.texts
            self._lists |= kept.lists
        else:
            spots, texts, lists = len(router.spots), len(self.texts), set(self._lists)
            with self.clipped(rect):
                draw()
            new_lists = {name: each for name, each in self._lists.items() if name not in lists}
            picture = kept.picture if kept else store_for(rect.size, self.surface)
            picture.blit(self.surface, area=rect)
            kept = Kept(key, picture, router.spots[spots:], self.texts[texts:], new_lists)
        self._kept[name] = kept

    # The pointer

    @property
    def pointer(self) -> Position | None:
        """Where the mouse is, unless it is over a control or a finger was used last."""
        return self._router.pointer if self._live and not self._hovered else None

    @property
    def hovered_label(self) -> str:
        """Of the control that the mouse is over."""
        return self._hovered.label if self._live and self._hovered else ""

    @property
    def resting(self) -> bool:
        """Whether the mouse has been still for long enough to explain what is under it."""
        return self._router.resting

    def explain(self, rect: Rect, tip: TipSource, label: str = "") -> None:
        """Give any region a tooltip, and perhaps a name. Clicks and drags pass through it."""
        self._add(rect, tip=tip, label=label, solid=False)

    def show_tip(
        self, position: Place, tip: TipSource, clearance: float = 24, off: Sequence[Rect] = ()
    ) -> None:
        """Show a tooltip in this frame, for something that is not a control; `off` some things."""
        self._board_tip = self._around(position, clearance), tip, False, off

    def hotspot(
        self,
        rect: Rect,
        label: str,
        action: Action | None = None,
        *,
        key: str = "",
        tip: TipSource | None = None,
        disabled: str | None = None,
        on_point: Callable[[Position], object] | None = None,
        walked: bool = True,
    ) -> bool:
        """Make a control of something drawn by hand. Returns whether the mouse is over it."""
        spot = self._add(
            rect,
            label=label,
            action=action,
            key=key,
            tip=tip,
            disabled=disabled,
            on_point=on_point,
            walked=walked,
        )
        return self._is_hovered(spot)

    def hotkey(self, key: str, action: Action) -> None:
        self._add(Rect(), action=action, key=key)

    def _add(self, rect: Rect, **details: Any) -> Hotspot:
        spot = Hotspot(rect.clip(self.surface.get_clip()), inside=self._list, **details)
        if self._live and (spot.rect or spot.key):
            self._router.spots.append(spot)
        return spot

    def for_the_hand(self, words: str) -> str:
        """Instructions as they suit the screen: a kiosk has no mouse and no keys."""
        if not self.in_kiosk:
            return words
        return OF_KEYS.sub("", words).replace("Click", "Touch").replace("click", "touch")

    def _hints(self, key: str) -> bool:
        return bool(key) and not self.in_kiosk

    def _around(self, position: Place, units: float) -> Rect:
        return self.inset(Rect(position, (0, 0)), -units)

    def _is_hovered(self, spot: Hotspot) -> bool:
        return self._live and spot.same_as(self._hovered)
