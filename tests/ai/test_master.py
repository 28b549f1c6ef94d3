"""The master, who looks ahead."""

from dataclasses import replace
from random import Random

import pytest

from game import catalogue
from game.ai.batch import play_out
from game.ai.master import Master, player
from game.ai.master.appraisal import Appraisal
from game.ai.players import make_player
from game.battle.game import imagine
from game.core.dice import Dice
from game.core.match import Seat
from tests.battle.soundness import faults
from tests.battle.table import Table
from tests.sampling import sampled

MASTERS = dict.fromkeys(("good", "evil"), Seat("master"))


def played(game_id, seats, turns):
    match = catalogue.new_match(game_id, 2, seats)
    play_out(match, 2, turns)
    return match


@pytest.mark.parametrize("game_id", sampled(catalogue.battle_ids(), "the-taming-of-smeagol"))
def test_it_plays_any_battle_soundly(game_id):
    seats = dict.fromkeys(catalogue.scenario(game_id).seats, Seat("master"))
    match = played(game_id, seats, 3)
    assert (match.result or match.game.state.turn == 4) and list(faults(match.game)) == []


@pytest.mark.parametrize("game_id", ["the-gates-of-moria", "the-pass-of-caradhras"])
def test_a_seed_repeats_and_its_choices_are_not_all_a_veterans(game_id):
    first, again = (played(game_id, MASTERS, 2).answers for _ in range(2))
    assert first == again != played(game_id, dict.fromkeys(MASTERS, Seat("veteran")), 2).answers


def test_the_dice_to_come_have_no_bearing_on_its_choice():
    match = played("weathertop", dict.fromkeys(MASTERS, Seat("novice")), 1)
    game, answers = match.game, []
    for seed in 1, 2:
        checkpoint = replace(game.mark.checkpoint, dice=Dice(seed, script=game.battle.faces[:]))
        game.resume(replace(game.mark, checkpoint=checkpoint), game.events)
        seat = game.decision.seat
        answers.append(make_player("master", 1, seat).answer(game.view(seat), game.decision))
    assert answers[0] == answers[1]


def test_it_imagines_no_more_games_than_its_budget_allows(monkeypatch):
    imagined = []
    monkeypatch.setattr(player, "imagine", lambda *a: imagined.append(a) or imagine(*a))
    counts = []
    for budget in 0, 100, 400:
        monkeypatch.setattr(player, "A_TURN", budget)
        played("weathertop", {"evil": Seat("master")}, 1)
        counts.append(len(imagined) - sum(counts))
    assert 0 == counts[0] < counts[1] < counts[2] < 400


def test_a_good_fight_raises_one_sides_standing_as_it_lowers_the_others():
    table = Table()
    hero, goblin = (
        table.place("aragorn-strider", (10, 10)),
        table.place("moria-goblin-warrior", (14, 10)),
    )
    table.play((), until="move")
    now = table.game.view()
    good, evil = Appraisal(now, "good"), Appraisal(now, "evil")
    table.game.answer(Master(Random(1)).answer(now, table.decision))
    then = table.game.view()
    assert then[goblin.id] in then[hero.id].foes
    assert good.of(then) > good.of(now) and good.of(then) == pytest.approx(-evil.of(then))
