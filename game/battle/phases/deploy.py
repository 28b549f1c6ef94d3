"""Deployment."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import ground
from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.board_file import Deployment
from game.battle.field import Field
from game.battle.model import ARMS_LENGTH, Model
from game.battle.picking import pick_some
from game.battle.placing import Place, placement
from game.battle.sites import (
    AtAPoint,
    Beside,
    Both,
    Entering,
    Inside,
    Narrowed,
    Near,
    Site,
    Touching,
)
from game.battle.state import Task
from game.core.decisions import Steps
from game.core.words import inches, listed
from game.table.units import Inches, snap

LONGEST_NAMES = 50  # letters, beyond which a prompt only counts the models


def site_of(field: Field, step: Deployment) -> Site:
    site = _plain_site(field, step)
    if step.clear_of:
        piece = ground.name_of(field[step.models[0]], step.clear_of)
        shunned = field.terrain[step.clear_of].polygon.buffer(step.by, quad_segs=32)
        site = Narrowed(site, shunned, f"at least {inches(step.by)} from {piece}")
    if step.beyond:
        others = field.standing(step.of)
        whom = (
            "" if step.within else f" of {others[0].force if others[3:] else listed(others, 'or')}"
        )
        site = Narrowed(
            site, round_about(others, step.beyond), f"but not within {inches(step.beyond)}{whom}"
        )
    if step.apart and not step.by_turns and (friends := field[step.models[0]].friends):
        site = Narrowed(
            site, round_about(friends, step.apart), f"{inches(step.apart)} from any friend"
        )
    return site


def round_about(models: Sequence[Model], distance: Inches) -> BaseGeometry:
    bases = (model.base for model in models)
    return shapely.union_all([b.core.buffer(b.radius + distance, quad_segs=32) for b in bases])


def _plain_site(field: Field, step: Deployment) -> Site:
    if step.zone:
        zone = Inside(step.zone.geometry())
        return Both(zone, _beside(field, step)) if step.within is not None else zone
    if step.touching:
        return Touching(field.terrain[step.touching])
    if step.edge:
        line, board = field.terrain.edge_line(step.edge), anywhere(field).region(0)
        return Entering(line, board, ARMS_LENGTH, f"touching the {step.edge} edge")
    if step.one_of:
        return AtAPoint(step.one_of)
    return _beside(field, step) if step.of else anywhere(field)


def _beside(field: Field, step: Deployment) -> Site:
    anchors, within = [field[each] for each in step.of], step.within or 0
    if not anchors[1:]:
        return Beside(anchors[0], within)
    words = f"within {inches(within)} of {listed(anchors, 'or')}"
    return Near(tuple(anchor.base for anchor in anchors), within, words)


def anywhere(field: Field) -> Site:
    return Inside(ground.board_of(field.terrain), "on the board")


def unplaced(field: Field, model_ids: Sequence[str]) -> list[Model]:
    """A crew is left out, since it comes on with its beast."""
    models = (field[each] for each in model_ids)
    return [model for model in models if not (model.on_table or model.character.aboard)]


def proposal(field: Field, step: Deployment, extra: Sequence[Model]) -> Place | None:
    """The offer for one step of the set-up; None if its models do not fit."""
    wishes = (step.at,) if step.at else step.each_at or step.near or step.one_of
    return placement([*unplaced(field, step.models), *extra], site_of(field, step), wishes)


@action("deploy")
def deploy(battle: Battle, task: Task) -> Steps[None]:
    step, view = battle.scenario.deployment[task.number], battle.view()
    if step.by_turns:
        battle.schedule(
            Task("deploy-by-turns", view[step.models[0]].state.force, number=task.number)
        )
        return
    pool = unplaced(view, step.among)
    extra = yield from pick_some(pool, step.and_any or 0, topic="deploy", exactly=True)
    models = [*unplaced(view, step.models), *extra]
    if not models:  # an earlier step has picked them all
        return
    names = battle.scenario.names(tuple(model.id for model in models))
    site = site_of(view, step)
    place, free = proposal(view, step, extra), not (step.at or step.each_at)
    if place is None:  # the other player's set-up has left no room: as near as they fit, then
        place, free = placement(models, anywhere(view), site.wishes(models)), False
    if place is None:
        battle.tell(None, f"There is no room to deploy {names}.")
        return
    layout = place.suggested
    how = "Drag them about" if models[1:] else "Click a spot"
    if free:
        prompt = f"Deploy {names if len(names) <= LONGEST_NAMES else f'{len(models)} models'}"
        detail = f"{site.words()}. {how}, or accept this set-up."
        layout = yield from place.ask(models[0].seat, "deploy", prompt, detail, topic="deploy")
    for model in models:
        battle.place(battle[model.id], snap(layout[model.id]))
