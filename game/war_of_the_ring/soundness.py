"""What must be true of the whole state between any two actions."""

from collections import Counter
from collections.abc import Iterator

from game.war_of_the_ring.names import SIDES
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.state import Phase


def faults(realm: Realm) -> Iterator[str]:
    now, band = realm.open, realm.band
    if realm.state.phase not in set(Phase):
        yield "it is at no known point of the turn"
    walking = {who: party.place for party in band.parties.values() for who in party.members}
    everyone = [w for party in band.parties.values() for w in party.members]
    everyone += [*now.held, *now.figures, *now.slain]
    places = [*walking.values(), *now.held.values(), *now.figures.values()]
    places += [place for side in SIDES for place in now.hosts(side)]
    if not (set(everyone) <= set(realm.lore.characters) and set(places) <= set(realm.atlas.places)):
        yield "it names somebody or somewhere that its board lacks"
        return
    yield from (f"{who} is in two places" for who, times in Counter(everyone).items() if times > 1)
    yield from (f"party {key} is empty" for key, party in band.parties.items() if not party.members)
    for side in SIDES:
        for place, troops in now.hosts(side).items():
            if min(troops.values(), default=0) <= 0 or not set(troops) <= set(realm.ours.troops):
                yield f"the host at {place} cannot be"
    if now.points < 0:
        yield "Shadow Points have been overspent"
    if realm.state.result or realm.state.phase == Phase.SETUP:
        return
    for who in (*walking, *now.held, *now.figures):
        if realm.endurance_left(who) <= 0:
            yield f"{who} should be dead"
    holders = [band.bearer in (*walking, *now.held), now.carrier in now.figures]
    if sum([*holders, bool(now.ring_at and not now.is_worn), now.has_returned]) != 1:
        yield "the Ring is not in exactly one place"
    if not set(band.items.values()) <= {*walking, *now.held}:
        yield "an item has no holder"
