"""Set Ablaze."""

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.own_move import CRAWL, TOO_LITTLE
from game.battle.rule import Condition, Rule
from game.battle.state import Until
from game.battle.water import is_wading
from game.battle.wounds import Blow, land
from game.core.decisions import Steps

KINDLING = 9
BURNING = 5


class Ablaze(Condition, name="set-ablaze"):
    """It takes a Strength 9 hit at once, and a Strength 5 hit in every End phase, until it lies
    down and crawls 1" or enters water."""

    badge = "ablaze"

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        move = model.state.move
        crawled = willingly and move is not None and move.crawled >= CRAWL - TOO_LITTLE
        if crawled or _is_wet(model):
            battle.end_effect(Ablaze, model)
            battle.tell(model, f"{model} puts out the flames.")

    def recur(self, battle: Battle) -> Steps[None]:
        if (model := battle[self.bearer]).on_table:
            yield from land(battle, Blow(BURNING, what="The fire"), model)


def set_ablaze(battle: Battle, model: Model, by: Model | None) -> Steps[None]:
    if battle.any_rule(Rule.is_fireproof, model):
        battle.tell(model, f"Fire can do {model} no harm.")
        return
    if not model.has(Ablaze) and not _is_wet(model):
        battle.add_effect(Ablaze, model, Until.GAME, f"{model} is Set Ablaze!")
    yield from land(battle, Blow(KINDLING, by, "The fire"), model)


def _is_wet(model: Model) -> bool:
    return is_wading(model) or model.is_swimming
