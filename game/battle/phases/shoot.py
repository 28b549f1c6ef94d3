"""The Shoot phase."""

from collections.abc import Iterator

from game.battle.acts import Act, perform
from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.loosing import shoot
from game.battle.model import Model
from game.battle.shooting import Missile, aim, has_a_shot, why_not_shoot
from game.battle.state import Task
from game.core.decisions import Decision, Option, Pick, Steps
from game.core.words import listed, sentence


@action("shots")
def shots(battle: Battle, task: Task) -> Steps[None]:
    """Ask for one shot, or for the side to finish. `task.models` narrows it to some."""
    everyone = battle.standing(task.models) if task.models else battle.of(task.force)
    able = [m for m in everyone if m.seat == task.seat and has_a_shot(battle.view()[m.id])]
    if not able:
        return
    for shooter in able:
        for weapon in shooter.all_of(Missile):
            weapon.make_ready(battle, shooter)
    view = battle.view()
    ready = [view[shooter.id] for shooter in able]
    acts = [act for shooter in ready for act in _acts(battle, shooter)]
    caution = sentence(f"{listed(ready)} can still shoot.")
    finish = Option(id="finish", label="End shooting", caution=caution)
    answer = yield Decision(
        seat=task.seat,
        kind="shoot",
        prompt="Choose a model to shoot with",
        detail=caution,
        topic="shoot",
        offers=(*(act.offer for act in acts), finish),
        suggestion=finish.answer(),
        passive=finish.answer(),
        excuse=lambda model_id: sentence(_excuse(view[model_id], task)),
    )
    if answer.offer != finish.id:
        battle.schedule(task)
        yield from perform(acts, answer.offer, answer.value)
    elif task.heroic:  # it was now or never
        for shooter in ready:
            battle.record(battle[shooter.id], "shot")


def _acts(battle: Battle, shooter: Model) -> Iterator[Act]:
    for weapon in shooter.all_of(Missile):
        if not why_not_shoot(shooter, weapon):
            yield _act(battle, shooter, weapon)


def _act(battle: Battle, shooter: Model, weapon: Missile) -> Act:
    view, left = shooter.field, weapon.shots_left(shooter)
    counted = f" ({left} left)" if weapon.shots(shooter) > 1 else ""
    offer = Pick(
        id=f"shoot:{shooter.id}:{weapon.name}",
        label=f"{weapon.verb} {weapon.missile}{counted}",
        hint=weapon.explain(view.scenario),
        subject=shooter.id,
        candidates=tuple(enemy.id for enemy in shooter.enemies),
        why_not=lambda target: aim(shooter, weapon, view[target]).refusal,
        prospect=lambda target: aim(shooter, weapon, view[target]).prospect(),
        nobody="No enemy is in range and in sight.",
    )
    return Act(offer, lambda target: shoot(battle, aim(shooter, weapon, view[target])))


def _excuse(model: Model, task: Task) -> str:
    if model.state.force != task.force or model.seat != task.seat:
        return f"{model} is not yours to shoot with."
    if task.models and model.id not in task.models:
        return f"{model} has no part in this volley."
    weapons = model.all_of(Missile)
    if not weapons:
        return f"{model} has nothing to shoot with."
    if has_a_shot(model):
        return ""
    nearest = min(model.enemies, key=model.gap, default=None)
    return aim(model, weapons[0], nearest).refusal if nearest else "There is nobody to shoot at."
