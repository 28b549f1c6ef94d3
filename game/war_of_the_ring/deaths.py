"""What follows when somebody is slain."""

from game.war_of_the_ring import items, parties, ring
from game.war_of_the_ring.names import (
    BARAD_DUR,
    EOWYN,
    EVIL,
    GANDALF,
    GANDALF_THE_WHITE,
    GOOD,
    SAURON,
    WITCH_KING,
)
from game.war_of_the_ring.realm import without
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.switches import Rule

SAURON_SLAIN = "Sauron is slain"
ALL_SLAIN = "All of the Nine Walkers are slain"


def slay(r: Referee, victims: dict[str, str], place: str) -> None:
    """They fall together, each to its slayer if any. Only then does the Ring change hands."""
    holder = r.band.bearer or r.open.carrier
    key = r.party_of(holder)
    heirs = without(r.party(key).members, *victims) if key else ()
    for victim, slayer in victims.items():
        _remove(r, victim, slayer, place, victims)
    if SAURON in victims:
        r.end(GOOD, SAURON_SLAIN)
    is_white = GANDALF_THE_WHITE in r.open.held or r.party_of(GANDALF_THE_WHITE)
    walkers = without(r.ours.the_nine, *r.open.slain) or [GANDALF] * bool(is_white)
    if not (walkers or r.open.has_returned):
        r.end(EVIL, ALL_SLAIN)
    if holder in victims:
        ring.let_fall(r, place, victims[holder], heirs)


def nazgul_return(r: Referee) -> None:
    for who in sorted(who for who, turn in r.open.returning.items() if turn <= r.state.turn):
        del r.open.returning[who]
        r.open.figures[who], r.open.slain = BARAD_DUR, without(r.open.slain, who)
        r.tell("arrived", f"{r.name(who)} takes shape again at Barad-dûr.", figure=who)


def _remove(r: Referee, victim: str, slayer: str, place: str, victims: dict[str, str]) -> None:
    text, key = f"{r.name(victim)} is slain.", r.party_of(victim)
    if key:
        items.bequeath(r, victim, without(r.party(key).members, *victims))
        parties.dismiss(r, victim)
    r.open.figures.pop(victim, None)
    r.open.wounds.pop(victim, None)
    r.band.wounds.pop(victim, None)
    r.open.slain += (victim,)
    is_foretold = slayer == EOWYN or (slayer and r.is_hobbit(slayer))
    if victim == WITCH_KING and r.uses(Rule.WITCH_KING_FATE) and is_foretold:
        text = f"The Witch-king is slain by {r.name(slayer)}, who is no Man. He will not return."
    elif r.is_nazgul(victim):
        r.open.returning[victim] = turn = r.state.turn + r.ours.fight.nazgul_return
        text = f"{r.name(victim)} is slain, and will not take shape again until turn {turn}."
    r.tell("slain", text, figure=victim, place=place)
