"""Sharp things built of flat faces: spikes, horns and bevelled blocks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from pygame import Vector2
from shapely import Polygon

from game.ui.paint.canvas import Canvas, Layer, Mark
from game.ui.paint.fields import SUN, grown, noise, ramp, relief
from game.ui.paint.layout import polygon
from game.ui.paint.masks import Outlines
from game.ui.paint.stone import Palette

Facet = tuple[Polygon, float]  # and how brightly it is lit, from 0 to 1


def faceted(
    facets: Sequence[Facet], palette: Palette, rise: float, layer: Layer, height: float
) -> Mark:
    """The later faces hide the earlier. `rise` is the length of their shadow."""
    facets = [facet for facet in facets if facet[0].area > 1e-5]
    outlines = Outlines(face for face, _ in facets)
    shades = ramp(np.array([light for _, light in facets]), *palette).T.astype(int).tolist()

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        top, rough = outlines.mask(view), noise(view, 0.3, 7, 3)
        canvas.mix("#060608", (outlines.shadow(view, rise, 0.06) * 0.8).clip(0, 0.65))
        colours = outlines.coloured(view, shades) / np.maximum(top, 0.05)
        canvas.mix(colours * (0.8 + rough * 0.4 + relief(view, rough) * 0.035), top)

    return Mark(layer, grown(outlines.box, rise + 0.3) if facets else outlines.box, paint, height)


def light_on(outwards: Vector2) -> float:
    """The brightness of a face that slopes down in this direction."""
    return 0.5 - outwards.normalize().dot(SUN) * 0.4 if outwards else 0.5


def spike(root: Vector2, reach: Vector2, width: float, curl: float = 0) -> Iterator[Facet]:
    """A ridged point. With `curl`, in degrees, it bends like a horn."""
    count = 6 if curl else 1
    stride = reach.rotate(-curl / 2) / count
    side = stride.normalize().rotate(90) * width / 2
    yield polygon([root + side, root - stride.normalize() * width * 0.4, root - side]), 0.3
    for number in range(count):
        tip, stride = root + stride, stride.rotate(curl / count)
        narrower = stride.normalize().rotate(90) * width / 2 * (1 - (number + 1) / count) ** 0.8
        for hand in (1, -1):
            face = polygon([root, root + side * hand, tip + narrower * hand, tip])
            yield face, light_on(side * hand + stride.normalize() * width * 0.15)
        root, side = tip, narrower


def frustum(
    foot: Polygon, middle: Vector2, share: float, lean: Vector2, top: float = 0.5
) -> Iterator[Facet]:
    """A block that narrows to a `share` of its foot. Its top is moved by `lean`, and lit `top`."""
    ring = shapely.orient_polygons(foot).exterior
    corners = [Vector2(corner) for corner in shapely.get_coordinates(ring).tolist()]
    upper = [middle + (corner - middle) * share + lean for corner in corners]
    for (a, b), (c, d) in zip(pairwise(corners), pairwise(upper), strict=True):
        yield polygon([a, b, d, c]), light_on((b - a).rotate(-90))
    yield polygon(upper), top
