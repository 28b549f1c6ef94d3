"""The Heroic Actions of the Move phase."""

from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.heroic.action import EARSHOT, HeroicAction, by_seat, followers
from game.battle.magic.casting import Power
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Bound, Condition, Deed, Rule
from game.battle.state import Phase, Task, Until
from game.core.decisions import Steps
from game.core.schema import Name
from game.core.words import inches, listed

MARCH, GALLOP = 3, 5
DANGER = 18  # an enemy further off than this can neither Charge nor cast this turn


class Following(Condition, name="following"):
    """It must end its move within 6" of the Hero who leads it."""

    leader: Name

    def bound(self, model: Model) -> Bound:
        leader = model.field[self.leader]
        reach = leader.base.radius + EARSHOT + model.base.radius
        reason = f"{model} must end the move within {inches(EARSHOT)} of {leader}."
        return Bound(leader.base.core.buffer(reach, quad_segs=64), reason)


class Marching(Condition, name="marching"):
    """It moves 3" further this phase (5" if mounted), and cannot Charge."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        further = GALLOP if model.mount else MARCH
        return Modifier(further, "Heroic March", stacks=False) if stat is Stat.MOVE else None

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} is marching, and cannot Charge." if deed is Deed.CHARGE else ""


class Resolute(Condition, name="resolute"):
    """It has one more free die to resist magic this turn."""

    def free_resist_dice(self, model: Model) -> int:
        return 1


class HeroicMove(HeroicAction, name="heroic-move"):
    """The Hero moves before anyone else, whoever has Priority. With a cry of “With me!”, friends
    within 6" move next, and must end within 6" of the Hero."""

    phase = Phase.MOVE
    common = True

    @classmethod
    def could_matter(cls, hero: Model) -> bool:
        return any(hero.within(DANGER, enemy) for enemy in hero.enemies)

    @classmethod
    def is_worth_a_stop(cls, hero: Model) -> bool:
        """Not for the side that moves first anyway, nor among far-off enemies who cannot Charge."""
        if hero.state.force == hero.field.state.priority:
            return any(enemy.has(cls) for enemy in hero.enemies)
        reach = hero.value(Stat.MOVE) + EARSHOT
        near = (enemy for enemy in hero.enemies if hero.within(DANGER, enemy))
        return any(
            hero.within(reach, enemy) or not enemy.why_not(Deed.CHARGE) or _may_cast(enemy)
            for enemy in near
        )

    def carry_out(self, battle: Battle) -> Steps[None]:
        hero = battle[self.bearer]
        leader = hero.drives or hero
        if not _has_move_to_make(leader):
            battle.tell(hero, f"{hero} has lost the chance of a Heroic Move.")
            return
        friends = yield from _rally(battle, leader, "With me!", "move next")
        battle.schedule(*map(moves_for, [[leader], *by_seat(friends)]))


class HeroicMarch(HeroicAction, name="heroic-march"):
    """The Hero moves 3" further (5" if mounted) but cannot Charge. With a cry of “At the double!”,
    so do friends within 6" who move afterwards and end within 6" of the Hero."""

    phase = Phase.MOVE

    @classmethod
    def call(cls, battle: Battle, hero: Model) -> None:
        leader = hero.drives or hero
        battle.add_effect(cls, leader, Until.PHASE)
        battle.add_effect(Marching, leader, Until.PHASE)

    def owed_before_moving(self, model: Model) -> str:
        return "Lead the march" if _able_to_follow(model) else ""

    def before_move(self, battle: Battle, model: Model) -> Steps[None]:
        for friend in (yield from _rally(battle, model, "At the double!", "march too")):
            battle.add_effect(Marching, friend, Until.PHASE)


class HeroicResolve(HeroicAction, name="heroic-resolve"):
    """The Hero and friends within 6" each have one more free die to resist magic this turn. The
    Hero cannot move."""

    phase = Phase.MOVE

    @classmethod
    def could_matter(cls, hero: Model) -> bool:
        return any(enemy.has(Power) for enemy in hero.enemies)

    @classmethod
    def is_worth_a_stop(cls, hero: Model) -> bool:
        """Only if a spell could reach one of those whom it would cover."""
        covered = (hero, *followers(hero))
        for caster in filter(_may_cast, hero.enemies):
            reach = caster.value(Stat.MOVE) + max(power.range for power in caster.all_of(Power))
            if any(caster.within(reach, each) for each in covered):
                return True
        return False

    @classmethod
    def call(cls, battle: Battle, hero: Model) -> None:
        battle.add_effect(cls, hero, Until.PHASE)
        for model in (hero, *followers(hero)):
            if not model.has(Resolute):
                battle.add_effect(Resolute, model, Until.TURN)

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} stands firm in Heroic Resolve." if deed is Deed.MOVE else ""


def moves_for(models: list[Model]) -> Task:
    """The task in which these models take a move that a Heroic Action gives them."""
    ids = tuple(model.id for model in models)
    return Task("moves", models[0].state.force, models[0].seat, ids, heroic=True)


def _may_cast(model: Model) -> bool:
    return bool(model.has(Power)) and not model.why_not(Deed.CAST)


def _has_move_to_make(model: Model) -> bool:
    free = model.on_table and not model.is_engaged and not model.is_helpless
    return free and model.state.move is None


def _able_to_follow(leader: Model) -> list[Model]:
    """A War Beast heeds only its driver, and its crew go where it does. Nor does anyone follow
    whose course is set already."""
    afoot = (each for each in followers(leader) if not (each.is_war_beast or each.aboard))
    free = (each for each in afoot if not each.field.any_rule(Rule.urge, each))
    return list(filter(_has_move_to_make, free))


def _rally(battle: Battle, hero: Model, cry: str, what: str) -> Steps[list[Model]]:
    """Offer to bring friends along; return those who come."""
    friends, crier = _able_to_follow(hero), hero.driver or hero
    prompt = f"Does {crier} cry “{cry}”"
    detail = f"{listed(friends)} would {what}, and must end within {inches(EARSHOT)} of {hero}."
    if not friends or not (
        yield from confirm(hero, "rally", prompt, cry, "Go alone", detail=detail)
    ):
        return []
    battle.tell(crier, f"{crier} cries “{cry}”")
    for friend in friends:
        battle.add_effect(Following, friend, Until.PHASE, source=hero, leader=hero.id)
    return friends
