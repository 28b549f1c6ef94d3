"""Whom to shoot at, and with what."""

from itertools import islice

from game.ai.novice import roles
from game.battle.field import Field
from game.battle.missiles import Missile, Shot
from game.battle.model import Model
from game.battle.phases.shoot import WhoShoots
from game.battle.rule import Deed
from game.battle.shooting import aim, likeliest_shots, shots_of
from game.core.decisions import Answer

WANTED = 2  # how much more a Wound is worth on an enemy that its force must slay
HERO = 2  # and on a Hero, of either side
BEAST = 4  # and on a War Beast, which any Wound may stampede
NEAREST = 3
GUARDED = 10  # and on a friend who must be kept alive
MARGIN = 1.25  # a shot must promise this much more harm to the enemy than to friends


def next_shot(view: Field, decision: WhoShoots) -> Answer:
    """The first model that has a shot worth taking takes its best."""
    for shooter in view.standing(decision.subjects):
        offered = {offer.id for offer in decision.offers_of(shooter.id)}
        if not offered:
            continue
        shots = (s for s in _in_view(shooter) if _offer_id(s) in offered and is_fair(s))
        best = max(shots, key=_worth, default=None)
        if best and _worth(best) > 0:
            return Answer(_offer_id(best), best.target.id)
    return decision.suggestion


def _in_view(shooter: Model) -> list[Shot]:
    """The shots to choose among. Round a War Beast they are too many to weigh: those at the beasts
    and their drivers will do, with the nearest few at anyone else."""
    field = shooter.field
    beasts = field.each_of(
        field.census("beasts", lambda: (m.id for m in field.models if m.is_war_beast))
    )
    if not beasts:
        return shots_of(shooter)
    marks = [
        m for beast in beasts if beast.is_enemy_of(shooter) for m in (beast, beast.driver) if m
    ]
    aimed = (aim(shooter, weapon, mark) for weapon in shooter.all_of(Missile) for mark in marks)
    return [*(s for s in aimed if not s.refusal), *islice(likeliest_shots(shooter), NEAREST)]


def _offer_id(shot: Shot) -> str:
    return f"shoot:{shot.shooter.id}:{shot.weapon.name}"


def is_fair(shot: Shot) -> bool:
    """Never to wake a Sentry whom nobody needs to kill, nor to waste what can be thrown once."""
    target = shot.target
    is_dozing = not roles.is_alert(target) and bool(target.why_not(Deed.SHOOT))
    is_wanted = roles.wants(shot.shooter, target)
    return (is_wanted or not is_dozing) and shot.weapon.is_worth_throwing(shot)


def _worth(shot: Shot) -> float:
    """The harm to the enemy less the risk to friends, over all the weapon's remaining shots."""

    def stake(model: Model) -> float:
        rank = HERO if model.profile.is_hero else 1
        if model.is_war_beast:  # and more as it weakens, so that the archers gang up on one
            rank = BEAST + model.profile.wounds - model.state.wounds
        if model.is_enemy_of(shot.shooter):
            return rank * (WANTED if roles.wants(shot.shooter, model) else 1)
        return -MARGIN * rank * (GUARDED if roles.is_guarded(model) else 1)

    each = sum(stake(model) * float(shot.chance_to_wound(model)) for model in shot.landings)
    return each * shot.weapon.shots_left(shot.shooter)
