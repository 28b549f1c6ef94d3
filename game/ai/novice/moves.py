"""One model's move: its own, or one that a rule hands to this player."""

from dataclasses import replace

from game.ai.novice import charging, roles, walking
from game.ai.novice.roles import Role
from game.ai.novice.wishes import Wish, wish_of
from game.battle.model import Model
from game.battle.route import Plan, Route
from game.battle.rules.fire import Ablaze
from game.battle.shooting import shots_of
from game.core.decisions import Answer, Decision, Offer

HELD_UP = 0.4  # a walk that gains less than this share of the move is as good as blocked


def turn_order(model: Model) -> tuple[int, float]:
    """Guards pin what they can, then their ward moves, and the rest form up on it."""
    role = roles.role_of(model)
    if role is Role.GUARD:
        return (0 if charging.targets_of(model) else 2), 0.0
    if role is Role.HUNTER and (quarry := roles.quarry_of(model)):
        return 0, model.gap(quarry)  # the nearest first, so as not to stand in its way
    return 1, 0.0


def posture(model: Model, decision: Decision) -> Answer | None:
    """Lie down to put out a fire; otherwise, stand."""
    wanted = f"{'lie' if model.has(Ablaze) else 'stand'}:{model.id}"
    return next((offer.answer() for offer in decision.offers if offer.id == wanted), None)


def own_move(route: Route) -> Plan | None:
    """None if it does best to stay where it is."""
    model = route.model
    if model.is_prone and model.has(Ablaze):
        return walking.crawl(route)
    if charge := charging.first_charge(route, charging.targets_of(model)):
        return charge
    role, wish = roles.role_of(model), wish_of(model)
    if role is Role.HUNTER and _would_rather_shoot(model):
        return None
    walk, gain = walking.best_walk(route, wish)
    if role in (Role.GUARD, Role.WARD) or model.has_moved or gain > HELD_UP * route.terms.left:
        return walk
    if wish.cost(model.at) <= gain + wish.content or (role is Role.ESCAPER and gain > 0.5):
        return walk
    return _force_a_way(route, wish, walk)


def guided_move(decision: Decision) -> Answer:
    """Its own model goes where it wishes, and an enemy where it least wishes."""
    route = route_among(decision.offers, decision.subject)
    if route is None:
        return decision.suggestion
    if route.model.seat == decision.seat:
        plan = own_move(route)
    else:
        wish = wish_of(route.model)
        spite = replace(
            wish, cost=lambda at: -min(wish.cost(at), 1000), ahead=lambda _: route.model.at
        )
        plan, _ = walking.best_walk(route, spite)
    return route.answer(plan.path) if plan else decision.suggestion


def route_among(offers: tuple[Offer, ...], model_id: str | None) -> Route | None:
    routes = (offer for offer in offers if isinstance(offer, Route))
    return next((route for route in routes if route.subject == model_id), None)


def _force_a_way(route: Route, wish: Wish, walk: Plan | None) -> Plan | None:
    """It is held up, by the enemy or by water."""
    model = route.model
    in_the_way = (enemy for enemy in charging.blockers_of(model) if roles.is_alert(enemy))
    plan = charging.first_charge(route, in_the_way) or walk
    return plan or walking.best_walk(route, wish, swim=True)[0]


def _would_rather_shoot(model: Model) -> bool:
    """An archer stands off for as long as its arrows have a fair chance."""
    shots = (shot for shot in shots_of(model) if not shot.weapon.is_thrown)
    return any(shot.prospect().chance >= 0.1 and not shot.target.is_engaged for shot in shots)
