"""The base of every special rule, item of wargear, effect and scenario rule, and its hooks.

A rule is a small immutable class with typed parameters. What it remembers lives in the state.
Queries adjust or forbid something. Triggers run at a named moment, and may roll dice, ask
questions and end the game; one that asks nothing can be a plain method.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar

from shapely.geometry.base import BaseGeometry

from game.battle.ratings import Modifier, Stat, Store
from game.battle.references import references_in
from game.core.decisions import Steps
from game.core.schema import Name, Spec
from game.core.words import sentence
from game.table.units import Point

if TYPE_CHECKING:
    from game.battle.acts import Act
    from game.battle.battle import Battle
    from game.battle.field import Field
    from game.battle.fights.fight import Outcome
    from game.battle.model import Model
    from game.battle.scenario import Scenario

RULES: dict[str, type[Rule]] = {}
"""Every rule by the name that boards, profiles and saves know it by."""

Trigger = Steps[None] | None


class Deed(StrEnum):
    """What a rule can forbid."""

    MOVE = "move"
    CHARGE = "charge"
    SWIM = "swim"
    SHOOT = "shoot"
    CAST = "cast"
    HEROIC_ACTION = "heroic-action"
    LEAD = "lead"  # share a Heroic Action with friends
    DUEL = "duel"
    STRIKE = "strike"


class Roll(StrEnum):
    """The rolls that a rule can modify."""

    DUEL = "Duel"
    TO_WOUND = "To Wound"
    JUMP = "Jump"
    SWIM = "Swim"


@dataclass(frozen=True)
class Dread:
    """A Courage test that stands between a model and its Charge."""

    name: str
    modifier: Modifier | None = None


@dataclass(frozen=True)
class Bound:
    """Where a move must end, measured to the centre of the base."""

    region: BaseGeometry
    reason: str


@dataclass(frozen=True)
class Duty:
    """A move that is not optional: Charge one of these if able, or else close on `approach`."""

    reason: str
    charge: tuple[str, ...]
    approach: str | None = None


@dataclass(frozen=True)
class Marker:
    """Something that a rule wants shown on the table."""

    shape: BaseGeometry
    label: str
    exit_for: tuple[str, ...] = ()  # the models that leave the board here


class Rule(Spec):
    """Its docstring is its summary for players; `{parameter}` in it is filled in."""

    name: ClassVar[str]
    heading: ClassVar[str]
    scope: ClassVar[str] = "model"  # "model", "board" or "effect": who may name it
    aura: ClassVar[bool] = False  # it is asked about every model, not only its bearer
    active: ClassVar[bool] = False  # it lapses while its bearer is helpless
    disables: ClassVar[bool] = False  # it makes its bearer helpless
    single: ClassVar[bool] = False  # a board may name it only once
    badge: ClassVar[str] = ""  # the icon that its bearer's token wears

    bearer: str = ""  # the model that has it; empty for a scenario's own
    title: Name | None = None  # what one board calls it

    def __init_subclass__(cls, name: str = "", heading: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if name:
            cls.name, cls.heading = name, heading or name.replace("-", " ").title()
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

    # Queries about one model

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return None

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return None

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        """The reason why the model may not, or nothing."""
        return ""

    def seat(self, model: Model) -> str | None:
        """Who answers for the model, if not its usual player."""
        return None

    def free_points(self, model: Model, store: Store) -> int:
        """Points to spend each turn before its own."""
        return 0

    def lender(self, model: Model, store: Store) -> Model | None:
        """Another model whose points it may spend."""
        return None

    def reserve(self, model: Model, store: Store) -> int:
        """Points that it may not cast with."""
        return 0

    def overlooks(self, model: Model, other: Model) -> bool:
        """Whether `other` is as good as not there, for this model."""
        return False

    def shoots_past(self, model: Model, other: Model) -> bool:
        """Whether `other` is never In The Way of this model's shots."""
        return False

    def fight_to_roll(self, model: Model) -> Sequence[int]:
        """The equally likely bonuses to Fight that it has yet to roll for, as its Duel begins."""
        return ()

    def dread(self, model: Model, target: Model) -> Dread | None:
        return None

    def owed_before_moving(self, model: Model) -> str:
        """The name of a roll or choice that must open its move, even a move to nowhere."""
        return ""

    def bound(self, model: Model) -> Bound | None:
        return None

    def duty(self, model: Model) -> Duty | None:
        return None

    def free_resist_dice(self, model: Model) -> int:
        return 0

    def waives_might_for(self, model: Model, action: str) -> bool:
        return False

    def rerolls_in_the_way(self, model: Model) -> bool:
        return False

    def rerolls_ones_to_wound(self, model: Model) -> bool:
        return False

    def wounded_only_by_sixes(self, model: Model) -> bool:
        return False

    def must_strike(self, model: Model) -> str | None:
        """The one enemy at whom all of its Strikes go."""
        return None

    def slays_outright(self, model: Model) -> bool:
        return False

    def showing(self, model: Model) -> str:
        """The icon for a model's token just now."""
        return self.badge if model.id == self.bearer else ""

    # Queries about the table

    def status(self, field: Field) -> str:
        """A line for the objectives panel."""
        return ""

    def markers(self, field: Field) -> Iterable[Marker]:
        return ()

    # Things that a player may choose to do

    def declarations(self, battle: Battle, force: str) -> Iterable[Act]:
        """As a phase opens."""
        return ()

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        """At any point of a model's own move."""
        return ()

    def side_actions(self, battle: Battle, force: str) -> Iterable[Act]:
        """Between two of a side's ordinary moves."""
        return ()

    def compulsions(self, battle: Battle, model: Model) -> Iterable[Act]:
        """What magic can make a model do."""
        return ()

    # Triggers, in the order of the turn

    def after_priority(self, battle: Battle, tied: bool) -> Trigger:
        return None

    def after_declaring(self, battle: Battle, model: Model, action: str) -> Trigger:
        return None

    def before_move(self, battle: Battle, model: Model) -> Trigger:
        return None

    def before_swimming(self, battle: Battle, model: Model) -> Steps[Point | None] | None:
        """Returns the spot that the swimmer must make for, if it has no choice."""
        return None

    def after_donning_the_ring(self, battle: Battle, model: Model) -> Trigger:
        return None

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> Trigger:
        """After each leg of a move, and after any forced one."""
        return None

    def after_side_moves(self, battle: Battle, force: str) -> Trigger:
        return None

    def before_duel(self, battle: Battle, model: Model) -> Trigger:
        return None

    def before_strikes(self, battle: Battle, model: Model, losers: Sequence[Model]) -> Trigger:
        return None

    def instead_of_death(self, battle: Battle, model: Model, cause: str) -> Steps[bool] | bool:
        """True if the rule has dealt with the model, which is then no casualty."""
        return False

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> Trigger:
        return None

    def after_fight(self, battle: Battle, outcome: Outcome) -> Trigger:
        return None

    def after_fights(self, battle: Battle) -> Trigger:
        return None

    def recur(self, battle: Battle) -> Trigger:
        """As the End phase opens: fire and other lasting harm."""
        return None

    def end_of_turn(self, battle: Battle) -> Trigger:
        return None

    def after_action(self, battle: Battle) -> Trigger:
        return None


class ScenarioRule(Rule):
    """A rule that a board names for the whole table."""

    scope = "board"
    aura = True


class Condition(Rule):
    """A rule that play puts on a model for a while. No file names one."""

    scope = "effect"
