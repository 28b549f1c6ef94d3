"""Lake-town's doorways, outhouses, lanterns and wet planks."""

import pytest

from game.battle import ground
from game.battle.locations.creatures import creatures, rouse
from game.battle.rule import Deed
from game.core.errors import BadFile
from tests.battle.soundness import faults
from tests.battle.table import BASE

MAN, ORC = "warrior-of-rohan", "orc-warrior"
RADIUS = BASE / 2
AT_THE_DOOR = (8 - RADIUS - 0.001, 12)


def house(table):
    table.terrain("stilt-house", rect=[8, 8, 18, 16])
    table.terrain("house-door", id="west", rect=[7.8, 11.4, 8.2, 12.6])
    table.terrain("house-door", id="east", rect=[17.8, 11.4, 18.2, 12.6])
    table.terrain("house-door", id="north", rect=[12.4, 15.8, 13.6, 16.2])
    table.terrain("stilt-house", rect=[8, 1, 18, 4])
    table.terrain("house-door", id="next-door", rect=[7.8, 2, 8.2, 3])
    table.rule("doorways")


def doors(table, model):
    table.reach("finish")
    ids = (offer.id for offer in table.decision.offers)
    return {each.split(":")[-1] for each in ids if each.startswith(f"passage:{model.id}:")}


def test_a_model_at_a_door_runs_through_to_any_other_of_that_house(table):
    house(table)
    man = table.place(MAN, AT_THE_DOOR)

    assert doors(table, man) == {"east", "north"}
    table.do(f"passage:{man.id}:east")

    assert man.at == pytest.approx((18 + RADIUS, 12), abs=0.25)
    assert man.state.move.spent == 6 and not table.offers("move", man)


def test_it_must_begin_its_move_at_the_door(table):
    house(table)
    man = table.place(MAN, (5, 12))

    table.move(man, AT_THE_DOOR)

    assert not doors(table, man)


def test_the_doors_are_too_small_for_a_rider(table):
    house(table)

    assert not doors(table, table.place(MAN, (8 - 20 / 25.4 - 0.001, 12), mount="horse"))


def test_an_engaged_model_cannot_slip_indoors(table):
    house(table)
    man = table.place(MAN, AT_THE_DOOR)
    table.place(ORC, touching=man, side=180)
    table.place(MAN, (2, 2))

    assert not doors(table, man)


def test_a_door_in_a_control_zone_or_with_no_room_is_shut(table):
    house(table)
    table.terrain("rock", rect=[11, 16.3, 15, 18])
    table.place(ORC, (19.7, 12))

    assert not doors(table, table.place(MAN, AT_THE_DOOR))


def privy(table, profile=MAN, **how):
    table.terrain("outhouse", id="privy", rect=[8, 11.2, 9.6, 12.8])
    table.terrain("house-door", rect=[7.8, 11.5, 8.2, 12.5])
    table.rule("outhouses")
    return table.place(profile, AT_THE_DOOR, **how)


def test_an_outhouse_hides_a_model_and_takes_its_zone_and_its_sight(table):
    man = privy(table, gear=["bow"])
    orc = table.place(ORC, (3, 12), gear=["orc-bow"])

    table.do("hide", man)

    inside, outside = table.battle[man.id], table.battle[orc.id]
    assert man.on_table and ground.control_zone(inside) is None
    assert ground.why_unseen(inside, outside) and ground.why_unseen(outside, inside)
    assert man.why_not(Deed.SHOOT) and man.why_not(Deed.CAST)
    assert not table.route(orc).charges and not list(faults(table.game))
    table.play()
    assert not table.events("shot") and "shoot" not in [each.kind for each in table.asked]


def test_an_outhouse_holds_one_and_no_rider(table):
    first = privy(table)
    second, rider = table.place(MAN, (6, 14)), table.place(MAN, (5, 10), mount="horse")

    table.reach("hide", first)
    assert not table.offers("hide", rider)
    table.do("hide", first)

    assert table.offers("move", second) and not table.offers("hide", second)


@pytest.mark.parametrize("x", [4, 6.2])
def test_a_model_charges_out_of_an_outhouse(table, x):
    man = privy(table)
    orc, table.turns = table.place(ORC, (x, 12)), 2

    table.do("hide", man).reach("move", orc)
    table.do("finish", dice=[6, 1]).do("emerge", man).charge(man, orc)

    assert man.is_engaged and not list(faults(table.game))


def test_a_model_charges_out_at_an_enemy_who_waits_on_the_doorstep(table):
    man = privy(table)
    orc, table.turns = table.place(ORC, (4, 12)), 2

    table.do("hide", man).do("search", orc, dice=[1])
    table.do("finish", dice=[6, 1]).do("emerge", man).charge(man, orc)

    assert man.is_engaged and not list(faults(table.game))


def test_one_enemy_a_turn_tries_the_door_and_that_ends_its_move(table):
    man = privy(table)
    friend = table.place(MAN, (7, 16))
    orc, other = table.place(ORC, (4, 12)), table.place(ORC, (7, 9))

    table.do("hide", man)
    assert not table.offers("search", friend)
    table.do("search", orc, dice=[5])

    assert not (man.is_engaged or table.offers("move", orc) or table.offers("search", other))


def test_on_a_six_the_occupant_is_charged_and_is_trapped_if_it_loses(table):
    man = privy(table)
    orc = table.place(ORC, (4, 12))

    table.do("hide", man).do("search", orc, dice=[6])
    assert orc.did("charged") and man.is_engaged and not list(faults(table.game))
    table.fight([1, 6, 1, 1])

    assert table.strikes() == [False, False]
    assert not ground.hiding_place(table.battle[man.id]) and not list(faults(table.game))


def test_a_neutral_hunts_only_those_in_the_open(table):
    man = privy(table)
    table.rule("sound-of-battle", from_turn=9)
    far, table.turns = table.place(ORC, (4, 23)), 2

    table.do("hide", man).reach("move", far)
    rouse(table.battle, "moria-goblin-warrior", (4, 12), "{} comes.", "")
    table.do("finish", dice=[6, 1])

    assert creatures(table.battle)[0].at[1] > 16


def test_an_outhouse_needs_a_door(table):
    table.terrain("outhouse", id="privy", rect=[8, 11.2, 9.6, 12.8])
    table.rule("outhouses")

    with pytest.raises(BadFile, match="'privy' has no door"):
        table.play()


def night(table, lantern=(23, 23)):
    table.terrain("lantern-post", circle={"at": list(lantern), "radius": 0.1})
    table.rule("lanterns")


@pytest.mark.parametrize(
    ("gap", "from_lantern", "is_seen"), [(12, 9, True), (12.1, 3.1, False), (18, 2.95, True)]
)
def test_at_night_sight_is_twelve_inches_except_by_a_lantern(table, gap, from_lantern, is_seen):
    night(table, (2 + BASE + gap, 12 + RADIUS + from_lantern + 0.1))
    archer = table.place(MAN, (2, 12), gear=["bow"])
    orc = table.place(ORC, touching=archer, gap=gap)

    table.play()

    assert ("shoot" in [each.kind for each in table.asked]) == is_seen
    assert ground.why_unseen(table.battle[orc.id], table.battle[archer.id]) or gap == 12


def test_the_dark_also_stops_spells_and_charges(table):
    night(table)
    caster = table.place(
        MAN, (2, 12), move=14, will=1, powers=[{"rule": "transfix", "range": 18, "casting": 3}]
    )
    orc = table.place(ORC, touching=caster, gap=12.5)

    assert table.route(caster).why_no_charge(table.battle[orc.id])
    assert not table.offers(f"cast:{caster.id}:transfix")


def planks(table, rect=(0, 0, 24, 24)):
    table.terrain("boardwalk", rect=list(rect))
    table.rule("slippery-walkways")
    man = table.place(MAN, (12, 12))
    return table.place(ORC, touching=man)


@pytest.mark.parametrize(("face", "strikes"), [(1, 2), (2, 1)])
def test_a_loser_who_backs_away_slips_on_a_one_before_the_strikes(table, face, strikes):
    orc = planks(table)

    table.fight([6, 1, face] + [1] * strikes)

    assert orc.is_prone == (face == 1) and len(table.strikes()) == strikes


def test_nobody_slips_off_the_planks(table):
    planks(table, (0, 0, 4, 4))

    table.fight([6, 1, 1])

    assert not table.events("dice", what="Slippery Walkways")


def test_a_loser_who_cannot_back_away_takes_no_roll(table):
    x = 12 + BASE + RADIUS + 0.01
    for rect in ([x, 10, x + 1, 14], [12.6, 12.51, x, 14], [12.6, 10, x, 11.49]):
        table.terrain("rock", rect=rect)
    orc = planks(table)

    table.fight([6, 1, 1, 1])

    assert not orc.is_prone and not table.events("dice", what="Slippery Walkways")
