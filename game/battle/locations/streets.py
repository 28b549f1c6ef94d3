"""Lake-town's doorways, outhouses, lanterns and wet planks."""

from collections.abc import Iterable, Iterator
from functools import partial

import shapely

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.field import Field
from game.battle.fights.fight import Outcome
from game.battle.locations.creatures import Unheeding
from game.battle.locations.place import LocationRule, tagged
from game.battle.model import ARMS_LENGTH, Model
from game.battle.moving import end_move, engage
from game.battle.own_move import allowance_of, move_of, use_up_move
from game.battle.phases.deploy import anywhere
from game.battle.placing import nearest_spot
from game.battle.rule import Condition, Deed, Errand, Marker, Rule
from game.battle.rules.unawares import sees_in_the_dark
from game.battle.scenario import Scenario
from game.battle.sites import Near, Touching
from game.battle.state import Engagement, Move, Until
from game.battle.walking_up import walk_to
from game.core.decisions import Option, Steps
from game.core.schema import Flag, Name, Size
from game.core.words import inches
from game.table.base import Base
from game.table.terrain import Going, Piece, Terrain
from game.table.units import CONTACT, Inches, Point, snap

DOOR = "house-door"
FOUND_ON = 6
BEHIND_THE_DOOR: Inches = 0.03
ELBOW_ROOM: Inches = 1.0  # from a doorstep, so that one model standing on it cannot bar the door


class Doorways(LocationRule, name="doorways"):
    """A man-sized model that begins its move touching a door of a house may spend all of that move
    to run through, and come out at any other door that has room and is in no Control Zone."""

    tag: Name = DOOR

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        is_ready = model.is_man_sized and not (model.has_moved or model.is_prone)
        for door in (
            self.pieces_near(model)[:1] if is_ready and not model.why_not(Deed.MOVE) else ()
        ):
            house = building_of(battle.terrain, door)
            for other in self.pieces(battle) if house else ():
                if other is not door and building_of(battle.terrain, other) is house:
                    yield from self._way_through(battle, model, other, house or other)

    def _way_through(
        self, battle: Battle, model: Model, door: Piece, house: Piece
    ) -> Iterator[Act]:
        if spot := nearest_spot(model, doorstep(door, house, model), Touching(door), {}):
            option = Option(
                id=f"passage:{model.id}:{door.id}",
                label=f"Through to the {_side(door, house)} door",
                hint=self.explain(battle.scenario),
                subject=model.id,
            )
            yield Act(option, lambda _: self._run_through(battle, model, spot))

    def _run_through(self, battle: Battle, model: Model, spot: Point) -> Steps[None]:
        battle.place(model, spot, f"{model} runs through the house, upsetting the furniture.")
        use_up_move(battle, model)
        yield from battle.trigger(Rule.after_moving, model, False)


class InTheOuthouse(Condition, name="in-the-outhouse", heading="In the outhouse"):
    """It sees nothing and is seen by nobody, and has no Control Zone. If it is found and loses the
    Duel, it is Trapped."""

    badge = "hidden"
    outhouse: Name
    found: Flag = False

    def hiding_place(self, model: Model) -> str:
        return "" if self.found else "the outhouse"

    def is_immune(self, model: Model) -> bool:
        return not self.found

    def has_no_zone(self, model: Model) -> bool:
        return True

    def is_cornered(self, model: Model) -> bool:
        return True

    def allowance(self, model: Model, inches: Inches) -> Inches:
        return 0.0

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        is_barred = deed in (Deed.SHOOT, Deed.CAST, Deed.SUPPORT, Deed.LIE_DOWN, Deed.LEAD)
        return f"{model} is shut in the outhouse." if is_barred else ""

    def after_fight(self, battle: Battle, outcome: Outcome) -> None:
        """Whoever lives through it is out in the open."""
        model = battle[self.bearer]
        if model.on_table and model.id in outcome.fight.models:
            spot = nearest_spot(model, model.at, Unheeding(anywhere(battle)), {})
            battle.end_effect(InTheOuthouse, model)
            battle.place(model, spot or model.at, f"{model} is out of the outhouse.")


class Outhouses(LocationRule, name="outhouses"):
    """A man-sized model can hide in an empty outhouse, and later Charge out of it. Each turn one
    enemy may try the door: on a 6 it finds whoever is inside, and Charges."""

    tag: Name = "outhouse"

    def fault(self, scenario: Scenario) -> str:
        for hut in tagged(scenario.terrain, self.tag):
            if _door_of(scenario.terrain, hut) is None:
                return f"'{hut.id}' has no door; lay a '{DOOR}' along one of its walls"
        return super().fault(scenario)

    def markers(self, field: Field) -> Iterable[Marker]:
        for hut in self.pieces(field):
            yield Marker(hut.polygon, "Engaged" if _occupant(field, hut) else "Vacant")

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if model.why_not(Deed.MOVE) or model.is_prone:
            return
        if inside := model.has(InTheOuthouse):
            yield from self._ways_out(battle, model, battle.terrain[inside.outhouse])
            return
        for hut in self.pieces_near(model, move_of(model).left + ARMS_LENGTH)[:1]:
            yield from self._at_the_door(battle, model, hut)

    def errand(self, model: Model) -> Errand | None:
        """To the door, once every enemy is in hiding."""
        field, enemies = model.field, model.enemies
        huts = [each.has(InTheOuthouse) for each in enemies]
        doors = [_door_of(field.terrain, field.terrain[hut.outhouse]) for hut in huts if hut]
        shapes = [door.polygon for door in doors if door]
        return Errand(shapely.union_all(shapes)) if enemies and all(huts) else None

    def _at_the_door(self, battle: Battle, model: Model, hut: Piece) -> Iterable[Act]:
        door, occupant = _door_of(battle.terrain, hut) or hut, _occupant(battle, hut)
        step = shapely.Point(doorstep(door, hut, model))
        if occupant is None and model.is_man_sized and not model.carried:
            label, hint = (
                "Hide in the outhouse",
                InTheOuthouse(outhouse=hut.id).explain(battle.scenario),
            )
            option = Option(id=f"hide:{model.id}", label=label, hint=hint, subject=model.id)
            enter = partial(self._enter, battle, model, hut, door)
            return walk_to(battle, model, door.polygon, ARMS_LENGTH, option, enter)
        is_shut = occupant and not occupant.is_engaged and not model.why_not(Deed.CHARGE)
        is_untried = battle.noted(f"tried:{hut.id}") != battle.state.turn
        if occupant and is_shut and is_untried and occupant.is_enemy_of(model):
            hint = f"On a {FOUND_ON} it finds {occupant}, and Charges. This ends its move."
            option = Option(
                id=f"search:{model.id}",
                label="Try the door",
                hint=hint,
                subject=model.id,
                advised=True,
            )
            search = partial(self._search, battle, model, hut, occupant)
            return walk_to(battle, model, step, ARMS_LENGTH - model.base.radius, option, search)
        return []

    def _enter(self, battle: Battle, model: Model, hut: Piece, door: Piece) -> None:
        (x, y), (dx, dy) = doorstep(door, hut, model), ground.heading(door.centre, hut.centre)
        depth = 2 * model.base.radius + BEHIND_THE_DOOR
        battle.place(model, (x + dx * depth, y + dy * depth), f"{model} slips into the outhouse.")
        battle.add_effect(InTheOuthouse, model, Until.GAME, outhouse=hut.id)
        end_move(battle, model)

    def _search(self, battle: Battle, model: Model, hut: Piece, occupant: Model) -> Steps[None]:
        battle.note(f"tried:{hut.id}", battle.state.turn)
        face = battle.d6(self.label, model)
        text = (
            f"{model} finds {occupant}!" if face >= FOUND_ON else f"{model} tries the door in vain."
        )
        battle.tell(model, text, [f"Rolled {face}; needed a {FOUND_ON}"], self.name)
        end_move(battle, model)
        if face >= FOUND_ON:
            battle.end_effect(InTheOuthouse, occupant)
            battle.add_effect(InTheOuthouse, occupant, Until.GAME, outhouse=hut.id, found=True)
            (x, y), (dx, dy) = model.at, ground.heading(model.at, occupant.at)
            span = model.base.radius + occupant.base.radius + CONTACT / 4
            battle.move(occupant, [occupant.at, (x + dx * span, y + dy * span)], "pulled")
            yield from engage(battle, model, [Engagement(model.id, occupant.id)])

    def _ways_out(self, battle: Battle, model: Model, hut: Piece) -> Iterator[Act]:
        step = doorstep(_door_of(battle.terrain, hut) or hut, hut, model)
        outside = Unheeding(Near((Base(step, 0.0),), ELBOW_ROOM, "outside the door"))
        if spot := nearest_spot(model, step, outside, {}):
            hint = "It may then move on, and Charge anyone whom it can see from the door."
            option = Option(id=f"emerge:{model.id}", label="Come out", hint=hint, subject=model.id)
            yield Act(option, lambda _: self._come_out(battle, model, spot))

    def _come_out(self, battle: Battle, model: Model, spot: Point) -> None:
        battle.end_effect(InTheOuthouse, model)
        battle.place(model, spot, f"{model} bursts out of the outhouse.")
        battle.set_move(model, Move(model.at, allowance_of(model), 2 * model.base.radius))


class Lanterns(LocationRule, name="lanterns", heading="Lanterns at night"):
    """It is night. Nobody can see further than {reach:g}", except to a model within {glow:g}" of a
    lantern."""

    tag: Name = "lantern-post"
    reach: Size = 12
    glow: Size = 3

    def is_lit(self, model: Model) -> bool:
        return bool(self.pieces_near(model, self.glow))

    def sight_limit(self, model: Model, target: Model | None) -> Inches | None:
        return None if sees_in_the_dark(model, target) else self.reach

    def status(self, field: Field) -> str:
        return f"Night: sight is {inches(self.reach)}, except by a lantern"


class SlipperyWalkways(LocationRule, name="slippery-walkways"):
    """A model that loses a Duel and Backs Away on the wet planks slips on a roll of 1. It is then
    Prone, and so Trapped, when the Strikes fall."""

    tag: Name = "boardwalk"

    def after_backing_away(self, battle: Battle, model: Model) -> Steps[None]:
        is_at_risk = self.piece_under(model) and not model.is_prone
        if is_at_risk and battle.d6(self.label, model) == 1:
            battle.tell(model, f"{model} slips on the wet planks.", ["Rolled 1"], self.name)
            yield from knock_down(battle, model)


def building_of(terrain: Terrain, door: Piece) -> Piece | None:
    solid = terrain.with_going(Going.IMPASSABLE)
    return next((each for each in solid if each.polygon.dwithin(door.polygon, CONTACT)), None)


def doorstep(door: Piece, building: Piece, model: Model) -> Point:
    """Where a model stands to touch the middle of a door."""
    x, y = sill = ground.nearest_on(building.polygon.boundary, door.centre)
    is_inside = building.polygon.buffer(-CONTACT).contains(door.polygon.centroid)
    dx, dy = ground.heading(door.centre if is_inside else building.centre, sill)
    out = model.base.radius + CONTACT / 2
    return snap((x + dx * out, y + dy * out))


def _door_of(terrain: Terrain, hut: Piece) -> Piece | None:
    return next((d for d in tagged(terrain, DOOR) if building_of(terrain, d) is hut), None)


def _occupant(field: Field, hut: Piece) -> Model | None:
    hidden = (e.on for e in field.state.effects if e.params.get("outhouse") == hut.id)
    return next(iter(field.standing(hidden)), None)


def _side(door: Piece, house: Piece) -> str:
    dx, dy = ground.heading(door.centre, ground.nearest_on(house.polygon.boundary, door.centre))
    return ("east" if dx > 0 else "west") if abs(dx) > abs(dy) else "north" if dy > 0 else "south"
