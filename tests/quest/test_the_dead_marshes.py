"""The Dead Marshes: its special rules and two endings, on the real board."""

import pytest
from pytest import approx

from game import catalogue
from game.battle.state import Where
from game.core.game import Result
from game.quest.the_dead_marshes import Sinking
from tests.battle.table import WEST
from tests.quest.staging import GOOD_FIRST, at_deaths_door, muster, refused, set_up

BOARD = "the-dead-marshes"
BANK, MIRE = (15.5, 24), (17.5, 24)  # beside the middle marsh, and in it
FAILS = [1, 1]


@pytest.fixture(autouse=True)
def in_the_marshes(table):
    table.open(BOARD)
    table.board["terrain"] = [p for p in table.board["terrain"] if p["kind"] == "marsh"]


def alert(table, model_id, at=None, **where):
    table.prepare(lambda battle: battle.note(f"alert:{model_id}", True))
    return table.put(model_id, at, **where)


def is_sentry(table, model):
    return not table.battle.noted(f"alert:{model.id}")


def sinking(table, model_id):
    hobbit = table.put(model_id, MIRE, prone=True)
    table.afflict(hobbit, Sinking, last_turn=1)
    return hobbit


def test_who_takes_part():
    assert muster(BOARD, "good") == {
        "frodo-baggins + elven-cloak + mithril-coat + sting": 1,
        "samwise-gamgee + elven-cloak": 1,
        "smeagol": 1,
    }
    assert muster(BOARD, "evil") == {"ringwraith + fell-beast": 1, "dead-marsh-spectre": 6}
    wraith = set_up(BOARD)["wraith"].state
    assert (wraith.might, wraith.will, wraith.fate) == (0, 10, 0)


def test_a_spectre_haunts_the_middle_of_each_of_six_marshes():
    field = set_up(BOARD)
    marshes = [p for p in catalogue.scenario(BOARD).terrain.pieces if p.kind == "marsh"]

    spectres = [field[f"spectre-{n}"] for n in range(1, 7)]

    for spectre, marsh in zip(spectres, marshes, strict=True):
        assert spectre.at == approx(marsh.centre, abs=0.4)
    assert field["frodo"].at == approx((0.5, 24), abs=0.02)
    assert field["wraith"].at == approx((48 - 30 / 25.4, 24), abs=0.02)


def test_a_sentry_who_spots_a_hobbit_wakes_alone(table):
    sam = table.put("sam", BANK)
    near = table.put("spectre-1", touching=sam, gap=2.9)
    far = table.put("spectre-2", touching=sam, side=WEST, gap=3.1)

    table.play([1, 1])

    assert not is_sentry(table, near) and is_sentry(table, far)
    assert table.events("noted", topic="lone-sentries")[0].text.startswith("Spectre 1 spots Sam.")


def test_a_sentry_cannot_lure_or_charge(table):
    table.put("sam", BANK)
    spectre = table.put("spectre-1", (19.5, 24))

    table.do("begin", spectre, dice=[6])

    assert not table.offers("lure", spectre) and not table.route(spectre).charges


def test_an_alert_spectre_rolls_no_more_and_is_not_slowed_by_the_marsh(table):
    sam, spectre = table.put("sam", (24, 22)), alert(table, "spectre-1", (20, 26))

    assert "this path costs 6" in refused(table, sam, (27, 22))
    table.move(spectre, (26, 26))

    assert not table.events("dice")


def test_the_ring_wakes_the_ringwraith_and_nobody_else(table):
    frodo, wraith = table.put("frodo", BANK), table.put("wraith", (44, 24))
    spectre = table.put("spectre-1", (24, 24))

    table.do("ring", frodo)

    assert not is_sentry(table, wraith) and is_sentry(table, spectre)


def test_a_winged_sentry_is_led_astray_by_half_of_its_flight(table):
    wraith = table.put("wraith", (30, 24))

    table.do("begin", wraith, dice=[2])

    assert table.decision.seat == "good" and table.decision["move:wraith"].terms.left == 6


@pytest.mark.parametrize(("face", "sinks"), [(2, True), (3, False)])
def test_one_who_is_lured_into_a_marsh_succumbs_on_a_one_or_two(table, face, sinks):
    sam, spectre = table.put("sam", BANK), alert(table, "spectre-1", (24, 24))
    table.do("lure", spectre, sam.id, dice=FAILS)

    table.move(sam, MIRE, dice=[face])

    assert sam.is_prone == sinks
    assert bool(sam.has(Sinking)) == sinks
    assert table.events("told", topic="marsh-lights")[0].details == (f"Rolled {face}; needed 3+",)


def test_nothing_is_rolled_on_dry_land_or_for_walking_in(table):
    sam, spectre = table.put("sam", BANK), alert(table, "spectre-1", (24, 24))

    table.move(sam, MIRE).do("lure", spectre, sam.id, dice=FAILS).move(sam, BANK)

    assert not table.events("told", topic="marsh-lights")


def test_he_is_lost_at_the_end_of_the_following_turn(table):
    sam, spectre = table.put("sam", BANK), alert(table, "spectre-1", (24, 24))
    table.turns = 2
    table.do("lure", spectre, sam.id, dice=FAILS).move(sam, MIRE, dice=[1])

    table.play(GOOD_FIRST)

    (lost,) = table.events("removed", model="sam")
    assert lost.turn == 2 and sam.state.where is Where.CASUALTY and sam.state.fate == 2


def test_one_who_has_succumbed_cannot_act(table):
    sam = sinking(table, "sam")
    table.put("frodo", (5, 24))

    table.play(until="move")

    assert all(offer.subject != sam.id for offer in table.decision.offers)


@pytest.mark.parametrize("friend", ["frodo", "smeagol"])
def test_a_friend_who_ends_a_move_touching_him_rescues_him(table, friend):
    sam, helper = sinking(table, "sam"), table.put(friend, BANK)

    table.move(helper, (16.5, 24))

    assert sam.is_prone and table.offers("stand", sam) and not table.offers("move", helper)
    table.play()
    assert sam.on_table


def test_good_wins_when_frodo_reaches_the_east_edge(table):
    table.move(table.put("frodo", (45, 24)), (47.5, 24))

    assert table.game.result == Result("good", "Frodo is across the marshes")


def test_evil_wins_if_frodo_sinks(table):
    sinking(table, "frodo")

    assert table.play().game.result == Result("evil", "Frodo is lost")


def test_evil_wins_by_slaying_frodo_whose_courage_is_his_only_armour(table):
    alert(table, "spectre-1", touching=at_deaths_door(table, "frodo", BANK))

    table.play([1, 6, 6])

    assert table.game.result == Result("evil", "Frodo is lost")
