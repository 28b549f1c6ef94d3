from collections import Counter
from itertools import permutations
from random import Random

import pytest

from game.confrontation import casting
from game.confrontation.beliefs import Beliefs, suspects
from game.confrontation.characters import CLASSIC, OTHER_FACE
from game.confrontation.regions import EVIL, GOOD, REGIONS, RIVAL, SIDES
from game.confrontation.soundness import faults
from tests.ai.confrontation.games import WAYS, board, named, play, random_play, staged
from tests.ai.confrontation.imagining import imagine

SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 40))]


def suspected(game, side):
    found = suspects(game.view(RIVAL[side]).log, side)
    return {region: " ".join(sorted(names)) for region, names in found.items()}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("way", WAYS, ids=named)
def test_the_truth_is_always_among_the_suspects(way, seed):
    for game in random_play(way, seed):
        for side in SIDES:
            found = suspects(game.view().log, side)
            hidden = {r: set(held) for r in REGIONS if (held := game.state.hidden(side, r))}
            assert found.keys() == hidden.keys()
            assert all(hidden[region] <= found[region] for region in hidden)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("way", WAYS, ids=named)
def test_an_imagined_game_gives_the_same_view_and_question(way, seed):
    rng = Random(seed)
    for game in random_play(way, seed):
        asked, view = game.decision, game.view(game.decision.seat)
        imagined = imagine(view, rng)
        assert imagined.view(asked.seat) == view
        assert (imagined.decision.seat, imagined.decision.kind) == (asked.seat, asked.kind)
        assert not list(faults(imagined.state))
        imagined.answer(asked.sample(rng))


def test_at_first_anybody_could_be_anywhere_but_a_seat_knows_its_own():
    game = board().start(1)
    for _ in SIDES:
        game.answer(game.decision.suggestion)

    assert set(suspects(game.view(GOOD).log, EVIL).values()) == {frozenset(CLASSIC[EVIL])}
    assert suspects(game.view(GOOD).log, GOOD)["shire"] == set(game.state.pieces[GOOD]["shire"])


def test_a_piece_that_was_seen_is_followed_until_it_mixes_with_another():
    places = {"arthedain": "gimli", "eregion": "merry", "shire": "frodo", "mordor": "warg orcs"}
    game = staged(places, seen="gimli")
    assert suspected(game, GOOD)["arthedain"] == "gimli"

    play(game, "gimli eregion", "warg gondor", "merry caradhras")

    assert suspected(game, GOOD) == {
        "shire": "frodo merry",
        "eregion": "frodo gimli merry",
        "caradhras": "frodo gimli merry",
    }
    assert Beliefs(game.view(EVIL).log, GOOD).chances()["caradhras"]["gimli"] == pytest.approx(0.5)


def test_a_sighting_settles_who_was_left_behind():
    places = {"rhudaur": "gimli pippin", "high-pass": "saruman", "mordor": "orcs"}
    game = play(staged(places, seen="gimli pippin"), "pippin high-pass", "flee rhudaur")
    play(game, "orcs gondor", "gimli misty-mountains", "saruman rhudaur")

    assert suspected(game, GOOD) == {"shire": "frodo", "misty-mountains": "gimli"}


def test_a_piece_in_mordor_that_has_not_won_is_not_frodo():
    game = staged({"gondor": "gimli", "mirkwood": "black-rider"})
    assert suspected(game, GOOD)["gondor"] == "frodo gimli"

    assert suspected(play(game, "gimli mordor"), GOOD) == {"mordor": "gimli", "shire": "frodo"}


def test_shadowfax_keeps_his_rider_apart_from_a_friend_on_the_way():
    places = {"arthedain": "gimli", "rhudaur": "merry"}
    game = staged(places, seen="gimli merry", specials={GOOD: "shadowfax"})

    play(game, "shadowfax", "gimli rhudaur", "gimli high-pass")

    assert suspected(game, GOOD) == {"shire": "frodo", "rhudaur": "merry", "high-pass": "gimli"}


def test_gandalf_is_known_when_he_returns():
    game = staged({"cardolan": "sam"}, specials={GOOD: "gandalf-the-white"})

    found = suspected(play(game, "gandalf-the-white"), GOOD)

    assert found == {"shire": "frodo sam", "cardolan": "frodo sam", "fangorn": "gandalf"}


def test_after_a_secret_draft_either_face_is_suspected_until_one_is_seen():
    game = staged({"gondor": "gollum", "rohan": "black-rider"}, seen="gollum", secret=True)

    assert suspected(game, EVIL) == {"gondor": "gollum", "rohan": "black-rider mouth-of-sauron"}


def test_castings_are_counted_and_drawn_as_if_they_had_all_been_listed():
    parts = (("gimli", "sam"), ("frodo", "sam", "theoden"), ("frodo", "gimli", "sam", "theoden"))
    every = [
        cast
        for cast in permutations(parts[-1], 3)
        if all(
            p in names and OTHER_FACE[p] not in cast for p, names in zip(cast, parts, strict=True)
        )
    ]
    rng = Random(1)

    drawn = Counter(tuple(casting.sample(parts, rng)) for _ in range(3000))

    assert casting.count(parts) == len(every)
    assert drawn == pytest.approx(dict.fromkeys(every, 3000 / len(every)), rel=0.15)
