"""The declarations that open a phase: Heroic Actions, stances, and a scenario's own powers."""

from dataclasses import replace

from game.battle.acts import Act, perform, pick
from game.battle.agenda import action, seats_answering_for
from game.battle.battle import Battle
from game.battle.fights.stances import stances
from game.battle.heroic.action import HeroicAction, actions_of
from game.battle.heroic.fight import HeroicCombat
from game.battle.heroic.move import HeroicMove
from game.battle.heroic.shoot import HeroicShoot
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rule import Deed, Rule
from game.battle.state import Phase, Task
from game.core.decisions import Decision, Option, Steps

QUEUE_JUMPERS: dict[Phase, type[HeroicAction]] = {
    Phase.MOVE: HeroicMove,
    Phase.SHOOT: HeroicShoot,
    Phase.FIGHT: HeroicCombat,
}


@action("declare")
def declare(battle: Battle, task: Task) -> Steps[None]:
    """The sides declare by turns, the one without Priority first, until all pass in a row.

    `task.number` counts the passes so far.
    """
    sides = [
        (f.id, seat) for f in reversed(battle.order) for seat in seats_answering_for(battle, f.id)
    ]
    turn = sides.index((task.force, task.seat)) if (task.force, task.seat) in sides else 0
    (force, seat), (next_force, next_seat) = sides[turn], sides[(turn + 1) % len(sides)]
    hand_over = replace(task, force=next_force, seat=next_seat, number=task.number + 1)
    is_last = hand_over.number >= len(sides)
    acts, done = _acts(battle, force, seat), Option(id="continue", label="Continue")
    if acts:
        waiting = [] if is_last else _acts(battle, next_force, next_seat)
        calls = [(h, kind) for h in battle.seated(force, seat) for kind in _callable(h)]
        has_more = bool(_powers(battle, force, seat)) or _has_stance_to_mind(battle, acts)
        matters = has_more or any(kind.could_matter(hero) for hero, kind in calls)
        is_pressing = has_more or (matters and any(k.is_worth_a_stop(h) for h, k in calls))
        answer = yield Decision(
            seat=seat,
            kind="declare" if matters else "declare-idle",
            prompt=f"The {battle.state.phase.title()} phase opens. Anything to declare?",
            detail="Click a badge to declare it, or Continue.",
            topic="heroic-action",
            offers=(*(act.offer for act in acts), done),
            suggestion=done.answer(),
            passive=done.answer(),
            routine=not is_pressing,
            if_passed=tuple(act.offer for act in waiting),
        )
        if answer.offer != done.id:
            is_stance = answer.offer.startswith("stance:")
            again = Task(task.name, force, seat) if is_stance else replace(hand_over, number=0)
            battle.schedule(again)
            yield from perform(acts, answer.offer, answer.value)
            return
    if not is_last:
        battle.schedule(hand_over)


@action("jump-the-queue")
def jump_the_queue(battle: Battle, task: Task) -> Steps[None]:
    """Carry out one Heroic Move, Shoot or Combat. The sides alternate; a die says who starts."""
    kind = QUEUE_JUMPERS[battle.state.phase]
    heroes = [model for model in battle.models if model.has(kind)]
    forces = [f for f in battle.scenario.forces.values() if any(h.force is f for h in heroes)]
    if not forces:
        return
    force = next((each for each in forces if each.id != task.force), forces[0])
    if not task.force and len(forces) > 1:
        face = battle.d6(f"{kind.heading}s", battle.state.priority)
        low, *_, high = sorted(forces, key=lambda each: each.alignment == "good")
        force = high if face >= 4 else low
        text = f"{force.name} takes the first {kind.heading}."
        battle.tell(None, text, [f"Rolled {face}; {high.name} needed 4+"])
    ours = [hero for hero in heroes if hero.force is force]
    hero = yield from pick(force.seat, "heroic-order", f"Whose {kind.heading} is first?", ours)
    called = hero.all_of(kind)[0]
    battle.end_effect(kind, hero)
    afterwards = [Task("pair"), Task("square-up")] if kind is HeroicCombat else []
    battle.schedule(*afterwards, replace(task, force=force.id))
    yield from called.carry_out(battle) or ()


def _acts(battle: Battle, force: str, seat: str) -> list[Act]:
    models = battle.seated(force, seat)
    acts = _powers(battle, force, seat)
    acts += [_heroic(battle, hero, kind) for hero in models for kind in _callable(hero)]
    if battle.state.phase is Phase.FIGHT:
        acts += [act for model in models for act in stances(battle, model)]
    return acts


def _powers(battle: Battle, force: str, seat: str) -> list[Act]:
    rules = battle.rules(Rule.declarations) if seat == battle.scenario.forces[force].seat else []
    return [act for rule in rules for act in rule.declarations(battle, force)]


def _has_stance_to_mind(battle: Battle, acts: list[Act]) -> bool:
    """A model is asked for its stance when it first fights. After that, its badge will do."""
    stances = (act.offer for act in acts if act.offer.id.startswith("stance:"))
    return any(not battle.noted(f"has-fought:{offer.subject}") for offer in stances)


def _is_free(hero: Model, kind: type[HeroicAction]) -> bool:
    rules = hero.field.rules(Rule.waives_might_for, hero)
    return any(rule.waives_might_for(hero, kind.name) for rule in rules)


def _callable(hero: Model) -> list[type[HeroicAction]]:
    phase = hero.field.state.phase
    if not hero.profile.is_hero or hero.did(f"heroic-{phase}") or hero.why_not(Deed.HEROIC_ACTION):
        return []
    return [
        kind
        for kind in actions_of(hero)
        if kind.phase is phase
        and (hero.points(Store.MIGHT) or _is_free(hero, kind))
        and kind.is_possible(hero)
        and not hero.field.any_rule(Rule.bans, hero, kind.name)
    ]


def _heroic(battle: Battle, hero: Model, kind: type[HeroicAction]) -> Act:
    free = _is_free(hero, kind)
    price = "It costs no Might now." if free else "It costs 1 Might."
    hint = f"{kind().explain(battle.scenario)} {price}"
    offer = Option(
        id=f"{kind.name}:{hero.id}",
        label=kind.heading,
        hint=hint,
        subject=hero.id,
        advised=free and not hero.profile.might,  # it has nothing better to call
    )

    def call(_: None) -> Steps[None]:
        battle.record(hero, f"heroic-{battle.state.phase}")
        battle.spend(hero, Store.MIGHT, 0 if free else 1)
        battle.tell(hero, f"{hero} calls a {kind.heading}.", [hint], topic=kind.name)
        yield from battle.trigger(Rule.after_declaring, hero, kind.name)
        yield from kind.call(battle, hero) or ()

    return Act(offer, call)
