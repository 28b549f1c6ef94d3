"""The kinds of question that the game asks, the ids of their offers, and two shapes of its own."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any

from game.core.decisions import Offer
from game.core.errors import Illegal


class Ask(StrEnum):
    DRAFT = "draft"  # CHOOSE the tiles that show their Deluxe face
    SPECIALS = "specials"  # CHOOSE Special Cards, to hold or to give
    DEPLOY = "deploy"  # ARRANGE
    MOVE = "move"  # an offer for each piece, with its id, and one for each Special Card
    BALROG = "balrog"  # USE or DECLINE
    OPPONENT = "opponent"  # TARGET: a face-up defender, or UNSEEN for a hidden one
    ABILITY = "ability"  # FLEE, USE or Gwaihir, or DECLINE
    COMPANION = "companion"  # the same, where it may involve a hidden friend; also SWAP
    SECRET_CARD = "secret-card"  # CARD
    OPEN_CARD = "open-card"  # CARD, when the other is already down or may see this one
    SECOND_THOUGHTS = "second-thoughts"  # USE or DECLINE
    MAGIC = "magic"  # CARD, from the discards
    RETREAT = "retreat"  # FLEE, which the Retreat card compels
    AURA = "aura"  # USE or DECLINE
    ESCAPE = "escape"  # FLEE or DECLINE
    INTERVAL = "interval"  # CARRY_ON to the second game


PRIVATE = frozenset(
    {Ask.DRAFT, Ask.DEPLOY, Ask.MOVE, Ask.BALROG, Ask.COMPANION, Ask.SECRET_CARD, Ask.AURA}
)
"""The other player must look away for these. The rest can be answered in front of both."""

CHOOSE, ARRANGE, TARGET, CARD, CARRY_ON = "choose", "arrange", "target", "card", "carry-on"
USE, DECLINE, FLEE, SWAP = "use", "decline", "flee", "swap"


@dataclass(frozen=True, kw_only=True)
class Selection(Offer):
    """Choose some of these. The value is a list."""

    candidates: tuple[str, ...]
    least: int
    most: int

    def check(self, value: Any) -> list[str]:
        if not isinstance(value, list | tuple) or any(v not in self.candidates for v in value):
            raise Illegal(f"Give a list, chosen from: {', '.join(self.candidates)}.")
        if len(set(value)) != len(value):
            raise Illegal("Each can be chosen only once.")
        if not self.least <= len(value) <= self.most:
            span = f"from {self.least} to {self.most}" if self.least < self.most else self.most
            raise Illegal(f"Choose {span} of them.")
        return [each for each in self.candidates if each in value]

    def sample(self, rng: Random) -> list[str]:
        return rng.sample(self.candidates, rng.randint(self.least, self.most))


@dataclass(frozen=True, kw_only=True)
class Arrangement(Offer):
    """Give every piece a place. The value maps each piece to a region."""

    pieces: tuple[str, ...]
    places: tuple[str, ...]  # a region, once for each piece that starts in it

    def check(self, value: Any) -> dict[str, str]:
        if not isinstance(value, dict) or set(value) != set(self.pieces):
            raise Illegal(f"Give a region for each of: {', '.join(self.pieces)}.")
        if Counter(map(str, value.values())) != Counter(self.places):
            raise Illegal("Four pieces start at home, and one in each of the five nearest regions.")
        return {piece: str(value[piece]) for piece in self.pieces}

    def sample(self, rng: Random) -> dict[str, str]:
        return dict(zip(self.pieces, rng.sample(self.places, len(self.places)), strict=True))
