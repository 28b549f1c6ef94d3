"""The computer players, by name."""

from collections.abc import Callable
from random import Random
from typing import Any, Protocol

from game.ai.novice import Novice
from game.core.decisions import Answer, Decision
from game.core.errors import BadInput
from game.core.spelling import suggestion


class Player(Protocol):
    def answer(self, view: Any, decision: Decision) -> Answer:
        """A legal answer, chosen from its seat's view alone."""


class RandomPlayer:
    """Gives any legal answer."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def answer(self, view: Any, decision: Decision) -> Answer:
        return decision.sample(self.rng)


PLAYERS: dict[str, Callable[[Random], Player]] = {"random": RandomPlayer, "novice": Novice}


def make_player(name: str, seed: int, seat: str) -> Player:
    """Each seat has its own stream of chance, apart from the game's dice."""
    if name not in PLAYERS:
        raise BadInput(f"unknown player '{name}'; {suggestion(name, PLAYERS)}")
    return PLAYERS[name](Random(f"{seed}:{seat}"))
