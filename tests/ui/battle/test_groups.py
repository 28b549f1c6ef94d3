"""Giving one order to several models: a march, a Charge, a volley, an arrival."""

from math import dist

import pytest

from game.battle.fights.support import supports
from tests.battle.table import BASE, WEST
from tests.ui.battle.person import script

MAN, ORC = "ranger-of-gondor", "orc-warrior"
GOBLIN = "moria-goblin-warrior"


@pytest.fixture
def file(table):
    """Three men, one behind another, and a fourth apart."""
    table.place(ORC, (22, 12))
    return [table.place(MAN, at) for at in ((9, 12), (10, 12), (11, 12), (10, 15))]


def box(person):
    with person.user.holding("shift"):
        person.drag((8, 11), (12, 13))


def are_at(models, *spots):
    return all(dist(model.at, spot) < 0.06 for model, spot in zip(models, spots, strict=True))


def test_a_boxed_group_keeps_its_order_and_is_undone_at_once(user, sit, file):
    person = sit()
    box(person)
    assert user.sees("Choose where the 3 models go")
    person.hover((14, 12))
    assert len(person.hand.paths) == 3 and file[0].at == (9, 12)

    person.click((14, 12))
    person.wait()
    assert are_at(file, (13, 12), (14, 12), (15, 12), (10, 15))
    user.click("Undo")
    assert are_at(file, (9, 12), (10, 12), (11, 12), (10, 15))


def test_a_button_does_for_shift_and_the_group_can_be_dragged(user, sit, file):
    person = sit()
    user.click("Move a group")
    person.drag((8, 11), (12, 13))
    person.drag(file[2], (10.9, 10))

    assert [round(man.at[1]) for man in file] == [10, 10, 10, 15]


def test_a_group_stays_out_of_deep_water(table, sit, file):
    table.terrain("deep-water", rect=[13, 0, 18, 24])
    person = sit()
    box(person)
    person.click((15, 12))

    assert file[2].at[0] > 12 and not table.events("dice")


def test_a_group_walks_together(user, sit, file):
    person = sit()
    box(person)
    person.click((14, 12))
    user.wait(0.01)
    user.wait(0.18)

    shifts = [person.scene.playback.position(person[man])[0] - x for x, man in enumerate(file, 9)]
    assert all(1 < shift < 3 for shift in shifts[:3]) and shifts[3] == -2


def test_shift_and_a_click_adds_a_model_or_drops_it(user, sit, file):
    person = sit()
    box(person)
    with user.holding("shift"):
        person.click(file[3])
        person.click(file[0])

    assert set(person.hand.group) == {man.id for man in file[1:]}


def test_an_empty_box_says_so(user, sit, file):
    with user.holding("shift"):
        sit().drag((13, 13), (14, 14))

    assert user.sees("Nobody in that box")


@pytest.fixture
def ranks(table):
    """Two Goblins, each with a spear behind it, and an archer far back."""
    table.priority = "evil"
    front = [table.place(GOBLIN, (10, y)) for y in (11, 13)]
    spears = [table.place(GOBLIN, gear=["spear"], touching=each, side=WEST) for each in front]
    return front, spears, table.place(GOBLIN, (4, 12), gear=["orc-bow"])


def test_spears_follow_their_front_rank_though_the_box_missed_them(table, user, sit, ranks):
    front, spears, _ = ranks
    table.place(MAN, (22, 12))
    person = sit()
    with user.holding("shift"):
        person.drag((11, 10), (9.7, 14))
    person.click((13, 12.3))

    for leader, spear in zip(front, spears, strict=True):
        assert leader.at[0] > 13 and dist(leader.at, spear.at) == pytest.approx(BASE, abs=0.02)


def test_a_group_charges_the_line_with_its_spears_behind(table, user, sit, ranks):
    front, spears, archer = ranks
    men = [table.place(MAN, (14, y)) for y in (10.5, 13.5)]
    person = sit()
    user.key("E")
    user.key("C")
    person.wait()

    assert [[foe.id for foe in man.foes] for man in men] == [[each.id] for each in front]
    assert supports(table.battle) == {s.id: f.id for s, f in zip(spears, front, strict=True)}
    assert archer.at == (4, 12) and person.gold_buttons() == ["End moves"]
    user.key("Z")
    assert not table.battle.state.engagements and front[0].at == (10, 11)


def test_a_group_mobs_the_enemy_that_is_clicked(table, user, sit, ranks):
    man, other = table.place(MAN, (13, 12)), table.place(MAN, (14, 15))
    person = sit()
    user.key("E")
    person.hover(man)
    assert user.sees("2 charging and 2 supporting")

    person.click(man)
    assert len(man.foes) == 2 and not other.foes and len(supports(table.battle)) == 2


@pytest.mark.parametrize(("dice", "chargers"), [((6, 6, 6, 6), 2), ((1, 1), 0)])
def test_a_charge_goes_on_after_a_roll_unless_it_spoils_the_plan(
    table, user, sit, ranks, dice, chargers
):
    terror = table.place("cave-troll", (13.5, 12), force="good")
    person = sit()
    script(table, *dice)
    user.key("E")
    person.click(terror)
    person.wait()

    assert len(terror.foes) == chargers
    assert len(person.hand.group) == (0 if chargers else 3), "those who are left stay in hand"


@pytest.fixture
def archers(table):
    for y in (10, 12, 14):
        table.place(MAN, (8, y))
    return table.place(ORC, (16, 11)), table.place(ORC, (16, 14))


def test_a_volley_stops_when_its_target_falls_and_is_ready_for_the_next(table, user, sit, archers):
    person = sit("shoot")
    script(table, 1, 6, 6, 1, 6, 1)
    person.hover(archers[0])
    assert user.sees("to wound, with one shot each")

    person.click(archers[0])
    person.wait()
    assert not archers[0].on_table and len(table.events("shot")) == 2
    person.click(archers[1])
    assert len(table.events("shot", target=archers[1].id)) == 1


def test_the_dice_of_a_volley_are_thrown_together(table, user, sit, archers):
    person = sit("shoot")
    script(table, 1, 2, 1, 6, 1)
    user.key("V")
    assert user.sees("Choose a model to shoot with")
    user.key("V")
    person.click(archers[0])
    user.wait(0.1)

    assert [throw.tray.faces for throw in person.scene.dice.throws] == [(1, 2, 1)]


def test_one_click_places_a_wave_and_the_next_moves_it(table, user, sit):
    table.place(MAN, (12, 20))
    wave = [{"id": "wave", "profile": ORC, "count": 4}]
    table.board["forces"]["evil"]["models"] += wave
    table.rule("reinforcements", models=["wave"], edges=["south"])
    person = sit("arrive")
    person.click((5, 0.6))
    person.wait()
    orcs = table.battle.of("evil")
    assert len(orcs) == 4 and all(dist(orc.at, (5, 0.6)) < 2.5 for orc in orcs)

    person.click((5, 4))
    assert all(orc.at[1] > 3 for orc in orcs)
