"""The field: a battle's state with the questions that can be asked of it."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from game.battle.model import Model
from game.battle.rule import Marker, Rule
from game.battle.scenario import Force, Scenario, has_hook
from game.battle.state import BattleState, Where
from game.table.base import Base, Body
from game.table.crowd import Crowd
from game.table.terrain import Terrain
from game.table.units import CONTACT, Inches

T = TypeVar("T")


class Bodies(dict[str, Body]):
    """Those that have been worked out. Fields on which all stand alike may share them."""

    crowd: Crowd | None = None


class Field:
    """Answers queries and changes nothing. With its dice taken out, it is a seat's view."""

    def __init__(self, scenario: Scenario, state: BattleState) -> None:
        self.scenario = scenario
        self.state = state
        self._models = {model_id: Model(self, model_id) for model_id in state.models}
        self.bodies = Bodies()  # kept until something moves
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
        states, handles, table = self.state.models.values(), self._models, Where.TABLE
        return self.recall("models", lambda: [handles[m.id] for m in states if m.where is table])

    @property
    def afoot(self) -> list[Model]:
        """Those on the table who are not up in a howdah."""
        return self.recall("afoot", lambda: [m for m in self.models if not m.state.aboard])

    def of(self, force: str) -> list[Model]:
        states = self.state.models
        return [model for model in self.models if states[model.id].force == force]

    @property
    def crowd(self) -> Crowd:
        """The bodies of those on the table."""
        bodies = self.bodies
        if bodies.crowd is None:
            bodies.crowd = Crowd([bodies.get(model.id) or model.body for model in self.models])
        return bodies.crowd

    def near(self, base: Base, gap: Inches, aloft: bool = False) -> list[Model]:
        """A short list that has every model within a gap of a base, in the order of `models`.

        Those who are `aloft`, in a howdah, are in nobody's way and are left out unless asked for.
        """
        states, near = self.state.models, self.crowd.near(base, gap + CONTACT)
        return [self._models[body.id] for body in near if aloft or not states[body.id].aboard]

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
        bearers, auras = self._memo.get(hook) or self.recall(hook, lambda: self._reach_of(name))
        if subject and subject not in bearers:
            return auras
        return self.recall((name, subject), lambda: self._rules(name, subject))

    def markers(self) -> list[Marker]:
        return [marker for rule in self.rules(Rule.markers) for marker in rule.markers(self)]

    def any_rule(self, hook: Callable[..., Any], model: Model, *args: Any) -> Any:
        """The first answer that any rule gives to a query about a model; None if none does."""
        for rule in self.rules(hook, model):
            if answer := getattr(rule, hook.__name__)(model, *args):
                return answer
        return None

    def recall(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """An answer that is worked out once for as long as the state stands still."""
        if key not in self._memo:
            self._memo[key] = work_out()
        return self._memo[key]

    def forget(self, positions: bool = True) -> None:
        """Call after changing the state, saying whether anything has moved or changed shape."""
        self._memo.clear()
        if positions:
            self.bodies = Bodies()

    def forget_body_of(self, model_id: str) -> None:
        """As `forget`, when all that has changed is one model, and so whatever it bears."""
        states, bodies = self.state.models, self.bodies.items()
        self.bodies = Bodies({i: b for i, b in bodies if i != model_id and not states[i].host})
        self.forget(positions=False)

    def _reach_of(self, hook: str) -> tuple[set[str], list[Rule]]:
        """The models that bear a rule with this hook, and the rules that reach all the others."""
        auras, by_bearer = self.scenario.rules_with(hook)
        passing = [effect.rule for effect in self.state.effects if has_hook(effect.rule, hook)]
        bearers = {*by_bearer, *(rule.bearer for rule in (*auras, *passing))}
        everywhere = (*auras, *(rule for rule in passing if rule.aura))
        return bearers, [rule for rule in everywhere if self._in_force(rule, None)]

    def _rules(self, hook: str, subject: str | None) -> list[Rule]:
        auras, by_bearer = self.scenario.rules_with(hook)
        own = (
            by_bearer.get(subject, ()) if subject else [r for rs in by_bearer.values() for r in rs]
        )
        effects = [
            effect.rule
            for effect in self.state.effects
            if (subject in (None, effect.on) or effect.rule.aura) and has_hook(effect.rule, hook)
        ]
        return [rule for rule in (*own, *auras, *effects) if self._in_force(rule, subject)]

    def _in_force(self, rule: Rule, subject: str | None) -> bool:
        if not rule.bearer:
            return True
        bearer = self[rule.bearer]
        is_here = bearer.is_present or bearer.id == subject or rule.in_reserve
        return is_here and not (rule.active and bearer.is_helpless)
