"""An ordinary pack of cards. A card is its rank and then its suit's initial: "10H", "QS"."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"H": "Hearts", "D": "Diamonds", "S": "Spades", "C": "Clubs"}
RED, BLACK = "HD", "SC"

_SPOKEN = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
_NAMES = dict(zip(RANKS, _SPOKEN.split(), strict=True))

Card = str
Rank = str


def pack(suits: str) -> tuple[Card, ...]:
    """
    >>> pack(RED)[:3], len(pack(RED))
    (('AH', 'AD', '2H'), 26)
    """
    return tuple(rank + suit for rank in RANKS for suit in suits)


def rank_of(card: Card) -> Rank:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


def rank_name(rank: Rank) -> str:
    return _NAMES[rank]


def plural(rank: Rank) -> str:
    """
    >>> plural("6"), plural("Q")
    ('Sixes', 'Queens')
    """
    return _NAMES[rank] + ("es" if rank == "6" else "s")


def card_name(card: Card) -> str:
    """
    >>> card_name("10H")
    'Ten of Hearts'
    """
    return f"{_NAMES[rank_of(card)]} of {SUITS[suit_of(card)]}"
