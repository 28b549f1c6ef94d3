"""The rolls of the hunt, worked out before they are made. Nothing here changes anything."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.decisions import Prospect
from game.core.words import counted, signed
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.realm import Realm

FACES = range(1, 7)
Term = tuple[int, str]
"""Something added to a die, and why."""


class Roll(NamedTuple):
    faces: tuple[int, ...]  # on which it succeeds
    terms: tuple[Term, ...] = ()

    @property
    def chance(self) -> float:
        return len(self.faces) / len(FACES)

    @property
    def needs(self) -> str:
        """
        >>> Roll((4, 5, 6)).needs, Roll((6,)).needs, Roll((1, 2)).needs, Roll(()).needs
        ('4 or more', 'a 6', '2 or less', 'more than any die can give')
        """
        if len(self.faces) in (0, len(FACES)):
            return "any roll" if self.faces else "more than any die can give"
        if len(self.faces) == 1:
            return f"a {self.faces[0]}"
        return f"{self.faces[0]} or more" if 6 in self.faces else f"{self.faces[-1]} or less"

    @property
    def lines(self) -> tuple[str, ...]:
        return (*in_words(self.terms), f"It needs {self.needs}.")

    def prospect(self, aim: str) -> Prospect:
        return Prospect(self.chance, f"{self.chance:.0%} {aim}", self.lines)


class Searchers(NamedTuple):
    name: str
    strength: int
    has_nazgul: bool = False


class Quarry(NamedTuple):
    """A party, as far as it matters to a search."""

    size: int
    has_ring: bool = False


def in_words(terms: Iterable[Term]) -> tuple[str, ...]:
    return tuple(f"{signed(value)} for {why}" for value, why in terms if value)


def up_to(most: int, *terms: Term) -> Roll:
    return Roll(tuple(face for face in FACES if face <= most), terms)


def hunters(realm: Realm, who: list[str]) -> Searchers:
    strength = min(len(who), realm.ours.search.most_hunters)
    return Searchers(counted(len(who), "hunter"), strength, any(map(realm.is_nazgul, who)))


def garrison(realm: Realm) -> Searchers:
    return Searchers("the garrison", realm.ours.search.garrison)


def servant(realm: Realm) -> Searchers:
    return Searchers("what lurks there", realm.ours.search.servant)


def has_garrison(realm: Realm, place: str) -> bool:
    """A Dark host counts as one. Neither troubles those who are with a host of their own."""
    is_manned = realm.keeper(place) == EVIL or bool(realm.host(EVIL, place))
    return is_manned and not realm.host(GOOD, place)


def search(realm: Realm, place: str, searchers: Searchers, quarry: Quarry) -> Roll:
    """A 1 always fails."""
    rules, now = realm.ours.search, realm.open
    bands = [band.add for band in rules.size if band.least <= quarry.size]
    is_sensed = quarry.has_ring and now.is_worn and searchers.has_nazgul
    is_guided = quarry.has_ring and now.gollum == "guides"
    terms = (
        (searchers.strength, searchers.name),
        (bands[-1] if bands else 0, f"a party of {quarry.size}"),
        (rules.eye * (now.eye == realm.atlas.region_of(place)), "the Eye"),
        (rules.ring * is_sensed, "the Ring, which is worn"),
        (-realm.atlas.places[place].cover, "cover"),
        (-realm.ours.gollum.cover * is_guided, "Gollum’s guidance"),
    )
    added = sum(value for value, _ in terms)
    return Roll(tuple(face for face in FACES[1:] if face + added >= rules.target), terms)


def quarry(realm: Realm, key: str) -> Quarry:
    members = realm.party(key).members
    return Quarry(len(members), realm.band.bearer in members)


def assault(realm: Realm, citadel: str) -> Roll:
    """A 6 always succeeds. A party on guard counts only for those who know of it."""
    rules, defenders = realm.ours.assault, realm.champions_at(citadel)
    nazgul = min(len(realm.nazgul_at(citadel)), rules.most_nazgul)
    terms = [(nazgul, f"{nazgul} Nazgûl"), despair(realm)]
    if defenders:
        best = max(defenders, key=lambda who: realm.person(who).morale)
        terms.append((-realm.person(best).morale, realm.name(best)))
    added = sum(value for value, _ in terms)
    return Roll(tuple(f for f in FACES if f == 6 or f + added >= rules.target), tuple(terms))


def despair(realm: Realm) -> Term:
    return realm.amount(Card.DESPAIR) if Card.DESPAIR in realm.open.in_force else 0, "Despair"


def casting(realm: Realm, bearer: str, companions: Iterable[str]) -> Roll:
    """A 1 always succeeds."""
    rules = realm.ours.ring
    has_friend = any(realm.is_hobbit(who) for who in companions if who != bearer)
    terms = (
        (realm.person(bearer).ring, f"{realm.name(bearer)}’s Ring rating"),
        (-(realm.open.burden // rules.burden_per_point), "the Burden"),
        (rules.hobbit_friend * has_friend, "a hobbit beside him"),
    )
    return up_to(max(1, sum(value for value, _ in terms)), *terms)
