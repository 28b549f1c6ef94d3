"""The game as its board file describes it: the briefing, and the ways to begin."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, Self

from game.core.board_game import read_state
from game.core.cards import BLACK, pack
from game.core.dice import Dice
from game.core.events import Event
from game.core.setup import Figure, Recap, Setup, Side, Topic, read_board
from game.core.words import counted, listed
from game.core.yamlfile import Document
from game.quest.caradhras.board import Board, Member, review
from game.quest.caradhras.game import CaradhrasGame
from game.quest.caradhras.recap import recap
from game.quest.caradhras.state import EVIL, GOOD, Crossing, Phase
from game.quest.caradhras.trail import Trail
from game.quest.caradhras.view import View

NUMBERS = ("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
SARUMAN = Figure("saruman", "Saruman", "hand", "Holds all 26 black cards")


class Caradhras(Setup):
    kind = CaradhrasGame.kind
    spent_reason = "Saruman’s last card is spent, and the way lies open"
    heading: Board

    @classmethod
    def read(cls, document: Document, game_id: str) -> Self:
        return cls(game_id, read_board(document, Board, review))

    @property
    def board(self) -> Board:
        return self.heading

    @cached_property
    def trail(self) -> Trail:
        return Trail(self.board.mountain)

    @property
    def crossed_reason(self) -> str:
        return f"{_some(self.board.to_cross)} over the mountain"

    @property
    def buried_reason(self) -> str:
        return f"{_some(self.board.to_bury)} lost under the snow"

    def view_of(self, state: Crossing) -> View:
        return View(self.board, self.trail, state)

    def start(self, seed: int) -> CaradhrasGame:
        return CaradhrasGame(self, replace(Crossing.opening(self.board), dice=Dice(seed)))

    def reopen(self, checkpoint: Mapping[str, Any], events: Sequence[Event]) -> CaradhrasGame:
        state = read_state(Crossing, checkpoint)
        fits = (
            list(state.walkers) == [member.id for member in self.board.fellowship]
            and tuple(state.cards) == self.trail.spots
            and all(walker.at in self.trail.beside for walker in state.walkers.values())
            and sorted(state.unplayed + state.played) == sorted(pack(BLACK))
            and (state.laid in state.unplayed) == (state.phase is Phase.WALK)
        )
        if not fits:
            raise ValueError("its state does not fit its board")
        return CaradhrasGame(self, state, events)

    def recap(self, events: Sequence[Event]) -> Recap:
        return recap(self.view_of(Crossing.opening(self.board)), self.sides[0].figures, events)

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        board, figures = self.board, tuple(map(_figure, self.board.fellowship))
        cross, bury = f"Bring {board.to_cross} across", f"Bury {board.to_bury} of the Fellowship"
        wins = self.crossed_reason, self.spent_reason
        return (
            Side(GOOD, "Good", "good", (GOOD,), (f"{cross} the mountain",), figures, wins),
            Side(EVIL, "Evil", "evil", (EVIL,), (bury,), (SARUMAN,), (self.buried_reason,)),
        )

    @cached_property
    def rules(self) -> tuple[Topic, ...]:
        swift = [member.name for member in self.board.fellowship if member.steps > 1]
        two_steps = f" {listed(swift)} may take two, and is in danger only after the last."
        opening = " One may also fall in the first column before the game begins."
        return (
            Topic(
                "The pass",
                "The red cards lie face up, and are the way over the mountain from west to east. "
                "Saruman holds the black ones: two of every rank. Suits never matter.",
            ),
            Topic(
                "The hidden card",
                "Each turn opens with Saruman laying one of his cards face down.",
            ),
            Topic(
                "Walking",
                "Then every member must step to a neighbouring card, corners included. Any number "
                "can share one. The first step is onto the first column, and the way out is one "
                f"step east of the last.{two_steps if swift else ''}",
            ),
            Topic(
                "Falling snow",
                "The hidden card is turned and discarded. Everybody standing on its rank loses a "
                "Wound, and whoever has none left is lost.",
            ),
            Topic(
                "Avalanches",
                "To end the turn, Saruman may give up another card to bury an empty one of the "
                "same rank, which nobody can then enter. A column can lose only one card, and the "
                f"last column none.{opening if self.board.opening_avalanche else ''}",
            ),
        )


def imagine(view: View, rng: Random) -> CaradhrasGame:
    """A playable copy of the game that a view shows, with a guess for any card that it hides."""
    state = replace(view.state.copy(), dice=Dice(rng.getrandbits(63)))
    if state.phase is Phase.WALK and state.laid is None:
        state.laid = rng.choice(state.unplayed)
    return CaradhrasGame(Caradhras("imagined", view.board), state)


def _some(number: int) -> str:
    return f"{NUMBERS[number - 1]} of the Fellowship {'is' if number == 1 else 'are'}"


def _figure(member: Member) -> Figure:
    facts = [counted(member.start or member.wounds, "Wound"), counted(member.steps, "step")]
    facts += [f"ignores {counted(member.ignores, 'Wound')}"] if member.ignores else []
    about, kind = " · ".join(facts), member.profile or member.id
    return Figure(member.id, member.name, member.emblem, about, kind=kind)
