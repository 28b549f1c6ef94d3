"""Whom to Charge."""

from cmath import rect
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from math import tau

from game.ai.novice import holdings, roles, sides
from game.ai.novice.lanes import Lanes, is_plain_going
from game.ai.novice.roles import Role
from game.battle import ground
from game.battle.fights.support import is_supporting, spears_behind
from game.battle.fights.weapons import Spear
from game.battle.model import Model
from game.battle.route import Plan, Route
from game.battle.rule import Rule
from game.table.units import CONTACT, Inches, Path, Point, length

TRIES = 2  # how many plain paths to one target are judged, and how many targets get the planner
MOST_TARGETS = 5
PLACES = 24  # round a base
CROWD = 3  # so many friends on one enemy are enough, unless it is the one that must be slain
SALLY: Inches = 2.0  # how far from its ground a garrison will go to Charge
CORDON: Inches = 12.0  # and a vanguard, from its ward


def targets_of(model: Model) -> list[Model]:
    """The enemies within a move that it has good reason to Charge, the most pressing first."""
    return model.field.recall(("targets", model.id), lambda: _targets(model))


def _targets(model: Model) -> list[Model]:
    role, field = roles.role_of(model), model.field
    if role in (*roles.TRAVELLERS, Role.WARD, Role.ENSIGN):
        return []
    if field.any_rule(Rule.will_wanted, model) or field.any_rule(Rule.lies_low, model):
        return []
    if not (near := within_reach(model)):
        return []
    if field.any_rule(Rule.urge, model):  # it turns aside only for a prize
        return [enemy for enemy in near if enemy in holdings.bearers_for(model)]
    ward = roles.ward_of(model)
    if role is Role.ESCORT:  # it has to get away too
        near = [e for e in near if e.is_helpless or not roles.outmatches(e, model)]
    threats = [enemy for enemy in near if ward and roles.threatens(enemy, ward)]
    threats.sort(key=lambda enemy: (not enemy.is_engaged, ward.gap(enemy) if ward else 0))
    if role is Role.GUARD:
        return threats + [e for e in near if _is_worth_joining(e, ward)]
    if role is Role.ESCORT:
        threats = [e for e in threats if not e.is_engaged or ward in e.foes]
        return list(dict.fromkeys(threats + [e for e in near if roles.bars_the_way(e, model)]))
    if role is Role.VANGUARD:
        near = [e for e in near if (ward and e.within(CORDON, ward)) or roles.threatens(e, model)]
    zone = holdings.zone_of(model)
    if zone and model.base.gap_to(zone) < SALLY:
        near = [enemy for enemy in near if enemy.base.gap_to(zone) < SALLY]
        threats = [enemy for enemy in threats if enemy in near and len(enemy.foes) < CROWD]
    wanted = roles.wanted_ids(model) or {enemy.id for enemy in near}
    prey = [e for e in near if e.id in wanted and (len(wanted) == 1 or len(e.foes) < CROWD)]
    others = [e for e in near if len(e.foes) < CROWD and not e.is_helpless]
    ranked = (sorted(some, key=partial(_rank, model)) for some in (prey, others))
    first, second = ranked
    return list(dict.fromkeys(threats + first + second * roles.is_one_of_a_mob(model)))


def blockers_of(model: Model) -> list[Model]:
    """Whom to fight for want of a way past: the nearest to where it is going, and the weakest."""
    role = roles.role_of(model)
    goal = (roles.quarry_of(model) if role is Role.HUNTER else None) or model
    if model.carried and not model.mount:  # it would drop its load
        return []
    if model.field.any_rule(Rule.lies_low, model):
        return []
    near = [enemy for enemy in within_reach(model) if roles.is_alert(enemy)]
    is_free = not model.field.any_rule(Rule.urge, model)
    if (
        is_free and model.field.state.turn <= roles.PATIENCE
    ):  # after that, any Fight is better than none
        if roles.is_spent(model):
            return []
        if role in roles.TRAVELLERS and model.friends:
            near = [enemy for enemy in near if roles.outmatches(model, enemy)]
        near = [e for e in near if e.is_helpless or e.is_engaged or not roles.outmatches(e, model)]
    return sorted(near, key=lambda e: goal.gap(e) - 4 * roles.chance_against(model, e))


def first_charge(route: Route, targets: Iterable[Model]) -> Plan | None:
    """A Charge on the first target that can be reached without trusting to a Jump or a swim."""
    model, tries = route.model, 0
    for target in islice(targets, MOST_TARGETS):
        lanes = Lanes(route, target)
        spots = [spot for spot in _places_at(route, target) if lanes.has_room(spot)]
        if not (spots or ground.barriers_of(target)) or route.why_no_charge(target):
            continue
        for path in islice(_plain_charges(route, lanes, target, spots), TRIES):
            if _is_sure(plan := route.allows(path)):
                return plan
        tries += 1
        is_worth_it = _is_worth_planning(model, target, tries)
        if is_worth_it and _is_sure(plan := route.charge(target, may_jump=False)):
            return plan
    return None


def _is_worth_planning(model: Model, target: Model, tries: int) -> bool:
    """One of a host leaves an awkward Charge to better placed friends, unless much hangs on it."""
    if model.profile.is_hero:
        return tries <= TRIES
    if tries > 1 or not sides.is_in_a_host(model):
        return tries == 1
    is_the_one = len(roles.wanted_ids(model)) == 1 and roles.wants(model, target)
    return is_the_one or not is_plain_going(model, target.at)


def within_reach(model: Model) -> list[Model]:
    """Those it could touch on open ground, or fight over a barrier."""
    most = (
        model.state.move.left if model.did("set-off") and model.state.move else roles.reach(model)
    )
    return [
        enemy
        for enemy in model.enemies_near(most + ground.CONTROL_ZONE)
        if model.within(most + ground.CONTROL_ZONE, enemy)
        and (model.within(most, enemy) or ground.barriers_of(enemy))
    ]


def backing_up(route: Route) -> Plan | None:
    """A spear's walk to the back of a friend who is fighting and has no Support."""
    model = route.model
    if not model.has(Spear) or is_supporting(model):
        return None
    field, lanes = model.field, Lanes(route)
    near = field.near(model.base, route.terms.left, among=field.engagements.by_model)
    fighting = (each for each in near if each is not model and not each.is_enemy_of(model))
    bare = (f for f in sorted(fighting, key=model.gap) if not spears_behind(field, [f.id]))
    for friend in islice(bare, MOST_TARGETS):
        paths = ((model.at, spot) for spot in _places_at(route, friend) if lanes.has_room(spot))
        for path in islice((path for path in paths if lanes.is_open(*path)), TRIES):
            if (plan := route.allows(path)) and not (plan.charges or plan.leg.crossing):
                return plan
    return None


def _places_at(route: Route, target: Model) -> Iterator[Point]:
    """Spots in base contact that are within the move as the crow flies, the nearest first."""
    model, centre = route.model, complex(*target.at)
    span = model.base.radius + target.base.radius + CONTACT / 4
    nearest = complex(*ground.heading(target.at, model.at)) * span
    for step in sorted(range(-PLACES // 2, PLACES // 2), key=abs):
        spot = centre + nearest * rect(1, tau * step / PLACES)
        if abs(spot - complex(*model.at)) <= route.terms.left:
            yield spot.real, spot.imag


def _plain_charges(
    route: Route, lanes: Lanes, target: Model, spots: Iterable[Point]
) -> Iterator[Path]:
    """Straight in, or squarely in from a little way out: these spare the planner."""
    start, beside = lanes.start, route.model.gap(target) <= ground.CONTROL_ZONE
    for spot in spots:
        dx, dy = ground.heading(target.at, spot)
        for run_up in (0.0, 0.5, 1.0):
            bend = spot[0] + dx * run_up, spot[1] + dy * run_up
            path = (start, bend, spot) if run_up else (start, spot)
            minds_zones = not beside and (run_up > 0 or target.is_engaged)
            if (
                length(path) <= route.terms.left
                and lanes.is_open(start, bend, minds_zones)
                and lanes.is_open(bend, spot, not beside and target.is_engaged)
            ):
                yield path
                break


def _is_sure(plan: Plan | None) -> bool:
    return bool(plan and plan.charges and not (plan.leg.crossing or plan.leg.water))


def _rank(model: Model, enemy: Model) -> float:
    """Lower is better: one who cannot strike back, one it can beat, one a friend has pinned."""
    promise = roles.chance_against(model, enemy) + 0.3 * enemy.is_helpless + 0.1 * enemy.is_engaged
    return model.gap(enemy) / 20 - promise


def _is_worth_joining(enemy: Model, ward: Model | None) -> bool:
    """A friend's Fight close by the ward, who is going nowhere."""
    if ward is None or roles.role_of(ward) in roles.TRAVELLERS:
        return False
    return enemy.is_engaged and len(enemy.foes) < CROWD and enemy.within(3, ward)
