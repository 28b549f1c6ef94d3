"""Files that an earlier release used. They are never edited: a new format adds a new sample."""

from pathlib import Path

from game.tournament import clock, scenarios, scoring, wizards
from game.tournament.desk import Desk


def test_the_first_tournament_opens_whole():
    event = Desk(Path(__file__).with_name("tournament-1.json")).event

    assert (event.stage, clock.left(event, 0)) == ("Round 3 of 3", 70 * 60)
    assert scoring.totals(event)["Cleo"].points == 14 + 5 + 3 - 1
    assert event.player("Dirk").dropped
    assert (event.player("Zoë").scenarios, event.player("Zoë").wizard) == ((7,), "Khamûl")
    assert wizards.summary(event.table_of("Anna", 1)).endswith("Cleo plays Saruman. Anna starts.")
    assert "Reason: as drawn" in event.log[3].text


def test_the_first_list_of_scenarios_opens_whole():
    beacons, veins = scenarios.read(Path(__file__).with_name("tournament-scenarios-1.yaml"))

    assert beacons.level_reached({"beacons": 7, "herald": 1}) == "medium"
    assert veins.title == "#7 Veins of Arda"
