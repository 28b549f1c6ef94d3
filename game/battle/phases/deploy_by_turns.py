"""Deployment a model at a time, with the forces taking turns."""

from collections.abc import Sequence
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.board_file import Deployment
from game.battle.field import Field
from game.battle.model import Model
from game.battle.phases.deploy import round_about, site_of, unplaced
from game.battle.picking import sort_of
from game.battle.placing import Place, placement
from game.battle.sites import Narrowed, Site
from game.battle.state import Task
from game.core.decisions import Decision, Option, Steps
from game.core.words import inches, sentence
from game.table.terrain import Going, Terrain
from game.table.units import MM_PER_INCH, Inches, snap

FROM_AN_OBJECT: Inches = 1 + 25 / MM_PER_INCH / 2  # to the middle of its counter


@action("deploy-by-turns")
def deploy_by_turns(battle: Battle, task: Task) -> Steps[None]:
    """`task.force` places one model: the one in `task.models`, if its player has picked one."""
    step, view = battle.scenario.deployment[task.number], battle.view()
    waiting = unplaced(view, step.models)
    ours = [model for model in waiting if model.state.force == task.force]
    model = view[task.models[0]] if task.models else ours[0]
    site, place = spot_for(model, step)
    if place is None:
        battle.tell(None, f"There is no room to deploy {model}, or any who come after.")
        return
    layout, unasked = place.suggested, f"deploys-unasked:{task.force}"
    if not battle.noted(unasked):
        answer = yield _decision(model, ours, site, place)
        if answer.offer.startswith("sort:"):
            battle.schedule(replace(task, models=(answer.offer.removeprefix("sort:"),)))
            return
        if answer.offer == "rest":
            battle.note(unasked, True)
        layout = answer.value or layout
    battle.place(battle[model.id], snap(layout[model.id]))
    if left := [each.state.force for each in waiting if each is not model]:
        force = next((each for each in left if each != task.force), task.force)
        battle.schedule(Task(task.name, force, number=task.number))


def spot_for(model: Model, step: Deployment) -> tuple[Site, Place | None]:
    """When there is no room to stand apart, the gap is halved, and then given up."""
    field, zone = model.field, site_of(model.field, step)
    wishes = [step.near[len(field.models) % len(step.near)]] if step.near else ()
    counters = [
        shapely.Point(each.at).buffer(FROM_AN_OBJECT) for each in field.state.things.values()
    ]
    for gap in dict.fromkeys((step.apart, step.apart / 2, 0.0)):
        rules = [f"{inches(gap)} from anyone on the same level"] * bool(gap)
        rules += [f'1" from {each.name}' for each in field.state.things.values()]
        shunned = shapely.union_all([*counters, *(_elbow_room(field, gap) if gap else ())])
        site = Narrowed(zone, shunned, " and ".join(rules)) if shunned else zone
        if place := placement([model], site, wishes):
            return site, place
    return zone, None


def _decision(model: Model, ours: Sequence[Model], site: Site, place: Place) -> Decision:
    sorts = {sort_of(each): each for each in reversed(ours) if sort_of(each) != sort_of(model)}
    swaps = [Option(id=f"sort:{each.id}", label=f"Instead: {sort}") for sort, each in sorts.items()]
    hint = "Each of your models then takes the suggested spot when its turn comes."
    rest = Option(id="rest", label="Place the rest for me", hint=hint)
    return Decision(
        seat=model.seat,
        kind="deploy",
        prompt=f"Deploy {sort_of(model)}" + f", 1 of {len(ours)} left" * bool(ours[1:]),
        detail=sentence(f"{site.words()}. Click a spot, or accept this one."),
        topic="deploy",
        offers=(place, *reversed(swaps), *[rest] * bool(ours[1:])),
        suggestion=place.suggestion,
    )


def _elbow_room(field: Field, gap: Inches) -> list[BaseGeometry]:
    levels: dict[Inches, list[Model]] = {}
    for model in field.models:
        levels.setdefault(0.0 if model.body.on_stairs else model.body.elevation, []).append(model)
    return [
        round_about(models, gap).intersection(_floor(field.terrain, level))
        for level, models in levels.items()
    ]


def _floor(terrain: Terrain, level: Inches) -> BaseGeometry:
    """Stairs count as the ground."""
    tops = terrain.with_going(Going.SURFACE)
    here = shapely.union_all([top.polygon for top in tops if top.height == level])
    above = shapely.union_all([top.polygon for top in tops if top.height > level])
    return (here if level else shapely.box(*terrain.bounds)).difference(above)
