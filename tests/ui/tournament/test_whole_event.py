"""Whole events, by posted input alone."""

import csv
from random import Random

import pytest

from game.tournament import pairing, registration
from game.tournament.desk import folder
from game.tournament.standings import standings
from tests.ui.tournament.organiser import (
    AWKWARD,
    FIRST_ROUND,
    SIX,
    Organiser,
    crowd,
    event_of,
    paired,
    played,
)

STONE = {4: "in-play"}
ALLIANCE = {5: "alliance factions man dwarf elf minds"}
FOUR_ELVES = "cirdan elrond galadriel glorfindel"
RAID = {23: "deck deeps deeps deeps surface surface foundations lantern helm aiglos"}
GAMES = [  # each player's marshalling points, and the checks pressed
    [
        {"Anna": (26, {}), "Cleo": (20, STONE)},
        {"Bert": (20, {}), "Eva": (27, {5: "alliance factions sword"})},
        {"Dirk": (32, RAID), "Finn": (21, STONE)},
    ],
    [
        {
            "Anna": (18, {13: f"{FOUR_ELVES} allies factions"}),
            "Bert": (22, {13: f"{FOUR_ELVES} thranduil allies allies factions factions"}),
        },
        {"Cleo": (19, ALLIANCE | STONE), "Finn": (33, {})},
        {"Dirk": (32, {}), "Eva": (25, {})},
    ],
    [
        {"Anna": (24, {}), "Eva": (26, ALLIANCE)},
        {"Bert": (20, {}), "Finn": (20, STONE)},
        {"Cleo": (28, {}), "Dirk": (20, RAID)},
    ],
]


def tick(user, name, number, checks):
    scenario = f"{name}: #{number}"
    if len(SIX[name]) > 1:
        user.click(scenario)
    for check in checks.split():
        counter = f"{scenario} {check} +"
        user.click(counter if counter in user.app.labels() else f"{scenario} {check}")
    if len(SIX[name]) > 1:
        user.click(scenario)


def test_the_six_player_example_from_the_menu_to_the_export(start):
    user = Organiser(start().app)
    user.press("Tournament desk", "New tournament")
    user.type("Grey Havens")
    user.key("Enter")
    titles = {each.number: each.title for each in user.saved.scenarios}
    for name, numbers in SIX.items():
        user.type(name)
        user.press(*(titles[number] for number in numbers))
        user.key("Enter")
    user.press("Rounds", "Pair the next round by hand")
    for seating in FIRST_ROUND:
        user.press("Add a table", *seating)
    user.fill("Reason", "Drawn from a hat")
    user.key("Enter")
    for number, games in enumerate(GAMES, 1):
        if number > 1:
            user.press(f"Pair round {number}", "Pair")
        assert {frozenset(t.players) for t in user.saved.round().tables} == {*map(frozenset, games)}
        for game in games:
            user.open_slip(next(iter(game)))
            for name, (marshalling, claims) in game.items():
                user.fill(f"{name}: MP", marshalling)
                for scenario, checks in claims.items():
                    tick(user, name, scenario, checks)
            if number == 1 and "Anna" in game:
                user.click("Anna: malus +")
                user.fill("Anna: reason", "Late")
                assert user.sees("0 SP + 3 VP − 1 malus = 2 TP")
            user.click("Save the result")

    assert user.sees("Dirk wins the event.")
    user.click("See the final standings")
    assert user.sees("Head-to-head: beat")
    user.click("Export everything")
    assert user.sees(str(folder() / "grey-havens-page.html"))
    with (folder() / "grey-havens-standings.csv").open(encoding="utf-8-sig") as file:
        assert [" ".join(row[1:5]) for row in csv.reader(file)][1:] == [
            *("Dirk 17 10 46", "Cleo 17 12 36", "Eva 17 10 37"),
            *("Bert 13 7 36", "Finn 12 6 47", "Anna 7 3 47"),
        ]
    user.keys("Enter", "Esc")
    assert user.sees("Final, after 3 rounds · 6 players")


def test_an_event_by_keyboard_alone(start):
    user = Organiser(start().app)
    user.keys("T", "N")
    user.type("Two friends")
    user.key("Enter")
    user.type("Anna")
    user.work("#23 Raiders of the Lost Artefacts")
    user.key("Enter")
    user.type("Bert")
    user.keys("Enter", "Esc", "Enter", "Enter")
    user.work("Wizard roll 1")
    user.key("R")
    user.work("Name a Wizard", "Named Wizard", "Ûvatha", "Starts: Bert")
    user.keys("Enter", "Enter")
    user.type("-2")
    user.key("Tab")
    user.type("-2")
    user.work("Anna: #23: Medium")
    user.key("Enter")
    event = user.saved
    assert event.is_over and event.round().tables[0].roll.named == "Ûvatha"
    assert [(p.player, p.points) for p in standings(event)] == [("Anna", 7), ("Bert", 2)]


def test_the_keyboard_reaches_the_end_of_a_long_list(at_desk):
    user = at_desk(pairing.pair(crowd()))
    user.tab_to("Result 1")
    assert "Result 20" not in user.app.labels()
    user.keys(*["Down"] * 63, "Space")
    assert user.sees("Round 1, table 64")
    user.keys("Esc", "T", "End")
    assert user.sees("Player 121")


def test_the_ring_stays_near_a_control_that_has_changed(at_desk):
    user = at_desk(paired())
    user.work("Start the clock")
    user.keys("Tab", "Space")
    assert user.sees("Start the clock")


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.long) for n in range(4, 44))]
)
def test_random_clicks_and_keys_break_nothing(at_desk, wall, seed):
    lots = Random(seed)
    odd = event_of(dict.fromkeys(AWKWARD[:5], (4, 23)))
    dropped = registration.drop(pairing.pair(played(paired())), "Eva")
    user = at_desk([event_of({}), paired(), pairing.pair(odd), dropped][seed % 4])
    keys = ["Tab", "Shift+Tab", "Up", "Down", "Left", "Right", "Space", "Enter", "Esc", "End"]
    keys += [*"PSRTLNFC[]+-"]
    desk = user.app.scene
    for _ in range(350):
        wall.now += lots.choice([0, 1, 600])
        labels = [each for each in user.app.labels() if each != "Full screen"]
        if (draw := lots.random()) < 0.55:
            user.click(lots.choice(labels))
        elif draw < 0.7:
            user.type(lots.choice(["7", "-3", "12", "x", " ", "²", *AWKWARD]))
        else:
            user.key(lots.choice(keys))
        if not user.app.scenes:  # by way of Back
            user.app.push(desk)
            user.wait(0)
    assert desk.session.event == user.saved
