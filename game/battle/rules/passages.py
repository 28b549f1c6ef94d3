"""Doors and trapdoors that lead from one level to another."""

from collections.abc import Iterable
from math import dist

import shapely

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import ARMS_LENGTH, Model
from game.battle.own_move import move_of, use_up_move
from game.battle.rule import Deed, Errand, Marker, Rule, ScenarioRule
from game.battle.scenario import Scenario
from game.core.decisions import Option
from game.table.packing import roomy, spots_in
from game.table.terrain import SHEER, Piece, Terrain
from game.table.units import Inches, Point

PASSAGE = "passage"  # the tag of each end


class Passages(ScenarioRule, name="passages", heading="Doorways"):
    """A model that begins its move touching a door or a trapdoor may spend all of that move to
    come out by the nearest one on the other level."""

    single = True

    def fault(self, scenario: Scenario) -> str:
        levels = {level_of(scenario.terrain, end) for end in ends_in(scenario.terrain)}
        return "" if len(levels) > 1 else f"tag pieces on two levels '{PASSAGE}', to be joined"

    def markers(self, field: Field) -> Iterable[Marker]:
        for end in ends_in(field.terrain):
            yield Marker(end.polygon, _way_from(field.terrain, end).title(), outlined=True)

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        end = end_at_hand(model)
        if end and not (model.why_not(Deed.MOVE) or battle.any_rule(Rule.urge, model)):
            option = Option(
                id=f"passage:{model.id}",
                label=f"Go {_way_from(battle.terrain, end)}",
                hint=self.explain(battle.scenario),
                subject=model.id,
                advised=self.errand(model) is not None,
            )
            yield Act(option, lambda _: go_through(battle, model, end))

    def errand(self, model: Model) -> Errand | None:
        """To the door, if a sheer wall parts it from the prize or else from every enemy."""
        field = model.field
        things = field.state.things.values()
        if any(thing.bearer == model.id for thing in things) or field.any_rule(Rule.urge, model):
            return None
        aims = [field[thing.bearer].at if thing.bearer else thing.at for thing in things]
        aims = aims or [enemy.at for enemy in model.enemies]
        is_aloft = _is_aloft(field.terrain, model.at)
        if not aims or any(_is_aloft(field.terrain, aim) == is_aloft for aim in aims):
            return None
        ends = (e for e in ends_in(field.terrain) if _is_aloft(field.terrain, e.centre) == is_aloft)
        return Errand(shapely.union_all([end.polygon for end in ends]), urgent=True)


def ends_in(terrain: Terrain) -> list[Piece]:
    return [piece for piece in terrain.pieces if PASSAGE in piece.tags]


def level_of(terrain: Terrain, piece: Piece) -> Inches:
    return terrain.elevation_at(piece.centre)


def begins_at(model: Model, piece: Piece) -> bool:
    """Whether it is on foot and upright at a door, with its whole move before it."""
    is_level = model.body.elevation == level_of(model.field.terrain, piece)
    is_ready = not (move_of(model).spent or model.is_prone or model.mount)
    return is_level and is_ready and model.base.gap_to(piece.polygon) <= ARMS_LENGTH


def end_at_hand(model: Model) -> Piece | None:
    near = (end for end in ends_in(model.field.terrain) if dist(end.centre, model.at) < 6)
    return next((end for end in near if begins_at(model, end)), None)


def go_through(battle: Battle, model: Model, end: Piece) -> None:
    """If the far end is blocked, it comes out at the nearest free spot on that level."""
    terrain = battle.terrain
    beyond = _beyond(terrain, end)
    spots = spots_in(shapely.Point(beyond.centre).buffer(12), beyond.centre, 0.1)
    spot = next(
        (
            spot
            for spot in roomy(spots, ground.bare_course(model), [])
            if terrain.elevation_at(spot) == level_of(terrain, beyond)
            and all(model.base_at(spot).gap(enemy.base) > ground.APART for enemy in model.enemies)
        ),
        None,
    )
    if spot:
        text = f"{model} goes {_way_from(terrain, end)} by {ground.name_of(model, end.id)}."
        battle.place(model, spot, text)
    else:
        battle.tell(model, f"{model} finds no room on the other side.")
    use_up_move(battle, model)


def _beyond(terrain: Terrain, end: Piece) -> Piece:
    others = (e for e in ends_in(terrain) if level_of(terrain, e) != level_of(terrain, end))
    return min(others, key=lambda other: dist(other.centre, end.centre))


def _way_from(terrain: Terrain, end: Piece) -> str:
    return "up" if level_of(terrain, _beyond(terrain, end)) > level_of(terrain, end) else "down"


def _is_aloft(terrain: Terrain, at: Point) -> bool:
    surface = terrain.surface_at(at)
    return surface is not None and SHEER in surface.tags
