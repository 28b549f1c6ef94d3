"""Bringing models onto the board after the game has begun."""

from collections.abc import Sequence
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import ground
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.own_move import move_of
from game.battle.picking import pick_some
from game.battle.placing import Place
from game.battle.rule import Condition, Deed
from game.battle.scenario import Scenario
from game.battle.sites import Entering, Site
from game.battle.state import Move, Until
from game.core.decisions import Decision, Option, Steps
from game.core.schema import Length
from game.core.words import sentence
from game.table.terrain import Edge
from game.table.units import Inches, Point, snap
from game.table.vectors import parts

AT_THE_EDGE: Inches = 0.3
AT_THE_DOOR: Inches = 2.0  # room for several to be set down at once


class NewlyArrived(Condition, name="newly-arrived", heading="Newly arrived"):
    """It cannot Charge this turn."""

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} has only just arrived, and cannot Charge." if deed is Deed.CHARGE else ""


class Entered(Condition, name="entered", heading="Just entered"):
    """Coming onto the board took {used:.1f}" of its move."""

    used: Length

    def allowance(self, model: Model, inches: Inches) -> Inches:
        return inches - self.used

    def after_both_sides_move(self, battle: Battle) -> None:
        model = battle[self.bearer]
        if not model.has_moved:  # coming on is moving, for the sake of shooting
            battle.set_move(
                model, Move(model.at, move_of(model).allowance + self.used, self.used, over=True)
            )


def door_fault(scenario: Scenario, door: tuple[Point, Point] | None) -> str:
    """What is wrong with a way in or out that a board gives by its two sides."""
    if door is None:
        return ""
    if door[0] == door[1]:
        return "this door has no width; give two different points"
    line, areas = shapely.LineString(door), scenario.terrain.areas
    is_there = any(line.intersects(shapely.box(*area)) for area in areas)
    return "" if is_there else "this door is off the board; move it, or enlarge 'size'"


def way_in(
    model: Model, lines: BaseGeometry, depth: Inches, words: str, inside: BaseGeometry | None = None
) -> Entering:
    """The ground just within some lines, as far as it can be reached without passing an enemy."""
    room = ground.board_of(model.field.terrain)
    room = room.intersection(inside) if inside else room
    if depth > AT_THE_EDGE:
        near = (enemy for enemy in model.enemies if enemy.base.gap_to(lines) < depth + 2)
        zones = [e.base.core.buffer(e.base.radius + ground.CONTROL_ZONE - 0.05) for e in near]
        voids = ground.open_voids(model.field.terrain)
        free = room.difference(shapely.union_all([*zones, voids.buffer(-0.05, join_style="mitre")]))
        free = free.intersection(lines.buffer(depth + 2 * model.base.radius + 2))
        room = shapely.union_all([part for part in parts(free) if part.dwithin(lines, 0.01)])
    return Entering(lines, room, depth, words)


def ask_where(
    coming: Sequence[Model], place: Place, site: Site, topic: str, optional: bool = False
) -> Steps[dict[str, Point]]:
    """Their player sets them down; or, if they are `optional`, may keep any of them back."""
    how = "Drag them about, or accept." if coming[1:] else "Click a spot, or accept this one."
    wait = Option(id="wait", label="Hold back", hint="None of them comes on now.")
    some = Option(id="some", label="Only some", hint="Choose who comes on, and who waits.")
    answer = yield Decision(
        seat=coming[0].seat,
        kind="arrive",
        prompt=f"Place {coming[0].field.scenario.names(tuple(place.suggested))}",
        detail=sentence(f"{site.words()}. {how}"),
        subject=coming[0].id,
        topic=topic,
        offers=(place, wait, some)[: 1 + optional * min(2, len(coming))],
        suggestion=place.suggestion,
    )
    if answer.offer == some.id:
        chosen = yield from pick_some(coming, len(coming) - 1, topic=topic)
        fewer = replace(place, suggested={m.id: place.suggested[m.id] for m in chosen})
        return (yield from ask_where(chosen, fewer, site, topic)) if chosen else {}
    return {each: snap(at) for each, at in (answer.value or {}).items()}


def set_foot(
    battle: Battle, model: Model, at: Point, entry: BaseGeometry | None, may_charge: bool, text: str
) -> None:
    """The way from its `entry`, if it has one, comes out of its move."""
    battle.place(model, at, text)
    if not may_charge:
        battle.add_effect(NewlyArrived, model, Until.TURN)
    if entry is not None:
        used = max(0.0, model.base.gap_to(entry)) + 2 * model.base.radius
        battle.add_effect(Entered, model, Until.TURN, used=round(used, 3))
        battle.record(model, "entered")


def trouble_for(model: Model, threats_first: bool = False) -> list[Point]:
    """Where a newcomer is wanted: by its ward, or else by the enemy that matters most."""
    field, goals = model.field, model.force.goals
    named = [field[each] for goal in goals for each in goal.guard or goal.escape]
    wards = [each for each in named if each.is_present]
    sought = (field[each] for goal in goals for each in goal.slay or goal.subdue)
    wanted = [each for each in sought if each.is_present]
    threats = sorted(wanted or model.enemies, key=lambda e: min(map(e.gap, wards), default=0))
    return [each.at for each in (threats if threats_first else wards or threats)[:1]]


def pick_edges(
    field: Field, models: Sequence[Model], edges: Sequence[Edge], force: str, together: bool
) -> Steps[dict[Edge, list[Model]]]:
    """A force says which edge each model uses: one for them all, unless it asks to split them."""
    split = Option(id="split", label="One at a time", hint="Choose an edge for each of them.")
    extra = (split,) if models[1:] and not together else ()
    if edge := (yield from _pick_edge(field, models, edges, force, extra)):
        return {edge: list(models)}
    chosen: dict[Edge, list[Model]] = {}
    for model in models:
        edge = yield from _pick_edge(field, [model], edges, force, ())
        chosen.setdefault(edge or edges[0], []).append(model)
    return chosen


def _pick_edge(
    field: Field,
    models: Sequence[Model],
    edges: Sequence[Edge],
    force: str,
    extra: Sequence[Option],
) -> Steps[Edge | None]:
    trouble = shapely.MultiPoint(trouble_for(models[0]) or [models[0].at])
    by_nearness = sorted(edges, key=lambda edge: field.terrain.edge_line(edge).distance(trouble))
    options = {edge: Option(id=f"edge:{edge}", label=f"The {edge}") for edge in edges}
    is_theirs = force == models[0].state.force
    answer = yield Decision(
        seat=field.scenario.forces[force].seat,
        kind="edge",
        target=models[0].id,
        prompt=f"Choose the edge for {field.scenario.names(tuple(m.id for m in models))}",
        detail="" if is_theirs else "You have Priority, so you say where the enemy comes on.",
        offers=(*options.values(), *extra),
        suggestion=options[by_nearness[0 if is_theirs else -1]].answer(),
    )
    return next((edge for edge, option in options.items() if option.id == answer.offer), None)
