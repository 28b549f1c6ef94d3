"""The field: a battle's state with the questions that can be asked of it."""

from collections.abc import Callable, Collection, Container, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from game.battle import fold
from game.battle.in_force import Hook, InForce
from game.battle.model import Model
from game.battle.rule import Marker, Rule
from game.battle.scenario import Force, Scenario
from game.battle.state import BattleState, Engagement, Where
from game.core.events import Event
from game.table.base import Base, Body
from game.table.crowd import Crowd
from game.table.sight import Sight
from game.table.terrain import Terrain
from game.table.units import CONTACT, Inches

T = TypeVar("T")


class Bodies(dict[str, Body]):
    """Those that have been worked out. Fields on which all stand alike may share them."""

    def __init__(self, known: Mapping[str, Body] | None = None) -> None:
        super().__init__(known or {})
        self.crowd: Crowd | None = None
        self.shifted: frozenset[str] = frozenset()  # those whom the crowd still has as they were
        self.sights: dict[Hashable, Sight] = {}

    def without(self, model_id: str, *, same_crowd: bool) -> "Bodies":
        rest = Bodies(self)
        rest.pop(model_id, None)
        if same_crowd:
            rest.crowd, rest.shifted = self.crowd, self.shifted | {model_id}
        return rest


class Engagements:
    """Those of one moment, so that fields which have the same may share the sorting of them."""

    def __init__(self, links: tuple[Engagement, ...]) -> None:
        self.links = links

    @cached_property
    def by_model(self) -> dict[str, list[Engagement]]:
        found: dict[str, list[Engagement]] = {}
        for link in self.links:
            found.setdefault(link.attacker, []).append(link)
            found.setdefault(link.defender, []).append(link)
        return found


class _Handles(dict[str, Model]):
    """Each is made when first wanted, since most fields are asked about only a few models."""

    def __init__(self, field: "Field") -> None:
        self._field = field

    def __missing__(self, model_id: str) -> Model:
        model = self[model_id] = Model(self._field, model_id)
        return model


class Field:
    """Answers queries and changes nothing. With its dice taken out, it is a seat's view.

    One that is `like` another has the same models standing as they do there, under the same
    effects and in the same Fights, and so need not work out their bodies and rules again.
    """

    kind = "battle"

    def __init__(self, scenario: Scenario, state: BattleState, like: "Field | None" = None) -> None:
        self.scenario = scenario
        self.state = state
        self.bodies: Bodies = like.bodies if like else Bodies()
        self.in_force: InForce = like.in_force if like else InForce(scenario, state)
        self.engagements: Engagements = like.engagements if like else Engagements(state.engagements)
        self._census: dict[Hashable, Collection[str]] = like._census if like else {}
        self._models = _Handles(self)
        self._memo: dict[Hashable, Any] = {}

    def __getitem__(self, model_id: str) -> Model:
        return self._models[model_id]

    def __contains__(self, model_id: str) -> bool:
        return model_id in self.state.models

    @property
    def terrain(self) -> Terrain:
        return self.state.terrain

    @property
    def everyone(self) -> list[Model]:
        """On the table or off it. A mount or a neutral creature counts only while it runs loose."""
        models, roster = map(self.__getitem__, self.state.models), self.scenario.roster
        return [model for model in models if model.id in roster or model.on_table]

    @property
    def models(self) -> list[Model]:
        """Those on the table."""
        return self.recall("models", lambda: self.each_of(self.ids_on_table))

    @property
    def ids_on_table(self) -> Collection[str]:
        states = self.state.models.values()
        return self.census("on table", lambda: (m.id for m in states if m.where is Where.TABLE))

    @property
    def afoot(self) -> list[Model]:
        """Those on the table who are not up in a howdah."""
        return self.recall("afoot", lambda: [m for m in self.models if not m.state.aboard])

    def of(self, force: str) -> list[Model]:
        return self.each_of(self.ids_of(force))

    def ids_of(self, force: str) -> Collection[str]:
        """Its models on the table. To count them or look for one, this is quicker than `of`."""
        states = self.state.models
        return self.census(
            ("of", force), lambda: (i for i in self.ids_on_table if states[i].force == force)
        )

    def ids_against(self, force: str) -> Collection[str]:
        """The rest of those on the table."""
        states = self.state.models
        return self.census(
            ("against", force), lambda: (i for i in self.ids_on_table if states[i].force != force)
        )

    def seated(self, force: str, seat: str) -> list[Model]:
        """Those of a force on the table that a seat answers for."""
        return self.each_of(each for each, its in self.seats_in(force).items() if its == seat)

    def seats_in(self, force: str) -> dict[str, str]:
        """Who answers for each of its models on the table."""
        if self.rules(Rule.seat):
            return {model.id: model.seat for model in self.of(force)}
        cast, usual = self.scenario.cast, self.scenario.forces[force].seat
        return {each: cast[each].seat or usual for each in self.ids_of(force)}

    def each_of(self, model_ids: Iterable[str]) -> list[Model]:
        return list(map(self._models.__getitem__, model_ids))

    @property
    def crowd(self) -> Crowd:
        """The bodies of those on the table."""
        bodies = self.bodies
        if bodies.crowd is None:
            bodies.crowd = Crowd([bodies.get(i) or self[i].body for i in self.ids_on_table])
        elif bodies.shifted:
            bodies.crowd = bodies.crowd.with_changes(m.body for m in self.standing(bodies.shifted))
        bodies.shifted = frozenset()
        return bodies.crowd

    def near(
        self, base: Base, gap: Inches, aloft: bool = False, among: Container[str] | None = None
    ) -> list[Model]:
        """A short list that has every model within a gap of a base, in the order of `models`.

        Those who are `aloft`, in a howdah, are in nobody's way and are left out unless asked for.
        `among` narrows it to some ids, which is quicker than sifting the list afterwards.
        """
        states, handles = self.state.models, self._models
        return [
            handles[body.id]
            for body in self.crowd.near(base, gap + CONTACT)
            if (among is None or body.id in among) and (aloft or not states[body.id].aboard)
        ]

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

    def rules(self, hook: Hook, about: Model | None = None) -> list[Rule]:
        """The rules in force that have this hook. About one model: its own, and every aura."""
        return self.in_force.rules(hook, about.id if about else None)

    def markers(self) -> list[Marker]:
        return [marker for rule in self.rules(Rule.markers) for marker in rule.markers(self)]

    def any_rule(self, hook: Hook, model: Model, *args: Any) -> Any:
        """The first answer that any rule gives to a query about a model; None if none does."""
        for rule in self.in_force.rules(hook, model.id):
            if answer := getattr(rule, hook.__name__)(model, *args):
                return answer
        return None

    def recall(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """An answer that is worked out once for as long as the state stands still."""
        if key not in self._memo:
            self._memo[key] = work_out()
        return self._memo[key]

    def census(self, key: Hashable, count: Callable[[], Iterable[str]]) -> Collection[str]:
        """Some ids, in order, that are worked out once until a model comes, goes or changes sides.

        They outlast a move, so a turn need not go through the whole army after each one.
        """
        if key not in self._census:
            self._census[key] = dict.fromkeys(count()).keys()
        return self._census[key]

    def fold_in(self, event: Event) -> None:
        """Change the state by an event, and forget only what that may have made untrue."""
        fold.apply(self.state, event)
        if event.kind in fold.ONLY_TOLD:
            return
        self._memo.clear()
        changes_sides = event.kind == "changed" and "force" in event["to"]
        if changes_sides or event.kind in ("placed", "removed"):
            self._census = {}
        if event.kind in ("engaged", "disengaged"):
            self.engagements = Engagements(self.state.engagements)
        elif event.kind in ("moved", "changed"):
            self.bodies = self.bodies.without(event["model"], same_crowd=True)
        elif event.kind in ("effect-begun", "effect-ended"):
            self.in_force = InForce(self.scenario, self.state)
        elif event.kind in ("placed", "removed") and self._stands_alone(event["model"]):
            self.bodies = self.bodies.without(event["model"], same_crowd=False)
            self.in_force = InForce(self.scenario, self.state)
        elif event.kind not in fold.BOOKKEEPING:
            self.forget()

    def forget(self) -> None:
        """Call after changing the state in any other way."""
        self._memo.clear()
        self.bodies, self.in_force = Bodies(), InForce(self.scenario, self.state)
        self._census, self.engagements = {}, Engagements(self.state.engagements)

    def _stands_alone(self, model_id: str) -> bool:
        """No other model's body depends on whether it is there."""
        character = self.scenario.cast[model_id]
        return not (character.rider or character.howdah)
