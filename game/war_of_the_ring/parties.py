"""The Fellowship's parties: who is in which, and what the Dark Power is told of them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.decisions import Option, Pick
from game.core.offers import Selection
from game.core.words import sentence
from game.war_of_the_ring.names import GOOD, MORDOR
from game.war_of_the_ring.questions import Order, Verb, order_id
from game.war_of_the_ring.realm import without
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.state import Party, Report
from game.war_of_the_ring.switches import Rule


def amend(r: Referee, key: str, **changes: Any) -> None:
    r.band.parties[key] = replace(r.party(key), **changes)


def bring_on(r: Referee, who: str, place: str) -> None:
    """An ally appears, alone and in the open."""
    r.band.parties[who] = Party(place, (who,))
    publish(r, who)


def dismiss(r: Referee, who: str) -> None:
    """Take somebody out of their party, in sight of both players."""
    if key := r.party_of(who):
        amend(r, key, members=without(r.party(key).members, who))
        if not r.party(key).members:
            del r.band.parties[key]
            r.open.reports.pop(key, None)
    for key, known in list(r.open.reports.items()):
        if known.members == (who,):
            del r.open.reports[key]
        elif who in known.members:
            r.open.reports[key] = replace(
                known, members=without(known.members, who), size=known.size - 1
            )


def publish(r: Referee, key: str) -> None:
    """Report a party that is in sight."""
    party = r.party(key)
    region = r.atlas.region_of(party.place)
    r.open.reports[key] = Report(region, party.place, party.members, len(party.members))
    for who in party.members:
        r.open.wounds[who] = r.band.wounds.setdefault(who, 0)


def spot(r: Referee, key: str, text: str, **facts: Any) -> None:
    party = r.party(key)
    amend(r, key, is_spotted=True)
    publish(r, key)
    r.state.reveals += 1
    r.tell("spotted", text, party=key, place=party.place, **facts)
    if any(map(r.is_hobbit, party.members)):
        alarm_mordor(r, party.place)


def step_forward(r: Referee, key: str) -> None:
    """A party shows itself, to fight or to lead."""
    party = r.party(key)
    words = f"{r.party_name(key)} shows itself at {r.place(party.place)}: {r.name(*party.members)}."
    spot(r, key, "" if r.is_shown(key) else words)


def call_the_guard(r: Referee, place: str) -> None:
    for key in r.parties_at(place):
        if r.party(key).guards or r.is_shown(key):
            step_forward(r, key)


def alarm_mordor(r: Referee, place: str) -> None:
    is_banned = r.uses(Rule.DOOM_BAN) and not r.open.is_doom_open
    if is_banned and r.atlas.region_of(place) == MORDOR:
        r.open.is_doom_open = True
        r.tell("alarm", "Mordor is alarmed, and the Nazgûl may go to Mount Doom.")


def report(r: Referee) -> None:
    """At the end of its turn the Fellowship gives each hidden party's region."""
    r.open.reports, hidden = {}, []
    for key in sorted(r.band.parties):
        if r.is_shown(key):
            publish(r, key)
        else:
            region = r.band.false_trail.get(key) or r.atlas.region_of(r.party(key).place)
            r.open.reports[key] = Report(region)
            hidden.append(f"{key} in {r.atlas.regions[region]}")
    r.tell("reported", f"The parties are reported: {', '.join(hidden)}." if hidden else "")
    for known in r.open.reports.values():
        if any(map(r.is_hobbit, known.members)):
            alarm_mordor(r, known.place)


def regrouping(r: Referee, key: str) -> Iterator[Order]:
    party, name = r.party(key), r.party_name(key)
    no_letter = f"There can be only {len(r.lore.letters)} parties."
    if party.members[1:]:
        split = Selection(
            id=order_id(Verb.SPLIT, key),
            label=f"Split {name}",
            hint="Those chosen form a new party in the same place.",
            subject=key,
            candidates=party.members,
            least=1,
            most=len(party.members) - 1,
            barred="" if r.free_letter else no_letter,
        )
        yield Order(split, partial(_split, r, key))
    free = [k for k in r.parties_at(party.place) if r.person(r.party(k).members[0]).move]
    if key in free and free[1:]:
        has_letter = key in r.lore.letters or r.free_letter
        join = Pick(
            id=order_id(Verb.JOIN, key),
            label=f"Have {name} join another",
            subject=key,
            candidates=without(free, key),
            why_not=lambda other: "" if has_letter or other in r.lore.letters else no_letter,
            nobody=no_letter,
        )
        yield Order(join, partial(_join, r, key))
    is_post = r.host(GOOD, party.place) or party.place in r.atlas.citadels
    if is_post and not r.is_shown(key):
        guard = Option(
            id=order_id(Verb.GUARD, key),
            label="Lie low" if party.guards else "Stand guard",
            hint="On guard, a party stays hidden until its place is fought over. Then it is "
            "spotted, and its best Morale counts.",
            subject=key,
        )
        yield Order(guard, partial(_guard, r, key))


def gather(r: Referee, people: Iterable[str], place: str) -> None:
    """Those who have been freed join a party there, or else make their own. They are in sight."""
    for who in people:
        here = [key for key in r.parties_at(place) if key in r.lore.letters and r.is_shown(key)]
        key = here[0] if here else r.free_letter or who
        members = r.party(key).members if here else ()
        r.band.parties[key] = Party(place, (*members, who), is_spotted=True)
        publish(r, key)


def _split(r: Referee, key: str, leaving: list[str]) -> None:
    party, letter = r.party(key), r.free_letter
    assert letter
    r.band.parties[letter] = replace(party, members=tuple(leaving))
    amend(r, key, members=without(party.members, *leaving))
    r.confide(GOOD, "regrouped", f"Party {letter} is formed: {r.name(*leaving)}.", party=letter)


def _join(r: Referee, key: str, other: str) -> None:
    is_spotted = r.is_shown(key) or r.is_shown(other)
    letter = next(filter(r.lore.letters.__contains__, (other, key)), r.free_letter)
    assert letter
    joined, joining = r.band.parties.pop(other), r.band.parties.pop(key)
    members = joined.members + joining.members
    r.band.parties[letter] = replace(joined, members=members, is_spotted=is_spotted)
    r.band.false_trail = {k: v for k, v in r.band.false_trail.items() if k not in (key, other)}
    r.confide(GOOD, "regrouped", f"Party {letter} is now {r.name(*members)}.", party=letter)


def _guard(r: Referee, key: str, _: None) -> None:
    amend(r, key, guards=not r.party(key).guards)
    deed = "stands guard" if r.party(key).guards else "lies low"
    r.confide(GOOD, "guarded", sentence(f"{r.party_name(key)} {deed}."), party=key)
