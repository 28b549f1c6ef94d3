"""One offer that is being taken up: what it lights, what a click means, and its form."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from game.core.decisions import Answer, Offer, Pick, Prospect
from game.core.offers import Allotment, Arrangement, Selection
from game.ui.battle.panels.prompt_bar import Button
from game.ui.war_of_the_ring import pieces, tips
from game.ui.war_of_the_ring.pieces import Piece, side_of
from game.ui.war_of_the_ring.rosters import Page
from game.war_of_the_ring import dark, journeys
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.questions import Verb, verb_of
from game.war_of_the_ring.realm import Realm

T = TypeVar("T", bound=Offer)
Light = tuple[str, tuple[str, ...]]
"""A place's tag, and the way to it from its start."""
LISTED = 8  # any more places than this are chosen on the map alone
NOBODY = "Nobody"


class Step(Generic[T]):
    """As it stands it serves an Option, which only needs confirming."""

    def __init__(self, realm: Realm, side: str, offer: T, give: Callable[[Answer], object]) -> None:
        self.realm, self.side, self.offer, self._give = realm, side, offer, give
        self.begin()

    def begin(self) -> None:
        """Start from a sensible default."""

    def show(self, value: Any) -> None:
        """Start from a suggestion."""

    def answer(self, value: Any = None) -> None:
        self._give(self.offer.answer(value))

    @property
    def instruction(self) -> str:
        return self.offer.hint

    def lights(self) -> dict[str, Light]:
        return {}

    def prospect(self, place: str) -> Prospect | None:
        return None

    def click_place(self, place: str) -> bool:
        """Returns whether it meant anything."""
        return False

    def click_piece(self, piece: Piece) -> bool:
        return bool(piece.place) and self.click_place(piece.place)

    def write(self, page: Page) -> None:
        page.note(self.offer.hint)

    def buttons(self) -> list[Button]:
        return [Button("Play it", self.answer, "gold", "Space")]


class Aiming(Step[Pick]):
    """At a place, a party, a character or a region."""

    @property
    def _is_at_places(self) -> bool:
        is_at_regions = verb_of(self.offer.id) == Card.FALSE_TRAIL
        return not is_at_regions and set(self.offer.candidates) <= set(self.realm.atlas.places)

    @property
    def instruction(self) -> str:
        how = "Click a lit place." if self._is_at_places else "Choose on the right."
        return self.offer.refusal or f"{how} {self.offer.hint}".strip()

    def lights(self) -> dict[str, Light]:
        realm, who = self.realm, self.offer.subject or ""
        if verb_of(self.offer.id) != Verb.GO:
            return dict.fromkeys(self.offer.among if self._is_at_places else (), ("", ()))
        if self.side == GOOD:
            routes, start = journeys.reach(realm, who), realm.party(who).place
            return {to: (str(r.cost), (start, *r.path)) for to, r in routes.items()}
        ways, start = dark.ways(realm, who), realm.open.figures[who]
        return {to: (str(ways[to].cost), (start, to)) for to in self.offer.among}

    def prospect(self, place: str) -> Prospect | None:
        return self.offer.prospect(place) if place in self.offer.among else None

    def click_place(self, place: str) -> bool:
        if means_it := self._is_at_places and not self.offer.refusal:
            self.answer(place)
        return means_it

    def click_piece(self, piece: Piece) -> bool:
        if self._is_at_places or piece.key not in self.offer.candidates:
            return super().click_piece(piece)
        self.answer(piece.key)
        return True

    def write(self, page: Page) -> None:
        page.note(self.offer.hint)
        among = self.offer.among
        for each in () if self._is_at_places and len(among) > LISTED else among:
            token, title, detail = self._describe(each)
            choose = partial(self.answer, each)
            if prospect := self.offer.prospect(each):
                page.row(f"Choose {title}", choose, token, (title, prospect.headline))
                page.note("\n".join(prospect.lines))
            else:
                page.row(f"Choose {title}", choose, token, (title, detail))

    def buttons(self) -> list[Button]:
        return []

    def _describe(self, key: str) -> tuple[tuple[str, str], str, str]:
        realm = self.realm
        if self._is_at_places:
            return ("flying-flag", "neutral"), realm.atlas.places[key].title, ""
        if key in realm.lore.letters:
            party = next(each for each in pieces.parties(realm) if each.key == key)
            about = realm.name(*party.people) or tips.news_of(realm, party)
            return (party.emblem(realm), GOOD), party.title(realm), about
        if key in realm.atlas.regions:
            return ("boot-prints", "neutral"), realm.atlas.regions[key], ""
        return describe(realm, key)


class Choosing(Step[Selection]):
    """Some of several characters."""

    def begin(self) -> None:
        self.chosen: list[str] = []

    def show(self, value: Any) -> None:
        self.chosen = list(value)

    @property
    def instruction(self) -> str:
        return f"Tick them on the right. {self.offer.hint}".strip()

    def toggle(self, who: str) -> None:
        self.chosen = [w for w in self.offer.candidates if (w in self.chosen) != (w == who)]

    def write(self, page: Page) -> None:
        for who in self.offer.candidates:
            token, title, detail = describe(self.realm, who)
            tip, toggle = partial(tips.of_person, self.realm, who), partial(self.toggle, who)
            page.tick(f"Choose {title}", toggle, token, (title, detail), who in self.chosen, tip)

    def buttons(self) -> list[Button]:
        label = self.offer.label if self.chosen or self.offer.least else NOBODY
        return [Button(label, partial(self.answer, self.chosen), "gold", "Space")]


class Sharing(Step[Allotment]):
    """Troops to lose, or to raise. Changing one number changes the others to keep the total."""

    def begin(self) -> None:
        self.show(self.offer.in_order)

    def show(self, value: Any) -> None:
        self.share = {kind: value.get(kind, 0) for kind in self.offer.most}

    def change(self, kind: str, number: int) -> None:
        offer, share = self.offer, self.share
        share[kind] = max(number, offer.least.get(kind, 0))
        for other in [*(each for each in share if each != kind), kind]:
            wanted = share[other] + offer.total - sum(share.values())
            share[other] = min(max(wanted, offer.least.get(other, 0)), offer.most[other])

    @property
    def instruction(self) -> str:
        return "Set the numbers on the right. They always add up."

    def write(self, page: Page) -> None:
        for kind, most in self.offer.most.items():
            page.counter(kind, self.side, self.share[kind], most, partial(self.change, kind))

    def buttons(self) -> list[Button]:
        return [Button(self.offer.label, partial(self.answer, self.share), "gold", "Space")]


class Hiding(Step[Arrangement]):
    """The Servants in their lairs, which are swapped in pairs."""

    lifted = ""

    def show(self, value: Any) -> None:
        self.lairs = {place: servant for servant, place in value.items()}

    @property
    def instruction(self) -> str:
        return "Click two lairs to swap their Servants."

    def lights(self) -> dict[str, Light]:
        return dict.fromkeys(self.offer.places, ("", ()))

    def click_place(self, place: str) -> bool:
        if place not in self.lairs:
            return False
        if first := self.lifted:
            self.lairs[first], self.lairs[place] = self.lairs[place], self.lairs[first]
        self.lifted = "" if first else place
        return True

    def write(self, page: Page) -> None:
        for place in self.offer.places:
            who, name = self.lairs[place], self.realm.atlas.places[place].title
            (emblem, _), title, detail = describe(self.realm, who)
            tip, swap = partial(tips.of_person, self.realm, who), partial(self.click_place, place)
            words = f"{name}: {title}", detail
            page.row(f"Lair of {name}", swap, (emblem, EVIL), words, place == self.lifted, tip)

    def buttons(self) -> list[Button]:
        places = {servant: place for place, servant in self.lairs.items()}
        return [Button(self.offer.label, partial(self.answer, places), "gold", "Space")]


def describe(realm: Realm, who: str) -> tuple[tuple[str, str], str, str]:
    """A character's token, title and chief numbers."""
    person = realm.person(who)
    detail = f"Combat {person.combat} · Endurance {realm.endurance_left(who)}"
    detail += f" · Move {person.move}" * bool(person.move)
    return (person.emblem, side_of(realm, who)), person.title, detail
