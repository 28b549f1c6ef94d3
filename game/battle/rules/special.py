"""The special rules of profiles."""

from game.battle.battle import Battle
from game.battle.fights.fight import Outcome, fight_of
from game.battle.heroic.fight import HeroicCombat
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat, Store
from game.battle.rule import Condition, Dread, Duty, Roll, Rule
from game.battle.rules.ring import WearingTheRing
from game.battle.scenario import Scenario
from game.battle.state import Until, Where
from game.battle.wounds import slay
from game.core.decisions import Steps
from game.core.schema import Name, Size

MOST_RINGWRAITHS = 9


class Terror(Rule, name="terror"):
    """An enemy must pass a Courage test to Charge it. One that fails does not move at all."""

    aura = True

    def dread(self, model: Model, target: Model) -> Dread | None:
        return Dread("Terror") if self.serves(target) else None


class HarbingerOfEvil(Rule, name="harbinger-of-evil", heading="Harbinger of Evil"):
    """Enemies within {reach:g}" have 1 less Courage. Several Harbingers count once."""

    aura = True
    reach: Size = 12

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is not Stat.COURAGE or not self.daunts(model):
            return None
        auras = (r for r in model.field.rules(Rule.stat, model) if isinstance(r, HarbingerOfEvil))
        first = next(aura for aura in auras if aura.daunts(model))
        return Modifier(-1, first.heading, stacks=False)

    def daunts(self, model: Model) -> bool:
        bearer = model.field[self.bearer]
        return model.is_enemy_of(bearer) and model.within(self.reach, bearer)


class AncientEvil(HarbingerOfEvil, name="ancient-evil"):
    """Enemies within {reach:g}" have 1 less Courage. It does not add to a Harbinger of Evil."""

    reach: Size = 18


class Fearless(Rule, name="fearless"):
    """It passes every Courage test."""

    def is_fearless(self, model: Model) -> bool:
        return True


class WillOfEvil(Rule, name="will-of-evil", heading="Will of Evil"):
    """Will holds it in the world. Each turn that it fights costs 1 Will, unless it fought the
    Ring's wearer. With none left it is gone, so it never casts with its last point."""

    def reserve(self, model: Model, store: Store) -> int:
        return int(store is Store.WILL)

    def after_fight(self, battle: Battle, outcome: Outcome) -> None:
        fighters = outcome.fight.models
        if self.bearer in fighters and not any(battle[m].has(WearingTheRing) for m in fighters):
            battle.record(battle[self.bearer], "strained")

    def after_fights(self, battle: Battle) -> None:
        model = battle[self.bearer]
        if model.did("strained"):
            battle.adjust(model, Store.WILL, -1)
            text = f"{model} loses 1 Will by fighting, and has {model.state.will or 'none'} left."
            battle.tell(model, text, topic=self.name)

    def after_action(self, battle: Battle) -> Steps[None]:
        model = battle[self.bearer]
        if model.on_table and not model.state.will:
            yield from slay(battle, model, "banished", f"{model} has no Will left, and is gone.")


class OneOfNine(Rule, name="one-of-nine", heading="One of Nine"):
    """There are never more than nine Ringwraiths, their captain included."""

    def fault(self, scenario: Scenario) -> str:
        count = sum("Ringwraith" in c.profile.keywords for c in scenario.cast.values())
        too_many = count > MOST_RINGWRAITHS
        return f"there are {count} Ringwraiths; field nine at the most" if too_many else ""


class ResistantToMagic(Rule, name="resistant-to-magic", heading="Resistant to Magic"):
    """It always has one free die to resist a Magical Power."""

    def free_resist_dice(self, model: Model) -> int:
        return 1


class MightyHero(Rule, name="mighty-hero"):
    """One point of Might each turn is free."""

    def free_points(self, model: Model, store: Store) -> int:
        return int(store is Store.MIGHT)


class HorseLord(Rule, name="horse-lord"):
    """When mounted, the rider's Fate can save the horse."""

    aura = True

    def lender(self, model: Model, store: Store) -> Model | None:
        is_his_mount = model.state.where is Where.RIDDEN and model.state.host == self.bearer
        return model.field[self.bearer] if store is Store.FATE and is_his_mount else None


class CaveDweller(Rule, name="cave-dweller"):
    """It sees in the dark, and adds 1 to its Jump tests."""

    active = True

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(1, self.label) if roll is Roll.JUMP else None


class ForTheShire(Rule, name="for-the-shire", heading="For the Shire"):
    """Within 3" of Boromir, this Hobbit may spend Boromir's Might."""

    active = True
    protector: Name = "boromir-of-gondor"

    def lender(self, model: Model, store: Store) -> Model | None:
        return _friend(model, self.protector, within=3) if store is Store.MIGHT else None


class Longshanks(Rule, name="longshanks"):
    """Sam's Heroic Combat is free while Frodo is in another Fight within 6". If it succeeds, Sam
    must join that Fight, or get as near as he can."""

    active = True
    master: Name = "frodo-baggins"

    def waives_might_for(self, model: Model, action: str) -> bool:
        return action == HeroicCombat.name and self._master_in_peril(model) is not None

    def after_declaring(self, battle: Battle, model: Model, action: str) -> None:
        if action == HeroicCombat.name and (master := self._master_in_peril(model)):
            battle.add_effect(ToTheRescue, model, Until.PHASE, master=master.id)

    def _master_in_peril(self, model: Model) -> Model | None:
        master = _friend(model, self.master, within=6)
        return master if master and fight_of(master) not in (None, fight_of(model)) else None


class ToTheRescue(Condition, name="to-the-rescue", heading="To the rescue"):
    """If its Heroic Combat succeeds, it must join its master's Fight or get as near as it can."""

    master: Name

    def duty(self, model: Model) -> Duty:
        master = model.field[self.master]
        foes = tuple(foe.id for foe in master.foes)
        return Duty(f"{model} must go to the aid of {master}.", foes, approach=master.id)


def _friend(model: Model, profile: str, within: float) -> Model | None:
    near = (friend for friend in model.friends if model.within(within, friend))
    return next((friend for friend in near if friend.character.profile_id == profile), None)
