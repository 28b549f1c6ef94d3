import pytest

from game.core.errors import BadInput
from game.tournament import pairing, registration, results, scoring
from game.tournament.standings import standings
from game.tournament.state import Claim, Entry, Fate, Slip
from game.tournament.terms import SCALES
from tests.tournament.events import LEVELS, entry, event_of, example, played

RING, CONCEDED, ABSENT = (Entry(fate=fate) for fate in (Fate.RING, Fate.CONCEDED, Fate.ABSENT))


def game(first, second, scale="default"):
    event = pairing.pair(event_of("AB", scale=SCALES[scale]), ["AB"], "a test")
    return results.record(event, event.table_of("A"), Slip(entries=(first, second)))


def points(event):
    return [score.points for score in scoring.totals(event).values()]


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        *zip(
            ["", "E", "M", "D", "EE", "EM", "MM", "DE", "MD", "DD", "EDM"],
            (0, 3, 5, 7, 5, 7, 8, 9, 10, 11, 12),
            strict=True,
        )
    ],
)
def test_scenario_points(levels, expected):
    assert scoring.scenario_points(LEVELS[each] for each in levels) == expected


@pytest.mark.parametrize(
    ("first", "second", "default", "council"),
    [
        (entry(21), entry(20), [3, 1], [4, 2]),
        (entry(20), entry(20), [2, 2], [3, 3]),
        (entry(30), entry(20), [3, 1], [5, 1]),
        (entry(20), entry(40), [1, 3], [0, 6]),
        (entry(-1), entry(-2), [3, 1], [6, 0]),
        (entry(5, fate=Fate.RING), entry(30, "4E"), [3, 4], [7, 3]),
        (CONCEDED, entry(None, "13M"), [0, 8], [0, 9]),
        (ABSENT, Entry(), [0, 3], [0, 4]),
        (ABSENT, ABSENT, [0, 0], [0, 0]),
        (entry(10, "4D", 2), entry(20, "", 9), [6, -6], [5, -3]),
        (entry(10, victory=6), entry(20), [6, 3], [6, 6]),
    ],
)
def test_tournament_points(first, second, default, council):
    assert points(game(first, second)) == default
    assert points(game(first, second, "council")) == council


def test_the_checklist_gives_the_level_whatever_is_claimed():
    claim = Claim(scenario=4, level="easy", ticks={"Escort": 1, "rivendell": 1, "haven": 0})
    event = game(Entry(victory=0, claims=(claim, Claim(scenario=5))), Entry(victory=0))
    [kept] = event.table_of("A").slip.entries[0].claims
    assert (kept.level, kept.ticks, points(event)) == (
        "difficult",
        {"escort": 1, "rivendell": 1},
        [7, 0],
    )


def ticked(**ticks):
    return Entry(victory=1, claims=(Claim(scenario=13, ticks=ticks),))


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        (RING, RING, "cannot both have destroyed The One Ring"),
        (CONCEDED, CONCEDED, "cannot both have conceded"),
        (RING, CONCEDED, "one ending"),
        (entry(3, "4E", fate=Fate.CONCEDED), entry(9), "A conceded"),
        (ABSENT, entry(9, "4E"), "no-show"),
        (entry(3, "4E 4M"), entry(9), "#4 is given twice"),
        (entry(3, "99E"), entry(9), "unknown scenario #99"),
        (entry(3), Entry(victory=1), "marshalling points of both"),
        (ticked(elrnod=1), None, "did you mean 'elrond'"),
        (ticked(allies=6), None, "at most 5"),
    ],
)
def test_a_wrong_slip_is_refused(first, second, cause):
    with pytest.raises(BadInput, match=cause):
        game(first, second)


def test_an_undeclared_scenario_and_a_negative_malus_are_refused():
    with pytest.raises(BadInput, match="Anna declared #13, so cannot score the undeclared #4"):
        results.enter(example(1), "Anna", entry(20, "4E"))
    with pytest.raises(BadInput, match="'malus' should be at least 0, not -1"):
        Entry.of(malus=-1)


def test_a_bye_takes_no_result():
    with pytest.raises(BadInput, match="C has the bye in round 1, for 3 TP"):
        results.enter(played(event_of("ABC"), ("A", "B", 3, 1)), "C", entry(victory=3))


def test_a_correction_changes_the_standings_and_the_log_but_no_pairing():
    before = example()
    after = results.enter(before, "Eva", entry(27, "5M"), 1)
    assert (standings(after)[0].player, standings(after)[0].points) == ("Eva", 19)
    assert [t.players for t in after.tables()] == [t.players for t in before.tables()]
    new, old = after.log[-1].text.split("It was:")
    assert "Eva 5 SP + 3 VP = 8 TP" in new and "Eva 3 SP + 3 VP = 6 TP" in old


def test_a_no_show_of_an_earlier_round_can_become_a_game():
    event = pairing.pair(event_of("ABCD"), ["AB", "CD"], "a test")
    event = results.enter(results.enter(event, "A", ABSENT), "C", ABSENT)
    event = results.enter(pairing.pair(event), "A", entry(20), 1)
    assert pairing.awaited(event) == "round 1 still lacks the results of B"
    assert points(results.enter(event, "B", entry(10), 1)) == [3, 1, 0, 3]


def test_a_slip_cannot_replace_one_that_its_writer_has_not_seen():
    event = pairing.pair(event_of("AB"))
    seen = event.table_of("A")
    event = results.enter(event, "A", entry(victory=3))
    with pytest.raises(results.Overtaken, match="changed elsewhere"):
        results.record(event, seen, Slip(entries=(entry(1), entry(2))))


def test_dropping_out_after_the_pairing_is_a_no_show_unless_a_result_is_in():
    event = pairing.pair(event_of("AB"))
    assert points(registration.drop(event, "A")) == [0, 3]
    half = results.enter(event, "B", entry(victory=1))
    assert registration.drop(half, "A").rounds == half.rounds
