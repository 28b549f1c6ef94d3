"""The one exact judgement of a path. Everything else only proposes paths to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist, inf, isfinite
from typing import NamedTuple

import numpy as np

from game.core.errors import Illegal
from game.table.capsules import Barrier, Capsules
from game.table.ground import TABLE_EDGE
from game.table.surroundings import Surroundings
from game.table.units import PATH_EPS, SLACK, Inches, Path, Point
from game.table.vectors import Numbers, as_path, as_point, as_vectors, line_crossings

SIMULTANEOUS: Inches = 0.01  # zones entered within this of one another are entered together
_NUDGES = (0.0, 0.002, 0.004, 0.008, 0.016, 0.03, 0.06, 0.12, 0.25)


class Blocked(Illegal):
    """A path that runs into something. `by` is the id of the body or the piece."""

    def __init__(self, message: str, by: str = "") -> None:
        super().__init__(message)
        self.by = by


@dataclass(frozen=True)
class Crossing:
    """A jump that a path calls for."""

    over: str  # the id of a piece or a body
    landing: Point  # the first clear spot on the far side
    cost: Inches  # from the end of the leg to the landing
    rest: Path  # the proposed path from the landing on


@dataclass(frozen=True)
class Leg:
    """A legal path, cut at its first jump or its first entry into deep water."""

    path: Path
    cost: Inches
    total: Inches  # of the whole proposed path, if every test goes well
    crossing: Crossing | None = None
    water: str | None = None  # the id of the deep water that the leg ends just inside
    rest: Path = ()  # what is left of the proposal after a cut at the water
    zones: tuple[str, ...] = ()  # those that the whole proposed path enters first


class _Stretch(NamedTuple):
    enter: Inches
    leave: Inches
    owner: Barrier


class _Track:
    """A path, measured along its length."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.points = as_vectors(path)
        self.p, self.q = self.points[:-1], self.points[1:]
        self.marks = np.concatenate([[0.0], np.cumsum(abs(self.q - self.p))])
        self.length = float(self.marks[-1])

    def at(self, distance: Inches) -> complex:
        return complex(*as_point(complex(np.interp(distance, self.marks, self.points))))

    def between(self, first: Inches, last: Inches) -> Path:
        inner = self.points[(self.marks > first) & (self.marks < last)]
        return as_path([self.at(first), *inner, self.at(last)])

    def stretches(self, capsules: Capsules, radii: Numbers) -> list[_Stretch]:
        """The parts of the path that lie inside capsules, in order of entry."""
        move, capsule, enter, leave = capsules.spans(self.p, self.q, radii)
        enter, leave = enter + self.marks[move], leave + self.marks[move]
        found = map(_Stretch, enter.tolist(), leave.tolist(), capsules.owner[capsule])
        return sorted(found, key=lambda stretch: stretch.enter)

    def settle(
        self, distance: Inches, way: int, is_good: Callable[[complex], bool]
    ) -> Inches | None:
        """The nearest good spot from `distance`, looking a little way on (1) or back (-1)."""
        tries = (min(max(distance + way * nudge, 0), self.length) for nudge in _NUDGES)
        return next((mark for mark in tries if is_good(self.at(mark))), None)


def walk(around: Surroundings, proposal: Sequence[Point]) -> Leg:
    """The first leg of a path. Raises Illegal unless the whole of it could be walked."""
    path = _tidied(around, proposal)
    if path not in around.walked:  # one path is judged as it is planned, offered, given and taken
        around.walked = {path: _first_leg(around, _Track(path))}
    return around.walked[path]


def _first_leg(around: Surroundings, track: _Track) -> Leg:
    if len(track.path) == 1:
        return Leg(track.path, 0.0, 0.0)
    if hits := track.stretches(around.solids, around.solids.passing):
        raise refusal(hits[0].owner)
    if barrier := around.obstruction_at(track.points[-1]):
        raise refusal(barrier)
    drag = around.ground.drag.near((track.points[0] + track.points[-1]) / 2, track.length / 2)

    def cost(path: Path) -> Inches:
        points = as_vectors(path)
        return float(drag.costs(points[:-1], points[1:]).sum())

    total = cost(track.path)
    zones = _zones_first_entered(around, track)
    jump = _first_jump(around, track)
    plunge, water = _first_plunge(around, track)
    if jump and jump.enter < plunge:
        path, leap = track.between(0, jump.enter), track.between(jump.enter, jump.leave)
        rest = track.between(jump.leave, track.length)
        crossing = Crossing(jump.owner.id, leap[-1], cost(leap), rest)
        return Leg(path, cost(path), total, crossing, None, (), zones)
    if water:
        path, rest = track.between(0, plunge), track.between(plunge, track.length)
        return Leg(path, cost(path), total, None, water, rest, zones)
    return Leg(track.path, total, total, None, None, (), zones)


def legal_leg(around: Surroundings, path: Path, limit: Inches) -> Leg | None:
    """The judge's answer, or None if the path is illegal or costs too much."""
    try:
        leg = walk(around, path)
    except Illegal:
        return None
    return leg if leg.total <= limit + PATH_EPS else None


def refusal(barrier: Barrier) -> Illegal:
    return (
        Illegal(barrier.refusal) if barrier is TABLE_EDGE else Blocked(barrier.refusal, barrier.id)
    )


def _tidied(around: Surroundings, proposal: Sequence[Point]) -> Path:
    if not all(len(point) == 2 and all(map(isfinite, point)) for point in proposal):
        raise Illegal("A path must be made of points on the table.")
    if not proposal or dist(proposal[0], around.start) > SLACK:
        raise Illegal("A path must begin where the model stands.")
    path = as_path([around.origin, *(complex(*point) for point in proposal[1:])])
    if not all(around.in_own_area(complex(*point)) for point in path[1:]):
        raise refusal(TABLE_EDGE)
    return path


def _zones_first_entered(around: Surroundings, track: _Track) -> tuple[str, ...]:
    entries: dict[str, Inches] = {}
    for stretch in track.stretches(around.bands, around.bands.passing):
        entries.setdefault(stretch.owner.id, stretch.enter)
    first = min(entries.values(), default=0.0)
    return tuple(zone for zone, at in entries.items() if at <= first + SIMULTANEOUS)


def _first_jump(around: Surroundings, track: _Track) -> _Stretch | None:
    """From the take-off to the landing. Raises Illegal if any jump on the path is too long."""
    hurdles = around.hurdles
    jumps = _merged(around, track, track.stretches(hurdles, hurdles.passing))
    if not jumps:
        return None
    for jump in jumps:
        if jump.leave - jump.enter > around.mover.longest_crossing:
            message = f"Too long a jump: go straight across {jump.owner.name}, not along it."
            raise Blocked(message, jump.owner.id)

    def is_clear(point: complex) -> bool:
        return around.obstruction_at(point) is None

    # Widen the jump from where the base is well over the hurdle to where it only touches.
    first = jumps[0]
    overlaps = _merged(around, track, track.stretches(hurdles, hurdles.rest + SLACK / 2))
    whole = next(stretch for stretch in overlaps if stretch.leave >= first.leave)
    take_off, landing = (
        track.settle(whole.enter, -1, is_clear),
        track.settle(whole.leave, 1, is_clear),
    )
    if take_off is None or landing is None:
        raise Blocked(f"There is no room to jump {first.owner.name} there.", first.owner.id)
    return _Stretch(take_off, landing, first.owner)


def _merged(around: Surroundings, track: _Track, stretches: list[_Stretch]) -> list[_Stretch]:
    """Stretches joined wherever there is nowhere to stand between them."""
    merged = stretches[:1]
    for stretch in stretches[1:]:
        last = merged[-1]
        if stretch.enter <= last.leave + SLACK or around.ground.barriers_at(
            track.at((last.leave + stretch.enter) / 2)
        ):
            merged[-1] = last._replace(leave=max(last.leave, stretch.leave))
        else:
            merged.append(stretch)
    return merged


def _first_plunge(around: Surroundings, track: _Track) -> tuple[Inches, str | None]:
    """How far along the path the centre first passes into deep water, and that water's id."""
    shore = around.shore
    if not len(shore):
        return inf, None

    def water_at(point: complex) -> str | None:
        water = around.terrain.deep_water_at((point.real, point.imag))
        return water.id if water else None

    move, _, at = line_crossings(track.p, track.q, shore.a, shore.b)
    on_path = (at >= -SLACK) & (at <= np.diff(track.marks)[move] + SLACK)
    banks = [0.0, *sorted((track.marks[move] + at)[on_path].tolist()), track.length]
    was_wet = around.starts_wet
    for enter, leave in pairwise(banks):
        if leave - enter < PATH_EPS:
            continue
        middle = (enter + leave) / 2
        wet = water_at(track.at(middle)) is not None
        if wet and not was_wet:
            plunge = track.settle(
                enter + SLACK, 1, lambda z: bool(water_at(z)) and not around.obstruction_at(z)
            )
            plunge = middle if plunge is None else plunge
            return plunge, water_at(track.at(plunge))
        was_wet = wet
    water = None if was_wet else water_at(track.points[-1])
    return (track.length if water else inf), water
