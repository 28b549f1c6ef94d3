"""The game as its board file describes it: the briefing, and the ways to begin."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator

from game.core.board_game import read_state
from game.core.dice import Dice
from game.core.events import Event
from game.core.schema import Name
from game.core.setup import Heading, Recap, Setup, Side, Topic, read_board
from game.core.spelling import known, slug
from game.core.yamlfile import Document
from game.quest.treachery.cast import CLIMBERS, WINS
from game.quest.treachery.game import TreacheryGame
from game.quest.treachery.recap import recap
from game.quest.treachery.state import DECK, EVIL, GOOD, HAND, HEARTS, SEATS, STEPS, Climb

SeatName = Annotated[Name, AfterValidator(lambda typed: known(slug(typed), SEATS, "seat"))]


class Board(Heading):
    """The format of this game's board file. docs/treachery.md describes it for people."""

    first: SeatName | None = None  # who begins, in place of the roll-off


class Treachery(Setup):
    kind = TreacheryGame.kind
    heading: Board

    @classmethod
    def read(cls, document: Document, game_id: str) -> Self:
        return cls(game_id, read_board(document, Board))

    def start(self, seed: int) -> TreacheryGame:
        return TreacheryGame(self, Climb(dice=Dice(seed)))

    def reopen(self, checkpoint: Mapping[str, Any], events: Sequence[Event]) -> TreacheryGame:
        state = read_state(Climb, checkpoint)
        if not is_sound(state):
            raise ValueError("its cards do not make a game")
        return TreacheryGame(self, state, events)

    def recap(self, events: Sequence[Event]) -> Recap:
        return recap(events)

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        def cast(seat: str, rival: str) -> tuple[Any, ...]:
            goal = f"Reach Frodo before {CLIMBERS[rival].name} does"
            return (seat,), (goal,), (CLIMBERS[seat],), (WINS[seat],)

        return (
            Side(GOOD, "Good", "good", *cast(GOOD, EVIL)),
            Side(EVIL, "Evil", "evil", *cast(EVIL, GOOD)),
        )

    @cached_property
    def rules(self) -> tuple[Topic, ...]:
        first = self.heading.first
        begins = f"{CLIMBERS[first].name} begins." if first else "The higher of two dice begins."
        return (
            Topic(
                "The Path",
                "The thirteen hearts lie face down in a row, with Frodo on the middle one. Sam "
                "comes from the west and Gollum from the east. Each has seven steps to take, the "
                "last of them onto Frodo’s own card.",
            ),
            Topic(
                "Your turn",
                f"Each player holds five secret cards from the other suits. {begins} On your "
                "turn, either try to climb or change your hand.",
            ),
            Topic(
                "Climbing",
                "Play a card against the next heart. Aces are low, and suits never matter. Match "
                "or beat it, and you step onto it and go again. The card that you played is spent "
                "either way, and is not replaced.",
            ),
            Topic(
                "Falling short",
                "If the heart is higher, your turn is over and it stays face down. Your rival is "
                "shown it. You learn only that it beats what you played.",
            ),
            Topic(
                "A new hand",
                "You may give up whatever you hold for five new cards, which ends your turn. With "
                "no cards left, that is all that you can do.",
            ),
            Topic(
                "Counting hearts",
                "There is one heart of each rank, so any that you have seen cannot be the one in "
                "front of you. The table keeps count, and gives the chance for each of your cards.",
            ),
        )


def is_sound(state: Climb) -> bool:
    """Whether a whole state, after the deal, is one that play could have reached."""
    if not all(tuple(each) == SEATS for each in (state.steps, state.failed, state.hands)):
        return False
    out = [*state.hands[GOOD], *state.hands[EVIL], *(each.card for each in state.discards)]
    furthest = STEPS if state.result else STEPS - 1
    return (
        sorted(state.path) == sorted(HEARTS)
        and sorted(out + state.unaccounted) == sorted(DECK)
        and {state.phase, state.first} <= set(SEATS)
        and all(0 <= steps <= furthest for steps in state.steps.values())
        and all(len(hand) <= HAND for hand in state.hands.values())
        and all(state.failed[s] <= HEARTS.index(state.path[state.target(s)]) for s in SEATS)
    )
