"""Rowing boats: getting in and out, rowing, and boarding an enemy."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import ground, heights
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.courage import dreads
from game.battle.field import Field
from game.battle.locations.afloat import Afloat
from game.battle.locations.place import standing_on
from game.battle.model import Model
from game.battle.moving import engage, face
from game.battle.own_move import move_of
from game.battle.placing import Layout, Place, nearest_spot
from game.battle.ratings import Stat
from game.battle.rule import Bound, Deed, Rule
from game.battle.sites import Inside
from game.battle.state import Engagement
from game.battle.walking_up import walk_to
from game.core.decisions import Option, Steps
from game.core.schema import Name, Size
from game.core.words import inches
from game.table.terrain import Piece, Terrain
from game.table.units import CONTACT, Inches, Point, snap

ALONGSIDE: Inches = 0.5  # from a base to a boat or a bank, for a Jump
FENDED: Inches = 0.06  # how far short of the bank a boat stops, so that nobody walks aboard


class Boats(Afloat, name="boats"):
    """A man-sized model gets into or out of a boat by a Jump test. A boat holds two, and either can
    spend its move to row it {pace:g}". Boarding an enemy is a Charge, and whoever loses a Duel in
    a boat is Trapped."""

    tag: Name = "rowboat"
    pace: Size = 6

    def allowance(self, model: Model, inches: Inches) -> Inches:
        return 0.0 if self.piece_under(model) else inches

    def bound(self, model: Model) -> Bound | None:
        """For a boat that touches a bank or a floe, with no water between to stop a walker."""
        terrain = model.field.terrain
        moored = [b.polygon for b in self.pieces(model.field) if _is_moored(terrain, b.id)]
        moored = [hull for hull in moored if model.base.gap_to(hull) < move_of(model).left]
        if not moored or self.piece_under(model):
            return None
        ashore = shapely.box(*terrain.bounds).difference(shapely.union_all(moored).buffer(CONTACT))
        return Bound(ashore, "It takes a Jump to get into a boat.")

    def is_cornered(self, model: Model) -> bool:
        return self.piece_under(model) is not None

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if model.why_not(Deed.MOVE) or model.is_prone or not model.is_man_sized:
            return
        if boat := self.piece_under(model):
            yield from self._ways_ashore(battle, model, boat)
            if battle.noted(f"rowed:{boat.id}") != battle.state.turn:
                hint = f"Up to {inches(self.pace)} over the water. It is the rower's whole move."
                option = Option(id=f"row:{model.id}", label="Row", hint=hint, subject=model.id)
                yield Act(option, partial(self._row, battle, model, boat))
        else:
            for boat in self.pieces_near(model, move_of(model).left + ALONGSIDE)[:2]:
                yield from self._ways_aboard(battle, model, boat)

    def after_priority(self, battle: Battle, tied: bool) -> None:
        """Enemies in one boat fight on."""
        for boat in self.pieces(battle):
            crew = standing_on(battle, boat)
            if len(crew) == 2 and crew[0].is_enemy_of(crew[1]) and not crew[0].is_engaged:
                self._close_up(battle, crew[0], crew[1], boat)
                text = f"{crew[0]} and {crew[1]} fight on in the boat."
                battle.engage(Engagement(crew[0].id, crew[1].id), text, topic=self.name)

    def _ways_aboard(self, battle: Battle, model: Model, boat: Piece) -> Iterator[Act]:
        crew = standing_on(battle, boat)
        foe = next((each for each in crew if each.is_enemy_of(model)), None)
        if crew[1:] or (foe and model.why_not(Deed.CHARGE, foe)):
            return
        option = Option(
            id=f"embark:{model.id}:{boat.id}",
            label=f"Board {foe}'s boat" if foe else "Jump into the boat",
            hint="A Jump test: on a 1 the model stays where it is."
            + " It is a Charge." * bool(foe),
            subject=model.id,
            advised=foe is not None,
        )
        board = partial(self._board, battle, model, boat, foe)
        gap, radius = ALONGSIDE + bool(foe), model.base.radius
        if model.base.gap_to(boat.polygon) <= gap:
            yield Act(option, lambda _: board())
        elif bank := _bank_beside(battle.terrain, boat.id, gap, radius):
            yield from walk_to(battle, model, bank, FENDED - radius, option, board)

    def _board(self, battle: Battle, model: Model, boat: Piece, foe: Model | None) -> Steps[None]:
        for dread in dreads(model, foe) if foe else ():
            if not (yield from face(battle, model, dread)):
                battle.set_move(model, replace(move_of(model), over=True))
                return
        crew, seats = standing_on(battle, boat), _seats(boat, model)
        seat = max(seats, key=lambda at: dist(at, crew[0].at) if crew else -dist(at, model.at))
        if crew:
            self._close_up(battle, crew[0], None, boat)
        if (yield from self._cross(battle, model, seat, boat, heights.JUMP)) > 1:
            battle.set_move(model, replace(move_of(model), over=True))
            yield from engage(battle, model, [Engagement(model.id, foe.id)]) if foe else ()

    def _close_up(self, battle: Battle, first: Model, second: Model | None, boat: Piece) -> None:
        """Each takes the nearer seat."""
        seats = sorted(_seats(boat, first), key=partial(dist, first.at))
        for model, seat in zip((first, second), seats, strict=True):
            if model and model.at != seat:
                battle.move(model, [model.at, seat], "nudged")

    def _ways_ashore(self, battle: Battle, model: Model, boat: Piece) -> Iterator[Act]:
        afloat = shapely.union_all([each.polygon for each in self.pieces(battle)])
        reach = boat.polygon.buffer(ALONGSIDE + 2 * model.base.radius)
        bank = ground.floor_of(battle.terrain).difference(afloat).intersection(reach)
        if spot := nearest_spot(model, model.at, Inside(bank), {}):
            hint = "A Jump test: a 1 stays aboard, and a 6 may move on."
            option = Option(id=f"land:{model.id}", label="Jump ashore", hint=hint, subject=model.id)
            yield Act(option, lambda _: self._land(battle, model, spot, boat))

    def _land(self, battle: Battle, model: Model, spot: Point, boat: Piece) -> Steps[None]:
        if (yield from self._cross(battle, model, spot, boat, heights.JUMP)) > 1:
            yield from battle.trigger(Rule.after_moving, model, True)

    def _row(self, battle: Battle, rower: Model, boat: Piece, _: None) -> Steps[None]:
        place = self._offer(battle.view(), boat)
        prompt = f"{rower} can row {inches(self.pace)}"
        detail = "Click where on the water the boat goes."
        layout = yield from place.ask(
            rower.seat, "steer", prompt, detail, subject=rower, topic=self.name
        )
        by = self._course(battle, boat, layout[boat.id])
        if gone := dist(by, (0, 0)):
            battle.note(f"rowed:{boat.id}", battle.state.turn)
            far = float(rower.value(Stat.MOVE))
            battle.set_move(rower, replace(move_of(rower), allowance=far, spent=far, over=True))
            battle.move_piece(boat.id, by, f"{rower} rows {inches(gone)}.")

    def _course(self, field: Field, boat: Piece, wish: Point) -> Point:
        way, far = ground.heading(boat.centre, wish), min(self.pace, dist(boat.centre, wish))
        run = max(0.0, dist(self._drift(field, boat, way, far + FENDED), (0, 0)) - FENDED)
        return snap((way[0] * run, way[1] * run))

    def _offer(self, field: Field, boat: Piece) -> Place:
        x, y = centre = boat.centre

        def nearest(_: str, wish: Point, __: Layout) -> Point:
            dx, dy = self._course(field, boat, wish)
            return snap((x + dx, y + dy))

        def why_not(layout: Layout) -> str:
            wish = layout[boat.id]
            if dist(centre, wish) > self.pace + CONTACT:
                return f"It can be rowed only {inches(self.pace)} in a turn."
            is_blocked = dist(nearest(boat.id, wish, layout), wish) > FENDED
            return "Something is in the boat's way." if is_blocked else ""

        water = ground.open_voids(field.terrain).union(boat.polygon)
        return Place(
            id="place",
            label="Row",
            subject=boat.id,
            suggested={boat.id: centre},
            region=shapely.Point(centre).buffer(self.pace, quad_segs=16).intersection(water),
            why_not=why_not,
            nearest=nearest,
        )


@lru_cache(maxsize=32)
def _is_moored(terrain: Terrain, boat_id: str) -> bool:
    return bool(_floor_apart_from(terrain, boat_id).dwithin(terrain[boat_id].polygon, FENDED / 2))


@lru_cache(maxsize=32)
def _bank_beside(terrain: Terrain, boat_id: str, gap: Inches, radius: Inches) -> BaseGeometry:
    """Where the centre of a base can be, to stand within a gap of a boat."""
    near = terrain[boat_id].polygon.buffer(gap + radius - FENDED)
    floor = _floor_apart_from(terrain, boat_id).intersection(near.buffer(2 * radius))
    return floor.buffer(-radius - CONTACT).intersection(near)


def _floor_apart_from(terrain: Terrain, boat_id: str) -> BaseGeometry:
    return ground.floor_of(terrain).difference(terrain[boat_id].polygon.buffer(CONTACT))


def _seats(boat: Piece, model: Model) -> list[Point]:
    """Fore and aft, where two bases touch."""
    a, b, c, *_ = map(snap, shapely.get_coordinates(boat.polygon.minimum_rotated_rectangle))
    (x, y), (dx, dy) = boat.centre, ground.heading(*max((a, b), (b, c), key=lambda e: dist(*e)))
    half = model.base.radius + CONTACT / 4
    return [snap((x + dx * end, y + dy * end)) for end in (half, -half)]
