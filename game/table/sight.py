"""Who can see whom, and what is in the way.

Five rays fan from one model's centre across the other's base, each sloping from the top of
the one to the top of the other. If either model's rays get through, each sees the other.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from game.table.base import Body
from game.table.shadows import FAN, visible_region
from game.table.terrain import Cover, Piece, Terrain
from game.table.units import SLACK, Inches, Point
from game.table.vectors import Vectors, as_point, edges, line_crossings

__all__ = ["Obstruction", "Sight", "sight", "visible_region"]

TOUCHING: Inches = 0.02

_Ray = tuple[complex, complex]
_Span = tuple[Inches, Inches]  # of a ray, from its start


@dataclass(frozen=True)
class Obstruction:
    id: str
    is_body: bool
    at: Point  # where the ray first meets it
    touching: bool  # the viewer's base touches or overlaps it


@dataclass(frozen=True)
class Sight:
    visible: bool
    clear: bool  # nothing at all is in the way of any of the viewer's rays
    ray: tuple[Point, Point]  # the line that a shot takes; the centre line if there is none
    obstructions: tuple[Obstruction, ...] = ()  # along that ray, nearest first
    blockers: tuple[Obstruction, ...] = ()  # what stops the centre line, if not visible
    concealed_by_terrain: bool = False  # some of the target is behind or in a piece


class _Hit(NamedTuple):
    enter: Inches  # from the ray's start
    leave: Inches
    thing: Piece | Body
    blocks: bool


class _Screen(NamedTuple):
    """A piece that gives cover, with its edges and a circle that holds it."""

    piece: Piece
    centre: complex
    radius: Inches
    a: Vectors
    b: Vectors


def sight(terrain: Terrain, viewer: Body, target: Body, others: Sequence[Body]) -> Sight:
    """What the viewer sees of the target. `others` may include the two of them."""
    return _sight(terrain, viewer, target, _bodies_between(viewer, target, others))


@lru_cache(maxsize=4096)
def _sight(terrain: Terrain, viewer: Body, target: Body, bodies: tuple[Body, ...]) -> Sight:
    """Remembered, since one shot or move leaves most lines across the table as they were."""
    if terrain.areas[1:] and terrain.area_at(viewer.base.at) != terrain.area_at(target.base.at):
        return Sight(False, False, (viewer.base.at, target.base.at))
    if not bodies and not any(_over_terrain(terrain, viewer, target)[1]):
        return Sight(True, True, (viewer.base.at, target.base.at))
    rays, hits = _cast(terrain, viewer, target, bodies)
    clear = not any(hits)
    concealed = any(isinstance(hit.thing, Piece) for along in hits for hit in along)
    best = _best_ray(hits)
    if best is None:
        back_rays, back_hits = _cast(terrain, target, viewer, bodies)
        best = _best_ray(back_hits)
        if best is not None:
            rays[best], hits[best] = _reversed(back_rays[best], back_hits[best])
    start, end = rays[best or 0]
    along = sorted(hits[best or 0], key=lambda hit: (hit.enter, hit.thing.id))
    found = tuple(_obstruction(viewer, hit, start, end) for hit in along)
    blockers = tuple(seen for seen, hit in zip(found, along, strict=True) if hit.blocks)
    ray = as_point(start), as_point(end)
    return Sight(best is not None, clear, ray, found, blockers, concealed)


@lru_cache(maxsize=16)
def _screens(terrain: Terrain) -> list[_Screen]:
    return [_screen(piece) for piece in terrain.pieces if piece.cover is not Cover.NONE]


@lru_cache(maxsize=1024)
def _screen(piece: Piece) -> _Screen:
    west, south, east, north = piece.polygon.bounds
    centre = complex(west + east, south + north) / 2
    a, b = edges(piece.polygon)
    return _Screen(piece, centre, float(abs(a - centre).max()), a, b)


def _corridor(viewer: Body, target: Body) -> tuple[complex, complex, Inches, Inches]:
    """The strip that holds every ray: its start, the turn that lays it east, its length and half
    its width."""
    start, end = complex(*viewer.base.at), complex(*target.base.at)
    length = abs(end - start)
    turn = (end - start).conjugate() / length if length else 1
    width = max(body.base.radius + body.base.half_spine for body in (viewer, target))
    return start, turn, length, width


def _screens_between(terrain: Terrain, viewer: Body, target: Body) -> list[_Screen]:
    """Those near enough to the line, and high enough, to matter."""
    start, turn, length, width = _corridor(viewer, target)
    feet = min(viewer.elevation, target.elevation)
    screens = [
        screen
        for screen in _screens(terrain)
        if abs((z := (screen.centre - start) * turn).imag) <= screen.radius + width
        and -screen.radius - width <= z.real <= length + screen.radius + width
        and screen.piece.height > feet
    ]
    if screens and (viewer.elevation or target.elevation):
        floors = [terrain.surface_at(body.base.at) for body in (viewer, target)]
        screens = [screen for screen in screens if screen.piece not in floors]
    return screens


def _bodies_between(viewer: Body, target: Body, others: Sequence[Body]) -> tuple[Body, ...]:
    start, turn, length, width = _corridor(viewer, target)
    feet = min(viewer.elevation, target.elevation)
    return tuple(
        body
        for body in others
        if abs((z := (complex(*body.base.at) - start) * turn).imag)
        <= (margin := body.base.radius + body.base.half_spine + width)
        and -margin <= z.real <= length + margin
        and body.id not in (viewer.id, target.id)
        and _top(body) > feet
    )


def _cast(
    terrain: Terrain, viewer: Body, target: Body, bodies: Sequence[Body]
) -> tuple[list[_Ray], list[list[_Hit]]]:
    """The viewer's five rays, the most central first, and what each one meets."""
    rays, pieces = _over_terrain(terrain, viewer, target)
    hits, eye_level = [[*along] for along in pieces], max(_top(viewer), _top(target))
    for ray, along in zip(rays, hits, strict=True):
        for body, span in _spans_in(ray, bodies):
            along.append(_Hit(*span, body, body.looms and _top(body) > eye_level))
    return [*rays], hits


@lru_cache(maxsize=4096)
def _over_terrain(
    terrain: Terrain, viewer: Body, target: Body
) -> tuple[Sequence[_Ray], Sequence[Sequence[_Hit]]]:
    """The same with nobody in between, which holds good whoever else moves."""
    eye, centre = complex(*viewer.base.at), complex(*target.base.at)
    across = 1j * (centre - eye) / abs(centre - eye) if centre != eye else 1j
    spine = complex(*target.base.ends[1]) - centre
    width = target.base.radius + abs((spine * across.conjugate()).real)
    rays = [(eye, centre + across * width * share) for share in FAN]
    hits: list[list[_Hit]] = [[] for _ in rays]
    if screens := _screens_between(terrain, viewer, target):
        _meet_screens(rays, hits, screens, (_top(viewer), _top(target)))
    return rays, hits


def _meet_screens(
    rays: list[_Ray], hits: list[list[_Hit]], screens: list[_Screen], tops: tuple[Inches, Inches]
) -> None:
    owners = [n for n, screen in enumerate(screens) for _ in range(len(screen.a))]
    a = np.concatenate([screen.a for screen in screens])
    b = np.concatenate([screen.b for screen in screens])
    starts, ends = np.array(rays).T
    crossings = defaultdict(list)
    for n, edge, at in zip(*(c.tolist() for c in line_crossings(starts, ends, a, b)), strict=True):
        crossings[n, owners[edge]].append(at)
    for (n, owner), marks in crossings.items():
        marks.sort()
        length, piece = abs(rays[n][1] - rays[n][0]), screens[owner].piece
        inside = [
            (max(enter, 0.0), min(leave, length))
            for enter, leave in zip(marks[::2], marks[1::2], strict=True)
            if min(leave, length) - max(enter, 0.0) > 1e-9
        ]
        if inside:
            enter, leave = inside[0][0], inside[-1][1]
            lowest = min(tops[0] + (tops[1] - tops[0]) * at / length for at in (enter, leave))
            blocks = piece.cover is Cover.SOLID and piece.height >= lowest - 1e-9
            hits[n].append(_Hit(enter, leave, piece, blocks))


def _spans_in(ray: _Ray, bodies: Sequence[Body]) -> Iterator[tuple[Body, _Span]]:
    start, end = ray
    length = abs(end - start)
    turn = (end - start).conjugate() / (length or 1)  # which lays the ray along the real axis
    for body in bodies:
        base, radius = body.base, body.base.radius - SLACK
        if base.half_spine:
            back, front = ((complex(*point) - start) * turn for point in base.ends)
            span = _through_long_base(back, front, radius)
        else:
            span = _through_disc((complex(*base.at) - start) * turn, radius)
        if span and (enter := max(span[0], 0.0)) < (leave := min(span[1], length)):
            yield body, (enter, leave)


def _through_long_base(back: complex, front: complex, radius: Inches) -> _Span | None:
    """It is a disc at each end, and the box between them."""
    discs = _through_disc(back, radius), _through_disc(front, radius)
    spans = [span for span in (*discs, *_through_flanks(back, front, radius)) if span]
    return (min(s[0] for s in spans), max(s[1] for s in spans)) if spans else None


def _through_disc(centre: complex, radius: Inches) -> _Span | None:
    if abs(centre.imag) >= radius:
        return None
    half = sqrt(radius**2 - centre.imag**2)
    return centre.real - half, centre.real + half


def _through_flanks(back: complex, front: complex, radius: Inches) -> Iterator[_Span]:
    """Where the real axis crosses each of a long base's two straight sides."""
    out = 1j * radius * (front - back) / abs(front - back)
    for a, b in ((back + out, front + out), (back - out, front - out)):
        if a.imag * b.imag < 0:
            crossing = a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
            yield crossing, crossing


def _best_ray(hits: list[list[_Hit]]) -> int | None:
    """The unblocked ray with the fewest obstructions."""
    open_rays = [n for n, along in enumerate(hits) if not any(hit.blocks for hit in along)]
    return min(open_rays, key=lambda n: len(hits[n]), default=None)


def _reversed(ray: _Ray, hits: list[_Hit]) -> tuple[_Ray, list[_Hit]]:
    length = abs(ray[1] - ray[0])
    turned = [hit._replace(enter=length - hit.leave, leave=length - hit.enter) for hit in hits]
    return (ray[1], ray[0]), turned


def _obstruction(viewer: Body, hit: _Hit, start: complex, end: complex) -> Obstruction:
    thing = hit.thing
    at = as_point(start + (end - start) * hit.enter / abs(end - start))
    if isinstance(thing, Body):
        return Obstruction(thing.id, True, at, viewer.base.gap(thing.base) <= TOUCHING)
    screen, base = _screen(thing), viewer.base
    least = abs(screen.centre - complex(*base.at)) - screen.radius - base.radius - base.half_spine
    touching = least <= TOUCHING and base.gap_to(thing.polygon) <= TOUCHING
    return Obstruction(thing.id, False, at, touching)


def _top(body: Body) -> Inches:
    return body.elevation + body.height
