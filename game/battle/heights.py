"""Heights and depths: which test an edge calls for, and falling."""

from math import dist, floor

import shapely

from game.battle import ground
from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.rule import Rule
from game.battle.state import Where
from game.battle.wounds import Blow, land, slay
from game.core.decisions import Steps
from game.core.words import inches
from game.table.course import Crossing
from game.table.packing import nearest_fit
from game.table.terrain import LAKE, Going, Terrain
from game.table.units import Inches, Point, snap

JUMP, LEAP, CLIMB, NO_TEST = "Jump", "Leap", "Climb", ""
FALL = 3  # the Strength of each hit
PROBE: Inches = 0.1


def trial_of(model: Model, crossing: Crossing, take_off: Point) -> str:
    """The test that it takes, which is none for a step down or for one that scuttles."""
    terrain = model.field.terrain
    going = terrain[crossing.over].going if crossing.over in terrain else None
    if going is Going.GAP:
        return LEAP
    if model.field.any_rule(Rule.scuttles, model):
        return NO_TEST
    rise = terrain.elevation_at(crossing.landing) - terrain.elevation_at(take_off)
    if going is not Going.SURFACE or 0 <= rise <= model.height:
        return JUMP
    return CLIMB if abs(rise) > model.height else NO_TEST


def has_drops(terrain: Terrain) -> bool:
    raised = any(piece.height for piece in terrain.with_going(Going.SURFACE))
    return raised or bool(terrain.with_going(Going.VOID) or terrain.with_going(Going.GAP))


def void_on_the_way(terrain: Terrain, start: Point, end: Point) -> Point | None:
    """The first spot on a straight line that has nothing under it."""
    if not (terrain.with_going(Going.VOID) or terrain.with_going(Going.GAP)) or start == end:
        return None
    line, steps = shapely.LineString([start, end]), int(dist(start, end) / PROBE) + 1
    spots = (line.interpolate(n / steps, normalized=True).coords[0] for n in range(1, steps + 1))
    return next((spot for spot in map(snap, spots) if terrain.void_at(spot)), None)


def drop_between(model: Model, start: Point, end: Point) -> Inches:
    """How far it falls if it is pushed from one spot to another. Stairs are no fall."""
    terrain = model.field.terrain
    if terrain.has_stairs_at(start) or terrain.has_stairs_at(end):
        return 0.0
    drop = terrain.elevation_at(start) - terrain.elevation_at(end)
    return drop if drop >= model.height / 2 else 0.0


def is_a_fall(model: Model, to: Point) -> bool:
    lost = void_on_the_way(model.field.terrain, model.at, to)
    return bool(lost or drop_between(model, model.at, to))


def plunge(battle: Battle, model: Model) -> Steps[None]:
    """No Fate can save it."""
    if any(piece.kind == LAKE for piece in battle.terrain.pieces_at(model.at)):
        yield from drown(battle, model)
    else:
        yield from _go_under(battle, model, "fell", "{} falls into the depths.")


def drown(battle: Battle, model: Model) -> Steps[None]:
    yield from _go_under(battle, model, "drowned", "{} is lost in the freezing water.")


def _go_under(battle: Battle, model: Model, cause: str, text: str) -> Steps[None]:
    """With its Passenger and its mount."""
    if passenger := model.passenger:
        yield from slay(battle, passenger, cause, text.format(passenger))
    if model.mount:
        battle.lose_mount(model, Where.CASUALTY)
    yield from slay(battle, model, cause, text.format(model))


def fall(battle: Battle, model: Model, drop: Inches) -> Steps[None]:
    """It lands Prone where it is. A fall of more than its height hurts, and more for each inch."""
    spot = nearest_fit(ground.bare_course(model), model.at)
    if spot and spot != model.at:
        battle.move(model, [model.at, spot], "fell")
    hits = 1 + floor(drop - model.height) if drop > model.height else 0
    details = [f"{hits} Strength {FALL} hits"] if hits > 1 else []
    battle.tell(model, f"{model} falls {inches(drop)}.", details, topic="falling")
    if model.mount is None:
        battle.change(model, topic="prone", prone=True)
    for _ in range(hits):
        if model.on_table:
            yield from land(battle, Blow(FALL, what="The fall"), model.mount or model)
