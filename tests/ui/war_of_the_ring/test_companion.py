"""The companion for SPI's box, used through the mouse and the keyboard."""

from functools import cache
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game import catalogue
from game.ui.war_of_the_ring.companion.scene import TABS, Companion
from game.war_of_the_ring import own_table
from game.war_of_the_ring.table import MOST_COLUMNS, MOST_ROWS, Table
from tests.ui.driver import Driver

SAMPLES = Path(__file__).parents[2] / "samples"
FEARLESS = "Gandalf, Aragorn, Galadriel or Elrond is there"
OURS, YOURS = "This table is ours, not SPI’s", "Your own table"
LARGEST = Table(
    odds=[f"{n}:1" for n in range(1, MOST_COLUMNS + 1)],
    rows=[["100/100"] * MOST_COLUMNS] * MOST_ROWS,
)


@cache
def frozen_board():
    return catalogue.scenario(SAMPLES / "war-of-the-ring-board-1.yaml").heading


def opened(size=(1280, 720)):
    return Driver.showing(Companion(frozen_board()), size)


@pytest.fixture
def owner():
    return opened()


def click(user, *labels):
    for label in labels:
        user.click(label)


def press(user, *keys):
    for key in keys:
        user.key(key)


def enter(user, numbers):
    for label, number in numbers.items():
        user.click(label)
        press(user, *str(number))


def armies(user, attack, defence, attackers_morale=0, defenders_morale=0):
    enter(user, {"Attacking strength": attack, "Defending strength": defence})
    enter(user, {"Attacking leader’s Morale": attackers_morale})
    enter(user, {"Defending leader’s Morale": defenders_morale})


def drop(user, path):
    user.post(pygame.DROPFILE, file=str(path))
    user.app.step()


def test_the_siege_of_minas_tirith_with_fear_and_then_with_gandalf(owner):
    armies(owner, 30, 15, 3, 2)
    enter(owner, {"Nazgûl using fear": 3})
    click(owner, "Fortress: defence ×2", "Battle die: 3")
    assert owner.sees("30 against 15, counted as 30: 1:1") and owner.sees(OURS)
    assert owner.sees("Total 5. The attacker loses 3 (10%), and the defender 5 (30%).")
    assert owner.sees("cannot search next turn")

    owner.click(FEARLESS)
    assert not owner.sees("The attacker loses")
    owner.click("Battle die: 3")
    assert owner.sees("Total 4. The attacker loses 6 (20%), and the defender 3 (20%).")
    assert not owner.sees("cannot search next turn")


def test_a_rampage_at_pelargir_comes_before_the_odds(owner):
    armies(owner, 25, 4, 2)
    click(owner, "Mûmakil take part", "Battle die: 1")
    assert owner.sees("Roll for the Mûmakil first.") and not owner.sees("The attacker loses")
    click(owner, "Mûmakil die: 2", "Rampage die: 6", "Battle die: 1")
    assert owner.sees("19 against 4: 4:1") and owner.sees("6 strength of its own choice")
    assert owner.sees("Total 3. The attacker loses 2 (10%), and the defender 2 (50%).")
    assert owner.sees("The defender retreats.")


def test_theoden_attacks_saruman_by_the_keyboard_alone(owner):
    press(owner, "Tab", "Right", "Down", *"12", "Down", *"20", *["Down"] * 4, "2", "Down", "2")
    press(owner, *["Down"] * 6, "6")
    assert owner.sees("12 against 20: 1:2")
    assert owner.sees("Total 6. The attacker loses 2 (20%), and the defender 6 (30%).")


def test_each_die_is_shown_before_the_roll_and_the_roll_picks_one(owner):
    assert [t for t in owner.app.texts() if t.startswith("Total ")] == [
        f"Total {n}" for n in range(1, 7)
    ]
    owner.key("Enter")
    assert owner.sees("The attacker loses")
    owner.click("New battle")
    assert not owner.sees("The attacker loses")


def test_the_dark_player_may_take_a_charge_either_way(owner):
    click(owner, "Attacker: Fellowship", "Mûmakil take part", "Mûmakil die: 5")
    assert owner.sees("−1 for the Mûmakil")
    owner.click("The Dark Power’s shift: +1")
    assert owner.sees("+1 for the Mûmakil")


def test_an_owners_modifiers_bypass_all_of_ours(owner):
    armies(owner, 60, 10, 3)
    click(owner, "Rough country: −1", "Fortress: defence ×2", "Modifiers: My own")
    click(owner, "Defence multiplier +1", "Defence multiplier +1", "Other modifier −1")
    owner.click("Battle die: 6")
    assert owner.sees("60 against 10, counted as 30: 2:1") and owner.sees("Total 5. The attacker")
    click(owner, "Defence multiplier −1", "Defence multiplier −1", "Battle die: 6")
    assert owner.sees("the defender 8 (80%)") and not owner.sees("retreats")


@pytest.mark.parametrize(
    ("labels", "why"),
    [
        (["Attacking strength −10"], "The odds are below 1:2"),
        (
            ["Attacking strength −10", "Mûmakil take part", "Mûmakil die: 1", "Rampage die: 3"],
            "nobody to fight with",
        ),
    ],
)
def test_a_battle_that_cannot_be_fought_says_why(owner, labels, why):
    click(owner, *labels, "Roll")
    assert owner.sees(why) and not owner.sees("The attacker loses")


def test_each_procedure_says_what_follows_from_the_tables_dice(owner):
    owner.click("Dice")
    for labels, verdict in (
        (["Radagast: 2"], "begins at Bree"),
        (["Radagast: 5"], "begins at Esgaroth"),
        (["Mûmakil: 2", "Rampage: 4"], "4 strength of its own choice, at least 1 of it Mûmakil"),
        (["Mûmakil: 4"], "hold steady"),
        (["Mûmakil: 5"], "chooses +1 or −1"),
        (["Nazgûl present +1"] * 2, "at least 3 Nazgûl"),
        (["Nazgûl present +1"], "has −1 on the battle’s die"),
        ([FEARLESS], "stands firm"),
        (["Dark Power: 5"], "5 strength of Men and Orcs: at most 1 of Uruk-hai and 1 of cavalry"),
        (["First die: 3", "Second die: 4"], "Play another turn"),
        (["First die: 4", "Second die: 4"], "ends in a draw"),
        (["His Orcs +10", "His Orcs +1", "His Uruk-hai +10"], "6 of Orcs and 5 of Uruk-hai"),
    ):
        click(owner, *labels)
        assert owner.sees(verdict)


def test_a_procedure_is_rolled_on_screen_by_either_hand(owner):
    press(owner, "D", "Down", "Space")
    owner.click("Dark Power: Roll")
    assert owner.sees("Radagast begins at") and owner.sees("strength of Men and Orcs")


def test_the_reference_gives_the_variants_numbers(owner):
    owner.key("C")
    texts = owner.app.texts()
    ratings = {
        name: texts[texts.index(name) + 1 :][:16:2]
        for name in ("King of Rhûn", "Radagast", "Radagast, traitor")
    }
    assert ratings == {
        "King of Rhûn": ["2", "1", "4", "5", "0", "–", "–", "–"],
        "Radagast": ["2", "(2)", "5", "7", "4", "2/2", "C", "–"],
        "Radagast, traitor": ["2", "2", "5", "7", "3", "2/2", "C", "–"],
    }
    owner.key("R")
    assert owner.sees("1–2 Bree, 3–4 Dimrill Dale, 5–6 Esgaroth") and owner.sees("not SPI’s")
    owner.key("S")
    assert owner.sees("20 Shadow Points") and owner.sees("Each turn from 21")


def test_a_table_typed_with_the_mouse_is_used_and_kept(owner):
    click(owner, "Table", "1:1, 3", *"5/95", "Set, and go on")
    again = opened()
    again.click("Battle die: 3")
    assert again.sees(YOURS) and not again.sees(OURS)
    assert again.sees("The attacker loses 1 (5%), and the defender 10 (95%)")


def test_a_table_is_reshaped_from_the_keyboard(owner):
    press(owner, "T", "Right", "Ctrl+Right", *"35/15", "Enter", "Up", "Shift+Delete")
    press(owner, *"5:2", "Enter", "Down", "Ctrl+Up", "[", "Down", "Down", "Delete")
    table = own_table.kept()
    assert table.odds == ("1:2", "1:1", "3:2", "5:2", "4:1")
    assert (table.first_row, len(table.rows), table.rows[1][2]) == (-1, 6, "35/15")
    owner.key("Ctrl+Z")
    assert len(own_table.kept().rows) == 7


@pytest.mark.parametrize("keys", [[*"20/300"], [*"20"], ["Up", *"3:1"]])
def test_a_bad_cell_is_refused_and_loses_nothing(owner, keys):
    press(owner, "T", *keys, "Enter")
    assert owner.sees("is not two losses") or owner.sees("must rise from left to right")
    assert owner.sees(OURS) and owner.sees("50/0") and own_table.kept() is None


def test_going_back_to_ours_asks_first_and_the_table_can_be_loaded_again():
    own_table.keep(LARGEST)
    owner = opened()
    click(owner, "Table", "Back to ours", "Keep mine")
    assert own_table.kept() == LARGEST
    press(owner, "O", "Enter")
    assert owner.sees(OURS) and own_table.kept() is None
    press(owner, "L", "1")
    assert owner.sees(YOURS) and own_table.kept() == LARGEST


def test_a_damaged_table_is_reported_and_outlives_the_next_edit():
    own_table.keep(LARGEST)
    own_table.in_use().write_text("odds: [1:1]\nrows: [[oops]]\n")
    owner = opened()
    assert owner.sees("in-use.yaml, line 2: 'oops' is not two losses")
    press(owner, "Enter", "T", *"1/2", "Enter")
    assert owner.sees("damaged.yaml") and own_table.kept().rows[0][0] == "1/2"
    assert "oops" in (own_table.folder() / "damaged.yaml").read_text()


def test_a_table_that_cannot_be_saved_says_so_and_is_still_used(owner):
    own_table.folder().write_text("a file, where the folder should be")
    press(owner, "T", *"1/2", "Enter")
    assert owner.sees("cannot be saved") and owner.sees(YOURS)


def test_the_menu_leads_here_and_takes_a_dropped_table(user, tmp_path):
    click(user, "SPI companion")
    assert user.sees(OURS)
    user.key("Esc")
    user.key("I")
    assert user.sees(OURS)
    user.key("Esc")

    drop(user, SAMPLES / "battle-table-1.yaml")
    assert user.sees(YOURS) and user.sees("45/5")
    (path := tmp_path / "box.csv").write_text("Die;1:1\n1;20-Oct\n")
    drop(user, path)
    assert user.sees("box.csv, line 2: the spreadsheet has turned a cell into the date")
    assert own_table.kept().odds == ("1:1", "3:2", "2:1")
    path.write_text("Die;1:1\n1;10/20\n")
    drop(user, path)
    assert own_table.kept().rows == (("10/20",),) and user.sees("kept as set-aside.yaml")


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (2560, 1080)])
def test_every_control_is_in_the_window_and_hides_no_other(size):
    own_table.keep(LARGEST)
    owner = opened(size)
    click(owner, "Mûmakil take part", "Mûmakil die: 1")
    for tab in TABS:
        owner.click(tab)
        labels = owner.app.labels()
        rects = [owner.app.find(label) for label in labels]
        assert len(set(labels)) == len(labels)
        assert all(map(owner.app.surface.get_rect().contains, rects))
        assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
