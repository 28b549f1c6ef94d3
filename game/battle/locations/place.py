"""What all location rules share."""

from collections.abc import Sequence
from typing import TypeVar

import shapely

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import ARMS_LENGTH, Model
from game.battle.rule import ScenarioRule
from game.battle.scenario import Scenario
from game.core.schema import Name
from game.core.spelling import slug
from game.table.terrain import Piece, Terrain
from game.table.units import SLACK, Inches, Point, snap

T = TypeVar("T")

DEADLY: Inches = 5.0  # the `hazard` of a spot that kills about one model in six, each turn


class LocationRule(ScenarioRule):
    """It acts on each piece that has its `tag`, or that is of the kind of that name."""

    single = True
    tag: Name

    def fault(self, scenario: Scenario) -> str:
        advice = f"'{self.name}' has nothing to act on; tag some terrain '{self.tag}'"
        return "" if tagged(scenario.terrain, self.tag) else advice

    def pieces(self, field: Field) -> list[Piece]:
        return field.recall(("tagged", self.tag), lambda: tagged(field.terrain, self.tag))

    def pieces_near(self, model: Model, gap: Inches = ARMS_LENGTH) -> list[Piece]:
        """The nearest first."""
        base = (model.host or model).base
        pieces = self.pieces(model.field)
        gaps = shapely.distance(base.core, [each.polygon for each in pieces]) - base.radius
        return [pieces[n] for n in gaps.argsort(kind="stable") if gaps[n] <= gap]

    def is_near(self, model: Model, at: Point, gap: Inches) -> bool:
        """Whether it would be within a gap of any piece, if it stood there."""
        field = model.field
        shapes = (each.polygon for each in self.pieces(field))
        whole = field.recall(("whole", self.tag), lambda: shapely.GeometryCollection([*shapes]))
        return bool(whole.dwithin(shapely.Point(at), model.base.radius + gap))

    def is_inside(self, model: Model) -> bool:
        """With any part of its base."""
        return model.is_present and bool(self.pieces_near(model, -SLACK))

    def piece_under(self, model: Model) -> Piece | None:
        """The one that it stands on top of."""
        on = model.state.on if model.on_table and not model.aboard else None
        return next((piece for piece in self.pieces(model.field) if piece.id == on), None)


def tagged(terrain: Terrain, tag: str) -> list[Piece]:
    wanted = slug(tag)
    return [each for each in terrain.pieces if wanted in (each.kind, *map(slug, each.tags))]


def standing_on(field: Field, piece: Piece) -> list[Model]:
    return [model for model in field.afoot if model.state.on == piece.id]


def heart_of(piece: Piece) -> Point:
    """Its centre; or if that is outside it, some spot that is not."""
    inside = piece.polygon.representative_point().coords[0]
    return piece.centre if piece.covers(piece.centre) else snap(inside)


def at_random(battle: Battle, choices: Sequence[T], what: str) -> T:
    """Each is as likely as the next: the dice are read as digits, and rolled again if too high."""
    dice = next(count for count in range(5) if 6**count >= len(choices))
    while dice:
        faces = battle.roll(dice, what, battle.order[0].id)
        number = sum((face - 1) * 6**place for place, face in enumerate(faces))
        if number < 6**dice - 6**dice % len(choices):
            return choices[number % len(choices)]
    return choices[0]
