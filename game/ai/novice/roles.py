"""What each model is for, read from its force's goals."""

from enum import Enum, auto
from functools import cache

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle.magic.casting import will_to_cast
from game.battle.model import Model
from game.battle.odds import Fighter, fight_odds
from game.battle.ratings import Stat, Store
from game.battle.rule import Deed
from game.table.units import Inches

BODYGUARDS = 3  # how many stay with a ward when the force has other work
PATIENCE = 12  # the turn after which bodyguards stop waiting for the enemy to come to them


class Role(Enum):
    ESCAPER = auto()
    WARD = auto()
    GUARD = auto()
    HOLDER = auto()
    HUNTER = auto()


def role_of(model: Model) -> Role:
    return model.field.recall(("role", model.id), lambda: _role(model))


def exit_of(model: Model) -> BaseGeometry | None:
    """Where it should leave the board, if it should."""
    if not any(model.id in goal.escape for goal in model.force.goals):
        return None
    exits = [marker.shape for marker in model.field.markers() if model.id in marker.exit_for]
    return shapely.union_all(exits) if exits else None


def ward_of(model: Model) -> Model | None:
    """The nearest friend who must be kept alive, or else seen off the board."""
    goals = model.force.goals
    named = [each for goal in goals for each in goal.guard]
    named = named or [each for goal in goals for each in goal.escape]
    wards = (ward for ward in model.field.standing(named) if ward.id != model.id)
    return min(wards, key=model.gap, default=None)


def zone_of(model: Model) -> BaseGeometry | None:
    """The nearest ground that its force must hold."""
    zones = (goal.hold.geometry() for goal in model.force.goals if goal.hold)
    return min(zones, key=model.base.gap_to, default=None)


def wanted_by(model: Model) -> list[Model]:
    """The enemies that its force must slay, taking the shortest such list that is still open."""
    lists = (model.field.standing(goal.slay) for goal in model.force.goals)
    hostile = ([each for each in named if each.is_enemy_of(model)] for named in lists)
    return min(filter(None, hostile), key=len, default=[])


def quarry_of(model: Model) -> Model | None:
    """Whom it hunts: of those wanted, the nearest to itself and to any ward."""
    ward = ward_of(model) or model
    prey = wanted_by(model) or model.enemies
    return min(prey, key=lambda enemy: model.gap(enemy) + 2 * ward.gap(enemy), default=None)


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


def _role(model: Model) -> Role:
    goals = model.force.goals
    guarded = {each for goal in goals for each in goal.guard}
    attacks, holds = any(goal.slay for goal in goals), any(goal.hold for goal in goals)
    restless = attacks and model.field.state.turn > PATIENCE
    if exit_of(model):
        return Role.ESCAPER
    if model.id in guarded and not holds:
        helped = any(friend.id not in guarded for friend in model.friends)
        return Role.HUNTER if restless and not helped else Role.WARD
    ward = ward_of(model)
    if ward and not (attacks or holds):
        return Role.GUARD
    if ward and model.id not in guarded and not restless and _is_bodyguard(model, ward):
        return Role.GUARD
    return Role.HOLDER if holds else Role.HUNTER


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
