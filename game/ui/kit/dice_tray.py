"""Dice that tumble to rest on values already rolled.

The throw is simulated backwards: the dice start in a tidy row, are scattered by pymunk, and the
recording is played in reverse, slowing down. So they really collide, yet always end up readable.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil, degrees, radians
from random import Random

import pymunk
from pygame import Rect, Vector2

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dice import die, tumbling_die
from game.ui.kit.pixels import SUN, glow

Pose = tuple[float, float, float]  # x and y in die widths, and degrees

DURATION = 0.7  # seconds
STEPS = 90
PITCH = 1.32  # die widths from one resting die to the next
LARGEST = 68  # units
FLICKERS = 9  # changes of face in a throw


class DiceTray:
    def __init__(self) -> None:
        self.faces: tuple[int, ...] = ()  # may be changed once settled, as when Might is spent
        self.highlight: Collection[int] = ()  # the indexes of dice that glow once settled
        self.colour = "good"
        self._seed = 0
        self._elapsed = DURATION

    def throw(
        self, faces: Sequence[int], colour: str, seed: int = 0, highlight: Collection[int] = ()
    ) -> None:
        """`colour` names a side. The dice come to rest in the order given."""
        self.faces, self.colour, self.highlight = tuple(faces), colour, highlight
        self._seed = seed
        self._elapsed = 0.0 if faces else DURATION

    @property
    def settled(self) -> bool:
        return self._elapsed >= DURATION

    def update(self, dt: float) -> None:
        self._elapsed = min(DURATION, self._elapsed + dt)

    def finish(self) -> None:
        self._elapsed = DURATION

    @property
    def showing(self) -> tuple[int, ...]:
        """The faces that are up at this moment."""
        flicker = int(self._to_go * FLICKERS + 0.5)
        if flicker == 0:
            return self.faces
        rng = Random(self._seed * 100 + flicker)
        return tuple(rng.randint(1, 6) for _ in self.faces)

    @property
    def _to_go(self) -> float:
        return (1 - self._elapsed / DURATION) ** 2

    def draw(self, ui: Canvas, rect: Rect, *, centred: bool = False) -> list[Rect]:
        """Dice are as large as will fit, in rows from the left. Returns where each one is."""
        if not self.faces:
            return []
        if ui.is_still:
            self.finish()
        count = len(self.faces)
        size, columns = max(
            (min(ui.px(LARGEST), rect.width / n / PITCH, rect.height / ceil(count / n) / PITCH), n)
            for n in range(1, count + 1)
        )
        size = max(2, int(size))
        box = rect.width / size, rect.height / size
        recording = _scatter(count, columns, box, centred, self._seed)
        poses = recording[round(self._to_go * STEPS)]
        places = [Vector2(rect.topleft) + Vector2(x, y) * size for x, y, _ in poses]
        for i, place in enumerate(places):
            if self.settled and i in self.highlight:
                ui.put(glow(round(size * 1.7), theme.GOLD, 0.9, 0.5), place)
            else:
                ui.put(glow(round(size * 1.55), "#000000", 0.6, 0.35), place + SUN * size * 0.08)
        for face, place, (_, _, tilt) in zip(self.showing, places, poses, strict=True):
            paint = die if self.settled else tumbling_die
            ui.put(paint(face, self.colour, size, -round(tilt)), place)
        return [Rect(place - Vector2(size / 2), (size, size)) for place in places]


@lru_cache(maxsize=16)
def _scatter(
    count: int, columns: int, box: tuple[float, float], centred: bool, seed: int
) -> list[list[Pose]]:
    """Every die's pose at each step, starting from rest."""
    rng, space = Random(seed), pymunk.Space()
    width, height = box
    corners = [(-1.0, -1.0), (width + 1, -1.0), (width + 1, height + 1), (-1.0, height + 1)]
    for i, corner in enumerate(corners):
        wall = pymunk.Segment(space.static_body, corners[i - 1], corner, 0.92)
        wall.elasticity = 1.0
        space.add(wall)

    left = (width - columns * PITCH) / 2 if centred else 0
    top = (height - ceil(count / columns) * PITCH) / 2
    bodies = []
    for i in range(count):
        body = pymunk.Body(1, 0.17)
        body.position = left + (i % columns + 0.5) * PITCH, top + (i // columns + 0.5) * PITCH
        body.angle = radians(rng.uniform(-7, 7))
        body.velocity = rng.uniform(3, 8), rng.uniform(-4, 4)
        body.angular_velocity = rng.choice((-1, 1)) * rng.uniform(7, 13)
        shape = pymunk.Poly.create_box(body, (0.45, 0.45), radius=0.28)
        shape.elasticity = 1.0
        space.add(body, shape)
        bodies.append(body)

    recording = []
    for _ in range(STEPS + 1):
        recording.append([(b.position.x, b.position.y, degrees(b.angle)) for b in bodies])
        space.step(1 / STEPS)
    return recording
