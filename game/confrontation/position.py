"""The state of a game, and what each seat may know of it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from game.confrontation.cards import DECKS
from game.confrontation.characters import OTHER_FACE, SIDE_OF, Who, person
from game.confrontation.regions import EVIL, GOOD, REGIONS, RIVAL, SIDES
from game.core.dice import Dice
from game.core.game import Result

UNSEEN = "?"  # in place of a piece or a card that the holder of a position may not know


class Phase(StrEnum):
    OPENING = "opening"
    DRAFT = "draft"
    SPECIALS = "specials"
    DEPLOY = "deploy"
    MOVE = "move"
    TUNNEL = "tunnel"  # a piece is under Caradhras
    BATTLE = "battle"
    INTERVAL = "interval"  # a game is over


class Step(StrEnum):
    """Of a battle, in order. Each asks one question at most, and asks it first."""

    OPPONENT = "opponent"
    GOOD_ABILITY = "good-ability"
    EVIL_ABILITY = "evil-ability"
    CARDS = "cards"
    SECOND_THOUGHTS = "second-thoughts"
    EVIL_MAGIC = "evil-magic"
    GOOD_MAGIC = "good-magic"
    EVIL_CARD = "evil-card"
    GOOD_CARD = "good-card"
    STRENGTH = "strength"
    AFTERMATH = "aftermath"


class Until(StrEnum):
    """How long a piece stays face up, shortest first."""

    BATTLE = "battle"
    TURN = "turn"
    DEFEAT = "defeat"


class Marked(NamedTuple):
    """A piece that both players can point to, though only its owner may know who it is."""

    region: str
    piece: str


@dataclass
class Battle:
    region: str
    attacker: str  # a side
    number: int = 1  # within the turn
    step: str = Step.OPPONENT
    fighters: dict[str, str] = field(default_factory=dict)  # by side
    cards: dict[str, str] = field(default_factory=dict)  # as laid, face up or down
    acting: dict[str, str] = field(default_factory=dict)  # what each face-up card counts as
    boosts: tuple[str, ...] = ()  # the friends who were shown to help the Fellowship's fighter
    has_swapped: bool = False  # the defender has come in Sméagol's place
    is_cardless: bool = False
    refused: str = ""  # the card that Saruman sent back
    fled: tuple[str, ...] = ()  # sides
    beaten: tuple[str, ...] = ()  # sides

    @property
    def defender(self) -> str:
        return RIVAL[self.attacker]

    def copy(self) -> Self:
        return replace(
            self, fighters=dict(self.fighters), cards=dict(self.cards), acting=dict(self.acting)
        )


def _by_side() -> dict[str, tuple[str, ...]]:
    return dict.fromkeys(SIDES, ())


def _empty_map() -> dict[str, dict[str, tuple[str, ...]]]:
    return {side: dict.fromkeys(REGIONS, ()) for side in SIDES}


@dataclass
class Position:
    """A *side* is the Fellowship (GOOD) or Sauron (EVIL). A *seat* is a player, and is named after
    the side that it takes in the first game.

    The pieces in a region are kept sorted, so their order tells nothing.
    """

    pieces: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=_empty_map)
    company: dict[str, tuple[str, ...]] = field(default_factory=_by_side)  # so far as is known
    announced: tuple[str, ...] = ()  # the characters that everybody knows to be in the game
    knows: tuple[str, ...] = ()  # the sides whose hidden pieces are named here
    face_up: dict[str, str] = field(default_factory=dict)  # a piece, and until when
    fallen: tuple[str, ...] = ()
    bearer: str = Who.FRODO  # of the Ring: Frodo or Sam, in either version
    discards: dict[str, tuple[str, ...]] = field(default_factory=_by_side)
    specials: dict[str, tuple[str, ...]] = field(default_factory=_by_side)
    ready: tuple[str, ...] = ()  # the sides that have done what this part of the set-up asks

    mover: str = EVIL
    lifted: str = UNSEEN  # the piece that the next event is about
    head_start: str = ""  # the Special Card that gives this turn a first step
    stepped: Marked | None = None  # the piece that has taken it
    compelled: Marked | None = None  # the piece that Sauron must move next
    battle: Battle | None = None

    game: int = 0  # 1, or 2 in the second half of a match
    victor: str = ""  # the side that has won this game
    scores: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))  # by seat
    turn: int = 0  # one move for each side; the count runs on through a match
    phase: str = Phase.OPENING
    last_asked: str = EVIL  # the side that has the mouse. No event tells of it
    dice: Dice = field(default_factory=Dice)
    reveals: int = 0
    result: Result | None = None

    def copy(self) -> Self:
        return replace(
            self,
            pieces={side: dict(held) for side, held in self.pieces.items()},
            company=dict(self.company),
            face_up=dict(self.face_up),
            discards=dict(self.discards),
            specials=dict(self.specials),
            scores=dict(self.scores),
            battle=self.battle and self.battle.copy(),
        )

    def side_of(self, seat: str) -> str:
        return RIVAL[seat] if self.game == 2 else seat

    def seat_of(self, side: str) -> str:
        return self.side_of(side)

    # The map

    def army(self, side: str) -> list[tuple[str, str]]:
        """Each piece, with its region."""
        return [(piece, region) for region, held in self.pieces[side].items() for piece in held]

    def where(self, piece: str) -> str | None:
        return next((r for r, held in self.pieces[SIDE_OF[piece]].items() if piece in held), None)

    def has_room(self, side: str, region: str) -> bool:
        return len(self.pieces[side][region]) < REGIONS[region].limit

    def is_safe(self, side: str, region: str) -> bool:
        """Whether it has room for the side, and no enemy."""
        return not self.pieces[RIVAL[side]][region] and self.has_room(side, region)

    def is_empty(self, region: str) -> bool:
        return not (self.pieces[GOOD][region] or self.pieces[EVIL][region])

    def hidden(self, side: str, region: str) -> tuple[str, ...]:
        return tuple(piece for piece in self.pieces[side][region] if piece not in self.face_up)

    def fielded(self, somebody: str) -> str:
        """The version of a character that is in the game. Only its owner can be sure."""
        return next((p for p in self.company[SIDE_OF[somebody]] if person(p) == somebody), "")

    def might_be_in(self, piece: str, region: str) -> bool:
        """For all that the other player can see on the table."""
        if piece in self.fallen or OTHER_FACE[piece] in self.announced:
            return False
        if piece in self.face_up:
            return piece in self.pieces[SIDE_OF[piece]][region]
        return bool(self.hidden(SIDE_OF[piece], region))

    def hand(self, side: str) -> tuple[str, ...]:
        """Both hands are public. A card that lies face down still seems to its rival to be held."""
        laid = self.battle.cards.get(side) if self.battle else None
        return tuple(c for c in DECKS[side] if c != laid and c not in self.discards[side])

    # Secrets

    def seen_by(self, seat: str | None) -> Self:
        seen = self.copy()
        seen.dice, seen.last_asked = Dice(), EVIL
        if self.victor or self.result:
            return seen
        own = self.side_of(seat) if seat else None

        def told(piece: str) -> str:
            return piece if piece in self.face_up or SIDE_OF.get(piece) == own else UNSEEN

        def mark(marked: Marked | None) -> Marked | None:
            return marked and marked._replace(piece=told(marked.piece))

        seen.knows = tuple(side for side in self.knows if side == own)
        seen.lifted = told(self.lifted)
        seen.stepped, seen.compelled = mark(self.stepped), mark(self.compelled)
        for side in (side for side in SIDES if side != own):
            seen.company[side] = tuple(p for p in self.company[side] if p in self.announced)
            for region, held in self.pieces[side].items():
                seen.pieces[side][region] = tuple(sorted(map(told, held)))
            if seen.battle and side in seen.battle.cards and side not in seen.battle.acting:
                seen.battle.cards[side] = UNSEEN
        return seen
