"""Setting up: those who must get away start where they are hardest to head off."""

from itertools import product
from math import ceil, dist, isinf
from random import Random

import numpy as np
import shapely

from game.ai.advice import Advice
from game.ai.novice import roles
from game.ai.veteran import prizes
from game.battle import ground
from game.battle.field import Field
from game.battle.game import View, imagine
from game.battle.model import Model
from game.battle.placing import Place
from game.battle.state import Phase
from game.core.decisions import Decision
from game.table.distances import distance_field
from game.table.units import Inches, Point

ROOMY = 150  # square inches: a smaller zone leaves no real choice
APART: Inches = 3.0  # between the starting places that are compared
DOZING: Inches = 1.5  # how far a Sentry gets in a turn
A_TURN = 0.5  # one more on the road, against one more for which one enemy is upon them


def set_up(view: Field, decision: Decision) -> Advice | None:
    offer = decision.offers[0]
    if not isinstance(offer, Place) or not all(each in view for each in offer.suggested):
        return None
    models = [view[each] for each in offer.suggested]
    if (prize := prizes.loose_for(models[0])) and not models[1:]:
        spot = _beside(prize, models[0], offer)
        return placed(offer, spot, f"{models[0]} is the best able to keep the prize.")
    if offer.region.area < ROOMY or not isinstance(view, View):
        return None
    ward = next((each for each in models if roles.is_guarded(each) and roles.exit_of(each)), None)
    if ward is None or not all(map(roles.exit_of, models)):
        return None
    start = _safest_start(_once_deployed(view)[ward.id], offer)
    return start and placed(offer, start, f"From here, {ward} is hardest to head off.")


def placed(offer: Place, near: Point, reason: str) -> Advice | None:
    layout: dict[str, Point] = {}
    for each in offer.suggested:
        layout[each] = offer.nearest(each, near, layout)
    return None if offer.why_not(layout) else Advice(offer.answer(layout), reason)


def _beside(prize: Point, model: Model, offer: Place) -> Point:
    """On the same level, if there is room."""
    height, (x, y) = model.field.terrain.elevation_at, prize
    wishes = ((x + dx, y + dy) for dx, dy in product((-APART, -1, 0, 1, APART), repeat=2))
    spots = (offer.nearest(model.id, wish, {}) for wish in wishes)
    return min(spots, key=lambda at: (abs(height(at) - height(prize)), dist(at, prize)))


def _once_deployed(view: View) -> Field:
    """The table, if everybody sets up in the usual way."""
    game = imagine(view, Random(0))
    while game.decision and game.state.phase is Phase.DEPLOY:
        game.answer(game.decision.suggestion)
    return game.view()


def _safest_start(ward: Model, offer: Place) -> Point | None:
    goal, pace = roles.exit_of(ward), roles.reach(ward)
    if goal is None:
        return None
    road = distance_field(ward.field.terrain, ground.mover(ward), goal)
    hunters = [(e.at, roles.reach(e) if roles.is_alert(e) else DOZING) for e in ward.enemies]

    def peril(start: Point) -> float:
        if isinf(turns := road.at(start) / pace):
            return turns
        stages = [road.downhill(start, pace * turn) for turn in range(1, ceil(turns))]
        upon = sum(
            min(1.0, max(0.0, turn + 1 - (dist(at, stage) - APART) / speed))
            for (at, speed), (turn, stage) in product(hunters, enumerate(stages, 1))
        )
        return A_TURN * turns + upon

    west, south, east, north = offer.region.bounds
    xs, ys = np.linspace(west + 1, east - 1, 2), np.arange(south + 2, north - 1, APART)
    if east - west > north - south:
        xs, ys = np.arange(west + 2, east - 1, APART), np.linspace(south + 1, north - 1, 2)
    spots = product(xs.tolist(), ys.tolist())
    best = min(
        (s for s in spots if shapely.intersects_xy(offer.region, *s)), key=peril, default=None
    )
    return best if best and peril(best) < peril(ward.at) - 1 else None
