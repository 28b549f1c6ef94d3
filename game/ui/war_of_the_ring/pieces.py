"""What stands on the map, so far as one seat knows."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.words import sentence
from game.war_of_the_ring.names import EVIL, GOOD, SAURON, SIDE_NAMES, SIDES
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.setup import WarOfTheRing
from game.war_of_the_ring.state import World

PARTY, FIGURE, HOST, SERVANT, CAPTIVE = "party", "figure", "host", "servant", "captive"


class Piece(NamedTuple):
    kind: str
    key: str  # a party's letter, a character, or a host's place
    side: str
    place: str  # empty for a party that is only reported in a region
    people: tuple[str, ...] = ()

    def is_same(self, other: "Piece | None") -> bool:
        """Wherever it has gone, and whoever has joined it."""
        return other is not None and self[:3] == other[:3]

    def title(self, realm: Realm) -> str:
        if self.kind == HOST:
            return f"Host of {SIDE_NAMES[self.side]} at {realm.place(self.place)}"
        is_lettered = self.kind == PARTY and self.key in realm.lore.letters
        return sentence(realm.party_name(self.key)) if is_lettered else realm.person(self.key).title

    def emblem(self, realm: Realm) -> str:
        if self.kind == HOST:
            troops = realm.host(self.side, self.place)
            return realm.ours.troops[max(troops, key=troops.__getitem__)].emblem
        if realm.band.bearer in self.people:
            return "ring"
        best = max(self.people, key=lambda who: realm.person(who).combat, default=None)
        return realm.person(best).emblem if best else "boot-prints"


def parties(realm: Realm) -> list[Piece]:
    """The lettered ones first. Without the Fellowship's secrets, they are as reported."""
    known = realm.band.parties or realm.open.reports
    keys = sorted(known, key=lambda key: (key not in realm.lore.letters, key))
    return [Piece(PARTY, key, GOOD, known[key].place, known[key].members) for key in keys]


def figures(realm: Realm) -> list[Piece]:
    about = realm.open.figures
    return [Piece(FIGURE, w, EVIL, about[w], (w,)) for w in realm.lore.characters if w in about]


def everything(realm: Realm) -> Iterator[Piece]:
    yield from parties(realm)
    for side in SIDES:
        yield from (Piece(HOST, place, side, place) for place in sorted(realm.open.hosts(side)))
    yield from figures(realm)
    for who, place in sorted(realm.open.held.items()):
        yield Piece(CAPTIVE, who, GOOD, place, (who,))
    for place, who in sorted((realm.open.servants | realm.plots.lairs).items()):
        if who not in realm.open.slain and not realm.open.has_returned:
            yield Piece(SERVANT, who, EVIL, place, (who,))


def side_of(realm: Realm, who: str) -> str:
    ours = realm.ours
    monsters = (*ours.servants, *ours.rumours, *realm.sariego.monsters, SAURON)
    return EVIL if who in (*realm.open.figures, *ours.hunters, *monsters) else GOOD


@lru_cache(maxsize=2)
def extras(setup: WarOfTheRing) -> dict[str, tuple[str, str]]:
    """Everybody's emblem, and the side on which they start."""
    realm = Realm(setup.lore, World())
    leaders = {muster.leader for muster in (*realm.ours.war.evil, *realm.sariego.arrivals)}
    return {
        who: (person.emblem, EVIL if who in leaders else side_of(realm, who))
        for who, person in setup.lore.characters.items()
    }
