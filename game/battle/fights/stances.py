"""Stances: the weapon, grip, Special Strike and Shielding that a model keeps to until told not to.

Each can be changed once before each of the model's Fights.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.fights.fight import Fight, fight_of, sides_of
from game.battle.fights.forecast import forecast
from game.battle.fights.shielding import is_shielding, may_shield
from game.battle.fights.support import arrayed_against
from game.battle.fights.weapons import chosen_weapon, may_change_grip, special_strike, weapons_of
from game.battle.glossary import CORE
from game.battle.model import Model
from game.battle.odds import SideOdds, percent
from game.core.decisions import Option

WORTH_A_CHANGE = 0.02  # in the chance to wound, less the chance to be wounded

_Odds = tuple[SideOdds, SideOdds]  # ours and theirs


def stances(battle: Battle, model: Model) -> Iterator[Act]:
    """The changes that a model in a Fight may make."""
    fight = fight_of(model)
    if fight is None:
        return
    for changes in (_weapons, _grips, _special_strikes, _shields):
        yield from changes(battle, model, fight)


def for_next_fight(model: Model, deed: str) -> str:
    """A deed that can be done once before each Fight."""
    fights = model.state.deeds.count("fought")
    return f"{deed}:{fights}" if fights else deed


def _weapons(battle: Battle, model: Model, fight: Fight) -> Iterator[Act]:
    if model.is_helpless or is_shielding(model) or not _may_change(model, "weapon"):
        return
    for weapon in weapons_of(model):
        if weapon is not chosen_weapon(model):
            offer = Option(
                id=f"stance:{model.id}:weapon:{weapon.name}",
                label=weapon.label,
                hint=weapon.explain(battle.scenario),
                subject=model.id,
            )
            yield Act(
                _Weighed(offer, battle, [model], fight, weapon=weapon.name),
                partial(_change, battle, [model], "weapon", "", weapon=weapon.name),
            )


def _grips(battle: Battle, model: Model, fight: Fight) -> Iterator[Act]:
    if may_change_grip(model) and _may_change(model, "hands"):
        both = not model.state.two_handed
        label = "Two-handed" if both else "One-handed"
        hint = "In two hands: 1 less on each Duel die, and 1 more To Wound. This is remembered."
        offer = Option(id=f"stance:{model.id}:hands", label=label, hint=hint, subject=model.id)
        yield Act(offer, partial(_change, battle, [model], "hands", "", two_handed=both))


def _special_strikes(battle: Battle, model: Model, fight: Fight) -> Iterator[Act]:
    kind = special_strike(model, arrayed_against(model, fight))
    if kind and _may_change(model, "stance"):
        tries = not model.state.special_strike
        label = kind.heading if tries else f"No {kind.heading}"
        hint = f"{kind().explain(battle.scenario)} The choice is remembered for later Fights."
        offer = Option(id=f"stance:{model.id}", label=label, hint=hint, subject=model.id)
        change = partial(_change, battle, [model], "stance", "special-strike", special_strike=tries)
        yield Act(offer, change)


def _shields(battle: Battle, model: Model, fight: Fight) -> Iterator[Act]:
    """A side shields together or not at all, so one answer changes them all."""
    if may_shield(model) and _may_change(model, "shield"):
        side, raised = sides_of(model)[0], not is_shielding(model)
        offer = Option(
            id=f"stance:{model.id}:shield",
            label="Shielding" if raised else "No Shielding",
            hint=CORE["shielding"].text,
            subject=model.id,
        )
        yield Act(
            _Weighed(offer, battle, side, fight, shielding=raised),
            partial(_change, battle, side, "shield", "shielding", shielding=raised),
        )


def _may_change(model: Model, what: str) -> bool:
    return not model.did(for_next_fight(model, what))


def _change(
    battle: Battle, models: Sequence[Model], what: str, topic: str, _: None, **to: bool | str
) -> None:
    for model in models:
        battle.record(model, for_next_fight(model, what))
        battle.change(model, "", topic, **to)


class _Weighed(Option):
    """An offer with its odds, which is advised if they are better than they are now.

    They are worked out only if it is looked at, since a side is asked afresh after each change.
    """

    def __init__(
        self, plain: Option, battle: Battle, models: Sequence[Model], fight: Fight, **to: object
    ) -> None:
        vars(self).update(id=plain.id, label=plain.label, subject=plain.subject)  # it is frozen
        self._plain, self._then, self._fight, self._to = plain, battle.view(), fight, to
        self._models = tuple(model.id for model in models)

    @cached_property
    def hint(self) -> str:
        (ours, _), (ours_now, _) = self._odds
        return (
            f"{self._plain.hint} To win: {percent(ours.wins)}, from {percent(ours_now.wins)}. To "
            f"wound: {percent(ours.wounds)}, from {percent(ours_now.wounds)}. This is remembered."
        )

    @cached_property
    def advised(self) -> bool:
        (ours, theirs), (ours_now, theirs_now) = self._odds
        return (ours.wounds - theirs.wounds) - (
            ours_now.wounds - theirs_now.wounds
        ) > WORTH_A_CHANGE

    @property
    def _odds(self) -> tuple[_Odds, _Odds]:
        """With the change, and without it. A whole side may be offered the same one."""
        key = "stance", self._models, *self._to.items()
        return self._then.recall(key, lambda: (self._on(self._changed()), self._on(self._then)))

    def _changed(self) -> Field:
        state = self._then.state.copy()
        for each in self._models:
            state.models[each] = replace(state.models[each], **self._to)  # type: ignore[arg-type]
        return Field(self._then.scenario, state, like=self._then)

    def _on(self, field: Field) -> _Odds:
        first, second = forecast(field, self._fight, quick=True)
        return (first, second) if self._models[0] in self._fight.sides[0] else (second, first)
