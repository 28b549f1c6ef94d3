"""Games that computer players play by themselves, one at a time or in batches."""

import traceback
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game import catalogue
from game.ai.footprints import Footprints
from game.ai.players import make_player
from game.ai.workers import share_out
from game.battle.scenario import DRAW, Scenario
from game.core import saves
from game.core.match import Match, Seat

MOST_TURNS = 100
STAND_IN = "novice"
UNFINISHED = "unfinished"

Fixture = tuple[int, bool]  # a seed, and whether the players have changed seats


def play_out(match: Match[Any], seed: int, max_turns: int = MOST_TURNS) -> None:
    """Play until the game ends, or up to the first decision after turn `max_turns`.

    Each seat is played by its own computer player, or by a novice if it is a person's.
    """
    players = {
        name: make_player(STAND_IN if seat.is_human else seat.player, seed, name)
        for name, seat in match.seats.items()
    }
    while (decision := match.decision) and match.game.state.turn <= max_turns:
        view = match.game.view(decision.seat)
        match.answer(players[decision.seat].answer(view, decision))


@dataclass(frozen=True)
class Played:
    """How one game of a batch went."""

    seed: int
    winner: str  # a seat, "draw" or "unfinished"
    reason: str
    turns: int
    save: str = ""  # the whole game, if the batch is recorded
    crash: str = ""  # the traceback, if an exception stopped it
    swapped: bool = False  # whether the players had changed seats
    footprints: Footprints | None = None  # if the batch is traced, and the game a battle


@dataclass(frozen=True)
class Batch:
    scenario: catalogue.Playable
    seats: Mapping[str, Seat]
    max_turns: int = MOST_TURNS
    recorded: bool = False
    traced: bool = False
    swapped_seats: Mapping[str, Seat] | None = None  # if each seed is played again, with these

    def play(self, seed: int, swapped: bool = False) -> Played:
        """One game, which depends on nothing but the batch and its seed."""
        scenario, footprints = self.scenario, None
        try:
            match = catalogue.new_match(
                scenario, seed, self.swapped_seats if swapped else self.seats
            )
            play_out(match, seed, self.max_turns)
            save = saves.dumps(match) if self.recorded else ""
            if self.traced and isinstance(scenario, Scenario):
                footprints = Footprints.of(scenario, match.game.events)
        except Exception as error:
            return Played(seed, UNFINISHED, repr(error), 0, "", traceback.format_exc(), swapped)
        if result := match.result:
            winner, reason, turns = result.winner or DRAW, result.reason, match.game.state.turn
        else:
            turns = self.max_turns
            winner, reason = UNFINISHED, f"Stopped after turn {turns}"
        return Played(seed, winner, reason, turns, save, swapped=swapped, footprints=footprints)

    def fixtures(self, seeds: Sequence[int]) -> list[Fixture]:
        ways = (False, True) if self.swapped_seats else (False,)
        return [(seed, swapped) for seed in seeds for swapped in ways]

    def run(self, seeds: Sequence[int], jobs: int = 1) -> Generator[Played, None, None]:
        """The games as they end. Only their order depends on how many processes play them."""
        return share_out(self._play, self.fixtures(seeds), jobs, _lost)

    def _play(self, fixture: Fixture) -> Played:
        return self.play(*fixture)


def _lost(fixture: Fixture) -> Played:
    seed, swapped = fixture
    why = "The process that was playing it died"
    return Played(seed, UNFINISHED, why, 0, crash=f"{why}.", swapped=swapped)
