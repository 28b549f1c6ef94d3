"""What is said of whatever the mouse rests on."""

from game.core.words import counted, sentence
from game.ui.kit.tooltips import Tip
from game.ui.war_of_the_ring.marks import kinds_of
from game.ui.war_of_the_ring.pieces import HOST, PARTY, Piece
from game.war_of_the_ring import items, recap
from game.war_of_the_ring.realm import Realm

OURS = "These numbers are ours, not SPI’s."
WHOSE = Tip(
    "Whose numbers?",
    "This is our own game, on the outline of SPI’s. These are not SPI’s rules.",
    (
        "SPI’s: the order and number of turns, the nine Nazgûl, the draw and the hand of cards, "
        "and the roll to take off the Ring.",
        "William Sariego’s: his added characters, and the rules that can be switched.",
        "Ours: the map, the cards, the tables and every other number.",
    ),
)
EYE = "The Eye is on this region for the turn, and searches here are likelier to succeed."
KINDS = {
    "citadel": "Citadel: the Dark Power wins by taking them all.",
    "haven": "Haven: closed to the Dark Power. Rest here heals all, and eases the Burden.",
    "stronghold": "Stronghold: its garrison searches whoever enters, and takes captives.",
    "lair": "Lair: a Servant lurks here, and a move ends here.",
    "pass": "Pass: a party needs a roll to enter.",
}


def of_person(realm: Realm, who: str) -> Tip:
    person, whose = realm.person(who), recap.figure(realm.lore, who).lines[-1]
    lines = [f"{counted(realm.wounds(who), 'wound')}."] * bool(realm.wounds(who))
    lines += ["Bears the Ring."] * (who in (realm.band.bearer, realm.open.carrier))
    for item in realm.items_of(who):
        lines.append(sentence(f"{realm.ours.items[item].name}. {items.describe(realm, item)}"))
    return Tip(person.title, recap.ratings(person), (*lines, whose))


def of_place(realm: Realm, key: str) -> Tip:
    place, links = realm.atlas.places[key], realm.atlas.links[key]
    body = f"In {realm.atlas.regions[place.region]}. Cover {place.cover}, against searches."
    lines = [KINDS[kind] for kind in kinds_of(place)]
    lines += ["It has fallen."] * (key in realm.objectives and realm.has_fallen(key))
    roads = ", ".join(f"{realm.atlas.places[to].title} {cost}" for to, cost in links.items())
    return Tip(place.title, body, (*lines, f"Roads: {roads}."))


def of_piece(realm: Realm, piece: Piece) -> Tip:
    if piece.kind == HOST:
        return Tip(piece.title(realm), realm.troops_name(realm.host(piece.side, piece.place)))
    if piece.kind != PARTY or piece.key not in realm.lore.letters:
        return of_person(realm, piece.key)
    return Tip(piece.title(realm), realm.name(*piece.people), (news_of(realm, piece),))


def news_of(realm: Realm, party: Piece) -> str:
    if party.key in realm.band.parties:
        guards = "On guard" if realm.party(party.key).guards else "Hidden"
        return "In sight" if realm.is_shown(party.key) else guards
    report = realm.open.reports[party.key]
    size = counted(report.size, "member") if report.size else "Members unknown"
    return size + {True: "; has the Ring", False: "; no Ring", None: ""}[report.has_ring]
