"""How a veteran's champions see a ward along a road that is barred, or narrow."""

import pytest

from game.ai.players import make_player
from game.core.dice import Dice

HOBBITS = "sam", "merry", "pippin"


@pytest.fixture
def walkway(table):
    """Two inches wide, and leading east to an exit."""
    table.open("escape-from-dwarrowdelf")
    table.board["rules"] = [rule for rule in table.board["rules"] if rule["rule"] == "exit"]
    table.board["terrain"] = [
        {"kind": "chasm", "rect": [0, 0, 36, 24]},
        {"kind": "walkway", "rect": [0, 5, 36, 7]},
    ]
    return table


def after_goods_moves(table, spots):
    for model_id, at in spots.items():
        table.put(model_id, at)
    game, veteran = table.game, make_player("veteran", 1, "good")
    game.state.dice = Dice(1)
    while (decision := game.decision).seat == "good" or decision.kind != "move":
        is_ours = decision.seat == "good" and decision.kind == "move"
        game.answer(veteran.answer(game.view("good"), decision) if is_ours else decision.suggestion)
    return game.view()


def test_an_archer_fights_across_a_gap_rather_than_wait_behind_it(walkway):
    walkway.terrain("chasm-marker", rect=[12, 5, 13, 7])
    spots = {"aragorn": (11.4, 5.5), "frodo": (9, 6), "shield-1": (13.5, 5.6), "shield-2": (30, 6)}
    field = after_goods_moves(walkway, spots)
    assert field["aragorn"].foes == [field["shield-1"]]


def test_the_leaders_leave_room_for_the_whole_file(walkway):
    file = "aragorn", "boromir", "gimli", "gandalf", *HOBBITS, "frodo"
    spots = {each: (12 - 1.1 * n, 6) for n, each in enumerate(file)}
    field = after_goods_moves(walkway, spots | {"shield-1": (0.5, 6)})
    assert field["frodo"].at[0] > spots["frodo"][0] + 3.5


def test_hobbits_keep_behind_the_champions_when_the_road_is_barred(walkway):
    spots = {"aragorn": (7, 5.5), "boromir": (5.9, 5.5), "sam": (8.5, 6.5), "frodo": (4, 6)}
    field = after_goods_moves(walkway, spots | {"shield-1": (12, 5.5), "shield-2": (12, 6.5)})
    assert field["aragorn"].is_engaged and not field["sam"].is_engaged
    assert field["sam"].at[0] < field["boromir"].at[0]


def test_the_last_champion_brings_up_the_rear(walkway):
    spots = {"aragorn": (12, 6), "boromir": (10, 6), "frodo": (7, 5.5), "gimli": (6.5, 6.5)}
    field = after_goods_moves(walkway, spots | {"shield-1": (35, 6)})
    assert field["gimli"].at[0] < field["frodo"].at[0]


def test_a_ward_does_not_wait_for_a_champion_who_is_staying_behind(table):
    table.open("ambush-at-amon-hen")
    table.board["terrain"] = [each for each in table.board["terrain"] if "id" in each]
    field = after_goods_moves(table, {"frodo": (30, 24), "aragorn": (38, 24), "sword-1": (19, 24)})
    assert field["frodo"].at[0] < 30
