"""Goblin-town and the fallen Dwarf holds."""

from collections.abc import Iterable
from math import isinf
from typing import ClassVar, Literal

import shapely

from game.battle import collapses, ground, heights
from game.battle.battle import Battle
from game.battle.board_file import Victory
from game.battle.field import Field
from game.battle.locations.creatures import MOST_AT_ONCE, Unheeding, creatures, let_loose, rouse
from game.battle.locations.place import DEADLY, LocationRule, heart_of, standing_on
from game.battle.model import Model
from game.battle.rule import Marker, ScenarioRule
from game.battle.rules.objects import COUNTER
from game.battle.scenario import DRAW
from game.battle.sites import Near
from game.battle.state import Where
from game.battle.victory import check_victory, force_of, way_out
from game.core.decisions import Steps
from game.core.game import GameOver, Result
from game.core.schema import Count, DieFace, Name, Size
from game.table.base import Base
from game.table.terrain import Going, Piece
from game.table.units import Inches, Point

GOBLIN = "moria-goblin-warrior"


class Chasms(LocationRule, name="chasms"):
    """A model that goes into a chasm, by a push or a failed Leap or in any other way, is slain. No
    Fate can save it."""

    tag: Name = "chasm"

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> Steps[None]:
        """The table sees to a void by itself. This is for any other piece that has the tag."""
        is_over_it = any(piece.covers(model.at) for piece in self.pieces(battle))
        if is_over_it and model.on_table and not battle.terrain.surface_at(model.at):
            yield from heights.plunge(battle, model)


class FreezingLake(Chasms, name="freezing-lake"):
    """The lake is too cold to swim. A model that goes into it, for whatever reason, is lost."""

    tag: Name = "lake"


class RicketyWalkways(LocationRule, name="rickety-walkways"):
    """As each Move phase ends, a walkway that bears {load} models or more falls on a roll of 1,
    with all who are on it. Cavalry count as two, and a Monster as five."""

    tag: Name = "rickety-walkway"
    load: Count = 10
    creaks_from: ClassVar[float] = 0.6  # the share of that load from which it is shown

    def markers(self, field: Field) -> Iterable[Marker]:
        for piece in self.pieces(field):
            if (load := self._load(field, piece)) >= self.creaks_from * self.load:
                label = f"Load {load} of {self.load}" + ": it may fall" * (load >= self.load)
                yield Marker(piece.polygon, label, outlined=load >= self.load)

    def hazard(self, model: Model, at: Point) -> Inches:
        piece = model.field.terrain.surface_at(at)
        if piece is None or piece not in self.pieces(model.field):
            return 0.0
        added = 0 if model.state.on == piece.id else _weight(model)
        return 2 * DEADLY if self._load(model.field, piece) + added >= self.load else 0.0

    def after_both_sides_move(self, battle: Battle) -> Steps[None]:
        for piece in self.pieces(battle):
            if (load := self._load(battle, piece)) >= self.load:
                face = battle.d6(self.label, battle.order[0].id)
                fate = "gives way!" if face == 1 else "groans, but holds."
                details = [f"Rolled {face}; a 1 falls", f"It bears a load of {load}"]
                battle.tell(None, f"An overloaded walkway {fate}", details, self.name)
                if face == 1:
                    yield from self._collapse(battle, piece)

    def _load(self, field: Field, piece: Piece) -> int:
        key = self.name, piece.id
        return field.recall(key, lambda: sum(map(_weight, standing_on(field, piece))))

    def _collapse(self, battle: Battle, piece: Piece) -> Steps[None]:
        lost = collapses.bring_down(battle, piece.id)
        if not battle.terrain.void_at(heart_of(piece)):
            battle.lay_piece(Piece(f"{piece.id}-hole", "chasm", "Chasm", piece.outline, Going.VOID))
        check_victory(battle)
        _mind_the_exits(battle)
        yield from collapses.aftermath(battle, lost)


class SoundOfBattle(ScenarioRule, name="sound-of-battle", heading="The Sound of Battle"):
    """From turn {from_turn}, a {roll}+ at the end of each turn brings a Moria Goblin to each of
    three markers. These Goblins move first each turn, and hunt both sides."""

    single = True
    musters = ({"profile": GOBLIN, "count": MOST_AT_ONCE, "wargear": ["shield"]},)
    along: Literal["west-east", "north-south"] = "west-east"  # from one side's edge to the other's
    apart: Size = 12
    from_turn: Count = 3
    roll: DieFace = 4

    def markers(self, field: Field) -> Iterable[Marker]:
        for spot in self._holes(field):
            yield Marker(shapely.Point(spot).buffer(COUNTER), "", icon="goblin-head")

    def status(self, field: Field) -> str:
        since = f", from turn {self.from_turn}" * (field.state.turn < self.from_turn)
        return f"Goblins come on a {self.roll}+{since}"

    def end_of_turn(self, battle: Battle) -> None:
        if battle.state.turn < self.from_turn:
            return
        face = battle.d6(self.label, battle.order[0].id)
        text = "Drums in the deep: the din has been heard!" if face >= self.roll else _UNHEARD
        battle.tell(None, text, [f"Rolled {face}; they come on {self.roll}+"], self.name)
        for spot in self._holes(battle) if face >= self.roll else ():
            beside = Unheeding(Near((Base(spot, COUNTER),), 0.0, "touching a marker"))
            rouse(battle, GOBLIN, spot, "{} climbs out of the dark.", "neutral-creature", beside)

    def before_heroic_moves(self, battle: Battle) -> None:
        let_loose(battle, creatures(battle, GOBLIN))

    def _holes(self, field: Field) -> list[Point]:
        def work_out() -> list[Point]:
            west, south, east, north = field.terrain.areas[0]
            x, y = (west + east) / 2, (south + north) / 2
            dx, dy = (self.apart, 0.0) if self.along == "west-east" else (0.0, self.apart)
            floor = ground.floor_of(field.terrain).buffer(-COUNTER)
            return [ground.nearest_on(floor, (x + n * dx, y + n * dy)) for n in (-1, 0, 1) if floor]

        return field.recall((self.name, "holes"), work_out)


_UNHEARD = "The echoes die away, and nothing answers."


def _weight(model: Model) -> int:
    return 5 if model.is_a("Monster") else 2 if model.mount else 1


def _mind_the_exits(field: Field) -> None:
    """A force that can win only by escaping has lost, once too few of it have a way out."""
    for force in field.scenario.forces.values():
        ways = [
            w for w in field.scenario.victory if w.winner != DRAW and force_of(field, w) is force
        ]
        if ways and all(way.escaped and not _is_open(field, way) for way in ways):
            raise GameOver(Result(field.opponent_of(force.id).seat, "The only way out has fallen"))


def _is_open(field: Field, way: Victory) -> bool:
    def may_escape(model: Model) -> bool:
        is_lost = model.state.where in (Where.CASUALTY, Where.CAPTURED)
        return not (is_lost or (model.on_table and isinf(way_out(model))))

    able = {each for each in way.escaped if may_escape(field[each])}
    return able.issuperset(way.including) and len(able) >= (way.at_least or len(way.escaped))
