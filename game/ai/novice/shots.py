"""Whom to shoot at, and with what."""

from game.ai.novice import roles
from game.battle.field import Field
from game.battle.shooting import Shot, shots_of
from game.core.decisions import Answer, Decision


def next_shot(view: Field, decision: Decision) -> Answer:
    """The first model that has a shot worth taking takes its best."""
    offered = {offer.id for offer in decision.offers}
    for shooter in view.standing(dict.fromkeys(o.subject for o in decision.offers if o.subject)):
        shots = [s for s in shots_of(shooter) if _offer_id(s) in offered and _is_worth_taking(s)]
        if shots:
            wanted = roles.wanted_by(shooter)
            best = max(shots, key=lambda s: s.prospect().chance * (1 + (s.target in wanted)))
            return Answer(_offer_id(best), best.target.id)
    return decision.suggestion


def _offer_id(shot: Shot) -> str:
    return f"shoot:{shot.shooter.id}:{shot.weapon.name}"


def _is_worth_taking(shot: Shot) -> bool:
    """Never into a friend's Fight, nor to wake a Sentry whom nobody needs to kill."""
    if shot.target.is_engaged or not shot.weapon.is_worth_throwing(shot):
        return False
    fair_game = roles.is_alert(shot.target) or shot.target in roles.wanted_by(shot.shooter)
    return fair_game and shot.prospect().chance > 0
