"""Models that are knocked out instead of slain, and carrying them."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.magic.paralysis import Paralysed, paralyse
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.ratings import Stat
from game.battle.references import Models
from game.battle.rule import Deed, Errand, ScenarioRule
from game.battle.rules.portage import Burden, Portage
from game.battle.scenario import Scenario
from game.battle.setting_down import set_down
from game.battle.state import Effect, Where
from game.battle.walking_up import walk_up
from game.core.decisions import Option, Steps
from game.core.schema import Flag
from game.core.words import sentence


class KnockedOut(ScenarioRule, name="knocked-out", heading="Knocked unconscious"):
    """{models} are not slain by their last Wound, but fall unconscious. One who is unconscious
    rolls a die in each End phase, and another for each idle friend in touch: any 6 wakes it."""

    models: Models

    def instead_of_death(self, battle: Battle, model: Model, cause: str) -> Steps[bool]:
        if model.id not in self.models or cause != "slain":
            return False
        battle.regain(model, "wounds", 1)
        yield from paralyse(battle, model, f"{model} is knocked unconscious.", knocked_out=True)
        return True

    def status(self, field: Field) -> str:
        down = [m for m in map(field.__getitem__, self.models) if m.is_present and m.has(Paralysed)]
        return f"Helpless: {', '.join(map(str, down))}" if down else ""


class Reviving(ScenarioRule, name="reviving", heading="A helping hand"):
    """Any of {models} who ends a move touching an unconscious friend wakes him, though he is still
    Prone. The helper moves no further."""

    models: Models

    def errand(self, model: Model) -> Errand | None:
        helpers = [f for f in model.friends if self._sleepers(f) and not f.is_engaged]
        ours = [s for s in self._sleepers(model) if all(s.gap(model) <= s.gap(f) for f in helpers)]
        return Errand(min(ours, key=model.gap).base.core, urgent=True) if ours else None

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        for friend in self._sleepers(model):
            label, hint = self.call_to_help(friend), self.explain(battle.scenario)
            option = Option(
                id=f"revive:{model.id}:{friend.id}",
                label=label,
                hint=hint,
                subject=model.id,
                advised=True,
            )
            yield from walk_up(
                battle, model, friend.body, option, partial(self._revive, battle, model)
            )

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        if willingly:
            self._revive(battle, model)

    def is_down(self, friend: Model) -> bool:
        return any(paralysis.knocked_out for paralysis in friend.all_of(Paralysed))

    def call_to_help(self, friend: Model) -> str:
        return f"Revive {friend}"

    def tale_of_help(self, model: Model, friend: Model) -> str:
        return f"{model} revives {friend}."

    def _revive(self, battle: Battle, model: Model) -> None:
        for friend in filter(model.touches, self._sleepers(model)):
            battle.tell(model, self.tale_of_help(model, friend), topic=self.name)
            battle.end_effects(partial(_lays_low, friend))
            end_move(battle, model)

    def _sleepers(self, model: Model) -> list[Model]:
        is_able = model.id in self.models and model.on_table and not model.is_helpless
        return [friend for friend in model.friends if self.is_down(friend)] if is_able else []


class Carrying(Portage, name="carrying"):
    """{models} can pick up any of {loads} who is Paralysed or unconscious."""

    loads: Models
    dragged: Flag = False  # at full speed, but with no Charge
    prone: Flag = False  # a friend who is only Prone can be picked up too
    as_object: Literal["light", "heavy"] | None = None  # whatever the load's Defence

    def explain(self, scenario: Scenario) -> str:
        drag = " The bearer keeps its full speed, but cannot Charge."
        pair = " One bearer moves at half speed, and two together at full speed."
        carry = pair if self.models[1:] else " The bearer moves at half speed."
        light = (
            " The bearer is not slowed, keeps hold in a Fight, and can hand the load to a friend."
        )
        dropped = " The load is dropped in a Charge." + (drag if self.dragged else carry)
        text = super().explain(scenario)
        text = text if self.loads[1:] else text.replace("any of ", "").replace(" who is", " when")
        text = text.replace("Paralysed or unconscious", "Prone") if self.prone else text
        return text + (light if self.as_object == "light" else dropped)

    def burden(self, model: Model) -> Burden | None:
        load = model.carried
        if load is None or model.mount or load.id not in self.loads or model.id not in self.models:
            return None
        is_light = self.dragged or 2 * load.value(Stat.DEFENCE) <= model.value(Stat.STRENGTH)
        is_heavy = self.as_object == "heavy" if self.as_object else not is_light
        return Burden(load.id, load.name, heavy=is_heavy)

    def is_dropped_in_a_charge(self, burden: Burden) -> bool:
        return self.as_object != "light"

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        if deed is Deed.CHARGE and self.dragged and (burden := self.burden(model)):
            return f"{model} cannot Charge while dragging {burden.name}."
        return super().forbid(model, deed, target)

    def may_touch(self, model: Model, enemy: Model) -> bool:
        return model.id in self.models and enemy.id in self.loads and bool(enemy.has(Paralysed))

    def status(self, field: Field) -> str:
        verb = "drags" if self.dragged else "carries"
        bearers = filter(self.burden, field.standing(self.models))
        return sentence("; ".join(f"{model} {verb} {model.carried}" for model in bearers))

    def errand(self, model: Model) -> Errand | None:
        loads = [load for load in self._liftable(model) if load.is_helpless]
        taken = [
            each
            for each in loads
            if not any(each.gap(f) < model.gap(each) for f in self._rivals(model))
        ]
        nearest = min(
            taken or [each for each in loads if not each.is_enemy_of(model)],
            key=model.gap,
            default=None,
        )
        return Errand(nearest.base.core, urgent=nearest in taken) if nearest else None

    def own_acts(self, battle: Battle, model: Model) -> Iterable[Act]:
        if burden := self.burden(model):
            option = Option(
                id=f"drop:{model.id}", label=f"Put {burden.name} down", subject=model.id
            )
            yield Act(option, lambda _: self.drop(battle, model))
            yield from self._hand_overs(battle, model, burden)
        for load in self._liftable(model):
            option = Option(
                id=f"lift:{model.id}:{load.id}",
                label=f"{'Seize' if self.dragged else 'Pick up'} {load}",
                hint=self.explain(battle.scenario),
                subject=model.id,
                advised=load.is_helpless,
            )
            lift = partial(self._lift, battle, model, load)
            yield from walk_up(battle, model, load.body, option, lift)

    def drop(self, battle: Battle, model: Model) -> Steps[None]:
        if load := model.carried:
            battle.record(model, "dropped")
            yield from set_down(battle, load, text=f"{model} lets go of {load}.")
            if self.prone and not load.is_prone:
                battle.change(load, prone=True)

    def pass_to(self, battle: Battle, model: Model, other: Model) -> None:
        if load := model.carried:
            battle.remove(load, Where.CARRIED, "boarded", f"{other} now has {load}.", host=other.id)

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> Steps[None]:
        if self.burden(model):
            yield from self.drop(battle, model)

    def after_action(self, battle: Battle) -> Steps[None]:
        for model in battle.standing(self.models):
            if (model.is_prone or model.has(Paralysed)) and self.burden(model):
                yield from self.drop(battle, model)

    def _hand_overs(self, battle: Battle, model: Model, burden: Burden) -> Iterable[Act]:
        def hand_to(friend: Model, _: None) -> None:
            battle.record(battle[burden.id], "handed-on")
            self.pass_to(battle, model, friend)

        if self.as_object == "light" and not battle[burden.id].did("handed-on"):
            for friend in (f for f in self._rivals(model) if model.touches(f) and not f.is_prone):
                label = f"Hand {burden.name} to {friend}"
                option = Option(id=f"hand:{model.id}:{friend.id}", label=label, subject=model.id)
                yield Act(option, partial(hand_to, friend))

    def _rivals(self, model: Model) -> list[Model]:
        """Its friends who could do the lifting instead."""
        free = (f for f in model.friends if not (f.carried or f.is_helpless or f.is_engaged))
        return [friend for friend in free if friend.id in self.models]

    def _liftable(self, model: Model) -> list[Model]:
        busy = model.carried or model.mount or model.is_prone or model.did("dropped")
        if busy or model.id not in self.models:
            return []
        down = (
            each
            for each in model.field.standing(self.loads)
            if each.has(Paralysed) or (self.prone and each.is_prone and not each.is_enemy_of(model))
        )
        return [each for each in down if not (each.is_engaged or each.carried or each is model)]

    def _lift(self, battle: Battle, model: Model, load: Model) -> None:
        text = f"{model} {'seizes' if self.dragged else 'picks up'} {load}."
        battle.remove(load, Where.CARRIED, "boarded", text, host=model.id, topic=self.name)
        if self.prone:
            end_move(battle, load)
        self.shoulder(battle, model)


def _lays_low(model: Model, effect: Effect) -> bool:
    return effect.on == model.id and effect.rule.lays_low
