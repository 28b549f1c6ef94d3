"""The story of a game, read from its events."""

from collections import Counter
from collections.abc import Sequence

from game.core.events import Event
from game.core.setup import Fate, Figure, Recap
from game.war_of_the_ring.board import Person
from game.war_of_the_ring.fold import apply
from game.war_of_the_ring.names import GANDALF, GANDALF_THE_WHITE
from game.war_of_the_ring.realm import Lore, Realm
from game.war_of_the_ring.state import World

WORTH_TELLING = (
    *("slain", "servant", "captured", "seized", "recovered", "betrayal", "cast", "returned"),
    *("battle", "burden", "alarm", "result"),
)


def ratings(person: Person) -> str:
    """Those that it has. A Morale in brackets cannot lead a host."""
    found = {
        "Combat": person.combat,
        "Morale": person.morale and (person.morale if person.leads else f"({person.morale})"),
        "Endurance": person.endurance,
        "Ring": person.ring,
        "Capture/Escape": person.escape and f"{person.capture}/{person.escape}",
        "Sorcery": " and ".join(person.sorcery),
        "Move": person.move,
    }
    return " · ".join(f"{name} {value}" for name, value in found.items() if value)


def figure(lore: Lore, who: str) -> Figure:
    person = lore.characters[who]
    whose = "Sariego’s" if who in lore.board.sariego.characters else "ours, not SPI’s"
    about = f"Combat {person.combat} · Endurance {person.endurance}"
    lines = (ratings(person), f"These numbers are {whose}.")
    kind = "nazgul" if person.folk == "nazgul" and not person.leads else who
    return Figure(who, person.title, person.emblem, about, lines, kind=kind)


def recap(lore: Lore, events: Sequence[Event]) -> Recap:
    realm = Realm(lore, world := World())
    for event in events:
        apply(world, event)
    counts = Counter(event.kind for event in events if event.text)
    fallen = sum(map(realm.has_fallen, realm.objectives))
    tallies = {
        "Places fallen": f"{fallen} of {len(realm.objectives)}",
        "Fights": str(counts["fight"]),
    }
    if realm.has_hosts:
        tallies["Battles"] = str(counts["clash"])
    if not realm.open.has_returned:
        tallies["Burden"] = f"{realm.open.burden} of {realm.ours.ring.most_burden}"
    fates = tuple(_fate(realm, who) for who in realm.ours.the_nine)
    return Recap(tuple(e for e in events if _is_worth_telling(e)), fates, tallies)


def _is_worth_telling(event: Event) -> bool:
    return event.kind in WORTH_TELLING and bool(event.text and event.get("captives", True))


def _fate(realm: Realm, walker: str) -> Fate:
    is_white = walker == GANDALF and (
        realm.party_of(GANDALF_THE_WHITE) or GANDALF_THE_WHITE in realm.open.held
    )
    who, shown = GANDALF_THE_WHITE if is_white else walker, figure(realm.lore, walker)
    key, health = realm.party_of(who), (realm.endurance_left(who), realm.person(who).endurance)
    if key:
        return Fate(shown, f"At {realm.place(realm.party(key).place)}.", health)
    if who in realm.open.held:
        return Fate(shown, f"Held at {realm.place(realm.open.held[who])}.", health)
    return Fate(shown, "Slain.", is_lost=True)
