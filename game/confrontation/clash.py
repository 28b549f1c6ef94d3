"""The arithmetic of a battle: whose ability counts, how strong each is, and what the cards do.

Nothing here changes anything, so the table and the computer can ask "what if".
"""

from enum import Enum
from typing import NamedTuple

from game.confrontation import cards
from game.confrontation.cards import BLANK, CLOAK, EYE, MAGIC, RETREAT, SACRIFICE
from game.confrontation.characters import CHARACTERS, Who, name, person
from game.confrontation.position import Battle
from game.confrontation.regions import EVIL, FANGORN, GONDOR, GOOD, RIVAL, ROHAN


class Outcome(Enum):
    """Each value is the sides that are beaten."""

    EVIL_FALLS = (EVIL,)
    GOOD_FALLS = (GOOD,)
    BOTH_FALL = (GOOD, EVIL)
    RETREAT = ()


class Term(NamedTuple):
    """One part of a total."""

    value: int
    source: str


def ability(battle: Battle, side: str) -> str:
    """The side's fighter, or nobody if its text is void."""
    return "" if side == GOOD and battle.fighters[EVIL] == Who.WARG else battle.fighters[side]


def outright(battle: Battle, side: str) -> Outcome | None:
    """How a side's fighter settles the battle without cards, if it does."""
    fighter, wins = ability(battle, side), Outcome((RIVAL[side],))
    if fighter == Who.BOROMIR:
        return Outcome.BOTH_FALL
    if fighter == Who.ORCS and battle.attacker == EVIL and battle.number == 1:
        return wins
    is_prey = fighter and CHARACTERS[fighter].prey == person(battle.fighters[RIVAL[side]])
    return wins if is_prey else None


def strength(battle: Battle, side: str) -> Term:
    """The fighter's own, before cards and Gandalf's help."""
    fighter = battle.fighters[side]
    match ability(battle, side):
        case Who.SAM if Who.FRODO in map(person, battle.boosts):
            return Term(5, "Sam, beside Frodo")
        case Who.SAM_DELUXE if battle.defender == GOOD:
            return Term(strength(battle, EVIL).value, "Sam, as strong as his attacker")
        case Who.THEODEN if battle.region in (ROHAN, GONDOR):
            return Term(4, "Théoden, at home")
        case Who.TREEBEARD if battle.region == FANGORN:
            return Term(6, "Treebeard, in Fangorn")
        case Who.ORCS_DELUXE if battle.attacker == EVIL:
            return Term(6, "the Orcs, attacking")
    return Term(CHARACTERS[fighter].strength, name(fighter))


def terms(battle: Battle, side: str) -> list[Term]:
    """All that adds up to a side's total, as things stand."""
    found = [strength(battle, side)]
    if points := cards.value(battle.acting.get(side, BLANK)):
        found.append(Term(points, "the card"))
    if side == GOOD and Who.GANDALF_DELUXE in battle.boosts:
        found.append(Term(1, "Gandalf’s help"))
    return found


def total(battle: Battle, side: str) -> int:
    return sum(term.value for term in terms(battle, side))


def compare(good: int, evil: int) -> Outcome:
    if good == evil:
        return Outcome.BOTH_FALL
    return Outcome.EVIL_FALLS if good > evil else Outcome.GOOD_FALLS


def spoiler(battle: Battle, evil_card: str) -> str:
    """The fighter because of whom one of Sauron's cards is void, if it is."""
    good = ability(battle, GOOD)
    if battle.fighters[EVIL] == Who.CAVE_TROLL:
        return Who.CAVE_TROLL
    if good == Who.FRODO_DELUXE and cards.is_text(evil_card):
        return good
    return good if good == Who.ELROND and evil_card in (EYE, MAGIC) else ""


def forecast(battle: Battle, good_card: str, evil_card: str, can_flee: dict[str, bool]) -> Outcome:
    """How two cards would settle a battle. For Magic, give the card that it copies."""
    evil_card = BLANK if spoiler(battle, evil_card) else evil_card
    good_card = BLANK if evil_card == EYE and cards.is_text(good_card) else good_card
    if (evil_card == RETREAT and can_flee[EVIL]) or (good_card == RETREAT and can_flee[GOOD]):
        return Outcome.RETREAT
    if good_card == SACRIFICE:
        return Outcome.BOTH_FALL
    good = strength(battle, GOOD).value + cards.value(good_card)
    evil = strength(battle, EVIL).value + (0 if good_card == CLOAK else cards.value(evil_card))
    return compare(good + (Who.GANDALF_DELUXE in battle.boosts), evil)
