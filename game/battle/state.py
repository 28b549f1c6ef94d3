"""The state of a battle: plain data, cheap to copy, and whole between actions."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from game.battle.rule import RULES, Rule
from game.core.dice import Dice
from game.core.game import Result
from game.table.terrain import Terrain
from game.table.units import Inches, Point


class Phase(StrEnum):
    DEPLOY = "deploy"
    PRIORITY = "priority"
    MOVE = "move"
    SHOOT = "shoot"
    FIGHT = "fight"
    END = "end"


class Step(StrEnum):
    """The states of the turn machine, in order. After the last comes Priority again."""

    SET_UP = "set-up"
    DEPLOY = "deploy"
    PRIORITY = "priority"
    DECLARE_MOVES = "declare-moves"
    HEROIC_MOVES = "heroic-moves"
    MOVES = "moves"
    DECLARE_SHOTS = "declare-shots"
    HEROIC_SHOTS = "heroic-shots"
    SHOTS = "shots"
    DECLARE_FIGHTS = "declare-fights"
    HEROIC_COMBATS = "heroic-combats"
    FIGHTS = "fights"
    END = "end"


class Where(StrEnum):
    RESERVE = "reserve"
    TABLE = "table"
    CARRIED = "carried"  # by its `host`, as a load or a Passenger
    RIDDEN = "ridden"  # by its `host`
    ESCAPED = "escaped"
    CAPTURED = "captured"
    CASUALTY = "casualty"


class Until(StrEnum):
    """An effect lasts to the end of this."""

    FIGHT = "fight"
    PHASE = "phase"
    TURN = "turn"
    GAME = "game"


@dataclass(frozen=True, slots=True)
class Move:
    """A model's own move, from the moment that it begins."""

    start: Point
    allowance: Inches
    spent: Inches = 0.0
    crawled: Inches = 0.0
    over: bool = False

    @property
    def left(self) -> Inches:
        return max(0.0, self.allowance - self.spent)


@dataclass(frozen=True, slots=True)
class ModelState:
    id: str
    force: str
    wounds: int
    might: int
    will: int
    fate: int
    where: Where = Where.RESERVE
    at: Point = (0.0, 0.0)
    facing: float = 0.0
    on: str | None = None  # the surface that it stands on; None for the ground
    host: str | None = None
    aboard: str | None = None  # the War Beast in whose howdah it stands
    place: int = 0  # and where in the howdah
    prone: bool = False
    special_strike: bool = False  # a stance: it is remembered from one Fight to the next
    two_handed: bool = False  # another
    shielding: bool = False  # another
    weapon: str = ""  # and another: the one that it has chosen, if not its usual one
    move: Move | None = None
    deeds: tuple[str, ...] = ()  # what it has done or suffered this turn

    @property
    def is_moving(self) -> bool:
        return self.move is not None and not self.move.over


@dataclass(frozen=True, slots=True)
class Thing:
    """A Light or Heavy Object: a flat counter that lies on the table or is carried."""

    id: str
    kind: str  # the rule that it belongs to
    name: str
    icon: str
    at: Point
    heavy: bool = False
    bearer: str | None = None


@dataclass(frozen=True)
class Effect:
    """A rule that a model is under for a while, kept by its registered name."""

    name: str
    on: str
    until: Until
    params: dict[str, Any] = field(default_factory=dict)
    source: str | None = None  # it lapses if this model leaves the table

    @cached_property
    def rule(self) -> Rule:
        return RULES[self.name](bearer=self.on, **self.params)


@dataclass(frozen=True, slots=True)
class Engagement:
    """Two enemies locked in combat. Over a barrier, `attacker` is on the attacking side."""

    attacker: str
    defender: str
    barrier: str | None = None
    split: bool = False  # they touch, but pairing has put them in different Fights

    @property
    def pair(self) -> tuple[str, str]:
        return self.attacker, self.defender

    def other(self, model_id: str) -> str:
        return self.defender if model_id == self.attacker else self.attacker


@dataclass(frozen=True, slots=True)
class Task:
    """An action waiting on the agenda, by its registered name."""

    name: str
    force: str = ""
    seat: str = ""
    models: tuple[str, ...] = ()
    number: int = 0
    heroic: bool = False


@dataclass
class BattleState:
    """Everything down to `result` changes only by events. The rest is the machinery."""

    terrain: Terrain
    models: dict[str, ModelState]
    effects: tuple[Effect, ...] = ()
    engagements: tuple[Engagement, ...] = ()
    things: dict[str, Thing] = field(default_factory=dict)
    notes: dict[str, Any] = field(default_factory=dict)  # what rules remember
    turn: int = 0
    phase: Phase = Phase.DEPLOY
    priority: str = ""
    result: Result | None = None

    step: Step = Step.SET_UP
    agenda: tuple[Task, ...] = ()
    dice: Dice = field(default_factory=Dice)
    reveals: int = 0

    def copy(self) -> "BattleState":
        return replace(
            self, models=dict(self.models), things=dict(self.things), notes=dict(self.notes)
        )

    def told(self) -> "BattleState":
        """The part that the events add up to."""
        return replace(self.copy(), step=Step.SET_UP, agenda=(), dice=Dice(), reveals=0)
