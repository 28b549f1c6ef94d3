"""A match between any players, the user's own among them."""

from collections.abc import Mapping
from math import inf
from typing import Any

from game.ai.players import Player, make_player
from game.core.errors import BadInput
from game.core.game import Result
from game.core.match import Match
from game.core.words import listed

MOST_TURNS = 100


def play(
    match: Match[Any], players: Mapping[str, Player | str], max_turns: int | None = MOST_TURNS
) -> Result | None:
    """Play to the end, or else return None after turn `max_turns`, if there is one.

    `players` has for each seat a player, or the name of a computer player.
    """
    if not isinstance(match, Match):
        raise BadInput(f"play needs a match, from new_match or load_match, not {match!r}")
    if not isinstance(players, Mapping) or set(players) != set(match.seats):
        raise BadInput(f"give one player each for the seats {listed(match.seats)}")
    for seat, player in players.items():
        if isinstance(player, type) or not (isinstance(player, str) or hasattr(player, "answer")):
            raise BadInput(f"the player for {seat} must be a name, or an object with answer()")
    last_turn = inf if max_turns is None else max_turns
    seed = match.game.state.dice.seed or 0
    seated = {
        seat: make_player(player, seed, seat) if isinstance(player, str) else player
        for seat, player in players.items()
    }
    while (decision := match.decision) and match.game.state.turn <= last_turn:
        match.answer(seated[decision.seat].answer(match.game.view(decision.seat), decision))
    return match.result
