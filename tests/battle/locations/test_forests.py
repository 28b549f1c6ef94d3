"""The six forests, and rolling for one."""

import pytest

from game.battle.game import BattleGame
from game.battle.locations.creatures import creatures, rouse
from game.battle.magic.paralysis import Paralysed
from game.battle.magic.powers import Transfixed
from game.battle.ratings import Stat
from game.battle.state import Step
from game.core.dice import Dice
from game.core.game import Mark
from tests.battle.table import scenario_of

MAN, ORC, SPIDER = "warrior-of-rohan", "orc-warrior", "mirkwood-spider"
RADIUS = 12.5 / 25.4


def forest(table, kind, *woods):
    for wood in woods or ([10, 10, 14, 14],):
        table.terrain("wood", rect=wood)
    table.rule(f"{kind}-forest")


def rolled(table, face, *woods):
    forest(table, "unknown", *woods)
    table.prepare(lambda battle: battle.note("unknown-forest", face))


@pytest.mark.parametrize(
    ("face", "kind"),
    [*enumerate(["Normal", "Haunted", "Spider-infested", "Guarded", "Wrathful", "Haven"], 1)],
)
def test_a_die_names_the_forest_before_anyone_deploys(table, face, kind):
    forest(table, "unknown")
    table.place(MAN)
    table.place(ORC)
    table.board["deployment"] = [
        {"models": side, "zone": {"rect": [x, 0, x + 4, 4]}}
        for side, x in (("good", 0), ("evil", 20))
    ]
    table.board["victory"] = [{"winner": "good", "slain": "evil", "reason": "None is left"}]
    scenario = scenario_of(table.board)

    game = BattleGame(scenario, Mark(scenario.opening_state(Dice(script=(face,))), 0))

    assert game.state.step is Step.DEPLOY and not game.view().models
    assert f"This is a {kind} Forest." in [event.text for event in game.events]


@pytest.mark.parametrize(
    ("face", "dice", "rolls"),
    [
        (1, [], set()),
        (2, [1, 6, 6], {"Haunted Forest"}),
        (4, [6], {"Guarded Forest"}),
        (5, [6], {"Wrathful Forest"}),
    ],
)
def test_only_the_forest_that_was_rolled_acts(table, face, dice, rolls):
    rolled(table, face)
    orc = table.place(ORC, courage=8)

    table.play(dice)

    assert orc.value(Stat.COURAGE) == 8
    assert {event["what"] for event in table.events("dice") if "Forest" in event["what"]} == rolls
    assert not creatures(table.battle)


def test_a_rolled_three_brings_spiders(table):
    rolled(table, 3)

    table.play()

    assert len(creatures(table.battle)) == 1


def test_a_rolled_six_is_a_haven(table):
    rolled(table, 6)

    assert table.place(ORC).value(Stat.COURAGE) == 1


WEST_AND_EAST = [2, 10, 6, 14], [18, 10, 22, 14]


@pytest.mark.parametrize(("dice", "is_held"), [([3, 3], True), ([3, 4], False)])
def test_the_model_closest_to_a_haunted_wood_tests_or_is_transfixed(table, dice, is_held):
    forest(table, "haunted", *WEST_AND_EAST)
    far, near = table.place(ORC, (9, 12)), table.place(MAN, (15, 12))

    table.play([2, 2, *dice], until="move")

    assert bool(near.has(Transfixed)) == is_held != table.offers("move", near)
    assert not far.has(Transfixed)


def test_the_haunted_woods_are_distinct_and_their_hold_ends_with_the_turn(table):
    forest(table, "haunted", *WEST_AND_EAST)
    orc, man = table.place(ORC, (9, 12)), table.place(MAN, (15, 12))
    table.place(MAN, (12, 23))
    table.turns = 2

    table.play([3, 1, 1, 1, 1, 1], until="move")
    assert orc.has(Transfixed) and man.has(Transfixed)
    table.do("finish", dice=[6, 1, 1, 1, 6, 6])
    assert table.battle.state.turn == 2 and not (orc.has(Transfixed) or man.has(Transfixed))


def test_a_model_nearest_to_two_haunted_woods_tests_once_and_cannot_resist(table):
    forest(table, "haunted", *WEST_AND_EAST)
    man = table.place("orc-captain", will=1, might=0)
    table.place(MAN, (12, 23))

    table.play([6, 1, 1, 1], until="move")

    assert man.has(Transfixed) and man.state.will == 1
    assert "resist" not in [decision.kind for decision in table.asked]


def test_the_voices_have_no_hold_on_one_whom_no_power_touches(table):
    forest(table, "haunted")
    tom = table.place("tom-bombadil")
    table.place(MAN, (2, 2))

    table.play([1], until="move")

    assert not table.events("test") and not tom.has(Transfixed)


def test_a_spider_comes_out_of_a_random_wood_once_both_sides_have_moved(table):
    forest(table, "spider-infested", *WEST_AND_EAST)
    orc = table.place(ORC, (20, 20))
    table.place(MAN, (2, 2))

    table.reach("move", orc)
    assert not creatures(table.battle)
    table.do("finish", dice=[2, 1])

    (spider,) = creatures(table.battle)
    assert table.events("placed", model=spider.id)[0]["at"] == [20, 12]
    assert table.events("engaged", attacker=spider.id, defender=orc.id)


def lair(table):
    table.board["size"] = [48, 24]
    forest(table, "spider-infested", [2, 10, 6, 14])


def test_a_spider_out_of_reach_runs_its_full_move_and_shoots_at_the_closest(table):
    lair(table)
    near, far = table.place(MAN, (21, 12)), table.place(ORC, (22, 15))

    table.play([6, 1])

    assert creatures(table.battle)[0].at == pytest.approx((14, 12), abs=0.3)
    assert near.has(Paralysed) and not far.has(Paralysed)


def test_every_spider_moves_again_each_turn_and_webs_need_range(table):
    lair(table)
    table.place(MAN, (44, 12))
    table.turns = 2

    table.play([6, 1])

    xs = [spider.at[0] for spider in creatures(table.battle)]
    assert xs == pytest.approx([24, 14], abs=0.5) and not table.events("shot")


def test_no_more_than_twelve_neutrals_are_abroad(table):
    lair(table)
    table.prepare(lambda b: [rouse(b, SPIDER, (4, 12), "{} comes.", "") for _ in range(12)])

    table.play()

    assert len(creatures(table.battle)) == 12


@pytest.mark.parametrize(
    ("gap", "dice", "hits"), [(-1, [2, 1], 1), (3, [1, 1], 1), (3, [3], 0), (3.1, [], 0)]
)
def test_a_guarded_wood_shoots_on_a_one_or_two_within_three_inches(table, gap, dice, hits):
    forest(table, "guarded")
    table.place(MAN, (14 + RADIUS + gap, 12))

    table.play(dice)

    assert [event["strength"] for event in table.events("hit")] == [2] * hits
    assert len(table.events("dice", what="Guarded Forest")) == len(dice[:1])


def test_the_guards_roll_once_for_a_model_between_two_woods_and_before_any_archer(table):
    forest(table, "guarded", [8, 10, 11, 14], [13, 10, 16, 14])
    table.place(ORC, (12, 12))
    table.place(MAN, (12, 22), gear=["bow"])

    table.play([6], until="shoot")

    assert table.decision.kind == "shoot" and len(table.events("dice")) == 1


@pytest.mark.parametrize(("dice", "hits"), [([1, 3], 0), ([1, 4, 1], 1)])
def test_a_wall_is_in_the_way_of_the_guards(table, dice, hits):
    forest(table, "guarded")
    table.terrain("wall", rect=[15, 10, 15.3, 14])
    table.place(MAN, (16.5, 12))

    table.play(dice)

    assert len(table.events("hit")) == hits and table.events("dice", what="In The Way")


def test_a_model_in_the_arrows_path_may_take_it(table):
    forest(table, "guarded")
    screen = table.place(MAN, (15, 12))
    table.place(MAN, (17, 12))

    table.play([6, 1, 3, 1])

    assert [event["target"] for event in table.events("hit")] == [screen.id]


def test_an_arrow_into_a_fight_may_hit_the_foe(table):
    forest(table, "guarded")
    man = table.place(MAN, (17, 12))
    orc = table.place(ORC, touching=man)

    table.play([1, 3, 6])

    assert man.on_table and not orc.on_table


@pytest.mark.parametrize(
    ("gap", "dice", "lives"),
    [(-1, [2, 3], False), (0, [1, 2], True), (0, [3], True), (0.05, [], True)],
)
def test_a_wrathful_wood_lashes_at_strength_six_before_anyone_moves(table, gap, dice, lives):
    forest(table, "wrathful")
    man = table.place(MAN, (14 + RADIUS + gap, 12))
    table.place(MAN, (2, 2))

    table.play(dice, until="move")

    assert man.on_table == lives and len(table.events("dice")) == len(dice)
    assert [event["strength"] for event in table.events("hit")] == [6] * len(dice[1:])


def test_wrathful_woods_roll_once_and_hit_both_rider_and_mount(table):
    forest(table, "wrathful", [8, 10, 12, 14], [12, 10, 16, 14])
    rider = table.place(MAN, mount="horse")

    table.play([1, 1, 1], until="move")

    assert {event["target"] for event in table.events("hit")} == {rider.id, rider.steed.id}


@pytest.mark.parametrize(
    ("profile", "x", "courage"),
    [(ORC, 12, 1), (ORC, 10.1 - RADIUS, 1), (ORC, 9.9 - RADIUS, 2), (MAN, 12, 3)],
)
def test_a_haven_daunts_evil_models_even_partly_inside(table, profile, x, courage):
    forest(table, "haven")

    assert table.place(profile, (x, 12)).value(Stat.COURAGE) == courage


def test_a_havens_penalty_stacks_with_others(table):
    forest(table, "haven")
    orc = table.place(ORC, courage=4)
    table.place("ringwraith", (4, 12), force="good")

    assert orc.value(Stat.COURAGE) == 2
