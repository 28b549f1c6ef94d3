"""Those who ride in a howdah: how they step, shoot, are shot, take magic and fall."""

import pytest
from pytest import approx

from game.battle import ground
from game.battle.beasts.places import DRIVER, PLACES, spot_of
from game.battle.corrections import Correction
from game.battle.fights.support import supports
from game.battle.loading import read_board
from game.battle.magic.powers import Transfixed
from game.battle.missiles import Missile
from game.battle.rule import Deed, Roll
from game.battle.rules.fire import Ablaze
from game.battle.shooting import aim
from game.battle.state import Where
from game.core.errors import BadFile, Illegal
from game.core.yamlfile import Document
from tests.battle.herd import FLANK, MAN, NOSE, mumak, wounded
from tests.battle.soundness import faults, folded
from tests.battle.table import Figure

RANGER = "ranger-of-gondor"
HOWDAH = "beast/howdah"
UNHURT = [1] * 5  # the hits of one fall


def shot(table, shooter, target):
    model = table.battle[shooter.id]
    return aim(model, model.has(Missile), table.battle[target.id])


def wizard(table, power):
    return table.place("gandalf-the-grey", (16, 24), powers=[{"rule": power, "casting": 2}])


def test_the_commander_drives_and_twelve_fill_the_four_rows_behind(table):
    beast, driver, *archers = mumak(table, archers=12)

    assert driver.at == (10, 24) and beast.driver.id == driver.id
    assert {a.at for a in archers} == {(x, y) for x in (6, 7, 8, 9) for y in (23, 24, 25)}
    assert len(table.events("placed", on=beast.id)) == 13 and not list(faults(table.game))


def test_a_rider_steps_to_any_free_place_and_nowhere_else(table):
    _, driver, archer, other = mumak(table, archers=2)
    for taken_or_outside in (other.at, driver.at, (8.5, 24), (8, 28)):
        with pytest.raises(Illegal, match="only step to a free place"):
            table.move(archer, taken_or_outside)
    assert len(table.route(archer).spots) == len(PLACES) - 3
    table.move(archer, (6, 23))

    assert archer.at == (6, 23) and archer.aboard
    assert not table.offers("lie", archer) and not table.offers("move", driver)


def test_only_its_own_steps_spoil_a_riders_aim(table):
    beast, _, still, restless, runner = mumak(table, archers=3)
    man = table.place(RANGER, (30, 30))
    table.move(restless, (8, 24)).move(runner, (6, 25)).move(beast, (40, 24))

    assert (shot(table, still, man).needs, shot(table, restless, man).needs) == (4, 5)
    assert "more than half" in shot(table, runner, man).refusal


def test_a_rider_measures_from_its_own_base_and_nothing_aboard_is_in_its_way(table):
    _, driver, *archers = mumak(table, archers=12)
    man = table.place(RANGER, (32, 24))
    back, front = archers[10], archers[1]

    assert not shot(table, front, man).refusal and not shot(table, front, man).hindrances
    assert "range" in shot(table, back, man).refusal
    assert "driving" in driver.why_not(Deed.SHOOT)


def test_poisoned_arrows_roll_a_1_to_wound_again(table):
    _, _, archer = mumak(table, archers=1)
    man = table.place(RANGER, (20, 24))
    table.shoot(archer, "poisoned-bow", man, dice=[4, 1, 5])

    assert not man.on_table


def test_riders_cannot_be_charged_and_take_no_part_in_the_beasts_fight(table):
    beast, driver, archer = mumak(table, archers=1)
    table.place(RANGER, (8 + NOSE + MAN, 24))
    man = table.place(RANGER, (9, 24 + FLANK + 2))

    assert "out of reach" in table.route(man).why_no_charge(table.battle[archer.id])
    assert ground.control_zone(table.battle[archer.id]) is None
    assert beast.is_engaged and driver.id not in supports(table.battle)
    assert not shot(table, man, archer).refusal and not archer.why_not(Deed.SHOOT)


def test_the_howdah_is_in_the_way_of_shots_at_the_crew_but_not_at_the_beast(table):
    beast, _, archer = mumak(table, archers=1)
    man = table.place(RANGER, (20, 24))
    table.place(RANGER, (16, 24))

    assert [(h.id, h.needs) for h in shot(table, man, archer).hindrances] == [(HOWDAH, 5)]
    assert not shot(table, man, beast).hindrances
    table.shoot(man, "bow", archer, dice=[3, 5, 5])
    assert not archer.on_table


def test_a_shot_that_the_howdah_stops_may_damage_it(table):
    beast, _, archer = mumak(table, archers=1)
    table.shoot(table.place(RANGER, (20, 24)), "bow", archer, dice=[3, 4, 6, 6])

    assert beast.howdah.state.wounds == 4 and beast.state.wounds == 10 and archer.on_table


def test_a_wrecked_howdah_drops_its_crew_beside_the_beast(table):
    beast, *crew = mumak(table, archers=1)
    wounded(table, HOWDAH, 1)
    table.shoot(table.place(RANGER, (20, 24)), "bow", crew[1], dice=[3, 4, 6, 6, *UNHURT * 2])

    assert beast.howdah is None and beast.on_table and not beast.riders
    assert all(m.is_prone and 0 <= m.gap(beast) <= 0.1 for m in crew)
    assert not list(faults(table.game))


def test_when_the_beast_is_slain_each_rider_falls_prone_and_takes_five_hits(table):
    """Worked example 40."""
    beast, archer = mumak(table, archers=1, driver=False)
    wounded(table, beast.id, 1)
    table.shoot(table.place(RANGER, (20, 24)), "bow", beast, dice=[3, 6, 4, *UNHURT])

    assert archer.is_prone and archer.aboard is None and archer.body.elevation == 0
    assert [e["strength"] for e in table.events("hit", target=archer.id)] == [3] * 5


def test_a_full_crew_finds_room_and_may_be_put_where_the_beast_stood(table):
    beast, *crew = mumak(table, archers=12)
    wounded(table, beast.id, 1)
    man = table.place(RANGER, (20, 24))
    table.reach(f"shoot:{man.id}:bow")
    table.game.state.dice = type(table.game.state.dice)(script=(3, 6, 4, *UNHURT * 13))
    table.game.answer(table.decision[f"shoot:{man.id}:bow"].answer(beast.id))
    place = table.decision["place"]
    with pytest.raises(Illegal, match="must be within"):
        table.game.answer(place.answer({**place.suggested, crew[0].id: (30, 30)}))
    under = {model.id: model.at for model in crew}
    table.game.answer(place.answer({**under, crew[0].id: (8, 27)}))

    assert crew[1].at == under[crew[1].id] and crew[0].at == (8, 27)
    assert all(model.is_prone for model in crew)
    assert not list(faults(table.game)) and folded(table.game) == table.game.state.told()


def test_a_crewman_takes_over_at_once_from_a_slain_driver(table):
    _, driver, archer = mumak(table, archers=1)
    wounded(table, driver.id, 1)
    table.shoot(table.place(RANGER, (20, 24)), "bow", driver, dice=[3, 5, 6])

    assert archer.state.place == DRIVER and archer.at == (10, 24)
    assert "driving" in archer.why_not(Deed.SHOOT)


def test_the_crew_escapes_with_its_beast(table):
    beast, *crew = mumak(table, (40, 24), archers=2)
    table.rule("exit", models=beast.id, edge="east")
    table.move(beast, (47, 24))

    assert {model.state.where for model in (beast, *crew)} == {Where.ESCAPED}


def test_the_howdah_burns_by_itself(table):
    beast, driver = mumak(table)
    table.afflict(Figure(table, HOWDAH), Ablaze)
    table.play([6])

    assert (beast.howdah.state.wounds, beast.state.wounds, driver.state.wounds) == (4, 10, 2)


def test_a_war_spear_is_a_lance_to_a_rider_who_charges(table):
    rider = table.place("haradrim-commander", (8, 12), mount="horse")
    man = table.place(RANGER, (12, 12))
    assert not rider.modifiers(Roll.TO_WOUND)
    table.charge(rider, man)

    assert [each.amount for each in rider.modifiers(Roll.TO_WOUND)] == [1]


# Magic


def test_transfix_holds_the_beast_only_through_its_driver(table):
    beast, driver = mumak(table)
    caster = wizard(table, "transfix")
    with pytest.raises(Illegal, match="only through its driver"):
        table.cast(caster, "transfix", beast)
    table.cast(caster, "transfix", driver, dice=[6])

    assert driver.has(Transfixed) and "stands still" in beast.why_not(Deed.MOVE)


def test_compelling_the_driver_steers_the_beast_for_half_its_move(table):
    beast, driver = mumak(table)
    table.cast(wizard(table, "compel"), "compel", driver, dice=[6])
    assert table.decision.seat == "good"
    table.move(beast, (8, 40))

    assert beast.at == (8, 28) and beast.why_not(Deed.MOVE)


def test_a_blast_hurts_the_beast_but_never_shifts_it(table):
    beast, _ = mumak(table)
    table.cast(wizard(table, "sorcerous-blast"), "sorcerous-blast", beast, dice=[6, 6, 6, 6, 6])

    assert beast.at == (8, 24) and beast.state.wounds == 9 and not beast.is_prone


@pytest.mark.parametrize(("dice", "stays"), [([3], True), ([4, *UNHURT], False)])
def test_a_blasted_rider_is_knocked_down_or_over_the_side(table, dice, stays):
    _, _, archer = mumak(table, archers=1)
    table.cast(wizard(table, "sorcerous-blast"), "sorcerous-blast", archer, dice=[6, 1, *dice])

    assert archer.is_prone and bool(archer.aboard) is stays and not list(faults(table.game))


def test_an_area_power_catches_the_beast_and_every_rider_in_range(table):
    beast, driver, archer = mumak(table, archers=1)
    powers = [{"rule": "wrath-of-bruinen", "casting": 2, "range": 5.5}]
    caster = table.place("gandalf-the-grey", (16, 24), powers=powers)
    table.cast(caster, "wrath-of-bruinen", dice=[6, 1, 1])

    assert {e["target"] for e in table.events("hit")} == {beast.id, driver.id}
    assert driver.is_prone and driver.aboard and not (beast.is_prone or archer.is_prone)


# Corrections


def test_corrections_keep_the_crew_in_the_howdah(table):
    beast, driver, archer = mumak(table, archers=1)
    table.route(beast)
    table.game.correct(Correction(beast.id, at=(9, 25)))
    assert driver.at == (11, 25)
    with pytest.raises(Illegal, match="only in a free place"):
        table.game.correct(Correction(archer.id, at=(30, 30)))
    table.game.correct(Correction(archer.id, {"wounds": 0}))
    table.game.correct(Correction(archer.id, {"wounds": 1}, at=spot_of(beast.base, 14)))

    assert archer.aboard.id == beast.id and archer.at == approx((7, 24))
    assert not list(faults(table.game)) and folded(table.game) == table.game.state.told()


# The board file

BEAST = {"id": "beast", "profile": "war-mumak-of-harad", "howdah": "howdah"}
MEN = {"id": "man", "profile": "haradrim-warrior", "count": 2, "aboard": "beast"}


@pytest.mark.parametrize(
    ("evil", "more_steps", "complaint"),
    [
        ([BEAST, {**MEN, "count": 14}], [], "holds a driver and 12 more"),
        ([BEAST, {**MEN, "aboard": "baest"}], [], "baest.*beast"),
        ([{**BEAST, "howdah": None}, MEN], [], "has no howdah"),
        ([{**BEAST, "howdah": "howda"}], [], "howda"),
        ([{**BEAST, "profile": "wild-warg"}], [], "only a War Beast"),
        ([BEAST, {**MEN, "profile": "cave-troll"}], [], "only models on foot"),
        ([BEAST, {**MEN, "mount": "horse"}], [], "only models on foot"),
        ([BEAST, MEN], [{"models": "man", "at": [20, 5]}], "comes on with its War Beast"),
    ],
)
def test_a_mistake_in_a_crew_is_reported_once(evil, more_steps, complaint):
    board = {
        "title": "Made up",
        "size": [24, 24],
        "forces": {"good": {"models": [{"profile": RANGER}]}, "evil": {"models": evil}},
        "deployment": [
            {"models": "good", "at": [20, 20]},
            {"models": "beast", "at": [8, 8]},
            *more_steps,
        ],
        "victory": [{"winner": "good", "slain": "beast", "reason": "It is slain"}],
    }
    with pytest.raises(BadFile, match=complaint) as caught:
        read_board(Document.of(board, "made-up"), "made-up")

    assert len(caught.value.faults) == 1
