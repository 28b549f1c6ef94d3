"""The base of every special rule, item of wargear, effect and scenario rule.

A rule is a small immutable class with typed parameters, which overrides a few of the hooks in
`queries` and `triggers`. What it remembers lives in the state.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from game.battle.queries import Queries
from game.battle.references import references_in
from game.battle.triggers import Trigger, Triggers
from game.battle.verdicts import Bound, Deed, Dread, Duty, Errand, Marker, Roll, Urge
from game.core.schema import Name, Spec
from game.core.words import sentence, titled

if TYPE_CHECKING:
    from game.battle.model import Model
    from game.battle.scenario import Scenario

__all__ = ["Bound", "Deed", "Dread", "Duty", "Errand", "Marker", "Roll", "Trigger", "Urge"]

RULES: dict[str, type[Rule]] = {}
"""Every rule by the name that boards, profiles and saves know it by."""


class Rule(Spec, Queries, Triggers):
    """Its docstring is its summary for players; `{parameter}` in it is filled in."""

    name: ClassVar[str]
    heading: ClassVar[str]
    scope: ClassVar[str] = "model"  # "model", "board" or "effect": who may name it
    aura: ClassVar[bool] = False  # it is asked about every model, not only its bearer
    active: ClassVar[bool] = False  # it lapses while its bearer is helpless
    in_reserve: ClassVar[bool] = False  # it works while its bearer is off the table
    disables: ClassVar[bool] = False  # it makes its bearer helpless
    is_magical: ClassVar[bool] = False  # a condition that a spell left, and that one can lift
    lays_low: ClassVar[bool] = False  # its bearer cannot stand
    single: ClassVar[bool] = False  # a board may name it only once
    calls_time: ClassVar[bool] = False  # it can end the game with no side having won yet
    keeps_score: ClassVar[bool] = False  # it says which force is `ahead`
    takes_captives: ClassVar[bool] = False
    outcomes: ClassVar[tuple[str, ...]] = ()  # what it can bring about, for an ending's `when`
    family: ClassVar[str] = ""  # players choose at most one option of a family
    implies: ClassVar[tuple[str, ...]] = ()  # other rules that come with it, on the same terms
    musters: ClassVar[tuple[Mapping[str, Any], ...]] = ()  # neutrals, as a force lists models
    badge: ClassVar[str] = ""  # the icon that its bearer's token wears

    bearer: str = ""  # the model that has it; empty for a scenario's own
    title: Name | None = None  # what one board calls it

    def __init_subclass__(cls, name: str = "", heading: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if name:
            cls.name, cls.heading = name, heading or titled(name)
            RULES[name] = cls

    @property
    def label(self) -> str:
        return self.title or self.heading

    def explain(self, scenario: Scenario) -> str:
        words = dict(self.__dict__)
        for key, refers in references_in(type(self)).items():
            words[key] = scenario.word_for(refers, words[key]) if words[key] else ""
        return sentence(" ".join((type(self).__doc__ or "").split()).format(**words))

    def fault(self, scenario: Scenario) -> str:
        """Why this board cannot use the rule, if it cannot."""
        return ""

    def brings_on(self) -> tuple[str, ...]:
        """The models that it puts on the table after deployment."""
        return ()

    def brings_back(self) -> tuple[str, ...]:
        """The models that it may put on the table again, once they are slain."""
        return ()

    def serves(self, model: Model) -> bool:
        """Whether it is the model's own, or its mount's."""
        mount = model.character.mount
        return self.bearer == model.id or (self.bearer == mount and model.mount is not None)

    def showing(self, model: Model) -> str:
        """The mark for a model's token just now."""
        return self.badge if model.id == self.bearer else ""


class ScenarioRule(Rule):
    """A rule that a board names for the whole table."""

    scope = "board"
    aura = True


class Condition(Rule):
    """A rule that play puts on a model for a while. No file names one."""

    scope = "effect"
