"""Events to test with, the worked example of docs/tournament.md among them."""

from game.tournament import pairing, registration, results
from game.tournament.scenarios import Level
from game.tournament.state import Claim, Entry, Player
from game.tournament.terms import Variation

LEVELS = {"E": Level.EASY, "M": Level.MEDIUM, "D": Level.DIFFICULT}
DECLARED = {"Anna": (13,), "Bert": (13,), "Cleo": (4, 5), "Dirk": (23,), "Eva": (5,), "Finn": (4,)}
FIRST_DRAW = [("Anna", "Cleo"), ("Bert", "Eva"), ("Dirk", "Finn")]
SLIPS = [  # MP, scenarios achieved, malus
    {
        "Anna": (26, "", 1),
        "Cleo": (20, "4E"),
        "Bert": (20,),
        "Eva": (27, "5E"),
        "Dirk": (32, "23M"),
        "Finn": (21, "4E"),
    },
    {
        "Anna": (18, "13E"),
        "Bert": (22, "13D"),
        "Cleo": (19, "5D 4E"),
        "Finn": (33,),
        "Dirk": (32,),
        "Eva": (25,),
    },
    {
        "Anna": (24,),
        "Eva": (26, "5D"),
        "Bert": (20,),
        "Finn": (20, "4E"),
        "Cleo": (28,),
        "Dirk": (20, "23M"),
    },
]


def event_of(declared, seed=1, **terms):
    """`declared` maps names to scenarios. Given only names, nobody need declare."""
    event = registration.set_terms(registration.begin("Grey Havens", seed), **terms)
    is_free = not isinstance(declared, dict)
    players = [Player(name=name, scenarios=() if is_free else declared[name]) for name in declared]
    event = registration.register(event, *players)
    return registration.vote(event, Variation.UNDECLARED, len(players)) if is_free else event


def entry(marshalling=None, achieved="", malus=0, **rest):
    claims = [Claim(scenario=int(each[:-1]), level=LEVELS[each[-1]]) for each in achieved.split()]
    return Entry(marshalling=marshalling, claims=tuple(claims), malus=malus, **rest)


def scored(event, slips):
    for name, slip in slips.items():
        event = results.enter(event, name, entry(*slip))
    return event


def played(event, *games):
    """A round seated by hand. A game is two names and their victory points, or one name."""
    event = pairing.pair(event, [game[:2] for game in games], "a test")
    for game in games:
        for name, victory in zip(game[:2], game[2:], strict=False):
            event = results.enter(event, name, Entry(victory=victory))
    return event


def example(rounds=3, seed=1):
    event = event_of(DECLARED, seed)
    for number, slips in enumerate(SLIPS[:rounds]):
        event = pairing.pair(event) if number else pairing.pair(event, FIRST_DRAW, "as drawn")
        event = scored(event, slips)
    return event


def seatings(event):
    return {frozenset(table.players) for table in event.round().tables}


def as_seatings(text):
    return {frozenset(each.split("-")) for each in text.split()}


def at_random(event, rng, most=4):
    """Results for the latest round."""
    for table in event.round().tables:
        for name in () if table.is_done else table.players:
            event = results.enter(event, name, Entry(victory=rng.randint(0, most)))
    return event
