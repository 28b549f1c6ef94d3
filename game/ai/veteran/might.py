"""Whether a die is worth mending with Might."""

from collections.abc import Callable

from game.ai.advice import Advice
from game.ai.novice import sides
from game.ai.veteran import clashes, duties, ring, spells, stakes
from game.ai.veteran.stakes import Worth
from game.battle.field import Field
from game.battle.fights.duel import DRAW_LEVEL
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rule import Roll
from game.battle.rules.ring import RING_ROLL
from game.core.decisions import Decision, Offer

KEPT = 0.25  # the share of an ordinary Duel that a point in hand will one day turn


def price_of(model: Model, points: int = 1) -> Worth:
    """However little the Hero is worth itself, its Might can win Duels that matter."""
    paid, enemies = max(0, points - model.free_points(Store.MIGHT)), sides.enemies_of(model)
    price = stakes.price_of(model, Store.MIGHT, points)
    if not (paid and enemies):
        return price
    usual = sorted(enemies, key=stakes.worth_of)[len(enemies) // 2]
    duel = clashes.clash((clashes.prowess_of(model).standing,), (clashes.prowess_of(usual),))
    return max(price, paid * KEPT * (duel.dealt + duel.taken))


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
        return gain - price_of(model, points)

    spends, thrifty = _split(decision, lambda offer: offer.id.startswith("might:"))
    if profit(best := max(spends, key=profit)) > 0:
        return Advice(best.answer(), f"{what} is worth the Might.")
    return Advice(
        thrifty[0].answer(), f"{what} is not worth the Might, which will be needed later."
    )


def stiffen(view: Field, decision: Decision, charge: Worth) -> Advice | None:
    """A Courage test: before a Charge of some worth, or one that would cost a traveller a move."""
    model = view[decision.subject or ""]
    worth = charge or (1.5 * stakes.a_turn_for(model) if duties.is_travelling(model) else 0.0)
    if not worth:
        return None
    spends, thrifty = _split(decision, lambda offer: offer.id.startswith("will:"))

    def price(offer: Offer) -> Worth:
        will = int(offer.id.removeprefix("will:"))
        might = decision.short - will
        return stakes.price_of(model, Store.WILL, will) + stakes.price_of(model, Store.MIGHT, might)

    if price(best := min(spends, key=price)) < worth:
        return Advice(best.answer(), "Passing this test is worth the price.")
    return Advice(thrifty[0].answer(), "Passing this test would cost more than it gains.")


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
    if decision.about == RING_ROLL:
        return ring.losing_control(model), "Keeping control"
    if other and (power := spells.power_called(other, decision.about)):
        return spells.effect_of(other, power, model), f"Resisting {power.label}"
    return None
