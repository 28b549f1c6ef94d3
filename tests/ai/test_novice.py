"""What the novice does, on small made-up boards."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.novice import Novice
from game.battle.ratings import Store
from game.battle.rules.fire import Ablaze
from game.battle.rules.ring import WearingTheRing
from game.battle.victory import score_of
from game.core.dice import Dice
from tests.battle.table import WEST

HOBBIT, RANGER, ORC = "meriadoc-brandybuck", "ranger-of-gondor", "orc-warrior"


def aim(table, force, **goal):
    table.board["forces"][force].setdefault("goals", []).append({"text": "Do it", **goal})


def play(table, seat, *, phases=("priority", "move"), seed=1):
    """The novice takes one seat while the game is in these phases. The other does nothing."""
    game, novice = table.game, Novice(Random(seed))
    game.state.dice = replace(Dice(seed), rolled=game.state.dice.rolled)
    while (decision := game.decision) and (not phases or game.state.phase in phases):
        idle = decision.passive or decision.suggestion
        game.answer(novice.answer(game.view(seat), decision) if decision.seat == seat else idle)


def charged_by(table, model):
    return [event["defender"] for event in table.events("engaged", attacker=model.id)]


def leave_will(table, model, will):
    table.prepare(lambda b: b.adjust(b[model.id], Store.WILL, will - b[model.id].state.will))


def test_with_no_goals_it_charges_the_enemy(table):
    orc, hobbit = table.place(ORC, (8, 12)), table.place(HOBBIT, (12, 12))
    play(table, "evil")
    assert charged_by(table, orc) == [hobbit.id]


def test_a_hunter_passes_a_nearer_enemy_for_its_quarry(table):
    orc = table.place(ORC, (8, 12))
    table.place(HOBBIT, (8, 15))
    quarry = table.place(HOBBIT, (13, 12))
    aim(table, "evil", slay=quarry.id)
    play(table, "evil")
    assert charged_by(table, orc) == [quarry.id]


def test_a_hunter_finds_the_way_out_of_a_dead_end(table):
    for rect in ([10, 8, 11, 16], [5, 8, 10, 9], [5, 15, 10, 16]):
        table.terrain("rock", rect=rect)
    orc, hobbit = table.place(ORC, (9, 12)), table.place(HOBBIT, (14, 12))
    table.turns = 6
    play(table, "evil", phases=None)
    assert hobbit.id in charged_by(table, orc)


@pytest.mark.parametrize("profile", [HOBBIT, "wild-warg"])
@pytest.mark.parametrize("edge", ["north", "west"])
def test_an_escaper_leaves_by_its_exit(table, profile, edge):
    runner = table.place(profile, (7, 17), force="good")
    table.rule("exit", models=runner.id, edge=edge)
    aim(table, "good", escape=runner.id)
    table.turns = 3
    play(table, "good", phases=None)
    assert table.events("removed", model=runner.id, cause="escaped")


def test_an_escaper_takes_a_ferry_rather_than_swim(table):
    table.terrain("deep-water", rect=[12, 0, 18, 24])
    table.terrain("raft", id="raft", rect=[12, 14, 15, 17])
    runner = table.place(HOBBIT, (9, 12))
    table.rule("exit", models=runner.id, edge="east")
    table.rule("ferry", piece="raft", crew=runner.id)
    aim(table, "good", escape=runner.id)
    table.turns = 9
    play(table, "good", phases=None)
    assert table.events("removed", cause="escaped")
    assert table.events("moved", cause="carried") and not table.events("test", topic="swim")


def test_an_escaper_swims_if_there_is_no_other_way(table):
    table.terrain("deep-water", rect=[12, 0, 18, 24])
    runner = table.place(HOBBIT, (9, 12))
    table.rule("exit", models=runner.id, edge="east")
    aim(table, "good", escape=runner.id)
    table.turns = 3
    play(table, "good", phases=None)
    assert table.events("test", topic="swim")


def test_an_escaper_in_danger_moves_first_by_a_heroic_move(table):
    sam = table.place("samwise-gamgee", (12, 12))
    table.place(ORC, (8, 12))
    table.rule("exit", models=sam.id, edge="east")
    aim(table, "good", escape=sam.id)
    table.priority = "evil"
    play(table, "good")
    assert table.events("told", topic="heroic-move")
    assert sam.at[0] > 15.5


def test_a_guard_pins_the_enemy_who_threatens_its_ward(table):
    ward, guard = table.place(HOBBIT, (12, 12), move=1), table.place(RANGER, (12, 16))
    threat = table.place(ORC, (16, 13))
    table.place(ORC, (12, 20))
    aim(table, "good", guard=ward.id)
    play(table, "good")
    assert (charged_by(table, guard), charged_by(table, ward)) == ([threat.id], [])


def test_a_holder_walks_into_its_zone_and_stays(table):
    orc = table.place(ORC, (4, 4))
    table.place(HOBBIT, (22, 22))
    aim(table, "evil", hold={"rect": [10, 2, 16, 8]})
    table.turns = 4
    play(table, "evil", phases=None)
    assert 10 < orc.at[0] < 16 and 2 < orc.at[1] < 8
    assert table.events("moved")[-1].turn <= 2


def test_an_archer_stands_off_and_shoots(table):
    ranger, orc = table.place(RANGER, (4, 12)), table.place(ORC, (18, 12))
    play(table, "good", phases=None)
    assert ranger.at == (4, 12)
    assert [e for e in table.game.events if e.phase == "shoot" and orc.name in e.text]


def test_nobody_shoots_into_a_friends_fight(table):
    table.priority = "evil"
    table.place(ORC, (2, 12), gear=["orc-bow"])
    table.place(ORC, touching=table.place(HOBBIT, (14, 12)))
    play(table, "evil", phases=("priority", "move", "shoot"))
    assert not [e for e in table.events("dice") if e.phase == "shoot"]


def test_a_burning_model_crawls_to_put_out_the_fire(table):
    orc = table.place(ORC, (12, 12))
    table.place(HOBBIT, touching=orc, side=WEST, gap=3)
    table.afflict(orc, Ablaze)
    play(table, "evil")
    assert orc.is_prone and not orc.has(Ablaze)


def test_a_wraith_casts_at_a_far_quarry_but_keeps_will_to_fight_with(table):
    wraith = table.place("ringwraith", (2, 12), move=1)
    quarry = table.place(HOBBIT, (14, 12), wounds=9)
    aim(table, "evil", slay=quarry.id)
    table.turns = 8
    play(table, "evil", phases=None)
    assert table.events("cast", power="black-dart")
    assert wraith.state.will >= 3


@pytest.mark.parametrize("seed", range(3))
def test_a_wraith_that_can_charge_its_quarry_does_not_cast(table, seed):
    wraith, quarry = table.place("ringwraith", (8, 12)), table.place(HOBBIT, (12, 12))
    aim(table, "evil", slay=quarry.id)
    play(table, "evil", seed=seed)
    assert charged_by(table, wraith) == [quarry.id]
    assert not table.events("cast")


def test_one_wraith_a_turn_tries_to_hold_a_champion(table):
    aragorn = table.place("aragorn-strider", (12, 12))
    table.place(ORC, touching=aragorn)
    table.place("ringwraith", (3, 10))
    table.place("ringwraith", (3, 14))
    play(table, "evil")
    assert [event["targets"] for event in table.events("cast", power="transfix")] == [[aragorn.id]]


@pytest.mark.parametrize(("will", "fights"), [(2, True), (1, False)])
def test_a_wraith_does_not_spend_its_last_will_on_one_who_bars_the_way(table, will, fights):
    table.terrain("rock", rect=[10, 0, 14, 11])
    table.terrain("rock", rect=[10, 13, 14, 24])
    wraith = table.place("ringwraith", (9.5, 12))
    table.place(HOBBIT, (12, 12))
    aim(table, "evil", slay=table.place(HOBBIT, (20, 12)).id)
    leave_will(table, wraith, will)
    play(table, "evil")
    assert bool(charged_by(table, wraith)) is fights


@pytest.mark.parametrize("is_wanted", [True, False])
def test_the_morgul_blade_is_kept_for_the_quarry(table, is_wanted):
    king = table.place("witch-king", (12, 12), gear=["morgul-blade"])
    foe = table.place(HOBBIT, touching=king, wounds=2)
    other = table.place(HOBBIT, (2, 2))
    aim(table, "evil", slay=(foe if is_wanted else other).id)
    table.play([1, 6], until="once-a-game")
    answer = Novice(Random(1)).answer(table.game.view("evil"), table.decision)
    assert answer.offer == ("yes" if is_wanted else "no")


@pytest.mark.parametrize(("enemy", "worn"), [(ORC, True), ("ringwraith", False)])
def test_the_ring_is_worn_only_against_those_whom_it_blinds(table, enemy, worn):
    frodo = table.place("frodo-baggins", (12, 12))
    table.place(enemy, (17, 12))
    aim(table, "good", guard=frodo.id)
    play(table, "good")
    assert bool(frodo.has(WearingTheRing)) is worn


def test_a_sentry_is_led_away_from_its_quarry(table):
    quarry, sentry = table.place(HOBBIT, (4, 12)), table.place(ORC, (14, 12))
    table.rule("sentries", models=sentry.id)
    aim(table, "evil", slay=quarry.id)
    table.do("begin", sentry, dice=[2])
    table.game.answer(Novice(Random(1)).answer(table.game.view("good"), table.decision))
    assert sentry.at[0] > 16.5


def test_a_gatherer_fetches_an_object_and_brings_it_home(table):
    hobbit = table.place(HOBBIT, (4, 12))
    table.rule("objects", models=hobbit.id, at=[[10, 14]], home=[4, 4])
    aim(table, "good", gather=hobbit.id)
    table.turns = 6
    play(table, "good", phases=None)
    assert score_of(table.game.battle, (hobbit.id,)) == 1


def test_a_rider_rolls_for_its_move_and_then_charges(table):
    wraith = table.place("ringwraith", (8, 12), mount="horse")
    hobbit = table.place(HOBBIT, (13, 12))
    table.rule("rolled-move", models=wraith.id, plus=4)
    play(table, "evil")
    assert charged_by(table, wraith) == [hobbit.id]


def test_a_hunter_heads_off_a_distant_escaper(table):
    orc, runner = table.place(ORC, (8, 2)), table.place(HOBBIT, (8, 22))
    table.rule("exit", models=runner.id, edge="east")
    aim(table, "good", escape=runner.id)
    aim(table, "evil", slay=runner.id)
    play(table, "evil")
    assert table.game.battle[orc.id].at[0] > 9.5


def test_a_champion_who_must_escape_sees_his_ward_out_first(table):
    ward, champion = table.place(HOBBIT, (8, 12)), table.place("aragorn-strider", (10, 13))
    table.place(ORC, (1, 1))
    table.rule("exit", models="good", edge="east")
    aim(table, "good", escape="good")
    aim(table, "good", guard=ward.id)
    table.turns = 6
    play(table, "good", phases=None)
    assert [event["model"] for event in table.events("removed", cause="escaped")] == [
        ward.id,
        champion.id,
    ]


def test_one_who_must_subdue_casts_paralyse(table):
    wight, hobbit = table.place("barrow-wight", (8, 12)), table.place(HOBBIT, (13, 12))
    aim(table, "evil", subdue=hobbit.id)
    play(table, "evil")
    assert table.game.battle[wight.id].state.will < wight.profile.will


def test_an_escaper_who_was_pushed_against_its_exit_leaves(table):
    runner = table.place(HOBBIT, (23.507, 12))
    table.rule("exit", models=runner.id, edge="east")
    aim(table, "good", escape=runner.id)
    play(table, "good")
    assert table.events("removed", cause="escaped")


def test_a_monster_closes_in_rather_than_stand_throwing_stones(table):
    troll = table.place("cave-troll", (4, 12))
    table.place(RANGER, (15, 12))
    play(table, "evil")
    assert table.game.battle[troll.id].at[0] > 9
