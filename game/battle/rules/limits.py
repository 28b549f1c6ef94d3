"""What a scenario takes from its models, or gives them, for the whole game."""

from collections.abc import Iterable
from dataclasses import replace

from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.cavalry.falls import unseat
from game.battle.entering import Entered
from game.battle.field import Field
from game.battle.heroic.action import heroic_actions
from game.battle.model import Model
from game.battle.own_move import TOO_LITTLE, allowance_of, move_of
from game.battle.profiles import Names
from game.battle.references import Models
from game.battle.rule import Deed, Errand, Marker, ScenarioRule
from game.battle.scenario import Scenario
from game.battle.wounds import remove_casualty
from game.core.decisions import Steps
from game.core.schema import Count, Flag
from game.core.spelling import slug, suggestion
from game.core.words import inches, sentence
from game.table.shapes import Shape
from game.table.units import SLACK


class Ban(ScenarioRule, name="ban", heading="Forbidden"):
    """{models} may not"""

    models: Models
    harming: Models = ()
    shooting: Models = ()
    special_strikes: Flag = False
    heroic_actions: Names = ()
    leading: Flag = False
    the_ring: Flag = False
    will_for_courage: Flag = False

    def explain(self, scenario: Scenario) -> str:
        return f"{super().explain(scenario)} {', or '.join(self._in_words(scenario))}."

    def fault(self, scenario: Scenario) -> str:
        for typed in self.heroic_actions:
            if slug(typed) not in heroic_actions():
                return f"unknown Heroic Action '{typed}'; {suggestion(typed, heroic_actions())}"
        advice = "this bans nothing; add harming, shooting, special_strikes or heroic_actions"
        return "" if self._in_words(scenario) else advice

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        if model.id not in self.models:
            return ""
        if deed in (Deed.STRIKE, Deed.SHOOT) and target and target.id in self.harming:
            return f"{model} will not harm {target}."
        if deed is Deed.SHOOT and target and target.id in self.shooting:
            return f"{target} is wanted alive."
        if deed is Deed.LEAD and self.leading:
            return f"Nobody shares in the Heroic Actions of {model}."
        banned = deed is Deed.SPECIAL_STRIKE and self.special_strikes
        return f"{model} may not make Special Strikes." if banned else ""

    def bans(self, model: Model, action: str) -> bool:
        banned = action.removeprefix("heroic-") in map(slug, self.heroic_actions)
        return banned and model.id in self.models

    def bars_the_ring(self, model: Model) -> bool:
        return self.the_ring and model.id in self.models

    def cannot_steel_itself(self, model: Model) -> bool:
        return self.will_for_courage and model.id in self.models

    def _in_words(self, scenario: Scenario) -> list[str]:
        bans = [f"Strike or shoot at {scenario.names(self.harming)}"] if self.harming else []
        bans += [f"shoot at {scenario.names(self.shooting)}"] if self.shooting else []
        bans += ["make Special Strikes"] * self.special_strikes
        bans += [f"call a Heroic {slug(each).title()}" for each in self.heroic_actions]
        bans += ["share a Heroic Action with anyone"] * self.leading
        bans += ["put on the Ring"] * self.the_ring
        return bans + ["spend Will on a Courage test"] * self.will_for_courage


class Fleeing(ScenarioRule, name="fleeing", heading="Not life or death"):
    """{models} are not slain by their last Wound, but run away for good."""

    models: Models

    def instead_of_death(self, battle: Battle, model: Model, cause: str) -> Steps[bool]:
        if model.id in self.models:
            yield from remove_casualty(battle, model, "fled", f"{model} has had enough, and flees.")
        return model.id in self.models


class RolledMove(ScenarioRule, name="rolled-move", heading="Rolled move"):
    """Each of {models} that means to move first rolls for how far it can go."""

    models: Models
    plus: Count = 0
    mounts: Flag = False  # it is their mounts that are unsure, and that collapse after a 6
    reroll: Flag = False

    def explain(self, scenario: Scenario) -> str:
        collapse = " That is only while it is mounted; on a 6 the mount collapses afterwards."
        again = " The die may be rolled again, once." * self.reroll
        return f"{super().explain(scenario)[:-1]}: {self._dice}.{collapse * self.mounts}{again}"

    def roll_to_set_off(self, model: Model) -> str:
        rolls = model.id in self.models and (model.mount or not self.mounts)
        return f"Roll {self._dice} and move" if rolls and not model.why_not(Deed.MOVE) else ""

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        is_doomed = deed is Deed.DISMOUNT and model.did("overridden")
        return f"{model.mount} is about to collapse." if is_doomed else ""

    def setting_off(self, battle: Battle, model: Model) -> Steps[None]:
        if not self.roll_to_set_off(model):
            return
        face = battle.d6(self.label, model)
        if self.reroll and (yield from self._rolls_again(model, face)):
            face = battle.d6(f"{self.label}, again", model)
        far, is_spent = allowance_of(model, face + self.plus), self.mounts and face == 6
        battle.set_move(model, replace(move_of(model), allowance=far))
        text = f"{model} can go {inches(far)}" + " before the mount collapses" * is_spent
        roll = f"Rolled {face}, for {self._dice}"
        if entered := model.has(Entered):
            roll += f", less {inches(entered.used)} used to come on"
        battle.tell(model, f"{text}.", [roll], topic=self.name)
        if is_spent:
            battle.record(model, "overridden")

    def before_move(self, battle: Battle, model: Model) -> Steps[None]:
        """This model's move has ended the last, whose mount falls before anything else is done."""
        return self.after_action(battle)

    def after_action(self, battle: Battle) -> Steps[None]:
        for model in battle.standing(self.models) if self.mounts else ():
            move = move_of(model) if model.mount and model.did("overridden") else None
            if model.mount and move and (move.over or move.left < TOO_LITTLE):
                battle.wound(model.mount, model.mount.state.wounds, None)
                yield from unseat(battle, model, f"{model.mount} collapses from exhaustion.")

    def _rolls_again(self, model: Model, face: int) -> Steps[bool]:
        is_ruinous = self.mounts and face == 6
        prompt = f"{model} rolls {face}, for {inches(face + self.plus)}. Roll again?"
        detail = "On a 6 the mount collapses afterwards." * self.mounts
        advised = is_ruinous or face <= 2
        return confirm(
            model, "reroll", prompt, "Roll again", "Keep it", advised=advised, detail=detail
        )

    @property
    def _dice(self) -> str:
        return f'D6+{self.plus}"' if self.plus else 'D6"'


class BarredFromWater(ScenarioRule, name="barred-from-water", heading="Barred from water"):
    """{models} will never enter deep water. One with only water behind it is Trapped."""

    models: Models

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        barred = deed is Deed.SWIM and model.id in self.models
        return f"{model} will not enter the water." if barred else ""


class Sanctuary(ScenarioRule, name="sanctuary"):
    """Any of {models} who is wholly inside the marked ground has two free dice to resist magic."""

    models: Models
    zone: Shape

    def fortifies(self, model: Model) -> bool:
        base, zone = (model.host or model).base, self.zone.geometry()
        is_inside = zone.covers(base.core) and base.gap_to(zone.boundary) >= -SLACK
        return (model.character.rider or model.id) in self.models and model.is_present and is_inside

    def errand(self, model: Model) -> Errand | None:
        wards = {each for goal in model.force.goals for each in goal.guard}
        is_wanted = any(part.id in wards and part.id in self.models for part in model.parts)
        if not is_wanted or self.fortifies(model):
            return None
        inside = self.zone.geometry().buffer(-2 * model.base.radius)
        return Errand(inside, urgent=True) if inside else None

    def markers(self, field: Field) -> Iterable[Marker]:
        yield Marker(self.zone.geometry(), sentence(self.label), outlined=True)
