"""Weathertop's special rules and its two endings, on the real board."""

from math import dist

import pytest
from pytest import approx

from game import catalogue
from game.battle.magic.powers import Transfixed
from game.battle.ratings import Stat, Store
from game.battle.rules.fire import Ablaze
from game.battle.shooting import shots_of
from game.core.decisions import Answer
from game.core.errors import Illegal
from game.core.game import Result
from tests.battle.table import NORTH, WEST, Figure

WRAITHS = ["witch-king", *(f"ringwraith-{n}" for n in (1, 2, 3, 4))]


@pytest.fixture(autouse=True)
def on_weathertop(table):
    table.open("weathertop")


def test_the_set_up():
    match = catalogue.new_match("weathertop", seed=1)
    with pytest.raises(Illegal, match='within 1" of Frodo'):
        layout = {**match.decision["place"].suggested, "sam": (14.1, 12)}
        match.answer(Answer("place", layout))
    while match.decision.kind == "deploy":
        match.answer(match.decision.suggestion)
    field = match.game.view()

    assert field["frodo"].at == (12, 12) and not field["aragorn"].on_table
    for wraith in WRAITHS:
        assert dist(field[wraith].at, (12, 12)) == approx(6.49, abs=0.02)
    assert [field[wraith].state.will for wraith in WRAITHS] == [10, 7, 7, 7, 7]


@pytest.mark.parametrize("hobbit", ["sam", "merry", "pippin"])
def test_a_ringwraith_that_loses_to_a_brand_flees_after_the_strikes(table, hobbit):
    wraith = table.put("ringwraith-1", (11, 12))
    table.put(hobbit, touching=wraith, side=WEST)

    table.fight([6, 1, 1, 3])

    assert wraith.at == (15, 12) and table.strikes() == [False]


def test_a_ringwraith_that_wins_does_not_flee(table):
    wraith = table.put("ringwraith-1", (11, 12))
    table.put("sam", touching=wraith, side=WEST)

    table.fight([1, 6, 1])

    assert wraith.at == (11, 12)


def test_a_transfixed_bearer_makes_no_strikes_but_its_brand_still_burns(table):
    wraith = table.put("ringwraith-1", (11, 12))
    table.afflict(table.put("sam", touching=wraith, side=WEST), Transfixed)

    table.fight([6, 1, 3])

    assert wraith.at == (15, 12) and not table.strikes()


def test_frodo_has_no_brand(table):
    wraith = table.put("ringwraith-1", (11, 12))
    table.put("frodo", touching=wraith, side=WEST)

    table.fight([6, 1, 1])

    assert wraith.at == (12, 12)


def test_two_brands_make_one_retreat_from_whichever_good_picks(table):
    wraith = table.put("ringwraith-1", (11, 11))
    table.put("sam", touching=wraith, side=WEST)
    merry = table.put("merry", touching=wraith, side=NORTH)

    table.fight([6, 1, 1, 1, 1, 2], brand=merry)

    (retreat,) = table.events("moved", cause="retreat")
    assert dist(*retreat["path"]) == approx(2, abs=0.01) and "Merry" in retreat.text


def test_the_flight_stops_at_the_wall(table):
    wraith = table.put("ringwraith-1", (14, 12))
    table.put("sam", touching=wraith, side=WEST)

    table.fight([6, 1, 1, 6])

    assert wraith.at[0] == approx(17, abs=0.3)


def test_the_thrown_brand_sets_ablaze_and_is_gone_for_good(table):
    table.turns = 2
    aragorn, wraith = table.put("aragorn", (10, 12)), table.put("ringwraith-1", (14, 12))

    table.shoot(aragorn, "flaming-brand", wraith, dice=[3, 3, 5, 6, 1])
    assert [(e["strength"], e["needs"]) for e in table.events("hit")] == [(9, "4"), (5, "6")]
    assert not shots_of(table.battle["aragorn"])
    table.charge(aragorn, wraith, dice=[6, 6])
    table.fight([6, 1, 1, 1, 1, 1, 1, 6])  # no flight; and then the fire burns on a 6

    assert table.events("removed", model=wraith.id)[0].phase == "end"


def test_only_aragorn_can_throw_his_brand(table):
    table.put("sam", (10, 12))
    table.put("ringwraith-1", (14, 12))

    assert [shot.weapon.name for shot in shots_of(table.battle["sam"])] == ["throw-stones"]


def test_a_brand_thrown_after_a_full_move_is_one_harder_to_hit(table):
    aragorn, wraith = table.put("aragorn", (9, 12)), table.put("ringwraith-1", (12, 16))

    table.move(aragorn, (15, 12)).shoot(aragorn, "flaming-brand", wraith, dice=[3])

    assert not table.events("shot")[0]["hits"]


def test_a_brand_thrown_on_the_charge_flies_from_an_inch_with_no_penalty(table):
    aragorn, wraith = table.put("aragorn", (9, 12)), table.put("ringwraith-1", (14, 12))

    table.charge(aragorn, wraith, dice=[6, 6, 3, 1], throw="yes")

    assert table.events("moved")[0]["path"][-1] == approx([12, 12], abs=0.05)
    assert wraith.has(Ablaze) and aragorn.is_engaged


def test_a_charger_whose_throw_kills_may_charge_somebody_else(table):
    aragorn, first = table.put("aragorn", (9, 12)), table.put("ringwraith-1", (13, 12))
    second = table.put("ringwraith-2", (11, 15))

    table.charge(aragorn, first, dice=[6, 6, 3, 4], throw="yes").charge(aragorn, second)

    assert not first.on_table and second.is_engaged


@pytest.mark.parametrize(("crawl", "burns"), [(0.5, True), (1, False)])
def test_lying_down_and_crawling_an_inch_puts_the_fire_out(table, crawl, burns):
    wraith = table.put("ringwraith-1", (12, 12))
    table.afflict(wraith, Ablaze)

    table.do("lie", wraith).move(wraith, (12 + crawl, 12))

    assert bool(wraith.has(Ablaze)) == burns


def test_aragorn_is_not_rolled_for_on_the_first_turn(table):
    table.put("frodo")

    table.play(dice=[])

    assert not table.battle["aragorn"].on_table


@pytest.mark.parametrize(("die", "arrives"), [(3, False), (4, True)])
def test_from_the_second_turn_aragorn_arrives_on_four_once_good_has_moved(table, die, arrives):
    table.turn = 2
    table.put("frodo")

    table.do("finish", dice=[die])

    assert table.battle["aragorn"].on_table == arrives


def test_aragorn_is_placed_against_the_ruin_and_may_move_and_throw_but_not_charge(table):
    table.turn = 2
    table.put("frodo")
    wraith, aragorn = table.put("ringwraith-1", (12, 15)), Figure(table, "aragorn")

    table.do("finish", dice=[4], arrive=Answer("place", {"aragorn": (12, 18.492)}))

    assert table.route(aragorn).terms.left == 6 and not table.route(aragorn).charges
    table.shoot(aragorn, "flaming-brand", wraith, dice=[3, 4])
    assert not wraith.on_table


def test_the_cry_takes_three_courage_for_one_turn_once_and_brings_aragorn(table):
    table.turns = 2
    frodo = table.put("frodo")
    table.put("ringwraith-1", (1, 1))

    table.do("cry-of-the-nazgul")
    assert frodo.value(Stat.COURAGE) == 3
    table.play([6, 1], until="arrive")

    assert frodo.value(Stat.COURAGE) == 6 and table.battle.state.turn == 2
    assert "evil" not in [asked.seat for asked in table.asked if asked.kind == "declare"]


def test_evil_wins_the_moment_that_frodo_is_slain(table):
    frodo = table.put("frodo")
    table.put("witch-king", touching=frodo)

    table.fight([1, 6, 4], once_a_game="yes")

    assert table.game.result == Result("evil", "Frodo is slain")


def test_good_wins_when_the_last_ringwraith_is_slain(table):
    table.lose(*WRAITHS[1:])
    table.put("witch-king", touching=table.put("aragorn"))

    table.fight([6, 1, 1, 1, 6])

    assert table.game.result == Result("good", "All the Ringwraiths are gone")


def test_good_wins_when_the_last_ringwraith_runs_out_of_will(table):
    table.lose(*WRAITHS[1:])
    table.put("witch-king", touching=table.put("frodo"))
    table.prepare(lambda battle: battle.adjust(battle["witch-king"], Store.WILL, -9))

    table.fight([1, 6, 1])

    assert table.game.result.winner == "good"
