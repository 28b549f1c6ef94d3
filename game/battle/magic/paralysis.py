"""Paralysis: the power that brings it, the song that lifts it, and waking unaided."""

from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.magic.casting import Power
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.ratings import Store
from game.battle.rolls import offer_might
from game.battle.rule import Condition, Deed, Errand
from game.battle.setting_down import set_down
from game.battle.state import Until
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.schema import Flag, Size
from game.core.words import listed

WAKES_ON = 6


class Paralysed(Condition, name="paralysed"):
    """It lies helpless, and loses any Fight that it is alone in. In each End phase it rolls a die,
    and one more for each friend in touch who did not fight. Any 6 wakes it."""

    disables = True
    is_magical = True
    lays_low = True
    badge = "paralysed"
    channelled: Flag = False
    knocked_out: Flag = False  # in place of being slain, so that no Wound can hurt it further

    @property
    def label(self) -> str:
        return "Unconscious" if self.knocked_out else self.heading

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return "" if deed is Deed.SWIM else f"{model} is {self.label}."

    def ignores_wounds(self, model: Model) -> bool:
        return self.knocked_out

    def recover(self, battle: Battle) -> Steps[None]:
        model = battle[self.bearer]
        near = (friend for friend in model.friends if model.touches(friend))
        nurses = [friend for friend in near if not (friend.did("fought") or friend.is_helpless)]
        faces = battle.roll(1 + len(nurses), "Recovery", model)
        prompt, short = (
            f"{model} scores {max(faces)} to wake, and needs a 6.",
            WAKES_ON - max(faces),
        )
        might = yield from offer_might(battle, model, prompt, {short: "wake up"}, 2)
        details = [
            f"Rolled {listed(faces)}" + (f", Might +{might}" if might else "") + "; needed a 6"
        ]
        details += [f"Tended by {listed(nurses)}"] if nurses else []
        if might < short:
            battle.tell(model, f"{model} does not stir.", details, topic=self.name)
        else:
            battle.tell(model, f"{model} wakes.", details, topic=self.name)
            yield from wake(battle, model)

    def recur(self, battle: Battle) -> Steps[None]:
        if self.channelled and (model := battle[self.bearer]).on_table:
            yield from land(battle, Blow(5, what="The deathly chill", is_magic=True), model)


def paralyse(
    battle: Battle, model: Model, text: str, *, channelled: bool = False, knocked_out: bool = False
) -> Steps[None]:
    if model.is_war_beast or (model.host and model.host.howdah is model):
        battle.tell(model, f"{model} cannot be Paralysed.")
        return
    battle.end_effect(Paralysed, model)
    battle.add_effect(
        Paralysed, model, Until.GAME, text, channelled=channelled, knocked_out=knocked_out
    )
    if model.state.move:
        end_move(battle, model)
    if model.on_table:
        yield from knock_down(battle, model)


def wake(battle: Battle, model: Model) -> Steps[None]:
    battle.end_effect(Paralysed, model)
    if model.host and not model.host.mount:
        yield from set_down(battle, model, within=1.0, ask=True)
    elif model.on_table:
        battle.change(model, prone=False)


class Paralyse(Power, name="paralyse"):
    """The target falls helpless until it rolls a 6 in an End phase (channelled: and takes a
    Strength 5 hit for each turn of that)."""

    aims = "hold"

    def why_not_on(self, target: Model) -> str:
        return f"{target} is Paralysed already." if target.has(Paralysed) else ""

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        yield from paralyse(battle, target, f"{target} is Paralysed.", channelled=channelled)


class RefreshingSong(Power, name="refreshing-song"):
    """A friend regains a Wound and a point each of Might, Will and Fate, and is rid of every spell
    upon it, Paralyse included (channelled: it regains all its Wounds)."""

    friendly = True
    aims = "help"
    range: Size = 3

    def why_not_on(self, target: Model) -> str:
        spent = any(
            getattr(target.state, s) < getattr(target.profile, s) for s in ("wounds", *Store)
        )
        bewitched = any(each.is_magical for each in target.conditions)
        return "" if spent or bewitched else f"{target} needs no refreshing."

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        battle.tell(target, f"The song refreshes {target}.", topic=self.name)
        battle.regain(target, "wounds", target.profile.wounds if channelled else 1)
        for store in Store:
            battle.regain(target, store, 1)
        if target.has(Paralysed):
            yield from wake(battle, target)
        battle.end_effects(lambda effect: effect.on == target.id and effect.rule.is_magical)

    def errand(self, model: Model) -> Errand | None:
        sleepers = [friend for friend in model.friends if friend.has(Paralysed)]
        return Errand(min(sleepers, key=model.gap).base.core) if sleepers else None
