"""How long moving takes: the reach overlay, the path under the cursor, and a novice's move."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random

from game import catalogue
from game.ai.players import make_player
from game.battle.route import Route
from game.ui.battle.hands.steering import Steering
from game.ui.bench.figures import Figure, Laps

MOVES, POINTS = 60, 5  # moves a board, and places of the cursor for each


def of_a_battle(game: str) -> list[Figure]:
    reach, path, novice = Laps(), Laps(), Laps()
    rng = Random(1)
    for route in _routes(game, Laps()):
        with reach.timing():
            steering = Steering(route)
        for _ in range(POINTS):
            (x, y), angle, far = route.model.at, rng.uniform(0, tau), rng.uniform(1, 7)
            with path.timing():
                steering.aim((x + far * cos(angle), y + far * sin(angle)), None)
    for _ in _routes(game, novice):  # again, without the help of what the steering has cached
        pass
    return [
        Figure("Path under the cursor, median", path.percentile(50), "ms", 8, game),
        Figure("Reach overlay, median", reach.percentile(50), "ms", 50, game),
        Figure("Novice's move, median", novice.percentile(50), "ms", 10, game),
    ]


def _routes(game: str, laps: Laps) -> Iterator[Route]:
    """The moves that novices make, each timed from the question to the state that follows."""
    for seed in range(MOVES):
        match = catalogue.new_match(game, seed)
        players = {seat: make_player("novice", seed, seat) for seat in match.seats}
        while (decision := match.decision) and len(laps) < MOVES:
            lap = Laps()
            with lap.timing():
                answer = players[decision.seat].answer(match.game.view(decision.seat), decision)
            if isinstance(route := decision[answer.offer], Route):
                yield route
            with lap.timing():
                match.answer(answer)
            laps += [sum(lap)] if isinstance(route, Route) else []
        if len(laps) >= MOVES:
            return
