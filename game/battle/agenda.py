"""The register of actions that can wait on the agenda. Saves hold their names, so keep them."""

from collections.abc import Callable

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.rule import Trigger
from game.battle.state import Task

Action = Callable[[Battle, Task], Trigger]
ACTIONS: dict[str, Action] = {}


def action(name: str) -> Callable[[Action], Action]:
    def register(function: Action) -> Action:
        ACTIONS[name] = function
        return function

    return register


def seats_answering_for(field: Field, force: str) -> list[str]:
    """Its own, and any that has one of its models just now. `Scenario.seats_of` never changes."""
    seats = [field.scenario.forces[force].seat, *field.seats_in(force).values()]
    return list(dict.fromkeys(seats))


def models_for(field: Field, task: Task) -> list[Model]:
    """Those that a task's seat answers for: of the ones that it names, or else of its force."""
    if not task.models:
        return field.seated(task.force, task.seat)
    return [model for model in field.standing(task.models) if model.seat == task.seat]
