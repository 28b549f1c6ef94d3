"""The Magical Powers, and the conditions that they leave behind."""

from game.battle.acts import Act, perform
from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.courage import courage_test
from game.battle.fights.great_weapons import StaffBroken, StaffOfPower
from game.battle.forced import drive_away
from game.battle.magic.casting import Power
from game.battle.model import Model
from game.battle.moving import end_move, guide
from game.battle.own_move import allowance_of
from game.battle.ratings import Modifier, Stat, Store
from game.battle.route import Terms
from game.battle.rule import Condition, Deed, Rule
from game.battle.state import Until
from game.battle.water import is_wading
from game.battle.wounds import Blow, land, wound
from game.core.decisions import Decision, Option, Steps
from game.core.dice import d3
from game.core.schema import Count, Flag, Size
from game.core.words import sentence


class Transfixed(Condition, name="transfixed"):
    """It cannot move, shoot, cast, call a Heroic Action or Strike this turn. It still duels."""

    disables = True
    is_magical = True
    badge = "transfixed"
    channelled: Flag = False

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return "" if deed in (Deed.DUEL, Deed.SWIM) else f"{model} is Transfixed."

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if self.channelled and stat in (Stat.FIGHT, Stat.ATTACKS):
            return Modifier(0, self.label, halves=True)
        return None


class Drained(Condition, name="drained"):
    """Its Courage is {amount} lower for the rest of the game."""

    is_magical = True
    amount: Count

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(-self.amount, "Drain Courage") if stat is Stat.COURAGE else None


class DrainCourage(Power, name="drain-courage"):
    """The target has 1 less Courage for the rest of the game (channelled: D3 less)."""

    singles_out = True

    def take_effect(self, battle: Battle, caster: Model, target: Model, channelled: bool) -> None:
        amount = d3(battle.d6(self.label, caster)) if channelled else 1
        text = f"{target} loses {amount} Courage."
        battle.add_effect(Drained, target, Until.GAME, text, amount=amount)


class Transfix(Power, name="transfix"):
    """This turn the target cannot move, shoot, cast, call a Heroic Action or Strike
    (channelled: its Fight and Attacks are halved too)."""

    aims = "hold"

    def why_not_on(self, target: Model) -> str:
        return _why_not_master(target)

    def take_effect(self, battle: Battle, caster: Model, target: Model, channelled: bool) -> None:
        _transfix(battle, caster, target, channelled)


class Immobilise(Transfix, name="immobilise"):
    __doc__ = Transfix.__doc__


class Banishment(Power, name="banishment"):
    """A Spirit takes a Wound (channelled: D3 Wounds)."""

    singles_out = True
    aims = "harm"

    def why_not_on(self, target: Model) -> str:
        return "" if target.is_a("Spirit") else f"{target} is no Spirit."

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        yield from wound(
            battle, Blow(0, caster, self.label, d3_wounds=channelled, is_magic=True), target
        )


class WrathOfBruinen(Power, name="wrath-of-bruinen", heading="Wrath of Bruinen"):
    """Each enemy in range is knocked Prone and takes a Strength 2 hit, or Strength 8 in water
    (channelled: 1 more)."""

    area = True
    aims = "harm"
    range: Size = 3

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        strength = (8 if target.is_swimming or is_wading(target) else 2) + channelled
        parts = target.parts
        yield from knock_down(battle, target, f"The waters fell {target}.")
        for part in parts:  # a mount that has bolted is past harming
            if part.on_table:
                yield from knock_down(battle, part)
            if part.on_table:
                yield from land(battle, Blow(strength, caster, "The water", is_magic=True), part)


class Compel(Power, name="compel"):
    """The caster moves the target up to half its Move, even into a Charge, and can make it drop
    what it carries or put on the Ring. Then it is Transfixed."""

    aims = "hold"

    def why_not_on(self, target: Model) -> str:
        return _why_not_master(target)

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        if self._can_obey(target):
            yield from self._command(battle, caster, target)
        moved = target.drives or target
        if self._can_obey(target) and self._can_obey(moved):
            half = 1.0 if moved.is_prone else allowance_of(moved) / 2
            terms = Terms(half, half, "compelled", willing=False, jumps=False)
            yield from guide(
                battle, moved, caster.seat, terms, f"Compel {moved} to move", self.name
            )
        if target.is_present:
            end_move(battle, target)
            _transfix(battle, caster, target, channelled)

    def _can_obey(self, target: Model) -> bool:
        laid_low = any(condition.lays_low for condition in target.conditions)
        return target.on_table and not (target.is_engaged or laid_low)

    def _command(self, battle: Battle, caster: Model, target: Model) -> Steps[None]:
        rules = battle.rules(Rule.compulsions, target)
        acts = [act for rule in rules for act in rule.compulsions(battle, target)]
        if acts:
            only_move = Act(Option(id="only-move", label="Just move"), lambda _: None)
            answer = yield Decision(
                seat=caster.seat,
                kind="compel",
                prompt=sentence(f"What else must {target} do?"),
                subject=target.id,
                topic=self.name,
                offers=tuple(act.offer for act in (*acts, only_move)),
                suggestion=only_move.offer.answer(),
            )
            yield from perform([*acts, only_move], answer.offer, answer.value)


class Command(Compel, name="command"):
    __doc__ = Compel.__doc__


class BlackDart(Power, name="black-dart"):
    """The target takes a Strength 9 hit (channelled: it deals D3 Wounds)."""

    singles_out = True
    aims = "harm"

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        dart = Blow(9, caster, "The Black Dart", might=True, d3_wounds=channelled, is_magic=True)
        yield from land(battle, dart, target)


class InstillFear(Power, name="instill-fear"):
    """Each enemy in range tests Courage. Those that fail run a full move directly away, and move
    no more this turn (channelled: three dice, dropping the highest)."""

    area = True
    range: Size = 3

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        if target.is_engaged or target.why_not(Deed.MOVE):
            battle.tell(target, f"{target} is held fast, and cannot run.")
        elif not (yield from courage_test(battle, target, self.label, hard=channelled)):
            distance = 1 if target.is_prone else target.value(Stat.MOVE)
            end_move(battle, target)
            yield from drive_away(battle, target, caster, distance, "fear", "in terror", self.name)


class SapWill(Power, name="sap-will"):
    """The target loses D3 Will (channelled: D6)."""

    singles_out = True

    def why_not_on(self, target: Model) -> str:
        return "" if target.state.will else f"{target} has no Will to lose."

    def take_effect(self, battle: Battle, caster: Model, target: Model, channelled: bool) -> None:
        face = battle.d6(self.label, caster)
        lost = min(target.state.will, face if channelled else d3(face))
        battle.adjust(target, Store.WILL, -lost, f"{target} loses {lost} Will.")


class YourStaffIsBroken(Power, name="your-staff-is-broken", heading="Your Staff is Broken"):
    """The target's staff shatters (channelled: it also takes a Strength 7 hit)."""

    def why_not_on(self, target: Model) -> str:
        has_staff = target.has(StaffOfPower) and not target.has(StaffBroken)
        return "" if has_staff else f"{target} has no staff."

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        battle.add_effect(StaffBroken, target, Until.GAME, f"The staff of {target} shatters.")
        if channelled:
            yield from land(battle, Blow(7, caster, "The blast", might=True, is_magic=True), target)


def _why_not_master(target: Model) -> str:
    return f"{target} can be mastered only through its driver." if target.is_war_beast else ""


def _transfix(battle: Battle, caster: Model, target: Model, channelled: bool) -> None:
    text = f"{target} is Transfixed."
    battle.add_effect(Transfixed, target, Until.TURN, text, source=caster, channelled=channelled)
