"""Events: everything that happens in a game, told once, in order."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

IN_FULL = "in_full"  # the fact that marks a secret event as a fuller telling of the next


@dataclass(frozen=True)
class Event:
    """One happening. Its facts are plain JSON values, so it reads back as it was written."""

    turn: int
    phase: str
    kind: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    text: str = ""  # its line in the chronicle; bookkeeping has none
    details: tuple[str, ...] = ()  # the dice and modifiers behind that line
    seen_by: tuple[str, ...] | None = None  # the seats that may know of it; None for all

    def __getitem__(self, fact: str) -> Any:
        return self.facts[fact]

    def get(self, fact: str, default: Any = None) -> Any:
        return self.facts.get(fact, default)

    def is_seen_by(self, seat: str | None) -> bool:
        return self.seen_by is None or seat in self.seen_by

    @cached_property
    def as_json(self) -> str:
        """One line of JSON, encoded once however often the game is saved."""
        record = {"turn": self.turn, "phase": self.phase, "kind": self.kind, **self.facts}
        if self.text:
            record["text"] = self.text
        if self.details:
            record["details"] = self.details
        if self.seen_by is not None:
            record["seen_by"] = self.seen_by
        return json.dumps(record)

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Event":
        facts = dict(record)
        turn, phase, kind = int(facts.pop("turn")), str(facts.pop("phase")), str(facts.pop("kind"))
        text, details = str(facts.pop("text", "")), tuple(map(str, facts.pop("details", ())))
        seen_by = facts.pop("seen_by", None)
        return cls(
            turn, phase, kind, facts, text, details, None if seen_by is None else (*seen_by,)
        )


def without_echoes(events: Iterable[Event]) -> Iterator[Event]:
    """For a chronicle: whoever has been told something in full is not told it again."""
    is_echo = False
    for event in events:
        if not is_echo:
            yield event
        is_echo = event.get(IN_FULL, False)
