"""What Heroes hold in reserve: a Heroic Move, the Ring, and whatever works once a game."""

from game.ai.novice import charging, roles
from game.battle.field import Field
from game.battle.heroic.move import HeroicMove
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rules.ring import WearingTheRing, sees_the_wearer
from game.core.decisions import Answer, Decision


def declaration(view: Field, decision: Decision) -> Answer:
    """One Heroic Move a turn, by the side that would otherwise move second."""
    for offer in decision.offers:
        if offer.subject and offer.id == f"{HeroicMove.name}:{offer.subject}":
            hero = view[offer.subject]
            is_late = hero.state.force != view.state.priority
            is_led = any(friend.has(HeroicMove) for friend in hero.friends)
            if is_late and not is_led and _must_move_first(hero):
                return offer.answer()
    return decision.suggestion


def ring(model: Model, decision: Decision) -> Answer | None:
    """A ward wears it in danger, unless some enemy would see the wearer all the better."""
    offer = next((offer for offer in decision.offers if offer.id == f"ring:{model.id}"), None)
    if offer is None:
        return None
    hides = not any(map(sees_the_wearer, model.enemies))
    if model.has(WearingTheRing):
        near = any(model.within(2 * roles.reach(enemy), enemy) for enemy in model.enemies)
        return None if hides and near else offer.answer()
    return offer.answer() if hides and roles.is_guarded(model) and _is_in_danger(model) else None


def once_a_game(view: Field, decision: Decision) -> Answer:
    """It is saved for an enemy who must be slain, if there is one."""
    model = view[decision.subject or ""]
    wanted = roles.wanted_by(model)
    is_wasted = wanted and not any(foe in wanted for foe in model.foes)
    return decision.passive if is_wasted and decision.passive else decision.suggestion


def _must_move_first(hero: Model) -> bool:
    """To get away; or, if the Might is free, to choose its own Fight."""
    if roles.role_of(hero) in roles.TRAVELLERS:
        return _is_in_danger(hero)
    return hero.free_points(Store.MIGHT) > 0 and bool(charging.targets_of(hero))


def _is_in_danger(model: Model) -> bool:
    return any(roles.threatens(enemy, model) for enemy in model.enemies)
