"""The tournament desk, against pictures that have been looked at."""

from pathlib import Path

import pytest

from game.tournament import clock, pairing, registration, results
from game.tournament.state import Entry
from game.ui.tournament import session
from tests.screenshots.comparing import BOARD, check
from tests.ui.tournament.organiser import Organiser, event_of, paired, played

NOON = 1_000_000.0


def second_round():
    event = pairing.pair(played(paired()))
    for name, marshalling in zip(event.round().tables[0].players, (27, 19), strict=True):
        event = results.enter(event, name, Entry(marshalling=marshalling))
    for name in event.round().tables[1].players:
        event = registration.amend(event, name, wizard="Gandalf")
    return clock.start(event, NOON - 1000)


ELVES = [f"Anna: #13 {check}" for check in ("cirdan", "elrond", "galadriel", "glorfindel")]
COUNTS = ["Anna: #13 allies +", "Anna: #13 factions +", *["Anna: MP +"] * 26, *["Cleo: MP +"] * 20]
VIEWS = {
    "registration": (event_of, ["#13 The Firstborn"]),
    "settings": (event_of, ["Settings"]),
    "round": (second_round, []),
    "slip": (paired, ["Result 1", *ELVES, *COUNTS, "Cleo: #5", "Cleo: #5 alliance"]),
    "standings": (lambda: played(pairing.pair(played(second_round()))), []),
    "projector": (second_round, ["Projector"]),
}


@pytest.mark.parametrize("view", VIEWS)
def test_tournament(view, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(session, "time_of_day", lambda: NOON)
    event, clicks = VIEWS[view]
    user = Organiser.at(Path("grey-havens-open.json"), event())
    user.press(*clicks)
    user.hover((0, 0))
    check(f"tournament-{view}", user.app.surface, BOARD)
