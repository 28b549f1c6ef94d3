from game.tournament import pairing, results
from game.tournament.standings import Place, ranked, standings
from game.tournament.state import Entry, Fate
from tests.tournament.events import entry, event_of, played


def order(scenario_points, *wins, drawn=()):
    """Of players on equal points and equal opponents' points."""
    games = {}
    for pairs, (own, theirs) in ((wins, (5, 2)), (drawn, (3, 3))):
        for a, b in pairs:
            games.setdefault((a, b), []).append((own, theirs))
            games.setdefault((b, a), []).append((theirs, own))
    places = [Place(name, 10, points, 30) for name, points in scenario_points.items()]
    return [(place.rank, place.player, place.decided_by) for place in ranked(places, games)]


def test_head_to_head_is_applied_again_and_again():
    assert order({"A": 9, "B": 5, "C": 0}, "CB", "CA", "BA") == [
        (1, "C", "head-to-head"),
        (2, "B", "head-to-head"),
        (3, "A", "head-to-head"),
    ]


def test_it_needs_a_win_over_every_one_of_the_others():
    assert [name for _, name, _ in order({"A": 0, "B": 5, "C": 9}, "AB")] == ["C", "B", "A"]


def test_a_drawn_game_or_a_split_rematch_decides_nothing():
    assert order({"A": 0, "B": 5}, drawn=["AB"])[0] == (1, "B", "scenario points")
    assert order({"A": 0, "B": 5}, "AB", "BA")[0] == (1, "B", "scenario points")


def test_there_is_no_return_to_head_to_head_so_a_place_can_be_shared():
    assert order({"A": 9, "B": 5, "C": 5, "D": 0}, "CB") == [
        (1, "A", "scenario points"),
        (2, "B", "shared"),
        (2, "C", "shared"),
        (4, "D", "scenario points"),
    ]


def test_malus_is_not_taken_from_scenario_points():
    event = pairing.pair(event_of("AB"))
    event = results.enter(event, "A", entry(None, "4E", victory=0))
    event = results.enter(event, "B", entry(None, "4M", 2, victory=0))
    assert [(p.player, p.points, p.scenario_points) for p in standings(event)] == [
        ("B", 3, 5),
        ("A", 3, 3),
    ]


def test_neither_a_bye_nor_a_no_show_brings_an_opponent():
    event = pairing.pair(played(event_of("ABC"), ("A", "B", 5, 1)), ["AC"], "a test")
    event = results.enter(event, "A", Entry(fate=Fate.ABSENT))
    assert [(p.player, p.points, p.opponents_points) for p in standings(event)] == [
        ("C", 6, 0),
        ("A", 5, 4),
        ("B", 4, 5),
    ]
