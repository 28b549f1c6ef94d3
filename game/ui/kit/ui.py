"""Immediate-mode controls. Drawing one also registers it for the gestures that follow.

Places are in pixels (`ui.rect` and `ui.at` convert from units); sizes are in units. A control's
label is its name, by which a test finds it.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import pygame
from pygame import Rect, Surface

from game.ui.kit import text, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.gestures import Position
from game.ui.kit.hotspots import Action, Field, Hotspot, Router
from game.ui.kit.keeping import Kept
from game.ui.kit.pixels import Place, store_for
from game.ui.kit.theme import BUTTONS, ButtonLook, Colour
from game.ui.kit.tooltips import LOOK_UP, Librarian, TipSource, draw_tip, tip_of
from game.ui.kit.walking import Dial

T = TypeVar("T")
WELL, WELL_EDGE = "#0d0f13", "#454b57"  # the sunken parts of controls
SCROLLBAR = 12  # units kept free at the right of a list
OF_KEYS = re.compile(r"[A-Za-z ]*(Shift\+|Hover )[^.]*\. ?")  # a sentence


@dataclass
class _Scrolled:
    offset: float = 0.0
    furthest: int = 0

    def by(self, pixels: float) -> float:
        before, self.offset = self.offset, min(max(self.offset + pixels, 0), self.furthest)
        return self.offset - before


class Ui(Canvas):
    def __init__(self, surface: Surface, router: Router) -> None:
        self._router = router
        self.in_kiosk = False  # then there are no keys to hint at, and no settings to offer
        self.librarian: Librarian | None = None  # without one, no tip leads to the reference
        router.on_name = self._look_up
        self._lists: dict[str, _Scrolled] = {}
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

    def _fill(self, spot: Hotspot, look: ButtonLook) -> Colour:
        if self._live and spot.same_as(self._router.pressed):
            return look.pressed
        return look.lit if self._is_hovered(spot) else look.fill

    # Panels and buttons

    def panel(
        self,
        rect: Rect,
        fill: Colour = theme.PANEL,
        edge: Colour = theme.LINE,
        *,
        radius: float = 8,
        shadow: float = 0.6,
    ) -> None:
        """A plate that keeps the pointer from whatever is beneath."""
        self.plate(rect, fill, edge, radius=radius, shadow=shadow)
        self._add(rect)

    def button_width(self, label: str, *, key: str = "", icon: str = "") -> int:
        """The pixels that a button needs to show all of its label, at the usual text size."""
        with self.usual_text():
            hint = self.text_width(key, "tag", size=17) + self.px(14) if self._hints(key) else 0
            return self.text_width(label, "button") + hint + self.px(40 + (32 if icon else 0))

    def button(
        self,
        rect: Rect,
        label: str,
        action: Action,
        *,
        kind: str = "plain",
        key: str = "",
        icon: str = "",
        tip: TipSource | None = None,
        disabled: str | None = None,
        name: str = "",
    ) -> None:
        """`kind` is gold, plain or quiet. `disabled` is the reason why it cannot be used. A `name`
        tells it from others that read the same."""
        spot = self._add(
            rect, label=name or label, action=action, key=key, tip=tip, disabled=disabled
        )
        look = BUTTONS["disabled" if disabled else kind]
        fill = self._fill(spot, look)
        if kind != "quiet":
            self.plate(rect, fill, look.edge, radius=6, shadow=0.35)
        elif fill != look.fill:
            self.plate(rect, fill, look.edge, radius=6)
        room = self.inset(rect, 12 if label[1:] else 0, 0)
        is_taken = key == "Enter" and self._ring_has_enter and spot.label != self.ringed_label
        if self._hints(key) and not is_taken:
            with self.usual_text():
                hint = self.text(key, room, "tag", colour=look.hint, size=17, anchor="midright")
            room.width -= hint.width + self.px(8)
        if icon:
            spare = max(0, room.width - self.text_width(label, "button") - self.px(32)) // 2
            self.icon(icon, (room.x + spare + self.px(12), room.centery), 24, look.text)
            room = Rect(room.x + self.px(32), room.y, room.width - self.px(32), room.height)
        self.text(label, room, "button", colour=look.text, anchor="center", shrink=True)

    def icon_button(
        self,
        rect: Rect,
        icon: str,
        label: str,
        action: Action,
        *,
        kind: str = "quiet",
        key: str = "",
        active: bool = False,
        tip: TipSource | None = None,
        disabled: str | None = None,
    ) -> None:
        """The label is not drawn, but is the tooltip unless another is given."""
        tip = tip or (f"{label} ({key})" if self._hints(key) else label)
        spot = self._add(rect, label=label, action=action, key=key, tip=tip, disabled=disabled)
        look = BUTTONS["disabled" if disabled else kind]
        fill = self._fill(spot, look)
        if kind != "quiet" or active or fill != look.fill:
            self.plate(rect, fill, theme.GOLD if active else look.edge, radius=6)
        colour = theme.GOLD if active and kind != "gold" else look.text
        self.icon(icon, rect.center, min(rect.size) / self.scale * 0.6, colour)

    # Settings

    def toggle(
        self,
        rect: Rect,
        label: str,
        value: bool,
        on_change: Callable[[bool], object],
        *,
        key: str = "",
        tip: TipSource | None = None,
    ) -> None:
        """A label on the left and a switch on the right."""
        hovered = self.hotspot(rect, label, partial(on_change, not value), key=key, tip=tip)
        track = self.rect(0, 0, 52, 28)
        track.midright = rect.midright
        words = Rect(rect.topleft, (rect.width - self.px(62), rect.height))
        self.text(label, words, colour=theme.WHITE if hovered else theme.TEXT, shrink=True)
        gold = BUTTONS["gold"]
        self.plate(track, *((gold.fill, gold.edge) if value else (WELL, WELL_EDGE)), radius=14)
        knob = track.centerx + self.px(12 if value else -12), track.centery
        self.dot(knob, 9.5, theme.ON_GOLD if value else theme.MUTED)

    def choice(
        self,
        rect: Rect,
        options: Mapping[str, T],
        value: T,
        on_change: Callable[[T], object],
        *,
        tips: Mapping[str, TipSource] | None = None,
        group: str = "",
    ) -> None:
        """A row of segments, one for each label; the one whose value is current is lit.

        Where two rows have the same labels, a `group` names their controls "group: label".
        """
        self.plate(rect, WELL, WELL_EDGE, radius=7)
        cells = self.columns(self.inset(rect, 3), len(options), gap=2)
        for cell, (label, option) in zip(cells, options.items(), strict=True):
            tip = (tips or {}).get(label)
            name = f"{group}: {label}" if group else label
            hovered = self.hotspot(cell, name, partial(on_change, option), tip=tip)
            if option == value:
                self.plate(cell, "#3b3422", theme.GOLD, radius=5)
            elif hovered:
                self.plate(cell, theme.RAISED, theme.RAISED, radius=5)
            colour = theme.GOLD if option == value else theme.MUTED
            words = self.inset(cell, 5, 0)
            self.text(label, words, "strong", colour=colour, anchor="center", shrink=True)

    def slider(
        self,
        rect: Rect,
        label: str,
        value: float,
        on_change: Callable[[float], object],
        *,
        low: float = 0.0,
        high: float = 1.0,
        step: float = 0.0,
        tip: TipSource | None = None,
    ) -> None:
        """The label is not drawn."""
        track = Rect(0, 0, max(1, rect.width - self.px(24)), self.px(8))
        track.center = rect.center

        def slide(position: Position) -> None:
            along = min(max((position[0] - track.x) / track.width, 0), 1) * (high - low)
            on_change(min(high, low + (round(along / step) * step if step else along)))

        def nudge(by: int) -> None:
            on_change(min(max(value + by * (step or (high - low) / 20), low), high))

        spot = self._add(rect, label=label, tip=tip, on_point=slide, dial=Dial(nudge))
        hovered = self._is_hovered(spot)
        share = min(max((value - low) / (high - low), 0), 1) if high > low else 0
        filled = Rect(track.topleft, (track.width * share, track.height))
        self.plate(track, WELL, WELL_EDGE, radius=4)
        pygame.draw.rect(self.surface, BUTTONS["gold"].pressed, filled, border_radius=self.px(4))
        self.dot(filled.midright, 12, theme.ON_GOLD)
        self.dot(filled.midright, 10.5, BUTTONS["gold"].edge if hovered else theme.GOLD)

    def text_field(
        self,
        rect: Rect,
        label: str,
        value: str,
        on_change: Callable[[str], object],
        *,
        limit: int = 24,
        placeholder: str = "",
        on_submit: Action | None = None,
        autofocus: bool = False,
    ) -> None:
        """The label is not drawn. Enter, Esc or Tab leaves the field."""
        router, inside, size = self._router, self.inset(rect, 12, 2), self.type_px(22)

        def caret_at(x: float) -> int:
            return text.fitting(shown, "body", size, x - left + size / 4)

        spot = self._add(
            rect, label=label, field=Field(value, limit, on_change, on_submit, caret_at)
        )
        if autofocus and self._live and label not in self._fields_before:
            router.focus_on(spot)
        self._fields.add(label)
        focused, editor = self._live and router.focus == label, router.editor
        shown = editor.value if focused else value
        caret = text.width_of(shown[: editor.caret], "body", size) if focused else 0
        left = inside.x - max(0, caret - inside.width + self.px(2))

        edge = theme.GOLD if focused else theme.MUTED if self._is_hovered(spot) else WELL_EDGE
        self.plate(rect, WELL, edge, radius=6)
        mark = Rect(left, rect.centery - self.px(13), self.px(2), self.px(26))
        with self.clipped(inside):
            if focused and editor.selected and shown:
                mark.width = text.width_of(shown, "body", size)
                pygame.draw.rect(self.surface, theme.LINE, mark)
            elif focused and (self.is_dozing or self.idle_time() % 1 < 0.65):
                pygame.draw.rect(self.surface, theme.GOLD, mark.move(caret, 0))
            colour = theme.TEXT if shown else theme.FAINT
            with nullcontext() if shown else self.usual_text():  # a placeholder cannot scroll
                self.text(shown or placeholder, (left, rect.centery), colour=colour, size=22)

    # Lists

    @contextmanager
    def scrolling(
        self, rect: Rect, label: str, height: int, *, follow: bool = False
    ) -> Iterator[Rect]:
        """A window on a page `height` pixels tall. Draw within the page's rectangle, as yielded.

        With `follow` it starts at the end, and stays there as the page grows unless scrolled back.
        """
        state = self._lists[label] = self._lists_before.get(label, _Scrolled())
        at_end = state.offset >= state.furthest - 1
        state.furthest = max(0, height - rect.height)
        state.by(state.furthest if follow and at_end else 0)
        outer, self._list = self._list, self._add(rect, label=label, on_scroll=state.by)
        try:
            with self.clipped(rect):
                top = rect.y - round(state.offset)
                yield Rect(rect.x, top, rect.width - self.px(SCROLLBAR), height)
            if state.furthest:
                self._scrollbar(rect, state)
        finally:
            self._list = outer

    def reveal(self, label: str, top: int, bottom: int, window: int) -> None:
        """Before a list is drawn, scroll it just enough to show these pixels of its page."""
        state = self._lists_before.setdefault(label, _Scrolled())
        state.offset = min(max(state.offset, bottom - window), top)

    def rows(
        self, rect: Rect, label: str, count: int, row_height: float, *, follow: bool = False
    ) -> Iterator[tuple[int, Rect]]:
        """A scrolling list of equal rows: yields the index and the place of each one in view."""
        pitch = self.px(row_height)
        with self.scrolling(rect, label, count * pitch, follow=follow) as page:
            first = (rect.y - page.y) // pitch
            for i in range(first, min(count, (rect.bottom - 1 - page.y) // pitch + 1)):
                yield i, Rect(page.x, page.y + i * pitch, page.width, pitch)

    def _scrollbar(self, rect: Rect, state: _Scrolled) -> None:
        length = max(self.px(24), rect.height**2 // (rect.height + state.furthest))
        travel = max(1, rect.height - length)

        def jump(position: Position) -> None:
            wanted = (position[1] - rect.y - length / 2) / travel * state.furthest
            state.by(wanted - state.offset)

        lane = Rect(rect.right - self.px(SCROLLBAR), rect.y, self.px(SCROLLBAR), rect.height)
        colour = theme.GOLD if self.hotspot(lane, "", on_point=jump) else theme.LINE
        top = rect.y + travel * state.offset / state.furthest
        thumb = Rect(rect.right - self.px(5), top, self.px(5), length)
        pygame.draw.rect(self.surface, colour, thumb, border_radius=self.px(3))
