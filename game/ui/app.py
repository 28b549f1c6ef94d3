"""The one loop: events in, a stack of scenes, a frame out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic, sleep, thread_time

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.ui.crashes import log_crash
from game.ui.kit import memory, theme
from game.ui.kit.collector import Collector
from game.ui.kit.display import Offscreen, Window, has_display
from game.ui.kit.gestures import (
    Click,
    Drag,
    DragEnd,
    DragStart,
    Gesture,
    GestureReader,
    Hover,
    Key,
    LongPress,
    Press,
    Text,
)
from game.ui.kit.hotspots import Hotspot, Router
from game.ui.kit.scene import Scene
from game.ui.kit.thrift import Thrift
from game.ui.kit.toasts import Toasts
from game.ui.kit.ui import Ui
from game.ui.kit.walking import ARROWS, TO_CONTROLS, TO_READ, WAYS_IN, Walker
from game.ui.settings import Settings
from game.ui.sound import Speaker

__all__ = ["TICK", "App", "Scene", "has_display"]

FPS = 60
TICK = 1 / FPS
MOST_TICKS = 6  # in one frame: after a stall, animations resume rather than jump
NAP = 0.01  # seconds between looks for an event, while nothing moves
FINDING_THE_WAY = ("tab", *ARROWS, TO_CONTROLS.lower(), TO_READ.lower())  # keys that bring a hint


class App:
    """`time` moves only by what `step` is given, so tests and screenshots control it."""

    def __init__(
        self,
        size: tuple[int, int] = theme.DESIGN_SIZE,
        *,
        headless: bool = False,
        fullscreen: bool = False,
        settings: Settings | None = None,
    ) -> None:
        """Without `settings`, a window loads the player's and a headless app has the defaults."""
        self.settings = settings or (Settings() if headless else Settings.load())
        self.headless = headless
        self.thinks_apart = not headless  # off screen, an answer must come on a known frame
        memory.prepare()
        self.collector = Collector()
        self.display = Offscreen(size) if headless else Window(size)
        if fullscreen or self.settings.fullscreen:
            self.display.set_fullscreen(True)
        self.scenes: list[Scene] = []
        self.time = 0.0
        self.running = True
        self.on_crash: Callable[[Path], object] | None = None
        self.log_crash: Callable[[], Path] = log_crash  # writes down the exception in hand
        self.admits: Callable[[Event], bool] = lambda _: True  # any other event is dropped unseen
        self.on_gesture: Callable[[Gesture], object] = lambda _: None  # told of every one
        self.on_drop: Callable[[Path], object] = lambda _: None  # a file, on the window
        self.on_settings: Callable[[], object] = lambda: None  # F10, in any scene
        self.on_step: Callable[[], object] = lambda: None  # whichever scene is on top
        self.click_modifiers: frozenset[str] = frozenset()  # for a control that Shift alters
        self.by_keys = False  # the keyboard has been finding its way since the mouse was last used
        self._walkers: list[Walker] = []  # one for each scene
        self._speaker = Speaker(self.settings, silent=headless)
        self._reader = GestureReader()
        self._router = Router(on_use=lambda: self.play("click"), on_refusal=self.refuse)
        self._toasts = Toasts()
        self.ui = Ui(self.surface, self._router)
        self._woken_by: list[Event] = []
        self._thrift = Thrift()
        self._stale = True  # the controls on record may no longer be what the scene would draw
        self._press_is_current = False  # it began in the scene that is now on top
        self._drag: DragStart | Drag | None = None  # the latest that the scene was given
        self._typing = False
        self._key_was_hotkey = False
        self._just_crashed = False

    @property
    def surface(self) -> Surface:
        return self.display.surface

    @property
    def held_keys(self) -> set[str]:
        """The names of the keys that are down, unless they are for a field or for the ring."""
        return set() if self._typing or self._router.walker.is_showing else self._reader.held_keys

    # The stack

    @property
    def scene(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    def push(self, scene: Scene) -> None:
        if self.scene and (drag := self._drag):
            self._drag = None
            self.scene.handle(DragEnd(**vars(drag), cancelled=True))
        scene.app = self
        self.scenes.append(scene)
        self._walkers.append(Walker(scene.own_keys))
        self._scene_changed()
        scene.enter()

    def pop(self) -> None:
        self._drop()
        if self.scene:
            self.scene.resume()

    def replace(self, scene: Scene) -> None:
        if self.scenes:
            self._drop()
        self.push(scene)

    def reset(self, scene: Scene) -> None:
        """Make this the only scene."""
        while self.scenes:
            self._drop()
        self.push(scene)

    def _drop(self) -> None:
        self._walkers.pop()
        self._scene_changed()
        self.scenes.pop().leave()

    def _scene_changed(self) -> None:
        self._router.forget()
        self._router.walker = self._walkers[-1] if self._walkers else Walker()
        self._press_is_current, self._drag = False, None
        self._stale = True

    # Services for scenes

    def play(self, sound: str) -> None:
        self._speaker.play(sound)

    def toast(
        self, words: str, colour: theme.Colour = theme.GOLD, seconds: float | None = None
    ) -> None:
        self._toasts.add(words, colour, seconds)

    def refuse(self, reason: str) -> None:
        """Say why something cannot be done."""
        self.play("refuse")
        self.toast(reason, theme.EVIL)

    def forget_traces(self) -> None:
        """Clear the toasts and the ring, and move the pointer: any might tell of a secret."""
        self._router.walker.forget()
        self._toasts = Toasts()
        if not self.headless:
            with suppress(pygame.error):  # some desktops do not let a program move it
                width, height = self.surface.size
                pygame.mouse.set_pos([side / 2 / self.display.density for side in (width, height)])

    def turn_to_the_board(self) -> None:
        """A key has taken up the scene's own pointer, so the ring gives way."""
        self.by_keys = True
        self._router.walker.hide()

    def set_fullscreen(self, on: bool) -> None:
        self.display.set_fullscreen(on)
        self.settings.fullscreen = on
        if not self.headless:
            self.settings.save()

    def resize(self, size: tuple[int, int]) -> None:
        self.display.resize(size)
        self._stale = True

    def quit(self) -> None:
        self.running = False

    # What is on screen

    def labels(self) -> list[str]:
        """The controls that can be reached, in the order in which they were drawn."""
        return [spot.label for spot in self._router.spots if spot.is_named]

    def find(self, label: str) -> Rect:
        for spot in reversed(self._router.spots):
            if spot.label == label and spot.is_named:
                return spot.rect.copy()
        raise LookupError(f"No control is labelled {label!r}. There are: {self.labels()}")

    @property
    def controls(self) -> list[Hotspot]:
        return [spot for spot in self._router.spots if spot.is_a_control]

    @property
    def ringed(self) -> Hotspot | None:
        return self._router.ringed

    def texts(self) -> list[str]:
        return list(self.ui.texts)

    # The loop

    @property
    def busy(self) -> bool:
        return self.scene is not None and self.scene.busy

    def run(self) -> None:
        """Play until the window is closed or no scene is left."""
        clock = pygame.Clock()
        ticks = 1
        try:
            while self.running and self.scenes:
                was_woken, began = bool(self._woken_by), thread_time()
                self.step(ticks * TICK)
                is_quiet = not (was_woken or self._is_awake)
                self._thrift.note(thread_time() - began, monotonic(), is_quiet)
                self.ui.is_dozing = self._thrift.is_dozing
                self._rest()
                ticks = min(max(round(clock.tick(FPS) / 1000 / TICK), 1), MOST_TICKS)
                if self._woken_by:
                    ticks = 1
        finally:
            self.close()

    def close(self) -> None:
        self.running = False
        try:
            while self.scenes:
                self._drop()
        finally:
            self.display.close()

    def step(self, seconds: float = TICK) -> None:
        """Take the waiting events, let some time pass, and draw one frame."""
        with self.guarded():
            self._take_events()
            self.time = self._router.now = self.time + seconds
            for gesture in self._reader.tick(self.time):
                self._dispatch(gesture)
            self._toasts.update(seconds)
            self.on_step()
            if self.scene:
                self.scene.update(seconds)
            self.draw()
            self.display.show()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Log any exception, then clear the stack and call `on_crash`."""
        try:
            yield
        except Exception as error:
            log = self.log_crash()
            if self.on_crash is None or self._just_crashed:  # or the recovery would loop for ever
                error.add_note(f"Ringbearer has closed. This report is kept in {log}")
                raise
            self._just_crashed = True
            while self.scenes:
                with suppress(Exception):  # the first fault is the one that was worth logging
                    self._drop()
            self.on_crash(log)
        else:
            self._just_crashed = False

    @property
    def _is_awake(self) -> bool:
        timing = self._toasts or self._reader.waiting or not self._router.resting
        return bool(self._stale or self.busy or timing or self.held_keys or not self.running)

    def _rest(self) -> None:
        """Sleep until the next event, if nothing would change before it.

        `pygame.event.wait` looks every millisecond, which alone can take 3% of a core.
        """
        if self._is_awake:
            return
        until = monotonic() + self._thrift.pause(self.ui.flickering)
        while not (events := pygame.event.get()) and (left := until - monotonic()) > 0:
            sleep(min(NAP, left))
        self._woken_by += events

    def _take_events(self) -> None:
        events, self._woken_by = self._woken_by + pygame.event.get(), []
        reader = self._reader
        reader.size, reader.density = self.surface.size, self.display.density
        reader.scale = theme.scale_for(reader.size)
        gestures = []
        for event in filter(self.admits, events):
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                if all(scene.may_quit() for scene in self.scenes[::-1]):
                    self.quit()
            elif event.type == pygame.DROPFILE:
                self.on_drop(Path(event.file))
            gestures += reader.read(event)
        for gesture, following in zip(gestures, [*gestures[1:], None], strict=False):
            if not (isinstance(gesture, Hover) and isinstance(following, Hover)):
                self._dispatch(gesture)
        self._key_was_hotkey = False
        if not reader.holding:
            self._router.pressed = None

    def _dispatch(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key) and (gesture.matches("F11") or gesture.matches("Alt+Enter")):
            self.set_fullscreen(not self.display.fullscreen)
            return
        if isinstance(gesture, Key) and gesture.matches("F10"):
            self.on_settings()
        self.on_gesture(gesture)
        if isinstance(gesture, Click):
            self.click_modifiers = gesture.modifiers
        if isinstance(gesture, Key) and gesture.name.isdecimal() and not self._typing:
            self._stale |= not self.by_keys  # some buttons are numbered only for the keyboard
            self.by_keys = True
        if self._stale:
            self.draw()
        if self._is_stray(gesture):
            return
        if isinstance(gesture, Hover | Press):
            self.by_keys = False
        elif isinstance(gesture, Key):
            self.by_keys |= gesture.name in FINDING_THE_WAY and not self._typing
            self.click_modifiers = gesture.modifiers
            if self.scene:
                self._router.is_dialog = not self.scene.opaque
                self._router.walker.first_stop = self.scene.first_stop
        left_over = self._router.route(gesture)
        if left_over and self.scene:
            if isinstance(left_over, DragStart | Drag | DragEnd):
                self._drag = None if isinstance(left_over, DragEnd) else left_over
            self.scene.handle(left_over)
        self._stale |= isinstance(gesture, Click | DragEnd | Key | Text)

    def _is_stray(self, gesture: Gesture) -> bool:
        """Whether it is the tail of something meant for what was on screen before."""
        after_hotkey = self._key_was_hotkey
        self._key_was_hotkey = isinstance(gesture, Key) and not self._typing
        self._press_is_current |= isinstance(gesture, Press)
        if isinstance(gesture, Click | LongPress | DragStart | Drag | DragEnd):
            return not self._press_is_current
        return isinstance(gesture, Text) and after_hotkey and self._typing

    def draw(self) -> None:
        """Draw the scenes as they stand, letting no time pass."""
        self._stale = False
        self.ui.text_size, self.ui.is_still = self.settings.text_size, self.settings.reduced_motion
        self.ui.begin(self.surface, self.time)
        bottom = max((i for i, scene in enumerate(self.scenes) if scene.opaque), default=None)
        if bottom is None:
            self.surface.fill(theme.BACKDROP)
        for scene in self.scenes[bottom:]:
            self.ui.begin_scene(live=scene is self.scene)
            scene.draw(self.ui)
        self._toasts.draw(self.ui)
        self._draw_key_hint()
        self.ui.finish()
        self._follow_focus()

    def _draw_key_hint(self) -> None:
        scene, ui, walker = self.scene, self.ui, self._router.walker
        if not (self.by_keys and scene) or scene.lists_its_keys:
            return
        if scene.key_hint and not walker.has_tab(self._router.spots):
            words = f"{scene.key_hint} · {WAYS_IN}"
        else:
            words = walker.hint(self._router.spots)
        with ui.usual_text():
            ui.tag(words, (ui.surface.width / 2, ui.surface.height - ui.px(12)), theme.REACH, 16)

    def _follow_focus(self) -> None:
        """Keys repeat only while a field has focus."""
        typing = self._router.focus is not None
        if typing and not self._typing:
            pygame.key.start_text_input()
            pygame.key.set_repeat(400, 35)
        elif self._typing and not typing:
            pygame.key.set_repeat()
        self._typing = typing
