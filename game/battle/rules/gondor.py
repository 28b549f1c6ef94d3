"""The special rules of the Men of Gondor and of Rohan."""

from game.battle.battle import Battle
from game.battle.model import ARMS_LENGTH, Model
from game.battle.ratings import Modifier, Stat, Store
from game.battle.rule import Condition, Duty, Roll, Rule
from game.battle.state import Phase, Until, Where
from game.core.schema import Flag, Name, Size

# By their profiles
CAPTAINS = ("boromir-of-gondor", "faramir")
RANGERS = ("ranger-of-gondor", "faramir", "madril", "damrod", "anborn")
KIN = ("theoden", "eowyn")


class Shieldwall(Rule, name="shieldwall"):
    """With a shield, and touching two standing friends who have shields and this rule, it has 1
    more Defence. In a Fight that is settled before it Backs Away."""

    active = True

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is not Stat.DEFENCE:
            return None
        braced = model.has(Braced)
        is_walled = braced.in_the_wall if braced else _is_in_a_wall(model)
        return Modifier(1, self.label) if is_walled else None

    def before_duel(self, battle: Battle, model: Model) -> None:
        if _is_in_line(model):
            battle.add_effect(Braced, model, Until.FIGHT, in_the_wall=_is_in_a_wall(model))


class Braced(Condition, name="braced"):
    """Whether it is part of a Shieldwall was settled as this Fight began."""

    in_the_wall: Flag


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


class AriseRiders(Rule, name="arise-riders-of-theoden", heading="Arise, Riders of Théoden"):
    """Mounted and within {reach:g}" of Théoden, it has 1 more Fight in a turn when it Charges."""

    active = True
    king: Name = "theoden"
    reach: Size = 12

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is not Stat.FIGHT or not (model.mount and model.did("charged")):
            return None
        kings = (each for each in model.friends if each.character.profile_id == self.king)
        return Modifier(1, self.label) if any(model.within(self.reach, k) for k in kings) else None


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


def _is_in_a_wall(model: Model) -> bool:
    if not _is_in_line(model):
        return False
    near = model.field.near(model.base, ARMS_LENGTH)
    beside = (f for f in near if f is not model and model.touches(f) and not f.is_enemy_of(model))
    return sum(map(_is_in_line, beside)) >= 2


def _to_charge(model: Model, why: str) -> Duty:
    return Duty(f"{model} must Charge, {why}.", tuple(enemy.id for enemy in model.enemies))
