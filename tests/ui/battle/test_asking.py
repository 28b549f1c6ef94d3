"""How much a battle asks."""

import pytest

from game import catalogue
from game.ui.settings import Settings
from tests.ui.battle.person import Person, script


def pair_off(table):
    man = table.place("warrior-of-rohan", (10, 8))
    table.place("orc-warrior", touching=man)
    table.place("orc-warrior", touching=table.place("warrior-of-rohan", (10, 14)))


@pytest.mark.parametrize(("level", "is_asked"), [("What matters", True), ("Less", False)])
def test_asking_less_settles_a_fight_between_warriors_unasked(user, table, sit, level, is_asked):
    pair_off(table)
    table.place("warrior-of-rohan", (2, 2))
    person = sit()
    for control in ("Game menu", "Settings", f"The game asks: {level}", "Done"):
        user.click(control)
    user.key("Esc")
    script(table, *[3, 1] * 20)
    asked = []
    while table.battle.state.turn == 1:
        asked.append(person.match.decision)
        person.press(asked[-1][(asked[-1].passive or asked[-1].suggestion).offer].label)
        person.wait()

    assert any(each.routine for each in asked) == is_asked and len(table.events("duel")) == 2


def test_a_file_that_asks_everything_still_does(home, start):
    (home / "settings.json").write_text('{"format": 1, "ask_everything": true, "ask_less": true}')
    user = start()
    person = Person.at(user, catalogue.new_match("weathertop", 1))
    user.key("F10")
    assert user.sees("stops for every declaration") and not person.match.waivers
    user.click("The game asks: What matters")
    user.click("Done")
    assert person.match.waivers and not Settings.load().ask_everything
