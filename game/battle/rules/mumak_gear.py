"""What can be bought for a Mûmak."""

from collections.abc import Iterable

from game.battle import heights
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.beasts.run import Trample
from game.battle.missiles import Missile
from game.battle.model import ARMS_LENGTH, Model
from game.battle.placing import nearest_spot
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Deed, Roll, Rule
from game.battle.rules.special import ResistantToMagic
from game.battle.rules.toughness import shrug_off
from game.battle.sites import Alighting
from game.battle.state import Move
from game.battle.wounds import Blow
from game.core.decisions import Option, Steps
from game.core.schema import Count, Size
from game.table.units import Point


class GnarledHide(Rule, name="gnarled-hide"):
    """The beast has 1 more Defence."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(1, self.label) if stat is Stat.DEFENCE else None


class TuskWeapons(Trample, name="tusk-weapons"):
    __doc__ = Trample.__doc__
    hits: Count = 4


class FoulTemperament(Rule, name="foul-temperament"):
    """The beast has 1 more Attack, but each test to stop a Stampede is at 1 less."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(1, self.label) if stat is Stat.ATTACKS else None

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(-1, self.label) if roll is Roll.STAMPEDE else None


class Rocks(Missile, name="rocks"):
    """From a howdah, a model that has not moved can throw a rock: range {range:g}", Strength
    {strength}."""

    missile = "a rock"
    verb = "Throw"
    may_move = 0.0

    range: Size = 8
    strength: Count = 6

    def is_ready(self, shooter: Model) -> bool:
        return shooter.aboard is not None


class SigilsOfDefiance(Rule, name="sigils-of-defiance", heading="Sigils of Defiance"):
    """The beast and all who ride it have one free die to resist a Magical Power, and ignore each
    Wound on a roll of 6."""

    aura = True

    def free_resist_dice(self, model: Model) -> int:
        return int(self._guards(model) and not model.has(ResistantToMagic))

    def shrugs_off(self, battle: Battle, model: Model, blow: Blow) -> Steps[bool] | bool:
        return self._guards(model) and shrug_off(battle, model, self, 6)

    def _guards(self, model: Model) -> bool:
        return self.bearer in (model.id, model.state.aboard)


class RappellingLines(Rule, name="rappelling-lines"):
    """Once the beast has moved, any of its crew but the driver may slide down. On a 1 that model
    falls. Otherwise it lands touching the beast, and may move and Charge, but not shoot."""

    aura = True

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        beast = battle[self.bearer]
        if model.aboard is not beast or not beast.state.move or model.drives:
            return
        if model.has_moved or model.is_prone or model.why_not(Deed.MOVE):
            return
        if spot := nearest_spot(model, model.at, Alighting(beast, ARMS_LENGTH), {}):
            hint = self.explain(battle.scenario)
            option = Option(
                id=f"alight:{model.id}", label="Slide down", hint=hint, subject=model.id
            )
            yield Act(option, lambda _: self._descend(battle, model, spot))

    def _descend(self, battle: Battle, model: Model, spot: Point) -> Steps[None]:
        face, floor = battle.d6(self.label, model), model.body.elevation
        text = f"{model} {'falls from' if face == 1 else 'slides down'} the rope."
        details = [f"Rolled {face}; needed 2+"]
        battle.record(model, "tested")
        battle.move(model, [model.at, spot], "fell" if face == 1 else "rappelled", text, details)
        battle.set_move(model, Move(spot, model.value(Stat.MOVE), over=face == 1))
        if face == 1:
            yield from heights.fall(battle, model, floor - model.body.elevation)
