"""Cirith Ungol: a Hobbit who is on nobody's side, and whose climb is the clock."""

from collections.abc import Iterable
from dataclasses import replace
from math import dist, isinf

import shapely

from game.battle import ground
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.fights.fight import Outcome
from game.battle.model import ARMS_LENGTH, Model
from game.battle.own_move import allowance_of, move_of, terms_of
from game.battle.references import ModelId, PieceId
from game.battle.route import Route
from game.battle.rule import Deed, Duty, Marker, ScenarioRule, Urge
from game.battle.rules import passages
from game.battle.state import Where
from game.battle.victory import check_victory
from game.table.distances import distance_field
from game.table.packing import roomy, spots_in
from game.table.terrain import Piece
from game.table.units import Inches, Point, snap

HEADWAY: Inches = 0.5  # a move that could gain less than this is blocked
LAST_STEPS: Inches = 1.5  # so near to a door, the grid of distances is too coarse to steer by
GOT_TO = "climber-got-to"  # a note of where he last gained ground; empty after a Fight
HELD_UP_WITH = "climber-held-up-with"  # and of the force that has had him since, to no avail


class ChangingHands(ScenarioRule, name="changing-hands", heading="Changing hands"):
    """Each turn {model} is a friend to the force with Priority, whose player moves him, and an
    enemy to the other. He can pass through those friends, but cannot stop in their Control
    Zones."""

    model: ModelId

    def status(self, field: Field) -> str:
        model = field[self.model]
        return f"{model} is with {model.force} this turn" if model.on_table else ""

    def after_priority(self, battle: Battle, tied: bool) -> None:
        model, force = battle[self.model], battle.scenario.forces[battle.state.priority]
        if model.on_table and model.force is not force:
            battle.change(model, f"{model} is now with {force}.", self.name, force=force.id)

    def berth(self, model: Model, other: Model) -> Inches | None:
        if model.id != self.model or model.is_enemy_of(other):
            return None
        is_watched = ground.control_zone(other) and ground.on_one_level(model.body, other.body)
        return ground.CONTROL_ZONE if is_watched else 0.0


class TowerClimb(ScenarioRule, name="tower-climb", heading="The climb"):
    """Unless he Charges, {model} must use his whole move to get nearer to {door}, and goes through
    any door on the way. If enemies bar that way, he must Charge one. If he can neither get on nor
    fight for either side, he slips through. The game ends if he is slain, or else a full turn after
    he has gone in."""

    single = True
    calls_time = True
    model: ModelId
    door: PieceId

    def status(self, field: Field) -> str:
        model, since = field[self.model], field.noted(self.name)
        if since:
            return f"{model} is in the tower: the game ends with turn {since + 1}"
        return f"{model} is making for {field.scenario.word_for('piece', self.door)}"

    def markers(self, field: Field) -> Iterable[Marker]:
        door = field.terrain[self.door]
        yield Marker(door.polygon, door.name, outlined=True)

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        dawdles = deed is Deed.LIE_DOWN and model.id == self.model
        return f"{model} will not stop to rest." if dawdles else ""

    def urge(self, model: Model) -> Urge | None:
        if model.id != self.model or not model.on_table:
            return None
        doors = self._next_doors(model)
        goal = shapely.union_all([door.polygon for door in doors])
        way = distance_field(model.field.terrain, ground.mover(model, jumps=False), goal)
        if isinf(way.at(model.at)):
            return None
        terrain = model.field.terrain
        level = passages.level_of(terrain, doors[0])

        def to_go(at: Point) -> Inches:
            gap = goal.distance(shapely.Point(at))
            return gap if gap < LAST_STEPS and terrain.elevation_at(at) == level else way.at(at)

        reason = f"{model} must use his whole move, and gain at least half of it on his way up."
        return Urge(reason, to_go, way.downhill, allowance_of(model) / 2, in_full=True)

    def duty(self, model: Model) -> Duty | None:
        urge = self.urge(model)
        if urge is None or move_of(model).start != model.at or model.why_not(Deed.CHARGE):
            return None
        here, terms = urge.to_go(model.at), terms_of(model)
        near = (enemy for enemy in model.enemies if model.within(terms.left, enemy))
        ahead = tuple(enemy.id for enemy in near if urge.to_go(enemy.at) < here)
        if not ahead:
            return None
        end = Route(id=self.name, label=self.label, model=model, terms=terms).utmost[-1]
        if self._is_at_a_door(model, end) or here - urge.to_go(end) >= HEADWAY:
            return None
        return Duty(f"The way up is barred, so {model} must Charge.", ahead)

    def owed_before_moving(self, model: Model) -> str:
        if model.id == self.model and model.is_prone:
            return "Stand up"
        return "Go through the door" if self._door_at_hand(model) else ""

    def before_move(self, battle: Battle, model: Model) -> None:
        if model.id == self.model and model.is_prone:
            move = move_of(model)
            battle.change(model, f"{model} picks himself up.", topic=self.name, prone=False)
            battle.set_move(model, replace(move, spent=move.allowance / 2))
        if door := self._door_at_hand(model):
            self._enter(battle, model, door)

    def after_fight(self, battle: Battle, outcome: Outcome) -> None:
        if self.model in (*outcome.winners, *outcome.losers):
            battle.note(GOT_TO, [])

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> None:
        if model.id == self.model:
            check_victory(battle, time_is_up=True)

    def end_of_turn(self, battle: Battle) -> None:
        model = battle[self.model]
        if 0 < battle.noted(self.name, 0) < battle.state.turn:
            battle.tell(model, f"{model} reaches the top of the tower.", topic=self.name)
            check_victory(battle, time_is_up=True)
        elif urge := self.urge(model):
            self._mind_his_headway(battle, model, urge)

    def _mind_his_headway(self, battle: Battle, model: Model, urge: Urge) -> None:
        mark, force = battle.noted(GOT_TO), model.state.force
        gets_on = not mark or urge.to_go(snap(mark)) - urge.to_go(model.at) >= HEADWAY
        if gets_on or self._is_at_a_door(model, model.at):
            battle.note(GOT_TO, list(model.at))
            battle.note(HELD_UP_WITH, "")
        elif battle.noted(HELD_UP_WITH) in ("", force):
            battle.note(HELD_UP_WITH, force)
        else:
            battle.note(GOT_TO, [])
            self._slip_through(battle, model, urge)

    def _slip_through(self, battle: Battle, model: Model, urge: Urge) -> None:
        """To the first free spot that is a move further on; or with none, through the door."""
        text = f"{model} has been held up long enough, and slips through the press."
        battle.tell(model, text, topic=self.name)
        far = allowance_of(model)
        around = spots_in(shapely.Point(model.at).buffer(2 * far), model.at)
        onward = (spot for spot in around if urge.to_go(spot) <= urge.to_go(model.at) - far)
        free = roomy(onward, ground.bare_course(model), [])
        clear = (
            spot
            for spot in free
            if all(model.base_at(spot).gap(enemy.base) > ground.APART for enemy in model.enemies)
        )
        if spot := max(clear, key=urge.to_go, default=None):
            battle.place(model, spot)
        else:
            doors = self._next_doors(model)
            self._enter(battle, model, min(doors, key=lambda door: dist(door.centre, model.at)))

    def _enter(self, battle: Battle, model: Model, door: Piece) -> None:
        if door.id != self.door:
            passages.go_through(battle, model, door)
            return
        text = f"{model} enters the tower, and will be at the top by the end of the next turn."
        battle.remove(model, Where.ESCAPED, "escaped", text, topic=self.name)
        battle.note(self.name, battle.state.turn)

    def _is_at_a_door(self, model: Model, at: Point) -> bool:
        base = model.base_at(at)
        return any(base.gap_to(door.polygon) <= ARMS_LENGTH for door in self._next_doors(model))

    def _next_doors(self, model: Model) -> list[Piece]:
        """The last door, once he is on its level; until then, those that lead there."""
        terrain = model.field.terrain
        top = passages.level_of(terrain, terrain[self.door])
        below = [end for end in passages.ends_in(terrain) if passages.level_of(terrain, end) != top]
        return below if below and model.body.elevation != top else [terrain[self.door]]

    def _door_at_hand(self, model: Model) -> Piece | None:
        doors = self._next_doors(model) if model.id == self.model and model.on_table else ()
        return next((door for door in doors if passages.begins_at(model, door)), None)
