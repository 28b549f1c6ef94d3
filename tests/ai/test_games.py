"""Whole games between computer players."""

from collections import Counter
from types import SimpleNamespace

import pytest

from game import catalogue
from game.ai.batch import MOST_TURNS, UNFINISHED, Batch, play_out
from game.ai.players import PLAYERS, make_player
from game.core import saves
from game.core.decisions import Answer, Decision, Option
from game.core.dice import Dice
from game.core.errors import BadInput
from game.core.match import Seat
from tests.battle.soundness import faults
from tests.sampling import sampled
from tests.test_random_play import LISTED, board, crowded

MOST_ANSWERS = 30  # for each model in a turn; more would be a loop
LOPSIDED = {"lothlorien": 60, "the-bridge-of-khazad-dum": 200}  # games, for the weaker side to win


def seats(good="novice", evil="novice"):
    return {"good": Seat(good), "evil": Seat(evil)}


def seated(scenario, **players):
    """Each seat has the player given for its force, or else a novice."""
    return {s: Seat(players.get(scenario.force_of(s).id, "novice")) for s in scenario.seats}


def winners(game_id, games, **players):
    """Games won, by force."""
    scenario = board(game_id)
    played = list(Batch(scenario, seated(scenario, **players)).run(range(games)))
    assert [each.crash for each in played if each.crash] == []
    forces = {seat: scenario.force_of(seat).id for seat in scenario.seats}
    return Counter(forces.get(each.winner, each.winner) for each in played)


@pytest.mark.parametrize(
    "game_id", sampled([*LISTED, "crowded"], "weathertop", "buckleberry-ferry", "the-old-forest")
)
def test_two_novices_finish_from_their_views_alone_and_never_loop(game_id):
    match = catalogue.new_match(board(game_id), 2, seated(board(game_id)))
    players = {seat: make_player("novice", 2, seat) for seat in match.seats}
    answers = Counter()
    while decision := match.decision:
        turn, before = match.game.state.turn, match.game.state.copy()
        view = match.game.view(decision.seat)
        answer = players[decision.seat].answer(view, decision)
        assert view.state.dice == view.past.mark.checkpoint.dice == Dice()
        assert match.game.state == before
        match.answer(answer)
        answers[turn] += 1
        assert turn < MOST_TURNS and answers[turn] < MOST_ANSWERS * len(view.everyone)
    assert list(faults(match.game)) == []


def test_the_dice_to_come_have_no_bearing_on_a_choice():
    def opening(dice_seed):
        match, answers = catalogue.new_match("weathertop", dice_seed, seats()), []
        players = {seat: make_player("novice", 1, seat) for seat in match.seats}
        while not match.game.state.dice.rolled:
            seat = match.decision.seat
            answers.append(players[seat].answer(match.game.view(seat), match.decision))
            match.answer(answers[-1])
        return answers

    assert len(opening(1)) > 4
    assert opening(1) == opening(2)


@pytest.mark.parametrize("player", PLAYERS)
def test_the_same_seed_gives_the_same_game(player):
    def played(seed):
        match = catalogue.new_match("weathertop", seed, seats(player, player))
        play_out(match, seed, max_turns=2)
        return match.game.events

    assert played(4) == played(4)


def test_a_novice_can_take_over_at_any_point_of_a_turn():
    match = catalogue.new_match(crowded(), 6, seats("random", "random"))
    random, kinds = make_player("random", 6, "both"), set()
    while (decision := match.decision) and match.game.state.turn <= 2:
        view = match.game.view(decision.seat)
        answer = make_player("novice", 6, decision.seat).answer(view, decision)
        assert decision.check(answer).offer == answer.offer
        kinds.add(decision.kind)
        match.answer(random.answer(view, decision))
    assert kinds >= {"declare", "move", "shoot"}


def test_novices_stand_in_for_people_without_taking_their_seats():
    match = catalogue.new_match("weathertop", 1)
    play_out(match, 1, max_turns=0)
    assert match.game.state.turn == 1
    assert catalogue.loads_match(saves.dumps(match)).seats == seats("human", "human")


@pytest.mark.parametrize("level", ["novice", "veteran", "master"])
def test_a_game_with_no_players_of_its_own_is_played_by_its_suggestions(level):
    view, offers = SimpleNamespace(kind="riddles"), (Option(id=n, label=n) for n in "abc")
    decision = Decision(
        seat="good", kind="guess", prompt="Guess", offers=tuple(offers), suggestion=Answer("b")
    )
    assert make_player(level, 1, "good").answer(view, decision) == Answer("b")


def test_an_unknown_player_is_refused_with_a_suggestion():
    with pytest.raises(BadInput, match="did you mean 'novice'"):
        make_player("novis", 1, "good")


@pytest.mark.long
@pytest.mark.parametrize("game_id", LISTED)
def test_novices_finish_their_games_and_each_side_wins_some(game_id):
    won = winners(game_id, LOPSIDED.get(game_id, 40))
    assert won[UNFINISHED] <= 2
    assert won["good"] and won["evil"]


@pytest.mark.long
@pytest.mark.parametrize("game_id", catalogue.battle_ids())
@pytest.mark.parametrize(("seat", "other"), [("good", "evil"), ("evil", "good")])
def test_novice_beats_random_from_either_seat(game_id, seat, other):
    assert winners(game_id, 20, **{other: "random"})[seat] > 10
