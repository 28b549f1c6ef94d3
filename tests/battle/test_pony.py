"""Bill the Pony."""

import pytest

from game.battle.ratings import Store
from tests.battle.table import NORTH, WIDER

BILL, SAM, ORC = "bill-the-pony", "samwise-gamgee", "orc-warrior"


def hungry(table, profile, bill, *stores, gap=0.0, **where):
    model = table.place(profile, touching=bill, gap=WIDER + gap, **where)
    for store in stores:
        table.prepare(lambda battle, each=store: battle.adjust(battle[model.id], each, -1))
    return model


def test_bill_never_charges(table):
    bill, orc = table.place(BILL, (8, 12)), table.place(ORC, (12, 12))

    assert "only a pony" in table.route(bill).why_no_charge(table.battle[orc.id])


@pytest.mark.parametrize(("face", "short"), [(4, 1), (5, 0)])
def test_second_breakfast_restores_a_point_on_a_five(table, face, short):
    sam = hungry(table, SAM, table.place(BILL), Store.FATE)

    table.play([face])

    assert sam.state.fate == sam.profile.fate - short


def test_one_hero_eats_and_names_the_store_first(table):
    bill = table.place(BILL)
    sam = hungry(table, SAM, bill, Store.MIGHT)
    frodo = hungry(table, "frodo-baggins", bill, Store.MIGHT, Store.WILL, side=NORTH)

    table.play([6], breakfast=("will", frodo))

    assert frodo.state.will == frodo.profile.will
    assert all(each.state.might == each.profile.might - 1 for each in (sam, frodo))


@pytest.mark.parametrize(
    ("profile", "gap", "eats"),
    [(SAM, 1, False), ("gildor-inglorion", 0, False), ("barliman-butterbur", 0, True)],
)
def test_breakfast_is_for_the_fellowship_and_barliman_in_touch(table, profile, gap, eats):
    hungry(table, profile, table.place(BILL), Store.WILL, gap=gap)

    table.play([6] * eats)

    assert bool(table.events("test", topic="second-breakfast")) == eats
