"""Games that computer players play by themselves, one at a time or in batches."""

import multiprocessing
import signal
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game import catalogue
from game.ai.players import make_player
from game.battle.scenario import Scenario
from game.core import saves
from game.core.match import Match, Seat

MOST_TURNS = 100
STAND_IN = "novice"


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
