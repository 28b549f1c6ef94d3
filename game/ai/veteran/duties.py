"""What each model is for: as a novice sees it, but with more care for whoever must get away."""

from game.ai.novice import roles, sides
from game.ai.novice.roles import Role
from game.battle.model import Model
from game.table.units import Inches

A_FIGHTER = 5  # the Fight value
IN_SIGHT: Inches = 12.0


def role_of(model: Model) -> Role:
    role = roles.role_of(model)
    if role is not Role.ESCAPER or roles.is_guarded(model) or model.profile.fight < A_FIGHTER:
        return role
    ward = roles.ward_of(model)
    return Role.ESCORT if ward and roles.is_guarded(ward) and roles.exit_of(ward) else role


def is_travelling(model: Model) -> bool:
    return role_of(model) in roles.TRAVELLERS


def is_shy(model: Model) -> bool:
    """Whether it would rather not fight at all."""
    return is_travelling(model) or role_of(model) is Role.WARD


def vanguard_of(model: Model) -> list[Model]:
    """The champions near a traveller who must get away too. One who is staying behind does better
    to hold the enemy while its ward runs."""
    friends = sides.friends_near(model, IN_SIGHT) if is_travelling(model) else []
    return [each for each in friends if role_of(each) is Role.ESCORT and roles.exit_of(each)]


def is_cutting_a_way(model: Model) -> bool:
    ward = roles.ward_of(model) if role_of(model) is Role.ESCORT else None
    return ward is not None and bool(vanguard_of(ward))


def escorts_of(model: Model) -> list[Model]:
    """Its vanguard, while the enemy bars its road."""

    def work_out() -> list[Model]:
        escorts = vanguard_of(model)
        near = sides.enemies_near(model, IN_SIGHT) if escorts else []
        return escorts if any(roles.bars_the_way(enemy, model) for enemy in near) else []

    return model.field.recall(("escorts", model.id), work_out)


def is_giving_chase(model: Model) -> bool:
    quarry = roles.quarry_of(model) if role_of(model) is Role.HUNTER else None
    return quarry is not None and is_travelling(quarry)
