"""A person at the window, who acts only by posting events."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame

from game.ui.app import TICK, App, Scene
from game.ui.kit.gestures import LEFT, LONG_PRESS
from game.ui.kit.hotspots import TIP_DELAY

Target = str | Sequence[float]  # a control's label, or a pixel

_MODIFIERS = {
    "ctrl": (pygame.K_LCTRL, pygame.KMOD_LCTRL),
    "alt": (pygame.K_LALT, pygame.KMOD_LALT),
    "shift": (pygame.K_LSHIFT, pygame.KMOD_LSHIFT),
}
_SDL_NAMES = {"enter": "return", "esc": "escape"}


class Driver:
    """Each action posts its events and then steps one frame."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._held = 0
        pygame.event.clear()
        app.step()

    @classmethod
    def showing(cls, scene: Scene, size: tuple[int, int] = (1280, 720)) -> "Driver":
        app = App(size, headless=True)
        app.push(scene)
        return cls(app)

    def post(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.Event(kind, attributes))

    def locate(self, target: Target) -> tuple[float, float]:
        x, y = self.app.find(target).center if isinstance(target, str) else target
        return x, y

    def sees(self, words: str) -> bool:
        return any(words in text for text in self.app.texts())

    # Time

    def wait(self, seconds: float) -> None:
        self.app.step(seconds)

    def settle(self, limit: float = 60, tick: float = 0.1) -> None:
        """Let time pass until the scene is no longer busy."""
        deadline = self.app.time + limit
        while self.app.busy:
            assert self.app.time < deadline, f"Still busy after {limit} s: {self.app.texts()}"
            self.app.step(tick)

    # The mouse

    def hover(self, target: Target, *, rest: bool = False) -> None:
        """With `rest`, stay until any tooltip appears."""
        self.post(pygame.MOUSEMOTION, pos=self.locate(target))
        self.app.step(TIP_DELAY + TICK if rest else TICK)

    def click(self, target: Target, button: int = LEFT) -> None:
        at = self.locate(target)
        self.post(pygame.MOUSEMOTION, pos=at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)
        self.app.step()

    def drag(self, *through: Target, button: int = LEFT, release: bool = True) -> None:
        start, *rest = (self.locate(target) for target in through)
        self.post(pygame.MOUSEMOTION, pos=start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        for at in rest:
            self.post(pygame.MOUSEMOTION, pos=at)
            self.app.step()
        if release:
            self.release(rest[-1], button)

    def release(self, target: Target, button: int = LEFT) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=self.locate(target), button=button)
        self.app.step()

    def scroll(self, target: Target, y: float, x: float = 0) -> None:
        """Whole notches are a wheel, fractions a trackpad. Positive is up."""
        self.post(pygame.MOUSEMOTION, pos=self.locate(target))
        self.post(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y)
        self.app.step()

    # The keyboard

    @contextmanager
    def holding(self, *modifiers: str) -> Iterator[None]:
        keys = [_MODIFIERS[modifier.lower()] for modifier in modifiers]
        for code, bit in keys:
            self._held |= bit
            self.post(pygame.KEYDOWN, key=code, mod=self._held)
        yield
        for code, bit in keys:
            self._held &= ~bit
            self.post(pygame.KEYUP, key=code, mod=self._held)

    def key(self, hotkey: str) -> None:
        """As buttons name them: "Z", "Enter", "Esc", "Space", "Ctrl+S", "+"."""
        *modifiers, name = ["+"] if hotkey == "+" else hotkey.lower().split("+")
        code = pygame.key.key_code(_SDL_NAMES.get(name, name))
        with self.holding(*modifiers):
            typed = name if len(name) == 1 else ""
            self.post(pygame.KEYDOWN, key=code, mod=self._held, unicode=typed)
            self.post(pygame.KEYUP, key=code, mod=self._held)
        self.app.step()

    def keys(self, *hotkeys: str) -> None:
        for hotkey in hotkeys:
            self.key(hotkey)

    def type(self, words: str) -> None:
        self.post(pygame.TEXTINPUT, text=words)
        self.app.step()

    # Fingers

    def finger(self, kind: int, target: Target, finger: int = 0) -> None:
        """Post one finger event, and the mouse event that SDL makes up for a first finger."""
        (x, y), (width, height) = self.locate(target), self.app.surface.size
        if finger == 0:
            echoes = {
                pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
                pygame.FINGERMOTION: pygame.MOUSEMOTION,
                pygame.FINGERUP: pygame.MOUSEBUTTONUP,
            }
            self.post(echoes[kind], pos=(x, y), button=LEFT, touch=True)
        self.post(kind, touch_id=1, finger_id=finger, x=x / width, y=y / height)

    def tap(self, target: Target) -> None:
        self.finger(pygame.FINGERDOWN, target)
        self.finger(pygame.FINGERUP, target)
        self.app.step()

    def long_press(self, target: Target) -> None:
        at = self.locate(target)
        self.finger(pygame.FINGERDOWN, at)
        self.app.step(LONG_PRESS + TICK)
        self.finger(pygame.FINGERUP, at)
        self.app.step()

    def pinch(self, centre: Sequence[float], scale: float) -> None:
        x, y = centre
        steps = (pygame.FINGERDOWN, 50), (pygame.FINGERMOTION, 50 * scale)
        for kind, reach in (*steps, (pygame.FINGERUP, 50 * scale)):
            self.finger(kind, (x - reach, y), 0)
            self.finger(kind, (x + reach, y), 1)
        self.app.step()
