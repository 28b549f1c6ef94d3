"""Lake-town's boats and ice floes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import ground, heights
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.locations.place import DEADLY, LocationRule, nearest_on, tagged
from game.battle.model import Model
from game.battle.moving import engage, face
from game.battle.own_move import allowance_of, move_of
from game.battle.placing import Layout, Place, nearest_spot
from game.battle.ratings import Stat
from game.battle.rolls import report, roll_die
from game.battle.route import dreads
from game.battle.rule import Bound, Deed, Roll, Rule
from game.battle.scenario import Scenario
from game.battle.sites import Inside
from game.battle.state import Engagement
from game.battle.walking_up import walk_to
from game.core.decisions import Decision, Option, Steps
from game.core.dice import d3
from game.core.schema import Name, Size
from game.core.words import inches, sentence
from game.table.platforms import drift
from game.table.terrain import Going, Piece, Terrain
from game.table.units import CONTACT, Inches, Point, snap

ALONGSIDE: Inches = 0.5  # from a base to a boat or a bank, for a Jump
A_STEP: Inches = 0.25  # a gap that takes no Leap
FENDED: Inches = 0.06  # how far short of the bank a boat stops, so that nobody walks aboard
FLOWS = {"north": (0.0, 1.0), "east": (1.0, 0.0), "south": (0.0, -1.0), "west": (-1.0, 0.0)}


class Afloat(LocationRule):
    def fault(self, scenario: Scenario) -> str:
        for piece in tagged(scenario.terrain, self.tag):
            if piece.going is not Going.SURFACE or not piece.movable:
                return f"'{piece.id}' cannot float; make it a movable surface"
        return super().fault(scenario)

    def _aboard(self, field: Field, piece: Piece) -> list[Model]:
        return [model for model in field.afoot if model.state.on == piece.id]

    def _drift(self, field: Field, piece: Piece, way: Point, distance: Inches) -> Point:
        riders = self._aboard(field, piece)
        others = [model.body for model in field.afoot if model not in riders]
        return drift(field.terrain, piece.id, way, distance, [m.body for m in riders], others)

    def _cross(
        self, battle: Battle, model: Model, to: Point, over: Piece, trial: str
    ) -> Steps[int]:
        """Returns the score of its test, which is a 6 if it takes none."""
        score, name = 6, ground.name_of(model, over.id)
        if trial:
            battle.record(model, "tested")
            gains, modifiers = {2: "get across"}, model.modifiers(Roll.JUMP)
            rolled = yield from roll_die(battle, model, trial, gains, modifiers, {2: 2})
            score, gets = rolled.total, "makes" if rolled.total > 1 else "fails"
            way = "from" if over is self.piece_under(model) else "to"
            text = f"{model} {gets} the {trial} {way} {name}."
            report(battle, model, text, rolled, 2, topic=self.name)
        move, far = move_of(model), dist(model.at, to)
        if score > 1:
            battle.move(model, [model.at, to], "leapt", over=over.id)
        allowance = move.allowance or allowance_of(model) or float(model.value(Stat.MOVE))
        spent = round(min(allowance, move.spent + far), 4)
        battle.set_move(model, replace(move, allowance=allowance, spent=spent, over=score < 6))
        return score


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
            crew = self._aboard(battle, boat)
            if len(crew) == 2 and crew[0].is_enemy_of(crew[1]) and not crew[0].is_engaged:
                self._close_up(battle, crew[0], crew[1], boat)
                text = f"{crew[0]} and {crew[1]} fight on in the boat."
                battle.engage(Engagement(crew[0].id, crew[1].id), text, topic=self.name)

    def _ways_aboard(self, battle: Battle, model: Model, boat: Piece) -> Iterator[Act]:
        crew = self._aboard(battle, boat)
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
        crew, seats = self._aboard(battle, boat), _seats(boat, model)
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
        view = battle.view()
        answer = yield Decision(
            seat=rower.seat,
            kind="steer",
            prompt=sentence(f"{rower} can row {inches(self.pace)}"),
            detail="Click where on the water the boat goes.",
            subject=rower.id,
            topic=self.name,
            offers=(place := self._offer(view, boat),),
            suggestion=place.suggestion,
        )
        by = self._course(battle, boat, snap(answer.value[boat.id]))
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


class IceFloes(Afloat, name="ice-floes"):
    """As each turn begins a die gives the current, and each floe drifts D3" with whoever is on it.
    A model that ends a move on a floe slips into the lake on a roll of 1."""

    tag: Name = "ice-floe"

    def status(self, field: Field) -> str:
        return f"The ice is drifting {way}" if (way := field.noted(self.name)) else ""

    def hazard(self, model: Model, at: Point) -> Inches:
        return DEADLY if any(floe.covers(at) for floe in self.pieces(model.field)) else 0.0

    def after_priority(self, battle: Battle, tied: bool) -> Steps[None]:
        face = battle.d6("The current", battle.state.priority)
        flow = list(FLOWS)[face - 1] if face <= len(FLOWS) else (yield from self._choose(battle))
        battle.note(self.name, flow)
        chart = "1 to 4 is north, east, south or west; on a 5 or 6 Priority chooses"
        battle.tell(None, f"The ice drifts {flow}.", [f"Rolled {face}", chart], self.name)
        dx, dy = FLOWS[flow]
        floes = sorted(self.pieces(battle), key=lambda p: -(p.centre[0] * dx + p.centre[1] * dy))
        for floe, roll in zip(
            floes, battle.roll(len(floes), "Drift", battle.state.priority), strict=True
        ):
            if any(by := self._drift(battle, floe, (dx, dy), d3(roll))):
                battle.move_piece(floe.id, by)

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        """The water beside a floe is leapt as any gap is."""
        if model.why_not(Deed.MOVE) or model.is_prone or model.base.half_spine:
            return
        own, widest = self.piece_under(model), 2 * model.height
        floes = [each for each in self.pieces_near(model, move_of(model).left) if each is not own]
        landings: dict[str, tuple[BaseGeometry, Piece]] = {
            f"leap:{model.id}:{each.id}": (each.polygon, each) for each in floes[:2]
        }
        if own:
            afloat = [each.polygon for each in battle.terrain.pieces if each.movable]
            bank = ground.floor_of(battle.terrain).difference(shapely.union_all(afloat))
            landings[f"leap:{model.id}"] = bank.intersection(own.polygon.buffer(widest + 2)), own
        for offer_id, (landing, floe) in landings.items():
            way = _compass(model.at, nearest_on(landing, model.at)) if landing else ""
            option = Option(
                id=offer_id,
                label=f"Leap {way} " + ("ashore" if floe is own else "to the ice"),
                hint=f"Over {inches(A_STEP)} of water it takes a Leap test, and a 1 falls in.",
                subject=model.id,
            )
            leap = partial(self._leap, battle, model, landing, floe)
            if landing and nearest_spot(model, model.at, Inside(landing), {}):
                yield from walk_to(battle, model, landing, widest, option, leap, closest=True)

    def after_side_moves(self, battle: Battle, force: str) -> Steps[None]:
        for model in battle.of(force):
            if model.has_moved and self.piece_under(model):
                face = battle.d6(self.label, model)
                text = f"{model} {'slips on' if face == 1 else 'keeps a footing on'} the ice."
                battle.tell(model, text, [f"Rolled {face}; a 1 falls in"], self.name)
                if face == 1:
                    yield from heights.drown(battle, model)

    def _leap(
        self, battle: Battle, model: Model, landing: BaseGeometry, floe: Piece
    ) -> Steps[None]:
        spot = nearest_spot(model, model.at, Inside(landing), {})
        trial = heights.LEAP if model.base.gap_to(landing) > A_STEP else heights.NO_TEST
        if spot and (yield from self._cross(battle, model, spot, floe, trial)) == 1:
            yield from heights.drown(battle, model)

    def _choose(self, battle: Battle) -> Steps[str]:
        offers = tuple(Option(id=flow, label=flow.title()) for flow in FLOWS)
        answer = yield Decision(
            seat=battle.order[0].seat,
            kind="current",
            prompt="Which way does the lake flow?",
            detail='Every floe drifts D3" that way.',
            topic=self.name,
            offers=offers,
            suggestion=offers[battle.state.turn % len(offers)].answer(),
            routine=True,
        )
        return answer.offer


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


def _compass(start: Point, end: Point) -> str:
    dx, dy = ground.heading(start, end)
    return max(FLOWS, key=lambda way: FLOWS[way][0] * dx + FLOWS[way][1] * dy)
