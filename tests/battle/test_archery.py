"""Bows, thrown weapons and marksmen."""

from fractions import Fraction

import pytest

from game.battle.fights.strikes import blow_of
from game.battle.missiles import Missile
from game.battle.ratings import Stat
from game.battle.rule import Rule
from game.battle.rules.rivalry import kills_of
from game.battle.shooting import aim, shots_of
from game.battle.state import Where
from tests.battle.soundness import faults
from tests.battle.table import NORTH

LEGOLAS, GIMLI, MAN, ORC = "legolas-greenleaf", "gimli", "warrior-of-rohan", "orc-warrior"
RANGER = "ranger-of-gondor"


def shot_at(table, shooter, weapon, target):
    missile = next(each for each in shooter.all_of(Missile) if each.name == weapon)
    return aim(table.battle[shooter.id], missile, table.battle[target.id])


def have_killed(table, model, kills):
    table.prepare(lambda battle: battle.note(f"kills:{model.id}", kills))


@pytest.mark.parametrize(
    ("weapon", "reach", "strength"),
    [("uruk-hai-bow", 18, 3), ("throwing-axes", 6, 3), ("troll-chain", 3, 5), ("fiery-lash", 8, 7)],
)
def test_each_missile_has_its_range_and_strength(table, weapon, reach, strength):
    orc = table.place(ORC, (2, 2), gear=[weapon])
    near = table.place(MAN, touching=orc, gap=reach)
    far = table.place(MAN, touching=orc, gap=reach + 0.1, side=NORTH)

    assert "the range is" in shot_at(table, orc, weapon, far).refusal
    table.shoot(orc, weapon, near, dice=[6, 1])

    assert table.events("hit")[0]["strength"] == strength


def test_an_axe_is_thrown_after_a_full_move_at_one_worse(table):
    gimli, orc = table.place(GIMLI, (4, 12)), table.place(ORC, (14, 12))

    table.move(gimli, (9, 12)).shoot(gimli, "throwing-axes", orc, dice=[4])

    assert not table.events("shot")[0]["hits"]


def test_an_axe_that_kills_on_the_charge_leaves_the_rest_of_the_move(table):
    gimli, orc = table.place(GIMLI, (4, 12)), table.place(ORC, (8, 12))
    table.place(ORC, (20, 20))

    table.charge(gimli, orc, dice=[4, 6], throw="yes")

    assert not orc.on_table and table.offers("move", gimli)


def test_an_elf_bow_brings_down_a_horse_and_shakes_its_rider(table):
    elf = table.place(MAN, (4, 12), shoot=3, gear=["elf-bow"])
    rider = table.place(ORC, (16, 12), mount="horse")

    table.shoot(elf, "elf-bow", rider, dice=[3, 3, 5, 4])

    assert rider.on_table and not rider.mount and not rider.is_prone
    assert table.events("effect-begun", effect="shaken", model=rider.id)


def test_a_monstrous_mount_takes_two_shots_in_three(table):
    table.board["profiles"]["beast"] = {"like": "horse", "keywords": ["Monster"], "defence": 10}
    archer, rider = table.place(RANGER, (4, 12)), table.place(ORC, (16, 12), mount="beast")

    shot = shot_at(table, archer, "bow", rider)
    assert shot.prospect().chance == pytest.approx(4 / 6 * 2 / 6 * 2 / 6)
    table.shoot(archer, "bow", rider, dice=[3, 4])

    assert table.events("hit")[0]["target"] == rider.steed.id


def test_only_monsters_are_in_the_way_of_a_war_beast(table):
    archer, beast = table.place(RANGER, (2, 12)), table.place(ORC, (20, 12), keywords=["War Beast"])
    table.place(ORC, (8, 12))
    monster = table.place(ORC, (14, 12), keywords=["Monster"])

    assert [each.id for each in shot_at(table, archer, "bow", beast).hindrances] == [monster.id]


@pytest.mark.parametrize(("height", "in_the_way"), [(0.5, 2), (1, 1), (2, 0)])
def test_nothing_below_the_shooters_feet_is_in_the_way(table, height, in_the_way):
    table.terrain("ledge", rect=[0, 10, 6, 14], height=height)
    table.terrain("wall", rect=[9, 0, 9.5, 24])
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (20, 12))
    table.place(ORC, (14, 12))

    assert len(shot_at(table, archer, "bow", orc).hindrances) == in_the_way


def test_the_ledge_that_a_target_stands_on_is_no_cover(table):
    table.terrain("ledge", rect=[18, 0, 24, 24], height=2)
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (20, 12))

    assert shot_at(table, archer, "bow", orc).chance_to_hit == Fraction(2, 3)


def test_the_odds_share_a_shot_between_all_that_it_may_hit(table):
    archer, man = table.place(ORC, (4, 12), gear=["orc-bow"]), table.place(MAN, (16, 12))
    screen, friend = table.place(ORC, (10, 12)), table.place(ORC, touching=man, side=NORTH)

    landings = shot_at(table, archer, "orc-bow", man).landings

    assert {model.id: 12 * n for model, n in landings.items()} == {
        screen.id: 2,
        friend.id: 1,
        man.id: 1,
    }


@pytest.mark.parametrize(("rule", "shots"), [("expert-shot", 2), ("deadly-shot", 3)])
def test_a_marksman_has_several_shots_at_any_targets(table, rule, shots):
    archer = table.place(RANGER, (4, 12), rules=[rule])
    orcs = [table.place(ORC, (16, 4 + 5 * n)) for n in range(4)]

    for taken, orc in enumerate(orcs[:shots]):
        assert f"({shots - taken} left)" in table.reach(f"shoot:{archer.id}:bow").label
        table.shoot(archer, "bow", orc, dice=[3, 5])

    assert sum(not orc.on_table for orc in orcs) == shots
    assert not shots_of(table.battle[archer.id])


def test_one_deadly_shot_hits_on_a_two_past_everything_and_into_a_fight(table):
    table.terrain("wall", rect=[9, 0, 9.5, 24])
    legolas, orc = table.place(LEGOLAS, (4, 12)), table.place(ORC, (20, 12))
    table.place(MAN, (14, 12)), table.place(MAN, touching=orc, side=NORTH)
    table.place(ORC, (4, 22))

    table.move(legolas, (5, 12))
    assert "will not risk" in shot_at(table, legolas, "elf-bow", orc).refusal
    assert shot_at(table, legolas, "deadly-shot", orc).chance_to_hit == Fraction(5, 6)
    table.shoot(legolas, "deadly-shot", orc, dice=[2, 5])

    assert not orc.on_table and not shots_of(table.battle[legolas.id])


def test_there_is_no_deadly_shot_after_an_ordinary_one(table):
    legolas, orc = table.place(LEGOLAS, (4, 12)), table.place(ORC, (20, 12))

    assert table.reach(f"shoot:{legolas.id}:deadly-shot")
    table.shoot(legolas, "elf-bow", orc, dice=[1])

    assert [shot.weapon.name for shot in shots_of(table.battle[legolas.id])] == ["elf-bow"]


def test_a_deadly_shot_picks_rider_or_mount(table):
    legolas = table.place(LEGOLAS, (4, 12))
    rider = table.place(ORC, (16, 12), mount="horse", defence=7)

    assert shot_at(table, legolas, "deadly-shot", rider).prospect().chance == pytest.approx(5 / 18)
    table.shoot(legolas, "deadly-shot", rider, dice=[2, 1], mark=rider)

    assert table.events("hit")[0]["target"] == rider.id


@pytest.mark.parametrize(
    ("elf", "dwarf", "shoot", "bonus"), [(0, 1, 2, 0), (1, 1, 3, 0), (2, 1, 3, 1)]
)
def test_whoever_has_fewer_kills_tries_harder(table, elf, dwarf, shoot, bonus):
    legolas, gimli = table.place(LEGOLAS, (4, 4)), table.place(GIMLI, (4, 20))
    have_killed(table, legolas, elf), have_killed(table, gimli, dwarf)

    modifiers = blow_of(table.battle[gimli.id]).modifiers
    assert sum(each.amount for each in modifiers if each.reason == "Sitting Pretty") == bonus
    assert legolas.value(Stat.SHOOT) == shoot


def test_kills_are_counted_and_shown_in_one_line(table):
    legolas, gimli = table.place(LEGOLAS, (4, 4)), table.place(GIMLI, (4, 20))
    orc, rider = table.place(ORC, (16, 4)), table.place(ORC, (16, 12), mount="horse")

    table.shoot(legolas, "elf-bow", orc, dice=[3, 5])
    table.shoot(legolas, "elf-bow", rider, dice=[3, 1, 5, 6])

    battle = table.battle
    assert not rider.mount and (kills_of(battle[legolas.id]), kills_of(battle[gimli.id])) == (1, 0)
    lines = (rule.status(battle) for rule in battle.rules(Rule.status))
    assert [line for line in lines if "Kills" in line] == ["Kills: Legolas 1, Gimli 0"]


@pytest.mark.parametrize(("base_mm", "is_felled"), [(25, True), (40, False)])
def test_a_thrown_shield_knocks_down_the_man_sized(table, base_mm, is_felled):
    lurtz = table.place("lurtz", (4, 12), gear=["shield", "shield-throw"])
    man = table.place(MAN, (9, 12), base_mm=base_mm)

    table.shoot(lurtz, "shield-throw", man, dice=[3, 1])

    assert man.is_prone == is_felled and table.events("hit")[0]["strength"] == 4


def test_a_shield_is_gone_for_good_even_if_it_misses(table):
    table.turns = 2
    lurtz, man = (
        table.place("lurtz", (4, 12), gear=["shield", "shield-throw"]),
        table.place(MAN, (9, 12)),
    )

    table.shoot(lurtz, "shield-throw", man, dice=[1, 6, 1])
    table.reach(f"shoot:{lurtz.id}:uruk-hai-bow")

    assert not table.offers(f"shoot:{lurtz.id}:shield-throw")
    assert not table.battle.any_rule(Rule.has_shield, table.battle[lurtz.id])


def test_lurtz_chooses_how_his_warband_arrives_while_he_is_still_away(table):
    lurtz, orc = table.place("lurtz", (4, 12)), table.place(ORC, (8, 12))
    table.prepare(lambda battle: battle.remove(battle[lurtz.id], Where.RESERVE, "waiting"))

    assert table.battle.any_rule(Rule.chooses_arrival, table.battle[lurtz.id])
    assert not table.battle.any_rule(Rule.chooses_arrival, table.battle[orc.id])


# The lash and the tentacles


def lasher(table, at=(4, 12)):
    return table.place(ORC, at, gear=["fiery-lash"], shoot=3, base_mm=60, height=5)


def watcher(table):
    return table.place(ORC, (6, 12), rules=["tentacles"], shoot=3, base_mm=130, height=3)


def test_the_lash_pulls_its_victim_over_a_chasm_into_a_fight(table):
    table.terrain("chasm", rect=[8, 0, 10, 24])
    demon, man = lasher(table), table.place(MAN, (12, 12))

    table.shoot(demon, "fiery-lash", man, dice=[3, 1])

    assert table.events("moved", cause="pulled")[0]["path"][-1] == pytest.approx(
        [5.675, 12], abs=0.01
    )
    assert man.is_engaged and not demon.did("charged")


def test_a_pulled_model_goes_to_the_nearest_free_spot_and_fights_all_it_touches(table):
    beast, man = watcher(table), table.place(MAN, (13, 12))
    table.place(MAN, (9.055, 12))

    table.shoot(beast, "tentacles", man, dice=[2, 3, 1])

    assert [foe.id for foe in man.foes] == [beast.id]
    assert abs(man.at[1] - 12) == pytest.approx(1, abs=0.06) and not list(faults(table.game))


def test_with_no_room_nobody_is_pulled(table):
    table.terrain("chasm", rect=[0, 0, 9, 24])
    table.terrain("walkway", rect=[2.8, 10.8, 5.2, 13.2])
    demon, man = lasher(table), table.place(MAN, (11, 12))

    table.shoot(demon, "fiery-lash", man, dice=[3, 1])

    assert man.at == (11, 12) and not table.events("engaged")


def test_a_lash_on_the_charge_completes_it(table):
    table.priority = "evil"
    demon, man = lasher(table), table.place(MAN, (9, 12))
    table.place(ORC, (20, 20))

    table.charge(demon, man, dice=[3, 1], throw="yes")

    assert [foe.id for foe in man.foes] == [demon.id] and demon.did("charged")
    assert not list(faults(table.game))


def test_the_tentacles_have_a_roll_of_shots_and_go_on_from_a_fight(table):
    table.terrain("wall", rect=[11, 13.2, 11.5, 20])
    beast = watcher(table)
    first, second = table.place(MAN, (13, 12)), table.place(MAN, (13, 15))
    orc = table.place(ORC, touching=first)

    table.shoot(beast, "tentacles", first, dice=[3, 3, 1])
    assert beast.is_engaged and not orc.is_engaged
    table.shoot(beast, "tentacles", second, dice=[3, 1])
    assert {foe.id for foe in beast.foes} == {first.id, second.id}
    table.shoot(beast, "tentacles", first, dice=[3, 6])

    assert len(table.events("shot")) == 3 and not first.on_table
