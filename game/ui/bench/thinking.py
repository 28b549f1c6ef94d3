"""How long the veteran and the master think, in the most crowded battle."""

from collections import defaultdict

from game import catalogue
from game.ai.players import make_player
from game.battle.state import Phase
from game.ui.bench.boards import most_crowded
from game.ui.bench.figures import Figure, Laps

TURNS = 4


def in_a_crowd() -> list[Figure]:
    game = most_crowded()
    (decisions, veterans), (_, masters) = _timed(game, "veteran"), _timed(game, "master")
    return [
        Figure("Veteran's decision, p99", decisions.percentile(99), "ms", 300, game),
        Figure("Veteran's Move phase, longest", veterans / 1000, "s", 3, game),
        Figure("Master's Move phase, longest", masters / 1000, "s", 10, game),
    ]


def _timed(game: str, player: str) -> tuple[Laps, float]:
    """Every decision of a game against itself; and a seat's longest Move phase, rules included."""
    match, decisions = catalogue.new_match(game, 1), Laps()
    players = {seat: make_player(player, 1, seat) for seat in match.seats}
    phases: dict[tuple[int, str], Laps] = defaultdict(Laps)
    while (decision := match.decision) and (turn := match.game.state.turn) <= TURNS:
        is_moving = match.game.state.phase is Phase.MOVE
        with (phases[turn, decision.seat] if is_moving else Laps()).timing():
            with decisions.timing():
                answer = players[decision.seat].answer(match.game.view(decision.seat), decision)
            match.answer(answer)
    return decisions, max(map(sum, phases.values()))
