"""Every bonus makes a sound board, whoever has died."""

import json
from itertools import combinations
from random import Random

import pytest

from game import catalogue
from game.campaign import bonuses
from game.campaign.fielding import followed, source_of
from game.campaign.plan import Change, plan
from game.core import saves
from game.core.errors import BadInput
from game.core.setup import Setup
from tests.campaign.staging import FRODO, board_at, dead, state_at
from tests.sampling import sampled

NUMBERS = range(1, 29)
WON = [(n, side) for n in NUMBERS if n not in (1, 19) for side in ("good", "evil")]


def checked(state, tmp_path):
    """By the same reading as `check` gives a file."""
    path = tmp_path / "board.yaml"
    path.write_text(json.dumps(source_of(state), ensure_ascii=False), "utf-8")
    return catalogue.scenario(path)


def assert_starts(board):
    match = catalogue.new_match(board, 1)
    while match.game.state.turn < 1:
        match.answer(match.decision.suggestion)
    assert not match.result


def rule(board, name):
    return [each for each in board.rules if each.name == name]


@pytest.mark.parametrize(("number", "winner"), WON)
def test_every_bonus_changes_its_board_and_is_shown_on_it(number, winner):
    board, bonus = board_at(number, favoured=winner), plan().legs[number - 1].bonus_for(winner)

    if isinstance(board, Setup):
        assert (
            board.record != board_at(number, favoured={"good": "evil"}.get(winner, "good")).record
        )
    else:
        *rules, notice = source_of(state_at(number, favoured=winner))["rules"]
        assert {**board.source, "rules": rules} != {"rules": [], **board_at(number).source}
        assert (notice["title"], board.rules[-1].explain(board)) == (bonus.title, bonus.text)


@pytest.mark.parametrize("number", sampled(range(2, 29), 2, 3, 4, 6, 8, 9, 11, 13, 14, 21, 24, 25))
def test_every_bonus_passes_check_and_starts(number, tmp_path):
    for winner in "good", "evil":
        assert_starts(checked(state_at(number, favoured=winner), tmp_path))


def mortals(number):
    heroes = {plan().new_profiles.get(c.profile_id, c.profile_id) for c in cast_of(number)}
    return sorted(heroes & set(plan().heroes) - {FRODO})


def cast_of(number):
    board = board_at(number)
    return board.roster.values() if followed(board) else ()


@pytest.mark.parametrize("number", sampled(NUMBERS, 2, 4, 5, 6, 8, 11, 14, 18, 19, 21, 27))
def test_a_board_passes_check_and_starts_with_everybody_but_frodo_dead(number, tmp_path):
    assert_starts(checked(state_at(number, *map(dead, mortals(number)), favoured="good"), tmp_path))


@pytest.mark.long
@pytest.mark.parametrize("number", NUMBERS)
def test_and_with_any_one_dead_or_a_few(number, tmp_path):
    rng, heroes = Random(number), mortals(number)
    several = [each for size in (2, 3, 5) for each in combinations(heroes, size)]
    for lost in [*combinations(heroes, 1), *rng.sample(several, min(4, len(several)))]:
        state = state_at(number, *map(dead, lost), favoured=rng.choice(["good", "evil"]))
        assert_starts(checked(state, tmp_path))


def test_a_save_holds_the_board_as_it_was_played():
    match = catalogue.new_match(board_at(7, favoured="evil"), 1)

    board = catalogue.loads_match(saves.dumps(match)).game.scenario

    assert rule(board, "arrival")[0].roll == 5
    assert board.rules[-1].status(None) == "Aragorn returns only on a 5+"
    assert rule(catalogue.scenario("weathertop"), "arrival")[0].roll == 4


def test_a_change_that_finds_nothing_says_so():
    board = board_at(7)

    with pytest.raises(BadInput, match="needs one 'ferry' in Weathertop"):
        bonuses.apply(Change(rule="ferry", set={"crew": "good"}), dict(board.source), board, "A")
