"""Moves that a model does not choose: Backing Away, flight, being nudged aside."""

from collections.abc import Iterable
from math import dist

from game.battle import ground, heights
from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.rule import Rule
from game.battle.water import swim
from game.core.decisions import Steps
from game.core.words import inches
from game.table.packing import nearest_fit
from game.table.units import SLACK, Inches, Point

NUDGE: Inches = 0.05


def shove(
    battle: Battle,
    model: Model,
    to: Point,
    cause: str,
    text: str = "",
    details: Iterable[str] = (),
    topic: str = "",
) -> Steps[None]:
    """Put a model a straight step away. In deep water it must swim, and over a drop it falls."""
    was_swimming, drop = model.is_swimming, heights.drop_between(model, model.at, to)
    void = heights.void_on_the_way(battle.terrain, model.at, to)
    battle.move(model, [model.at, void or to], cause, text, details, topic=topic)
    if void:
        yield from heights.plunge(battle, model)
    elif drop:
        yield from heights.fall(battle, model, drop)
    elif model.is_swimming and not was_swimming:
        yield from swim(battle, model, 0.0)
    if model.on_table:
        yield from battle.trigger(Rule.after_moving, model, False)


def drive_away(
    battle: Battle, model: Model, source: Model, distance: Inches, cause: str, why: str, topic: str
) -> Steps[None]:
    """Send a model directly away from another, until something stops it."""
    if model.aboard:
        battle.tell(model, f"{model} cowers {why}.", topic=topic)
        return
    end = model.at
    if not model.base.half_spine:
        way = ground.heading(source.at, model.at)
        end = ground.bare_course(model).slide(way, distance, keep=ground.APART)
    gone = dist(model.at, end)
    details = [f"Up to {inches(distance)} directly away from {source}"]
    details += ["Stopped short by what lay behind"] if gone < distance - 0.01 else []
    battle.disengage(model)
    text = f"{model} retreats {inches(gone)} {why}." if gone > 0.05 else f"{model} cowers {why}."
    yield from shove(battle, model, end, cause, text, details, topic)


def nudge_apart(battle: Battle, models: Iterable[Model]) -> None:
    """After a Fight, ease each survivor that still touches an enemy out of contact."""
    for model in models:
        if not model.on_table or model.is_engaged or model.base.half_spine:
            continue
        near = model.enemies_near(0.0, aloft=True)
        touching = [enemy.at for enemy in near if model.base.touches(enemy.base)]
        if touching:
            course = ground.bare_course(model, swims=model.is_swimming)
            for end in course.clear_headings(NUDGE, touching)[:1]:
                battle.move(model, [model.at, end], "nudged")


def displace_overlooked(battle: Battle, model: Model) -> None:
    """Whoever a model has stopped on top of, not knowing they were there, steps aside."""
    for other in battle.near(model.base, 0.0):
        if other.id != model.id and model.gap(other) < -SLACK:
            spot = nearest_fit(ground.bare_course(other, swims=False), other.at, most=12)
            battle.move(other, [other.at, spot or other.at], "displaced")
            nudge_apart(battle, [other])
