"""Shelob's Lair: Sting, and who wields it."""

from collections.abc import Iterable
from functools import partial

import shapely

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.fights.great_weapons import Sting
from game.battle.fights.weapons import weapon_of
from game.battle.model import ARMS_LENGTH, Model
from game.battle.references import ModelId
from game.battle.rule import Errand, ScenarioRule
from game.battle.rules.objects import COUNTER
from game.battle.state import Thing, Until
from game.battle.walking_up import walk_up
from game.core.decisions import Option
from game.table.base import Base


class SpidersBane(ScenarioRule, name="spiders-bane", heading="Sting"):
    """Each Strike with Sting wounds {spider}, with no roll. If its bearer is slain it lies where he
    fell, and {heir} can take it up by touching it."""

    single = True
    spider: ModelId
    heir: ModelId

    def wounds_on(self, model: Model, target: Model) -> int | None:
        return 1 if target.id == self.spider and isinstance(weapon_of(model), Sting) else None

    def status(self, field: Field) -> str:
        bearer = next((model for model in field.models if model.has(Sting)), None)
        return f"{bearer} has Sting" if bearer else "Sting lies on the ground"

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> None:
        if model.has(Sting) and battle[self.heir].on_table:
            sword = Thing(self.name, self.name, "Sting", "broadsword", model.at)
            battle.put_thing(sword, f"Sting lies where {model} fell.")

    def errand(self, model: Model) -> Errand | None:
        sword = self._lying_for(model)
        return Errand(shapely.Point(sword.at), urgent=True) if sword else None

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if sword := self._lying_for(model):
            label = "Take up Sting"
            option = Option(
                id=f"lift:{model.id}:sting", label=label, subject=model.id, advised=True
            )
            take = partial(self.after_moving, battle, model, True)
            yield from walk_up(battle, model, Base(sword.at, COUNTER), option, take)

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        sword = self._lying_for(model) if willingly else None
        if sword and model.base.gap(Base(sword.at, COUNTER)) <= ARMS_LENGTH:
            battle.take_thing_away(sword)
            battle.add_effect(Sting, model, Until.GAME, f"{model} takes up Sting.")

    def after_charge(self, battle: Battle, model: Model, enemy: Model) -> None:
        self.after_moving(battle, model, model.did("charged"))

    def _lying_for(self, model: Model) -> Thing | None:
        return model.field.state.things.get(self.name) if model.id == self.heir else None
