"""The two combat decks, and the Special Cards."""

from dataclasses import dataclass

from game.confrontation.regions import EVIL, GOOD

MAGIC, SACRIFICE, CLOAK, RETREAT, EYE = "magic", "sacrifice", "cloak", "retreat", "eye"
BLANK = ""  # what a card counts as once it has been cancelled
FOUR = "4"

DECKS = {
    GOOD: ("1", "2", "3", "4", "5", MAGIC, SACRIFICE, CLOAK, RETREAT),
    EVIL: ("1", "2", "3", "4", "5", "6", MAGIC, EYE, RETREAT),
}


@dataclass(frozen=True)
class Card:
    title: str
    text: str


_MAGIC = Card("Magic", "Acts as any one of your discards. With none, it does nothing.")
_TEXT_CARDS = {
    (GOOD, MAGIC): _MAGIC,
    (EVIL, MAGIC): _MAGIC,
    (GOOD, SACRIFICE): Card("Noble Sacrifice", "Both fighters fall, unless Sauron’s retreats."),
    (GOOD, CLOAK): Card("Elven Cloak", "The number on Sauron’s card counts for nothing."),
    (GOOD, RETREAT): Card("Retreat", "Step backward to a region with room and no enemy."),
    (EVIL, RETREAT): Card("Retreat", "Step sideways to a region with room and no enemy."),
    (EVIL, EYE): Card("Eye of Sauron", "Cancels the Fellowship’s card, unless it is a number."),
}


def describe(side: str, card: str) -> Card:
    return _TEXT_CARDS.get((side, card)) or Card(card, f"Adds {card} to your fighter’s strength.")


def spoken(side: str, card: str) -> str:
    """
    >>> spoken(GOOD, "3"), spoken(EVIL, EYE), spoken(EVIL, MAGIC)
    ('the 3', 'the Eye of Sauron', 'Magic')
    """
    title = describe(side, card).title
    return title if card in (MAGIC, RETREAT, SACRIFICE) else f"the {title}"


def is_text(card: str) -> bool:
    return card != BLANK and not card.isdigit()


def value(card: str) -> int:
    return int(card) if card.isdigit() else 0


SHADOWFAX, GANDALF_THE_WHITE = "shadowfax", "gandalf-the-white"
KING_REVEALED, GWAIHIR = "a-king-revealed", "gwaihir"
PALANTIR, RECALL = "palantir", "recall-to-mordor"
DARK_OF_MORDOR, CREBAIN = "the-dark-of-mordor", "crebain-of-dunland"

SPECIALS = {
    SHADOWFAX: Card(
        "Shadowfax",
        "Before you move, one piece steps forward to a region with no enemy. The same piece then "
        "makes your move.",
    ),
    GANDALF_THE_WHITE: Card(
        "Gandalf the White",
        "Instead of moving, bring a defeated Gandalf back in Fangorn, if it has room and no enemy.",
    ),
    KING_REVEALED: Card(
        "A King Revealed",
        "Instead of moving, show Aragorn and point at an enemy piece that can step forward. "
        "Sauron must move it next.",
    ),
    GWAIHIR: Card(
        "Gwaihir",
        "As a battle begins, your fighter retreats sideways or backward. Not from the Warg.",
    ),
    PALANTIR: Card(
        "Palantír",
        "At any time in your turn, see the Fellowship’s pieces in one region other than the "
        "Shire. They stay face up for the turn.",
    ),
    RECALL: Card(
        "Recall to Mordor",
        "Instead of moving, put any one of your pieces in Mordor, if it has room and no enemy.",
    ),
    DARK_OF_MORDOR: Card(
        "The Dark of Mordor",
        "Before you move, one piece steps forward to a region with no enemy. A different piece "
        "then makes your move.",
    ),
    CREBAIN: Card(
        "Crebain of Dunland",
        "Instead of moving, turn one Fellowship piece face up for the rest of the game.",
    ),
}
SPECIAL_DECKS = {GOOD: tuple(SPECIALS)[:4], EVIL: tuple(SPECIALS)[4:]}
