"""Broken forces, and Stand Fast!"""

from collections.abc import Iterable

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.courage import courage_test, has_passed
from game.battle.field import Field
from game.battle.heroic.action import followers
from game.battle.model import Model
from game.battle.profiles import TIERS
from game.battle.references import Models
from game.battle.rule import Deed, Rule, ScenarioRule
from game.battle.scenario import Character
from game.battle.state import Phase, Where
from game.battle.wounds import slay
from game.core.decisions import Option, Steps

BROKEN = "Broken"


class Breaking(ScenarioRule, name="breaking", heading="Forces break"):
    """A force that has lost over half its models is Broken from the next turn. Each of its models
    then tests Courage before moving, and flees the field if it fails. Once a Hero has passed, and
    unless it is fighting, Warriors within 6" who can see it Stand Fast with no test."""

    single = True
    models: Models  # who count, and who test

    def status(self, field: Field) -> str:
        def plight(force: str) -> str:
            if self._is_broken(field, force):
                return "Broken"
            limit = len(self._of(field, force)) // 2 + 1
            return f"{self._losses(field, force)} lost, breaks at {limit}"

        forces = (each for each in field.scenario.forces.values() if self._of(field, each.id))
        return "; ".join(f"{each.name}: {plight(each.id)}" for each in forces)

    def before_priority(self, battle: Battle) -> None:
        for force in battle.scenario.forces.values():
            is_halved = 2 * self._losses(battle, force.id) > len(self._of(battle, force.id))
            if is_halved and not self._is_broken(battle, force.id):
                text = f"Over half of {force} have fallen. It is Broken!"
                battle.note(f"broken:{force.id}", True, text, topic=self.name)

    def owed_before_moving(self, model: Model) -> str:
        return "Test Courage, for being Broken" if self._must_test(model) else ""

    def before_move(self, battle: Battle, model: Model) -> Steps[None]:
        if self._must_test(model):
            yield from self._test(battle, model)

    def side_actions(self, battle: Battle, force: str) -> Iterable[Act]:
        """Heroes go one by one, since their Stand Fast! depends on where they end."""
        untested = self._untested(battle, force)
        if untested[1:] and not any(model.profile.is_hero for model in untested):
            hint = "Each Warrior who is not Standing Fast tests now. Those who pass can then move."
            option = Option(id="test-all", label="Test them all", hint=hint)
            yield Act(option, lambda _: self._test_all(battle, force))

    def _test_all(self, battle: Battle, force: str) -> Steps[None]:
        for model in self._untested(battle, force):
            if self._must_test(model):
                yield from self._test(battle, model)

    def _untested(self, field: Field, force: str) -> list[Model]:
        free = (m for m in field.of(force) if not (m.state.move or m.is_engaged or m.is_helpless))
        return [m for m in free if self._must_test(m) and not m.why_not(Deed.MOVE)]

    def _test(self, battle: Battle, model: Model) -> Steps[None]:
        spared = f"spared:{model.id}"
        if self._is_a_legendary_leader(model) and not battle.noted(spared):
            text = f"{model} leads the force, and needs no test the first time."
            battle.note(spared, True, text, model=model.id, topic=self.name)
        elif not (yield from courage_test(battle, model, BROKEN, worth=4, topic=self.name)):
            yield from slay(battle, model, "fled", f"{model} flees the field.")
            return
        if not has_passed(model, BROKEN):
            battle.record(model, f"passed:{BROKEN}")

    def _must_test(self, model: Model) -> bool:
        field = model.field
        is_due = field.state.phase is Phase.MOVE and model.on_table and model.id in self.models
        if not (is_due and self._is_broken(field, model.state.force)) or has_passed(model, BROKEN):
            return False
        if model.is_war_beast or model.aboard or field.any_rule(Rule.stands_firm, model):
            return False
        is_fearless = field.any_rule(Rule.is_fearless, model)
        return not (_stands_fast(model) or (is_fearless and not model.profile.is_hero))

    def _is_a_legendary_leader(self, model: Model) -> bool:
        heroes = (each for each in self._of(model.field, model.state.force) if each.profile.tier)
        leader = max(heroes, key=lambda each: TIERS.index(each.profile.tier or ""), default=None)
        return leader is model.character and model.profile.tier == "legend"

    def _is_broken(self, field: Field, force: str) -> bool:
        return bool(field.noted(f"broken:{force}"))

    def _of(self, field: Field, force: str) -> list[Character]:
        cast = field.scenario.cast
        return [cast[each] for each in self.models if cast[each].force == force]

    def _losses(self, field: Field, force: str) -> int:
        """It takes a rider and a mount, of any models, to make one of the Cavalry a casualty."""
        states, ours = field.state.models, self._of(field, force)
        returning = {each for rule in field.scenario.rules for each in rule.brings_back()}
        lost = [c for c in ours if states[c.id].where is Where.CASUALTY and c.id not in returning]
        gone = (Where.CASUALTY, Where.RESERVE)
        mounts = sum(states[each.mount].where in gone for each in ours if each.mount)
        riders = sum(bool(each.mount) for each in lost)
        return len(lost) - riders + min(riders, mounts)


def _stands_fast(model: Model) -> bool:
    field = model.field
    steady = (f for f in model.friends if f.profile.is_hero and has_passed(f, BROKEN))
    for hero in (each for each in steady if not (each.is_engaged or each.is_helpless)):
        is_heeded = not model.profile.is_hero or field.any_rule(Rule.heeds, model, hero)
        is_heard = model in followers(hero) and not field.any_rule(Rule.inspires_nobody, hero)
        if is_heeded and is_heard and not ground.why_unseen(model, hero):
            return True
    return False
