"""Ambush at Amon Hen: its special rules and its endings, on the real board.

The river is west of x = 3, the boats are at (2, 24), and the Seeing Seat is at (40, 24).
"""

from math import dist

import pytest
from pytest import approx

from game.battle.magic.paralysis import Paralysed
from game.battle.rule import Deed
from game.battle.rules.ring import WearingTheRing
from game.battle.state import Where
from tests.battle.table import SOUTH
from tests.quest.staging import (
    SCOUTS,
    arrivals,
    at_deaths_door,
    call_off,
    captured,
    knocked_out,
    muster,
    open_bare,
    refusal,
    refused,
    scouts,
    set_up,
)

BOARD = "ambush-at-amon-hen"
ABOARD = (3.5, 24)


@pytest.fixture(autouse=True)
def on_amon_hen(table):
    open_bare(table, BOARD)
    call_off(table, *SCOUTS)


def picks_up(table, hobbit, at):
    table.priority = "evil"
    scout = table.put("sword-1", at)
    table.do(f"lift:{scout.id}", knocked_out(table, hobbit, touching=scout, side=SOUTH, gap=0.05))
    return scout


def test_eight_in_elven_cloaks_face_lurtz_a_captain_and_twenty_four_scouts():
    plain = ["samwise-gamgee", "meriadoc-brandybuck", "peregrin-took", "legolas-greenleaf"]
    plain += ["gimli", "boromir-of-gondor", "aragorn-strider + bow"]
    frodo = {"frodo-baggins + elven-cloak + mithril-coat + sting": 1}

    assert muster(BOARD, "good") == frodo | {f"{each} + elven-cloak": 1 for each in plain}
    assert muster(BOARD, "evil") == {"lurtz": 1, "uruk-hai-scout-captain": 1} | scouts(8)


def test_the_fellowship_starts_scattered_in_four_places():
    field = set_up(BOARD)
    seat, boats = field.terrain["seat"].polygon, field.terrain["boats"].polygon
    trio = field.standing(["boromir", "merry", "pippin"])

    for model in field.standing(["frodo", "aragorn"]):
        assert model.base.gap_to(seat) == approx(0, abs=0.01)
    assert all(dist(field[each].at, (48, 48)) < 6 for each in ("legolas", "gimli"))
    assert all(6 <= model.base.gap_to(boats) <= 12 and model.within(1, trio[0]) for model in trio)
    assert min(field["sam"].gap(friend) for friend in field["sam"].friends) >= 11.99


def test_half_the_uruks_start_round_the_seat_and_half_six_to_twelve_inches_from_boromir():
    field = set_up(BOARD)
    seat = field.terrain["seat"].polygon
    above = [model.id for model in field.of("evil") if model.base.gap_to(seat) <= 6]
    below = [model.id for model in field.of("evil") if 6 <= model.gap(field["boromir"]) <= 12]

    assert len(above) == len(below) == 13 and "captain" in above and "lurtz" in below


def test_a_hobbits_last_wound_knocks_him_out_with_one_wound(table):
    frodo = at_deaths_door(table, "frodo", (24, 24))
    table.put("sword-1", touching=frodo)

    table.play([1, 6, 6, 5])

    assert frodo.has(Paralysed) and frodo.state.wounds == 1


def test_a_hobbit_is_a_heavy_object_who_halves_a_move(table):
    assert table.route(picks_up(table, "sam", (24, 24))).terms.left == 3


def test_a_bearer_who_is_charged_drops_him(table):
    gimli = table.put("gimli", (24, 28))
    scout = picks_up(table, "sam", (24, 24))

    table.charge(gimli, scout)

    assert not scout.carried and table.battle["sam"].on_table


def test_two_bearers_go_at_full_speed_and_only_one_leaves(table):
    helper = table.put("sword-2", (23, 42))
    scout = picks_up(table, "sam", (24, 42))

    table.do("share:sword-1", helper).move(scout, (24, 47.5))

    assert table.battle["sam"].state.where is Where.CAPTURED
    assert helper.on_table and not scout.on_table


def test_an_unconscious_wearer_of_the_ring_can_be_picked_up(table):
    table.priority = "evil"
    scout, frodo = table.put("sword-1", (20, 24)), knocked_out(table, "frodo", (24, 24))
    table.afflict(frodo, WearingTheRing)

    table.do("lift:sword-1", frodo)

    assert scout.carried.id == "frodo"


def test_a_friend_who_ends_a_move_in_touch_revives_a_hobbit_who_starts_prone(table):
    gimli, sam = table.put("gimli", (21, 24)), knocked_out(table, "sam", (24, 24))

    table.move(gimli, (23, 24))

    assert not sam.has(Paralysed) and sam.is_prone and table.offers("stand", sam)
    assert not table.offers("move", gimli)


def test_a_friend_who_only_passes_by_revives_nobody(table):
    gimli, sam = table.put("gimli", (23, 22)), knocked_out(table, "sam", (24, 24))

    assert table.move(gimli, (23, 26)).battle[sam.id].has(Paralysed)


@pytest.mark.parametrize(
    ("start", "edge"), [((24, 46), (24, 47.5)), ((46, 10), (47.5, 10)), ((24, 2.5), (23, 0.5))]
)
def test_evil_wins_by_carrying_frodo_off_the_north_east_or_south_edge(table, start, edge):
    scout = picks_up(table, "frodo", start)

    result = table.move(scout, edge).game.result

    assert (result.winner, result.reason) == ("evil", "Frodo is taken")


def test_nobody_is_carried_off_to_the_west(table):
    scout = picks_up(table, "frodo", (4.5, 24))

    assert "in the way" in refused(table, scout, (2.5, 24))
    assert not table.move(scout, ABOARD).game.result


def test_slain_scouts_return_on_a_four_by_any_edge_but_the_west_and_cannot_charge(table):
    table.lose("lurtz", "captain", *SCOUTS[:2])

    table.play([3, 4], until="arrive")

    assert table.decision.seat == "evil" and arrivals(table) == ["shield-2"]
    for spot in (24, 47.5), (47.5, 10), (24, 0.5):
        assert not refusal(table, **{"shield-2": spot})
    assert refusal(table, **{"shield-2": (3.5, 10)})
    assert table.play(until="move").battle["shield-2"].why_not(Deed.CHARGE)


@pytest.mark.parametrize(("taken", "winner"), [(["sam"], "good"), (["sam", "merry"], None)])
def test_frodo_at_the_boats_wins_unless_two_hobbits_are_taken(table, taken, winner):
    captured(table, *taken)
    table.turns = 2

    assert table.move(table.put("frodo", (6, 24)), ABOARD).game.result.winner == winner


def test_only_frodo_takes_a_boat(table):
    assert table.move(table.put("sam", (6, 24)), ABOARD).battle["sam"].on_table
