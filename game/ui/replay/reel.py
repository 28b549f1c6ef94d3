"""A battle's log, with the state kept at intervals so that any moment is a short fold away."""

from collections.abc import Sequence

from game.battle import fold
from game.battle.field import Field
from game.battle.scenario import Scenario
from game.core.events import Event

INTERVAL = 250  # events between two kept states


class Reel:
    """To the playback it looks like a battle in progress, which has got as far as it was cut."""

    def __init__(self, scenario: Scenario, log: Sequence[Event]) -> None:
        self.scenario, self.log = scenario, log
        self.events: list[Event] = []
        self._kept = [scenario.opening_state()]

    def cut_at(self, place: int) -> None:
        self.events = list(self.log[:place])

    def view(self) -> Field:
        """The field after the last event before the cut."""
        place = len(self.events)
        nearest = min(place // INTERVAL, len(self._kept) - 1)
        state = self._kept[nearest].copy()
        for folded in range(nearest * INTERVAL + 1, place + 1):
            fold.apply(state, self.log[folded - 1])
            if folded == len(self._kept) * INTERVAL:
                self._kept.append(state.copy())
        return Field(self.scenario, state)
