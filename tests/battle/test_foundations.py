"""What later scenarios need of the battle model, each shown on a small made-up board."""

from dataclasses import replace

import pytest
from pytest import approx

from game.battle.acts import confirm
from game.battle.fights.fight import fights_on
from game.battle.ground import look
from game.battle.missiles import Missile
from game.battle.ratings import Stat
from game.battle.rule import RULES, ScenarioRule
from game.battle.shooting import aim
from game.battle.state import Where
from game.battle.threats import next_route
from game.core.errors import Illegal
from game.core.match import Match
from tests.battle.soundness import faults, folded
from tests.battle.table import NORTH, WEST

MAN, RANGER, ORC, SAM = "warrior-of-rohan", "ranger-of-gondor", "orc-warrior", "samwise-gamgee"
LONG = {"base_mm": 50.8, "base_length_mm": 152.4, "height": 6}  # 2" by 6", facing east at first


@pytest.fixture
def add_rule(table, monkeypatch):
    """Puts a rule of the test's own on the board."""

    def add(kind):
        kind.name = kind.heading = "made-up"
        monkeypatch.setitem(RULES, kind.name, kind)
        table.rule(kind.name)

    return add


def is_sound(table):
    return not list(faults(table.game)) and folded(table.game) == table.game.state.told()


def shot(table, shooter, target):
    shooter = table.battle[shooter.id]
    return aim(shooter, shooter.has(Missile), table.battle[target.id])


# Seat, force and alignment


def test_two_seats_share_a_force_and_each_moves_its_own(table):
    man, sam = table.place(MAN, (4, 4)), table.place(SAM, (8, 4), seat="ann")
    table.place(ORC, (20, 20))

    table.route(man)
    assert table.decision.seat == "good" and "not yours" in table.decision.excuse(sam.id)
    table.route(sam)
    assert table.decision.seat == "ann" and not table.offers("move", man)
    assert not sam.is_enemy_of(table.battle[man.id])


def test_a_seat_concedes_to_the_enemy_and_not_to_its_ally(table):
    table.place(MAN, (4, 4))
    table.place(SAM, (8, 4), seat="ann")
    match = Match(table.game)

    match.concede("ann")

    assert match.result.winner == "evil"


def test_two_evil_forces_are_enemies_and_one_seat_may_play_both(table):
    table.board["forces"]["uruks"] = {"alignment": "evil", "seat": "evil", "models": []}
    orc = table.place(ORC, (8, 12))
    uruk = table.place("uruk-hai-scout", (12, 12), force="uruks")

    table.charge(orc, uruk)

    assert table.game.seats == ("good", "evil")
    assert table.fight([2, 5, 1]) == "uruks"


def test_two_forces_that_fight_one_model_are_both_against_it(table):
    table.board["forces"]["wild"] = {"alignment": "evil", "models": []}
    orc = table.place(ORC)
    man = table.place(MAN, touching=orc, side=WEST)
    warg = table.place(ORC, touching=orc, force="wild")

    assert [fight.sides for fight in fights_on(table.battle)] == [((man.id, warg.id), (orc.id,))]


def test_a_model_that_changes_hands_has_new_friends_and_keeps_its_alignment(table):
    orc = table.place(ORC, (12, 12))
    sam = table.place(SAM, touching=orc, side=WEST)
    man = table.place(MAN, (11, 18))
    table.place(MAN, (11, 15), force="evil")
    table.prepare(lambda battle: battle.change(battle[sam.id], force="evil"))

    assert sam.seat == "evil" and not sam.is_engaged and is_sound(table)
    assert "will not risk" in shot(table, sam, man).refusal  # a Good friend stands between
    assert sam.profile.alignment == "good" and sam.force.alignment == "evil"


def test_a_rule_can_give_one_model_to_another_seat(table, add_rule):
    class Possessed(ScenarioRule):
        def seat(self, model):
            return "evil" if model.is_a("Hobbit") else None

    add_rule(Possessed)
    sam = table.place(SAM, (4, 4))

    table.route(sam)

    assert (table.decision.seat, sam.force.id) == ("evil", "good")


# Height


def test_a_model_takes_the_stairs_to_a_top_and_stands_on_one_surface(table):
    table.terrain("ledge", id="ledge", rect=[12, 0, 24, 24])
    table.terrain("ledge", id="tomb", rect=[13.5, 11, 17, 13], height=1.3)
    table.terrain("stairs", id="steps", rect=[11, 11, 12, 13])
    man = table.place(MAN, (10, 12))

    with pytest.raises(Illegal, match="too high a step"):
        table.move(man, (10, 9), (12.2, 9))
    stood = []
    for x in (11.5, 13, 15):
        table.move(man, (x, 12))
        stood.append((man.state.on, man.body.elevation))

    assert stood == [("steps", 0.5), ("ledge", 1), ("tomb", 1.3)] and is_sound(table)


@pytest.mark.parametrize(("height", "visible"), [(0, False), (4, True)])
def test_sight_passes_over_a_rock_from_a_high_enough_top(table, height, visible):
    table.terrain("ledge", rect=[2, 10, 5, 14], height=height)
    table.terrain("rock", rect=[8, 6, 9, 18], height=2)
    man, orc = table.place(MAN, (4, 12)), table.place(ORC, (16, 12))
    man, orc = table.battle[man.id], table.battle[orc.id]

    assert look(man, orc).visible == look(orc, man).visible == visible


def test_a_model_at_the_foot_of_a_cliff_cannot_charge_one_on_top(table):
    table.terrain("ledge", rect=[12, 0, 24, 24], height=2)
    man, orc = table.place(MAN, (9, 12)), table.place(ORC, (12.5, 12))

    assert orc.id not in table.route(man).charges


# Terrain that moves or changes


def test_a_platform_carries_whoever_stands_on_it(table):
    table.terrain("deep-water", rect=[10, 0, 20, 24])
    table.terrain("raft", id="floe", rect=[10, 10, 13, 13])
    rider, ashore = table.place(MAN, (10.5, 11)), table.place(MAN, (9, 12.5))
    orc = table.place(ORC, touching=rider, side=WEST)
    other = table.place(MAN, touching=rider)
    version = table.battle.terrain.version

    table.battle.move_piece("floe", (2, 1))

    assert (rider.at, other.at, ashore.at) == ((12.5, 12), (13.484, 12), (9, 12.5))
    assert [e["model"] for e in table.events("moved", cause="carried")] == [other.id, rider.id]
    assert table.battle.terrain.version > version and not orc.is_engaged and is_sound(table)


def test_paths_and_sight_follow_each_change_of_the_terrain(table):
    table.terrain("rock", id="door", rect=[10, 0, 11, 24])
    man, orc = table.place(MAN, (8, 12)), table.place(ORC, (13, 12))
    battle, door = table.battle, table.battle.terrain["door"]

    def state_of_things():
        route = next_route(battle[man.id])
        return look(battle[man.id], battle[orc.id]).visible, orc.id in route.charges

    seen = [state_of_things()]
    battle.lift_piece("door")
    seen.append(state_of_things())
    battle.lay_piece(door)
    seen.append(state_of_things())

    assert seen == [(False, False), (True, True), (False, False)]
    assert battle.terrain.version == 2 and is_sound(table)


def test_a_model_is_left_in_the_water_when_its_bridge_goes(table):
    table.terrain("deep-water", rect=[10, 0, 20, 24])
    table.terrain("raft", id="bridge", rect=[10, 10, 20, 13])
    man = table.place(MAN, (15, 11))
    bridge = table.battle.terrain["bridge"]

    table.battle.lift_piece("bridge")
    assert man.is_swimming and man.state.on is None

    table.battle.lay_piece(bridge)
    assert not man.is_swimming and man.state.on == "bridge" and is_sound(table)


def test_a_fight_ends_when_its_barrier_goes(table):
    table.terrain("wall", id="gate", rect=[10, 0, 10.5, 24])
    man, orc = table.place(MAN, (8, 12)), table.place(ORC, (11, 12))
    table.charge(man, orc)
    assert man.is_engaged

    table.battle.lift_piece("gate")

    assert not man.is_engaged and is_sound(table)


def test_a_fight_ends_when_the_ground_lifts_one_side_out_of_it(table):
    table.terrain("raft", id="hoist", rect=[12.5, 10, 15, 14])
    man = table.place(MAN)
    table.place(ORC, touching=man)

    table.battle.lay_piece(replace(table.battle.terrain["hoist"], height=3))

    assert not man.is_engaged and is_sound(table)


# Two boards


@pytest.fixture
def two_boards(table):
    table.board |= {"size": [12, 12], "areas": [[0, 0, 12, 12], [14, 0, 24, 10]]}
    return table


def test_nothing_reaches_from_one_board_to_the_other(two_boards):
    table = two_boards
    archer, wraith = table.place(RANGER, (11, 5)), table.place("ringwraith", (15, 5))

    with pytest.raises(Illegal, match="playing area"):
        table.move(archer, (14.6, 7))
    assert not table.route(archer).charges and shot(table, archer, wraith).refusal
    assert not look(table.battle[archer.id], table.battle[wraith.id]).visible
    assert archer.value(Stat.COURAGE) == archer.profile.courage  # no Harbinger of Evil
    table.route(wraith)
    assert not table.offers(f"cast:{wraith.id}:transfix")


def test_both_boards_are_played_in_one_turn_and_each_has_its_edges(two_boards):
    table = two_boards
    west, east = table.place(MAN, (9, 5)), table.place(MAN, (16, 5))
    table.rule("exit", models="good", edge="east")

    table.move(east, (19, 5)).move(west, (11.5, 5))

    assert east.at == (19, 5) and west.state.where is Where.ESCAPED and is_sound(table)


# Big bases


def test_a_wide_disc_needs_a_wide_gap_and_is_measured_from_its_rim(table):
    table.terrain("rock", rect=[10, 0, 11, 11.25])
    table.terrain("rock", rect=[10, 12.75, 11, 24])
    table.priority = "evil"
    troll, man = table.place(ORC, (8, 12), base_mm=50.8), table.place(MAN, (4, 12))

    with pytest.raises(Illegal, match="in the way"):
        table.move(troll, (12.5, 12))
    table.charge(troll, man)

    assert troll.at == approx((4 + 25 / 50.8 + 1, 12), abs=0.006) and troll.is_engaged


def test_a_long_base_turns_and_then_goes_straight(table):
    beast = table.place(MAN, (12, 8), **LONG)

    with pytest.raises(Illegal, match="go straight ahead"):
        table.move(beast, (12, 10), (14, 12))
    table.move(beast, (12, 12))

    assert beast.state.facing == NORTH and is_sound(table)
    assert [*beast.base.ends[0], *beast.base.ends[1]] == approx([12, 10, 12, 14])


def test_a_long_base_cannot_turn_without_room_however_short_its_step(table):
    beast = table.place(MAN, (12, 22), **LONG)

    with pytest.raises(Illegal, match="no room to turn"):
        table.move(beast, (12, 22.003))


@pytest.mark.parametrize("kind", ["wall", "ledge"])
@pytest.mark.parametrize(("height", "x"), [(2, 12), (2.1, 7)])
def test_a_long_base_is_stopped_only_by_what_is_over_two_inches_high(table, kind, height, x):
    table.terrain(kind, rect=[10, 0, 10.5, 24], height=height)
    beast = table.place(MAN, (6, 12), **LONG)

    assert table.route(beast).towards((12, 12))[-1] == approx((x, 12), abs=0.01)


def test_a_long_base_charges_with_the_end_that_it_has_turned_to_the_enemy(table):
    beast, orc = table.place(MAN, (12, 8), **LONG), table.place(ORC, (12, 16))

    assert not table.route(beast).judge(table.route(beast).towards(orc.at)).charges
    table.charge(beast, orc)

    assert beast.at == approx((12, 16 - 25 / 50.8 - 3), abs=0.006)
    assert beast.is_engaged and is_sound(table)


def test_range_to_a_long_base_is_measured_as_it_faces(table):
    table.priority = "evil"
    beast, sam = table.place(ORC, (12, 4), **LONG), table.place(SAM, (12, 16))

    table.move(beast, (12, 5))

    assert shot(table, sam, beast).refusal == ""  # 7.5" from its front, but 9.5" from its middle


def test_the_foes_of_a_long_base_give_ground_even_when_it_loses(table):
    beast = table.place(ORC, (12, 12), **LONG)
    man = table.place(MAN, (12, 13.492))

    assert table.fight([6, 1, 1]) == "good"

    assert beast.at == (12, 12) and man.at == approx((12, 14.492), abs=0.05)
    assert not table.events("trapped")


# Models off the table


@pytest.mark.parametrize("where", [each for each in Where if each is not Where.TABLE])
def test_a_model_off_the_table_is_in_nobodys_way_and_can_come_back(table, where):
    man, wraith = table.place(MAN, (8, 12)), table.place("ringwraith", (11, 12))
    host = table.place(ORC, (20, 20)).id if where is Where.CARRIED else None
    table.prepare(lambda battle: battle.remove(battle[wraith.id], where, "gone", host=host))

    assert table.route(man).allows([man.at, (14, 12)])
    assert (wraith.state.where, wraith.state.host) == (where, host)
    assert man.value(Stat.COURAGE) == man.profile.courage

    table.battle.place(table.battle[wraith.id], (11, 12))
    assert (wraith.state.where, wraith.state.host) == (Where.TABLE, None) and is_sound(table)
    assert man.value(Stat.COURAGE) == man.profile.courage - 1


# Other fates than death


def test_a_rule_can_capture_a_model_that_would_be_slain(table, add_rule):
    class TakenAlive(ScenarioRule):
        def instead_of_death(self, battle, model, cause):
            battle.remove(model, Where.CAPTURED, "captured")
            return True

    add_rule(TakenAlive)
    man = table.place(MAN)
    table.place(ORC, touching=man)
    table.board["victory"].append({"winner": "evil", "slain": man.id, "reason": "Slain"})

    table.fight([1, 6, 6])

    assert man.state.where is Where.CAPTURED and table.game.result.reason == "Time"
    assert is_sound(table)


def test_a_rule_can_ask_a_question_and_leave_the_fallen_on_the_table(table, add_rule):
    class KnockedOut(ScenarioRule):
        def instead_of_death(self, battle, model, cause):
            if spared := (yield from confirm(model, "spare", "Play dead?", "Yes", "No")):
                battle.wound(model, -1, None)
                battle.change(model, prone=True)
            return spared

    add_rule(KnockedOut)
    man = table.place(MAN)
    table.place(ORC, touching=man)

    table.fight([1, 6, 6], spare="yes")

    assert man.on_table and man.is_prone and man.state.wounds == 1 and is_sound(table)
