"""Ambush at Ithilien on the real board: its set-up, Unseen Hunters, and each way for it to end."""

from dataclasses import replace

import pytest
from pytest import approx

from game import catalogue
from game.battle import ground
from game.battle.beasts.stampede import Stampeding
from game.battle.game import BattleGame
from game.battle.missiles import Missile
from game.battle.report import roll_call
from game.core.decisions import Answer
from game.core.saves import dumps
from tests.battle.herd import wounded
from tests.battle.soundness import faults, folded
from tests.battle.table import scenario_of

BOARD = "ambush-at-ithilien"
NORTH, SOUTH = "north-mumak", "south-mumak"


def deployed(*rules):
    source = catalogue.scenario(BOARD).source
    scenario = scenario_of({**source, "rules": [*source["rules"], *rules]}) if rules else None
    game = BattleGame.start(scenario or catalogue.scenario(BOARD), seed=1)
    while game.decision.kind in ("deploy", "muster"):
        game.answer(game.decision.suggestion)
    return game


def load(game, *dice):
    game.state.dice = replace(game.state.dice, script=dice)


def test_the_set_up():
    field = deployed().view()
    south = [model for model in field.of("good") if model.at[1] < 6]
    spearmen = [model for model in field.afoot if model.id.startswith("spearman")]

    assert len(south) == 13 and field["faramir"] in south
    assert sum(model.at[1] > 42 for model in field.of("good")) == 19
    for beast in field[NORTH], field[SOUTH]:
        assert beast.base.gap_to(field.terrain.edge_line("west")) == approx(0, abs=0.01)
        assert len(beast.riders) == 13 and beast.driver.profile.is_hero
    assert len(spearmen) == 24
    assert all(m.within(6, field[NORTH]) or m.within(6, field[SOUTH]) for m in spearmen)


def test_the_roll_call_counts_crews_and_no_howdahs():
    called = roll_call(catalogue.scenario(BOARD), "evil")

    assert [(each.profile, each.count, each.wargear) for each in called] == [
        ("war-mumak-of-harad", 2, ()),
        ("haradrim-commander", 2, ()),
        ("haradrim-warrior", 24, ("poisoned-bow",)),
        ("haradrim-warrior", 24, ("spear",)),
    ]


def test_good_has_a_free_volley_with_lethal_aim_and_then_priority_is_rolled():
    game = deployed()
    assert (game.state.turn, game.decision.kind, game.decision.seat) == (0, "shoot", "good")
    might = game.battle["anborn"].state.might
    load(game, 2, 1, 6, 4, 6, 6)  # a near miss; a 1 To Wound, rolled again; the driver's test
    game.answer(Answer("shoot:anborn:bow", NORTH))
    game.answer(Answer("might:1"))
    assert game.battle[NORTH].state.wounds == 9 and game.battle["anborn"].state.might == might
    assert not game.decision.offers_of("anborn")

    load(game, 3, 3, 2, 5)
    game.answer(Answer("finish"))
    assert (game.state.turn, game.state.priority) == (1, "evil")
    assert not game.battle["anborn"].did("shot")
    assert "The roll for Priority is tied on 3, and is made again." in [e.text for e in game.events]


@pytest.mark.parametrize(("turn", "holds"), [(3, True), (4, False)])
def test_for_three_turns_good_stalks_unseen_and_rolls_ones_again(table, turn, holds):
    table.open(BOARD)
    table.turn = turn
    table.put("ranger-1", (6, 3))
    table.put("spearman-1", (6.5, 12))
    ranger, spearman = table.battle["ranger-1"], table.battle["spearman-1"]

    assert ("Stalks Unseen" in ground.why_unseen(spearman, ranger)) is holds
    assert ranger.has(Missile).blow(ranger).rerolls_ones is holds


def test_a_head_start_moves_one_model_before_the_volley():
    game = deployed({"rule": "head-start", "models": "war-mumak-of-harad"})
    assert game.decision.seat == "evil" and game.decision["pick"].among == (NORTH, SOUTH)
    game.answer(Answer("pick", SOUTH))
    game.answer(Answer(f"move:{SOUTH}", [game.battle[SOUTH].at, (30, 20.5)]))

    assert game.battle[SOUTH].at == (11.55, 20.5) and game.battle[NORTH].at == (3.55, 27.5)
    assert (game.state.turn, game.decision.kind) == (0, "shoot")


@pytest.mark.parametrize(
    ("escaping", "winner"), [((NORTH, SOUTH), "evil"), ((NORTH,), None), ((SOUTH,), None)]
)
def test_both_mumakil_through_wins_for_evil_and_one_is_a_draw(table, escaping, winner):
    table.open(BOARD)
    beasts = [table.put(each, (40, 27.5 - 7 * n)) for n, each in enumerate(escaping)]
    table.lose(*{NORTH, SOUTH} - set(escaping))
    for beast in beasts:
        assert table.game.result is None
        table.move(beast, (47, beast.at[1]))

    assert table.game.result.winner == winner and "Mûmak" in table.game.result.reason


def test_good_wins_with_one_stampeded_and_the_other_shot(table):
    table.open(BOARD)
    north, south = table.put(NORTH, (6, 27.5)), table.put(SOUTH, (20, 20.5))
    ranger = table.put("ranger-1", (30, 22))
    table.afflict(north, Stampeding)
    table.lose("frodo")
    wounded(table, SOUTH, 1)
    table.do("begin", north).move(north, (0, 27.5))
    assert table.game.result is None
    table.shoot(ranger, "bow", south, dice=[3, 6, 4])

    assert table.game.result.winner == "good"


def test_a_trample_can_be_saved_and_undone_half_way():
    source = catalogue.scenario(BOARD).source
    steps = [source["deployment"][0], {"models": "spearman-1", "at": [10, 27.5]}]
    match = catalogue.new_match(scenario_of({**source, "deployment": steps}), seed=1)
    while match.decision.kind != "move":
        match.answer(match.decision.suggestion)
    before = match.game.state.copy()
    match.answer(Answer(f"move:{NORTH}", [(3.55, 27.5), (30, 28)]))
    assert match.decision.kind == "halt" and not list(faults(match.game))

    again = catalogue.loads_match(dumps(match))
    assert again.game.state == match.game.state
    again.answer(Answer("on"))
    assert folded(again.game) == again.game.state.told()
    match.undo()
    assert match.game.state == before
