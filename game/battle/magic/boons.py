"""The Magical Powers that a caster puts on itself or on a friend."""

from game.battle.battle import Battle
from game.battle.magic.casting import Power, is_channelling
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rule import Condition, Dread
from game.battle.state import Until
from game.core.dice import d3
from game.core.schema import Flag, Name, Size
from game.table.units import Inches

LIGHTS: Inches = 12


class Sustained(Condition):
    """What a caster keeps up about itself. If it is `lasting`, that is until its Will is gone."""

    aura = True
    lasting: Flag = True

    def after_action(self, battle: Battle) -> None:
        caster = battle[self.bearer]
        if self.lasting and not caster.state.will:
            battle.end_effect(type(self), caster)
            text = f"{caster} has no Will left, and the {self.label} fades."
            battle.tell(caster, text, topic=self.name)


class Shining(Sustained, name="shining", heading="Blinding Light"):
    """Only a 6 can hit it with a shot, or any friend close by. Darkness hides nobody within 12"."""

    badge = "light"
    reach: Size

    def dazzles(self, model: Model) -> str:
        caster = model.field[self.bearer]
        is_covered = not model.is_enemy_of(caster) and model.within(self.reach, caster)
        return self.label if is_covered else ""

    def is_lit(self, model: Model) -> bool:
        return model.within(LIGHTS, model.field[self.bearer])


class Terrifying(Sustained, name="terrifying", heading="Terrifying Aura"):
    """An enemy must pass a Courage test to Charge it, until it has no Will left."""

    badge = "terror"
    channelled: Flag = False

    def dread(self, model: Model, target: Model) -> Dread | None:
        if target.id != self.bearer:
            return None
        return Dread(self.label, hard=True) if self.channelled else Dread("Terror")


class Protected(Condition, name="protected", heading="Protection of the Valar"):
    """This turn no enemy can pick it as the target of a Magical Power or a special rule."""

    aura = True
    badge = "protected"

    def is_protected(self, model: Model) -> bool:
        return self.bearer in (model.id, model.character.rider)


class Fortified(Condition, name="fortified", heading="Fortify Spirit"):
    """It has two free dice to resist a Magical Power, until the caster has no Will left."""

    is_magical = True
    badge = "protected"
    caster: Name
    channelled: Flag = False

    def fortifies(self, model: Model) -> bool:
        return True

    def resist_bonus(self, model: Model) -> int:
        return int(self.channelled)

    def after_action(self, battle: Battle) -> None:
        if not (caster := battle[self.caster]).state.will:
            model = battle[self.bearer]
            battle.end_effect(Fortified, model)
            battle.tell(model, f"{caster} has no Will left to fortify {model}.", topic=self.name)


class BlindingLight(Power, name="blinding-light"):
    """This turn only a 6 can hit the caster with a shot, or any friend within {range:g}". Darkness
    hides nobody within 12" (channelled: it lasts until the caster has no Will left)."""

    friendly = True
    on_self = True
    aims = "dazzle"
    range: Size = 6

    def why_not_on(self, target: Model) -> str:
        return f"The light of {target} is shining already." if target.has(Shining) else ""

    def take_effect(self, battle: Battle, caster: Model, target: Model, channelled: bool) -> None:
        lasting = channelled and caster.state.will > 0
        until, text = Until.GAME if lasting else Until.TURN, f"Light blazes from {caster}."
        battle.add_effect(Shining, caster, until, text, caster, reach=self.range, lasting=lasting)


class TerrifyingAura(Power, name="terrifying-aura"):
    """The caster causes Terror until it has no Will left (channelled: the test is on three dice,
    dropping the highest)."""

    friendly = True
    on_self = True
    aims = "daunt"

    def why_not_on(self, target: Model) -> str:
        if not target.state.will:
            return f"{target} has no Will left to keep it up."
        aura = target.has(Terrifying)
        is_no_gain = aura and (aura.channelled or not is_channelling(target))
        return f"{target} is terrifying already." if is_no_gain else ""

    def take_effect(self, battle: Battle, caster: Model, target: Model, channelled: bool) -> None:
        battle.end_effect(Terrifying, caster)
        text = f"{caster} grows tall and terrible."
        battle.add_effect(Terrifying, caster, Until.GAME, text, caster, channelled=channelled)


class ProtectionOfTheValar(
    Power, name="protection-of-the-valar", heading="Protection of the Valar"
):
    """This turn no enemy can pick the caster, or else one friend, as the target of a Magical Power
    or a special rule (channelled: the caster and every friend in range)."""

    friendly = True
    aims = "protect"
    range: Size = 3

    def candidates(self, caster: Model) -> list[Model]:
        return [caster, *super().candidates(caster)]

    def take_effect(self, battle: Battle, caster: Model, target: Model, channelled: bool) -> None:
        near = [each for each in self.candidates(caster) if caster.within(self.range, each)]
        for each in near if channelled else [target]:
            battle.add_effect(Protected, each, Until.TURN, f"The Valar protect {each}.", caster)


class FortifySpirit(Power, name="fortify-spirit"):
    """A friend has two free dice to resist a Magical Power, until the caster has no Will left
    (channelled: it also adds 1 to its best die)."""

    friendly = True
    aims = "protect"

    def why_not_on(self, target: Model) -> str:
        return f"{target} is fortified already." if target.has(Fortified) else ""

    def take_effect(self, battle: Battle, caster: Model, target: Model, channelled: bool) -> None:
        text = f"The spirit of {target} is fortified."
        battle.add_effect(
            Fortified, target, Until.GAME, text, caster, caster=caster.id, channelled=channelled
        )


class StrengthenWill(Power, name="strengthen-will"):
    """Another friendly Hero gains 1 Will, even beyond what it began with (channelled: D3)."""

    friendly = True
    aims = "strengthen"

    def why_not_on(self, target: Model) -> str:
        return "" if target.profile.is_hero else f"{target} is no Hero."

    def take_effect(self, battle: Battle, caster: Model, target: Model, channelled: bool) -> None:
        gain = d3(battle.d6(self.label, caster)) if channelled else 1
        battle.adjust(target, Store.WILL, gain, f"{target} gains {gain} Will.")
