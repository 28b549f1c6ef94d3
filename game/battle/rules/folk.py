"""The special rules of the Shire, Bree, the Old Forest and Rivendell."""

from collections.abc import Iterable
from functools import partial

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.fights.fight import fight_of
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat, Store
from game.battle.rolls import report, roll_die
from game.battle.rule import Condition, Deed, Roll, Rule
from game.battle.scenario import Scenario
from game.battle.state import Phase, Until, Where
from game.battle.walking_up import walk_up
from game.battle.wounds import remove_casualty
from game.core.decisions import Option, Steps
from game.core.schema import Name, Size
from game.table.terrain import Going

WOODS = (("wood", 1.0), ("bush", 1.0))


class StalkUnseen(Rule, name="stalk-unseen"):
    """On foot and partly hidden by terrain, it cannot be seen from more than 6" away."""

    def stalks_unseen(self, model: Model) -> bool:
        return True


class ElvenCloak(StalkUnseen, name="elven-cloak", heading="Elven cloak"):
    __doc__ = StalkUnseen.__doc__


class WoodlandCreature(Rule, name="woodland-creature"):
    """On foot, woods and bushes are open ground to it."""

    active = True

    def terrain_rates(self, model: Model) -> Iterable[tuple[str, float]]:
        return WOODS if model.mount is None or model.mount.has(Fleetfoot) else ()


class Fleetfoot(Rule, name="fleetfoot"):
    """A rider who is a Woodland Creature keeps that gift on this mount."""


class ExpertRider(Rule, name="expert-rider"):
    """When mounted it may roll Jump, Swim and Thrown Rider tests again, and can pick up a Light
    Object from the saddle."""

    active = True

    def rerolls(self, model: Model, roll: Roll) -> bool:
        in_the_saddle = model.mount is not None and roll in (Roll.JUMP, Roll.SWIM)
        return in_the_saddle or (roll is Roll.THROWN_RIDER and model.character.mount is not None)


class LordOfTheWest(Rule, name="lord-of-the-west", heading="Lord of the West"):
    """In each Fight it rolls one Duel die again if it is not winning, and one failed To Wound."""

    active = True

    def rerolls(self, model: Model, roll: Roll) -> bool:
        return roll in (Roll.DUEL, Roll.TO_WOUND)


class UnbendingResolve(Rule, name="unbending-resolve"):
    """It always has two free dice to resist a Magical Power."""

    def fortifies(self, model: Model) -> bool:
        return True


class BladesOfTheDead(Rule, name="blades-of-the-dead", heading="Blades of the Dead"):
    """Its Strikes are set against Courage, not Defence. It makes no Special Strikes."""

    active = True

    def strikes_against(self, model: Model) -> Stat:
        return Stat.COURAGE

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} makes no Special Strikes." if deed is Deed.SPECIAL_STRIKE else ""


class MaggotsHounds(Rule, name="maggots-hounds", heading="Maggot's Hounds"):
    """The dogs have their master's Courage while he is on the board."""

    master: Name = "farmer-maggot"

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        masters = (f for f in model.friends if f.character.profile_id == self.master)
        master = next(masters, None) if stat is Stat.COURAGE and model.is_a("Dog") else None
        return (
            Modifier(master.profile.courage - model.profile.courage, self.label) if master else None
        )


class AtYourService(Rule, name="at-your-service"):
    """Once a turn he may spend 1 Will on a wounded Hero whom he touches. On a 5+, or a 4+ for one
    of the Fellowship, that Hero regains a Wound."""

    active = True

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if model.did("served") or not model.points(Store.WILL):
            return
        for hero in model.friends:
            if hero.profile.is_hero and hero.state.wounds < hero.profile.wounds:
                label, hint = f"Tend {hero}", self.explain(battle.scenario)
                option = Option(
                    id=f"tend:{model.id}:{hero.id}",
                    label=label,
                    hint=hint,
                    subject=model.id,
                    advised=True,
                )
                tend = partial(self._tend, battle, model, hero)
                yield from walk_up(battle, model, hero.body, option, tend)

    def _tend(self, battle: Battle, model: Model, hero: Model) -> Steps[None]:
        battle.record(model, "served")
        battle.spend(model, Store.WILL)
        needs = 4 if hero.is_a("Fellowship") else 5
        score = yield from roll_die(battle, model, self.label, {}, might=False)
        text = f"{model} tends {hero}, " + ("who rallies." if score.total >= needs else "in vain.")
        if report(battle, model, text, score, needs, topic=self.name):
            battle.regain(hero, "wounds", 1)


class BarlimansPony(Rule, name="barlimans-pony", heading="Barliman's Pony"):
    """Bill the Pony knows him: he shares in Official Meals and Second Breakfast."""


class Gatekeeper(Rule, name="gatekeeper"):
    """Just after Priority he may spend 1 Will to challenge an enemy on foot whom he sees within
    {reach:g}". On a 3+ it cannot move this turn."""

    active = True
    reach: Size = 6

    def declarations(self, battle: Battle, force: str) -> Iterable[Act]:
        model = battle[self.bearer]
        is_time = battle.state.phase is Phase.MOVE and model.state.force == force and model.on_table
        if not is_time or model.did("challenged") or not model.points(Store.WILL):
            return
        for enemy in model.enemies:
            on_foot = enemy.is_a("Infantry") and not enemy.is_a("Monster")
            is_near = model.within(self.reach, enemy) and not model.overlooks(enemy)
            is_safe = any(
                battle.any_rule(each, enemy) for each in (Rule.is_immune, Rule.is_protected)
            )
            if on_foot and is_near and not (is_safe or ground.why_unseen(model, enemy)):
                label, hint = f"Halt {enemy}", self.explain(battle.scenario)
                option = Option(
                    id=f"halt:{model.id}:{enemy.id}",
                    label=label,
                    hint=hint,
                    subject=model.id,
                    advised=True,
                )
                yield Act(option, partial(self._halt, battle, model, enemy))

    def _halt(self, battle: Battle, model: Model, enemy: Model, _: None) -> Steps[None]:
        battle.record(model, "challenged")
        battle.spend(model, Store.WILL)
        score = yield from roll_die(battle, model, self.label, {3: f"halt {enemy}"}, worth={3: 1})
        text = f"{model} {'halts' if score.total >= 3 else 'fails to halt'} {enemy}."
        if report(battle, model, text, score, 3, topic=self.name):
            battle.add_effect(Halted, enemy, Until.TURN)


class Halted(Condition, name="halted"):
    """It cannot move this turn."""

    badge = "rooted"

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} has been halted at the gate." if deed is Deed.MOVE else ""


class RiverDaughter(Rule, name="river-daughter", heading="River-daughter"):
    """Nothing can Charge, target or harm her. Her side wins any Fight that she is in, with no
    Strikes. Friends within {reach:g}" pass every Courage test. She never fails to swim, and carries
    nothing."""

    aura = True
    reach: Size = 6

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        if target and target.id == self.bearer and model.is_enemy_of(target):
            return f"Nothing can touch {target}."
        fight = fight_of(model) if deed is Deed.STRIKE else None
        in_that_fight = fight and self.bearer in fight.models
        return f"{model} is in a Fight with {model.field[self.bearer]}." if in_that_fight else ""

    def keeps_off(self, model: Model, other: Model) -> bool:
        return other.id == self.bearer and model.is_enemy_of(other) and not other.is_engaged

    def is_immune(self, model: Model) -> bool:
        return model.id == self.bearer

    def wins_outright(self, model: Model) -> bool:
        return model.id == self.bearer

    def ignores_wounds(self, model: Model) -> bool:
        return model.id == self.bearer

    def is_fearless(self, model: Model) -> bool:
        bearer = model.field[self.bearer]
        return not model.is_enemy_of(bearer) and model.within(self.reach, bearer)

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(5, self.label) if model.id == self.bearer and roll is Roll.SWIM else None


class TomIsMaster(RiverDaughter, name="tom-is-master", heading="Tom is Master"):
    """Nothing can Charge, target or harm him. His side wins any Fight that he is in, with no
    Strikes. Friends within {reach:g}" pass every Courage test. No ground slows him, and he never
    fails to jump or swim. He carries nothing."""

    reach: Size = 3

    def terrain_rates(self, model: Model) -> Iterable[tuple[str, float]]:
        slow = (Going.DIFFICULT, Going.SHALLOW_WATER) if model.id == self.bearer else ()
        return sorted({(p.kind, 1.0) for g in slow for p in model.field.terrain.with_going(g)})

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        is_sure = model.id == self.bearer and roll in (Roll.JUMP, Roll.SWIM)
        return Modifier(5, self.label) if is_sure else None


class MerryDol(Rule, name="merry-dol"):
    """Each turn that it fights costs 1 Will. It goes home when it has none left, or when there is
    nobody left to help."""

    def end_of_turn(self, battle: Battle) -> None:
        model = battle[self.bearer]
        if model.did("fought"):
            battle.adjust(model, Store.WILL, -1, f"{model} loses 1 Will by fighting.")

    def after_action(self, battle: Battle) -> Steps[None]:
        model = battle[self.bearer]
        in_play = (m for m in battle.everyone if m.is_present or m.state.where is Where.RESERVE)
        ours = (each for each in in_play if not each.is_enemy_of(model))
        if model.on_table and (not model.state.will or all(m.has(MerryDol) for m in ours)):
            yield from remove_casualty(battle, model, "left", f"{model} goes singing home.")


class GoldberryIsWaiting(Rule, name="goldberry-is-waiting", heading="Goldberry is Waiting"):
    """She comes only where Tom Bombadil does."""

    husband: Name = "tom-bombadil"

    def fault(self, scenario: Scenario) -> str:
        force = scenario.cast[self.bearer].force
        ours = (each.profile_id for each in scenario.cast.values() if each.force == force)
        return (
            ""
            if self.husband in ours
            else f"Goldberry needs '{self.husband}' in her force; add him"
        )
