"""A battle as a Game: the turn machine behind the shared protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any

from pydantic import TypeAdapter

from game.battle import corrections, turn
from game.battle.agenda import ACTIONS
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.rule import RULES
from game.battle.scenario import Scenario
from game.battle.state import BattleState, Task
from game.core.decisions import Steps
from game.core.dice import Dice
from game.core.errors import Illegal
from game.core.events import Event
from game.core.game import Game, Mark, Result

PAUSES = {
    "declare": ("declare", "declare-idle"),
    "moves": ("move",),
    "shots": ("shoot",),
    "pair": ("pairing",),
    "fights": ("fight-order",),
}
"""Tasks that open with a question, by its kinds. Until it is answered they can be begun again."""


class View(Field):
    """All that a seat may know: the state without its dice, and how the present action has gone."""

    def __init__(self, field: Field, past: "Past") -> None:
        super().__init__(field.scenario, field.state, like=field)
        self._models, self._memo = field._models, field._memo  # nothing is worked out twice
        self.past = past


@dataclass(frozen=True)
class Past:
    mark: Mark[BattleState]
    faces: tuple[int, ...]  # the dice rolled since its checkpoint


class BattleGame(Game[BattleState]):
    kind = View.kind

    def __init__(
        self, scenario: Scenario, mark: Mark[BattleState], events: Sequence[Event] = ()
    ) -> None:
        self.scenario = scenario
        self.id, self.title, self.seats = scenario.id, scenario.title, scenario.seats
        self.resume(mark, events)

    @classmethod
    def start(cls, scenario: Scenario, seed: int) -> "BattleGame":
        return cls(scenario, Mark(scenario.opening_state(Dice(seed)), 0))

    @classmethod
    def reopen(
        cls, scenario: Scenario, checkpoint: Mapping[str, Any], events: Sequence[Event]
    ) -> "BattleGame":
        """From a save. Raises ValueError if the checkpoint does not belong to the scenario."""
        state = _records().validate_python(checkpoint)
        names = {e.name for e in state.effects} - set(RULES)
        names |= {task.name for task in state.agenda} - set(ACTIONS)
        if names or set(state.models) != set(scenario.cast) or state.dice.seed is None:
            raise ValueError(f"its state does not fit its board{_listing(names)}")
        return cls(scenario, Mark(state, len(events)), events)

    def adopt(self, state: BattleState) -> None:
        self.state = state
        self.battle = Battle(self.scenario, state, self.events)

    def next_action(self) -> Steps[None]:
        self.battle.faces.clear()
        self._task: Task = turn.next_task(self.battle)
        return turn.perform(self.battle, self._task)

    @property
    def why_no_correction(self) -> str:
        """Why the table cannot be corrected just now; empty if it can."""
        if self.decision is None:
            return "The game is over."
        if not self.state.turn:
            return "Nothing can be corrected until both sides have deployed."
        if self.mark.answers or self.decision.kind not in PAUSES.get(self._task.name, ()):
            return (
                "An action is under way. See it through, and make the correction when you are "
                "next asked to declare, move, shoot or choose a Fight."
            )
        return ""

    def correct(self, correction: corrections.Correction) -> None:
        """Change the table, and put the question afresh. Raises Illegal, changing nothing."""
        if reason := self.why_no_correction:
            raise Illegal(reason)
        corrections.check(self.battle, correction)
        self.battle.schedule(self._task)
        corrections.carry_out(self.battle, correction)
        self.abandon_action()

    def conclude(self, result: Result) -> None:
        self.battle.emit("result", f"{result.reason}.", winner=result.winner, reason=result.reason)

    def rival_of(self, seat: str) -> str:
        """Several seats may share a force, and a concession never goes to an ally."""
        allied = {c.force for c in self.scenario.cast.values() if c.seat == seat}
        forces = self.scenario.forces.values()
        rivals = (force.seat for force in forces if force.id not in allied and force.seat != seat)
        return next(rivals, None) or super().rival_of(seat)

    def view(self, seat: str | None = None) -> View:
        mark = replace(self.mark, checkpoint=replace(self.mark.checkpoint, dice=Dice()))
        return View(self.battle.view(), Past(mark, tuple(self.battle.faces)))

    def setup_record(self) -> Mapping[str, Any]:
        return {"id": self.scenario.id, "board": self.scenario.source}

    def state_record(self, state: BattleState) -> Mapping[str, Any]:
        return _records().dump_python(state, mode="json")


def imagine(view: View, rng: Random) -> BattleGame:
    """A playable copy of the game that a view shows, with dice of its own from here on."""
    mark, faces = view.past.mark, view.past.faces
    dice = Dice(rng.getrandbits(63), script=() if view.state.result else faces)
    return BattleGame(view.scenario, Mark(replace(mark.checkpoint, dice=dice), 0, mark.answers))


@cache
def _records() -> TypeAdapter[BattleState]:
    return TypeAdapter(BattleState)


def _listing(names: set[str]) -> str:
    return f": unknown {', '.join(sorted(names))}" if names else ""
