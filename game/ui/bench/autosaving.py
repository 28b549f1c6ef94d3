"""What autosave costs the window late in a long, crowded game."""

import gc
from collections import deque
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from game.core import saving
from game.ui.bench.armies import pitched_battle, play
from game.ui.bench.figures import Figure, Laps
from game.ui.front.shelf import Autosave, Shelf

MODELS, EVENTS, SAVES = 120, 40_000, 150
A_FRAME = 0.016  # seconds


def of_a_long_game() -> list[Figure]:
    """The log is that of a real first turn, repeated to the length of some forty."""
    match, calls, stalls = pitched_battle(MODELS), Laps(), Laps()
    gc.freeze()  # as the window does when it opens a battle
    deque(play(match, last_turn=1), maxlen=0)
    log = match.game.events
    log *= -(-EVENTS // len(log))
    with TemporaryDirectory() as folder:
        autosave = Autosave(Shelf(Path(folder)), match, _refused, None)
        actions = play(match, last_turn=9)
        next(actions)
        autosave.keep(match)  # a game's first save is written on the spot
        for _ in islice(actions, SAVES):
            with calls.timing():
                autosave.keep(match)
            stalls.append(_longest_stall(A_FRAME))
            saving.wait()
    gc.unfreeze()
    title = match.game.title
    return [
        Figure("Autosave, p99", calls.percentile(99), "ms", board=title),
        Figure("Stall during an autosave, p99", stalls.percentile(99), "ms", board=title),
    ]


def _longest_stall(seconds: float) -> float:
    """In milliseconds: how long this thread is kept from running while the save is written."""
    start = last = perf_counter()
    longest = 0.0
    while (now := perf_counter()) - start < seconds:
        longest, last = max(longest, now - last), now
    return max(longest, now - last) * 1000


def _refused(reason: str) -> None:
    raise OSError(reason)
