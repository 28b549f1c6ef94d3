"""Swords, mail, the Light and Shadowfax: finding them, passing them on, and losing them."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.core.decisions import Pick
from game.war_of_the_ring.names import GOOD, LIGHT, MAIL, MORIA, SHADOWFAX
from game.war_of_the_ring.questions import Order, Verb, order_id
from game.war_of_the_ring.realm import Realm, without
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.switches import Rule


def describe(realm: Realm, item: str) -> str:
    amount = realm.ours.items[item].amount
    riders = "one hobbit or Gimli" if realm.uses(Rule.SHADOWFAX) else "one hobbit"
    return {
        MAIL: "It turns the first wound of each fight.",
        SHADOWFAX: f"His rider, alone or with {riders}, has Move {amount}. He is lost in Moria.",
        LIGHT: f"Once, its holder has {amount} more Combat for a fight.",
    }.get(item, "An Elven blade, which can wound a Nazgûl." * realm.ours.items[item].is_elven)


def ride(realm: Realm, members: Sequence[str]) -> int:
    """The party's Move if Shadowfax can carry it all, or else 0."""
    rider = realm.band.items.get(SHADOWFAX)
    light = realm.sariego.shadowfax.also_carries if realm.uses(Rule.SHADOWFAX) else ()
    others = [who for who in members if who != rider]
    if (
        rider not in members
        or others[1:]
        or any(not (realm.is_hobbit(o) or o in light) for o in others)
    ):
        return 0
    return realm.ours.items[SHADOWFAX].amount


def on_arrival(r: Referee, key: str) -> None:
    party = r.party(key)
    if party.place == MORIA and r.band.items.get(SHADOWFAX) in party.members:
        _lose(r, SHADOWFAX)
    for item in [item for item in r.ours.items if r.band.waiting.get(item) == party.place]:
        if r.person(finder := max(party.members, key=lambda who: r.person(who).combat)).move:
            del r.band.waiting[item]
            r.band.items[item] = finder
            text = f"{r.name(finder)} receives {r.ours.items[item].name}."
            r.confide(GOOD, "found", text, figure=finder, item=item)


def bequeath(r: Referee, who: str, companions: Sequence[str]) -> None:
    """Those of somebody who is gone. Shadowfax goes with his rider."""
    for item in r.items_of(who):
        if companions and item != SHADOWFAX:
            r.band.items[item] = min(companions, key=lambda each: len(r.items_of(each)))
        else:
            _lose(r, item)


def giving(r: Referee, key: str) -> Iterator[Order]:
    members = r.party(key).members
    for holder in members if members[1:] else ():
        for item in r.items_of(holder):
            offer = Pick(
                id=order_id(Verb.GIVE, item),
                label=f"Hand on {r.ours.items[item].name}",
                hint=describe(r, item),
                subject=item,
                candidates=without(members, holder),
            )
            yield Order(offer, partial(_give, r, item))


def _give(r: Referee, item: str, who: str) -> None:
    if item == SHADOWFAX and (ridden := r.band.walked.get(r.band.items[item])):
        r.band.walked[who] = max(ridden, r.band.walked.get(who, 0))
    r.band.items[item] = who
    r.confide(GOOD, "given", f"{r.name(who)} takes {r.ours.items[item].name}.", figure=who)


def _lose(r: Referee, item: str) -> None:
    del r.band.items[item]
    text = f"{r.ours.items[item].name} is lost."
    if item == SHADOWFAX and r.uses(Rule.SHADOWFAX):
        r.band.waiting[item] = home = r.sariego.shadowfax.returns_to
        text = f"Shadowfax runs home to {r.place(home)}."
    r.confide(GOOD, "lost", text, item=item)
