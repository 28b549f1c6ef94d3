"""What all carrying has in common, whether the burden is an object or a helpless model."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.fights.weapons import Burly
from game.battle.model import Model
from game.battle.own_move import move_of, why_idle
from game.battle.references import Models
from game.battle.rule import Condition, Deed, ScenarioRule, Trigger
from game.battle.rules.folk import RiverDaughter
from game.battle.state import Until
from game.core.decisions import Option, Steps
from game.core.schema import Name
from game.core.words import sentence
from game.table.packing import nearest_fit
from game.table.units import Inches


@dataclass(frozen=True)
class Burden:
    id: str
    name: str
    heavy: bool


class SharingTheLoad(Condition, name="sharing-the-load", heading="Sharing the load"):
    """A friend has the other end of its burden, so the two move together at full speed."""

    helper: Name

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        helper = battle[self.helper]
        if not (willingly and helper.on_table) or helper.is_engaged or helper.touches(model):
            return
        dx, dy = ground.heading(model.at, helper.at)
        span = model.base.radius + helper.base.radius + ground.APART
        behind = model.at[0] + dx * span, model.at[1] + dy * span
        spot = nearest_fit(ground.bare_course(helper, swims=False), behind, most=2 * span)
        if spot and all(helper.base_at(spot).gap(e.base) > ground.APART for e in helper.enemies):
            battle.move(helper, [helper.at, spot], "sharing")


class Portage(ScenarioRule):
    """A Heavy burden halves its bearer's move unless a friend shares it, and is dropped in a
    Charge. Any burden is moved by only one bearer in a turn."""

    models: Models  # who may carry

    def burden(self, model: Model) -> Burden | None:
        raise NotImplementedError

    def drop(self, battle: Battle, model: Model) -> Trigger:
        raise NotImplementedError

    def pass_to(self, battle: Battle, model: Model, other: Model) -> None:
        raise NotImplementedError

    def own_acts(self, battle: Battle, model: Model) -> Iterable[Act]:
        raise NotImplementedError

    def may_carry(self, model: Model) -> bool:
        return model.id in self.models and not model.has(RiverDaughter)

    def allowance(self, model: Model, inches: Inches) -> Inches:
        return inches / 2 if self._is_slowed(model) else inches

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        burden = self.burden(model) if deed in (Deed.MOVE, Deed.RIDE) else None
        if burden and deed is Deed.RIDE:
            return f"{model} cannot get up with {burden.name}." if burden.heavy else ""
        if burden and not model.did(f"bore:{burden.id}") and self._was_moved(model, burden):
            return sentence(f"{burden.name} has been carried once this turn already.")
        return ""

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if self.may_carry(model):
            yield from self.own_acts(battle, model)
            if self._is_slowed(model) and not model.has_moved and not model.why_not(Deed.MOVE):
                yield from self._ways_to_share(battle, model)

    def compulsions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if burden := self.burden(model):
            label = f"Drop {burden.name}"
            option = Option(id=f"drop:{model.id}:{burden.id}", label=label, subject=model.id)
            yield Act(option, lambda _: self.drop(battle, model))

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        if willingly and (burden := self.burden(model)) and not model.did(f"bore:{burden.id}"):
            battle.record(model, f"bore:{burden.id}")

    def after_charge(self, battle: Battle, model: Model, enemy: Model) -> Steps[None]:
        if (burden := self.burden(model)) and self.is_dropped_in_a_charge(burden):
            sharing = model.has(SharingTheLoad)
            helper = battle[sharing.helper] if sharing else None
            battle.end_effect(SharingTheLoad, model)
            if helper and helper.touches(model) and not (helper.is_engaged or helper.is_helpless):
                self.pass_to(battle, model, helper)
            else:
                yield from self.drop(battle, model) or ()

    def after_action(self, battle: Battle) -> Steps[None]:
        for model in battle.standing(self.models):
            if model.is_prone and (burden := self.burden(model)) and burden.heavy:
                yield from self.drop(battle, model) or ()

    def is_dropped_in_a_charge(self, burden: Burden) -> bool:
        return burden.heavy

    def shoulder(self, battle: Battle, model: Model) -> None:
        """Call on taking up a burden in mid-move: it slows what is left."""
        move = model.state.move
        if move and self._is_slowed(model):
            battle.set_move(model, replace(move, allowance=round(move.spent + move.left / 2, 4)))

    def _is_slowed(self, model: Model) -> bool:
        burden = self.burden(model)
        strong = model.has(Burly) or model.is_a("Monster") or model.has(SharingTheLoad)
        return burden is not None and burden.heavy and not strong

    def _was_moved(self, model: Model, burden: Burden) -> bool:
        return any(other.did(f"bore:{burden.id}") for other in model.field.everyone)

    def _ways_to_share(self, battle: Battle, model: Model) -> Iterator[Act]:
        for friend in model.friends:
            idle = friend.state.move is None and not (why_idle(friend) or friend.is_prone)
            able = self.may_carry(friend) and not (friend.mount or self.burden(friend))
            if idle and able and model.touches(friend):
                option = Option(
                    id=f"share:{model.id}:{friend.id}",
                    label=f"Carry with {friend}",
                    hint="The two move together at full speed. It is the move of both.",
                    subject=model.id,
                    advised=True,
                )
                yield Act(option, partial(self._share, battle, model, friend))

    def _share(self, battle: Battle, model: Model, friend: Model, _: None) -> None:
        own, theirs = move_of(model), move_of(friend)
        text = f"{friend} helps {model} with the load."
        battle.add_effect(SharingTheLoad, model, Until.TURN, text, helper=friend.id)
        battle.set_move(friend, replace(theirs, spent=theirs.allowance, over=True))
        battle.set_move(model, replace(own, allowance=min(2 * own.allowance, theirs.allowance)))
