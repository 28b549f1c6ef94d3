"""Deployment."""

import shapely

from game.battle import ground
from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.board_file import Deployment
from game.battle.field import Field
from game.battle.placing import Place, placement
from game.battle.sites import Beside, Inside, Narrowed, Site, Touching
from game.battle.state import Task
from game.core.decisions import Decision, Steps
from game.core.words import inches, sentence
from game.table.units import snap


def site_of(field: Field, step: Deployment) -> Site:
    site = _plain_site(field, step)
    if step.clear_of:
        piece = ground.name_of(field[step.models[0]], step.clear_of)
        shunned = field.terrain[step.clear_of].polygon.buffer(step.by, quad_segs=32)
        site = Narrowed(site, shunned, f"at least {inches(step.by)} from {piece}")
    if step.apart and (bases := [each.base for each in field[step.models[0]].friends]):
        rounds = [base.core.buffer(base.radius + step.apart, quad_segs=32) for base in bases]
        site = Narrowed(site, shapely.union_all(rounds), f"{inches(step.apart)} from any friend")
    return site


def _plain_site(field: Field, step: Deployment) -> Site:
    if step.zone:
        return Inside(step.zone.geometry())
    if step.touching:
        return Touching(field.terrain[step.touching])
    if step.of:
        return Beside(field[step.of], step.within or 0)
    return anywhere(field)


def anywhere(field: Field) -> Site:
    return Inside(shapely.union_all([shapely.box(*a) for a in field.terrain.areas]), "on the board")


def proposal(field: Field, step: Deployment) -> Place | None:
    """The offer for one step of the set-up; None if its models do not fit."""
    wishes = (step.at,) if step.at else step.each_at or step.near
    return placement([field[each] for each in step.models], site_of(field, step), wishes)


@action("deploy")
def deploy(battle: Battle, task: Task) -> Steps[None]:
    step, view = battle.scenario.deployment[task.number], battle.view()
    models = [view[each] for each in step.models]
    site = site_of(view, step)
    place, free = proposal(view, step), not (step.at or step.each_at)
    if place is None:  # the other player's set-up has left no room: as near as they fit, then
        place, free = placement(models, anywhere(view), site.wishes(models)), False
    if place is None:
        battle.tell(None, f"There is no room to deploy {battle.scenario.names(step.models)}.")
        return
    layout = place.suggested
    if free:
        answer = yield Decision(
            seat=models[0].seat,
            kind="deploy",
            prompt=f"Deploy {battle.scenario.names(step.models)}",
            detail=sentence(f"{site.words()}. Drag them about, or accept this set-up."),
            topic="deploy",
            offers=(place,),
            suggestion=place.suggestion,
        )
        layout = answer.value
    for model_id in step.models:
        battle.place(battle[model_id], snap(layout[model_id]))
