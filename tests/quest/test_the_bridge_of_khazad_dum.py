"""The Bridge of Khazad-dûm: its special rules and its endings, on the real board.

The chasm runs from x = 36 to 42, the bridge crosses it at y = 24, and the stairs are at (45, 0).
"""

import pytest

from game.battle.rule import Deed
from game.battle.state import Where
from tests.battle.table import Figure
from tests.quest.staging import (
    FELLOWSHIP,
    GOOD_FIRST,
    MORIA,
    call_off,
    ending,
    escaped,
    muster,
    open_bare,
    refusal,
    refused,
    set_up,
)

BOARD = "the-bridge-of-khazad-dum"
MIDSPAN, BLAST = (39, 24), "breakable-bridge"
FIVE = ["frodo", "sam", "merry", "pippin", "aragorn"]


@pytest.fixture(autouse=True)
def in_the_second_hall(table):
    open_bare(table, BOARD)


@pytest.fixture
def no_balrog(table):
    call_off(table, "balrog")


@pytest.fixture
def gandalf(table, no_balrog):
    return table.put("gandalf", MIDSPAN)


def blast(table, *dice):
    return table.do(BLAST, Figure(table, "gandalf"), dice=dice, cast=1)


def stands(table):
    return "bridge" in table.battle.terrain


def test_the_nine_face_the_balrog_two_captains_and_twenty_four_goblins():
    assert muster(BOARD, "good") == FELLOWSHIP
    assert muster(BOARD, "evil") == MORIA | {"balrog": 1}


def test_the_fellowship_starts_in_the_west_with_half_the_goblins_on_either_hand():
    field = set_up(BOARD)
    goblins = [model.at for model in field.of("evil")]

    assert all(6 < m.at[0] < 12 and 18 < m.at[1] < 30 for m in field.of("good"))
    assert sum(y > 36 for _, y in goblins) == sum(y < 12 for _, y in goblins) == 13
    assert max(x for x, _ in goblins) < 36 and not field["balrog"].on_table


@pytest.mark.parametrize(("turn", "face"), [(1, 2), (3, 4)])
def test_the_balrog_stays_away_on_a_roll_over_the_turn(table, turn, face):
    table.turn = turn

    assert not table.play([face]).battle["balrog"].on_table


@pytest.mark.parametrize(("turn", "face"), [(1, 1), (3, 3)])
def test_otherwise_it_comes_from_the_middle_of_the_west_edge_and_cannot_charge(table, turn, face):
    table.turn = turn
    balrog = Figure(table, "balrog")

    table.play([face], until="arrive")

    assert "middle of the west edge" in refusal(table, balrog=(1.2, 34))
    assert table.route(balrog).terms.left < 6 and balrog.why_not(Deed.CHARGE)


def test_the_balrog_can_cross_a_bridge_narrower_than_its_base(table):
    balrog = table.put("balrog", (34, 24))

    assert table.move(balrog, (39.5, 24)).battle["balrog"].state.on == "bridge"


def test_the_chasm_cannot_be_leapt(table, no_balrog):
    assert "chasm" in refused(table, table.put("legolas", (35.4, 30)), (42.6, 30))


def test_gandalf_must_stand_on_the_bridge_to_blast_it(table, no_balrog):
    gandalf = table.put("gandalf", (34, 24))

    table.route(gandalf)
    assert not table.offers(BLAST, gandalf)
    assert table.move(gandalf, (37, 24)).offers(BLAST, gandalf)


def test_a_failed_casting_rolls_nothing_and_is_his_one_spell_for_the_turn(table, gandalf):
    assert stands(blast(table, 4)) and not table.offers(BLAST, gandalf)


@pytest.mark.parametrize(("face", "cracks"), [(1, None), (2, 1), (5, 1)])
def test_a_one_does_nothing_and_two_to_five_cracks_it_with_no_might(table, gandalf, face, cracks):
    blast(table, 5, face)

    assert stands(table) and table.battle.noted(BLAST) == cracks
    assert not any(d.kind == "might" and "cast" not in d.prompt for d in table.asked)


def test_each_crack_adds_one_to_every_later_roll(table, gandalf):
    table.turns = 3

    blast(table, 6, 2)
    blast(table, *GOOD_FIRST, 6, 4)
    assert stands(table)
    blast(table, *GOOD_FIRST, 6, 4)

    assert not stands(table)


def test_a_six_brings_it_down_with_everyone_on_it(table, gandalf):
    balrog, sam = table.put("balrog", (36.2, 24)), table.put("sam", (42.6, 24))
    table.put("frodo", (45, 20))

    blast(table, 6, 6)

    assert gandalf.state.where is balrog.state.where is Where.CASUALTY
    assert sam.on_table and not table.game.result


def test_with_five_out_good_wins_only_when_the_bridge_falls(table, gandalf):
    escaped(table, *FIVE[1:])

    assert not table.move(table.put("frodo", (45, 6)), (45, 3.5)).game.result
    assert blast(table, 6, 6).game.result.winner == "good"


def test_with_the_bridge_down_good_wins_when_the_fifth_reaches_the_stairs(table, gandalf):
    escaped(table, *FIVE[1:])
    frodo = table.put("frodo", (45, 6))

    assert blast(table, 6, 6).move(frodo, (45, 3.5)).game.result.winner == "good"


@pytest.mark.parametrize(
    ("stranded", "reason"),
    [(["frodo"], "Frodo is on the wrong side"), (FIVE[1:], "Too many are on the wrong side")],
)
def test_evil_wins_if_it_falls_before_enough_are_over(table, gandalf, stranded, reason):
    for number, model_id in enumerate(stranded):
        table.put(model_id, (33, 20 + 2 * number))

    result = blast(table, 6, 6).game.result

    assert (result.winner, result.reason) == ("evil", reason)


def test_gandalf_counts_among_the_five_when_he_falls(table, gandalf):
    table.lose(*FIVE[2:])
    table.put("sam", (41, 24))

    assert blast(table, 6, 6).game.result.reason == "Five of the Fellowship have fallen"


@pytest.mark.parametrize(
    ("lost", "reason"),
    [
        (["frodo"], "Frodo is slain"),
        ([*FIVE[1:], "gimli"], "Five of the Fellowship have fallen"),
        (FIVE[1:], "Too few are left for five to escape"),
        (["gandalf"], "Nobody is left to break the bridge"),
    ],
)
def test_evil_wins_with_frodo_gandalf_or_too_many_others_slain(table, no_balrog, lost, reason):
    table.lose(*lost)

    assert ending(table) == ("evil", reason)


def test_evil_wins_if_gandalf_leaves_it_standing(table, no_balrog):
    table.move(table.put("gandalf", (45, 6)), (45, 3.5))

    assert table.game.result.reason == "Gandalf has left the bridge whole"
