"""Small tables to test on, and measurements made without the code under test."""

import random
from itertools import pairwise
from math import cos, sin, tau

import shapely

from game.table.base import Base, Body
from game.table.course import Course, Mover
from game.table.terrain import Cover, Going, Piece, Terrain
from game.table.units import snap

MAN = Mover(0.5, 1.2)


def piece(name, rect, going, height=0.0, cover=Cover.NONE, **facts):
    west, south, east, north = rect
    outline = ((west, south), (east, south), (east, north), (west, north))
    return Piece(name, name, name.title(), outline, going, height, cover, **facts)


def rock(rect, name="rock", height=3.0):
    return piece(name, rect, Going.IMPASSABLE, height, Cover.SOLID)


def wall(rect, name="wall", height=0.75):
    return piece(name, rect, Going.OBSTACLE, height, Cover.SOLID)


def wood(rect, name="wood"):
    return piece(name, rect, Going.DIFFICULT, 4.0, Cover.FOLIAGE)


def ledge(rect, name="ledge", height=2.0):
    return piece(name, rect, Going.SURFACE, height, Cover.SOLID)


RIVER = piece("river", (10, 0, 16, 24), Going.DEEP_WATER)
RAFT = piece("raft", (10, 10, 13, 13), Going.SURFACE, movable=True)


def table(*pieces):
    return Terrain(((0, 0, 24, 24),), pieces)


def model(name, at, radius=0.5, height=1.2, **facts):
    return Body(name, Base(snap(at), radius), height, **facts)


def towards(point, angle, distance):
    return snap((point[0] + distance * cos(angle), point[1] + distance * sin(angle)))


def scatter(rng, kinds=("rock", "wall", "wood", "pond"), count=14):
    """A table strewn with irregular pieces, some of them overlapping."""
    facts = {
        "rock": (Going.IMPASSABLE, 3.0, Cover.SOLID),
        "wall": (Going.OBSTACLE, 0.75, Cover.SOLID),
        "wood": (Going.DIFFICULT, 4.0, Cover.FOLIAGE),
        "pond": (Going.DEEP_WATER, 0.0, Cover.NONE),
        "ledge": (Going.SURFACE, 1.0, Cover.SOLID),
    }
    pieces = []
    for n in range(count):
        kind, at = rng.choice(kinds), (rng.uniform(2, 22), rng.uniform(2, 22))
        if kind == "wall":
            spine = shapely.LineString([at, towards(at, rng.uniform(0, tau), rng.uniform(2, 6))])
            outline = tuple(map(snap, spine.buffer(0.25, cap_style="flat").exterior.coords[:-1]))
        else:
            sides = rng.randint(4, 8)
            outline = tuple(towards(at, tau * k / sides, rng.uniform(0.6, 2)) for k in range(sides))
        pieces.append(Piece(f"{kind}-{n}", kind, kind, outline, *facts[kind]))
    return table(*pieces)


def standing_room(terrain, bodies, at, radius=0.5):
    """The least gap from a base to anything that it may not overlap."""
    base = Base(at, radius)
    solid = [p for p in terrain.pieces if p.going in (Going.IMPASSABLE, Going.OBSTACLE)]
    gaps = [min(at[0], at[1], 24 - at[0], 24 - at[1]) - radius]
    gaps += [base.gap_to(p.polygon) for p in solid]
    return min(gaps + [base.gap(body.base) for body in bodies])


def crowd(rng, terrain, count, between=(1, 23)):
    bodies = []
    while len(bodies) < count:
        at = snap((rng.uniform(*between), rng.uniform(*between)))
        if standing_room(terrain, bodies, at) > 0:
            bodies.append(model(f"model-{len(bodies)}", at))
    return bodies


def scenes(seed, boards, each, **options):
    """Courses among random terrain and models, of which every third has a zone."""
    rng = random.Random(seed)
    for _ in range(boards):
        terrain = scatter(rng, **options)
        bodies = crowd(rng, terrain, 24)
        for mover in rng.sample(bodies, each):
            others = [body for body in bodies if body is not mover]
            yield rng, Course(terrain, MAN, mover.base.at, others, others[::3])


def check_path(course, path, limit):
    """Assert that a path is sound, by shapely's measurements and then by the judge's."""
    line = shapely.LineString(path) if len(path) > 1 else shapely.Point(path[0])
    assert path[0] == course.start
    assert all(point == snap(point) for point in path)
    assert all(a != b for a, b in pairwise(path))
    assert line.length <= limit + 0.005
    for body in course.bodies:
        assert line.distance(body.base.core) >= 0.5 + body.base.radius - 0.0051
    for solid in course.terrain.with_going(Going.IMPASSABLE):
        assert line.distance(solid.polygon) >= 0.5 - 0.0051
    assert standing_room(course.terrain, course.bodies, path[-1]) >= -0.00201
    leg = course.walk(path)
    assert leg.total <= limit + 0.005
    return leg
