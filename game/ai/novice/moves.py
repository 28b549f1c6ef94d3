"""One model's move: its own, or one that a rule hands to this player."""

from collections.abc import Sequence

from game.ai.novice import charging, roles, sides, walking
from game.ai.novice.roles import Role
from game.ai.novice.wishes import Wish, closing_on, hazard_at, spite_for, walk_to, wish_of
from game.battle.fights.support import is_supporting
from game.battle.fights.weapons import Spear
from game.battle.heroic.move import HeroicMarch
from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.route import Plan, Route
from game.battle.rule import Deed, Rule, Urge
from game.battle.rules.fire import Ablaze
from game.battle.shooting import likeliest_shots
from game.core.decisions import Answer, Decision, Offer
from game.table.terrain import Going
from game.table.units import CONTACT, Inches

HELD_UP = 0.4  # a walk that gains less than this share of the move is as good as blocked
CLOSE: Inches = 1.5
BEARABLE: Inches = 2.0  # a hazard for which neither a good place nor a Charge is given up
FAIR_SHOT = 0.1  # the chance to wound for which an archer stands off


def turn_order(model: Model) -> tuple[int, float]:
    """Guards pin what they can before an escaper runs; the others form up on it afterwards."""
    role = roles.role_of(model)
    if urge := model.field.any_rule(Rule.urge, model):
        return -1, urge.to_go(model.at)  # the head of a column first
    if role is Role.WARD or model.has(HeroicMarch):
        return -1, 0.0
    if role is Role.ENSIGN or (_is_second_rank(model) and role is not Role.GUARD):
        return 3 + (role is Role.ENSIGN), 0.0
    if role in (Role.VANGUARD, Role.HOLDER):
        enemy = sides.nearest_enemy(model)
        return 0, model.gap(enemy) if enemy else 0.0
    if role is Role.GUARD:
        return (0 if charging.targets_of(model) else 2), 0.0
    if role is Role.HUNTER and (quarry := roles.quarry_of(model)):
        return 0, model.gap(quarry)  # the nearest first, so as not to stand in its way
    if role is Role.ESCORT:
        return 1, roles.still_to_go(model)
    goal = roles.errand_of(model) or roles.exit_of(model)
    return 1, walk_to(model, goal).cost(model.at) if goal else 0.0


def posture(model: Model, offers: Sequence[Offer]) -> Answer | None:
    """Lie down to put out a fire; otherwise, stand."""
    wanted = f"{'lie' if model.has(Ablaze) else 'stand'}:{model.id}"
    return next((offer.answer() for offer in offers if offer.id == wanted), None)


def setting_off(model: Model, offers: Sequence[Offer]) -> Answer | None:
    """The roll that comes before its first step, if it has anywhere to go."""
    offer = next((o for o in offers if o.id == f"set-off:{model.id}"), None)
    if offer is None or _is_well_placed(model, roles.role_of(model)):
        return None
    if roles.role_of(model) in roles.TRAVELLERS:  # even to step off the board from its very edge
        return offer.answer()
    wish = wish_of(model)
    is_content = wish.cost(model.at) <= wish.content and not charging.targets_of(model)
    return None if is_content else offer.answer()


def charge(route: Route) -> Plan | None:
    model = route.model
    if not (targets := charging.targets_of(model)):
        return None
    if _is_second_rank(model) and (is_supporting(model) or charging.backing_up(route)):
        return None
    return _unless_rash(model, charging.first_charge(route, targets))


def advance(route: Route) -> Plan | None:
    """The move of a model with no Charge to make. None if it does best to stay where it is."""
    model = route.model
    if model.is_prone and model.has(Ablaze):
        return walking.crawl(route)
    if urge := route.terms.urge:
        return None if model.has_moved else _press_on(route, urge)
    role = roles.role_of(model)
    if _is_well_placed(model, role):
        return None
    if plan := _unless_rash(model, charging.backing_up(route)):
        return plan
    wish = wish_of(model)
    if wish.cost(model.at) + hazard_at(model, model.at) <= wish.content:
        return None
    walk, gain = walking.best_walk(route, wish)
    goal = (
        walk is None
        and role in roles.TRAVELLERS
        and (roles.errand_of(model) or roles.exit_of(model))
    )
    if goal and (plan := walking.last_step(route, goal)):  # the nearest spot on it is blocked
        return plan
    if (
        role in (Role.GUARD, Role.WARD, Role.ESCORT, Role.ENSIGN)
        or model.has_moved
        or gain > HELD_UP * route.terms.left
    ):
        return walk
    if wish.cost(model.at) <= gain + wish.content or (role in roles.TRAVELLERS and gain > 0.5):
        return walk
    return _force_a_way(route, wish, walk)


def guided_move(decision: Decision) -> Answer:
    """Its own model goes where it wishes, and an enemy where it least wishes."""
    route = route_among(decision.offers, decision.subject)
    if route is None:
        return decision.suggestion
    if route.model.seat == decision.seat:
        plan = charge(route) or advance(route)
    else:
        plan, _ = walking.best_walk(route, spite_for(route.model))
    return route.answer(plan.path) if plan else decision.suggestion


def route_among(offers: Sequence[Offer], model_id: str | None) -> Route | None:
    routes = (offer for offer in offers if isinstance(offer, Route))
    return next((route for route in routes if route.subject == model_id), None)


def _press_on(route: Route, urge: Urge) -> Plan | None:
    """The move that it must make; or if the way is blocked, a Charge on whoever blocks it."""
    model = route.model
    quarry = sides.nearest_enemy(model) or model
    walk = walking.obey(route, urge, closing_on(model, quarry.at))
    if walk and urge.to_go(model.at) - urge.to_go(walk.path[-1]) >= urge.gain - CONTACT:
        return walk
    blockers = sorted(charging.blockers_of(model), key=lambda enemy: urge.to_go(enemy.at))
    return charging.first_charge(route, blockers) or walk


def _unless_rash(model: Model, plan: Plan | None) -> Plan | None:
    is_rash = plan and hazard_at(model, plan.path[-1]) > hazard_at(model, model.at) + BEARABLE
    return None if is_rash else plan


def _is_second_rank(model: Model) -> bool:
    """A spear in a host does more behind a friend than in a Fight of its own."""
    return bool(model.has(Spear)) and not model.profile.is_hero and sides.is_in_a_host(model)


def _force_a_way(route: Route, wish: Wish, walk: Plan | None) -> Plan | None:
    """It is held up, by the enemy or by water."""
    model = route.model
    tried = charging.targets_of(model)[: charging.TRIES]
    in_the_way = (e for e in charging.blockers_of(model) if e not in tried)
    plan = _unless_rash(model, charging.first_charge(route, in_the_way)) or walk
    if plan or model.why_not(Deed.SWIM) or not model.field.terrain.with_going(Going.DEEP_WATER):
        return plan
    return walking.best_walk(route, wish, swim=True)[0]


def _is_well_placed(model: Model, role: Role) -> bool:
    """A ward among its guards, or an archer whose arrows have a fair chance."""
    if is_supporting(model):
        return True
    if hazard_at(model, model.at) > BEARABLE:
        return False
    if role is Role.WARD:
        return sum(model.within(CLOSE, friend) for friend in sides.friends_near(model, CLOSE)) >= 2
    is_an_archer = role is Role.HUNTER and not model.is_a("Monster")
    if is_an_archer and any(not weapon.is_thrown for weapon in model.all_of(Missile)):
        shots = (
            s for s in likeliest_shots(model) if not (s.weapon.is_thrown or s.target.is_engaged)
        )
        return any(float(shot.chance_to_wound(shot.target)) >= FAIR_SHOT for shot in shots)
    return False
