"""When to wear the Ring."""

from collections.abc import Sequence

from game.ai.advice import Advice
from game.ai.novice import roles
from game.ai.veteran import duties, stakes
from game.ai.veteran.dangers import Dangers
from game.ai.veteran.stakes import Worth
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rules.ring import WearingTheRing, sees_the_wearer
from game.core.decisions import Offer, Option
from game.table.units import Point

HIDDEN = 0.7  # the share of a danger that it takes away
LED_ASTRAY = 2  # turns lost when it takes hold: the move, and the way back


def wear_it(model: Model, offers: Sequence[Offer], bound_for: Point) -> Advice | None:
    """It costs a roll before the next move, so it goes on only to meet a danger before then."""
    offer = next((offer for offer in offers if offer.id == f"ring:{model.id}"), None)
    if not isinstance(offer, Option) or offer.caution:
        return None
    dangers = Dangers(model, unseen=False)
    delay = dangers.chance_to_be_caught(bound_for) * stakes.a_turn_for(model) / 2
    spared = HIDDEN * (dangers.at(bound_for) + delay)
    helps = spared > _risk(model) and not any(map(sees_the_wearer, model.enemies))
    if helps == bool(model.has(WearingTheRing)):
        return None
    reason = "would be caught without the Ring" if helps else "has no need of the Ring just now"
    return Advice(offer.answer(), f"{model} {reason}.")


def losing_control(model: Model) -> Worth:
    if duties.is_travelling(model):
        return LED_ASTRAY * stakes.a_turn_for(model)
    return stakes.a_wound_on(model) * (0.3 if roles.is_guarded(model) else 0.1)


def _risk(model: Model) -> Worth:
    """A 2 can be mended with one point of Might, and a 1 with two."""
    lost, might = losing_control(model), model.points(Store.MIGHT)
    prices = (stakes.price_of(model, Store.MIGHT, n) if n <= might else lost for n in (1, 2))
    return sum(min(lost, price) for price in prices) / 6
