"""The computer players, by name. A game's own are imported only when it asks them something."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any, Protocol

from game.ai.advice import Advice
from game.core.decisions import Answer, Decision
from game.core.errors import BadInput
from game.core.spelling import suggestion

BATTLE = "battle"  # the `kind` of a battle's view


class Player(Protocol):
    def answer(self, view: Any, decision: Decision) -> Answer:
        """A legal answer, chosen from its seat's view alone."""


class RandomPlayer:
    """Gives any legal answer."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def answer(self, view: Any, decision: Decision) -> Answer:
        return decision.sample(self.rng)


class Follower:
    """Takes every suggestion. It plays a game that has no players of its own."""

    def __init__(self, rng: Random) -> None:
        """It leaves nothing to chance."""

    def answer(self, view: Any, decision: Decision) -> Answer:
        return decision.suggestion

    def advise(self, view: Any, decision: Decision) -> Advice:
        return Advice(decision.suggestion, "This is the usual choice.")


def _player_class(kind: str, level: str) -> Any:
    """A battle has a package for each level; any other game has one, named after its kind."""
    package = level if kind == BATTLE else kind.replace("-", "_")
    if find_spec(f"game.ai.{package}") is None:
        return Follower
    return getattr(import_module(f"game.ai.{package}"), level.title())


class ByGame:
    """Hands each question to its level's player of the game whose view it is shown."""

    def __init__(self, level: str, rng: Random) -> None:
        self._level, self._rng = level, rng
        self._made: dict[str, Any] = {}

    def answer(self, view: Any, decision: Decision) -> Answer:
        return self._player_for(view).answer(view, decision)

    def _player_for(self, view: Any) -> Any:
        if view.kind not in self._made:
            self._made[view.kind] = _player_class(view.kind, self._level)(self._rng)
        return self._made[view.kind]


class AnyVeteran(ByGame):
    """The same for veterans, who can also say why."""

    def __init__(self, rng: Random) -> None:
        super().__init__("veteran", rng)

    def advise(self, view: Any, decision: Decision) -> Advice:
        return self._player_for(view).advise(view, decision)

    def answer(self, view: Any, decision: Decision) -> Answer:
        return self.advise(view, decision).answer


PLAYERS: dict[str, Callable[[Random], Player]] = {
    "random": RandomPlayer,
    "novice": partial(ByGame, "novice"),
    "veteran": AnyVeteran,
    "master": partial(ByGame, "master"),
}
SLOW = ("veteran", "master")  # too slow to think between two frames


def advice_for(view: Any, decision: Decision, model: str | None = None) -> Advice:
    """The veteran's, for a person. It is about the `model` that they have in hand, if it can be."""
    rng = Random(view.state.turn)  # the same question gets the same advice
    if model and view.kind == BATTLE:
        from game.ai.veteran import Veteran

        if about_it := Veteran(rng).advise_on(view[model], decision):
            return about_it
    return AnyVeteran(rng).advise(view, decision)


def make_player(name: str, seed: int, seat: str) -> Player:
    """Each seat has its own stream of chance, apart from the game's dice."""
    if name not in PLAYERS:
        raise BadInput(f"unknown player '{name}'; {suggestion(name, PLAYERS)}")
    return PLAYERS[name](Random(f"{seed}:{seat}"))
