"""The special rules of Dwarves, Wood Elves, Lake-men, Goblins, Berserkers, spiders and ponies."""

import pytest

from game.battle.fights.support import supports
from game.battle.missiles import Missile
from game.battle.ratings import Stat
from game.battle.rule import Roll, Rule
from game.battle.rules.ring import WearingTheRing
from game.battle.shooting import aim
from game.battle.state import Until
from tests.battle.table import EAST, NORTH, WEST, WIDER

MAN, ORC, FRODO = "warrior-of-rohan", "orc-warrior", "frodo-baggins"
GOBLIN, KING, BERSERKER = "goblin-warrior", "goblin-king", "uruk-hai-berserker"
SPIDER, MERRY = "mirkwood-spider", "meriadoc-knight-of-the-mark"


def holds(table, query, model):
    return bool(table.battle.any_rule(query, table.battle[model.id]))


# Dwarves, Elves and Men


def test_a_mountain_dweller_rolls_a_failed_jump_again(table):
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    dwarf = table.place("dwarf-ranger", (9, 12))

    table.move(dwarf, (12, 12), dice=[1, 4])

    assert dwarf.at[0] > 10.5


@pytest.mark.parametrize(("profile", "left"), [("dwarf-ranger", 3), ("dwarf-warrior", 1)])
def test_rubble_is_open_ground_to_a_mountain_dweller(table, profile, left):
    table.terrain("rubble", rect=[4, 4, 20, 20])
    dwarf = table.place(profile, (8, 12))

    table.move(dwarf, (10, 12))

    assert table.route(dwarf).terms.left == pytest.approx(left)


@pytest.mark.parametrize("has_fallen", [False, True])
def test_a_bodyguard_is_fearless_while_the_greatest_dwarf_stands(table, has_fallen):
    guard, gimli = table.place("khazad-guard", (2, 2)), table.place("gimli", (20, 20))
    table.place("dwarf-captain", (4, 2))
    table.place("aragorn-king-elessar", (6, 2))
    table.lose(*[gimli.id] * has_fallen)

    assert holds(table, Rule.is_fearless, guard) != has_fallen


def test_a_bodyguard_with_nobody_to_guard_is_not_fearless(table):
    guard = table.place("khazad-guard", (2, 2))
    table.place("gimli", force="evil")

    assert not holds(table, Rule.is_fearless, guard)


@pytest.mark.parametrize(("foes", "attacks"), [(1, 1), (2, 2), (4, 4), (5, 4)])
def test_a_knife_fighter_gains_an_attack_for_each_further_foe_up_to_three(table, foes, attacks):
    elf = table.place("mirkwood-ranger")
    for number in range(foes):
        table.place(ORC, touching=elf, side=72 * number)

    assert elf.value(Stat.ATTACKS) == attacks


def test_a_knife_fighter_keeps_his_attacks_as_his_foes_fall(table):
    elf = table.place("mirkwood-ranger")
    for side in (EAST, WEST):
        table.place(ORC, touching=elf, side=side)

    table.fight([6, 1, 1, 1, 6, 6])

    assert table.strikes() == [True, True]


@pytest.mark.parametrize(
    ("hero", "is_fighting", "gap", "is_spared"),
    [
        ("lake-town-guard-captain", True, 2.9, True),
        ("lake-town-guard-captain", True, 3.1, False),
        ("lake-town-guard-captain", False, 1, False),
        ("captain-of-rohan", True, 1, False),
    ],
)
def test_men_of_esgaroth_stand_by_a_fighting_captain(table, hero, is_fighting, gap, is_spared):
    captain = table.place(hero)
    table.place(ORC, touching=captain, gap=0 if is_fighting else 4)
    man = table.place("lake-town-militia", touching=captain, side=WEST, gap=gap)

    assert holds(table, Rule.stands_firm, man) == is_spared


@pytest.mark.parametrize(("king_at", "fight"), [((8, 20), 4), ((23, 23), 3)])
def test_riders_charge_the_harder_near_theoden(table, king_at, fight):
    rules = [{"rule": "arise-riders-of-theoden", "king": "eomer"}]
    rider, orc = table.place("rider-of-rohan", (4, 12), rules=rules), table.place(ORC, (9, 12))
    table.place("eomer", king_at)

    assert rider.value(Stat.FIGHT) == 3
    table.charge(rider, orc)
    assert rider.value(Stat.FIGHT) == fight


# Goblin-town


@pytest.mark.parametrize(("friend", "can"), [(GOBLIN, True), ("moria-goblin-warrior", False)])
def test_the_chittering_hordes_support_only_each_other(table, friend, can):
    front = table.place(friend)
    table.place(MAN, touching=front)
    behind = table.place(GOBLIN, touching=front, side=WEST, wargear=["two-handed-axe"])

    assert supports(table.battle) == ({behind.id: front.id} if can else {})
    assert not behind.modifiers(Roll.TO_WOUND)


@pytest.mark.parametrize(
    ("foe", "save", "wounds"), [(MAN, [3], 3), (MAN, [2], 2), ("mirkwood-elf", [], 2)]
)
def test_blubber_stops_a_wound_on_a_three_but_not_an_elven_one(table, foe, save, wounds):
    king = table.place(KING, might=0, fate=0)
    table.place(foe, touching=king, gap=WIDER)

    table.fight([6, 1, 1, 1, 6, *save])

    assert king.state.wounds == wounds


def test_blubber_is_no_help_against_magic(table):
    wraith = table.place("ringwraith", (4, 12), force="good")
    king = table.place(KING, might=0, will=0, fate=0)

    table.cast(wraith, "black-dart", king, dice=[5, 1, 6])

    assert king.state.wounds == 2


@pytest.mark.parametrize(("dice", "is_prone"), [([5, 2], True), ([4], False)])
def test_a_thrown_goblin_is_lost_and_fells_whoever_it_hits(table, dice, is_prone):
    king = table.place(KING, (4, 12), might=0)
    goblin = table.place(GOBLIN, touching=king, side=WEST, gap=WIDER)
    man = table.place(MAN, touching=king, gap=12)

    table.shoot(king, "goblin-projectile", man, dice=dice)

    assert not goblin.on_table and man.is_prone == is_prone
    assert [each["strength"] for each in table.events("hit")] == [8] * is_prone


def test_the_king_has_nothing_to_throw_without_a_goblin_in_touch(table):
    king = table.place(KING, (4, 12))
    table.place(GOBLIN, touching=king, side=WEST, gap=1)
    table.place(ORC, touching=king, side=NORTH, gap=WIDER)

    assert not king.has(Missile).is_ready(table.battle[king.id])


def test_the_king_charges_through_his_goblins_and_crushes_the_one_he_stops_on(table):
    king, man = table.place(KING, (6, 12)), table.place(MAN, (12, 12))
    passed, under = table.place(GOBLIN, (8, 12)), table.place(GOBLIN, (10.6, 12))

    table.do("advance", king).charge(king, man, dice=[3])

    assert king.is_engaged and passed.on_table and not under.on_table
    assert [(e["target"], e["strength"]) for e in table.events("hit")] == [(passed.id, 3)]


# Berserkers


@pytest.mark.parametrize(("save", "lives"), [(6, True), (5, False)])
def test_a_berserker_ignores_a_wound_on_a_six(table, save, lives):
    berserker = table.place(BERSERKER)
    table.place(MAN, touching=berserker)

    table.fight([6, 1, 1, 5, save])

    assert berserker.on_table == lives


def test_a_berserker_has_defence_six_against_shots(table):
    elf, berserker = table.place(MAN, (4, 12), gear=["elf-bow"]), table.place(BERSERKER)

    table.shoot(elf, "elf-bow", berserker, dice=[6, 5])

    assert berserker.on_table and table.events("hit")[0]["defence"] == 6


def test_a_berserkers_sweep_hits_every_foe_and_his_own_pike(table):
    berserker = table.place(BERSERKER, two_handed=True)
    men = [table.place(MAN, touching=berserker, side=side) for side in (30, -30)]
    pike = table.place("uruk-hai-warrior", touching=berserker, side=WEST, gear=["pike"])

    table.fight([1, 1, 6, 6, 6, 3, 2, 4], sweep="yes")

    assert [each.on_table for each in (*men, pike)] == [False, True, False]
    assert {each["strength"] for each in table.events("hit")} == {4}


def test_there_is_no_sweep_with_one_hand(table):
    berserker = table.place(BERSERKER)
    for side in (EAST, WEST):
        table.place(MAN, touching=berserker, side=side)

    table.fight([1, 1, 6, 6, 1, 1])

    assert "sweep" not in [each.kind for each in table.asked]


# Spiders


def test_poisoned_fangs_roll_a_one_to_wound_again(table):
    spider = table.place("giant-spider", attacks=1)
    table.place(MAN, touching=spider, gap=WIDER)

    table.fight([1, 6, 1, 4])

    assert table.strikes() == [True]


def test_a_web_paralyses_within_eight_inches_with_no_roll_to_wound(table):
    spider = table.place(SPIDER, (3, 3))
    man, far = table.place(MAN, (12.5, 3)), table.place(MAN, (3, 12.8))
    shooter = table.battle[spider.id]
    assert aim(shooter, shooter.has(Missile), table.battle[far.id]).refusal

    table.do(f"shoot:{spider.id}:spider-webs", value=man.id, dice=[5, 1])

    assert table.events("effect-begun", effect="paralysed", model=man.id)
    assert not table.events("hit")


def test_fate_turns_a_web_aside(table):
    spider, captain = table.place(SPIDER, (6, 12)), table.place("captain-of-rohan", might=0)

    table.shoot(spider, "spider-webs", captain, dice=[5, 4], fate="yes")

    assert not captain.is_helpless and (captain.state.fate, captain.state.wounds) == (0, 2)


# Ponies and carts


def test_a_pony_that_balks_can_still_walk_even_under_a_fearless_rider(table):
    merry = table.place(MERRY, (8, 12), mount="pony", might=0, will=0, rules=["fearless"])
    orc = table.place(ORC)

    table.charge(merry, orc, dice=[2, 3]).move(merry, (8, 16))

    assert merry.at == (8, 16) and not merry.is_engaged


def test_a_pony_gives_no_extra_attack_and_knocks_nobody_down(table):
    merry, orc = table.place(MERRY, (8, 12), mount="pony", might=0), table.place(ORC)

    table.charge(merry, orc, dice=[3, 3]).fight([6, 1, 1])

    assert table.strikes() == [False] and not orc.is_prone


@pytest.mark.parametrize(("dice", "hits"), [([4, 1], [2]), ([3], [])])
def test_a_firework_bursts_on_a_four_whatever_is_in_the_way(table, dice, hits):
    table.terrain("hedge", rect=[9, 0, 9.5, 24])
    table.place("gandalf-the-grey", (6, 12), mount="cart", might=0)
    table.place(ORC)

    table.play(dice)

    assert [each["strength"] for each in table.events("hit")] == hits


def test_no_firework_is_aimed_beyond_six_inches_or_at_the_invisible(table):
    table.place("gandalf-the-grey", (4, 12), mount="cart")
    table.place(ORC, (11.8, 12))
    gollum = table.place("gollum", (4, 16), might=0)
    table.prepare(lambda b: b.add_effect(WearingTheRing, b[gollum.id], Until.GAME))

    table.play([6])

    assert not table.events("dice", what="Fireworks")


def test_shadowfax_has_will_of_his_own_that_his_rider_cannot_cast_with(table):
    gandalf = table.place("gandalf-the-white", mount="shadowfax")

    assert (gandalf.value(Stat.MOVE), gandalf.state.will, gandalf.steed.state.will) == (12, 6, 2)


def test_shadowfax_can_resist_for_his_rider(table):
    wraith = table.place("ringwraith", (4, 12))
    gandalf = table.place("gandalf-the-white", mount="shadowfax", will=0, might=0, wargear=[])

    table.cast(wraith, "transfix", gandalf, resist=1, dice=[4, 5])

    assert not gandalf.is_helpless and gandalf.steed.state.will == 1


# The Ring


@pytest.mark.parametrize("is_alone", [True, False])
def test_the_ring_takes_a_wearer_who_is_the_last_of_his_force(table, is_alone):
    table.rule("lost-to-the-ring")
    frodo, man = table.place(FRODO), table.place(MAN, (4, 4))
    table.lose(*[man.id] * is_alone)

    assert bool(table.reach("ring", frodo).caution) == is_alone
    table.do("ring", frodo)
    assert frodo.on_table != is_alone
