"""A tournament as JSON, and the checks that what is read makes sense."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.core import jsonfile
from game.core.errors import BadFile, Fault
from game.core.files import read_text
from game.core.yamlfile import Document
from game.tournament import results, scenarios, wizards
from game.tournament.state import Tournament, name_key

FORMAT = "ringbearer-tournament"
VERSION = 1
MOST_BYTES = 10_000_000


def is_a_tournament(path: Path) -> bool:
    """Whether a file is meant for one, sound or not."""
    with suppress(BadFile):
        return bool(re.search(rf'"format"\s*:\s*"{FORMAT}"', read_text(path, MOST_BYTES)))
    return False


def dumps(event: Tournament) -> str:
    record = {"format": FORMAT, "version": VERSION, **event.model_dump(mode="json")}
    return json.dumps(record, indent=1) + "\n"


def loads(text: str, name: str) -> Tournament:
    """Raises BadFile."""
    record = jsonfile.parse(text, name, FORMAT, VERSION, "tournament")
    document = Document.of(
        {k: v for k, v in record.items() if k not in ("format", "version")}, name
    )
    event = document.validate(Tournament)
    fault = next(faults(event), None) if event else document.faults[0].message
    if fault or not event:
        raise BadFile([Fault(name, 1, f"this tournament is damaged ({fault})")])
    return event


def faults(event: Tournament) -> Iterator[str]:
    """Each check relies on those before it, so take only the first fault."""
    yield from (fault for _, fault in scenarios.faults_in(event.scenarios))
    for key, count in Counter(name_key(player.name) for player in event.players).items():
        yield from [f"two players are called {key}"] * (count > 1)
    numbers = {scenario.number for scenario in event.scenarios}
    for player in event.players:
        yield from (f"#{n} is declared but unknown" for n in player.scenarios if n not in numbers)
    if any(vote.in_favour > vote.voters for vote in event.terms.votes.values()):
        yield "a vote has more in favour than voted"
    if event.ended and not event.rounds:
        yield "it has ended without a round"
    names = {player.name for player in event.players}
    for number, each in enumerate(event.rounds, 1):
        for name, seats in Counter(each.players).items():
            if name not in names:
                yield f"{name} plays in round {number}, but is not registered"
            if seats > 1:
                yield f"{name} has two seats in round {number}"
        for table in each.tables:
            for fault in (*results.faults(event, table), *wizards.faults(table)):
                yield f"in round {number}, {fault}"
