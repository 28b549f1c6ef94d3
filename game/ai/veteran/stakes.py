"""What things are worth. The unit is the game: 1 is the difference between winning and losing."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from game.ai.novice import holdings, roles, sides
from game.ai.novice.roles import Role
from game.ai.veteran import duties
from game.battle.board_file import Victory
from game.battle.field import Field
from game.battle.model import Model
from game.battle.odds import courage_chance
from game.battle.profiles import Profile
from game.battle.ratings import Stat, Store
from game.battle.rule import Rule
from game.battle.rules.spiders import SurvivalInstinct
from game.battle.scenario import DRAW, Scenario
from game.battle.state import Where

Worth = float

DECISIVE: Worth = 0.9  # the loss of one who is worth so much ends the game
A_FORCE: Worth = 0.8  # all of it, shared out by points
REPLACEABLE = 0.4  # what is left of that for a model that will come back
A_PRIZE: Worth = 0.4  # on whoever carries one
DRIVER = 0.4  # of a War Beast, which is soon out of control without one
SET_BACK = 0.3  # and for one that cannot be slain
SUBDUED = 0.1  # what is left to gain from one who needed only to be laid low
MIGHT = 0.35  # a point of it, against one of its owner's Wounds
WILL = 0.1
HOARDED: Worth = 0.25  # a point of Might that may settle the game
STEEP = 1.25  # how much less than its share one of many is worth: the rest may never fall
IN_AT_THE_KILL = 0.2  # of its quarry's worth, shared by a force: what a turn's delay costs
FOR_FIGHTING = 5  # points of Will
A_FIGHT = 0.1  # the Wounds that one can be hoped to bring
PATIENCE, LAST_STRAW = 10, 25  # the turns between which it grows careless of its own losses
A_TURN = {  # the loss of one, against the loss of the model
    Role.RUNNER: 0.3,
    Role.ESCAPER: 0.25,
    Role.ESCORT: 0.2,
    Role.WARD: 0.03,
}
FOR_A_WARD = {Role.GUARD: 0.05, Role.ESCORT: 0.12}  # and at least this, against its ward
A_CHASE = 0.5
A_TURN_OTHERWISE = 0.3


def worth_of(model: Model) -> Worth:
    """What its side loses with it."""
    field = model.field
    worth = _worths_on(field)[model.id]
    if field.any_rule(Rule.cannot_be_slain, model):
        return worth * SET_BACK
    if model.drives:
        worth += DRIVER * _worths_on(field)[model.drives.id]
    is_laid_low = model.is_helpless and model.id in _to_be_subdued(field.scenario)
    return worth * SUBDUED if is_laid_low and model.is_prone else worth


def life_of(model: Model) -> float:
    """The Wounds that it can be expected to stand, Fate included."""
    life = max(1, model.state.wounds) + model.state.fate / 2
    if model.has(SurvivalInstinct):
        return min(life, 1 / max(0.01, 1 - float(courage_chance(model.value(Stat.COURAGE)))))
    return life


def a_wound_on(model: Model) -> Worth:
    return model.field.recall(("a wound on", model.id), lambda: worth_of(model) / life_of(model))


def dearest_part(model: Model) -> Model:
    """Of those on its base, the one that an enemy would Strike at."""
    return max(model.parts, key=a_wound_on) if model.character.mount else model


def price_of(model: Model, store: Store, points: int = 1) -> Worth:
    """What it gives up by spending them. Free points cost nothing, and the last cost most."""
    paid, held = max(0, points - model.free_points(store)), getattr(model.state, store)
    if store is Store.WILL and roles.lives_on_will(model):
        return paid * worth_of(model) / max(1, held)
    if store is Store.MIGHT and model.field.any_rule(Rule.hoards_might, model):
        return paid * HOARDED
    rate = MIGHT if store is Store.MIGHT else WILL
    return paid * rate * a_wound_on(model) * min(1.0, 3 / max(1, held))


def price_of_casting(caster: Model, dice: int) -> Worth:
    """One who lives on Will keeps enough of it to fight its quarry with."""
    price, quarry = price_of(caster, Store.WILL, dice), roles.quarry_of(caster)
    if not (quarry and roles.lives_on_will(caster)):
        return price
    missed = min(dice, max(0, FOR_FIGHTING + dice - caster.state.will))
    return price + missed * A_FIGHT * a_wound_on(dearest_part(quarry))


def an_inch_for(model: Model) -> Worth:
    """Of progress towards wherever its role takes it."""
    role, ward = duties.role_of(model), roles.ward_of(model)
    load = model.carried
    rate = A_CHASE if duties.is_giving_chase(model) else A_TURN.get(role, A_TURN_OTHERWISE)
    turn = rate * (_worths_on(model.field)[model.id] + (worth_of(load) if load else 0))
    if ward and role in FOR_A_WARD:
        turn = max(turn, FOR_A_WARD[role] * worth_of(ward))
    if role is Role.HUNTER and (wanted := roles.wanted_ids(model)):
        prize = max(map(_worths_on(model.field).__getitem__, wanted))
        turn = max(turn, IN_AT_THE_KILL * prize / len(sides.side_ids(model)))
    return turn / max(1.0, roles.reach(model))


def a_turn_for(model: Model) -> Worth:
    return an_inch_for(model) * roles.reach(model)


def caution(model: Model) -> float:
    """How much it minds danger. One who must win by attacking cannot hang back for ever."""
    if duties.role_of(model) is Role.WARD:
        return 1.0
    return max(0.0, min(1.0, (LAST_STRAW - model.field.state.turn) / (LAST_STRAW - PATIENCE)))


def _worths_on(field: Field) -> Mapping[str, Worth]:
    return field.recall("worths", lambda: _worths(field))


def _worths(field: Field) -> Mapping[str, Worth]:
    states = field.state.models.values()
    lost = frozenset(m.id for m in states if m.where in (Where.CASUALTY, Where.CAPTURED))
    safe = frozenset(m.id for m in states if m.where is Where.ESCAPED)
    worths = _worths_after(field.scenario, lost, safe)
    bearers = holdings.bearers_for(field.models[0]) if field.models else []
    return {**worths, **{each.id: worths[each.id] + A_PRIZE for each in bearers}}


@lru_cache(maxsize=64)
def _worths_after(
    scenario: Scenario, lost: frozenset[str], safe: frozenset[str]
) -> Mapping[str, Worth]:
    """Its share of its force's strength, and of the ending that its loss brings nearest."""
    staked: dict[str, Worth] = {}
    for way in scenario.victory:
        for model_id, share in _staked_by(way, lost, safe).items():
            staked[model_id] = max(staked.get(model_id, 0), share / (1 + (way.winner == DRAW)))
    for goal in (goal for force in scenario.forces.values() for goal in force.goals):
        for model_id in goal.guard:
            staked.setdefault(model_id, 0.5 / len(goal.guard))
    return {each: share + staked.get(each, 0) for each, share in _shares(scenario).items()}


def _staked_by(way: Victory, lost: frozenset[str], safe: frozenset[str]) -> dict[str, Worth]:
    left = [each for each in way.models if each not in lost | safe]
    needed = way.at_least or len(way.models)
    if way.scored or way.cut_off:
        return {}
    if way.escaped:
        to_spare = sum(each not in lost for each in way.models) - needed
        return dict.fromkeys(left, 0.8 / max(1, to_spare + 1)) | dict.fromkeys(way.including, 1.0)
    to_go = needed - sum(each in lost for each in way.models)
    return dict.fromkeys(left, 1 / to_go**STEEP) if 0 < to_go <= len(left) else {}


@lru_cache(maxsize=8)
def _shares(scenario: Scenario) -> Mapping[str, Worth]:
    totals = Counter[str]()
    for each in scenario.cast.values():
        totals[each.force] += _points(each.profile)
    returning = {each for rule in scenario.rules for each in getattr(rule, "returning", ())}
    return {
        each.id: A_FORCE
        * (REPLACEABLE if each.id in returning else 1)
        * _points(each.profile)
        / totals[each.force]
        for each in scenario.cast.values()
    }


def _points(profile: Profile) -> int:
    skill = profile.fight + profile.strength + profile.defence
    return profile.points or max(1, profile.attacks) * profile.wounds * skill // 2


@lru_cache(maxsize=8)
def _to_be_subdued(scenario: Scenario) -> frozenset[str]:
    goals = (goal for force in scenario.forces.values() for goal in force.goals)
    return frozenset(each for goal in goals for each in goal.subdue)
