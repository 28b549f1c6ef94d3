"""The kinds of question that the game asks, and the ids of their offers."""

from enum import StrEnum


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
