"""Rough prices. `appraisal.py` says how much each kind of thing counts."""

from functools import lru_cache

from game.confrontation import cards
from game.confrontation.cards import CLOAK, EYE, MAGIC, RETREAT, SACRIFICE
from game.confrontation.characters import Who
from game.confrontation.regions import EVIL, GOOD

# fmt: off
PIECES: dict[str, float] = {
    Who.FRODO: 0.5, Who.SAM: 0.7, Who.PIPPIN: 0.5, Who.MERRY: 0.7, Who.LEGOLAS: 0.9,
    Who.GIMLI: 0.9, Who.BOROMIR: 1.0, Who.ARAGORN: 1.2, Who.GANDALF: 1.6,
    Who.FRODO_DELUXE: 0.6, Who.SAM_DELUXE: 0.8, Who.SMEAGOL: 0.5, Who.FARAMIR: 0.9,
    Who.ELROND: 1.0, Who.THEODEN: 0.7, Who.TREEBEARD: 1.2, Who.ARAGORN_DELUXE: 1.1,
    Who.GANDALF_DELUXE: 1.4,
    Who.BALROG: 1.2, Who.SHELOB: 1.1, Who.WITCH_KING: 1.2, Who.FLYING_NAZGUL: 1.2,
    Who.BLACK_RIDER: 0.9, Who.SARUMAN: 1.1, Who.ORCS: 1.0, Who.WARG: 0.9, Who.CAVE_TROLL: 1.2,
    Who.URUK_HAI: 1.0, Who.WORMTONGUE: 0.5, Who.WITCH_KING_DELUXE: 1.0,
    Who.FLYING_NAZGUL_DELUXE: 1.3, Who.MOUTH_OF_SAURON: 1.0, Who.SARUMAN_DELUXE: 1.2,
    Who.ORCS_DELUXE: 1.1, Who.GOLLUM: 0.6, Who.WATCHER: 0.9,
}
"""An ordinary fighter is worth 1."""

CARDS = {
    GOOD: {
        "1": -0.25, "2": -0.17, "3": -0.08, "4": 0.02, "5": 0.12,
        MAGIC: 0.16, SACRIFICE: 0.14, CLOAK: 0.02, RETREAT: 0.04,
    },
    EVIL: {
        "1": -0.24, "2": -0.17, "3": -0.09, "4": 0.0, "5": 0.09, "6": 0.19,
        MAGIC: 0.18, EYE: 0.14, RETREAT: -0.1,
    },
}
"""In log-odds of winning. Each deck adds up to nothing, so taking the cards back changes none."""

SPECIALS = {
    cards.SHADOWFAX: 0.4, cards.GANDALF_THE_WHITE: 0.3, cards.KING_REVEALED: 0.15,
    cards.GWAIHIR: 0.35, cards.PALANTIR: 0.2, cards.RECALL: 0.35, cards.DARK_OF_MORDOR: 0.25,
    cards.CREBAIN: 0.25,
}
"""In log-odds too, while each is still held."""
# fmt: on


@lru_cache(256)
def of_hands(good_discards: tuple[str, ...], evil_discards: tuple[str, ...]) -> float:
    """By how much the Fellowship's hand is the better."""
    spent = sum(CARDS[GOOD][card] for card in good_discards)
    return sum(CARDS[EVIL][card] for card in evil_discards) - spent
