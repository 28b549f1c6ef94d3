from itertools import islice
from random import Random

import pytest

from game.ai.players import advice_for, make_player
from game.confrontation.questions import Ask
from game.confrontation.regions import EVIL, GOOD
from game.core.decisions import Answer
from tests.ai.confrontation.games import WAYS, board, named, play, random_play, staged
from tests.ai.confrontation.imagining import imagine

LEVELS = ["novice", "veteran", "master"]


def choice(level, game, seed=1):
    seat = game.decision.seat
    return make_player(level, seed, seat).answer(game.view(seat), game.decision)


@pytest.mark.parametrize("level", LEVELS)
def test_frodo_steps_into_mordor(level):
    game = staged({"gondor": "frodo", "rohan": "gandalf", "mordor": "warg", "fangorn": "orcs"})

    assert choice(level, game) == Answer("frodo", "mordor")


@pytest.mark.parametrize("level", LEVELS)
def test_a_third_piece_takes_the_shire(level):
    places = {"shire": "orcs warg", "cardolan": "shelob", "rohan": "frodo", "gondor": "balrog"}

    assert choice(level, staged(places, EVIL)) == Answer("shelob", "shire")


@pytest.mark.parametrize("level", LEVELS)
def test_the_warg_is_sent_at_a_piece_that_could_be_about_to_win(level):
    places = {"gondor": "frodo", "eregion": "pippin", "mordor": "warg", "caradhras": "black-rider"}

    assert choice(level, staged(places, EVIL)) == Answer("warg", "gondor")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_aragorn_turns_back_to_save_the_shire(level):
    places = {"shire": "orcs warg", "cardolan": "black-rider", "eregion": "aragorn"}

    assert choice(level, staged({**places, "high-pass": "frodo"})) == Answer("aragorn", "cardolan")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_remembers_which_piece_is_frodo(level):
    places = {"rhudaur": "frodo", "eregion": "boromir", "misty-mountains": "warg"}

    assert choice(level, staged(places, EVIL, seen="frodo")) == Answer("warg", "rhudaur")


@pytest.mark.parametrize("level", LEVELS)
def test_frodo_slips_away_from_the_orcs(level):
    game = play(staged({"rhudaur": "frodo", "high-pass": "orcs"}, EVIL), "orcs rhudaur")

    assert choice(level, game) == Answer("flee", "eregion")


@pytest.mark.parametrize("level", LEVELS)
def test_the_balrog_strikes_a_piece_that_could_be_frodo(level):
    game = staged({"eregion": "gimli", "cardolan": "frodo", "caradhras": "balrog"})

    assert choice(level, play(game, "gimli fangorn")) == Answer("use")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_shadowfax_carries_frodo_the_last_two_steps(level):
    game = staged({"rohan": "frodo", "mordor": "warg"}, specials={GOOD: "shadowfax"})

    for _ in range(3):
        game.answer(choice(level, game))

    assert game.result.winner == GOOD


def test_the_palantir_is_used_when_the_game_hangs_on_which_piece_is_frodo():
    places = {"gondor": "frodo", "dagorlad": "pippin", "mordor": "warg", "eregion": "black-rider"}

    assert choice("veteran", staged(places, EVIL, specials={EVIL: "palantir"})).offer == "palantir"


@pytest.mark.parametrize("level", LEVELS)
def test_swapping_two_hidden_enemies_changes_no_answer(level):
    def opening(swap):
        game = board().start(3)
        places = dict(game.decision.suggestion.value)
        if swap:
            front = next(piece for piece in places if places[piece] == "eregion")
            places["frodo"], places[front] = places[front], places["frodo"]
        game.answer(Answer("arrange", places))
        game.answer(game.decision.suggestion)
        return game

    plain, swapped = opening(False), opening(True)

    assert plain.state.pieces != swapped.state.pieces
    assert choice(level, plain) == choice(level, swapped)


def test_a_hint_is_legal_has_one_sentence_and_rests_on_no_secret():
    rng, kinds = Random(1), set()
    for game in islice(random_play(WAYS[-1], 2), 30):
        decision, view = game.decision, game.view(game.decision.seat)
        twin, advice = imagine(view, rng), advice_for(view, decision)
        kinds.add(decision.kind)

        decision.check(advice.answer)
        assert advice.reason[0].isupper() and advice.reason.index(".") == len(advice.reason) - 1
        assert advice_for(twin.view(decision.seat), twin.decision) == advice
    assert {Ask.DRAFT, Ask.SPECIALS, Ask.DEPLOY, Ask.MOVE, Ask.SECRET_CARD} <= kinds


def test_a_veteran_varies_its_set_up():
    game = board().start(1)

    assert len({str(sorted(choice("veteran", game, s).value.items())) for s in range(10)}) == 10


@pytest.mark.parametrize(
    "levels",
    [("veteran", "novice"), pytest.param(("master", "veteran"), marks=pytest.mark.long)],
    ids="-".join,
)
@pytest.mark.parametrize("way", WAYS, ids=named)
def test_a_whole_game_is_played_to_its_end(way, levels):
    seed = WAYS.index(way)
    game = board(*way).start(seed)
    seats = game.seats[::-1] if seed % 2 else game.seats
    players = {s: make_player(level, seed, s) for s, level in zip(seats, levels, strict=True)}

    while (decision := game.decision) and game.state.turn < 100:
        game.answer(players[decision.seat].answer(game.view(decision.seat), decision))

    assert game.result
