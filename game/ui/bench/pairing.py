"""How long a large tournament waits for its next round."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.tournament import pairing, registration, results
from game.tournament.desk import Desk
from game.tournament.scenarios import Level
from game.tournament.state import Claim, Entry, Player, Tournament
from game.ui.bench.figures import Figure, Laps

PLAYERS = 128


def of_a_large_field() -> list[Figure]:
    """The slowest round of an event, from reading its file to saving it."""
    rng, laps, event = Random(1), Laps(), registration.begin("Bench", seed=1)
    numbers = [scenario.number for scenario in event.scenarios]
    field = (Player(name=f"P{n}", scenarios=(rng.choice(numbers),)) for n in range(PLAYERS))
    with TemporaryDirectory() as folder:
        desk = Desk.create(Path(folder, "bench.json"), registration.register(event, *field))
        while not desk.event.is_over:
            with laps.timing():
                Desk(desk.path).do(pairing.pair)
            desk.do(_played, rng)
    return [Figure(f"Pairing {PLAYERS} players, slowest round", max(laps) / 1000, "s", 2)]


def _played(event: Tournament, rng: Random) -> Tournament:
    for player in event.players:
        claim = Claim(scenario=player.scenarios[0], level=rng.choice([None, *Level]))
        entry = Entry(marshalling=rng.randint(10, 35), claims=(claim,))
        event = results.enter(event, player.name, entry)
    return event
