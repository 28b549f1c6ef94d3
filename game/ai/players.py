"""The computer players, by name."""

from collections.abc import Callable
from random import Random
from typing import Any, Protocol

from game.ai.advice import Advice
from game.ai.caradhras import CaradhrasMaster, CaradhrasNovice, CaradhrasVeteran
from game.ai.master import Master
from game.ai.novice import Novice
from game.ai.treachery import TreacheryNovice, TreacheryVeteran
from game.ai.veteran import Veteran
from game.core.decisions import Answer, Decision
from game.core.errors import BadInput
from game.core.spelling import suggestion
from game.quest.caradhras.view import View as CaradhrasView
from game.quest.treachery.view import View as TreacheryView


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


class ByGame:
    """Hands each question to the player of the game whose view it is shown."""

    def __init__(self, in_battle: Player, on_the_pass: Player, on_the_stairs: Player) -> None:
        self._in_battle = in_battle
        self._elsewhere = {CaradhrasView: on_the_pass, TreacheryView: on_the_stairs}

    def answer(self, view: Any, decision: Decision) -> Answer:
        return self._elsewhere.get(type(view), self._in_battle).answer(view, decision)


def any_novice(rng: Random) -> Player:
    return ByGame(Novice(rng), CaradhrasNovice(rng), TreacheryNovice())


class AnyVeteran:
    """The same for veterans, who can also say why."""

    def __init__(self, rng: Random) -> None:
        self._in_battle = Veteran(rng)
        self._elsewhere: dict[type, Adviser] = {
            CaradhrasView: CaradhrasVeteran(rng),
            TreacheryView: TreacheryVeteran(rng),
        }

    def advise(self, view: Any, decision: Decision) -> Advice:
        return self._elsewhere.get(type(view), self._in_battle).advise(view, decision)

    def answer(self, view: Any, decision: Decision) -> Answer:
        return self.advise(view, decision).answer


def any_master(rng: Random) -> Player:
    """On the stairs, a veteran already looks ahead to the end of the game."""
    return ByGame(Master(rng), CaradhrasMaster(rng), AnyVeteran(rng))


PLAYERS: dict[str, Callable[[Random], Player]] = {
    "random": RandomPlayer,
    "novice": any_novice,
    "veteran": AnyVeteran,
    "master": any_master,
}
SLOW = ("veteran", "master")  # too slow to think between two frames


def advice_for(view: Any, decision: Decision, model: str | None = None) -> Advice:
    """The veteran's, for a person. It is about the `model` that they have in hand, if it can be."""
    rng = Random(view.state.turn)  # the same question gets the same advice
    about_it = Veteran(rng).advise_on(view[model], decision) if model else None
    return about_it or AnyVeteran(rng).advise(view, decision)


def make_player(name: str, seed: int, seat: str) -> Player:
    """Each seat has its own stream of chance, apart from the game's dice."""
    if name not in PLAYERS:
        raise BadInput(f"unknown player '{name}'; {suggestion(name, PLAYERS)}")
    return PLAYERS[name](Random(f"{seed}:{seat}"))
