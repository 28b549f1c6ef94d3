"""The field: a battle's state with the questions that can be asked of it."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from game.battle.model import Model
from game.battle.rule import Marker, Rule
from game.battle.scenario import Force, Scenario, has_hook
from game.battle.state import BattleState, Where
from game.table.base import Body
from game.table.terrain import Terrain

T = TypeVar("T")


class Field:
    """Answers queries and changes nothing. With its dice taken out, it is a seat's view."""

    def __init__(self, scenario: Scenario, state: BattleState) -> None:
        self.scenario = scenario
        self.state = state
        self._models = {model_id: Model(self, model_id) for model_id in state.models}
        self.bodies: dict[str, Body] = {}  # kept until something moves
        self._memo: dict[Hashable, Any] = {}

    def __getitem__(self, model_id: str) -> Model:
        return self._models[model_id]

    def __contains__(self, model_id: str) -> bool:
        return model_id in self._models

    @property
    def terrain(self) -> Terrain:
        return self.state.terrain

    @property
    def everyone(self) -> list[Model]:
        """On the table or off it. A mount counts only once it runs loose."""
        return [m for m in self._models.values() if not m.character.rider or m.on_table]

    @property
    def models(self) -> list[Model]:
        """Those on the table."""
        states = self.state.models.values()
        return self.recall("models", lambda: [self[m.id] for m in states if m.where is Where.TABLE])

    def of(self, force: str) -> list[Model]:
        return [model for model in self.models if model.state.force == force]

    def standing(self, model_ids: Iterable[str]) -> list[Model]:
        """Those of some models that are on the table."""
        return [self[model_id] for model_id in model_ids if self[model_id].on_table]

    @property
    def order(self) -> list[Force]:
        """The forces, starting with the one that has Priority."""
        forces = list(self.scenario.forces.values())
        first = next((n for n, force in enumerate(forces) if force.id == self.state.priority), 0)
        return forces[first:] + forces[:first]

    def opponent_of(self, force: str) -> Force:
        return next(other for other in self.order if other.id != force)

    def noted(self, key: str, default: Any = None) -> Any:
        return self.state.notes.get(key, default)

    def rules(self, hook: Callable[..., Any], about: Model | None = None) -> list[Rule]:
        """The rules in force that have this hook. About one model: its own, and every aura."""
        name, subject = hook.__name__, about.id if about else None
        return self.recall((name, subject), lambda: self._rules(name, subject))

    def markers(self) -> list[Marker]:
        return [marker for rule in self.rules(Rule.markers) for marker in rule.markers(self)]

    def any_rule(self, hook: Callable[..., Any], model: Model, *args: Any) -> Any:
        """The first answer that any rule gives to a query about a model; None if none does."""
        answers = (getattr(rule, hook.__name__)(model, *args) for rule in self.rules(hook, model))
        return next(filter(None, answers), None)

    def recall(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """An answer that is worked out once for as long as the state stands still."""
        if key not in self._memo:
            self._memo[key] = work_out()
        return self._memo[key]

    def forget(self, positions: bool = True) -> None:
        """Call after changing the state, saying whether anything has moved or changed shape."""
        self._memo.clear()
        if positions:
            self.bodies = {}

    def _rules(self, hook: str, subject: str | None) -> list[Rule]:
        auras, by_bearer = self.scenario.rules_with(hook)
        own = (
            by_bearer.get(subject, ()) if subject else [r for rs in by_bearer.values() for r in rs]
        )
        effects = [
            effect.rule
            for effect in self.state.effects
            if has_hook(effect.rule, hook) and (effect.rule.aura or subject in (None, effect.on))
        ]
        return [rule for rule in (*own, *auras, *effects) if self._in_force(rule, subject)]

    def _in_force(self, rule: Rule, subject: str | None) -> bool:
        if not rule.bearer:
            return True
        bearer = self[rule.bearer]
        is_here = bearer.is_present or bearer.id == subject or rule.in_reserve
        return is_here and not (rule.active and bearer.is_helpless)
