"""Gandalf's powers and his ring."""

from fractions import Fraction

import pytest

from game.battle.acts import Act
from game.battle.magic.blast import SorcerousBlast, chance_to_be_lost
from game.battle.magic.boons import Protected, Shining, Terrifying
from game.battle.magic.casting import Channelling, casting_roll, will_to_spare
from game.battle.magic.powers import Transfixed
from game.battle.ratings import Store
from game.battle.rule import ScenarioRule
from game.battle.shooting import shots_of
from game.battle.threats import could_cast_at
from game.core.decisions import Option
from tests.battle.table import NORTH, SOUTH

GANDALF, MAN, ORC = "gandalf-the-grey", "warrior-of-rohan", "orc-warrior"


class DoorToBreak(ScenarioRule, name="door-to-break"):
    """A blast can break the door, and is worth saving 4 Will for."""

    def will_wanted(self, model):
        return 4

    def move_actions(self, battle, model):
        def blast(_):
            cast = yield from casting_roll(battle, model, model.has(SorcerousBlast), "the door")
            battle.note("broken", cast)

        if model.has(SorcerousBlast) and not model.did("cast"):
            yield Act(Option(id=f"break:{model.id}", label="Break it", subject=model.id), blast)


def wizard(table, at=(4, 12), channelling=False, **changes):
    gandalf = table.place(GANDALF, at, **changes)
    if channelling:
        table.afflict(gandalf, Channelling)
    return gandalf


def hits(table):
    return [(event["target"], event["strength"]) for event in table.events("hit")]


def why_not(table, caster, power, target):
    return table.reach(f"cast:{caster.id}:{power}").why_not(target.id)


# Blinding Light


def test_only_a_six_hits_those_in_the_light(table):
    gandalf, archer = wizard(table), table.place(ORC, (16, 12), gear=["orc-bow"], shoot=3)
    near = table.place(MAN, touching=gandalf, gap=6, side=NORTH)
    far = table.place(MAN, touching=gandalf, gap=6.1, side=SOUTH)

    table.cast(gandalf, "blinding-light", dice=[2])

    needs = {shot.target.id: shot.needs for shot in shots_of(table.battle[archer.id])}
    assert needs == {gandalf.id: 6, near.id: 6, far.id: 3} and gandalf.state.will == 6
    table.shoot(archer, "orc-bow", near, dice=[5])
    assert not table.events("shot")[0]["hits"]


@pytest.mark.parametrize(
    ("channelling", "will", "lasts"), [(False, 6, False), (True, 6, True), (True, 0, False)]
)
def test_channelled_light_outlasts_the_turn_if_there_is_will_left(table, channelling, will, lasts):
    gandalf = wizard(table, channelling=channelling, will=will)

    table.cast(gandalf, "blinding-light", dice=[2])
    assert gandalf.has(Shining)
    table.play()

    assert bool(gandalf.has(Shining)) == lasts


def test_the_light_shows_an_enemy_in_the_dark(table):
    gandalf, archer = wizard(table, (12, 12)), table.place("ranger-of-gondor", (2, 2))
    table.place(ORC, (20, 12)), table.place(ORC, (23, 23))
    table.rule("sight-limit", models="good", reach=6, darkness=True)

    assert not shots_of(table.battle[archer.id])
    table.cast(gandalf, "blinding-light", dice=[2])

    assert [shot.target.at for shot in shots_of(table.battle[archer.id])] == [(20, 12)]


# Terrifying Aura


@pytest.mark.parametrize(("channelling", "dice"), [(False, [3, 4]), (True, [6, 3, 4])])
def test_a_terrifying_aura_stops_a_charge(table, channelling, dice):
    gandalf, orc = wizard(table, channelling=channelling), table.place(ORC, (8, 12), courage=2)
    table.place(ORC, (20, 20))

    table.cast(gandalf, "terrifying-aura", dice=[2]).charge(orc, gandalf, dice=dice)

    assert orc.at == (8, 12)


def test_the_aura_lasts_until_the_last_will_is_spent(table):
    table.turns = 2
    gandalf = wizard(table, will=1)

    table.cast(gandalf, "terrifying-aura", dice=[2])
    table.play([6, 1], until="declare").reach("move", gandalf)
    assert gandalf.has(Terrifying) and table.battle.state.turn == 2
    table.cast(gandalf, "blinding-light", will=2, dice=[2, 2])

    assert not gandalf.has(Terrifying)


def test_there_is_no_aura_without_will_to_keep_it_up(table):
    gandalf = wizard(table, will=0)

    assert "no Will left" in table.reach(f"cast:{gandalf.id}:terrifying-aura").refusal


# Holding, protecting and strengthening


@pytest.mark.parametrize(("power", "face"), [("immobilise", 3), ("command", 4)])
def test_an_enemy_is_held(table, power, face):
    gandalf, orc = wizard(table), table.place(ORC, (12, 12))

    table.cast(gandalf, power, orc, dice=[face])
    if power == "command":
        table.move(orc, (15, 12))

    assert orc.has(Transfixed) and orc.at == ((15, 12) if power == "command" else (12, 12))


@pytest.mark.parametrize(("channelling", "safe"), [(False, "a"), (True, "ab")])
def test_the_protected_cannot_be_the_target_of_a_power(table, channelling, safe):
    gandalf, wraith = wizard(table, channelling=channelling), table.place("ringwraith", (12, 12))
    near, far = table.place(MAN, (4, 15)), table.place(MAN, (4, 7))

    table.cast(gandalf, "protection-of-the-valar", gandalf, dice=[4])

    models = {"a": gandalf, "b": near, "c": far}
    refused = (
        key for key, m in models.items() if "protected" in why_not(table, wraith, "transfix", m)
    )
    assert "".join(refused) == safe
    table.play()
    assert not gandalf.has(Protected)


@pytest.mark.parametrize(("channelling", "dice", "gain"), [(False, [4], 1), (True, [4, 5], 3)])
def test_will_is_strengthened_beyond_the_profile(table, channelling, dice, gain):
    gandalf = wizard(table, channelling=channelling)
    hero, man = table.place("aragorn-strider", (8, 12)), table.place(MAN, (8, 16))

    assert "no Hero" in why_not(table, gandalf, "strengthen-will", man)
    table.cast(gandalf, "strengthen-will", hero, dice=dice)

    assert hero.state.will == hero.profile.will + gain


def test_a_power_for_oneself_is_no_threat_to_a_far_enemy(table):
    gandalf = wizard(table, powers=[{"rule": "blinding-light", "casting": 2}])
    orc = table.place(ORC, (8, 12))

    assert not could_cast_at(table.battle[gandalf.id], table.battle[orc.id])


# Collapse Rocks


@pytest.mark.parametrize(("kind", "falls"), [("pillar", True), ("rubble", True), ("tree", False)])
def test_rocks_fall_only_where_there_are_some(table, kind, falls):
    table.terrain(kind, rect=[9, 11, 10, 13])
    gandalf, near, far = wizard(table), table.place(ORC, (8, 12)), table.place(ORC, (4, 16))

    assert "no rocks" in why_not(table, gandalf, "collapse-rocks", far)
    assert (not why_not(table, gandalf, "collapse-rocks", near)) == falls


@pytest.mark.parametrize("channelling", [False, True])
def test_underground_the_roof_falls_and_channelled_it_spreads(table, channelling):
    table.rule("underground")
    gandalf, orc = wizard(table, channelling=channelling), table.place(ORC, (9, 12))
    man = table.place(MAN, touching=orc, gap=2)
    table.place(ORC, touching=orc, gap=2.1, side=NORTH)

    table.cast(gandalf, "collapse-rocks", orc, dice=[5, 6] + [1] * channelling)

    assert hits(table) == [(orc.id, 5)] + [(man.id, 5)] * channelling and not orc.on_table


# Sorcerous Blast


@pytest.mark.parametrize("channelling", [False, True])
def test_a_blast_throws_fells_and_hits(table, channelling):
    gandalf, orc = wizard(table, channelling=channelling), table.place(ORC, (8, 12))

    table.cast(gandalf, "sorcerous-blast", orc, dice=[5, 4, 1])

    assert orc.at == (12, 12) and orc.is_prone and hits(table) == [(orc.id, 5 + channelling)]


def test_a_blast_bowls_over_whoever_is_met_and_both_fights(table):
    gandalf, orc, met = wizard(table), table.place(ORC, (8, 12)), table.place(ORC, (11, 12))
    first, second = (table.place(MAN, touching=each, side=NORTH) for each in (orc, met))

    table.cast(gandalf, "sorcerous-blast", orc, dice=[5, 6, 1, 1, 1, 1])

    assert hits(table) == [(orc.id, 5), (met.id, 3), (first.id, 3), (second.id, 3)]
    assert all(each.is_prone for each in (orc, met, first, second))
    assert not orc.is_engaged and orc.at[0] == pytest.approx(10, abs=0.01)


def test_a_strong_model_stops_a_blasted_one_and_both_are_hit(table):
    gandalf, orc = wizard(table), table.place(ORC, (8, 12))
    troll = table.place(ORC, (11, 12), strength=6)

    table.cast(gandalf, "sorcerous-blast", orc, dice=[5, 6, 1, 1, 1])

    assert hits(table) == [(orc.id, 5), (orc.id, 3), (troll.id, 3)] and not troll.is_prone


@pytest.mark.parametrize(("x", "strengths"), [(8, [5, 3]), (22, [5])])
def test_a_wall_hurts_and_the_edge_of_the_board_does_not(table, x, strengths):
    table.terrain("wall", rect=[10, 0, 10.5, 24])
    gandalf, orc = wizard(table, (x - 4, 12)), table.place(ORC, (x, 12))

    table.cast(gandalf, "sorcerous-blast", orc, dice=[5, 6] + [1] * len(strengths))

    assert [strength for _, strength in hits(table)] == strengths


def test_a_blast_throws_its_target_into_a_chasm(table):
    table.terrain("chasm", rect=[10.5, 0, 12, 24])
    gandalf, orc = wizard(table), table.place(ORC, (8, 12))
    table.place(ORC, (13, 12))

    assert chance_to_be_lost(table.battle[gandalf.id], table.battle[orc.id]) == Fraction(4, 6)
    table.cast(gandalf, "sorcerous-blast", orc, dice=[5, 6])

    assert table.events("removed")[0]["cause"] == "fell" and not hits(table)


def test_a_blast_off_a_ledge_is_a_fall_as_well(table):
    table.terrain("ledge", rect=[0, 0, 9, 24], height=2)
    gandalf, orc = wizard(table), table.place(ORC, (8, 12))

    table.cast(gandalf, "sorcerous-blast", orc, dice=[5, 3, 1, 1])

    assert orc.at == (11, 12) and hits(table) == [(orc.id, 3), (orc.id, 5)]


# Casting at terrain, and Narya


@pytest.mark.parametrize(("face", "broken"), [(4, False), (5, True)])
def test_a_power_can_be_cast_at_something_that_is_no_model(table, face, broken):
    table.rule("door-to-break")
    gandalf = wizard(table)

    assert will_to_spare(table.battle[gandalf.id]) == 3
    table.do("break", gandalf, dice=[1, face], cast=2)

    assert table.battle.noted("broken") is broken and gandalf.points(Store.WILL) == 5
    assert table.events("cast")[0].text.endswith("Sorcerous Blast on the door.")
    assert not table.offers(f"cast:{gandalf.id}:blinding-light")


@pytest.mark.parametrize(
    ("might", "dice", "answers"),
    [(0, [3, 4], {}), (0, [4], {}), (1, [3, 4], {"reroll": "yes"}), (1, [3], {"might": "might:1"})],
)
def test_narya_rolls_a_failed_fate_die_again(table, might, dice, answers):
    gandalf, archer = wizard(table, might=might), table.place(ORC, (16, 12), gear=["orc-bow"])

    table.shoot(archer, "orc-bow", gandalf, dice=[6, 6, *dice], fate="yes", **answers)

    assert (gandalf.state.wounds, gandalf.state.fate) == (3, 2)
