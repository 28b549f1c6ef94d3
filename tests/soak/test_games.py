"""Whole games of every listed game and variant, by random players and by novices."""

import pytest

from game import catalogue
from game.battle.scenario import Scenario
from tests.soak import whole_games
from tests.soak.guards import memory_cap, time_cap
from tests.soak.whole_games import FAULTS, WAYS, play


def seeds_for(game_id, variant):
    """The quicker a game is, the more often it is played."""
    scenario = catalogue.scenario(game_id, variant)
    if not isinstance(scenario, Scenario):
        return range(90)
    return range(12 if len(scenario.roster) <= 20 else 3)


GAMES = [
    pytest.param(*way, player, seed, id="-".join(filter(None, (*way, player, str(seed)))))
    for way in WAYS
    for player in ("random", "novice")
    for seed in seeds_for(*way)
]


@pytest.mark.soak
@pytest.mark.parametrize(("game_id", "variant", "player", "seed"), GAMES)
def test_a_whole_game_stays_sound(game_id, variant, player, seed):
    assert play(game_id, variant, player, seed) or player == "random"


def test_the_soak_plays_two_thousand_games_and_knows_every_kind():
    assert len(GAMES) >= 2000
    assert {listing.game for listing in catalogue.listings()} == set(FAULTS)


@pytest.mark.parametrize("game_id", ["the-taming-of-smeagol", "the-confrontation"])
def test_a_broken_invariant_leaves_its_seed_and_a_save_that_opens(game_id, tmp_path, monkeypatch):
    def broken(game):
        return ["it broke"] * (game.state.turn > 0)

    monkeypatch.setattr(whole_games, "FAULTS", dict.fromkeys(FAULTS, broken))
    with pytest.raises(AssertionError, match="it broke"):
        play(game_id, None, "novice", 2, tmp_path)
    assert "seed 2" in (tmp_path / f"{game_id}-novice-seed-2.txt").read_text()
    assert catalogue.load_match(tmp_path / f"{game_id}-novice-seed-2.json").decision


@pytest.mark.skipif("sys.platform != 'linux'")
def test_the_caps_stop_a_hang_and_a_hoard():
    with pytest.raises(AssertionError, match="still at work"), time_cap(0.05):
        while True:
            pass
    with pytest.raises(MemoryError), memory_cap(50):
        bytearray(2**31)  # more than a window may have left free in the heap
