"""The special rules of the Shire, Bree, the Old Forest and Rivendell."""

from fractions import Fraction

import pytest
from pytest import approx

from game.battle.fights.forecast import charge_odds
from game.battle.magic.powers import Transfixed
from game.battle.ratings import Stat
from game.battle.rules.ring import WearingTheRing
from game.battle.state import Where
from game.battle.wounds import Blow
from game.core.errors import BadFile, Illegal
from tests.battle.table import BASE, NORTH, WEST

MAN, ORC, WRAITH, WIGHT = "warrior-of-rohan", "orc-warrior", "ringwraith", "barrow-wight"
TOM, GOLDBERRY, GILDOR, ARWEN = "tom-bombadil", "goldberry", "gildor-inglorion", "arwen-undomiel"
BARLIMAN, HARRY, GLORFINDEL = "barliman-butterbur", "harry-goatleaf", "glorfindel"


def singer(table, profile=TOM, at=(8, 12), **changes):
    """Tom or Goldberry, with the company that they need in order to stay."""
    model = table.place(profile, at, **changes)
    table.place(MAN, (1, 1))
    if profile == GOLDBERRY:
        table.place(TOM, (1, 23))
    return model


either_singer = pytest.mark.parametrize("profile", [TOM, GOLDBERRY])


# Maggot


@pytest.mark.parametrize("dog", ["grip", "fang", "wolf"])
@pytest.mark.parametrize(("master_is_lost", "courage"), [(False, 5), (True, 3)])
def test_the_dogs_have_maggots_courage_while_he_is_on_the_board(
    table, dog, master_is_lost, courage
):
    maggot, dog = table.place("farmer-maggot", (2, 2)), table.place(dog, (22, 22))
    if master_is_lost:
        table.lose(maggot.id)

    assert dog.value(Stat.COURAGE) == courage


# Elves


@pytest.mark.parametrize(
    ("profile", "mount", "kind", "far"),
    [
        (GILDOR, None, "wood", 8),
        (GILDOR, None, "rubble", 4),
        (GLORFINDEL, None, "bush", 6),
        (ARWEN, "horse", "wood", 2.5),
        (ARWEN, "asfaloth", "wood", 12),
        ("frodo-baggins", "asfaloth", "wood", 3),
    ],
)
def test_woods_are_open_to_a_woodland_creature_on_foot_or_on_asfaloth(
    table, profile, mount, kind, far
):
    table.terrain(kind, rect=[0, 0, 24, 24])
    route = table.route(table.place(profile, (4, 12), mount=mount))

    assert route.allows([(4, 12), (4 + far, 12)]) and not route.allows([(4, 12), (4.1 + far, 12)])


@pytest.mark.parametrize(
    ("gap", "cover", "mount", "seen"),
    [
        (6.1, True, None, False),
        (6, True, None, True),
        (9, False, None, True),
        (9, True, "horse", True),
    ],
)
def test_an_elven_cloak_hides_a_walker_in_cover_from_beyond_six_inches(
    table, gap, cover, mount, seen
):
    if cover:
        table.terrain("bush", rect=[6, 10, 7, 14])
    gildor = table.place(GILDOR, (4, 12), mount=mount)
    wraith = table.place(WRAITH, touching=gildor, gap=gap)

    assert table.route(wraith) and table.offers(f"cast:{wraith.id}:transfix") == seen


@pytest.mark.parametrize("elf", [GILDOR, GLORFINDEL])
def test_elf_lords_cause_terror(table, elf):
    elf, orc = table.place(elf), table.place(ORC, (8, 12))

    table.charge(orc, elf, dice=[3, 4])

    assert not orc.is_engaged


def test_an_expert_rider_jumps_again(table):
    table.terrain("hedge", rect=[9, 0, 9.5, 24])
    arwen = table.place(ARWEN, (6, 12), mount="asfaloth")

    table.move(arwen, (12, 12), dice=[3, 6], reroll="yes")

    assert arwen.at[0] > 9.5 and table.offers("move", arwen)


def test_an_expert_rider_on_foot_does_not(table):
    table.terrain("hedge", rect=[9, 0, 9.5, 24])
    arwen = table.place(ARWEN, (7, 12))

    table.move(arwen, (11, 12), dice=[1])

    assert arwen.at[0] < 9


def test_an_expert_rider_swims_again(table):
    table.terrain("deep-water", rect=[0, 0, 24, 24])
    arwen = table.place(ARWEN, mount="asfaloth")

    table.do("begin", arwen, dice=[2, 5], reroll="yes")

    assert table.route(arwen).terms.left == 12


def test_an_expert_rider_takes_the_thrown_rider_test_again(table):
    arwen, wraith = table.place(ARWEN, mount="asfaloth"), table.place(WRAITH, (4, 12))

    table.cast(wraith, "black-dart", arwen.steed, dice=[5, 3, 1, 6])

    assert not arwen.mount and not arwen.is_prone


def test_glorfindel_rolls_one_duel_die_and_one_wound_die_again(table):
    table.place(ORC, touching=table.place(GLORFINDEL, might=0))

    assert table.fight([1, 2, 3, 5, 5, 1, 1, 2, 3]) == "good"
    assert [strike["dice"] for strike in table.events("strike")] == [[1, 1], [2], [3]]


def test_transfixed_he_rolls_nothing_again(table):
    glorfindel = table.place(GLORFINDEL, might=0)
    table.place(ORC, touching=glorfindel)
    table.afflict(glorfindel, Transfixed)

    assert table.fight([1, 2, 3, 5, 1]) == "evil"


def test_the_odds_of_his_charge_count_both(table):
    glorfindel, orc = table.place(GLORFINDEL, (8, 12)), table.place(ORC)
    route = table.route(glorfindel)

    ours, _ = charge_odds(route.model, route.charges[orc.id])

    assert ours.wins == 1 - Fraction(1 + 2**4 + 3**4 + 4**4 + 5**4, 6**5)
    assert ours.wounds == ours.wins * Fraction(15, 16)


# Barrow-wights


def test_the_blades_of_the_dead_strike_at_courage(table):
    man, wight = table.place(MAN, defence=9, courage=1), table.place(WIGHT, (8, 12), fight=4)
    route = table.route(wight)
    ours, _ = charge_odds(route.model, route.charges[man.id])

    table.charge(wight, man).play([1, 6, 3])

    assert not man.on_table and ours.wounds == Fraction(7, 12) * Fraction(4, 6)


def test_the_dead_make_no_special_strikes(table):
    man = table.place(MAN)
    table.place(WIGHT, touching=man, special_strike=True)

    table.play([1, 6, 1])

    assert table.events("strike", dice=[1])


# Bree


@pytest.mark.parametrize(
    ("hero", "die", "wounds"),
    [("samwise-gamgee", 3, 1), ("samwise-gamgee", 4, 2), (HARRY, 4, 1), (HARRY, 5, 2)],
)
def test_barliman_heals_on_five_or_on_four_for_the_fellowship_once_a_turn(table, hero, die, wounds):
    barliman = table.place(BARLIMAN)
    hero = table.place(hero, touching=barliman, start={"wounds": 1})

    table.do(f"tend:{barliman.id}", hero, dice=[die])

    assert (hero.state.wounds, barliman.state.will) == (wounds, 2)
    assert not table.offers(f"tend:{barliman.id}", hero)


def test_barliman_walks_up_to_whoever_he_tends(table):
    barliman = table.place(BARLIMAN)
    harry = table.place(HARRY, touching=barliman, gap=5, start={"wounds": 1})

    table.do(f"tend:{barliman.id}", harry, dice=[5])

    assert harry.state.wounds == 2 and barliman.at[0] == approx(17, abs=0.1)


@pytest.mark.parametrize(
    ("will", "friend"),
    [
        (0, {"profile": HARRY, "start": {"wounds": 1}}),
        (3, {"profile": HARRY}),
        (3, {"profile": MAN, "wounds": 2, "start": {"wounds": 1}}),
    ],
    ids=["no Will", "unhurt", "no Hero"],
)
def test_barliman_needs_will_and_a_wounded_hero(table, will, friend):
    barliman = table.place(BARLIMAN, start={"will": will})
    friend = table.place(touching=barliman, **friend)

    assert table.route(barliman) and not table.offers(f"tend:{barliman.id}", friend)


@pytest.mark.parametrize(
    ("die", "answers", "halted"), [(2, {}, False), (3, {}, True), (2, {"might": "might:1"}, True)]
)
def test_harry_halts_an_enemy_on_three_or_more_who_may_still_cast(table, die, answers, halted):
    harry = table.place(HARRY)
    wraith = table.place(WRAITH, touching=harry, gap=6)

    table.do(f"halt:{harry.id}", wraith, dice=[die], **answers)
    assert harry.state.will == 2 and not table.offers(f"halt:{harry.id}", wraith)

    table.reach(f"cast:{wraith.id}:transfix")
    assert table.offers("move", wraith) != halted


@pytest.mark.parametrize(
    "enemy",
    [{"gap": 6.1}, {"mount": "horse"}, {"keywords": ["Monster", "Infantry"]}, {"side": WEST}],
)
def test_harry_cannot_halt_the_distant_the_mounted_monsters_or_the_unseen(table, enemy):
    table.terrain("rock", rect=[9.5, 8, 10.5, 16], height=3)
    harry = table.place(HARRY)
    orc = table.place(ORC, touching=harry, **{"gap": 3, **enemy})

    table.reach("heroic-move", harry)

    assert not table.offers(f"halt:{harry.id}", orc)


def test_one_who_is_halted_still_backs_away(table):
    harry, orc = table.place(HARRY, (8, 12)), table.place(ORC)

    table.do(f"halt:{harry.id}", orc, dice=[3]).charge(harry, orc).play([6, 1, 1])

    assert orc.at[0] == approx(13)


# Tom and Goldberry


@either_singer
def test_nothing_can_charge_shoot_or_bewitch_them(table, profile):
    model, wraith = singer(table, profile), table.place(WRAITH, gear=["orc-bow"])

    assert model.id not in table.route(wraith).charges
    assert table.decision[f"cast:{wraith.id}:transfix"].why_not(model.id)
    with pytest.raises(Illegal, match="Control Zone"):
        table.move(wraith, (8.5 + BASE, 12))
    assert table.reach(f"shoot:{wraith.id}:orc-bow").why_not(model.id)


def test_not_even_a_friends_power_reaches_them(table):
    tom = singer(table, start={"will": 3})
    goldberry = table.place(GOLDBERRY, touching=tom)

    assert table.route(goldberry) and not table.offers(f"cast:{goldberry.id}:refreshing-song")


def test_an_area_power_passes_them_by(table):
    singer(table)
    wraith = table.place(WRAITH, (11, 12))

    assert table.route(wraith) and not table.offers(f"cast:{wraith.id}:instill-fear")


def test_a_stray_missile_does_nothing_to_them(table):
    tom, man = singer(table), table.place(MAN, (4, 12))
    orc = table.place(ORC, (18, 12), gear=["elf-bow"])

    table.shoot(orc, "elf-bow", man, dice=[5, 1])

    assert tom.on_table and not table.events("hit")


@either_singer
def test_no_blow_can_wound_them(table, profile):
    model = singer(table, profile)

    assert Blow(10).chance(table.battle[model.id]) == 0


def test_one_who_is_driven_towards_them_stops_an_inch_short(table):
    tom, orc = singer(table), table.place(ORC)
    caster = table.place(MAN, (14, 12), will=1, powers=[{"rule": "instill-fear", "casting": 2}])

    table.cast(caster, "instill-fear", dice=[2, 1, 1])

    assert orc.gap(table.battle[tom.id]) == approx(1, abs=0.05)


@either_singer
def test_their_side_wins_with_no_dice_and_no_strikes_and_it_costs_one_will(table, profile):
    model, wight = singer(table, profile), table.place(WIGHT)
    table.place(MAN, touching=wight, side=NORTH)
    will, route = model.state.will, table.route(model)
    ours, theirs = charge_odds(route.model, route.charges[wight.id])

    assert table.charge(model, wight).fight([]) == "good"
    assert (ours.wins, ours.wounds, theirs.wounds) == (1, 0, 0)
    assert wight.at != (12, 12) and model.state.will == will - 1


def test_a_prone_friend_may_rise_in_the_fight_that_tom_wins(table):
    tom, orc = singer(table), table.place(ORC)
    man = table.place(MAN, touching=orc, prone=True)

    table.charge(tom, orc).play(stand="yes")

    assert not man.is_prone


def test_tom_charges_the_rings_wearer_untested(table):
    tom, frodo = singer(table), table.place("frodo-baggins", force="evil")
    table.afflict(frodo, WearingTheRing)

    table.charge(tom, frodo)

    assert tom.is_engaged


@pytest.mark.parametrize(
    ("profile", "gap", "dice"),
    [(TOM, 3, []), (TOM, 3.1, [6, 6]), (GOLDBERRY, 6, []), (GOLDBERRY, 6.1, [6, 6])],
)
def test_friends_near_them_pass_every_courage_test(table, profile, gap, dice):
    man = table.place(MAN, touching=singer(table, profile), gap=gap)
    wight = table.place(WIGHT, touching=man, gap=3)

    table.charge(man, wight, dice=dice)

    assert man.is_engaged


@pytest.mark.parametrize("kind", ["wood", "rubble", "shallow-water"])
@pytest.mark.parametrize(("profile", "unhindered"), [(TOM, True), (GOLDBERRY, False)])
def test_no_ground_slows_tom(table, kind, profile, unhindered):
    table.terrain(kind, rect=[6, 6, 24, 18])
    route = table.route(singer(table, profile))

    assert bool(route.allows([(8, 12), (14, 12)])) == unhindered


@pytest.mark.parametrize(("profile", "crosses"), [(TOM, True), (GOLDBERRY, False)])
def test_tom_always_jumps_in_his_stride(table, profile, crosses):
    table.terrain("hedge", rect=[9, 0, 9.5, 24])
    model = singer(table, profile)

    table.move(model, (12, 12), dice=[1])

    assert (model.at[0] > 9.5) == table.offers("move", model) == crosses


@either_singer
def test_they_always_swim_at_full_speed(table, profile):
    table.terrain("deep-water", rect=[6, 6, 24, 18])
    model = singer(table, profile)

    assert table.do("begin", model, dice=[1]).route(model).terms.left == 6


def test_tom_goes_home_with_his_last_will(table):
    table.turns = 2
    tom, orc = singer(table, start={"will": 1}), table.place(ORC)

    table.charge(tom, orc).play([6, 1])

    assert tom.state.where is Where.CASUALTY


def test_they_go_home_when_nobody_else_is_left(table):
    tom, goldberry = table.place(TOM, (2, 2)), table.place(GOLDBERRY, (2, 6))
    man = table.place(MAN)
    table.place(ORC, touching=man)

    table.play([1, 6, 5])

    assert not tom.on_table and not goldberry.on_table


def test_they_wait_for_friends_who_are_yet_to_come(table):
    tom = table.place(TOM)
    table.board["forces"]["good"]["models"].append({"profile": MAN})

    table.play()

    assert tom.on_table and tom.state.will == 15


def test_goldberry_comes_only_with_tom(table):
    table.place(GOLDBERRY)

    with pytest.raises(BadFile, match="Goldberry needs"):
        table.play()
