"""Flight, and a Ringwraith on a Fell Beast."""

import pytest
from pytest import approx

from game.battle.magic.powers import Transfixed
from game.battle.missiles import hits_mount_on
from game.battle.ratings import Stat
from game.battle.rules.ring import WearingTheRing
from game.battle.state import Where
from game.core.decisions import Answer
from tests.quest.staging import refused

MAN, ORC = "warrior-of-rohan", "orc-warrior"
ITS_BULK = 17.5 / 25.4  # the `gap` that puts a usual base in contact with a Fell Beast's


def nazgul(table, at=(4, 12), **changes):
    return table.place("ringwraith", at, mount="fell-beast", **changes)


def test_it_flies_twelve_inches_over_walls_marshes_models_and_zones(table):
    table.terrain("tower", rect=[6, 8, 8, 16])
    table.terrain("marsh", rect=[8, 0, 24, 24])
    wraith, _ = nazgul(table), table.place(MAN, (11, 12))

    assert '12" left' in refused(table, wraith, (16.1, 12))
    table.move(wraith, (16, 12))

    assert table.events("moved")[0].text == 'Ringwraith flies 12".'


@pytest.mark.parametrize("kind", ["wood", "deep-water", "tower"])
def test_where_it_cannot_land(table, kind):
    table.terrain(kind, rect=[8, 8, 16, 16])

    assert "land" in refused(table, nazgul(table), (12, 12))


@pytest.mark.parametrize(("x", "why"), [(12, "no room"), (14.2, "Control Zone")])
def test_it_lands_neither_on_a_model_nor_in_a_control_zone(table, x, why):
    wraith, _ = nazgul(table), table.place(MAN, (12, 12))

    assert why in refused(table, wraith, (x, 12))


def test_it_lands_on_high_ground_for_nothing(table):
    table.terrain("rampart", rect=[12, 8, 20, 16])
    wraith = nazgul(table)

    table.move(wraith, (16, 12))

    assert wraith.body.elevation == 3


def test_out_of_a_wood_it_must_walk_three_inches(table):
    table.terrain("wood", rect=[0, 8, 8, 16])

    assert table.route(nazgul(table)).terms.left == 3


def test_it_charges_over_a_front_rank(table):
    wraith, _ = nazgul(table), table.place(MAN, (8, 12))
    behind = table.place(MAN, (13, 12))

    table.charge(wraith, behind)

    assert [foe.id for foe in wraith.foes] == [behind.id]


def test_a_heroic_march_adds_five(table):
    wraith = nazgul(table, might=1)

    assert table.do("heroic-march", wraith).route(wraith).terms.left == 17


def test_commanded_it_flies_half_as_far(table):
    table.terrain("tower", rect=[13.5, 8, 15, 16])
    gandalf, wraith = table.place("gandalf-the-white", (4, 12)), nazgul(table, (12, 12))

    table.cast(gandalf, "command", wraith, dice=[6], resist=0)

    assert refused(table, wraith, (18.1, 12))
    assert table.move(wraith, (18, 12)).battle[wraith.id].has(Transfixed)


def test_on_the_charge_it_has_three_attacks_at_strength_six_and_knocks_down(table):
    wraith, man = nazgul(table), table.place(MAN, (10, 12), wounds=9)

    table.charge(wraith, man).play([1, 6, 1, 1, *[3] * 6])

    assert man.is_prone and man.state.wounds == 3
    assert wraith.state.will == 6


def test_transfixed_its_charge_is_not_monstrous(table):
    wraith = nazgul(table)
    table.place(MAN, touching=wraith, gap=ITS_BULK)
    table.prepare(lambda battle: battle.record(battle[wraith.id], "charged"))
    table.afflict(wraith, Transfixed)

    assert wraith.value(Stat.ATTACKS) == 2


def test_it_hurls_with_the_strength_of_the_beast(table):
    wraith = nazgul(table)
    man = table.place(MAN, touching=wraith, gap=ITS_BULK)
    start = man.at[0]

    table.play([1, 6, 1, 1, 1], brutal=Answer("hurl", man.id))

    assert man.at[0] - start == approx(1 + 6 - 3, abs=0.01) and man.is_prone


def test_it_barges_and_flies_on(table):
    wraith = nazgul(table)
    man = table.place(MAN, touching=wraith, gap=ITS_BULK)

    table.play([1, 6, 1], until="brutal").do("barge", dice=[6])

    assert table.route(wraith).terms.left == 6 and wraith.gap(table.battle[man.id]) > 2.9


def test_a_shot_hits_the_beast_on_one_to_four(table):
    wraith = nazgul(table)

    assert hits_mount_on(table.battle[wraith.id]) == 4


def test_the_rider_of_a_slain_beast_is_thrown_and_flies_no_more(table):
    wraith = nazgul(table)
    table.place(MAN, touching=wraith, gap=ITS_BULK)
    table.prepare(lambda battle: battle.wound(battle[wraith.steed.id], 2, None))

    table.play([6, 1, 1, 6, 6], strike=wraith.steed)

    assert wraith.mount is None and wraith.value(Stat.MOVE) == 6 and not wraith.is_a("Monster")


def test_the_beast_is_gone_with_no_test_when_its_rider_runs_out_of_will(table):
    wraith = nazgul(table, will=1)
    table.place(MAN, touching=wraith, gap=ITS_BULK)

    table.play([6, 1, 1, 1])

    assert wraith.state.where is Where.CASUALTY and not wraith.steed.on_table


def test_the_beast_is_gone_when_its_rider_gets_down(table):
    wraith = nazgul(table)

    table.do("dismount", wraith)

    assert not wraith.steed.on_table and table.route(wraith).terms.left == 6


def test_it_charges_the_rings_wearer_with_no_test(table):
    frodo, wraith = table.place("frodo-baggins", (12, 12)), nazgul(table)
    table.afflict(frodo, WearingTheRing)
    table.priority = "evil"

    assert table.charge(wraith, frodo).battle[frodo.id].is_engaged


def test_a_flier_cannot_cross_to_another_board(table):
    table.board["areas"] = [[0, 0, 10, 24], [12, 0, 24, 24]]

    assert refused(table, nazgul(table, (8, 12)), (15, 12))
