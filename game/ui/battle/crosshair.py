"""The keyboard's pointer on the table. It makes the gestures that the mouse would."""

from collections.abc import Callable, Sequence
from math import dist

import pygame
from pygame import Vector2

from game.battle.model import Model
from game.table.units import Inches, Point
from game.ui.app import App
from game.ui.battle.hands.hand import following
from game.ui.battle.pieces import handle_of
from game.ui.battle.pointing import Pointing
from game.ui.kit import gestures as g
from game.ui.kit import theme
from game.ui.kit.hotspots import TIP_DELAY
from game.ui.kit.ui import Ui
from game.ui.kit.walking import ARROWS

STEP: Inches = 0.5
FINE_STEP: Inches = 0.1
BEYOND: Inches = 2  # the board's edge, to point a model off it
GLIDES_AFTER = 0.25  # seconds for which an arrow is held
SLOWEST, FASTEST, FINE_SPEED = 160, 900, 50  # units a second
GATHERS = 900  # units a second, each second
EDGE = 80  # units from a panel at which the camera begins to follow


class Crosshair:
    """The arrows pan until Tab or T has taken it up, and again once the mouse has moved."""

    def __init__(self, app: App, pointing: Pointing, send: Callable[[g.Gesture], object]) -> None:
        self._app, self._pointing, self._send = app, pointing, send
        self._camera = pointing.camera
        self.at: Point | None = None  # in inches, so that it stays put when the camera moves
        self._is_in_use = False
        self._origin: Point | None = None  # from which the models are taken in order of distance
        self._jumped_to: str | None = None
        self._dragged_from: Point | None = None
        self._modifiers = g.NO_MODIFIERS  # of the latest arrow
        self._held = self._rested = 0.0  # seconds
        self._shown_at: g.Position | None = None
        self._is_sending = False

    @property
    def is_aimed(self) -> bool:
        return self.at is not None

    @property
    def hint(self) -> str:
        if not self.is_aimed:
            return f"Arrows: {'aim' if self._is_in_use else 'pan'} · T: next target"
        if self._dragged_from:
            return "Arrows: drag (Shift: finely) · Enter: drop · Esc: put back"
        return "Arrows: aim (Shift: finely) · T: next target · Enter: click · I: reach · Esc: back"

    def take_up(self) -> None:
        """The arrows will aim it, from whatever is then selected."""
        self.put_away()
        self._is_in_use = self._app.by_keys

    def put_away(self) -> None:
        if self.is_aimed:
            self._drop(cancelled=True)
            self._gesture(g.Hover((-1, -1), covered=True))
        self.at = self._origin = self._jumped_to = None

    def let_go(self) -> bool:
        """Returns whether it was on the table."""
        was_aimed = self.is_aimed
        self.put_away()
        return was_aimed

    def handle(self, gesture: g.Gesture) -> bool:
        """Returns whether the gesture was for it."""
        if isinstance(gesture, g.Hover | g.Press) and not self._is_sending:
            self.take_up()
        if not isinstance(gesture, g.Key):
            return False
        is_shifted = "shift" in gesture.modifiers
        if gesture.name in ARROWS:
            self._modifiers = gesture.modifiers
            if not self._pans:
                self._shift(Vector2(ARROWS[gesture.name]) * (FINE_STEP if is_shifted else STEP))
        elif gesture.matches("T") or gesture.matches("Shift+T"):
            self.jump(-1 if is_shifted else 1)
        elif gesture.name == "enter" and self._dragged_from:
            self._drop()
        elif gesture.matches("Ctrl+Enter"):
            self._grab()
        elif self.at and gesture.name in ("enter", "i"):
            button = g.LEFT if gesture.name == "enter" else g.RIGHT
            self._gesture(g.Click(self._camera.to_screen(self.at), button, gesture.modifiers))
        else:
            return False
        return True

    def jump(self, by: int, among: Sequence[Model] = ()) -> None:
        """To the next model: those that the hand could be aimed at, and then the others."""
        hand, origin = self._pointing.hand, self._origin or self._start
        targets = {model.id for model in hand.targets} if hand else set()
        drafted, field = hand.drafted if hand else {}, self._pointing.field()
        models = among or [each for each in field.everyone if each.is_present]
        spots = {model.id: handle_of(model) for model in models} | dict(drafted)
        order = [each for each, at in spots.items() if not self._camera.hides(at)]
        order.sort(key=lambda each: (each not in targets, dist(spots[each], origin)))
        if model_id := following(order, self._jumped_to, by):
            self._is_in_use = True
            self._app.turn_to_the_board()
            self._origin, self._jumped_to = origin, model_id
            self._aim(spots[model_id])

    def update(self, dt: float) -> None:
        held = [ARROWS[key] for key in self._app.held_keys & ARROWS.keys()]
        self._held = self._held + dt if held else 0.0
        way, camera = sum(map(Vector2, held), Vector2()), self._camera
        if way and self._pans:
            camera.pan(*-way * FASTEST * camera.layout.scale * dt)
            self._pointing.refresh()
        elif way and self._held > GLIDES_AFTER:
            speed = min(SLOWEST + GATHERS * (self._held - GLIDES_AFTER), FASTEST)
            speed = FINE_SPEED if "shift" in self._modifiers else speed
            self._shift(way.normalize() * speed * dt / camera.zoom)
        self.follow_the_camera()
        if self.at and not self._dragged_from:
            self._rested += dt
            self._pointing.held_down = self._rested >= TIP_DELAY

    def follow_the_camera(self) -> None:
        if self.at and self._camera.to_screen(self.at) != self._shown_at:
            self._point(self.at)

    def draw(self, ui: Ui) -> None:
        if self.at is None:
            return
        centre = self._camera.to_screen(self.at)
        ui.flickering |= centre != self._shown_at or 0 < self._rested < TIP_DELAY
        with ui.clipped(self._camera.layout.clear):
            for colour, width, spare in ((theme.ON_GOLD, 6, 1.5), (theme.WHITE, 2.5, 0)):
                for way in map(Vector2, ARROWS.values()):
                    ends = [centre + way * ui.px(far) for far in (7 - spare, 20 + spare)]
                    pygame.draw.line(ui.surface, colour, ends[0], ends[1], ui.px(width))

    @property
    def _pans(self) -> bool:
        return not self._is_in_use or "ctrl" in self._modifiers

    @property
    def _start(self) -> Point:
        hand, camera = self._pointing.hand, self._camera
        at = self.at or (hand.held_at if hand else None)
        return at if at and not camera.hides(at) else camera.to_table(camera.layout.clear.center)

    def _shift(self, inches: Vector2) -> None:
        """By so far across and down the screen."""
        (x, y), (west, south, east, north) = self._start, self._camera.bounds
        x = min(max(x + inches.x, west - BEYOND), east + BEYOND)
        self._aim((x, min(max(y - inches.y, south - BEYOND), north + BEYOND)))

    def _aim(self, at: Point) -> None:
        camera = self._camera
        camera.arrive()
        spot, room = pygame.Rect(camera.to_screen(at), (1, 1)), -2 * EDGE * camera.layout.scale
        if stray := Vector2(spot.clamp(camera.layout.clear.inflate(room, room)).topleft) - spot[:2]:
            camera.pan(*stray)
        self.at, self._rested = at, 0.0
        self._point(at)

    def _point(self, at: Point) -> None:
        self._shown_at = position = self._camera.to_screen(at)
        if self._dragged_from:
            self._gesture(g.Drag(position, start=self._camera.to_screen(self._dragged_from)))
        else:
            self._gesture(g.Hover(position))

    def _grab(self) -> None:
        self._is_in_use = True
        self._aim(start := self._start)
        self._dragged_from, position = start, self._camera.to_screen(start)
        self._gesture(g.DragStart(position, start=position))

    def _drop(self, cancelled: bool = False) -> None:
        start, self._dragged_from = self._dragged_from, None
        if start and self.at:
            begun, position = self._camera.all_to_screen([start, self.at])
            self._gesture(g.DragEnd(position, start=begun, cancelled=cancelled))

    def _gesture(self, gesture: g.Gesture) -> None:
        was_sending, self._is_sending = self._is_sending, True
        self._send(gesture)
        self._is_sending = was_sending
