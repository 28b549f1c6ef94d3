"""What the veteran does that a novice does not think of, and how both get off the board."""

from random import Random

import pytest

from game import catalogue
from game.ai.players import make_player
from game.ai.veteran import Veteran, stakes
from game.battle.ratings import Store
from game.battle.state import Phase, Where
from game.core.dice import Dice
from tests.battle.table import Table


def play(game, until, player="veteran"):
    players = {seat: make_player(player, 1, seat) for seat in game.seats}
    while (decision := game.decision) and not until(game):
        game.answer(players[decision.seat].answer(game.view(decision.seat), decision))
    return game


def opened(game_id, until, seed=1):
    return play(catalogue.new_match(game_id, seed).game, until)


def turns_on(game_id, player, spots, turns=1):
    table = Table()
    table.open(game_id)
    table.turns = turns
    for model_id, at in spots.items():
        table.put(model_id, at)
    table.game.state.dice = Dice(1)
    return play(table.game, lambda game: game.state.turn > turns, player).state.models


@pytest.mark.parametrize("at", [(45, 25), (46, 18), (44, 30)])
def test_it_leaves_by_an_exit_that_is_within_its_move(at):
    assert turns_on("buckleberry-ferry", "veteran", {"frodo": at})["frodo"].where is Where.ESCAPED


@pytest.mark.parametrize("player", ["novice", "veteran"])
def test_one_who_must_roll_to_move_still_steps_off_the_edge_that_he_stands_on(player):
    models = turns_on("nazgul-in-bree", player, {"frodo": (47.508, 22.871)})
    assert models["frodo"].where is Where.ESCAPED


def test_it_brings_the_enemy_on_behind_a_runner_and_not_across_his_road():
    game = opened("aragorns-stand", lambda game: game.decision.kind == "edge")
    assert game.decision.seat == "good"
    advice = Veteran(Random(1)).advise(game.view("good"), game.decision)
    assert advice.answer.offer == "edge:north"


def test_it_starts_its_runners_wide_of_enemies_who_have_yet_to_deploy():
    game = opened("fog-on-the-barrow-downs", lambda game: game.state.phase is not Phase.DEPLOY)
    x, y = game.view()["frodo"].at
    assert x > 21 and abs(y - 24) > 15


def test_it_sets_the_hardest_to_slay_on_the_same_level_as_the_prize():
    view = opened("cirith-ungol", lambda game: game.state.phase is not Phase.DEPLOY).view()
    (prize,) = view.state.things.values()
    assert view.terrain.elevation_at(view["shagrat"].at) == view.terrain.elevation_at(prize.at) > 0


def test_it_prices_might_higher_when_the_last_roll_of_the_game_will_need_it():
    last, first = (catalogue.new_match(g, 1).game for g in ("the-end-of-all-things", "weathertop"))
    prices = [stakes.price_of(game.view()["frodo"], Store.MIGHT) for game in (last, first)]
    assert prices[0] > 2 * prices[1] > 0


def test_two_who_are_outmatched_join_up_before_they_fight():
    view = opened("shelobs-lair", lambda game: game.state.turn > 1).view()
    assert view["frodo"].gap(view["sam"]) < 17  # they began 23" apart


@pytest.mark.parametrize("player", ["novice", "veteran"])
def test_a_host_with_no_enemy_left_steps_out_of_its_wards_way(player):
    ring = {
        "frodo": (44.878, 9.492),
        "gondor-spear-1": (45.753, 9.944),
        "damrod": (43.889, 9.492),
        "faramir": (46.848, 11.892),
        "madril": (47.508, 7.761),
        "ranger-5": (45.108, 7.542),
        "veteran-spear-2": (45.864, 12.039),
    }
    far = {f"gondor-shield-{n}": (20 + 2 * n, 11) for n in range(1, 5)}
    far |= {f"ranger-{n}": (10 + 2 * n, 11) for n in range(1, 5)}
    assert turns_on("osgiliath", player, ring | far, 3)["frodo"].where is Where.ESCAPED


def test_guards_do_not_keep_their_ward_shut_in_a_lane():
    game = opened("nazgul-in-bree", lambda game: game.state.turn > 25, seed=18)
    assert game.result


def test_no_march_ties_a_ward_to_its_leader_on_the_last_step():
    spots = {"frodo": (4.911, 24.077), "aragorn": (11.847, 24.619), "boromir": (13.864, 24.324)}
    assert turns_on("ambush-at-amon-hen", "veteran", spots)["frodo"].where is Where.ESCAPED


def test_a_garrison_keeps_its_wards_road_clear_while_the_enemy_is_far_off():
    ring = [(36, 5), (37, 6.1), (38.1, 5), (38.1, 6.1), (39.1, 7), (36, 7), (38.1, 7.1)]
    spots = {f"ranger-{n}": at for n, at in enumerate(ring[:4], 1)}
    spots |= {f"gondor-shield-{n}": at for n, at in enumerate(ring[4:], 1)}
    spots |= {f"gondor-spear-{n}": (20 + 2 * n, 11) for n in range(1, 5)}
    spots |= {f"ranger-{n}": (4 + 2 * n, 11) for n in range(5, 9)}
    spots |= {"frodo": (37.05, 5), "orc-shield-1": (1, 22)}
    assert turns_on("osgiliath", "veteran", spots, 3)["frodo"].at[0] > 40
