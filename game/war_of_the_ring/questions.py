"""The kinds of question that the game asks, and the orders that a turn is made of."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple

from game.core.decisions import Offer, Steps


class Ask(StrEnum):
    LAIRS = "lairs"  # an Arrangement of Servants
    DISCARD = "discard"  # a Pick of a card
    ORDERS = "orders"  # the Fellowship's turn, or the Dark Power's: see Verb
    CLOAKS = "cloaks"  # the card, or DECLINE
    ROUND = "round"  # of a fight: a Pairing, or something else first
    ENGAGE = "engage"  # a Selection of hunters to fight with; none lets the party be
    REFUSE = "refuse"  # a Selection of Nazgûl to fly from a fight
    REFUGE = "refuge"  # a Pick of their stronghold
    STRIKE = "strike"  # a Pick of whom a spare foe strikes
    CHALLENGE = "challenge"  # a Pick of the party to fight Sauron before a battle, or DECLINE
    FEAR = "fear"  # USE or DECLINE
    LOSSES = "losses"  # an Allotment of troops
    RETREAT = "retreat"  # a Pick of a place
    RECRUITS = "recruits"  # an Allotment of the Dark Power's replacements
    DEPOT = "depot"  # a Pick of where replacements appear


PRIVATE = frozenset({Ask.LAIRS, Ask.DISCARD, Ask.ORDERS, Ask.CLOAKS, Ask.ROUND})
"""The other player must look away for these. The rest can be answered in front of both."""

CHOOSE, USE, DECLINE = "choose", "use", "decline"  # CHOOSE is the id of a question's main offer


class Verb(StrEnum):
    """An order's id is a verb or a card, and perhaps ":" and the offer's `subject`."""

    END = "end"
    GO = "go"  # a party or a figure: Pick a place
    SPLIT = "split"  # a party: a Selection of those who leave it
    JOIN = "join"  # a party: Pick the one that it joins
    GIVE = "give"  # an item, or "ring": Pick a companion
    GUARD = "guard"  # a party: start or stop standing guard
    FIGHT = "fight"  # a party: Pick a figure to attack, with those beside it
    ASSAULT = "assault"  # Pick a citadel
    MARCH = "march"  # a place: a March
    ATTACK = "attack"  # Pick a place where two hosts stand
    PUNISH = "punish"  # a Selection of hunters to set on Saruman
    GOLLUM = "gollum"  # Pick a party

    # In a round of a fight, beside The Eagles and Elbereth
    PAIR = "pair"
    FLEE = "flee"
    WEAR = "wear"
    LIGHT = "light"


class Order(NamedTuple):
    offer: Offer
    carry_out: Callable[[Any], Steps[Any] | None]  # is given the answer's value


def order_id(verb: str, subject: str) -> str:
    return f"{verb}:{subject}"


def verb_of(offer_id: str) -> str:
    return offer_id.partition(":")[0]
