"""What each model is for: as a novice sees it, but with more care for whoever must get away."""

from game.ai.novice import roles
from game.ai.novice.roles import Role
from game.battle.model import Model

A_FIGHTER = 5  # the Fight value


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


def is_giving_chase(model: Model) -> bool:
    quarry = roles.quarry_of(model) if role_of(model) is Role.HUNTER else None
    return quarry is not None and is_travelling(quarry)
