"""Whom to shoot at."""

from itertools import islice

from game.ai.advice import Advice
from game.ai.novice.shots import is_fair as is_fair_to_a_novice
from game.ai.veteran import stakes
from game.ai.veteran.stakes import Worth
from game.battle.field import Field
from game.battle.missiles import Missile, Shot
from game.battle.model import Model
from game.battle.odds import percent
from game.battle.phases.shoot import WhoShoots
from game.battle.rule import Rule
from game.battle.shooting import aim, likeliest_shots
from game.core.decisions import Answer

NEAREST = 4
DEAREST = 3
STAMPEDE = 1.5  # any Wound may set a War Beast running


def next_shot(view: Field, decision: WhoShoots) -> Advice:
    each = (best_shot(shooter, decision) for shooter in view.standing(decision.subjects))
    none = Advice(decision.suggestion, "No shot that is left is worth taking.")
    return next(filter(None, each), none)


def best_shot(shooter: Model, decision: WhoShoots) -> Advice | None:
    offered = {offer.id for offer in decision.offers_of(shooter.id)}
    shots = (s for s in _worth_a_look(shooter) if _offer_id(s) in offered) if offered else ()
    best = max(filter(is_fair, shots), key=worth_of, default=None)
    if best is None or worth_of(best) <= 0:
        return None
    chance = percent(best.chance_to_wound(best.target))
    reason = f"{shooter} does most harm by shooting at {best.target}, with {chance} to wound."
    return Advice(Answer(_offer_id(best), best.target.id), reason)


def worth_of(shot: Shot) -> Worth:
    """The harm to the enemy less the risk to friends, over all the weapon's remaining shots."""

    def stake(model: Model) -> Worth:
        wound = stakes.a_wound_on(model) * (STAMPEDE if model.is_war_beast else 1)
        return wound if model.is_enemy_of(shot.shooter) else -wound

    each = sum(stake(model) * float(shot.chance_to_wound(model)) for model in shot.landings)
    return each * shot.weapon.shots_left(shot.shooter)


def is_fair(shot: Shot) -> bool:
    """Never to give itself away, to wake a Sentry for nothing, or to waste a single throw."""
    is_hiding = shot.shooter.field.any_rule(Rule.lies_low, shot.shooter)
    return not is_hiding and is_fair_to_a_novice(shot)


def _worth_a_look(shooter: Model) -> list[Shot]:
    """The nearest few, and those at the enemies whose Wounds count for most."""
    found = list(islice(likeliest_shots(shooter), NEAREST))
    for weapon in shooter.all_of(Missile) if found else ():
        near = (e for e in shooter.enemies if shooter.within(weapon.range, e))
        dearest = sorted(near, key=lambda each: -stakes.a_wound_on(each))[:DEAREST]
        found += [shot for each in dearest if not (shot := aim(shooter, weapon, each)).refusal]
    return found


def _offer_id(shot: Shot) -> str:
    return f"shoot:{shot.shooter.id}:{shot.weapon.name}"
