"""Immediate-mode controls. Drawing one also registers it for the gestures that follow.

Places are in pixels (`ui.rect` and `ui.at` convert from units); sizes are in units. A control's
label is its name, by which a test finds it.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import TypeVar

import pygame
from pygame import Rect

from game.ui.kit import text, theme
from game.ui.kit.gestures import Position
from game.ui.kit.hotspots import Action, Field, Hotspot
from game.ui.kit.live_canvas import LiveCanvas, Scrolled
from game.ui.kit.theme import BUTTONS, ButtonLook, Colour
from game.ui.kit.tooltips import TipSource
from game.ui.kit.walking import Dial

T = TypeVar("T")
WELL, WELL_EDGE = "#0d0f13", "#454b57"  # the sunken parts of controls
SCROLLBAR = 12  # units kept free at the right of a list


class Ui(LiveCanvas):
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

    def _fill(self, spot: Hotspot, look: ButtonLook) -> Colour:
        if self._live and spot.same_as(self._router.pressed):
            return look.pressed
        return look.lit if self._is_hovered(spot) else look.fill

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
        state = self._lists[label] = self._lists_before.get(label, Scrolled())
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
        state = self._lists_before.setdefault(label, Scrolled())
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

    def _scrollbar(self, rect: Rect, state: Scrolled) -> None:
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
