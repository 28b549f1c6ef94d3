"""What a rider gains and risks by being mounted."""

from collections.abc import Iterable
from dataclasses import replace

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.cavalry import passengers
from game.battle.cavalry.falls import run_loose, thrown_rider, unseat
from game.battle.model import Model
from game.battle.own_move import allowance_of, move_of
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Condition, Deed, Roll, Rule
from game.battle.setting_down import set_down
from game.battle.state import Where
from game.core.decisions import Option, Steps
from game.table.terrain import Going
from game.table.units import SLACK

TOO_STRONG_TO_FELL = 6


class Mounted(Condition, name="cavalry"):
    """It moves at its mount's pace, and a quarter of that on difficult ground. When it Charges only
    Infantry it has one more Attack, and a win knocks them down. Strikes can go at rider or mount;
    a rider who loses the mount is thrown."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        own_attacks_only = stat is Stat.ATTACKS and model.field.any_rule(Rule.slays_outright, model)
        if stat is Stat.ATTACKS and has_charge_bonus(model) and not own_attacks_only:
            return Modifier(1, "Cavalry Charge")
        return None

    def knocks_down(self, model: Model, foe: Model) -> bool:
        return has_charge_bonus(model) and can_be_ridden_down(foe)

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(1, "Mounted") if roll is Roll.SWIM and model.mount else None

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if model.mount:
            yield from passengers.riders_acts(battle, model)
            hint = "The mount is lost for good, and any Passenger is thrown."
            option = Option(
                id=f"dismount:{model.id}",
                label="Dismount",
                hint=hint,
                subject=model.id,
                barred=model.why_not(Deed.DISMOUNT),
            )
            yield Act(option, lambda _: self._dismount(battle, model))

    def after_failed_jump(self, battle: Battle, model: Model) -> Steps[None]:
        if model.mount:
            face = battle.d6("Keeping the saddle", model)
            text = f"{model} {'loses' if face == 1 else 'keeps'} the saddle."
            battle.tell(model, text, [f"Rolled {face}; needed 2+"], topic=self.name)
            if face == 1:
                yield from unseat(battle, model, f"{model} is Knocked Flying.", flying=True)

    def after_donning_the_ring(self, battle: Battle, model: Model) -> Steps[None]:
        if model.mount:
            yield from unseat(battle, model, f"{model.mount} will not bear the Ring, and rears.")
            _go_on_foot(battle, model)

    def after_strikes(self, battle: Battle) -> Steps[None]:
        rider = battle[self.bearer]
        if rider.mount and not rider.mount.state.wounds:
            yield from unseat(battle, rider, f"{rider.mount} is slain.")

    def after_action(self, battle: Battle) -> Steps[None]:
        yield from self.after_strikes(battle)

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> Steps[None]:
        mount, passenger = model.mount, model.passenger
        if mount:
            battle.lose_mount(model, Where.RESERVE if mount.state.wounds else Where.CASUALTY)
            if passenger:
                yield from set_down(battle, passenger)
                yield from thrown_rider(battle, passenger)
            yield from run_loose(battle, mount, model.at)

    def _dismount(self, battle: Battle, model: Model) -> Steps[None]:
        yield from unseat(battle, model, f"{model} dismounts.", thrown=False)
        _go_on_foot(battle, model)


class Pillion(Condition, name="pillion"):
    """A friend on foot can get up behind it as a Passenger."""

    aura = True

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        rider = battle[self.bearer]
        if rider.mount and model.state.force == rider.state.force:
            yield from passengers.walkers_acts(battle, model, rider)


def can_be_ridden_down(foe: Model) -> bool:
    return not (foe.is_a("Monster") or foe.value(Stat.STRENGTH) >= TOO_STRONG_TO_FELL)


def has_charge_bonus(model: Model) -> bool:
    """A monstrous mount has a Charge of its own instead."""
    links = model.engagements
    if not (model.mount and links and model.did("charged")) or model.is_a("Monster"):
        return False
    if model.field.any_rule(Rule.is_timid, model.mount):
        return False
    if any(
        link.barrier or not model.field[link.other(model.id)].is_a("Infantry") for link in links
    ):
        return False
    rules = model.field.rules(Rule.terrain_rates, model)
    easy = {kind for rule in rules for kind, rate in rule.terrain_rates(model) if rate == 1}
    rough = (p for p in model.field.terrain.with_going(Going.DIFFICULT) if p.kind not in easy)
    return all(model.base.gap_to(piece.polygon) >= -SLACK for piece in rough)


def _go_on_foot(battle: Battle, model: Model) -> None:
    """The distance ridden counts against its own Move."""
    if model.on_table and model.state.move:
        move = move_of(model)
        battle.set_move(model, replace(move, allowance=max(move.spent, allowance_of(model))))
