"""Mouse, wheel, finger and key events, turned into what the person meant by them.

Positions are pixels of the picture that scenes draw on. Only the events themselves are read,
never the devices, so posted events work exactly as real ones do.
"""

from dataclasses import dataclass
from math import dist

import pygame
from pygame.event import Event

Position = tuple[float, float]
Modifiers = frozenset[str]  # of "ctrl" (which is also the Command key), "alt" and "shift"

LEFT, MIDDLE, RIGHT = 1, 2, 3
NO_MODIFIERS: Modifiers = frozenset()
LONG_PRESS = 0.5  # seconds
MOUSE_SLOP, FINGER_SLOP = 6, 14  # units that a press may wander before it is a drag
TRACKPAD_MEMORY = 0.5  # seconds for which whole-numbered scrolling is still put down to a trackpad
NOT_A_SCREEN = -1  # the touch device that SDL reports for fingers on a trackpad

_MODIFIER_BITS = {
    "ctrl": pygame.KMOD_CTRL | pygame.KMOD_GUI,
    "alt": pygame.KMOD_ALT,
    "shift": pygame.KMOD_SHIFT,
}
_MODIFIER_KEYS = {
    **dict.fromkeys((pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LGUI, pygame.K_RGUI), "ctrl"),
    **dict.fromkeys((pygame.K_LALT, pygame.K_RALT), "alt"),
    **dict.fromkeys((pygame.K_LSHIFT, pygame.K_RSHIFT), "shift"),
}
_KEY_NAMES = {"return": "enter", "escape": "esc"}


@dataclass(frozen=True)
class Hover:
    position: Position
    covered: bool = False  # by a panel or a control, or outside the window


@dataclass(frozen=True)
class _Pointing:
    position: Position
    button: int = LEFT
    modifiers: Modifiers = NO_MODIFIERS
    touch: bool = False


class Press(_Pointing):
    """A button or a finger went down. A click, a drag or a long press follows."""


class Click(_Pointing):
    """It came up again where it went down."""


class LongPress(_Pointing):
    """A finger has stayed still. No click follows."""


@dataclass(frozen=True)
class _Dragging(_Pointing):
    start: Position = (0, 0)
    delta: Position = (0, 0)  # since the last Drag


class DragStart(_Dragging):
    """A press has begun to move. A Drag with the movement so far comes straight after."""


class Drag(_Dragging):
    """It has moved further."""


@dataclass(frozen=True)
class DragEnd(_Dragging):
    cancelled: bool = False  # by a second finger or by the window losing focus: commit nothing


@dataclass(frozen=True)
class Scroll:
    position: Position
    x: float  # notches to the right
    y: float  # notches up
    modifiers: Modifiers = NO_MODIFIERS
    from_wheel: bool = True  # a guess; otherwise two fingers on a trackpad


@dataclass(frozen=True)
class Pinch:
    centre: Position
    scale: float  # since the last Pinch
    pan: Position


@dataclass(frozen=True)
class Key:
    name: str  # "a", "1", "enter", "esc", "space", "tab", "left", "f11"...
    modifiers: Modifiers = NO_MODIFIERS
    character: str = ""

    def matches(self, hotkey: str) -> bool:
        """Punctuation goes by what was typed, since keyboards put it in different places.

        >>> Key("z", frozenset({"ctrl"})).matches("Ctrl+Z"), Key("z").matches("Ctrl+Z")
        (True, False)
        >>> Key("=", frozenset({"shift"}), "+").matches("+")
        True
        """
        if len(hotkey) == 1 and not hotkey.isalpha():
            return hotkey == (self.character or self.name) and self.modifiers <= {"shift"}
        *modifiers, name = hotkey.lower().split("+")
        return name == self.name and set(modifiers) == self.modifiers


@dataclass(frozen=True)
class Text:
    text: str


Gesture = (
    Hover | Press | Click | LongPress | DragStart | Drag | DragEnd | Scroll | Pinch | Key | Text
)


@dataclass
class _Hold:
    """A button or a finger that is down."""

    button: int
    touch: bool
    start: Position
    last: Position
    since: float
    dragging: bool = False
    long: bool = False


class GestureReader:
    def __init__(self) -> None:
        self.size = (1600, 900)  # of the picture
        self.density = 1.0  # pixels to each of the mouse's points
        self.scale = 1.0  # pixels to a unit
        self.held_keys: set[str] = set()
        self._modifiers = NO_MODIFIERS
        self._mouse: Position = (0, 0)
        self._hold: _Hold | None = None
        self._fingers: dict[int, Position] = {}
        self._trackpad_until = -1.0
        self._now = 0.0

    @property
    def waiting(self) -> bool:
        """Whether a finger is down that time alone will turn into a long press."""
        hold = self._hold
        return hold is not None and hold.touch and not (hold.dragging or hold.long)

    def tick(self, now: float) -> list[Gesture]:
        self._now = now
        if self._hold and self.waiting and now - self._hold.since >= LONG_PRESS:
            self._hold.long = True
            return [LongPress(self._hold.start, touch=True)]
        return []

    def read(self, event: Event) -> list[Gesture]:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return [] if getattr(event, "touch", False) else self._read_mouse(event)
            case pygame.MOUSEWHEEL:
                return [] if getattr(event, "touch", False) else [self._read_wheel(event)]
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                on_screen = getattr(event, "touch_id", 0) != NOT_A_SCREEN
                return self._read_finger(event) if on_screen else []
            case pygame.KEYDOWN | pygame.KEYUP:
                return self._read_key(event)
            case pygame.TEXTINPUT:
                return [Text(event.text)]
            case pygame.WINDOWLEAVE if self._hold is None:
                return [Hover((-1, -1), covered=True)]
            case pygame.WINDOWFOCUSLOST:
                self._modifiers = NO_MODIFIERS
                self.held_keys.clear()
                self._fingers.clear()
                return self._cancel()
        return []

    def _read_mouse(self, event: Event) -> list[Gesture]:
        at = self._mouse = (event.pos[0] * self.density, event.pos[1] * self.density)
        hold = self._hold
        if hold and hold.touch:
            return []
        if event.type == pygame.MOUSEMOTION:
            return self._move(hold, at) if hold else [Hover(at)]
        if event.button not in (LEFT, MIDDLE, RIGHT):  # pygame also reports the wheel as buttons
            return []
        if event.type == pygame.MOUSEBUTTONDOWN:
            # Another button during a drag calls the drag off, and does nothing else.
            if hold and hold.button != event.button:
                return self._cancel()
            return self._cancel() + self._press(at, event.button, touch=False)
        return self._release(hold, at) if hold and hold.button == event.button else []

    def _read_wheel(self, event: Event) -> Scroll:
        x = float(getattr(event, "precise_x", getattr(event, "x", 0)))
        y = float(getattr(event, "precise_y", getattr(event, "y", 0)))
        if x or not y.is_integer():
            self._trackpad_until = self._now + TRACKPAD_MEMORY
        return Scroll(self._mouse, x, y, self._modifiers, self._now > self._trackpad_until)

    def _read_finger(self, event: Event) -> list[Gesture]:
        finger, at = event.finger_id, (event.x * self.size[0], event.y * self.size[1])
        hold = self._hold if self._hold and self._hold.touch else None
        if event.type == pygame.FINGERDOWN:
            self._fingers[finger] = at
            ended = self._cancel()
            return ended + self._press(at, LEFT, touch=True) if len(self._fingers) == 1 else ended
        if finger not in self._fingers:
            return []
        if event.type == pygame.FINGERUP:
            del self._fingers[finger]
            return self._release(hold, at) if hold else []
        before, self._fingers[finger] = self._fingers[finger], at
        if len(self._fingers) == 2:
            other = next(place for name, place in self._fingers.items() if name != finger)
            centre = ((at[0] + other[0]) / 2, (at[1] + other[1]) / 2)
            pan = ((at[0] - before[0]) / 2, (at[1] - before[1]) / 2)
            return [Pinch(centre, max(1, dist(at, other)) / max(1, dist(before, other)), pan)]
        return self._move(hold, at) if hold else []

    def _read_key(self, event: Event) -> list[Gesture]:
        down, bits = event.type == pygame.KEYDOWN, getattr(event, "mod", 0)
        self._modifiers = frozenset(name for name, bit in _MODIFIER_BITS.items() if bits & bit)
        if event.key in _MODIFIER_KEYS:
            if down:
                self._modifiers |= {_MODIFIER_KEYS[event.key]}
            return []
        name = pygame.key.name(event.key, use_compat=False).lower().removeprefix("keypad ")
        name = _KEY_NAMES.get(name, name)
        if not down:
            self.held_keys.discard(name)
            return []
        self.held_keys.add(name)
        return [Key(name, self._modifiers, getattr(event, "unicode", ""))]

    def _press(self, at: Position, button: int, *, touch: bool) -> list[Gesture]:
        self._hold = _Hold(button, touch, at, at, self._now)
        return [Press(at, button, self._modifiers, touch)]

    def _move(self, hold: _Hold, at: Position) -> list[Gesture]:
        gestures: list[Gesture] = []
        common = (at, hold.button, self._modifiers, hold.touch, hold.start)
        if not hold.dragging:
            if dist(at, hold.start) <= (FINGER_SLOP if hold.touch else MOUSE_SLOP) * self.scale:
                return []
            hold.dragging = True
            gestures.append(DragStart(*common))
        if at != hold.last:
            gestures.append(Drag(*common, (at[0] - hold.last[0], at[1] - hold.last[1])))
            hold.last = at
        return gestures

    def _release(self, hold: _Hold, at: Position) -> list[Gesture]:
        gestures = self._move(hold, at)
        self._hold = None
        if hold.dragging:
            gestures.append(DragEnd(at, hold.button, self._modifiers, hold.touch, hold.start))
        elif not hold.long:
            gestures.append(Click(hold.start, hold.button, self._modifiers, hold.touch))
        return gestures

    def _cancel(self) -> list[Gesture]:
        hold, self._hold = self._hold, None
        if hold is None or not hold.dragging:
            return []
        return [DragEnd(hold.last, hold.button, touch=hold.touch, start=hold.start, cancelled=True)]

    @property
    def holding(self) -> bool:
        return self._hold is not None
