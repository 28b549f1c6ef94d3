"""The face of a die: ivory for Good, red for Evil."""

import numpy as np
from pygame import Surface
from pygame.transform import rotozoom, smoothscale

from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import fade, grid, mix, ramp, relief, to_surface

MASTER = 128
_COLOURS = {  # the body from shade to light, and the pips
    "good": (("#8c7c5a", "#eadfc2", "#ffffff"), "#15294d"),
    "evil": (("#30070a", "#9c1f20", "#ef7a62"), "#fff0dc"),
    "neutral": (("#1a1d22", "#566070", "#aab4c4"), "#fff0dc"),
}


@cached_picture(megabytes=8)
def die(value: int, colour: str, size_px: int, tilt: float = 0.0) -> Surface:
    """`colour` names a side, and `tilt` is in degrees. Values beyond 1 to 6 show the nearest."""
    face, size = _face(min(max(value, 1), 6), colour), max(2, size_px)
    if tilt:
        face = rotozoom(smoothscale(face, (size * 2, size * 2)), tilt, 1)
        return smoothscale(face, (face.width // 2, face.height // 2))
    return smoothscale(face, (size, size))


def tumbling_die(value: int, colour: str, size_px: int, tilt: float) -> Surface:
    """As `die`, but softer and quicker."""
    return rotozoom(die(value, colour, size_px), tilt, 1)


@cached_picture(megabytes=4)
def _face(value: int, colour: str) -> Surface:
    body, pip = _COLOURS[colour]
    x, y = grid(MASTER, MASTER)
    edge = (abs(x) ** 7 + abs(y) ** 7) ** (1 / 7)
    image = ramp(0.55 - (x + y) * 0.07 + relief(fade(0.98, 0.76, edge), MASTER * 0.028), *body)
    pairs = [(1, -1), (1, 1), (1, 0)][: value // 2]
    for i, j in [(0, 0)] * (value % 2) + pairs + [(-i, -j) for i, j in pairs]:
        mix(image, pip, fade(0.185, 0.16, np.hypot(x - i * 0.45, y - j * 0.45)))
    return to_surface(image, fade(0.97, 0.945, edge))
