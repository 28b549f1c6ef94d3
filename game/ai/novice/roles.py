"""What each model is for, read from its force's goals."""

from collections.abc import Collection, Iterable
from enum import Enum, auto
from functools import cache
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.ai.novice import holdings, sides
from game.battle import ground
from game.battle.board_file import Goal
from game.battle.field import Field
from game.battle.magic.casting import will_to_cast
from game.battle.model import Model
from game.battle.odds import Fighter, fight_odds
from game.battle.ratings import Stat, Store
from game.battle.rule import Deed, Rule
from game.battle.rules.banners import Banner
from game.battle.state import Where
from game.battle.victory import way_out
from game.table.units import Inches, Point

BODYGUARDS = 3  # how many stay with a ward when the force has other work
RING = 8  # and how many, to shut it in on every side
MOB = 1.5  # friends for each enemy
ON_THE_ROAD = 0.7
PATIENCE = 12  # the turn after which bodyguards stop waiting for the enemy to come to them


class Role(Enum):
    RUNNER = auto()  # on an errand
    ESCAPER = auto()
    ESCORT = auto()  # a champion who clears a ward's way to the exit
    VANGUARD = auto()  # one of a host that does the same
    WARD = auto()
    GUARD = auto()
    HOLDER = auto()
    HUNTER = auto()
    ENSIGN = auto()  # it bears a banner


TRAVELLERS = (Role.RUNNER, Role.ESCAPER)


def role_of(model: Model) -> Role:
    return model.field.recall(("role", model.id), lambda: _role(model))


def exit_of(model: Model) -> BaseGeometry | None:
    """Where it should leave the board, if it should."""
    if not any(model.id in goal.escape for goal in model.force.goals):
        return None
    markers = model.field.recall("markers", model.field.markers)
    exits = [marker.shape for marker in markers if model.id in marker.exit_for]
    return shapely.union_all(exits) if exits else None


def still_to_go(model: Model, at: Point | None = None) -> Inches:
    """To its exit or else its ward's, from where it is or from some spot."""
    return way_out(model if exit_of(model) else ward_of(model) or model, at or model.at)


def bars_the_way(enemy: Model, model: Model) -> bool:
    """A Charge on it is a step along the road, and not a step aside."""
    gain = still_to_go(model) - still_to_go(model, enemy.at)
    return is_alert(enemy) and gain >= ON_THE_ROAD * dist(model.at, enemy.at)


def errand_of(model: Model) -> BaseGeometry | None:
    """Where some rule gives it business. What is not urgent waits until no enemy is near."""
    return model.field.recall(("errand", model.id), lambda: _errand(model))


def _errand(model: Model) -> BaseGeometry | None:
    rules = model.field.rules(Rule.errand, model)
    errands = [errand for rule in rules if (errand := rule.errand(model))]
    if errands and holdings.leaves_the_fetching(model):
        return None
    best = max(errands, key=lambda errand: errand.urgent, default=None)
    if best and not best.urgent and any(threatens(enemy, model) for enemy in model.enemies):
        return None
    return best.shape if best else None


def ward_of(model: Model) -> Model | None:
    """The nearest friend who must be kept alive, or else seen off the board; or who carries one.
    One with an exit to reach comes first."""

    def work_out() -> Model | None:
        goals, named = model.force.goals, _guarded(model)
        if not (named or any(goal.guard for goal in goals)):
            escapers = (each for goal in goals for each in goal.escape)
            named = sides.here(model, _found(model.field, escapers))
        wards = (ward for ward in named if ward.id != model.id)
        return min(wards, key=lambda ward: (not exit_of(ward), model.gap(ward)), default=None)

    return model.field.recall(("ward", model.id), work_out)


def _guarded(model: Model) -> list[Model]:
    """Those whom its force must keep alive, by name or for what they carry."""

    def work_out() -> list[Model]:
        named = _found(model.field, (each for goal in model.force.goals for each in goal.guard))
        bearers = [each for each in holdings.bearers_for(model) if not each.is_enemy_of(model)]
        return sides.here(model, named + bearers)

    return model.field.recall(("guarded", model.state.force, sides.area_of(model)), work_out)


def wanted_ids(model: Model) -> Collection[str]:
    """The enemies that its force must slay or subdue: the shortest such list that is still open."""
    key = "wanted", model.state.force, sides.area_of(model)
    return model.field.recall(key, lambda: _wanted(model))


def wanted_by(model: Model) -> list[Model]:
    return model.field.each_of(wanted_ids(model))


def wants(model: Model, enemy: Model) -> bool:
    return enemy.id in wanted_ids(model)


def _wanted(model: Model) -> Collection[str]:
    field, force = model.field, model.force
    enemies = field.ids_against(force.id)

    def hostile(named: Iterable[Model]) -> list[str]:
        return [each.id for each in named if each.id in enemies]

    def to_slay(number: int, goal: Goal) -> Collection[str]:
        key = "to slay", force.id, number
        return field.census(key, lambda: hostile(_found(field, goal.slay)))

    lists = [to_slay(number, goal) for number, goal in enumerate(force.goals)]
    lists += [
        hostile(m for m in field.standing(g.subdue) if not m.is_helpless) for g in force.goals
    ]
    lists.append(hostile(holdings.bearers_for(model)))
    near = (sides.ids_here(model, each) for each in lists)
    return min(filter(None, near), key=len, default=())


def quarry_of(model: Model) -> Model | None:
    """Whom it hunts: of those wanted, the nearest to itself and to any ward."""

    def work_out() -> Model | None:
        wanted, enemies = wanted_ids(model), sides.enemy_ids(model)

        def is_prey(enemy: Model) -> bool:
            return enemy.id in wanted if wanted else not model.why_not(Deed.CHARGE, enemy)

        if (ward := ward_of(model)) is None:
            return sides.nearest(model, enemies, is_prey)
        prey = filter(is_prey, sides.enemies_of(model))
        return min(prey, key=lambda enemy: model.gap(enemy) + 2 * ward.gap(enemy), default=None)

    return model.field.recall(("quarry", model.id), work_out)


def is_one_of_a_mob(model: Model) -> bool:
    """Its side has the numbers to throw it at anyone."""
    outnumbers = len(sides.side_ids(model)) - 1 >= MOB * len(sides.enemy_ids(model))
    return (outnumbers or sides.is_in_a_host(model)) and not lives_on_will(model)


def is_guarded(model: Model) -> bool:
    return any(part.id in goal.guard for part in model.parts for goal in model.force.goals)


def reach(model: Model) -> Inches:
    return model.value(Stat.MOVE)


def is_alert(model: Model) -> bool:
    """Whether it has to be reckoned with: a Sentry is best left alone."""
    return model.is_helpless or not model.why_not(Deed.CHARGE)


def is_yet_to_move(model: Model) -> bool:
    """Whether its side's turn to move is still to come, in this Move phase."""
    second = model.state.force != model.field.state.priority
    return second and model.state.move is None and not model.is_engaged


def lives_on_will(model: Model) -> bool:
    return will_to_cast(model) < model.points(Store.WILL)


def is_spent(model: Model) -> bool:
    """Whether one more Fight would be the end of it, win or lose."""
    return lives_on_will(model) and not will_to_cast(model)


def threatens(enemy: Model, model: Model) -> bool:
    """Whether it is fighting the model, or is free and near enough to Charge it."""
    if enemy.is_engaged:
        return model in enemy.foes
    return is_alert(enemy) and enemy.within(reach(enemy), model)


def chance_against(model: Model, enemy: Model) -> float:
    """Of winning a Duel between the two of them alone, going by their profiles."""
    ours, theirs = model.profile, enemy.profile
    return _duel(ours.fight, ours.attacks, theirs.fight, theirs.attacks)


def outmatches(model: Model, enemy: Model) -> bool:
    return chance_against(model, enemy) > 0.6


def _found(field: Field, model_ids: Iterable[str]) -> list[Model]:
    """Those of some models that are on the table, with its bearer for any that is carried."""
    states = field.state.models
    bearers = dict.fromkeys(states[each].host or each for each in model_ids)
    return [field[each] for each in bearers if states[each].where is Where.TABLE]


def _role(model: Model) -> Role:
    goals, guarded = model.force.goals, _guarded(model)
    attacks = any(goal.slay or goal.subdue for goal in goals) or bool(holdings.prizes_of(model))
    restless = attacks and model.field.state.turn > PATIENCE
    if errand_of(model):
        return Role.RUNNER
    if exit_of(model):
        is_escort = bool(guarded) and model not in guarded and _is_a_champion(model)
        return Role.ESCORT if is_escort else Role.ESCAPER
    if _bears_a_banner(model) and sides.is_in_a_host(model):
        return Role.ENSIGN
    if holdings.zone_of(model):
        return Role.HOLDER
    if model in guarded:
        helped = any(friend not in guarded for friend in sides.side_of(model))
        return Role.HUNTER if restless and not helped else Role.WARD
    if (ward := ward_of(model)) is None:
        return Role.HUNTER
    if attacks:
        return Role.GUARD if not restless and _is_bodyguard(model, ward) else Role.HUNTER
    if exit_of(ward) and sides.is_in_a_host(model):
        return Role.GUARD if _is_bodyguard(model, ward, _guards_for(ward)) else Role.VANGUARD
    return Role.ESCORT if exit_of(ward) and _is_a_champion(model) else Role.GUARD


def _bears_a_banner(model: Model) -> bool:
    rules = model.field.rules(Rule.has_banner, model)
    return any(isinstance(rule, Banner) and rule.holder(model.field) is model for rule in rules)


def _is_a_champion(model: Model) -> bool:
    """A match for the common run of the enemy, and with nothing worse at its heels."""
    near = (enemy for enemy in model.enemies if model.within(3 * reach(enemy), enemy))
    ward = ward_of(model) or model
    if any(outmatches(enemy, model) and enemy.gap(model) < enemy.gap(ward) + 2 for enemy in near):
        return False
    foes = [each for each in model.field.everyone if each.is_enemy_of(model)]
    return outmatches(model, min(foes, key=lambda foe: foe.profile.points))


def _guards_for(ward: Model) -> int:
    """Only a whole ring keeps a flier off."""
    has_wings = ward.field.recall(("wings", ward.id), lambda: any(map(ground.flies, ward.enemies)))
    return RING if has_wings else BODYGUARDS


def _is_bodyguard(model: Model, ward: Model, guards: int = BODYGUARDS) -> bool:
    """The ward's nearest friends stay with it, except one who outmatches the quarry."""
    key = "bodyguards", ward.id
    if model not in model.field.recall(key, lambda: _closest_friends(ward))[:guards]:
        return False
    quarry = quarry_of(model)
    return not (quarry and outmatches(model, quarry))


def _closest_friends(ward: Model) -> list[Model]:
    near = sides.friends_near(ward, sides.SEARCHES[0])
    return sorted(near if near[BODYGUARDS:] else sides.friends_of(ward), key=ward.gap)


@cache
def _duel(fight: int, attacks: int, their_fight: int, their_attacks: int) -> float:
    ours, theirs = Fighter(fight, 1, 1, attacks), Fighter(their_fight, 1, 1, their_attacks)
    return float(fight_odds([ours], [theirs])[0].wins)
