"""Where the controls were drawn in the last frame, and which of them a gesture is for."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame import Rect

from game.ui.kit.editing import Editor
from game.ui.kit.gestures import (
    LEFT,
    Click,
    Drag,
    DragEnd,
    DragStart,
    Gesture,
    Hover,
    Key,
    LongPress,
    Pinch,
    Position,
    Press,
    Scroll,
    Text,
)
from game.ui.kit.tooltips import TipSource
from game.ui.kit.walking import Dial, Walker

Action = Callable[[], object]
TIP_DELAY = 0.35  # seconds
NEVER_TYPED = ("Ctrl+S", "Ctrl+Z", "Ctrl+Y")  # these leave a text field, and act as usual


@dataclass(frozen=True)
class Field:
    """What a text field offers to the keyboard."""

    value: str
    limit: int
    on_change: Callable[[str], object]
    on_submit: Action | None
    caret_at: Callable[[float], int]  # from a pixel's x


@dataclass(slots=True)
class Hotspot:
    rect: Rect
    label: str = ""
    action: Action | None = None
    key: str = ""
    tip: TipSource | None = None
    disabled: str | None = None  # the reason
    solid: bool = True  # nothing beneath it sees the pointer
    on_point: Callable[[Position], object] | None = None  # pressed or dragged over
    on_scroll: Callable[[float], float] | None = None  # by pixels down the page; how far it went
    field: Field | None = None
    inside: "Hotspot | None" = None  # the scrolling list that holds it
    walked: bool = True  # a Walker stops at it
    dial: Dial | None = None

    @property
    def is_a_control(self) -> bool:
        return bool(self.action or self.field or self.dial)

    @property
    def is_named(self) -> bool:
        """Whether its label finds it. A dial that only gathers others shares its label with one."""
        return bool(self.label and self.rect and (self.solid or not self.dial))

    def same_as(self, other: "Hotspot | None") -> bool:
        """Whether this is the same control, perhaps from another frame."""
        return other is not None and (self.label, self.rect) == (other.label, other.rect)


class Router:
    """Gives each gesture to the topmost control that wants it."""

    def __init__(self, on_use: Action, on_refusal: Callable[[str], object]) -> None:
        self.spots: list[Hotspot] = []
        self.scroll_step = 60.0  # pixels to a notch
        self.pointer: Position | None = None  # of the mouse; a finger does not hover
        self.pressed: Hotspot | None = None
        self.focus: str | None = None  # the label of the field being typed in
        self.editor = Editor("", 0, 0)
        self.walker = Walker()  # the top scene's
        self.is_dialog = False  # then Esc in a field is also the dialog's
        self.on_name: Callable[[TipSource | None], object] = lambda _: None  # one was clicked
        self.now = 0.0
        self._on_use, self._on_refusal = on_use, on_refusal
        self._moved = self._entered = -TIP_DELAY
        self._held_at: Position | None = None  # a long press, whose tip stays until the next touch
        self._hushed = False  # by a press, until the mouse moves on

    def at(self, position: Position | None) -> Hotspot | None:
        if position is None:
            return None
        return next(
            (s for s in self.spots[::-1] if s.solid and s.rect.collidepoint(position)), None
        )

    @property
    def ringed(self) -> Hotspot | None:
        return self.walker.ringed(self.spots)

    @property
    def pointed(self) -> Hotspot | None:
        """By the mouse, or else by the ring."""
        return self.at(self.pointer) if self.pointer else self.ringed

    @property
    def resting(self) -> bool:
        return self.now - self._moved >= TIP_DELAY

    @property
    def explained(self) -> Hotspot | None:
        """The control whose tip is due."""
        if self._held_at:
            return self._tip_at(self._held_at)
        due = not self._hushed and self.now - self._entered >= TIP_DELAY
        if not self.pointer and (spot := self.ringed):
            return spot if due and (spot.tip or spot.disabled) else None
        return self._tip_at(self.pointer) if due else None

    def is_a_name(self, spot: Hotspot) -> bool:
        """Whether it only explains, and lies on a panel where a click would do nothing else."""
        under = self.at(spot.rect.center)
        return not (spot.solid or under is None or under.action or under.on_point or under.field)

    def forget(self) -> None:
        """The scene has changed, so nothing begun in the old one may finish."""
        self.spots = []
        self.pressed = self.focus = self._held_at = None

    def route(self, gesture: Gesture) -> Gesture | None:
        """Act on a gesture. Returns what is left of it for the scene."""
        match gesture:
            case Hover():
                return self._hover(gesture)
            case Press():
                taken = self._press(gesture)
            case Click() | DragEnd():
                taken = self._release(gesture)
            case DragStart() | Drag():
                taken = self._drag(gesture)
            case LongPress():
                self._held_at = gesture.position
                taken = bool(self.pressed or self._tip_at(gesture.position))
            case Scroll():
                spot = self.at(gesture.position)
                taken = spot is not None
                self._scroll(spot, -gesture.y * self.scroll_step)
            case Pinch():
                taken = self.at(gesture.centre) is not None
            case Key() | Text():
                taken = self._walk(gesture) or self._type(gesture) or self._hotkey(gesture)
                if isinstance(gesture, Key) and not taken:
                    taken = self.walker.scroll(gesture, self.spots)
        return None if taken else gesture

    def _tip_at(self, position: Position | None) -> Hotspot | None:
        for spot in reversed(self.spots):
            if position and spot.rect.collidepoint(position):
                if spot.tip or spot.disabled:
                    return spot
                if spot.solid:
                    break
        return None

    def _hover(self, hover: Hover) -> Hover:
        before, after = self._tip_at(self.pointer), self._tip_at(hover.position)
        if not (after and after.same_as(before)):
            self._entered, self._hushed = self.now, False
        if not (self.ringed and self.ringed.dial):  # which a click may have chosen, to type in
            self.walker.hide()
        self.pointer = None if hover.covered else hover.position
        self._moved, self._held_at = self.now, None
        return replace(hover, covered=hover.covered or self.at(hover.position) is not None)

    def _press(self, press: Press) -> bool:
        self.pointer = None if press.touch else press.position
        self._held_at, self._hushed = None, True
        spot = self.pressed = self.at(press.position)
        self.walker.forget()
        if spot and spot.field and self.focus == spot.label:
            self.editor.caret = spot.field.caret_at(press.position[0])
            self.editor.selected = False
        else:
            self.focus_on(spot)
        if spot and spot.on_point and press.button == LEFT:
            spot.on_point(press.position)
        return spot is not None

    def _drag(self, drag: DragStart | Drag) -> bool:
        self.pointer = None if drag.touch else drag.position
        spot = self.pressed
        if spot and drag.button == LEFT:
            if spot.on_point:
                spot.on_point(drag.position)
            else:
                self._scroll(spot, -drag.delta[1])
        return spot is not None

    def _release(self, release: Click | DragEnd) -> bool:
        spot, self.pressed = self.pressed, None
        if spot is None:
            return False
        # A hand that slips a little still presses a button, unless it was scrolling a list.
        meant = isinstance(release, Click) or not (release.cancelled or spot.inside)
        current = self.at(release.position)
        if meant and release.button == LEFT and current and current.same_as(spot):
            named = None if current.action else self._tip_at(release.position)
            if named and self.is_a_name(named):
                self.on_name(named.tip)
            else:
                self._use(current)
        return True

    def _scroll(self, spot: Hotspot | None, pixels: float) -> None:
        while spot and not spot.on_scroll:
            spot = spot.inside
        if spot and spot.on_scroll:
            spot.on_scroll(pixels)

    def _use(self, spot: Hotspot) -> None:
        if spot.disabled:
            self._on_refusal(spot.disabled)
        elif spot.action:
            self._on_use()
            spot.action()

    def _walk(self, key: Key | Text) -> bool:
        walker, spots = self.walker, self.spots
        if isinstance(key, Text):
            return False
        if field := self._focused():
            walker.put_on(field)
            if key.name in ("pageup", "pagedown"):
                return walker.scroll(key, spots)
            if key.name not in ("tab", "up", "down"):
                return False
        if walker.call(key, spots) or walker.move(key, spots, is_typing=field is not None):
            self.focus_on(self.ringed)
            self.pointer, self._hushed = None, False
            self._moved = self._entered = self.now
            return True
        if spot := walker.presses(key, spots):
            if walker.was_called and walker.leaves(Key("tab"), spots) and spot.action:
                walker.hide()  # back to the board
            self._hushed = True
            self.focus_on(spot)
            self._use(spot)
            return True
        dial, typed = self.ringed and self.ringed.dial, key.character or key.name
        if dial and dial.digit and typed.isdecimal():
            dial.digit(int(typed))
            return True
        return False

    def _hotkey(self, key: Key | Text) -> bool:
        for spot in reversed(self.spots):
            if isinstance(key, Key) and spot.key and key.matches(spot.key):
                self._use(spot)
                return True
        return False

    def focus_on(self, spot: Hotspot | None) -> None:
        """Give a text field the keyboard, with its text selected. Anything else takes it away."""
        self.focus = spot.label if spot and spot.field else None
        if spot and (field := spot.field):
            self.editor = Editor(field.value, len(field.value), field.limit, selected=True)

    def _focused(self) -> Hotspot | None:
        return next((spot for spot in self.spots if spot.field and spot.label == self.focus), None)

    def _type(self, typed: Key | Text) -> bool:
        spot = self._focused()
        if spot is None or spot.field is None:
            return False
        if isinstance(typed, Key) and any(map(typed.matches, NEVER_TYPED)):
            self.focus = None
            return False
        before = self.editor.value
        if isinstance(typed, Text):
            self.editor.insert(typed.text)
        elif typed.name == "esc":
            self.focus = None
            return not self.is_dialog
        elif typed.name == "enter":
            self.focus = None
            if spot.field.on_submit:
                spot.field.on_submit()
        else:
            self.editor.press(typed)
        if self.editor.value != before:
            spot.field.on_change(self.editor.value)
        return True
