"""Arrivals that one die decides for a whole group: whether it comes, or how much of it."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field as Limits

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.picking import pick_some
from game.battle.references import Models
from game.battle.rule import Rule
from game.battle.rules.arrival import Entrance, Reinforcements
from game.battle.scenario import Scenario
from game.core.decisions import Decision, Number, Steps
from game.core.schema import Count, DieFace, Whole
from game.core.words import listed, sentence

Worth = Annotated[Whole, Limits(ge=1, le=6)]


class DrawingNearer(Entrance, name="drawing-nearer"):
    """Some models come together, on a roll that gets easier every turn."""

    together = True
    rolls_each = False
    models: Models
    total: Count = 0  # what the die and the turn must add up to; 0 to roll under the turn instead

    def brings_on(self) -> tuple[str, ...]:
        return self.models

    def roll_for(self, battle: Battle, models: Sequence[Model]) -> Steps[None]:
        if not models or all(map(self.is_due, models)) or not self._may_roll(battle):
            return
        face, turn = (yield from group_roll(battle, models, self.label)), battle.state.turn
        comes = face + turn >= self.total if self.total else face <= turn
        sums = (
            f"{face} + turn {turn}; needed {self.total}"
            if self.total
            else f"{face}; needed {turn} or less"
        )
        coming = f"{listed(models)} {'are' if models[1:] else 'is'} coming!"
        text = coming if comes else f"There is no sign of {listed(models)}."
        battle.tell(models[0], text, [f"Rolled {sums}"], self.name)
        for model in models if comes else ():
            self.make_due(battle, model)

    def _luck(self) -> str:
        if self.total:
            return f" when a D6 and the turn make {self.total}"
        return " on a D6 no higher than the turn"


class Waves(Reinforcements, name="waves"):
    """Each turn a D6 says how many come, and their player picks them."""

    rolls_each = False
    heroes_count: Worth = 1
    monsters_count: Worth = 1

    def roll_for(self, battle: Battle, models: Sequence[Model]) -> Steps[None]:
        for model in filter(self.is_due, models):  # last turn's wave found no room
            battle.note(f"due:{model.id}", False)
        if not models or not self._may_roll(battle):
            return
        face = battle.d6(self.label, models[0].state.force)
        battle.tell(None, f"{self.label}: up to {face} may come.", [f"Rolled {face}"], self.name)
        chosen = yield from pick_some(
            self.raise_the_slain(battle, models), face, self.worth, self.name
        )
        for model in chosen:
            self.make_due(battle, model)

    def worth(self, model: Model) -> int:
        if model.is_a("Monster"):
            return self.monsters_count
        return self.heroes_count if model.profile.is_hero else 1

    def _luck(self) -> str:
        dear = [("Hero", self.heroes_count), ("Monster", self.monsters_count)]
        counts = listed(f"a {what} counts as {count}" for what, count in dear if count > 1)
        return ", D6 at a time" + f" ({counts})" * bool(counts)


class Rallying(Reinforcements, name="rallying"):
    """A casualty has one roll, as it falls, to come again at the end of its side's next moves."""

    roll: DieFace = 4

    def explain(self, scenario: Scenario) -> str:
        return sentence(
            f"{scenario.names(self.returning)} have one roll each time they fall. On {self.roll}+ "
            f"the model may come on again {self._where(scenario)} when its side has next moved, "
            "though not to Charge." + " If it is held back then, it never comes." * self.optional
        )

    def fault(self, scenario: Scenario) -> str:
        advice = "this rule only brings back the slain; name them under 'returning'"
        return advice if self.models else super().fault(scenario)

    def waiting(self, field: Field) -> list[Model]:
        return [model for model in super().waiting(field) if self.is_due(model)]

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> None:
        if model.id in self.returning:
            face = battle.d6(self.label, model.state.force)
            text = f"{'Another' if face >= self.roll else 'Nobody'} will take the place of {model}."
            battle.tell(model, text, [f"Rolled {face}; needed {self.roll}+"], self.name)
            if face >= self.roll:
                self.make_due(battle, model)


def group_roll(battle: Battle, models: Sequence[Model], what: str) -> Steps[int]:
    """A die for when or where a group arrives, unless somebody can choose or shift it."""
    leader = next((m for m in models if battle.any_rule(Rule.chooses_arrival, m)), None)
    least, most, detail = 1, 6, ""
    if leader is None:
        rolled = battle.d6(what, models[0].state.force)
        guides = (*models, *battle.of(models[0].state.force))
        leader = next((m for m in guides if battle.any_rule(Rule.arrival_leeway, m)), None)
        if leader is None:
            return rolled
        leeway = battle.any_rule(Rule.arrival_leeway, leader)
        least, most = max(1, rolled - leeway), min(6, rolled + leeway)
        detail = f"The die shows {rolled}, and can be shifted by {leeway}."
    face = Number(id="face", label="Result", least=least, most=most)
    answer = yield Decision(
        seat=leader.seat,
        kind="arrival-roll",
        prompt=sentence(f"{leader} chooses the result: {what}"),
        detail=detail,
        offers=(face,),
        suggestion=face.answer(most),
    )
    return int(answer.value)
