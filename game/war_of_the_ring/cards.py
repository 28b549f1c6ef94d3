"""The event cards. How many there are of each, and its amount, is in the board file."""

from enum import StrEnum

from game.war_of_the_ring.names import EVIL, GOOD


class Card(StrEnum):
    CLOAKS = "elven-cloaks"
    LEMBAS = "lembas"
    ATHELAS = "athelas"
    PASSES = "the-passes-are-open"
    FALSE_TRAIL = "false-trail"
    EAGLES = "the-eagles"
    WHITE_RIDER = "the-white-rider"
    MUSTER = "muster"
    ELBERETH = "elbereth"

    CREBAIN = "crebain"
    WILL = "the-will-of-sauron"
    PATROL = "orc-patrol"
    PALANTIR = "palantir"
    STORM = "storm"
    MORGUL_BLADE = "morgul-blade"
    TEMPTATION = "boromirs-temptation"
    DESPAIR = "despair"
    FELL_BEASTS = "fell-beasts"


TEXTS: dict[str, tuple[str, str]] = {
    Card.CLOAKS: ("Elven Cloaks", "When a search would find a party, have it rolled again."),
    Card.LEMBAS: ("Lembas", "One party has {} more Move this turn."),
    Card.ATHELAS: ("Athelas", "Heal {} wounds in one party."),
    Card.PASSES: ("The Passes Are Open", "No roll is needed to enter a pass this turn."),
    Card.FALSE_TRAIL: ("False Trail", "This turn, report one party in a neighbouring region."),
    Card.EAGLES: ("The Eagles", "End a fight, or free everybody who is held in one place."),
    Card.WHITE_RIDER: ("The White Rider", "If Gandalf is slain, he returns in Lórien."),
    Card.MUSTER: ("Muster", "A standing citadel regains a wall; with hosts, it gains {} Men."),
    Card.ELBERETH: ("Elbereth", "The Nazgûl have {} less Combat for one fight."),
    Card.CREBAIN: ("Crebain", "Learn which parties are in one place."),
    Card.WILL: ("The Will of Sauron", "Gain {} Shadow Points."),
    Card.PATROL: ("Orc Patrol", "A garrison searches any one place but a haven, at once."),
    Card.PALANTIR: ("Palantír", "Learn the size of one party."),
    Card.STORM: ("Storm", "One party has {} less Move next turn, but can still take one link."),
    Card.MORGUL_BLADE: (
        "Morgul Blade",
        "Plays itself when a Nazgûl wounds the bearer: +{} Burden.",
    ),
    Card.TEMPTATION: (
        "Boromir’s Temptation",
        "If he is with the bearer and rolls above his Ring rating, he dies: +{} Burden.",
    ),
    Card.DESPAIR: ("Despair", "Add {} to your next assault or attack this turn."),
    Card.FELL_BEASTS: ("Fell Beasts", "A flight costs {} this turn."),
}
"""A title and a text, in which {} is the amount."""

DECKS = {GOOD: tuple(map(str, Card))[:9], EVIL: tuple(map(str, Card))[9:]}
OF_THE_HUNT = (
    *(Card.CLOAKS, Card.FALSE_TRAIL, Card.CREBAIN, Card.PATROL, Card.PALANTIR),
    *(Card.MORGUL_BLADE, Card.TEMPTATION),
)
"""They lapse when Sauron returns."""
