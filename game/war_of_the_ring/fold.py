"""Events carry the changes that they make, so that a log can be played without the rules.

Folding only the events that a seat may see gives the state as that seat sees it.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from game.core.events import Event
from game.core.game import Result
from game.war_of_the_ring.state import Band, Open, Plots, World

CHANGES = "changes"  # an event's fact: by part of the state, and then by field
OPEN = "open"  # the other two parts are named after their sides
Part = Open | Band | Plots
_PARTS = {part.__name__: part for part in (Open, Band, Plots)}


def apply(world: World, event: Event) -> None:
    world.turn, world.phase = event.turn, event.phase
    for name, changes in event.get(CHANGES, {}).items():
        patch(getattr(world, name), changes)
    if event.kind == "result":
        world.result = Result(event["winner"], event["reason"])


def difference(before: Part, now: Part) -> dict[str, Any]:
    """In JSON values. A dictionary gives only the keys that differ, with null for one gone."""
    changes, old = {}, vars(before)
    for name, value in vars(now).items():
        if value == old[name]:
            continue
        adapter = _adapter(type(now).__name__, name)
        if type(value) is dict:
            fresh = {key: each for key, each in value.items() if old[name].get(key) != each}
            gone = dict.fromkeys(key for key in old[name] if key not in value)
            changes[name] = adapter.dump_python(fresh, mode="json") | gone
        else:
            changes[name] = adapter.dump_python(value, mode="json")
    return changes


def patch(part: Part, changes: Mapping[str, Any]) -> None:
    for name, change in changes.items():
        adapter, value = _adapter(type(part).__name__, name), getattr(part, name)
        if type(value) is dict:
            value |= adapter.validate_python({k: v for k, v in change.items() if v is not None})
            for key in (key for key, each in change.items() if each is None):
                value.pop(key, None)
        else:
            setattr(part, name, adapter.validate_python(change))


@cache
def _adapter(part: str, name: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(_PARTS[part])[name])
