"""What a force must have when the game ends: a prize in hand, or ground under its feet."""

from functools import lru_cache
from math import dist

from shapely.geometry.base import BaseGeometry

from game.ai.novice import sides
from game.battle.board_file import Goal
from game.battle.model import Model
from game.battle.rule import Rule
from game.battle.state import Thing
from game.table.units import Point

FETCHERS = 3  # how many run for a prize that lies loose
GARRISONS = 0.4  # the share of a force that holds ground, when there are several places to hold


def prizes_of(model: Model) -> list[Thing]:
    """The objects that count for whichever force carries them, if its own force wants them."""
    field = model.field
    is_keen = field.state.things and any(goal.gather for goal in model.force.goals)
    return list(field.state.things.values()) if is_keen and field.rules(Rule.ahead) else []


def bearers_for(model: Model) -> list[Model]:
    """Those of either side who carry such a prize."""
    return model.field.standing(thing.bearer for thing in prizes_of(model) if thing.bearer)


def leaves_the_fetching(model: Model) -> bool:
    """Whether a prize lies loose, with enough free friends nearer to it."""
    loose = [thing.at for thing in prizes_of(model) if not thing.bearer]
    if not loose:
        return False
    prize = min(loose, key=lambda at: dist(at, model.at))
    far = dist(prize, model.at)
    nearer = (f for f in sides.side_of(model) if dist(prize, f.at) < far and not f.is_engaged)
    return sum(1 for _ in nearer) >= FETCHERS


def zone_of(model: Model) -> BaseGeometry | None:
    """The ground that falls to it to hold, if any does."""
    zones = [_zone(goal) for goal in model.force.goals if goal.hold]
    if not zones:
        return None
    area, area_at = sides.area_of(model), model.field.terrain.area_at
    zones = [(zone, middle) for zone, middle in zones if area_at(middle) == area]
    if not zones[1:]:
        return zones[0][0] if zones else None
    key = "garrisons", model.state.force, area
    return model.field.recall(key, lambda: _garrisons(model, zones)).get(model.id)


def _garrisons(model: Model, zones: list[tuple[BaseGeometry, Point]]) -> dict[str, BaseGeometry]:
    """Each place takes the nearest Warriors. A force with no other work shares out everybody."""
    side = sides.side_of(model)
    is_busy = any(not goal.hold for goal in model.force.goals)
    room = [max(1, round(len(side) * (GARRISONS if is_busy else 1) / len(zones)))] * len(zones)
    spare = [each for each in side if not (is_busy and each.profile.is_hero)]
    marches = ((dist(m.at, at), m.id, n) for m in spare for n, (_, at) in enumerate(zones))
    posts: dict[str, BaseGeometry] = {}
    for _, model_id, number in sorted(marches):
        if room[number] and model_id not in posts:
            posts[model_id] = zones[number][0]
            room[number] -= 1
    return posts


@lru_cache(maxsize=32)
def _zone(goal: Goal) -> tuple[BaseGeometry, Point]:
    assert goal.hold is not None
    zone = goal.hold.geometry()
    return zone, (zone.centroid.x, zone.centroid.y)
