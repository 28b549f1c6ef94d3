"""The computer playing a draft against itself, for a win rate."""

from game.ai.batch import Batch, Played
from game.ai.workers import cores
from game.battle.scenario import Scenario
from game.core.match import Seat
from game.editor.helper import Helper
from game.lab.tally import Tally

GAMES = 50


class Trial:
    """The games are those of `simulate --games 50`."""

    def __init__(self, scenario: Scenario, player: str, apart: bool) -> None:
        batch = Batch(scenario, dict.fromkeys(scenario.seats, Seat(player)))
        self.tally = Tally(batch, GAMES)
        self._seeds = list(range(GAMES, 0, -1))
        count = min(cores(), GAMES) if apart else 1
        self._helpers: list[Helper[int, Played]] = [Helper(batch.play, apart) for _ in range(count)]

    @property
    def is_running(self) -> bool:
        return bool(self._helpers)

    def poll(self) -> None:
        for helper in self._helpers:
            if finished := helper.poll():
                self.tally.add(finished[1])
            if self._seeds and not helper.is_busy:
                helper.start(self._seeds.pop())
        if self.tally.count == GAMES:
            self.stop()

    def stop(self) -> None:
        while self._helpers:
            self._helpers.pop().close()
