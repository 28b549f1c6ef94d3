"""Shielding: twice the Duel dice, and no Strikes."""

from game.battle.fights.fight import sides_of
from game.battle.model import Model
from game.battle.ratings import Stat
from game.battle.rule import Deed, Rule


def may_shield(model: Model) -> bool:
    """Whether it and every friend in its Fight could."""
    friends, _ = sides_of(model)
    return bool(friends) and all(
        any(friend.field.any_rule(means, friend) for means in (Rule.has_shield, Rule.can_parry))
        and not (friend.mount or friend.why_not(Deed.SHIELD))
        for friend in friends
    )


def is_shielding(model: Model) -> bool:
    if not (model.state.shielding and may_shield(model)):
        return False
    return all(friend.state.shielding for friend in sides_of(model)[0])


def duel_dice(model: Model) -> int:
    return model.value(Stat.ATTACKS) * (2 if is_shielding(model) else 1)
