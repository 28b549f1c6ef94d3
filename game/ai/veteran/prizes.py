"""A prize that counts for whoever holds it at the end belongs with the hardest to slay."""

from collections.abc import Sequence

from game.ai.advice import Advice
from game.ai.novice import holdings
from game.ai.veteran import stakes
from game.battle.model import Model
from game.battle.rule import Rule
from game.core.decisions import Offer
from game.table.units import Point


def keeper_for(model: Model) -> Model | None:
    """Of its force, if there is any such prize. One under orders is no use."""
    if not holdings.prizes_of(model):
        return None
    field, force = model.field, model.state.force
    ours = (each for each in field.everyone if each.state.force == force and each.state.wounds)
    named = {each for goal in model.force.goals for each in goal.gather}
    free = (each for each in ours if each.id in named and not field.any_rule(Rule.urge, each))
    keeper = max(free, key=stakes.life_of, default=None)
    return keeper if keeper and stakes.life_of(keeper) > 1 else None


def loose_for(model: Model) -> Point | None:
    """Where one lies, if this is the model that should take it up."""
    loose = (thing.at for thing in holdings.prizes_of(model) if not thing.bearer)
    return next(loose, None) if keeper_for(model) is model else None


def heir_to(model: Model) -> Model | None:
    """Whoever should have the one that it carries."""
    keeper = keeper_for(model) if model in holdings.bearers_for(model) else None
    return keeper if keeper and keeper is not model and keeper.on_table else None


def hand_over(model: Model, offers: Sequence[Offer]) -> Advice | None:
    heir = heir_to(model)
    offer = heir and next((o for o in offers if o.id == f"hand:{model.id}:{heir.id}"), None)
    answer = offer.only_answer if offer and not offer.refusal else None
    return Advice(answer, f"{heir} is the best able to keep the prize.") if answer else None
