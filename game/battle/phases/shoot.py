"""The Shoot phase."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from game.battle.acts import Act, perform
from game.battle.agenda import action, models_for
from game.battle.battle import Battle
from game.battle.deferred import Deferred, roll_call
from game.battle.loosing import shoot
from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.shooting import aim, has_a_shot, likeliest_shots, why_not_shoot
from game.battle.state import Task
from game.core.decisions import Answer, Offer, Option, Pick, Steps
from game.core.words import sentence


@action("shots")
def shots(battle: Battle, task: Task) -> Steps[None]:
    """Ask for one shot, or for the side to finish. `task.models` narrows it to some."""
    armed = [model for model in models_for(battle, task) if model.has(Missile)]
    view = battle.view()
    if not any(has_a_shot(view[model.id]) for model in armed):
        return
    for shooter in armed:
        for weapon in shooter.all_of(Missile):
            if weapon.needs_making_ready and has_a_shot(view[shooter.id]):
                weapon.make_ready(battle, shooter)
    decision = WhoShoots(battle, task, armed)
    answer = yield decision
    if subject := decision.subject_of(answer.offer):
        battle.schedule(task)
        acts = list(_acts(battle, battle.view()[subject]))
        yield from perform(acts, answer.offer, answer.value)
    elif task.heroic:  # it was now or never
        for shooter in decision.ready:
            battle.record(battle[shooter.id], "shot")


class WhoShoots(Deferred):
    """The question that a side is asked until it ends its shooting."""

    kind = topic = "shoot"
    prompt = "Choose a model to shoot with"
    suggestion = passive = Answer("finish")

    def __init__(self, battle: Battle, task: Task, armed: Sequence[Model]) -> None:
        super().__init__(task.seat, (model.id for model in armed))
        self._then, self._task = battle.snapshot(), task

    def work_out(self, subject: str) -> Sequence[Offer]:
        shooter = self._then[subject]
        return [act.offer for act in _acts(self._then, shooter)] if has_a_shot(shooter) else []

    @cached_property
    def ready(self) -> list[Model]:
        return self._then.standing(filter(self.offers_of, self.subjects))

    @cached_property
    def detail(self) -> str:
        return sentence(f"{roll_call(self.ready)} can still shoot.")

    @cached_property
    def closing_offers(self) -> Sequence[Offer]:
        return [Option(id="finish", label="End shooting", caution=self.detail)]

    def excuse(self, model_id: str) -> str:
        return sentence(_excuse(self._then[model_id], self._task))


@dataclass(frozen=True, kw_only=True)
class _Target(Pick):
    """One open shot shows that the offer stands, without aiming at every enemy."""

    shooter: Model
    weapon: Missile

    @property
    def refusal(self) -> str:
        is_open = any(shot.weapon is self.weapon for shot in likeliest_shots(self.shooter))
        return "" if is_open else self.nobody

    @property
    def only_answer(self) -> Answer | None:
        shots = (shot for shot in likeliest_shots(self.shooter) if shot.weapon is self.weapon)
        first = list(islice(shots, 2))
        return self.answer(first[0].target.id) if len(first) == 1 else None


def _acts(battle: Battle, shooter: Model) -> Iterator[Act]:
    for weapon in shooter.all_of(Missile):
        if not why_not_shoot(shooter, weapon):
            yield _act(battle, shooter, weapon)


def _act(battle: Battle, shooter: Model, weapon: Missile) -> Act:
    view, left = shooter.field, weapon.shots_left(shooter)
    counted = f" ({left} left)" if weapon.shots(shooter) > 1 else ""
    offer = _Target(
        id=f"shoot:{shooter.id}:{weapon.name}",
        label=f"{weapon.verb} {weapon.missile}{counted}",
        hint=weapon.explain(view.scenario),
        subject=shooter.id,
        shooter=shooter,
        weapon=weapon,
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
