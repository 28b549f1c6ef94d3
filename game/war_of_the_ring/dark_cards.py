"""The cards that the Dark Power plays in its turn, and its question to Gollum."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.decisions import Pick, Steps
from game.core.words import counted, listed
from game.war_of_the_ring import deaths, ring, searches
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.good_cards import aimed, plain
from game.war_of_the_ring.names import BOROMIR, EVIL, GOOD
from game.war_of_the_ring.questions import Order, Verb
from game.war_of_the_ring.realm import without
from game.war_of_the_ring.referee import Referee

NO_PARTY = "There is no party that it could be played on."


def orders(r: Referee) -> Iterator[Order]:
    lettered = [key for key in r.lore.letters if key in r.open.reports]
    yield from (_order_for(r, card, lettered) for card in dict.fromkeys(r.plots.hand))
    if r.open.gollum == "tells":
        hint = "Learn whether one party has the Ring."
        ask = Pick(id=Verb.GOLLUM, label="Question Gollum", hint=hint, candidates=tuple(lettered))
        yield Order(ask, partial(_question_gollum, r))


def _order_for(r: Referee, card: str, lettered: list[str]) -> Order:
    match card:
        case Card.CREBAIN:
            return Order(aimed(r, card, r.atlas.places, ""), partial(_crebain, r))
        case Card.PATROL:
            places = without(r.atlas.places, *r.atlas.havens, *r.open.good_hosts)
            return Order(aimed(r, card, places, "There is nowhere to patrol."), partial(_patrol, r))
        case Card.PALANTIR:
            unknown = (key for key in lettered if not r.open.reports[key].size)
            return Order(aimed(r, card, unknown, NO_PARTY), partial(_palantir, r))
        case Card.STORM:
            return Order(
                aimed(r, card, () if r.open.storm else lettered, NO_PARTY), partial(_storm, r)
            )
        case Card.WILL:
            return plain(r, card, partial(_will, r))
        case Card.TEMPTATION:
            return plain(
                r, card, partial(_tempt, r), "Boromir is dead." * (BOROMIR in r.open.slain)
            )
        case Card.MORGUL_BLADE:
            return plain(r, card, lambda: None, "It plays itself when a Nazgûl wounds the bearer.")
    return plain(r, card, partial(_enforce, r, card), "It is in force." * (card in r.open.in_force))


def _learn(r: Referee, key: str, **facts: Any) -> None:
    r.open.reports[key] = replace(r.open.reports[key], **facts)


def _crebain(r: Referee, place: str) -> None:
    found = [key for key in r.parties_at(place) if key in r.lore.letters]
    for key in found:
        _learn(r, key, region=r.atlas.region_of(place), place=place)
    r.state.reveals += 1
    seen = listed(map(r.party_name, found)) or "no party"
    r.play(EVIL, Card.CREBAIN, f"they see {seen} at {r.place(place)}", place=place, parties=found)


def _patrol(r: Referee, place: str) -> Steps[None]:
    r.state.reveals += 1
    r.play(EVIL, Card.PATROL, f"it combs {r.place(place)}", place=place)
    has_found = False
    for key in r.parties_at(place):
        has_found |= yield from searches.by_garrison(r, key, is_sudden=True)
    r.tell("searched", "" if has_found else "The patrol finds nothing.")


def _palantir(r: Referee, key: str) -> None:
    _learn(r, key, size=(size := len(r.party(key).members)))
    r.state.reveals += 1
    r.play(EVIL, Card.PALANTIR, f"party {key} has {counted(size, 'member')}", party=key)


def _storm(r: Referee, key: str) -> None:
    r.open.storm = key
    r.band.pace |= dict.fromkeys(r.party(key).members, -r.amount(Card.STORM))
    r.play(EVIL, Card.STORM, f"party {key} will be slowed", party=key)


def _will(r: Referee) -> None:
    r.open.points += r.amount(Card.WILL)
    r.play(EVIL, Card.WILL, f"it has {r.open.points} Shadow Points")


def _enforce(r: Referee, card: str) -> None:
    r.open.in_force += (card,)
    effect = "the West loses heart" if card == Card.DESPAIR else "the Nazgûl fly for less"
    r.play(EVIL, card, effect)


def _tempt(r: Referee) -> None:
    """If nothing comes of it, the Dark Power does not learn why."""
    key, die = r.party_of(BOROMIR), r.roll()
    is_beside = key and r.band.bearer in without(r.party(key).members, BOROMIR)
    if not (key and is_beside and die > r.person(BOROMIR).ring):
        r.play(EVIL, Card.TEMPTATION, "nothing comes of it")
        if is_beside:
            r.confide(GOOD, "struggled", f"Boromir rolls {die}, and resists.", figure=BOROMIR)
        return
    r.play(EVIL, Card.TEMPTATION, "he grasps at the Ring", figure=BOROMIR)
    deaths.slay(r, {BOROMIR: ""}, "")
    ring.burden(r, r.amount(Card.TEMPTATION), "The bearer is shaken")


def _question_gollum(r: Referee, key: str) -> None:
    _learn(r, key, has_ring=(has_ring := r.band.bearer in r.party(key).members))
    r.open.gollum, r.state.reveals = "", r.state.reveals + 1
    text = f"Gollum says that party {key} {'has' if has_ring else 'does not have'} the Ring."
    r.tell("gollum", text, party=key, has_ring=has_ring)
