"""Whether a die is worth mending with Might."""

from collections.abc import Callable

from game.ai.advice import Advice
from game.ai.veteran import clashes, spells, stakes
from game.ai.veteran.stakes import Worth
from game.battle.field import Field
from game.battle.fights.duel import DRAW_LEVEL
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rule import Roll
from game.core.decisions import Decision, Offer


def mend(view: Field, decision: Decision) -> Advice | None:
    """None where it knows no better than the game's own suggestion."""
    model = view[decision.subject or ""]
    stake = _stake(model, decision)
    if stake is None:
        return None
    worth, what = stake

    def profit(offer: Offer) -> Worth:
        points = int(offer.id.removeprefix("might:"))
        gain = worth / 2 if offer.label.endswith(DRAW_LEVEL) else worth
        return gain - stakes.price_of(model, Store.MIGHT, points)

    spends, thrifty = _split(decision, lambda offer: offer.id.startswith("might:"))
    if profit(best := max(spends, key=profit)) > 0:
        return Advice(best.answer(), f"{what} is worth the Might.")
    return Advice(
        thrifty[0].answer(), f"{what} is not worth the Might, which will be needed later."
    )


def _split(decision: Decision, test: Callable[[Offer], bool]) -> tuple[list[Offer], list[Offer]]:
    return [o for o in decision.offers if test(o)], [o for o in decision.offers if not test(o)]


def _stake(model: Model, decision: Decision) -> tuple[Worth, str] | None:
    other = model.field[decision.target] if decision.target else None
    if decision.about == Roll.DUEL:
        clash = clashes.clash(*clashes.sides_round(model))
        return (clash.dealt + clash.taken, "Winning this Duel") if model.foes else None
    if decision.about == Roll.TO_WOUND and other:
        return stakes.a_wound_on(other) * other.is_enemy_of(model), f"A Wound on {other}"
    if decision.about == Roll.FATE:
        is_dying = model.state.wounds == 1 and not model.state.fate
        return (
            (float("inf"), "Staying alive")
            if is_dying
            else (stakes.a_wound_on(model), "A Wound saved")
        )
    if other and (power := spells.power_called(other, decision.about)):
        return spells.effect_of(other, power, model), f"Resisting {power.label}"
    return None
