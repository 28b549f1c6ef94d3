"""A match between any players, the user's own among them."""

from collections.abc import Mapping
from typing import Any

from game.ai.players import Player, make_player
from game.core.errors import BadInput
from game.core.game import Result
from game.core.match import Match
from game.core.words import listed

MOST_TURNS = 100


def play(
    match: Match[Any], players: Mapping[str, Player | str], max_turns: int = MOST_TURNS
) -> Result | None:
    """Play to the end, or else return None after turn `max_turns`.

    `players` has for each seat a player, or the name of a computer player.
    """
    if set(players) != set(match.seats):
        raise BadInput(f"give one player each for the seats {listed(match.seats)}")
    seed = match.game.state.dice.seed or 0
    seated = {
        seat: make_player(player, seed, seat) if isinstance(player, str) else player
        for seat, player in players.items()
    }
    while (decision := match.decision) and match.game.state.turn <= max_turns:
        match.answer(seated[decision.seat].answer(match.game.view(decision.seat), decision))
    return match.result
