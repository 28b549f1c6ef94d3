"""Sentries, and the alarm."""

from dataclasses import replace

from game.battle import ground
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.own_move import hand_over, move_of, terms_of
from game.battle.references import Models
from game.battle.rule import Deed, ScenarioRule
from game.battle.scenario import Scenario
from game.core.decisions import Steps
from game.core.schema import Size
from game.core.words import inches, sentence

ALARM = "alarm"
AMBLE = 3.0
CHART = '1 stands still; 2 or 3, the enemy moves it half; 4 or 5 moves up to 3"; 6 moves in full'


def alarm_is_raised(field: Field) -> bool:
    return bool(field.noted(ALARM))


def raise_alarm(battle: Battle, cause: str = "") -> None:
    if not alarm_is_raised(battle):
        battle.note(ALARM, True, f"{cause} The alarm is raised!".strip(), topic=ALARM)


class Sentries(ScenarioRule, name="sentries"):
    """Until the alarm, {models} wander by the roll of a die, and cannot Charge, shoot or cast. The
    alarm is raised in the End phase if one of them can see an enemy within {reach:g}", or has been
    attacked and lived."""

    models: Models
    reach: Size = 3

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        hostile = deed in (Deed.CHARGE, Deed.SHOOT, Deed.CAST, Deed.HEROIC_ACTION)
        unaware = hostile and self._is_unaware(model)
        return f"{model} is a Sentry, and has noticed nothing yet." if unaware else ""

    def showing(self, model: Model) -> str:
        return "sentry" if self._is_unaware(model) else ""

    def status(self, field: Field) -> str:
        return "The alarm is raised" if alarm_is_raised(field) else "The alarm is not yet raised"

    def owed_before_moving(self, model: Model) -> str:
        return "Sentry roll" if self._is_unaware(model) else ""

    def before_move(self, battle: Battle, model: Model) -> Steps[None]:
        if not self._is_unaware(model):
            return
        face, move = battle.d6("Sentry", model), move_of(model)

        def tell(what: str) -> None:
            battle.tell(model, f"{model} {what}.", [f"Rolled {face}", CHART], topic=self.name)

        if face == 1:
            tell("stands and listens")
            end_move(battle, model)
        elif face <= 3:
            tell("is led astray")
            yield from self._lead_astray(battle, model)
        elif face <= 5:
            tell(f"may search up to {inches(AMBLE)}")
            battle.set_move(model, replace(move, allowance=min(move.allowance, AMBLE)))
        else:
            tell("may search at full pace")

    def end_of_turn(self, battle: Battle) -> None:
        for sentry in filter(self._is_unaware, battle.standing(self.models)):
            if cause := self._cause_for_alarm(sentry):
                return raise_alarm(battle, cause)

    def _cause_for_alarm(self, sentry: Model) -> str:
        if sentry.did("disturbed"):
            return sentence(f"{sentry} has been attacked.")
        for enemy in [] if sentry.is_engaged else sentry.enemies:
            near = sentry.within(self.reach, enemy) and not sentry.overlooks(enemy)
            if near and not ground.why_unseen(sentry, enemy):
                return sentence(f"{sentry} spots {enemy}.")
        return ""

    def _is_unaware(self, model: Model) -> bool:
        return model.id in self.models and not alarm_is_raised(model.field)

    def _lead_astray(self, battle: Battle, model: Model) -> Steps[None]:
        own = terms_of(model)
        half = min(own.left, own.allowance / 2)
        terms = replace(own, left=half, allowance=half)
        yield from hand_over(battle, model, terms, f"Lead {model} astray", self.name)


class LoneSentries(Sentries, name="lone-sentries", heading="Sentries"):
    """{models} wander by the roll of a die, and cannot Charge, shoot or cast. There is no alarm:
    each wakes alone, in the End phase, if it can see an enemy within {reach:g}" or has been
    attacked and lived."""

    hear_the_ring: Models = ()  # these wake as soon as it is put on

    def explain(self, scenario: Scenario) -> str:
        call = f" Putting on the Ring wakes {scenario.names(self.hear_the_ring)} at once."
        return super().explain(scenario) + call * bool(self.hear_the_ring)

    def status(self, field: Field) -> str:
        sentries = field.standing(self.models)
        alert = tuple(each.id for each in sentries if not self._is_unaware(each))
        return f"Alert: {field.scenario.names(alert)}" if alert else "No Sentry is alert"

    def end_of_turn(self, battle: Battle) -> None:
        for sentry in filter(self._is_unaware, battle.standing(self.models)):
            if cause := self._cause_for_alarm(sentry):
                self._wake(battle, sentry, cause)

    def after_donning_the_ring(self, battle: Battle, model: Model) -> None:
        for sentry in filter(self._is_unaware, battle.standing(self.hear_the_ring)):
            self._wake(battle, sentry, f"{sentry} feels the Ring.")

    def _wake(self, battle: Battle, sentry: Model, cause: str) -> None:
        text = f"{cause} It is a Sentry no longer."
        battle.note(f"alert:{sentry.id}", True, text, model=sentry.id, topic=self.name)

    def _is_unaware(self, model: Model) -> bool:
        return model.id in self.models and not model.field.noted(f"alert:{model.id}")
