import pytest

from game import catalogue
from game.ai.batch import Batch, Played
from game.core.match import Seat
from game.lab import sides, summary
from game.lab.page import page
from game.lab.tally import Share, Tally


def five_seats(*games, planned=None):
    """Of (seed, swapped, winner), with a novice as Good before the swap."""
    scenario = catalogue.scenario("farmer-maggots-crop", "five-players")
    seats = dict.fromkeys(scenario.seats, Seat("random")) | {"good": Seat("novice")}
    batch = Batch(scenario, seats, swapped_seats=sides.swapped(scenario, seats))
    tally = Tally(batch, planned or len(games))
    for seed, swapped, winner in games:
        tally.add(Played(seed, winner, f"Won by {winner}", 10 * seed, swapped=swapped))
    return tally


@pytest.mark.parametrize(
    ("share", "published"),
    [((81, 263), (0.2553, 0.3662)), ((0, 20), (0, 0.1611)), ((1, 29), (0.0061, 0.1718))],
)
def test_the_interval_is_wilsons(share, published):
    assert Share(*share).interval == pytest.approx(published, abs=1e-4)


def test_a_swap_gives_every_seat_of_a_side_to_the_other_player():
    swapped = five_seats().batch.swapped_seats
    assert [seat.player for seat in swapped.values()] == ["random", *["novice"] * 4]


def test_a_draw_or_an_unfinished_game_counts_half_and_any_seat_wins_for_its_side():
    tally = five_seats(
        *[(1, False, "good"), (1, True, "sam")],
        *[(2, False, "draw"), (2, True, "unfinished")],
        *[(3, False, "merry"), (3, True, "pippin")],
    )
    assert list(tally.score.by_side.values()) == [(1.5, 3), (2.5, 3)]
    assert "novice scores 66.7% against random: 4 of 6 games" in summary.verdict(tally.score)
    assert list(tally.team_wins.values()) == [(3, 6)]
    assert tally.lengths == (10, 20, 20, 30)


def test_a_seed_that_was_played_only_one_way_is_kept_but_not_scored():
    tally = five_seats((2, False, "good"), (1, True, "good"), (1, False, "good"), planned=8)
    record = summary.record(tally)
    assert [game["seed"] for game in record["games"]] == [1, 1, 2]
    assert (record["score"]["points"], record["score"]["games"]) == (1, 2)
    assert record["endings"] == [{"winner": "good", "reason": "Won by good", "games": 3}]
    assert record["interrupted"]


@pytest.mark.parametrize("games", [[], [(1, True, "sam")]])
def test_a_batch_that_was_stopped_at_once_claims_no_score(games):
    tally = five_seats(*games, planned=8)
    assert summary.record(tally)["score"]["rate"] is None
    for told in "\n".join(summary.lines(tally)), page(tally, {}, "ringbearer"):
        assert f"interrupted after {len(games)} of 8 games" in told
        assert "scores" not in told
