"""What each model is for, read from its force's goals."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.field import Field
from game.battle.magic.casting import will_to_cast
from game.battle.model import Model
from game.battle.odds import Fighter, fight_odds
from game.battle.ratings import Stat, Store
from game.battle.rule import Deed, Rule
from game.battle.victory import way_out
from game.table.units import Inches, Point

BODYGUARDS = 3  # how many stay with a ward when the force has other work
MOB = 1.5  # friends for each enemy
ON_THE_ROAD = 0.7
PATIENCE = 12  # the turn after which bodyguards stop waiting for the enemy to come to them


class Role(Enum):
    RUNNER = auto()  # on an errand
    ESCAPER = auto()
    ESCORT = auto()  # a champion who clears a ward's way to the exit
    WARD = auto()
    GUARD = auto()
    HOLDER = auto()
    HUNTER = auto()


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
    rules = model.field.rules(Rule.errand, model)
    errands = [errand for rule in rules if (errand := rule.errand(model))]
    best = max(errands, key=lambda errand: errand.urgent, default=None)
    if best and not best.urgent and any(threatens(enemy, model) for enemy in model.enemies):
        return None
    return best.shape if best else None


def ward_of(model: Model) -> Model | None:
    """The nearest friend who must be kept alive, or else seen off the board; or who carries one.
    One with an exit to reach comes first."""
    goals = model.force.goals
    named = [each for goal in goals for each in goal.guard]
    named = named or [each for goal in goals for each in goal.escape]
    wards = (ward for ward in _found(model.field, named) if ward.id != model.id)
    return min(wards, key=lambda ward: (not exit_of(ward), model.gap(ward)), default=None)


def zone_of(model: Model) -> BaseGeometry | None:
    """The nearest ground that its force must hold."""
    zones = (goal.hold.geometry() for goal in model.force.goals if goal.hold)
    return min(zones, key=model.base.gap_to, default=None)


def wanted_by(model: Model) -> list[Model]:
    return model.field.recall(("wanted", model.state.force), lambda: _wanted(model))


def _wanted(model: Model) -> list[Model]:
    """The enemies that its force must slay or subdue: the shortest such list that is still open."""
    field, goals = model.field, model.force.goals
    lists = [_found(field, goal.slay) for goal in goals]
    lists += [[m for m in field.standing(goal.subdue) if not m.is_helpless] for goal in goals]
    hostile = ([each for each in named if each.is_enemy_of(model)] for named in lists)
    return min(filter(None, hostile), key=len, default=[])


def quarry_of(model: Model) -> Model | None:
    """Whom it hunts: of those wanted, the nearest to itself and to any ward."""
    ward = ward_of(model) or model
    prey = wanted_by(model) or [e for e in model.enemies if not model.why_not(Deed.CHARGE, e)]
    return min(prey, key=lambda enemy: model.gap(enemy) + 2 * ward.gap(enemy), default=None)


def is_one_of_a_mob(model: Model) -> bool:
    """Its side has the numbers to throw it at anyone."""
    return len(model.friends) >= MOB * len(model.enemies) and not lives_on_will(model)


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
    present = (field[each] for each in model_ids if field[each].is_present)
    return list(dict.fromkeys(model.host or model for model in present))


def _role(model: Model) -> Role:
    goals = model.force.goals
    guarded = {ward.id for goal in goals for ward in _found(model.field, goal.guard)}
    attacks = any(goal.slay or goal.subdue for goal in goals)
    holds = any(goal.hold for goal in goals)
    restless = attacks and model.field.state.turn > PATIENCE
    if errand_of(model):
        return Role.RUNNER
    if exit_of(model):
        is_escort = bool(guarded) and model.id not in guarded and _is_a_champion(model)
        return Role.ESCORT if is_escort else Role.ESCAPER
    if model.id in guarded and not holds:
        helped = any(friend.id not in guarded for friend in model.friends)
        return Role.HUNTER if restless and not helped else Role.WARD
    ward = ward_of(model)
    if ward and exit_of(ward) and not (attacks or holds) and _is_a_champion(model):
        return Role.ESCORT
    if ward and not (attacks or holds):
        return Role.GUARD
    if ward and model.id not in guarded and not restless and _is_bodyguard(model, ward):
        return Role.GUARD
    return Role.HOLDER if holds else Role.HUNTER


def _is_a_champion(model: Model) -> bool:
    """A match for the common run of the enemy, and with nothing worse at its heels."""
    near = (enemy for enemy in model.enemies if model.within(3 * reach(enemy), enemy))
    ward = ward_of(model) or model
    if any(outmatches(enemy, model) and enemy.gap(model) < enemy.gap(ward) + 2 for enemy in near):
        return False
    foes = [each for each in model.field.everyone if each.is_enemy_of(model)]
    return outmatches(model, min(foes, key=lambda foe: foe.profile.points))


def _is_bodyguard(model: Model, ward: Model) -> bool:
    """The ward's nearest friends stay with it, except one who outmatches the quarry."""
    quarry = quarry_of(model)
    if quarry and outmatches(model, quarry):
        return False
    return model in sorted(ward.friends, key=ward.gap)[:BODYGUARDS]


@cache
def _duel(fight: int, attacks: int, their_fight: int, their_attacks: int) -> float:
    ours, theirs = Fighter(fight, 1, 1, attacks), Fighter(their_fight, 1, 1, their_attacks)
    return float(fight_odds([ours], [theirs])[0].wins)
