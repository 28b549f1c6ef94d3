"""The campaign's own rules. Aragorn has 3 Wounds, and 3 each of Might, Will and Fate."""

from random import Random

import pytest

from game import catalogue
from game.battle.state import Where
from game.campaign import chronicle
from game.campaign.fielding import next_board, outcome_of
from game.campaign.game import report
from game.campaign.plan import plan
from game.campaign.state import Lot
from game.core.errors import Illegal
from game.core.game import Result
from tests.campaign.staging import (
    ARAGORN,
    BOROMIR,
    FRODO,
    GANDALF,
    GIMLI,
    LEGOLAS,
    MERRY,
    SAM,
    at,
    board_at,
    dead,
    fallen,
    fought,
    hero,
    outcome,
    say,
    settle,
    starts,
    stores,
)
from tests.quest.staging import captured, ending, hurt, knocked_out

SPENT = {"might": 0, "will": 0, "fate": 0}


def test_the_legs_are_the_twenty_eight_scenarios_in_order():
    numbers = {each.id: each.number for each in catalogue.listings()}

    assert [numbers[board] for board in plan().boards] == list(range(1, 29))


@pytest.mark.parametrize(
    ("winner", "face", "lot"),
    [
        ("evil", 1, Lot.DEAD),
        (None, 1, Lot.DEAD),
        ("evil", 2, Lot.HURT),
        ("evil", 3, Lot.HURT),
        ("evil", 4, Lot.MENDING),
        ("good", 1, Lot.HURT),
        ("good", 3, Lot.MENDING),
    ],
)
def test_a_fallen_hero_rolls_for_injury_and_adds_one_if_good_won(winner, face, lot):
    campaign = fought(at(6, dice=[face]), winner, fallen(ARAGORN, might=0), hero(FRODO))

    aragorn = say(campaign, "roll").state.heroes[ARAGORN]

    assert (aragorn.lot, aragorn.wounds) == (lot, 0 if lot is Lot.DEAD else 1)


@pytest.mark.parametrize(("spent", "lot"), [(0, Lot.DEAD), (1, Lot.HURT), (3, Lot.MENDING)])
def test_leftover_might_may_be_spent_on_the_roll(spent, lot):
    campaign = say(fought(at(6, dice=[1]), "evil", fallen(ARAGORN)), "roll")

    assert campaign.decision.suggestion.offer == "1"
    aragorn = say(campaign, str(spent)).state.heroes[ARAGORN]
    assert (aragorn.lot, aragorn.might) == (lot, 3 - spent)


def test_the_badly_hurt_recover_only_if_named_bravest():
    for bravest, dice, after in (FRODO, [2], (1, 0, 0, 0)), (ARAGORN, [2, 2], (3, 0, 0, 0)):
        campaign = fought(at(6, dice=dice), "evil", fallen(ARAGORN, **SPENT), hero(FRODO))
        say(campaign, "roll", bravest)

        assert stores(settle(campaign)[ARAGORN]) == after


def test_the_bravest_shares_out_a_d6_and_the_rest_a_d3():
    heroes = hero(ARAGORN, wounds=1, **SPENT), hero(GIMLI, might=0)
    campaign = fought(at(10, dice=[4, 4]), "good", *heroes, dealt={ARAGORN: 2})

    say(campaign, ARAGORN, "nobody", "no", "will", "will", "will")
    with pytest.raises(Illegal):
        say(campaign, "will")
    say(campaign, "fate", "no")

    assert stores(settle(campaign)[ARAGORN]) == (1, 0, 3, 1)
    assert campaign.state.heroes[GIMLI].might == 2


def test_recovery_stops_at_the_starting_values_and_asks_nothing_if_there_is_enough():
    campaign = say(fought(at(10, dice=[6]), "good", hero(ARAGORN, wounds=2, will=2)), ARAGORN)

    assert campaign.awaits_battle and stores(campaign.state.heroes[ARAGORN]) == (3, 3, 3, 3)


def test_only_a_survivor_may_roll_again_and_the_second_roll_stands():
    survivor = say(fought(at(10, dice=[2, 1]), "good", hero(ARAGORN, **SPENT)), ARAGORN, "yes")
    risen = fought(at(10, dice=[5, 1]), "good", fallen(ARAGORN, **SPENT))

    assert stores(settle(survivor)[ARAGORN]) == (3, 1, 0, 0)
    assert say(risen, "roll", ARAGORN).decision.kind == "share"


@pytest.mark.parametrize(("agreed", "dice", "might"), [("yes", [], 0), ("no", [6], 3)])
def test_the_worst_recovers_nothing_if_both_players_name_him(agreed, dice, might):
    campaign = fought(at(10, dice=dice), "good", hero(SAM), hero(GIMLI, might=0), dealt={SAM: 1})

    assert say(campaign, SAM).decision.seat == "evil"
    assert say(campaign, GIMLI).decision.seat == "good"
    assert settle(say(campaign, agreed))[GIMLI].might == might


def test_if_they_disagree_the_bravest_caused_most_wounds_and_nobody_is_worst():
    campaign = fought(at(10, dice=[3]), "good", hero(SAM), hero(GIMLI, might=0), dealt={GIMLI: 4})

    say(campaign, SAM, "no")

    assert campaign.awaits_battle and campaign.state.heroes[GIMLI].might == 3
    assert (campaign.camp.chapter.bravest, campaign.camp.chapter.worst) == (GIMLI, "")


def test_the_living_recover_fully_after_five_scenarios_even_if_they_were_not_there():
    rests = [number for number, leg in enumerate(plan().legs, 1) if leg.rest]
    campaign = at(8, hero(GIMLI, might=0), dice=[1, 2])

    heroes = settle(fought(campaign, "evil", fallen(SAM, might=0), fallen(ARAGORN, **SPENT)))

    assert rests == [3, 5, 8, 15, 22]
    assert (heroes[ARAGORN], heroes[GIMLI]) == (hero(ARAGORN), hero(GIMLI))
    assert heroes[SAM].lot is Lot.DEAD


def test_frodos_death_loses_the_campaign():
    campaign = say(fought(at(7, dice=[1]), "evil", fallen(FRODO, might=0)), "roll", "end")

    assert (campaign.result.winner, campaign.decision) == ("evil", None)
    assert "Frodo died on the road" in chronicle.summary(campaign)


def test_or_the_scenario_is_replayed_as_it_began_with_other_dice():
    campaign = at(6, hero(SAM, wounds=1), dice=[1])
    seed = fought(campaign, "good").battle_seed

    say(fought(campaign, "evil", fallen(FRODO, might=0), fallen(SAM)), "roll", "replay")

    assert campaign.awaits_battle and campaign.state.route[0] == "weathertop"
    assert campaign.state.heroes == {SAM: hero(SAM, wounds=1)}
    assert campaign.bonus.title == "Strider is near" and campaign.battle_seed != seed


@pytest.mark.parametrize("winner", ["good", "evil", None])
def test_the_last_battles_result_is_the_campaigns(winner):
    assert fought(at(28), winner, hero(FRODO), fallen(SAM)).result.winner == winner


def test_the_last_battle_may_be_replayed_too_if_frodo_falls():
    assert say(fought(at(28), "evil", fallen(FRODO)), "replay").awaits_battle


def test_gandalf_falls_at_the_bridge_with_no_roll_and_comes_back_fresh():
    heroes = settle(fought(at(14), "good", fallen(GANDALF, **SPENT)))

    assert heroes[GANDALF].lot is Lot.GONE
    for gandalf in heroes[GANDALF], dead(GANDALF):
        assert board_at(28, gandalf).cast["gandalf"].start is None


def test_a_draw_earns_no_bonus():
    assert fought(at(6), None).bonus is None


def test_boromir_may_go_without_his_shield():
    for answer, has_it in ("yes", True), ("no", False):
        board = next_board(say(fought(at(16), "good"), answer).state)

        assert ("shield" in board.cast["boromir"].extra_wargear) == has_it


@pytest.mark.parametrize(
    ("way", "numbers"),
    [("long", [16, 17, 18, 20]), ("short", [19, 20, 21, 22]), ("both", [16, 17, 18, 19])],
)
def test_the_road_forks_after_lothlorien(way, numbers):
    route = say(fought(at(15), "good"), way).state.route

    assert [plan().boards.index(board) + 1 for board in route[:4]] == numbers


def test_playing_both_starts_19_from_the_rest_and_its_outcome_replaces_18s():
    campaign = say(fought(at(15, dice=[1]), "good", hero(GIMLI, might=0)), "both")
    assert settle(fought(campaign, "evil", fallen(GIMLI, might=0)))[GIMLI].lot is Lot.DEAD

    fought(fought(campaign, None), "good", fallen(LEGOLAS))

    assert campaign.state.heroes == {GIMLI: hero(GIMLI)} and campaign.bonus is None
    assert fought(campaign, "evil").bonus.title == "Worn out"


def test_18_earns_the_same_bonus_if_19_is_not_played():
    campaign = say(fought(at(15), None), "long")

    assert fought(fought(fought(campaign, None), None), "evil").bonus.title == "Worn out"


def test_boromirs_redemption_lasts_as_long_as_aragorns_stand_did(table):
    table.board = dict(next_board(fought(at(16), None, turns=12).state).source)
    table.turn, table.turns = 11, 5
    table.put("boromir", (24, 24))

    result = table.play([3, 3]).game.result

    assert (result.winner, table.game.state.turn) == ("good", 12)
    assert table.events("phase")[-1].phase == "end"


def test_heroes_start_with_what_they_carry_capped_by_what_the_scenario_states():
    board = board_at(8, hero(ARAGORN, wounds=2, might=2, will=1))

    assert starts(board, "aragorn") == (2, 0, 1, 3)


def test_boromir_in_18_has_exactly_what_is_stated():
    printed = starts(board_at(18), "boromir")

    for boromir in hero(BOROMIR, **SPENT), dead(BOROMIR):
        assert starts(board_at(18, boromir), "boromir") == printed


def test_three_scenarios_carry_nothing_and_evil_is_always_fresh():
    assert [number for number, leg in enumerate(plan().legs, 1) if leg.apart] == [1, 9, 24]
    assert board_at(9, dead(SAM)).record == catalogue.scenario(plan().boards[8]).record
    assert outcome_of(conceded("farmer-maggots-crop")).heroes == ()
    assert board_at(25, dead("smeagol")).cast["smeagol"].start is None


def conceded(board):
    match = catalogue.new_match(board, 1)
    match.concede("good")
    return match.game


def test_the_dead_are_left_out_unless_the_scenario_names_them():
    board = board_at(7, dead(MERRY), dead(ARAGORN))

    assert "merry" not in board.cast and starts(board, "aragorn") == (1, 0, 0, 0)
    assert settle(fought(at(7, dead(ARAGORN)), "good", fallen(ARAGORN)))[ARAGORN] == dead(ARAGORN)


def test_new_profiles_start_fresh_but_not_for_the_dead():
    board = board_at(28, hero(ARAGORN, **SPENT), dead(MERRY), hero(GIMLI, might=1))

    assert board.cast["aragorn"].start is None and "merry" not in board.cast
    assert board.cast["gimli"].start.might == 1


def test_thresholds_stay_as_printed_so_evil_wins_once_too_few_are_left(table):
    table.board = dict(board_at(11, dead(SAM), dead(MERRY), dead(GIMLI)).source)
    table.lose("legolas", "boromir")

    assert ending(table) == ("evil", "Too few are left to go on")


def test_a_battle_hands_on_its_wounds_its_fallen_its_captives_and_its_deeds(table):
    table.open("ambush-at-amon-hen")
    hurt(table, table.put("aragorn", (30, 30)), 1)
    table.prepare(lambda b: b.wound(b["lurtz"], 1, b["aragorn"]))
    table.lose("gimli")
    captured(table, "sam")
    knocked_out(table, "merry", (20, 20))

    told = handed_on(table, "ambush-at-amon-hen")
    left = {each.id: each for each in told.heroes}

    assert table.battle["sam"].state.where is Where.CAPTURED
    assert (left[ARAGORN], left[GIMLI]) == (hero(ARAGORN, wounds=2), fallen(GIMLI))
    assert (left[SAM], left[MERRY]) == (hero(SAM, wounds=1), hero(MERRY, wounds=1))
    assert told.chapter.dealt[ARAGORN] == 1


def test_one_who_falls_under_a_new_profile_is_not_said_to_have_lived(table):
    table.open("the-end-of-all-things")
    table.put("frodo", (60, 7.33))
    table.lose("aragorn")
    campaign = at(28, hero(ARAGORN), hero(MERRY))

    campaign.answer(report(handed_on(table, "the-end-of-all-things")))

    assert [campaign.state.heroes[each].lot for each in (ARAGORN, MERRY)] == [Lot.FALLEN, Lot.WELL]


def handed_on(table, board):
    """A table's board is a made-up one until it is given its id back."""
    table.game.end(Result("good", "It ends"))
    table.game.id, table.game.scenario = board, catalogue.scenario(board)
    return outcome_of(table.game)


def test_only_the_battle_that_is_due_can_be_reported():
    with pytest.raises(Illegal, match="not the next"):
        at(3).answer(outcome(at(4), "good"))


@pytest.mark.parametrize("seed", range(10))
def test_any_answers_keep_every_store_in_bounds_and_reach_an_end(seed):
    campaign, rng = at(1, seed=seed), Random(seed)
    while decision := campaign.decision:
        if campaign.awaits_battle:
            three = rng.sample(plan().heroes, 3)
            heroes = (rng.choice([fallen(each), hero(each, **SPENT)]) for each in three)
            fought(campaign, rng.choice(["good", "evil", None]), *heroes)
        else:
            campaign.answer(decision.sample(rng))
        for each in campaign.state.heroes.values():
            assert all(
                0 <= a <= b for a, b in zip(stores(each), stores(hero(each.id)), strict=True)
            )

    assert campaign.result and chronicle.passage(campaign, campaign.state.turn)
