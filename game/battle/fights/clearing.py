"""Shifting models out of the way of one that is about to land among them."""

from dataclasses import replace

from game.battle import ground
from game.battle.battle import Battle
from game.battle.forced import nudge_apart
from game.battle.model import Model
from game.table.course import Course
from game.table.packing import nearest_fit
from game.table.units import SLACK, Inches, Point

FURTHEST: Inches = 12.0


def clear_a_space(battle: Battle, newcomer: Model, at: Point, berth: Inches) -> None:
    """Each model in the way goes the least distance that leaves it `berth` clear of the spot."""
    body = newcomer.body_at(at)
    space = replace(body, base=replace(body.base, radius=body.base.radius + berth), jumpable=False)
    for model in battle.afoot:
        if model is newcomer or model.is_war_beast or model.base.gap(space.base) >= -SLACK:
            continue
        bare = ground.bare_course(model, without=[newcomer.id], swims=model.is_swimming)
        course = Course(battle.terrain, bare.mover, model.at, [*bare.bodies, space])
        if spot := nearest_fit(course, model.at, FURTHEST):
            battle.move(model, [model.at, spot], "displaced")
            for link in model.engagements:
                if link.barrier or not ground.in_contact(
                    model.body, battle[link.other(model.id)].body
                ):
                    battle.part(link)
            nudge_apart(battle, [model])
