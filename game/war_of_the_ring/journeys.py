"""A party's move: how far it can go, what it risks, and what it meets on the way."""

from game.core.decisions import Pick, Prospect, Steps
from game.core.words import sentence
from game.war_of_the_ring import items, odds, parties, ring, searches
from game.war_of_the_ring.atlas import Route
from game.war_of_the_ring.names import GOOD, MORDOR
from game.war_of_the_ring.questions import Order, Verb, order_id
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.referee import Referee


def full_move(realm: Realm, key: str) -> int:
    members = realm.party(key).members
    own = items.ride(realm, members) or min(realm.person(who).move for who in members)
    return own and max(1, own + min(realm.band.pace.get(who, 0) for who in members))


def move_left(realm: Realm, key: str) -> int:
    members = realm.party(key).members
    if any(who in realm.band.halted for who in members):
        return 0
    return max(0, full_move(realm, key) - max(realm.band.walked.get(who, 0) for who in members))


def reach(realm: Realm, key: str) -> dict[str, Route]:
    """A party can go part of the way and then go on, and so choose another road."""
    party, left = realm.party(key), move_left(realm, key)
    found = realm.atlas.routes(
        party.place, left, stops=_lairs(realm), shunned=set(realm.open.figures.values())
    )
    if left and left == full_move(realm, key):  # even in a storm
        links = realm.atlas.links[party.place]
        found |= {
            there: Route(cost, (there,)) for there, cost in links.items() if there not in found
        }
    del found[party.place]
    return found


def hazards(
    realm: Realm, key: str, path: tuple[str, ...]
) -> list[tuple[str, odds.Searchers, odds.Roll]]:
    """Each search that the party would meet, and where."""
    met = []
    for place in () if realm.open.has_returned else path:
        hunters = realm.hunters_at(place)
        is_lurking = (
            place in _lairs(realm) and realm.open.servants.get(place) not in realm.open.slain
        )
        searchers = [odds.servant(realm)] * is_lurking + [odds.hunters(realm, hunters)] * bool(
            hunters
        )
        for each in searchers + [odds.garrison(realm)] * odds.has_garrison(realm, place):
            roll = odds.search(realm, place, each, odds.quarry(realm, key))
            met.append((place, each, roll if key in realm.lore.letters else odds.up_to(6)))
    return met


def prospect(realm: Realm, key: str, route: Route) -> Prospect:
    """The chance of being spotted on the way."""
    way = ", ".join(map(realm.place, route.path[:-1]))
    way = f"By {way}" if way else "Straight there"
    lines, unseen = [f"{way}: {route.cost} of {move_left(realm, key)} Move."], 1.0
    for place in route.path:
        if place in realm.atlas.passes and not realm.band.are_passes_open:
            lines.append(f"Entering {realm.place(place)} needs {realm.ours.pass_needs} or more.")
    for place, searchers, roll in hazards(realm, key, route.path):
        lines.append(f"At {realm.place(place)}, {searchers.name}: {roll.chance:.0%}.")
        unseen *= 1 - roll.chance
    if route.path[-1] in _lairs(realm):
        lines.append("A lair ends the move.")
    headline = f"{1 - unseen:.0%} to be spotted" if unseen < 1 else "Nothing searches this way"
    return Prospect(1 - unseen, headline, tuple(lines))


def going(r: Referee, key: str) -> Order:
    routes, name = reach(r, key), r.party_name(key)
    too_far = sentence(f"{name} has {move_left(r, key)} Move left, and cannot get there.")
    offer = Pick(
        id=order_id(Verb.GO, key),
        label=f"Move {name}",
        subject=key,
        candidates=tuple(r.atlas.places),
        why_not=lambda place: "" if place in routes else too_far,
        prospect=lambda place: prospect(r, key, routes[place]) if place in routes else None,
        nobody=sentence(f"{name} can go no further this turn."),
    )
    return Order(offer, lambda place: _travel(r, key, routes[place]))


def arrive(r: Referee, key: str, place: str, cause: str = "move") -> None:
    """Put a party somewhere. Whether it stays in sight is for the caller to have said."""
    party = r.party(key)
    parties.amend(r, key, place=place, guards=False)
    text = f"{r.party_name(key)} goes to {r.place(place)}."
    facts = {"party": key, "from": party.place, "to": place, "cause": cause}
    is_worn_here = r.open.is_worn and r.band.bearer in party.members
    if r.is_shown(key):
        parties.publish(r, key)
        r.open.ring_at = place if is_worn_here else r.open.ring_at
        r.tell("moved", text if cause == "move" else "", **facts)
    else:
        r.confide(GOOD, "moved", text, **facts)
        if is_worn_here:
            r.open.ring_at = place
            r.tell("sensed", f"The Ring is felt at {r.place(place)}.", place=place)
    items.on_arrival(r, key)
    ring.pick_up(r, place)


def rest(r: Referee) -> None:
    """Those who have neither moved nor fought."""
    for key, party in sorted(r.band.parties.items()):
        busy = (*r.band.walked, *r.band.halted, *r.band.fought)
        resting = [who for who in party.members if who not in busy]
        is_haven = party.place in r.atlas.havens
        hurt = [who for who in resting if r.wounds(who)]
        if hurt and r.atlas.region_of(party.place) != MORDOR:
            for who in hurt:
                r.band.wounds[who] = 0 if is_haven else max(0, r.wounds(who) - r.ours.healing)
            r.confide(GOOD, "rested", f"Rest does {r.name(*hurt)} good.", party=key)
        if is_haven and r.open.burden and r.band.bearer in resting:
            ring.burden(
                r, -min(r.open.burden, r.ours.ring.burden.haven), "The bearer rests in a haven"
            )


def _lairs(realm: Realm) -> tuple[str, ...]:
    return () if realm.open.has_returned else realm.atlas.lairs


def _travel(r: Referee, key: str, route: Route) -> Steps[None]:
    members = r.party(key).members
    for place in route.path:
        if place in r.atlas.passes and not r.band.are_passes_open:
            is_open = (die := r.roll()) >= r.ours.pass_needs
            deed = "gets into" if is_open else "is turned back from"
            text = f"{r.party_name(key)} rolls {die}, and {deed} {r.place(place)}."
            r.confide(GOOD, "pass", text, party=key, place=place, die=die)
            if not is_open:
                return _halt(r, members)
        cost = r.atlas.links[r.party(key).place][place]
        so_far = max(r.band.walked.get(who, 0) for who in members)
        r.band.walked |= dict.fromkeys(members, so_far + cost)
        parties.amend(r, key, is_spotted=False)
        arrive(r, key, place)
        if (
            key not in r.band.parties
            or (yield from searches.on_entering(r, key))
            or place in _lairs(r)
        ):
            return _halt(r, members)
    return None


def _halt(r: Referee, members: tuple[str, ...]) -> None:
    r.band.halted += members
