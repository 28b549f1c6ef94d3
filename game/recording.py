"""A game as it went, for watching again. No rule is run to make one, so none can change it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from game import kinds
from game.battle import fold
from game.battle.rule import RULES
from game.battle.scenario import Scenario
from game.catalogue import Playable
from game.core import saves
from game.core.events import Event
from game.core.game import Result
from game.core.match import Match, Seat


@dataclass(frozen=True)
class Recording:
    scenario: Playable
    seats: Mapping[str, Seat]
    events: tuple[Event, ...]  # all are public: secrets are left out until the game is over
    result: Result | None

    @classmethod
    def of(cls, match: Match[Any]) -> Self:
        return cls._from_log(match.game.scenario, match.seats, match.game.events)

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises BadFile, naming the cause, if it is not a save that can be watched."""
        record, name = saves.read(path), str(path)
        with saves.opening(record, name, kinds.OPENERS):
            events = [Event.from_record(each) for each in record["events"]]
            scenario = kinds.saved_scenario(record["game"], record["setup"], name)
            if isinstance(scenario, Scenario):
                _try_out(scenario, events)
            return cls._from_log(scenario, saves.seats_in(record), events)

    @classmethod
    def _from_log(cls, scenario: Playable, seats: Mapping[str, Seat], log: Sequence[Event]) -> Self:
        results = (Result(e["winner"], e["reason"]) for e in log if e.kind == "result")
        result = next(results, None)
        shown = (event for event in log if result or event.is_seen_by(None))
        public = (e if e.seen_by is None else replace(e, seen_by=None) for e in shown)
        return cls(scenario, dict(seats), tuple(public), result)


def _try_out(scenario: Scenario, events: Sequence[Event]) -> None:
    """A log that does not fit its board must fail now, and not in mid-replay."""
    state = scenario.opening_state()
    for event in events:
        if event.kind == "effect-begun" and event["effect"] not in RULES:
            raise KeyError(event["effect"])
        fold.apply(state, event)
