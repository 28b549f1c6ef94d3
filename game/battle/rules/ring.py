"""The One Ring."""

from collections.abc import Iterable
from functools import partial
from math import floor

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.courage import courage_test
from game.battle.model import Model
from game.battle.moving import guide
from game.battle.own_move import hand_over, set_off, terms_of
from game.battle.ratings import Modifier, Stat
from game.battle.references import ModelId, Models
from game.battle.rolls import report, roll_die
from game.battle.route import Terms
from game.battle.rule import Bound, Condition, Deed, Dread, Rule, ScenarioRule
from game.battle.rules.sentries import raise_alarm
from game.battle.scenario import Scenario
from game.battle.state import Phase, Until, Where
from game.battle.wounds import remove_casualty
from game.core.decisions import Option, Steps
from game.core.schema import Flag, Size
from game.core.words import counted, listed
from game.table.units import CONTACT

MASTERY = 3
RING_ROLL = "the Ring"


def sees_the_wearer(model: Model) -> bool:
    return model.is_a("Ringwraith") or model.is_a("Sauron")


class TheOneRing(Rule, name="the-one-ring"):
    """It can be put on during the bearer's move, hiding the wearer from all but Ringwraiths. From
    then on, a roll of 1 or 2 before each move lets the enemy make that move instead. Taking it off
    needs a Courage test."""

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if model.did("ring") or battle.any_rule(Rule.bars_the_ring, model):
            return
        worn, hint = model.has(WearingTheRing), self.explain(battle.scenario)
        label = "Take off the Ring" if worn else "Put on the Ring"
        peril = "" if worn else battle.any_rule(Rule.ring_peril, model) or ""
        option = Option(
            id=f"ring:{model.id}", label=label, hint=peril or hint, subject=model.id, caution=peril
        )
        yield Act(option, lambda _: (self._take_off if worn else put_on)(battle, model))

    def compulsions(self, battle: Battle, model: Model) -> Iterable[Act]:
        is_ruled_out = any(battle.any_rule(h, model) for h in (Rule.bars_the_ring, Rule.ring_peril))
        if not (model.has(WearingTheRing) or is_ruled_out):
            option = Option(id=f"ring:{model.id}", label="Put on the Ring", subject=model.id)
            yield Act(option, lambda _: put_on(battle, model))

    def _take_off(self, battle: Battle, model: Model) -> Steps[None]:
        battle.record(model, "ring")
        if (yield from courage_test(battle, model, "the Ring")):
            battle.end_effect(WearingTheRing, model)
            battle.tell(model, f"{model} takes off the Ring.")


def put_on(battle: Battle, model: Model) -> Steps[None]:
    battle.record(model, "ring")
    battle.add_effect(WearingTheRing, model, Until.GAME, f"{model} puts on the Ring.")
    yield from battle.trigger(Rule.after_donning_the_ring, model)


class WearingTheRing(Condition, name="wearing-the-ring", heading="Wearing the Ring"):
    """Invisible, except to Ringwraiths. Other enemies cannot shoot or cast at it, must test Courage
    to Charge it, and halve their Fight against it. Before it moves, a roll of 1 or 2 gives that
    move to the enemy."""

    aura = True
    badge = "ring"

    def overlooks(self, model: Model, other: Model) -> bool:
        return other.id == self.bearer and model.is_enemy_of(other) and not sees_the_wearer(model)

    def shoots_past(self, model: Model, other: Model) -> bool:
        return other.id == self.bearer and not sees_the_wearer(model)

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        if deed is Deed.RIDE and model.id == self.bearer:
            return "No mount will bear the Ring's wearer."
        aimed = deed in (Deed.SHOOT, Deed.CAST) and target and self.overlooks(model, target)
        return f"{target} is invisible." if aimed else ""

    def dread(self, model: Model, target: Model) -> Dread | None:
        if not self.overlooks(model, target) or model.field.any_rule(Rule.is_immune, model):
            return None
        away = max(0, floor(model.gap(target) + CONTACT))
        return Dread("The One Ring", Modifier(-away, "Distance to the invisible"))

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is Stat.FIGHT and any(self.overlooks(model, foe) for foe in model.foes):
            return Modifier(0, "An invisible foe", halves=True)
        return None

    def owed_before_moving(self, model: Model) -> str:
        return "Roll for the Ring" if model.id == self.bearer else ""

    def before_move(self, battle: Battle, model: Model) -> Steps[None]:
        if model.id != self.bearer:
            return
        gains = {MASTERY: "keep control"}
        score = yield from roll_die(battle, model, RING_ROLL, gains, worth={MASTERY: 1})
        kept = score.total >= MASTERY
        text = f"{model} masters the Ring." if kept else f"The Ring takes hold of {model}."
        if not report(battle, model, text, score, MASTERY, topic=self.name):
            prompt = f"The Ring moves {model}"
            yield from hand_over(battle, model, terms_of(model), prompt, self.name)


class CallOfTheRing(ScenarioRule, name="call-of-the-ring", heading="The call of the Ring"):
    """Whenever the Ring is put on, the alarm is raised, and {models} each move up to
    {distance:g}" towards it at once."""

    models: Models
    distance: Size = 6
    optional: Flag = False

    def explain(self, scenario: Scenario) -> str:
        return super().explain(scenario) + " Any of them may stay where it is." * self.optional

    def after_donning_the_ring(self, battle: Battle, model: Model) -> Steps[None]:
        battle.note(self.name, True, "The Ring calls to its master's servants.", topic=self.name)
        raise_alarm(battle)
        for hunter in battle.standing(self.models):
            is_free = not (hunter.is_engaged or hunter.why_not(Deed.MOVE))
            if model.on_table and hunter.id != model.id and is_free:
                prompt = f"Move {hunter} towards {model}"
                yield from guide(
                    battle, hunter, hunter.seat, self._terms(hunter, model), prompt, self.name
                )

    def _terms(self, hunter: Model, wearer: Model) -> Terms:
        between_centres = hunter.gap(wearer) + hunter.base.radius + wearer.base.radius
        nearer = wearer.base.core.buffer(between_centres - 0.02, quad_segs=64)
        allowed = nearer.union(hunter.base.core.buffer(CONTACT)) if self.optional else nearer
        reach = 1.0 if hunter.is_prone else self.distance
        return Terms(
            reach,
            reach,
            "drawn",
            willing=False,
            no_charge="This move cannot be a Charge.",
            bound=Bound(allowed, f"{hunter} must end nearer to {wearer}."),
        )


class ConsumingRing(ScenarioRule, name="consuming-ring", heading="The Ring's hold"):
    """If {model} puts on the Ring, he is a casualty. Nothing can force him to."""

    model: ModelId

    def ring_peril(self, model: Model) -> str:
        return f"The Ring would take {model} for good: he would be a casualty." * (
            model.id == self.model
        )

    def after_donning_the_ring(self, battle: Battle, model: Model) -> Steps[None]:
        if model.id == self.model:
            yield from remove_casualty(battle, model, "taken", f"The Ring takes {model} for good.")


class LostToTheRing(ScenarioRule, name="lost-to-the-ring", heading="Lost to the Ring"):
    """A model that wears the Ring when all the rest of its force have fallen is a casualty."""

    single = True

    def ring_peril(self, model: Model) -> str:
        is_lost = model.has(TheOneRing) and _is_the_last(model)
        return f"{model} is the last of the company: the Ring would take him." if is_lost else ""

    def after_action(self, battle: Battle) -> Steps[None]:
        for model in [m for m in battle.models if m.has(WearingTheRing) and _is_the_last(m)]:
            yield from remove_casualty(battle, model, "taken", f"The Ring takes {model} for good.")


def _is_the_last(model: Model) -> bool:
    others = (model.field[each] for each in model.field.scenario.roster if each != model.id)
    return all(each.state.where is Where.CASUALTY for each in others if not each.is_enemy_of(model))


class ThePrecious(Rule, name="the-precious"):
    """If nobody else has the Ring, he begins with it. He takes it from a bearer who is slain in
    his Fight."""

    aura = True

    def before_priority(self, battle: Battle) -> None:
        if battle.state.turn == 1 and not any(each.has(TheOneRing) for each in battle.everyone):
            self._seize(battle)

    def before_duel(self, battle: Battle, model: Model) -> None:
        if model.has(TheOneRing) and any(foe.id == self.bearer for foe in model.foes):
            battle.record(model, f"coveted-by:{self.bearer}")

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> None:
        if model.did(f"coveted-by:{self.bearer}") and battle.state.phase is Phase.FIGHT:
            self._seize(battle)

    def _seize(self, battle: Battle) -> None:
        thief = battle[self.bearer]
        battle.add_effect(TheOneRing, thief, Until.GAME, f"{thief} has the Ring.")


class LureOfTheRing(ScenarioRule, name="lure-of-the-ring", heading="Lure of the Ring"):
    """Before {model} moves he must pass a Courage test, or put on the Ring. Each Ringwraith within
    {reach:g}" after the first takes 1 from the test, and each friend in touch adds 1."""

    model: ModelId
    reach: Size = 12
    second_chance: Flag = False  # his first failure is rolled again

    def explain(self, scenario: Scenario) -> str:
        again = " The first test that he fails is taken again."
        return super().explain(scenario) + again * self.second_chance

    def fault(self, scenario: Scenario) -> str:
        has_it = any(isinstance(rule, TheOneRing) for rule in scenario.cast[self.model].rules)
        return "" if has_it else f"'{self.model}' does not have the Ring; name its bearer"

    def roll_to_set_off(self, model: Model) -> str:
        tempted = model.id == self.model and not (model.has(WearingTheRing) or model.did("ring"))
        return "Resist the Ring, and move" if tempted else ""

    def owed_before_moving(self, model: Model) -> str:
        """Coming onto the board is moving."""
        return self.roll_to_set_off(model) if model.did("entered") else ""

    def before_move(self, battle: Battle, model: Model) -> Steps[None]:
        if self.owed_before_moving(model):
            yield from set_off(battle, model)

    def setting_off(self, battle: Battle, model: Model) -> Steps[None]:
        if not self.roll_to_set_off(model):
            return
        wraiths = sum(e.is_a("Ringwraith") and model.within(self.reach, e) for e in model.enemies)
        friends = sum(map(model.touches, model.friends))
        causes = [f"{counted(wraiths, 'Ringwraith')} near"] * (wraiths > 1)
        causes += [f"{counted(friends, 'friend')} in touch"] * bool(friends)
        modifier = Modifier(friends - max(0, wraiths - 1), f"{listed(causes)}:") if causes else None
        test = partial(courage_test, battle, model, self.label, modifier, topic=self.name)
        has_another = self.second_chance and not battle.noted(self.name)
        passed = yield from test(worth=0 if has_another else 2)
        if has_another and not passed:
            battle.note(self.name, True, f"{model} falters, and tries again.", topic=self.name)
            passed = yield from test(worth=2)
        if not passed:
            yield from put_on(battle, model)
