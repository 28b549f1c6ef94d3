"""The weapons, armour, horns and drums that a company can buy."""

import pytest

from game.battle.fights.shielding import may_shield
from game.battle.fights.support import supports
from game.battle.missiles import Missile
from game.battle.ratings import Stat
from game.battle.rule import Deed, Roll
from game.battle.shooting import aim
from tests.battle.table import NORTH, WEST, WIDER

MAN, ORC, URUK = "warrior-of-rohan", "orc-warrior", "uruk-hai-warrior"
KING, KNIGHT, TROLL = "witch-king", "knight-of-minas-tirith", "mordor-troll"


def bonus(model, roll):
    return sum(each.amount for each in model.modifiers(roll))


@pytest.mark.parametrize(
    ("weapon", "strike", "duel", "to_wound"),
    [
        ("axe", "Piercing Strike", 0, 0),
        ("pick", "Piercing Strike", 0, 0),
        ("flail", "Whirl", 0, 0),
        ("hand-and-a-half-club", "Stun", 0, 0),
        ("elven-made-glaive", "Feint", 0, 0),
        ("berserker-blade", "Feint", 0, 0),
        ("two-handed-axe", "Piercing Strike", -1, 1),
        ("two-handed-mace", "Bash", -1, 1),
        ("two-handed-flail", "Whirl", -1, 1),
    ],
)
def test_each_hand_weapon_has_its_strike_and_its_grip(table, weapon, strike, duel, to_wound):
    man = table.place(MAN, wargear=[weapon])
    table.place(ORC, touching=man)

    assert table.reach("stance", man).label == strike
    assert (bonus(man, Roll.DUEL), bonus(man, Roll.TO_WOUND)) == (duel, to_wound)


@pytest.mark.parametrize(
    ("weapon", "reach", "strength", "may_move"),
    [
        ("dwarf-bow", 18, 3, 3),
        ("dwarf-longbow", 24, 2, 3),
        ("crossbow", 24, 4, 0),
        ("throwing-daggers", 6, 3, 6),
    ],
)
def test_each_missile_has_its_range_and_strength(table, weapon, reach, strength, may_move):
    table.board["size"] = [36, 36]
    man = table.place(MAN, (2, 2), gear=[weapon])
    near = table.place(ORC, touching=man, gap=reach - 0.1)
    far = table.place(ORC, touching=man, gap=reach + 0.1, side=NORTH)
    archer = table.battle[man.id]

    assert aim(archer, archer.has(Missile), table.battle[far.id]).refusal
    if may_move:
        table.move(man, (2 + min(may_move, 3), 2))
    table.shoot(man, weapon, near, dice=[6, 1])
    assert table.events("hit")[0]["strength"] == strength


def test_a_crossbow_cannot_shoot_after_the_least_move(table):
    uruk, man = table.place(URUK, (4, 12), gear=["crossbow"]), table.place(MAN)

    table.move(uruk, (4.5, 12))

    shooter = table.battle[uruk.id]
    assert "move" in aim(shooter, shooter.has(Missile), table.battle[man.id]).refusal


@pytest.mark.parametrize(
    ("profile", "gear", "defence"),
    [
        ("dwarf-warrior", ["shield"], 7),
        ("dwarf-warrior", ["shield", "dwarf-bow"], 6),
        ("dwarf-captain", ["shield", "two-handed-axe"], 7),
        (URUK, ["shield", "pike"], 5),
        (URUK, ["shield", "crossbow"], 5),
        ("glorfindel", ["armour-of-gondolin"], 7),
        ("shagrat", ["shield-of-cirith-ungol", "heavy-armour"], 7),
        ("wood-elf-warrior", ["wood-elf-spear"], 3),
        ("frodo-baggins", ["mithril-coat"], 6),
        ("haldir", ["heavy-armour"], 6),
        ("lurtz", ["shield"], 6),
        ("rider-of-rohan", [], 5),
        (KNIGHT, ["shield"], 6),
    ],
)
def test_what_armour_and_shields_add_up_to(table, profile, gear, defence):
    assert table.place(profile, gear=gear).value(Stat.DEFENCE) == defence


def test_a_rider_of_rohan_loses_his_shields_worth_with_his_horse(table):
    rider = table.place("rider-of-rohan")

    table.do("dismount", rider)

    assert rider.value(Stat.DEFENCE) == 4


# Polearms


@pytest.mark.parametrize(("is_rough", "wounds"), [(False, True), (True, False)])
def test_a_lance_adds_one_to_wound_on_a_charge_over_open_ground(table, is_rough, wounds):
    if is_rough:
        table.terrain("rubble", rect=[10.2, 10, 14, 14])
    knight, orc = table.place(KNIGHT, (8, 12)), table.place(ORC, (11.2, 12), wounds=9)

    table.charge(knight, orc).fight([6, 1, 4] if is_rough else [6, 6, 1, 4, 4, 4, 4])

    assert set(table.strikes()) == {wounds}


def test_a_lance_adds_nothing_to_a_rider_who_is_charged(table):
    knight = table.place(KNIGHT)
    table.place(ORC, touching=knight, gap=WIDER)

    assert table.fight([6, 1, 4]) == "good" and table.strikes() == [False]


def file_of(table, *weapons):
    """An Uruk against a Man, and the others in a line behind it."""
    models = [table.place(URUK)]
    table.place(MAN, touching=models[0], wounds=9)
    for weapon in weapons:
        models.append(table.place(URUK, touching=models[-1], side=WEST, gear=[weapon]))
    return models


@pytest.mark.parametrize(
    ("weapons", "supporters"),
    [(("pike",) * 3, 2), (("spear", "pike"), 1), (("pike", "spear"), 1)],
)
def test_only_a_second_pike_supports_through_the_first(table, weapons, supporters):
    front, *behind = file_of(table, *weapons)

    assert supports(table.battle) == {each.id: front.id for each in behind[:supporters]}


def test_two_pikes_add_two_dice_and_two_strikes(table):
    file_of(table, "pike", "pike")

    assert table.fight([5, 1, 1, 6, 1, 1, 1]) == "evil" and len(table.strikes()) == 3


@pytest.mark.parametrize(("gear", "duel"), [([], 0), (["shield"], -1), (["crossbow"], -1)])
def test_a_pike_needs_both_hands(table, gear, duel):
    assert bonus(table.place(URUK, gear=["pike", *gear]), Roll.DUEL) == duel


@pytest.mark.parametrize(
    ("weapon", "shields"), [("wood-elf-spear", True), ("elven-made-glaive", True), ("spear", False)]
)
def test_elven_polearms_support_and_allow_shielding(table, weapon, shields):
    front = table.place(MAN, gear=[weapon])
    behind = table.place(MAN, touching=front, side=WEST, gear=[weapon])
    table.place(ORC, touching=front)

    assert supports(table.battle) == {behind.id: front.id}
    assert may_shield(table.battle[front.id]) == shields


def test_a_glaive_is_two_handed_only_in_the_front_rank(table):
    front = table.place("mirkwood-captain", two_handed=True)
    behind = table.place("mirkwood-captain", touching=front, side=WEST, two_handed=True)
    table.place(ORC, touching=front)

    assert (bonus(front, Roll.TO_WOUND), bonus(behind, Roll.TO_WOUND)) == (1, 0)


# Named wargear


def test_no_brutal_attack_is_aimed_at_the_armour_of_gondolin_but_a_barge_moves_it(table):
    troll = table.place(TROLL, (12, 12))
    table.place(MAN, touching=troll, gap=17.5 / 25.4, gear=["armour-of-gondolin"])

    table.play([1, 6, 6, 6], until="brutal")

    assert {each.id for each in table.decision.offers} == {"strike", "barge"}


@pytest.mark.parametrize("charges", [True, False])
def test_shagrats_shield_knocks_down_on_a_charge_but_adds_no_attack(table, charges):
    shagrat = table.place("shagrat", (9, 12), gear=["shield-of-cirith-ungol"], might=0)
    man = table.place(MAN, touching=shagrat, gap=2 * charges)
    if charges:
        table.charge(shagrat, man)

    table.fight([1, 6, 6, 6, *[1] * (6 if charges else 3)])

    assert man.is_prone == charges


@pytest.mark.parametrize("mount", [None, "horse", "fell-beast"])
def test_the_crown_of_morgul_makes_three_attacks_on_any_mount(table, mount):
    king = table.place(KING, gear=["crown-of-morgul"], **({"mount": mount} if mount else {}))

    assert king.value(Stat.ATTACKS) == 3


def test_the_crown_rolls_a_failed_casting_die_again(table):
    king, man = table.place(KING, (4, 12), gear=["crown-of-morgul"]), table.place(MAN)

    table.cast(king, "transfix", man, dice=[2, 3], reroll="yes")

    assert man.is_helpless


def test_the_crown_rolls_a_failed_resist_die_again(table):
    gandalf = table.place("gandalf-the-grey", (4, 12), might=0)
    king = table.place(KING, gear=["crown-of-morgul"])

    table.cast(gandalf, "immobilise", king, resist=1, dice=[5, 4, 5])

    assert not king.is_helpless


# Horns and drums


def test_war_horns_hearten_their_whole_force_once(table):
    first = table.place(MAN, (2, 2), gear=["war-horn"])
    table.place(MAN, (4, 2), gear=["war-horn"])
    far, orc = table.place(MAN, (22, 22)), table.place(ORC)

    assert [each.value(Stat.COURAGE) for each in (first, far, orc)] == [4, 4, 2]


def test_a_war_horn_falls_silent_with_its_bearer(table):
    herald, man = table.place(MAN, (2, 2), gear=["war-horn"]), table.place(MAN)
    table.lose(herald.id)

    assert man.value(Stat.COURAGE) == 3


def test_a_war_drum_speeds_mordor_within_twelve_inches(table):
    troll = table.place(TROLL, (2, 2), gear=["war-drum"])
    orc, rider = table.place(ORC, (8, 2)), table.place("warg-rider", (2, 8))
    flier = table.place("ringwraith", (6, 6), mount="fell-beast")
    far, uruk = table.place(ORC, (20, 20)), table.place(URUK, (10, 2))

    table.do("drum", troll)

    moves = [each.value(Stat.MOVE) for each in (troll, orc, rider, flier, far, uruk)]
    assert moves == [9, 9, 15, 17, 6, 6]


def test_the_drummed_cannot_charge_for_the_whole_turn_but_can_in_the_next(table):
    table.turns = 2
    troll, orc = table.place(TROLL, (2, 2), gear=["war-drum"]), table.place(ORC, (8, 2))
    table.place(MAN, touching=table.place(ORC, (20, 20)))

    table.do("drum", troll).play(until="fight-order")
    assert "drum" in orc.why_not(Deed.CHARGE)

    table.play([6, 1, 1, 6, 1], until="move")
    assert table.battle.state.turn == 2 and not orc.why_not(Deed.CHARGE)
