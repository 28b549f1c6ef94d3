"""How well a side stands when an imagined Move phase is over."""

from game.ai.novice import roles
from game.ai.veteran import clashes, duties, might, stakes
from game.ai.veteran.dangers import dangers_to
from game.ai.veteran.stakes import Worth
from game.ai.veteran.wishes import wish_of
from game.battle.field import Field
from game.battle.fights.fight import fights_on
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.state import Where

DECIDED: Worth = 1.0
NEXT_TURN = 0.7  # the weight of what may befall a model then, against this turn's Fights
CHASE = 0.5  # and of a hunter's progress, against a traveller's


class Appraisal:
    """Its prices and aims are those of the real moment, so that all futures have one measure."""

    def __init__(self, now: Field, force: str) -> None:
        self._now, self._force = now, force
        self._wishes = {model.id: wish_of(model) for model in now.models}

    def of(self, then: Field) -> Worth:
        if result := then.state.result:
            winner = result.winner and then.scenario.force_of(result.winner).id
            return 0.0 if winner is None else DECIDED if winner == self._force else -DECIDED
        models = (self._sign(was) * self._change(was, then[was.id]) for was in self._now.models)
        fighters = (then[fight.models[0]] for fight in fights_on(then))
        fights = (self._sign(each) * clashes.worth(*clashes.sides_round(each)) for each in fighters)
        return sum(models) + sum(fights)

    def _sign(self, model: Model) -> int:
        return 1 if model.state.force == self._force else -1

    def _change(self, was: Model, model: Model) -> Worth:
        if model.state.where in (Where.CASUALTY, Where.CAPTURED):
            return -stakes.worth_of(was)
        kept = (stakes.life_of(model) - stakes.life_of(was)) * stakes.a_wound_on(was)
        kept -= might.price_of(was, max(0, was.state.might - model.state.might))
        kept -= stakes.price_of(was, Store.WILL, max(0, was.state.will - model.state.will))
        if model.state.where is Where.ESCAPED:
            return kept + 2 * stakes.a_turn_for(was)
        if not model.on_table:
            return kept - stakes.worth_of(was) / 2
        return kept + self._progress(was, model) - NEXT_TURN * dangers_to(model).where_it_stands

    def _progress(self, was: Model, model: Model) -> Worth:
        wish, most = self._wishes[was.id], 2 * roles.reach(was)
        inches = max(-most, min(most, wish.cost(was.at) - wish.cost(model.at)))
        if duties.is_travelling(was):
            return inches * stakes.an_inch_for(was)
        return CHASE * (max(0.0, inches) if model.is_engaged else inches) * stakes.an_inch_for(was)
