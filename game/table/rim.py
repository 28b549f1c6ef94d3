"""The places where a base touches something."""

import numpy as np

from game.table.capsules import Capsules
from game.table.units import Inches
from game.table.vectors import NO_POINTS, Indices, Numbers, Vectors, dot, unit

_Marks = tuple[Indices, Numbers]  # which flank or corner, and how far along or round it


def rim(
    shape: Capsules, others: Capsules, step: Inches | None, towards: Vectors = NO_POINTS
) -> Vectors:
    """Snapped centres that touch `shape` from outside and are clear of `others`.

    They include the ends and the middle of every free stretch, however short, the spots
    nearest to each of `towards`, and a spot at least every `step`.
    """
    spots = np.concatenate(
        [
            _round_corners(shape[shape.spread > 0], others, step, towards),
            _along_flanks(shape[shape.a != shape.b], others, step, towards),
        ]
    )
    spots = np.unique(spots.round(3))
    spots = spots[shape.admit(spots)]
    return spots[others.admit(spots)]


def _round_corners(
    corners: Capsules, others: Capsules, step: Inches | None, towards: Vectors
) -> Vectors:
    if not len(corners):
        return NO_POINTS
    first = np.angle(corners.outward) - corners.spread
    corner, angle = others.cuts(corners.a, corners.touch, others.touch)
    cuts = corner, (angle - first[corner]) % (2 * np.pi)
    nearest = (np.angle(towards[:, None] - corners.a) - first) % (2 * np.pi)
    steps = None if step is None else step / np.maximum(corners.touch, step)
    corner, angle = _marks(2 * corners.spread, cuts, nearest, steps)
    return corners.a[corner] + corners.touch[corner] * np.exp(1j * (first[corner] + angle))


def _along_flanks(
    flanks: Capsules, others: Capsules, step: Inches | None, towards: Vectors
) -> Vectors:
    if not len(flanks):
        return NO_POINTS
    along, length = unit(flanks.b - flanks.a), abs(flanks.b - flanks.a)
    first = flanks.a - 1j * along * flanks.touch
    spans = others.spans(first, first + along * length, others.touch)
    cuts = np.tile(spans.move, 2), np.concatenate([spans.enter, spans.leave])
    flank, distance = _marks(length, cuts, dot(towards[:, None] - first, along), step)
    return first[flank] + along[flank] * distance


def _marks(extent: Numbers, cuts: _Marks, nearest: Numbers, step: Numbers | float | None) -> _Marks:
    """The cuts, the middles between them, the nearest spots and the evenly spaced ones."""
    order = np.lexsort((cuts[1], cuts[0]))
    which, where = cuts[0][order], cuts[1][order]
    same = which[1:] == which[:-1]
    marks = [
        (which, where),
        (which[1:][same], ((where[1:] + where[:-1]) / 2)[same]),
        (np.tile(np.arange(len(extent)), len(nearest)), nearest.ravel()),
    ]
    if step is not None:
        counts = np.ceil(extent / step).astype(int)
        which = np.repeat(np.arange(len(extent)), counts)
        place = np.arange(len(which)) - (np.cumsum(counts) - counts)[which]
        marks.append((which, extent[which] * place / counts[which]))
    which, where = (np.concatenate(column) for column in zip(*marks, strict=True))
    within = (where >= 0) & (where <= extent[which])
    return which[within], where[within]
