"""The six-player example and its further cases. Every expected figure was worked out elsewhere."""

import pytest

from game.tournament import pairing, registration, scoring
from game.tournament.standings import Place, ranked, standings
from tests.tournament.events import DECLARED, as_seatings, event_of, example, seatings


def points(event):
    return {name: score.points for name, score in scoring.totals(event).items()}


@pytest.mark.parametrize(
    ("rounds", "expected"),
    [(1, [2, 1, 4, 8, 6, 4]), (2, [6, 11, 14, 11, 7, 7]), (3, [7, 13, 17, 17, 17, 12])],
)
def test_the_totals_after_each_round(rounds, expected):
    assert points(example(rounds)) == dict(zip(DECLARED, expected, strict=True))


def test_round_1_draws_each_of_the_eight_pairings_without_a_clash_and_no_other():
    draws = [frozenset(seatings(pairing.pair(event_of(DECLARED, seed)))) for seed in range(240)]
    assert len(set(draws)) == 8
    assert min(map(draws.count, set(draws))) >= 12
    assert not set().union(*draws) & as_seatings("Anna-Bert Cleo-Eva Cleo-Finn")


@pytest.mark.parametrize("seed", range(5))
def test_the_later_rounds_owe_nothing_to_the_seed(seed):
    assert seatings(example(2, seed)) == as_seatings("Dirk-Eva Cleo-Finn Anna-Bert")
    assert seatings(example(3, seed)) == as_seatings("Cleo-Dirk Bert-Finn Eva-Anna")


def test_tables_are_numbered_by_the_higher_total():
    tables = [table.players for table in example().round().tables]
    assert tables == [("Cleo", "Dirk"), ("Bert", "Finn"), ("Eva", "Anna")]


def test_the_final_table():
    event = example()
    assert event.is_over
    assert [
        (p.rank, p.player, p.points, p.scenario_points, p.opponents_points, p.reason)
        for p in standings(event)
    ] == [
        (1, "Dirk", 17, 10, 46, "Head-to-head: beat Cleo 6–3 and Eva 3–1"),
        (2, "Cleo", 17, 12, 36, "Scenario points: 12, against 10"),
        (3, "Eva", 17, 10, 37, "Scenario points: 10, against 12"),
        (4, "Bert", 13, 7, 36, "Points"),
        (5, "Finn", 12, 6, 47, "Points"),
        (6, "Anna", 7, 3, 47, "Points"),
    ]


def test_when_dirk_drops_after_round_2_anna_has_the_bye():
    event = pairing.pair(registration.drop(example(2), "Dirk"))
    assert seatings(event) == as_seatings("Cleo-Bert Eva-Finn Anna")
    assert (points(event)["Anna"], points(event)["Dirk"]) == (9, 11)
    table = {place.player: place for place in standings(event)}
    assert table["Dirk"].dropped
    assert table["Finn"].opponents_points == 11 + 14


def test_three_who_beat_each_other_in_a_circle():
    tied = [Place("first", 15, 10, 40), Place("second", 15, 10, 44), Place("third", 15, 8, 50)]
    wins = [("first", "second"), ("second", "third"), ("third", "first")]
    games = {pair: [(5, 2)] for pair in wins} | {pair[::-1]: [(2, 5)] for pair in wins}
    assert [(p.player, p.decided_by) for p in ranked(tied, games)] == [
        ("second", "opponents' points"),
        ("first", "opponents' points"),
        ("third", "scenario points"),
    ]


def test_three_of_four_with_one_scenario_are_paired_with_one_warning():
    event = pairing.pair(event_of({"A": (13,), "B": (13,), "C": (13,), "D": (4,)}))
    [warning] = [w for table in event.round().tables for w in pairing.warnings(event, table)]
    assert warning.endswith("both declared #13.")
    assert warning in event.log[-1].text
