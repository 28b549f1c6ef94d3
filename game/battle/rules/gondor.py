"""The special rules of the Men of Gondor and of Rohan."""

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat, Store
from game.battle.rule import Duty, Roll, Rule
from game.battle.state import Phase, Where
from game.core.schema import Name, Size

# By their profiles
CAPTAINS = ("boromir-of-gondor", "faramir")
RANGERS = ("ranger-of-gondor", "faramir", "madril", "damrod", "anborn")
KIN = ("theoden", "eowyn")


class Shieldwall(Rule, name="shieldwall"):
    """With a shield, and touching two standing friends who have shields and this rule, it has 1
    more Defence."""

    active = True

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is not Stat.DEFENCE or not _is_in_line(model):
            return None
        wall = sum(_is_in_line(friend) for friend in model.friends if model.touches(friend))
        return Modifier(1, self.label) if wall >= 2 else None


class LoyalToTheCaptains(Rule, name="loyal-to-the-captains", heading="Loyal to the Captains"):
    """Within {reach:g}" of Boromir or Faramir it has 1 more Fight."""

    reach: Size = 6

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is not Stat.FIGHT:
            return None
        captains = (each for each in model.friends if each.character.profile_id in CAPTAINS)
        is_led = any(model.within(self.reach, captain) for captain in captains)
        return Modifier(1, self.label) if is_led else None


class HisLordsWill(Rule, name="his-lords-will", heading="His Lord's Will"):
    """While Denethor is on the board he passes every Courage test, and must Charge if he can."""

    lord: Name = "denethor"

    def is_fearless(self, model: Model) -> bool:
        return any(friend.character.profile_id == self.lord for friend in model.friends)

    def duty(self, model: Model) -> Duty | None:
        return _to_charge(model, "under his lord's eye") if self.is_fearless(model) else None


class PriceOfGrief(Rule, name="the-price-of-grief", heading="The Price of Grief"):
    """Once Théoden or Éowyn is slain he has 1 more To Wound in a Fight, and must Charge if he
    can."""

    active = True

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(1, self.label) if roll is Roll.TO_WOUND and self._grieves(model) else None

    def duty(self, model: Model) -> Duty | None:
        return _to_charge(model, "in his grief") if self._grieves(model) else None

    def _grieves(self, model: Model) -> bool:
        kin = (each for each in model.field.everyone if each.character.profile_id in KIN)
        return any(k.state.where is Where.CASUALTY and not k.is_enemy_of(model) for k in kin)


class MasterOfAmbush(Rule, name="master-of-ambush", heading="Master of Ambush"):
    """When his friends make one roll to arrive together, it may be shifted by 1 either way, if he
    is with them or on the board."""

    def arrival_leeway(self, model: Model) -> int:
        return 1


class LethalAim(Rule, name="lethal-aim"):
    """Each turn he has one free point of Might, for the dice of his shot and nothing else."""

    active = True

    def free_points(self, model: Model, store: Store) -> int:
        return int(store is Store.MIGHT and model.did("shot") and not model.did("shot-landed"))

    def after_action(self, battle: Battle) -> None:
        if self.free_points(archer := battle[self.bearer], Store.MIGHT):
            battle.record(archer, "shot-landed")


class Birdcalls(Rule, name="birdcalls"):
    """He and the Rangers within {reach:g}" of him Stalk Unseen, and can shoot at enemies who do."""

    active = True
    aura = True
    reach: Size = 6

    def stalks_unseen(self, model: Model) -> bool:
        caller = model.field[self.bearer]
        listens = model.character.profile_id in RANGERS and not model.is_enemy_of(caller)
        return model is caller or (listens and model.within(self.reach, caller))

    def sees_stalkers(self, model: Model) -> bool:
        return model.field.state.phase is Phase.SHOOT and self.stalks_unseen(model)


def _is_in_line(model: Model) -> bool:
    is_up = model.on_table and not (model.is_prone or model.mount)
    return bool(is_up and model.has(Shieldwall) and model.field.any_rule(Rule.has_shield, model))


def _to_charge(model: Model, why: str) -> Duty:
    return Duty(f"{model} must Charge, {why}.", tuple(enemy.id for enemy in model.enemies))
