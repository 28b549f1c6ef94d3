"""Models that cannot see far, lose their way, or have yet to find their quarry."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Self

import shapely
from pydantic import Field as Limits
from pydantic import model_validator

from game.battle import ground
from game.battle.battle import Battle
from game.battle.courage import courage_test
from game.battle.field import Field
from game.battle.model import Model
from game.battle.own_move import hand_over, terms_of
from game.battle.references import MaybeModelId, Models
from game.battle.rule import Marker, Rule, ScenarioRule
from game.battle.rules.sentries import alarm_is_raised, raise_alarm
from game.battle.rules.special import CaveDweller
from game.battle.scenario import Scenario
from game.battle.state import Where
from game.core.decisions import Steps
from game.core.schema import Count, DieFace, Flag, Size
from game.core.words import inches, listed, sentence
from game.table.units import Inches


class Passing(ScenarioRule):
    """A rule that holds until the alarm is raised, or until some model arrives."""

    models: Models
    until_alarm: Flag = False
    until_arrival_of: MaybeModelId = None

    def explain(self, scenario: Scenario) -> str:
        text = super().explain(scenario) + " This ends with the alarm." * self.until_alarm
        saviour = self.until_arrival_of and scenario.cast[self.until_arrival_of].name
        return f"{text} This ends when {saviour} comes." if saviour else text

    def holds(self, field: Field) -> bool:
        saviour = self.until_arrival_of
        saved = saviour and field[saviour].state.where is not Where.RESERVE
        return not (saved or (self.until_alarm and alarm_is_raised(field)))

    def applies_to(self, model: Model) -> bool:
        return model.id in self.models and self.holds(model.field)


class Lantern(Rule, name="lantern"):
    """Within {reach:g}" of it, darkness hides nobody."""

    reach: Size = 12


class SightLimit(Passing, name="sight-limit", heading="Poor sight"):
    """{models} can see only {reach:g}"."""

    reach: Size
    darkness: Flag = False  # which lanterns pierce, as they do not fog

    def sight_limit(self, model: Model, target: Model | None) -> Inches | None:
        if not self.applies_to(model) or (self.darkness and sees_in_the_dark(model, target)):
            return None
        return self.reach

    def status(self, field: Field) -> str:
        return f"{self.label}: sight is {inches(self.reach)}" if self.holds(field) else ""

    def markers(self, field: Field) -> Iterable[Marker]:
        if self.holds(field) and not self.darkness:
            bases = [model.base for model in field.standing(self.models)]
            seen = [base.core.buffer(base.radius + self.reach, quad_segs=8) for base in bases]
            board = ground.board_of(field.terrain)
            yield Marker(board.difference(shapely.union_all(seen)), self.label, veil=True)

    def after_action(self, battle: Battle) -> None:
        if not (self.holds(battle) or battle.noted(f"lifted:{self.label}")):
            text = "The darkness lifts." if self.darkness else "The fog lifts."
            battle.note(f"lifted:{self.label}", True, text, topic=self.name)


class Straying(Passing, name="straying"):
    """Before each of {models} moves, it may go astray. The opponent then makes its move, which
    cannot be a Charge."""

    strays_on: Annotated[tuple[DieFace, ...], Limits(max_length=5)] = ()
    courage: Flag = False
    from_turn: Count = 1

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if bool(self.strays_on) == self.courage:
            raise ValueError("give 'strays_on', the faces of a die, or else 'courage: true'")
        return self

    def explain(self, scenario: Scenario) -> str:
        test = "failing a Courage test" if self.courage else f"a roll of {self._faces}"
        since = f", from turn {self.from_turn}" * (self.from_turn > 1)
        return super().explain(scenario).replace("go astray.", f"go astray by {test}{since}.")

    def owed_before_moving(self, model: Model) -> str:
        is_unsure = self.applies_to(model) and model.field.state.turn >= self.from_turn
        return "Find the way" if is_unsure else ""

    def before_move(self, battle: Battle, model: Model) -> Steps[None]:
        if self.owed_before_moving(model) and (yield from self._strays(battle, model)):
            terms = replace(terms_of(model), no_charge="This move cannot be a Charge.")
            yield from hand_over(battle, model, terms, f"Lead {model} astray", self.name)

    @property
    def _faces(self) -> str:
        return listed(self.strays_on, "or")

    def _strays(self, battle: Battle, model: Model) -> Steps[bool]:
        if self.courage:
            test = courage_test(battle, model, self.label, worth=0, topic=self.name)
            strays, details = not (yield from test), []
        else:
            face = battle.d6(self.label, model)
            strays, details = face in self.strays_on, [f"Rolled {face}; astray on {self._faces}"]
        if strays or details:
            text = f"{model} {'goes astray' if strays else 'keeps to the way'}."
            battle.tell(model, text, details, topic=self.name)
        return strays


class Spotting(ScenarioRule, name="spotting"):
    """Once both sides have moved, the alarm is raised if any of {seekers} can see one of {models}
    within {reach:g}". If the view is not clear, that takes a roll of {roll}+. A Charge or a hit
    between them raises it too."""

    seekers: Models
    models: Models
    reach: Size = 12
    roll: DieFace = 5

    def status(self, field: Field) -> str:
        return "Spotted: the alarm is raised" if alarm_is_raised(field) else "Not yet spotted"

    def after_charge(self, battle: Battle, model: Model, enemy: Model) -> None:
        if model.id in self.seekers and enemy.id in self.models:
            raise_alarm(battle, f"{model} has found {enemy}.")

    def after_hit(self, battle: Battle, model: Model, shooter: Model) -> None:
        self.after_charge(battle, model, shooter)
        self.after_charge(battle, shooter, model)

    def after_both_sides_move(self, battle: Battle) -> None:
        if alarm_is_raised(battle):
            return
        glimpses = [
            (seeker, model)
            for seeker in battle.standing(self.seekers)
            for model in battle.standing(self.models)
            if seeker.within(self.reach, model) and not seeker.overlooks(model)
            if not ground.why_unseen(seeker, model)
        ]
        for seeker, model in sorted(glimpses, key=lambda pair: not ground.look(*pair).clear):
            if ground.look(seeker, model).clear or self._makes_out(battle, seeker, model):
                return raise_alarm(battle, f"{seeker} spots {model}.")

    def _makes_out(self, battle: Battle, seeker: Model, model: Model) -> bool:
        face = battle.d6(self.label, seeker)
        text = f"{seeker} {'makes out' if face >= self.roll else 'overlooks'} {model}, half hidden."
        battle.tell(seeker, sentence(text), [f"Rolled {face}; needed {self.roll}+"], self.name)
        return face >= self.roll


def sees_in_the_dark(model: Model, target: Model | None) -> bool:
    lamps = ((each, lamp) for each in model.field.models for lamp in each.all_of(Lantern))
    is_lit = target is not None and any(target.within(lamp.reach, each) for each, lamp in lamps)
    is_lit = is_lit or (target is not None and model.field.any_rule(Rule.is_lit, target))
    return is_lit or model.has(CaveDweller) is not None
