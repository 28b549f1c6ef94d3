"""Where newcomers come on: across a traveller's road if they are ours, and behind it if not."""

import shapely
from shapely.geometry.base import BaseGeometry

from game.ai.advice import Advice
from game.ai.novice import roles
from game.ai.veteran import roads
from game.ai.veteran.deploying import placed
from game.battle.field import Field
from game.battle.model import Model
from game.battle.placing import Place
from game.core.decisions import Decision
from game.table.terrain import EDGES


def edge(view: Field, decision: Decision) -> Advice | None:
    newcomer = view[decision.target or ""]
    if (quarry := _traveller_sought_by(newcomer)) is None:
        return None
    stages, pace = roads.stages_of(quarry), newcomer.profile.move

    def menace(line: BaseGeometry) -> float:
        """By how much the newcomers would be in time, for each stage of the road."""
        gaps = shapely.distance(line, shapely.points(stages)).tolist()
        return float(sum(min(0, pace * turns - gap) for turns, gap in enumerate(gaps, 1)))

    offered = {offer.id: offer for offer in decision.offers}
    edges = {each: offered[f"edge:{each}"] for each in EDGES if f"edge:{each}" in offered}
    ranked = sorted(edges, key=lambda each: menace(view.terrain.edge_line(each)))
    if newcomer.seat == decision.seat:
        return Advice(edges[ranked[-1]].answer(), f"From there, {quarry} is soonest headed off.")
    return Advice(edges[ranked[0]].answer(), f"From there, they have furthest to go to {quarry}.")


def place(view: Field, decision: Decision) -> Advice | None:
    offer, first = decision.offers[0], view[decision.subject or ""]
    quarry = _traveller_sought_by(first)
    if not (quarry and isinstance(offer, Place)):
        return None
    spot = roads.heading_off(
        quarry, lambda at: offer.region.distance(shapely.Point(at)), first.profile.move
    )
    return placed(offer, spot or quarry.at, f"From here, {quarry} can be headed off.")


def _traveller_sought_by(newcomer: Model) -> Model | None:
    named = (each for goal in newcomer.force.goals for each in goal.slay or goal.subdue)
    sought = (each for each in newcomer.field.standing(named) if roles.is_guarded(each))
    return next((each for each in sought if roads.stages_of(each)), None)
