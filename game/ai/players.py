"""The computer players, by name."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol

from game.ai.advice import Advice
from game.confrontation.view import View as ConfrontationView
from game.core.decisions import Answer, Decision
from game.core.errors import BadInput
from game.core.spelling import suggestion
from game.quest.caradhras.view import View as CaradhrasView
from game.quest.treachery.view import View as TreacheryView
from game.war_of_the_ring.realm import View as WarView


class Player(Protocol):
    def answer(self, view: Any, decision: Decision) -> Answer:
        """A legal answer, chosen from its seat's view alone."""


class Adviser(Protocol):
    def advise(self, view: Any, decision: Decision) -> Advice:
        """The same, with a reason."""


class RandomPlayer:
    """Gives any legal answer."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def answer(self, view: Any, decision: Decision) -> Answer:
        return decision.sample(self.rng)


class Ladder(NamedTuple):
    """How to make each of one game's players."""

    novice: Callable[[Random], Player]
    veteran: Callable[[Random], Adviser]
    master: Callable[[Random], Player]


def _in_battle() -> Ladder:
    from game.ai.master import Master
    from game.ai.novice import Novice
    from game.ai.veteran import Veteran

    return Ladder(Novice, Veteran, Master)


def _on_the_pass() -> Ladder:
    from game.ai.caradhras import CaradhrasMaster, CaradhrasNovice, CaradhrasVeteran

    return Ladder(CaradhrasNovice, CaradhrasVeteran, CaradhrasMaster)


def _on_the_stairs() -> Ladder:
    """A veteran already looks ahead to the end of the game."""
    from game.ai.treachery import TreacheryNovice, TreacheryVeteran

    return Ladder(lambda _: TreacheryNovice(), TreacheryVeteran, AnyVeteran)


def _in_the_confrontation() -> Ladder:
    from game.ai.confrontation import Master, Novice, Veteran

    return Ladder(Novice, Veteran, Master)


def _in_the_war() -> Ladder:
    """The master is the veteran."""
    from game.ai.war_of_the_ring import Novice, Veteran

    return Ladder(Novice, Veteran, Veteran)


LADDERS: dict[type, Callable[[], Ladder]] = {
    CaradhrasView: _on_the_pass,
    TreacheryView: _on_the_stairs,
    ConfrontationView: _in_the_confrontation,
    WarView: _in_the_war,
}
"""By the type of a game's view. Any other is a battle's. Each imports its players when called."""


class ByGame:
    """Hands each question to its level's player of the game whose view it is shown."""

    def __init__(self, level: str, rng: Random) -> None:
        self._level, self._rng = level, rng
        self._made: dict[Callable[[], Ladder], Any] = {}

    def answer(self, view: Any, decision: Decision) -> Answer:
        return self._player_for(view).answer(view, decision)

    def _player_for(self, view: Any) -> Any:
        ladder = LADDERS.get(type(view), _in_battle)
        if ladder not in self._made:
            self._made[ladder] = getattr(ladder(), self._level)(self._rng)
        return self._made[ladder]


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
    if model and type(view) not in LADDERS:
        from game.ai.veteran import Veteran

        if about_it := Veteran(rng).advise_on(view[model], decision):
            return about_it
    return AnyVeteran(rng).advise(view, decision)


def make_player(name: str, seed: int, seat: str) -> Player:
    """Each seat has its own stream of chance, apart from the game's dice."""
    if name not in PLAYERS:
        raise BadInput(f"unknown player '{name}'; {suggestion(name, PLAYERS)}")
    return PLAYERS[name](Random(f"{seed}:{seat}"))
