"""How the time for a turn grows with the armies."""

from collections import deque

from game.ui.bench.armies import pitched_battle, play
from game.ui.bench.figures import Figure, Laps

SIZES = (40, 100, 200, 400)
TURNS = 2  # one of closing and Charging, and one in the thick of it


def of_growing_armies(sizes: tuple[int, ...] = SIZES) -> list[Figure]:
    _turn(20)  # so that the first size does not pay for imports and tables of odds
    turns = {models: _turn(models) for models in sizes}
    least, most = min(sizes), max(sizes)
    growth = (turns[most] / most) / (turns[least] / least)
    return [
        *(Figure(f"Novices' turn, {n} models", seconds, "s") for n, seconds in turns.items()),
        Figure(f"Time a model, {most} against {least}", growth, "x"),
    ]


def _turn(models: int) -> float:
    """The mean in seconds, without the deployment."""
    match, laps = pitched_battle(models), Laps()
    deque(play(match, last_turn=0), maxlen=0)
    with laps.timing():
        deque(play(match, TURNS), maxlen=0)
    return laps[0] / 1000 / TURNS
