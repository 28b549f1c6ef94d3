"""How long moving takes: the reach overlay, the path under the cursor, and a novice's move."""

from collections.abc import Iterator
from itertools import islice
from math import cos, sin, tau
from random import Random

from game import catalogue
from game.ai.players import make_player
from game.battle.route import Route
from game.ui.battle.hands.steering import Steering
from game.ui.bench.figures import Figure, Laps

LEAST_MOVES = 60
STEERED, POINTS = 60, 5  # moves that are also steered, and places of the cursor for each
TURNS_OF_FIGHTING, MOST_TURNS = 2, 8


def of_a_battle(game: str) -> list[Figure]:
    reach, path, novice = Laps(), Laps(), Laps()
    moves = sum(1 for _ in _routes(game, novice))  # before the steering has cached anything
    rng = Random(1)
    for route in islice(_routes(game, Laps()), 0, None, max(1, moves // STEERED)):
        with reach.timing():
            steering = Steering(route)
        for _ in range(POINTS):
            (x, y), angle, far = route.model.at, rng.uniform(0, tau), rng.uniform(1, 7)
            with path.timing():
                steering.aim((x + far * cos(angle), y + far * sin(angle)), None)
    return [
        Figure("Path under the cursor, median", path.percentile(50), "ms", 8, game),
        Figure("Reach overlay, median", reach.percentile(50), "ms", 50, game),
        Figure("Novice's move, median", novice.percentile(50), "ms", 10, game),
    ]


def _routes(game: str, laps: Laps) -> Iterator[Route]:
    """The moves of as many games as it takes to have enough."""
    for seed in range(LEAST_MOVES):
        yield from _into_the_thick(game, seed, laps)
        if len(laps) >= LEAST_MOVES:
            return


def _into_the_thick(game: str, seed: int, laps: Laps) -> Iterator[Route]:
    """The moves that novices make, each timed from the question to the state that follows.

    They run from the first turn until some whole turns after the first Charge.
    """
    match, last_turn = catalogue.new_match(game, seed), MOST_TURNS
    players = {seat: make_player("novice", seed, seat) for seat in match.seats}
    while (decision := match.decision) and (state := match.game.state).turn <= last_turn:
        if state.engagements:
            last_turn = min(last_turn, state.turn + TURNS_OF_FIGHTING)
        lap = Laps()
        with lap.timing():
            answer = players[decision.seat].answer(match.game.view(decision.seat), decision)
        if isinstance(route := decision[answer.offer], Route):
            yield route
        with lap.timing():
            match.answer(answer)
        laps += [sum(lap)] if isinstance(route, Route) else []
