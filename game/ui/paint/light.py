"""The light that falls on the board: the sky's, the lamps' and the mist that catches it."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon

from game.table.terrain import Cover, Going
from game.ui.paint.canvas import Canvas
from game.ui.paint.fields import SUN, Field, View, blur, grown, noise, noise_at, rgb, step
from game.ui.paint.lamps import LAMPS, Source
from game.ui.paint.masks import Outlines, depth
from game.ui.paint.site import Site

DETAIL = 10  # samples of light an inch
REACH = 2.3  # of a lamp's radius, beyond which it adds nothing
SUNLIGHT = rgb("#ffe08c") / 255
CLOUD = rgb("#6c5a3c") / 255  # what a cloud takes away
SHADE = rgb("#4c3a1e") / 255  # what the shade of leaves takes away


class Sky(NamedTuple):
    ambient: tuple[float, float, float]
    lamps: float  # how much they count against it
    mist: str
    vignette: float
    glare: str | None = None  # the light of a far-off fire, most of all in the north-east
    clouds: float = 0.0  # how deep their shadows are


SKIES = {
    "day": Sky((1.06, 1.04, 0.98), 0.25, "#e8edf0", 0.16),
    "dusk": Sky((0.93, 0.95, 1.0), 0.7, "#a9bccd", 0.28),
    "night": Sky((0.47, 0.58, 0.8), 1.0, "#66799c", 0.28),
    "morning": Sky((1.12, 1.07, 1.0), 0.25, "#f6eedc", 0.14),
    "noon": Sky((1.14, 1.1, 1.0), 0.15, "#f4f4ec", 0.14, clouds=0.5),
    "afternoon": Sky((1.14, 1.06, 0.92), 0.3, "#f2dfae", 0.22),
    "overcast": Sky((1.02, 1.05, 1.1), 0.9, "#d3dde4", 0.3, clouds=0.7),
    "gloom": Sky((0.92, 1.04, 0.96), 0.8, "#6f9482", 0.36),
    "lamplit": Sky((0.52, 0.59, 0.82), 1.45, "#66799c", 0.22),
    "moonlit": Sky((0.73, 0.86, 1.13), 1.0, "#9cb0d4", 0.3, clouds=0.8),
    "underground": Sky((0.62, 0.7, 0.8), 1.0, "#59657a", 0.42),
    "firelit": Sky((0.58, 0.62, 0.66), 1.0, "#2c2220", 0.42),
    "golden": Sky((1.08, 1.06, 0.98), 0.7, "#fbf0c4", 0.18),
    "sunset": Sky((1.16, 0.96, 0.84), 0.6, "#e8b48c", 0.34),
    "pallid": Sky((1.06, 1.1, 1.06), 0.8, "#b4c8c0", 0.36, clouds=0.8),
    "smoky": Sky((1.1, 1.09, 1.1), 0.6, "#8a8886", 0.24),
    "murk": Sky((0.9, 0.95, 1.04), 1.2, "#5c7084", 0.5, clouds=0.8),
    "torchlit": Sky((0.8, 0.82, 0.92), 1.0, "#3a2a2a", 0.18),
    "volcanic": Sky((0.92, 0.9, 0.92), 0.6, "#3c3030", 0.3, "#f8845c"),
}


class Lighting:
    def __init__(self, site: Site) -> None:
        self._site, self._sky = site, SKIES[site.look.light]
        self._walls = [
            feature.shape
            for feature in site.features
            if feature.piece.cover is Cover.SOLID and feature.piece.going is not Going.SURFACE
        ]

    def apply(self, *canvases: Canvas) -> None:
        """Lights canvases that all show the same view."""
        view, look = canvases[0].view, self._site.look
        small = view.coarser(DETAIL)
        light = view.enlarge(self._light(small), small)
        mist = view.enlarge(self._mist(small), small) if look.mist else None
        beams = view.enlarge(self._beams(small), small) if look.sunbeams else None
        for canvas in canvases:
            canvas.colours *= light
            if mist is not None:
                canvas.mix(self._sky.mist, mist)
            if beams is not None:
                canvas.colours *= 1 + beams * SUNLIGHT * 0.75
                canvas.mix("#fff4c0", beams * 0.2)

    def _mist(self, view: View) -> Field:
        """Banks that are drawn out into curling strands, with clear air between them."""
        look = self._site.look
        banks = noise(view, (6.5, 3.2), look.seed + 50, 4)
        strands = 0.5 + 0.5 * np.sin(banks * 17 + view.grid()[1] * 1.9)
        return step(0.46, 0.76, banks) * (0.55 + strands * 0.75) * min(0.7, look.mist * 0.9)

    def _beams(self, view: View) -> Field:
        """Shafts of sunlight that slant the way the shadows fall."""
        (xs, ys), look = view.grid(), self._site.look
        along, across = xs * SUN.x + ys * SUN.y, xs * SUN.y - ys * SUN.x
        shafts = step(0.52, 0.95, noise_at(across / 1.5, along / 13, look.seed + 51))
        rays = 0.55 + 0.45 * noise_at(across / 0.3, along / 20, look.seed + 52)
        return shafts * rays * look.sunbeams

    def _dapple(self, view: View) -> Field:
        """Flecks of sun and cool shade, as under a high roof of leaves."""
        look = self._site.look
        gaps = noise(view, 0.42, look.seed + 53, 2) * 0.45 + noise(view, 3.8, look.seed + 54) * 0.85
        sun = step(0.6, 0.82, gaps)
        return 1 + (sun * SUNLIGHT * 0.42 - (1 - sun) * SHADE) * look.dapple

    def _glare(self, view: View) -> Field:
        """How much of the far-off fire's light comes through the smoke."""
        (xs, ys), (wide, tall) = view.grid(), self._site.size
        towards = xs / wide * 0.75 + (1 - ys / tall) * 0.25
        return step(
            0.25, 1.15, towards + noise(view, (9, 5), self._site.look.seed + 55) * 0.5 - 0.25
        )

    def _light(self, view: View) -> Field:
        light = Canvas.blank(view)
        light.colours += np.array(self._sky.ambient, np.float32).reshape(3, 1, 1)
        light.colours *= 1 - self._sky.vignette * step(6, -1.5, depth(view, self._site.board, 2))
        if self._sky.clouds:
            cover = step(0.36, 0.64, noise(view, (8, 5.5), self._site.look.seed + 56, 3))
            light.colours *= 1 - (cover - 0.2) * self._sky.clouds * CLOUD
        if self._sky.glare:
            light.mix(rgb(self._sky.glare) / 170, self._glare(view))
        if self._site.look.dapple:
            light.colours *= self._dapple(view)
        for pool in self._pools:
            if part := light.crop(pool.view.box):
                part.colours += part.view.enlarge(pool.colours, pool.view)
        return light.colours

    @cached_property
    def _pools(self) -> list[Canvas]:
        site = self._site
        return [self._pool(Vector2(site.point(lamp.at)), LAMPS[lamp.kind]) for lamp in site.lamps]

    def _pool(self, at: Vector2, source: Source) -> Canvas:
        """What one lamp adds, less the shadows of the walls round it."""
        reach = source.radius * REACH
        view = View.over(grown((at.x, at.y, at.x, at.y), reach), min(DETAIL, 50 / source.radius))
        xs, ys = view.grid()
        far = ((xs - at.x) ** 2 + (ys - at.y) ** 2) / source.radius**2
        light = (np.exp(-far) + 0.35 * np.exp(-far * 7)) * step(REACH**2, REACH**2 / 2, far)
        lamp = shapely.Point(at.x, at.y)
        walls = [wall for wall in self._walls if 0 < wall.distance(lamp) < reach]
        if walls:
            hidden = Outlines(s for wall in walls for s in _behind(wall, at, reach * 2)).mask(view)
            light *= 1 - 0.8 * blur((hidden - Outlines(walls).mask(view)).clip(0, 1), 1)
        return Canvas(view, light * rgb(source.colour) * (source.power * self._sky.lamps / 255))


def _behind(wall: Polygon, lamp: Vector2, far: float) -> list[Polygon]:
    """What a lamp cannot see: each edge of the wall, pushed away from it."""
    shadows = []
    for a, b in pairwise(map(Vector2, shapely.get_coordinates(wall.exterior).tolist())):
        first, last = (a - lamp).normalize(), (b - lamp).normalize()
        tips = [lamp + way * far for way in (last, (first + last).normalize(), first)]
        shadows.append(Polygon([(point.x, point.y) for point in (a, b, *tips)]))
    return shadows
