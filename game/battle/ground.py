"""The table as one model finds it: what is in its way, whose zones it must mind, what it sees."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from math import atan2, degrees, dist, inf

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.model import Model
from game.battle.rule import Deed, Rule
from game.core.words import inches
from game.table.base import Base, Body
from game.table.course import Course, Mover
from game.table.sight import Sight, sight
from game.table.terrain import Going, Piece, Terrain
from game.table.units import CONTACT, Inches, Point, snap

CONTROL_ZONE: Inches = 1.0
AT_THE_BARRIER: Inches = 0.1  # near enough to a wall or hedge to count as touching it
AT_THE_BRINK: Inches = 1.0  # and to a gap or a drop to hold it, since no base fits in between
WIDEST_BARRIER: Inches = CONTROL_ZONE + AT_THE_BRINK + AT_THE_BARRIER
WIDEST_ZONE: Inches = 4 * CONTROL_ZONE  # even a Monster's, stretched over a barrier, is less
STALKING: Inches = 6.0
APART: Inches = 0.02  # the gap left where a model must stop short of contact


def mover(model: Model, *, jumps: bool = True, swims: bool = True, falls: bool = False) -> Mover:
    slowed = 1.0 if model.is_prone else 2.0  # a crawl is one inch on any ground
    wades = model.mount is not None or any(map(model.is_a, ("Horse", "Warg", "Monster")))
    rules = () if model.is_prone else model.field.rules(Rule.terrain_rates, model)
    return Mover(
        model.base.radius,
        model.height,
        difficult=4.0 if model.mount else slowed,
        shallows=1.0 if wades else slowed,
        rates=tuple(rate for rule in rules for rate in rule.terrain_rates(model)),
        swims=swims and not model.why_not(Deed.SWIM),
        jumps=jumps and not model.is_prone,
        climbs=model.mount is None,
        falls_from=model.body.elevation if falls else None,
    )


def course(model: Model, *, jumps: bool = True, swims: bool = True, reach: Inches = inf) -> Course:
    """What a model faces when it chooses its own way, and goes no further than `reach`."""
    if flies(model):
        return Course(Terrain(model.field.terrain.areas), mover(model), model.at)
    near, passable = model.field.near(model.base, reach + WIDEST_ZONE), berths(model)
    others = [other for other in near if other.id != model.id and other.id not in passable]
    solid = [other.body for other in others if not model.overlooks(other) or other.is_engaged]
    zones = [zone for o in others if o.is_enemy_of(model) and (zone := control_zone(o, model))]
    return Course(
        model.field.terrain, mover(model, jumps=jumps, swims=swims), model.at, solid, zones
    )


def flies(model: Model) -> bool:
    return bool(model.field.any_rule(Rule.flies, model))


def berths(model: Model) -> dict[str, Inches]:
    """The models that it can move through, each with the gap that it must leave on stopping."""
    rules = model.field.rules(Rule.berth, model)
    gaps = ((o.id, rule.berth(model, o)) for rule in rules for o in model.field.models)
    return {other: gap for other, gap in gaps if gap is not None and other != model.id}


def bare_course(
    model: Model,
    without: Collection[str] = (),
    swims: bool = True,
    falls: bool = False,
    reach: Inches = inf,
) -> Course:
    """What a model faces when it is pushed or placed: no zones, and no jumping.

    If it `falls`, no drop stops it. Models beyond `reach` may be left out.
    """
    near = model.field.near(model.base, reach + WIDEST_ZONE)
    others = (o for o in near if o.id != model.id and o.id not in without)
    solid = [_as_met_by(model, other) for other in others]
    pushed = mover(model, jumps=False, swims=swims, falls=falls)
    return Course(model.field.terrain, pushed, model.at, solid)


def board_of(terrain: Terrain) -> BaseGeometry:
    """All of the playing areas."""
    return shapely.union_all([shapely.box(*area) for area in terrain.areas])


def open_voids(terrain: Terrain) -> BaseGeometry:
    """All that has nothing under it."""
    voids, tops, gaps = (
        shapely.union_all([piece.polygon for piece in terrain.with_going(going)])
        for going in (Going.VOID, Going.SURFACE, Going.GAP)
    )
    return voids.difference(tops).union(gaps)


@lru_cache(maxsize=8)
def floor_of(terrain: Terrain) -> BaseGeometry:
    """All that can be stood on."""
    solid = [piece.polygon for piece in terrain.with_going(Going.IMPASSABLE)]
    return board_of(terrain).difference(shapely.union_all([open_voids(terrain), *solid]))


def hiding_place(model: Model) -> str:
    return model.field.any_rule(Rule.hiding_place, model) or ""


def control_zone(owner: Model, against: Model | None = None) -> Body | None:
    """The body whose one-inch band is the zone. A defender's reaches across its barrier."""
    zone = owner.field.recall(("zone", owner.id), lambda: _zone_of(owner))
    return None if zone and against and against.overlooks(owner) else zone


def barriers_of(model: Model) -> list[Piece]:
    """What it defends: the walls and hedges that it stands against and can see over, a gap in front
    of it, and the raised ground at whose edge it stands."""
    if model.is_prone or model.is_war_beast or model.state.aboard:
        return []
    return _barriers_at(model.field.terrain, model.base, model.height, model.state.on)


def span_of(barrier: Piece) -> Inches:
    """The widest gap between two bases that can fight across it."""
    return WIDEST_BARRIER if barrier.going is Going.GAP else CONTROL_ZONE


def barrier_between(attacker: Base, defender: Model) -> Piece | None:
    """The barrier over which a base standing there could fight the defender."""
    gap = attacker.gap(defender.base)
    for piece in (each for each in barriers_of(defender) if gap <= span_of(each) + CONTACT):
        is_against = attacker.gap_to(piece.polygon) <= AT_THE_BARRIER
        line = shapely.LineString([attacker.at, defender.at])
        if is_against and not piece.covers(attacker.at) and piece.polygon.intersects(line):
            return piece
    return None


def arriving(model: Model, end: Point) -> Body:
    """The model at the end of a move of its own, for which a long base will have turned."""
    return model.body_at(end, None if end == model.at else bearing(model.at, end))


def in_contact(body: Body, other: Body) -> bool:
    return on_one_level(body, other) and body.base.touches(other.base)


def on_one_level(body: Body, other: Body) -> bool:
    """Near enough in height to fight."""
    is_near = abs(body.elevation - other.elevation) < max(body.height, other.height) / 2
    return is_near or body.on_stairs or other.on_stairs


def look(viewer: Model, target: Model, at: Point | None = None, to: Point | None = None) -> Sight:
    """What the viewer sees of the target; or would, if they stood `at` and `to`."""
    return _look(viewer, target, at, to, past_all=True)


def why_unseen(
    viewer: Model, target: Model, at: Point | None = None, to: Point | None = None
) -> str:
    field, target = viewer.field, target.host or target
    for each in (viewer, target):
        if place := hiding_place(each):
            return f"{each} is shut in {place}."
    gap = (viewer.base_at(at) if at else viewer.base).gap(target.base_at(to) if to else target.base)
    if (limit := field.any_rule(Rule.sight_limit, viewer, target)) and gap > limit + CONTACT:
        return f"{viewer} can see only {inches(limit)}."
    seen = _look(viewer, target, at, to, past_all=False)
    if seen.visible:
        hidden = seen.concealed_by_terrain and gap > STALKING + CONTACT and not target.mount
        stalks = hidden and field.any_rule(Rule.stalks_unseen, target)
        if stalks and not field.any_rule(Rule.sees_stalkers, viewer):
            return f"{target} is partly hidden, and Stalks Unseen beyond {inches(STALKING)}."
        return ""
    blocker = f": {name_of(viewer, seen.blockers[0].id)} is in the way" if seen.blockers else ""
    return f"{viewer} cannot see {target}{blocker}."


def name_of(anyone: Model, thing: str) -> str:
    """A model or a piece of terrain, as a sentence would name it."""
    field = anyone.field
    if thing in field:
        return field[thing].name
    piece = field.terrain[thing]
    numbered = piece.id.removeprefix(f"{piece.kind}-").isdigit()
    is_plain = numbered or piece.name.lower() == piece.kind.replace("-", " ")
    if is_plain:
        return f"the {piece.name.lower().removeprefix('the ')}"
    return piece.name.replace("The ", "the ", 1)


def nearest_on(shape: BaseGeometry, point: Point) -> Point:
    return snap(shapely.shortest_line(shape, shapely.Point(point)).coords[0])


def heading(start: Point, end: Point) -> Point:
    """The unit vector from one point towards another; east, if they coincide."""
    span = dist(start, end)
    return ((end[0] - start[0]) / span, (end[1] - start[1]) / span) if span else (1.0, 0.0)


def bearing(start: Point, end: Point) -> float:
    """The same direction as a facing."""
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0])), 3)


def _look(
    viewer: Model, target: Model, at: Point | None, to: Point | None, *, past_all: bool
) -> Sight:
    """Unless it is `past_all`, it minds only the models that are big enough to block sight."""
    field, key = viewer.field, (viewer.id, target.id, at, to, past_all)
    may_overlook = field.rules(Rule.overlooks, viewer)
    if not may_overlook and key in field.bodies.sights:
        return field.bodies.sights[key]
    eye = viewer.body_at(at) if at else viewer.body
    mark = target.body_at(to) if to else target.body
    width = max(body.base.radius + body.base.half_spine for body in (eye, mark))
    crowd, states = field.crowd, field.state.models
    between = crowd.along(eye.base.at, mark.base.at, width) if past_all else crowd.looming()
    under = viewer.state.aboard, target.state.aboard
    between = [body for body in between if not (body.id in under or states[body.id].aboard)]
    if may_overlook:
        between = [body for body in between if not viewer.overlooks(field[body.id])]
    seen = sight(field.terrain, eye, mark, between)
    if not (may_overlook or at or to):
        field.bodies.sights[key] = seen
    return seen


def _as_met_by(model: Model, other: Model) -> Body:
    """Grown by an inch, if the model must keep that far off; or by as much as it is now."""
    if not model.field.any_rule(Rule.keeps_off, model, other):
        return other.body
    berth = min(CONTROL_ZONE, max(0.0, model.gap(other) - APART))
    return replace(other.body, base=replace(other.base, radius=other.base.radius + berth))


@lru_cache(maxsize=2048)
def _barriers_at(terrain: Terrain, base: Base, height: Inches, on: str | None) -> list[Piece]:
    def is_defended(piece: Piece) -> bool:
        match piece.going:
            case Going.OBSTACLE:
                return piece.height < height and base.gap_to(piece.polygon) <= AT_THE_BARRIER
            case Going.GAP:
                return base.gap_to(piece.polygon) <= AT_THE_BRINK
        is_on_top = piece.height > 0 and piece.id == on
        return is_on_top and base.gap_to(piece.polygon.boundary) <= AT_THE_BRINK

    goings = Going.OBSTACLE, Going.GAP, Going.SURFACE
    return [piece for going in goings for piece in terrain.with_going(going) if is_defended(piece)]


def _zone_of(owner: Model) -> Body | None:
    if owner.is_prone or owner.field.any_rule(Rule.has_no_zone, owner):
        return None
    if any(not link.barrier or link.attacker == owner.id for link in owner.engagements):
        return None
    return _stretched_over_barrier(owner)


def _stretched_over_barrier(owner: Model) -> Body:
    body = owner.body
    barriers = [piece for piece in barriers_of(owner) if piece.going is Going.OBSTACLE]
    if not barriers or body.base.half_spine:
        return body
    near_face = shapely.shortest_line(body.base.core, barriers[0].polygon).coords[1]
    (x, y), (dx, dy) = owner.at, heading(owner.at, (near_face[0], near_face[1]))
    reach = body.base.radius + CONTROL_ZONE
    probe = shapely.LineString([(x, y), (x + dx * reach, y + dy * reach)])
    half = probe.intersection(barriers[0].polygon).length / 2
    middle = (x + dx * half, y + dy * half)
    return replace(body, base=Base(middle, body.base.radius, half, bearing((0, 0), (dx, dy))))
