"""The log, read as an outside program would read it."""

import json
from math import dist

import pytest

FIELDS = {
    "placed": {"model", "profile", "force", "at", "base_mm"},
    "moved": {"model", "path", "cause"},
    "removed": {"model", "cause"},
    "priority": {"force"},
    "duel": {"models", "supports", "winner", "apart"},
    "strike": {"attacker", "target", "strength", "defence", "needs", "dice", "wounded"},
}
TOUCHING = 25 / 25.4


@pytest.fixture(scope="module", params=["weathertop", "buckleberry-ferry"])
def events(request, run, save, tmp_path_factory):
    if request.param != "weathertop":
        folder = tmp_path_factory.mktemp("log")
        run("simulate", request.param, "--record", folder)
        (save,) = folder.iterdir()
    ran = run("log", save, "--json")
    assert (ran.code, ran.err) == (0, "")
    return [json.loads(line) for line in ran.out.splitlines()]


def with_positions(events):
    """Each event, and where everybody stood just before it."""
    at = {}
    for event in events:
        yield event, at
        if event["kind"] == "placed":
            at[event["model"]] = event["at"]
        elif event["kind"] == "moved":
            at[event["model"]] = event["path"][-1]
        elif event["kind"] == "removed":
            del at[event["model"]]


def test_every_event_has_its_fields_and_they_come_in_order(events):
    assert {event["kind"] for event in events} >= set(FIELDS)
    for event in events:
        assert event.keys() >= {"turn", "phase", "kind", *FIELDS.get(event["kind"], ())}
    turns = [event["turn"] for event in events]
    assert turns == sorted(turns)


def test_priority_is_logged_every_turn_from_the_first(events):
    turns = [event["turn"] for event in events if event["kind"] == "priority"]
    assert turns == list(range(1, events[-1]["turn"] + 1))


def test_each_path_starts_where_the_model_stood_and_keeps_to_its_allowance(events):
    for event, at in with_positions(events):
        if event["kind"] == "moved":
            path = event["path"]
            assert path[0] == at[event["model"]]
            if event["cause"] == "move":
                assert sum(map(dist, path, path[1:])) <= event["allowance"] + 0.01


def test_a_duel_is_logged_while_the_fighters_still_touch(events):
    for event, at in with_positions(events):
        if event["kind"] == "duel" and not event["apart"]:
            assert event["winner"] in ("good", "evil")
            for one in event["models"]:
                others = (at[other] for other in event["models"] if other != one)
                assert min(dist(at[one], other) for other in others) < TOUCHING + 0.05


def test_a_strike_gives_the_charts_entry(events):
    chart = {(4, 3): "4", (4, 5): "5", (4, 8): "6", (3, 8): "6/4", (2, 8): "6/5"}
    for event in events:
        if event["kind"] == "strike":
            assert event["needs"] == chart[event["strength"], event["defence"]]


def test_the_report_goes_turn_by_turn_to_the_ending(run, recorded):
    ending, save = recorded
    lines = run("log", save).out.splitlines()
    verdict = f"{ending['winner'].title()} wins on turn {ending['turns']}: {ending['reason']}."
    assert (lines[0], lines[-1]) == ("Weathertop", verdict)
    assert sum(line.startswith("Turn ") for line in lines) == ending["turns"]


def test_details_add_the_dice(run, save):
    assert "Rolled" not in run("log", save).out
    assert "Rolled" in run("log", save, "--details").out
