"""The state of a crossing, and how each event changes it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from game.core.cards import BLACK, Card, Rank, pack
from game.core.dice import Dice
from game.core.events import Event
from game.core.game import Result
from game.quest.caradhras.board import Board
from game.quest.caradhras.trail import EAST, WEST, Spot

GOOD, EVIL = "good", "evil"


class Phase(StrEnum):
    DEAL = "deal"
    LAY = "lay"
    WALK = "walk"
    REVEAL = "reveal"
    AVALANCHE = "avalanche"


@dataclass(frozen=True)
class Walker:
    at: Spot  # for one who is lost, where it happened
    wounds: int
    ignores: int = 0
    has_moved: bool = False

    @property
    def lives(self) -> int:
        """How many hits it would take to lose this one."""
        return self.wounds + self.ignores

    @property
    def is_lost(self) -> bool:
        return self.wounds == 0

    @property
    def has_crossed(self) -> bool:
        return self.at == EAST

    @property
    def is_walking(self) -> bool:
        return not (self.is_lost or self.has_crossed)


@dataclass
class Crossing:
    """Only `laid` and the dice are secret: anybody can count what is left in Saruman's hand."""

    walkers: dict[str, Walker]
    cards: dict[Spot, Card] = field(default_factory=dict)
    buried: tuple[Spot, ...] = ()
    unplayed: tuple[Card, ...] = pack(BLACK)  # his hand, with the card that is face down
    played: tuple[Card, ...] = ()
    laid: Card | None = None
    at_risk: tuple[Rank, ...] = ()  # those within the Fellowship's reach when it was laid
    turn: int = 0
    phase: Phase = Phase.DEAL
    dice: Dice = field(default_factory=Dice)
    reveals: int = 0
    result: Result | None = None

    @classmethod
    def opening(cls, board: Board) -> Self:
        return cls({m.id: Walker(WEST, m.start or m.wounds, m.ignores) for m in board.fellowship})

    def copy(self) -> Self:
        return replace(self, walkers=dict(self.walkers), cards=dict(self.cards))

    def seen_by(self, seat: str | None) -> Self:
        return replace(self.copy(), dice=Dice(), laid=self.laid if seat == EVIL else None)


def apply(state: Crossing, event: Event) -> None:
    """Every change to a state, other than to its dice, is made here."""
    state.turn, state.phase = event.turn, Phase(event.phase)

    def change(member: str, **changes: object) -> None:
        state.walkers[member] = replace(state.walkers[member], **changes)  # type: ignore[arg-type]

    def discard(card: Card) -> None:
        state.unplayed = tuple(each for each in state.unplayed if each != card)
        state.played += (card,)

    match event.kind:
        case "dealt":
            state.cards = dict(event["cards"])
        case "turn":
            for member in state.walkers:
                change(member, has_moved=False)
        case "chosen":
            state.laid = event["card"]
        case "laid":
            state.at_risk = tuple(event["at_risk"])
        case "stepped":
            change(event["figure"], at=event["path"][-1], has_moved=True)
        case "revealed":
            discard(event["card"])
            state.laid, state.at_risk, state.reveals = None, (), state.reveals + 1
        case "spared":
            change(event["figure"], ignores=state.walkers[event["figure"]].ignores - 1)
        case "wounded":
            change(event["figure"], wounds=event["left"])
        case "avalanche":
            discard(event["card"])
            state.buried += (event["spot"],)
        case "result":
            state.result = Result(event["winner"], event["reason"])
