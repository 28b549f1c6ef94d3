"""Whom to Charge."""

from collections.abc import Iterable
from itertools import islice

from game.ai.novice import roles
from game.ai.novice.roles import Role
from game.battle import ground
from game.battle.model import Model
from game.battle.route import Plan, Route

TRIES = 3  # how many targets have a Charge planned for them before giving up
CROWD = 3  # so many friends on one enemy are enough, unless it is the one that must be slain


def targets_of(model: Model) -> list[Model]:
    """The enemies within a move that it has good reason to Charge, the most pressing first."""
    role, near = roles.role_of(model), within_reach(model)
    ward = roles.ward_of(model)
    if role in (Role.ESCAPER, Role.WARD):
        return []
    threats = [enemy for enemy in near if ward and roles.threatens(enemy, ward)]
    threats.sort(key=lambda enemy: (not enemy.is_engaged, ward.gap(enemy) if ward else 0))
    if role is Role.GUARD:
        return threats + [e for e in near if _is_worth_joining(model, e, ward)]
    wanted = roles.wanted_by(model)
    if role is Role.HOLDER and (zone := roles.zone_of(model)):
        wanted = [enemy for enemy in near if enemy in wanted or enemy.base.gap_to(zone) < 1]
    elif not wanted:
        wanted = near
    prey = [e for e in near if e in wanted and (len(wanted) == 1 or len(e.foes) < CROWD)]
    return list(dict.fromkeys(threats + sorted(prey, key=lambda enemy: _rank(model, enemy))))


def blockers_of(model: Model) -> list[Model]:
    """Whom to fight for want of a way past: the nearest to where it is going, and the weakest."""
    quarry = roles.quarry_of(model) if roles.role_of(model) is Role.HUNTER else None
    goal = quarry or model
    return sorted(
        within_reach(model),
        key=lambda enemy: goal.gap(enemy) - 4 * roles.chance_against(model, enemy),
    )


def first_charge(route: Route, targets: Iterable[Model]) -> Plan | None:
    """A Charge on the first target that can be reached without trusting to a Jump or a swim."""
    plans = (route.charge(target) for target in islice(targets, TRIES))
    sure = (plan for plan in plans if plan and not (plan.leg.crossing or plan.leg.water))
    return next((plan for plan in sure if not _ends_afloat(route, plan)), None)


def within_reach(model: Model) -> list[Model]:
    most = roles.reach(model) + ground.CONTROL_ZONE
    return [enemy for enemy in model.enemies if model.within(most, enemy)]


def _rank(model: Model, enemy: Model) -> float:
    """Lower is better: one who cannot strike back, one it can beat, one a friend has pinned."""
    promise = roles.chance_against(model, enemy) + 0.3 * enemy.is_helpless + 0.1 * enemy.is_engaged
    return model.gap(enemy) / 20 - promise


def _is_worth_joining(guard: Model, enemy: Model, ward: Model | None) -> bool:
    """A friend's Fight close by the ward, who is going nowhere."""
    if ward is None or roles.role_of(ward) is Role.ESCAPER:
        return False
    return enemy.is_engaged and len(enemy.foes) < CROWD and enemy.within(3, ward)


def _ends_afloat(route: Route, plan: Plan) -> bool:
    wet = route.model.field.terrain.deep_water_at(plan.path[-1]) is not None
    return wet and not route.model.is_swimming
