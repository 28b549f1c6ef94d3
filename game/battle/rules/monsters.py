"""The special rules of Monsters and of the beasts that lead packs."""

from game.battle.battle import Battle
from game.battle.heroic.fight import HeroicCombat
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Condition, Deed, Rule
from game.battle.rules.fire import set_ablaze
from game.battle.state import Until
from game.core.decisions import Steps
from game.core.schema import Name, Size


class MonstrousCharge(Rule, name="monstrous-charge"):
    """In a turn when it Charges it has one more Attack, and a win knocks down every weaker foe."""

    active = True
    aura = True  # for the sake of a rider

    def is_charging(self, model: Model) -> bool:
        if not self.serves(model) or model.is_helpless:
            return False
        links = model.engagements
        return bool(links) and model.did("charged") and not any(link.barrier for link in links)

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        counts = stat is Stat.ATTACKS and self.is_charging(model)
        return Modifier(1, MonstrousCharge.heading, stacks=False) if counts else None

    def knocks_down(self, model: Model, foe: Model) -> bool:
        is_weaker = foe.value(Stat.STRENGTH) < model.value(Stat.STRENGTH)
        return is_weaker and self.is_charging(model) and not foe.base.half_spine


class Packlord(Rule, name="packlord"):
    """Only Wargs share in its Heroic Actions."""

    active = True

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        is_stranger = deed is Deed.LEAD and target is not None and not target.is_a("Warg")
        return f"{model} leads only Wargs." if is_stranger else ""


class GoblinMastery(Rule, name="goblin-mastery"):
    """Friendly Moria Goblins within {reach:g}" pass every Courage test."""

    aura = True
    reach: Size = 12

    def is_fearless(self, model: Model) -> bool:
        master = model.field[self.bearer]
        is_thrall = model.is_a("Moria") and model.is_a("Goblin") and not model.is_enemy_of(master)
        return is_thrall and model.within(self.reach, master)


class FlameOfUdun(Rule, name="flame-of-udun", heading="Flame of Udûn"):
    """Fire cannot harm it. A model that lives through a wounding Strike from it is Set Ablaze on a
    roll of 6."""

    badge = "fiery"

    def is_fireproof(self, model: Model) -> bool:
        return True

    def after_wounding(self, battle: Battle, model: Model, target: Model) -> None:
        target = target.host or target
        if target.on_table and not target.has(Scorched):
            battle.add_effect(Scorched, target, Until.FIGHT, by=model.id)


class Scorched(Condition, name="scorched"):
    """Once the Strikes are over, it is Set Ablaze on a roll of 6."""

    by: Name

    def after_strikes(self, battle: Battle) -> Steps[None]:
        model, demon = battle[self.bearer], battle[self.by]
        face = battle.d6(FlameOfUdun.heading, demon)
        text = f"The flames {'take hold of' if face == 6 else 'do not catch'} {model}."
        battle.tell(model, text, [f"Rolled {face}; needed 6"], FlameOfUdun.name)
        if face == 6:
            yield from set_ablaze(battle, model, demon)


class DemonOfTheAncientWorld(
    Rule, name="demon-of-the-ancient-world", heading="Demon of the Ancient World"
):
    """Its Heroic Combat each turn is free. Whatever would slay it outright takes half the Wounds
    that it began with instead."""

    def waives_might_for(self, model: Model, action: str) -> bool:
        return action == HeroicCombat.name

    def wounds_for_instant_kill(self, model: Model) -> int:
        return (model.profile.wounds + 1) // 2
