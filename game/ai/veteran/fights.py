"""The choices of the Fight phase: stances, whom to Strike, and where to Back Away."""

from dataclasses import replace
from typing import Any

from game.ai.advice import Advice
from game.ai.novice import roles
from game.ai.veteran import duties, stakes
from game.ai.veteran.stakes import Worth
from game.ai.veteran.wishes import wish_of
from game.battle.field import Field
from game.battle.fights.fight import Fight, fight_of, sides_of
from game.battle.fights.forecast import forecast
from game.battle.fights.shielding import is_shielding
from game.battle.fights.special_strikes import Stab
from game.battle.fights.support import arrayed_against
from game.battle.fights.weapons import special_strike
from game.battle.model import Model
from game.battle.odds import percent
from game.battle.placing import Place
from game.core.decisions import Decision, Offer, Pick

WORTH_A_CHANGE = 0.02  # of the Wounds at stake


def stance(model: Model, offers: list[Offer]) -> Advice | None:
    """The change that does most for the exact odds of its Fight, if any does much."""
    fight = fight_of(model)
    if fight is None:
        return None
    ours, theirs = sides_of(model)
    dealt, taken = (max(map(stakes.a_wound_on, side), default=0.0) for side in (theirs, ours))

    def worth(field: Field) -> Worth:
        own, other = forecast(field, fight, quick=True)[:: 1 if model.id in fight.sides[0] else -1]
        return (
            float(own.wounds) * dealt - float(other.wounds) * taken - _risk(field[model.id], fight)
        )

    now = worth(model.field)
    gains = [(worth(_changed(model, offer)) - now, offer) for offer in offers]
    gain, best = max(gains, key=lambda each: each[0])
    if gain <= WORTH_A_CHANGE * min(dealt, taken):
        return None
    return Advice(best.answer(), f"“{best.label}” gives {model} the better of this Fight.")


def strike(view: Field, decision: Decision) -> Advice | None:
    offer = decision.offers[0]
    if not isinstance(offer, Pick) or not all(prospects := list(map(offer.prospect, offer.among))):
        return None
    chances = {each: p.chance for each, p in zip(offer.among, prospects, strict=True) if p}
    best = max(chances, key=lambda each: chances[each] * stakes.a_wound_on(view[each]))
    reason = f"A Wound on {view[best]} counts for most, at {percent(chances[best])}."
    return Advice(offer.answer(best), reason)


def back_away(view: Field, decision: Decision) -> Advice | None:
    """One who has somewhere to go gains its inch that way."""
    model, offer = view[decision.subject or ""], decision.offers[0]
    if not isinstance(offer, Place) or not duties.is_travelling(model):
        return None
    wish, usual = wish_of(model), offer.suggested[model.id]
    spot = offer.nearest(model.id, wish.ahead(roles.reach(model)), {})
    is_sound = not (offer.why_not({model.id: spot}) or view.terrain.deep_water_at(spot))
    is_level = view.terrain.elevation_at(spot) == view.terrain.elevation_at(usual)
    if is_sound and is_level and wish.cost(spot) < wish.cost(usual) - 0.1:
        return Advice(offer.answer({model.id: spot}), f"This inch is on the way for {model}.")
    return None


def _changed(model: Model, offer: Offer) -> Field:
    what, _, weapon = offer.id.removeprefix(f"stance:{model.id}").lstrip(":").partition(":")
    changes: dict[str, dict[str, Any]] = {
        "": {"special_strike": not model.state.special_strike},
        "hands": {"two_handed": not model.state.two_handed},
        "shield": {"shielding": not is_shielding(model)},
        "weapon": {"weapon": weapon},
    }
    state = model.field.state.copy()
    for each in sides_of(model)[0] if what == "shield" else [model]:
        state.models[each.id] = replace(each.state, **changes[what])
    return Field(model.field.scenario, state, like=model.field)  # a stance moves nobody


def _risk(model: Model, fight: Fight) -> Worth:
    """Of a Stab, which the odds leave out: a weak hit, if the Duel is lost."""
    intended = model.state.special_strike and special_strike(model, arrayed_against(model, fight))
    return stakes.a_wound_on(model) / 3 if intended is Stab else 0.0
