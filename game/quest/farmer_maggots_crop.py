"""Farmer Maggot's Crop: the plunder, and the kennel."""

from collections.abc import Iterable
from dataclasses import dataclass

import shapely

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import ARMS_LENGTH, Model
from game.battle.placing import placement
from game.battle.profiles import Emblem
from game.battle.references import ModelId, Models, PieceId
from game.battle.rule import Condition, Deed, Errand, ScenarioRule
from game.battle.rules.objects import Objects
from game.battle.rules.portage import Burden
from game.battle.rules.sentries import raise_alarm
from game.battle.scenario import Scenario
from game.battle.sites import Touching
from game.battle.state import Until
from game.core.decisions import Steps
from game.core.schema import Name
from game.core.words import listed
from game.table.units import Inches, Point

SPILT: Inches = 1.0


class Plunder(Objects, name="plunder", heading="Loot and Plunder"):
    """Any of {models} who ends a turn in {field} without having fought or thrown gains a Plunder
    Token, and banks it by touching the Stash. Each carries only one, and drops it within 1" on
    Charging or being Charged."""

    field: PieceId
    called: Name = "the plunder"
    icon: Emblem = "carrot"
    home_called: Name = "Stash"

    def explain(self, scenario: Scenario) -> str:
        own = " Each has a Stash of his own, where he began." * (self.home is None)
        return ScenarioRule.explain(self, scenario) + own

    def home_of(self, model: Model) -> Point | None:
        began = model.field.noted(f"stash:{model.id}")
        return self.home or (began and (began[0], began[1]))

    def errand(self, model: Model) -> Errand | None:
        errand = super().errand(model)
        if model.id not in self.models or self.held_by(model):
            return errand
        crop = model.field.terrain[self.field].polygon.buffer(-model.base.radius - 2 * ARMS_LENGTH)
        return Errand(shapely.union(crop, errand.shape) if errand else crop, urgent=True)

    def ways_to_drop(self, battle: Battle, model: Model) -> Iterable[Act]:
        """It is put down only at the Stash, which needs no asking."""
        return ()

    def is_dropped_in_a_charge(self, burden: Burden) -> bool:
        return True

    def drop(self, battle: Battle, model: Model, within: Inches = SPILT) -> Steps[None]:
        yield from super().drop(battle, model, within)

    def after_action(self, battle: Battle) -> Steps[None]:
        for model in battle.standing(self.models):
            if self.home_of(model) is None:
                battle.note(f"stash:{model.id}", list(model.at))
        yield from super().after_action(battle)

    def end_of_turn(self, battle: Battle) -> None:
        for model in battle.standing(self.models):
            is_idle = not (model.did("fought") or model.did("shot") or model.is_helpless)
            if is_idle and battle.terrain[self.field].covers(model.at) and not self.held_by(model):
                self.create(battle, model.at, model, f"{model} pulls up an armful of plunder.")


class Kennelled(Condition, name="kennelled"):
    """It does nothing, and nothing can be done to it, until its master touches the kennel."""

    aura = True
    disables = True
    badge = "kennelled"

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        involved = self.bearer in (model.id, target and target.id)
        return f"{model.field[self.bearer]} is in the kennel." if involved else ""

    def has_no_zone(self, model: Model) -> bool:
        return model.id == self.bearer


@dataclass(frozen=True)
class _AtTheKennel(Touching):
    minds_zones = False


class Kennel(ScenarioRule, name="kennel", heading="The Farmer and his Hounds"):
    """A Wound sends one of {models} back to {piece}, and raises the alarm. It stays there until
    {master} touches the kennel."""

    models: Models
    piece: PieceId
    master: ModelId

    def cannot_be_slain(self, model: Model) -> bool:
        return model.id in self.models

    def status(self, field: Field) -> str:
        dogs = self._kennelled(field)
        return f"In the kennel: {listed(dogs)}" if dogs else ""

    def errand(self, model: Model) -> Errand | None:
        wanted = model.id == self.master and self._kennelled(model.field)
        return Errand(model.field.terrain[self.piece].polygon, urgent=True) if wanted else None

    def instead_of_wound(self, battle: Battle, model: Model, by: Model | None) -> bool:
        if model.id not in self.models:
            return False
        battle.disengage(model)
        text = f"{model} yelps, and runs home to the kennel."
        battle.add_effect(Kennelled, model, Until.GAME, text)
        view = battle.view()
        if place := placement([view[model.id]], _AtTheKennel(view.terrain[self.piece]), [model.at]):
            battle.place(model, place.suggested[model.id])
        raise_alarm(battle, f"{battle[self.master]} has heard.")
        return True

    def after_action(self, battle: Battle) -> None:
        master, dogs = battle[self.master], self._kennelled(battle)
        kennel = battle.terrain[self.piece].polygon
        if dogs and master.on_table and master.base.gap_to(kennel) <= ARMS_LENGTH:
            battle.tell(master, f"{master} lets {listed(dogs)} loose.", topic=self.name)
            for dog in dogs:
                battle.end_effect(Kennelled, dog)

    def _kennelled(self, field: Field) -> list[Model]:
        return [dog for dog in field.standing(self.models) if dog.has(Kennelled)]
