"""Games that computer players play by themselves, one at a time or in batches."""

import multiprocessing
import signal
import traceback
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any

from game import catalogue
from game.ai.players import make_player
from game.battle.scenario import DRAW
from game.core import saves
from game.core.match import Match, Seat

MOST_TURNS = 100
STAND_IN = "novice"
UNFINISHED = "unfinished"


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


@dataclass(frozen=True)
class Batch:
    scenario: catalogue.Playable
    seats: Mapping[str, Seat]
    max_turns: int = MOST_TURNS
    recorded: bool = False

    def play(self, seed: int) -> Played:
        """One game, which depends on nothing but the batch and its seed."""
        try:
            match = catalogue.new_match(self.scenario, seed, self.seats)
            play_out(match, seed, self.max_turns)
            save = saves.dumps(match) if self.recorded else ""
        except Exception as error:
            return Played(seed, UNFINISHED, repr(error), 0, crash=traceback.format_exc())
        if result := match.result:
            return Played(seed, result.winner or DRAW, result.reason, match.game.state.turn, save)
        reason = f"Stopped after turn {self.max_turns}"
        return Played(seed, UNFINISHED, reason, self.max_turns, save)

    def run(self, seeds: Sequence[int], jobs: int = 1) -> Iterator[Played]:
        """The games in the order of their seeds, however many processes play them."""
        if min(jobs, len(seeds)) <= 1:
            yield from map(self.play, seeds)
            return
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(min(jobs, len(seeds)), context, _join, (self,))
        try:
            yield from pool.map(_play, seeds)
        finally:
            pool.shutdown(cancel_futures=True)


_joined: list[Batch] = []  # in a worker: its batch, sent once so that the caches stay warm


def _join(batch: Batch) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to deal with
    _joined.append(batch)


def _play(seed: int) -> Played:
    return _joined[0].play(seed)
