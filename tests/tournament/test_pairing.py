from collections import Counter
from random import Random

import pytest

from game.core.errors import BadInput
from game.tournament import matching, pairing, registration, results, scoring
from game.tournament.state import Entry, Fate, Player
from game.tournament.terms import Variation
from tests.tournament.events import as_seatings, at_random, event_of, example, played, seatings


def every_pairing(names, barred):
    if not names:
        yield []
        return
    first, *rest = names
    for other in rest:
        if frozenset((first, other)) not in barred:
            for more in every_pairing([name for name in rest if name != other], barred):
                yield [(first, other), *more]


def badness(pairs, points):
    """The rule, word for word: all the gaps, then those at each total from the highest down."""
    gaps = {name: abs(points[a] - points[b]) for a, b in pairs for name in (a, b)}
    totals = sorted({points[name] for name in gaps}, reverse=True)
    return [
        sum(gaps.values()),
        *(sum(gap for name, gap in gaps.items() if points[name] == total) for total in totals),
    ]


@pytest.mark.parametrize("seed", range(66))
def test_every_round_of_a_random_event_is_as_good_as_exhaustive_search_can_find(seed):
    rng, size = Random(seed), 2 + seed % 11
    event = event_of([f"P{n}" for n in range(size)], seed, rounds=size - 1)
    event, most = pairing.pair(event), rng.choice([1, 3, 12, 60])
    while not (event := at_random(event, rng, most)).is_over:
        if rng.random() < 0.15 and len(event.active) > 2:
            event = registration.drop(event, rng.choice(event.active).name)
        points = {name: score.points for name, score in scoring.totals(event).items()}
        names = [player.name for player in event.active]
        barred = {frozenset(table.players) for table in event.tables()}
        byes = Counter(table.players[0] for table in event.tables() if table.is_a_bye)
        possible = [
            bye
            for bye in (names if len(names) % 2 else [None])
            if next(every_pairing([n for n in names if n != bye], barred), None)
        ]
        if not possible:
            with pytest.raises(pairing.DeadEnd):
                pairing.pair(event)
            return
        event = pairing.pair(event)
        pairs = [table.players for table in event.round().tables if not table.is_a_bye]
        assert sorted(event.round().players) == sorted(names)
        assert not barred & set(map(frozenset, pairs))
        options = every_pairing([name for pair in pairs for name in pair], barred)
        assert badness(pairs, points) == min(badness(each, points) for each in options)
        if len(names) % 2:
            [bye] = event.round().tables[-1].players
            assert (byes[bye], points[bye]) == min((byes[n], points[n]) for n in possible)
    assert len(event.rounds) == size - 1


@pytest.mark.parametrize("seed", range(150))
def test_any_totals_and_any_history_agree_with_exhaustive_search(seed):
    rng = Random(seed)
    names = [f"P{n}" for n in range(rng.choice([4, 6, 8, 10]))]
    points = {name: rng.randint(-3, rng.choice([0, 5, 40])) for name in names}
    barred = {frozenset(rng.sample(names, 2)) for _ in range(rng.randint(0, 3 * len(names)))}
    met = {a: {b for b in names if frozenset((a, b)) in barred} for a in names}
    found = matching.closest(points, met, rng)
    best = min((badness(each, points) for each in every_pairing(names, barred)), default=None)
    assert (found and badness(found, points)) == best


@pytest.mark.parametrize("seed", range(6))
def test_leaving_out_distant_pairs_changes_nothing_in_a_large_field(seed, monkeypatch):
    rng = Random(seed)
    names = [f"P{n}" for n in range(40)]
    points = {name: n * rng.randint(1, 2) for n, name in enumerate(names)}
    names.sort(key=points.get)
    met = {a: {*names[max(0, n - 2) : n + 3]} - {a} for n, a in enumerate(names)}
    quick = matching.closest(points, met, rng)
    monkeypatch.setattr(matching, "_reach", lambda *_: len(names))
    assert badness(quick, points) == badness(matching.closest(points, met, rng), points)


@pytest.mark.parametrize("seed", range(30))
def test_round_1_has_no_more_clashes_than_it_must(seed):
    rng, size = Random(seed), 3 + seed % 6
    declared = {f"P{n}": tuple(rng.sample([4, 5, 13], rng.randint(1, 2))) for n in range(size)}

    def clashes(pairs):
        return sum(bool({*declared.get(a, ())} & {*declared.get(b, ())}) for a, b in pairs)

    drawn = [each for each in seatings(pairing.pair(event_of(declared, seed))) if len(each) == 2]
    options = every_pairing([*declared, *["the bye"] * (size % 2)], set())
    assert clashes(drawn) == min(map(clashes, options))


@pytest.mark.parametrize("variation", Variation)
def test_either_variation_lets_equal_scenarios_meet(variation):
    declared = {"A": (4,), "B": (4,), "C": (5,), "D": (5,)}
    events = (registration.vote(event_of(declared, seed), variation, 3) for seed in range(20))
    assert as_seatings("A-B C-D") in [seatings(pairing.pair(event)) for event in events]


def test_anybody_may_draw_the_first_bye_and_a_seed_repeats_its_draw():
    draws = [pairing.pair(event_of("ABCDE", seed)).rounds for seed in range(40)]
    assert {draw[0].tables[-1].players for draw in draws} == {(name,) for name in "ABCDE"}
    assert pairing.pair(event_of("ABCDE", 7)).rounds == draws[7]


def test_128_players_play_seven_rounds_without_a_rematch():
    event, rng = event_of([f"P{n}" for n in range(128)]), Random(1)
    while not event.is_over:
        event = at_random(pairing.pair(event), rng, 12)
    assert len({frozenset(table.players) for table in event.tables()}) == 7 * 64


def dead_end():
    """Each of A, B and C has met each of D, E and F."""
    event = event_of("ABCDEF", rounds=4)
    for others in ("DEF", "EFD", "FDE"):
        event = played(event, *((a, b, 3, 1) for a, b in zip("ABC", others, strict=True)))
    return event


def test_a_dead_end_is_refused_and_can_be_paired_by_hand_with_a_note_in_the_log():
    with pytest.raises(pairing.DeadEnd, match="end the event, or pair it by hand"):
        pairing.pair(dead_end())
    event = pairing.pair(dead_end(), [("a", "D")], "no other way")
    assert seatings(event) == as_seatings("A-D B-C E-F")
    assert [note.text for note in event.log[-2:]] == [
        "Round 4, paired by hand: A v D. Reason: no other way",
        "Round 4: A and D have been paired before.",
    ]


def test_an_event_can_end_early_and_be_resumed():
    ended = pairing.end(dead_end())
    assert (ended.is_over, ended.stage) == (True, "Final, after 3 rounds")
    assert not pairing.resume(ended).is_over


def test_a_late_entrant_starts_on_nothing_and_does_not_lengthen_the_event():
    event = played(event_of("ABCD"), ("A", "B", 3, 1), ("C", "D", 3, 1))
    event = pairing.pair(registration.register(event, Player(name="Late")))
    assert (seatings(event), event.planned_rounds) == (as_seatings("A-C B-D Late"), 2)


def test_a_late_entrant_can_take_on_the_player_with_the_bye():
    event = pairing.pair(event_of("ABC"), [("A", "B")], "a test")
    event = pairing.reseat(registration.register(event, Player(name="D")), "D", "C", "just in time")
    assert [table.players for table in event.round().tables] == [("A", "B"), ("D", "C")]


def test_reseating_two_players_joins_their_opponents_and_moves_no_other_table():
    event = pairing.pair(event_of("ABCDEF"), ["AB", "CD", "EF"], "a test")
    event = pairing.reseat(event, "A", "E", "they came together")
    assert ["".join(table.players) for table in event.round().tables] == ["AE", "CD", "BF"]
    assert event.log[-1].text.endswith("A v E; B v F. Reason: they came together")


def test_two_whose_opponents_dropped_out_can_play_each_other():
    event = pairing.pair(event_of("ABCD"), ["AB", "CD"], "a test")
    event = registration.drop(registration.drop(event, "B"), "D")
    assert seatings(pairing.reseat(event, "A", "C", "both idle")) == as_seatings("A-C")


def test_reseating_gives_an_absentee_no_bye_and_wipes_out_no_malus():
    event = pairing.pair(event_of("ABC"), ["AB"], "a test")
    absent = results.enter(event, "B", Entry(fate=Fate.ABSENT))
    assert seatings(pairing.reseat(absent, "A", "C", "B is missing")) == as_seatings("A-C")
    fined = results.enter(event, "B", Entry(fate=Fate.ABSENT, malus=2))
    with pytest.raises(BadInput, match="clear it first"):
        pairing.reseat(fined, "A", "C", "B is missing")


def test_two_byes_in_one_round_are_pointed_out():
    event = registration.register(pairing.pair(event_of("ABC"), ["AB"], "x"), Player(name="L"))
    assert "each have a bye" in pairing.reseat(event, "L", "A", "late").log[-1].text


def test_a_no_show_counts_as_the_opponents_bye():
    event = pairing.pair(event_of("ABCDE"), ["AB", "CD", "E"], "a test")
    event = results.enter(event, "B", Entry(fate=Fate.ABSENT))
    event = results.enter(results.enter(event, "C", Entry(victory=9)), "D", Entry(victory=8))
    event = registration.drop(event, "B")
    event = pairing.pair(registration.drop(event, "C"))
    assert seatings(event) == as_seatings("A-E D")


def test_a_round_taken_back_is_drawn_the_same_again():
    paired = pairing.pair(event_of("ABCDEFGH"))
    assert pairing.pair(pairing.unpair(paired)).rounds == paired.rounds


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda: pairing.pair(event_of("A")), "at least 2 players"),
        (lambda: pairing.pair(event_of("ABC", rounds=3)), "at most 2 rounds"),
        (lambda: pairing.pair(pairing.pair(event_of("ABCD"))), "still lacks the results of"),
        (lambda: pairing.pair(example()), "the event is over"),
        (lambda: pairing.pair(example(1), [("Anna", "Bert")], " "), "needs a reason"),
        (lambda: pairing.pair(example(1), [("Anna", "anna")], "x"), "two seats"),
        (lambda: pairing.pair(example(1), [("Anna", "Bret")], "x"), "did you mean 'Bert'"),
        (lambda: pairing.pair(event_of("ABCD"), ["ABC"], "x"), "not 3"),
        (lambda: pairing.reseat(example(1), "Anna", "Bert", "x"), "has a result"),
        (lambda: pairing.reseat(example(1), "Anna", "Cleo", "x"), "at one table already"),
        (lambda: pairing.unpair(example(1)), "has a result"),
        (lambda: pairing.unpair(event_of("AB")), "no round has been paired"),
        (lambda: pairing.end(pairing.pair(example(1))), "still lacks"),
        (lambda: pairing.resume(example()), "not been ended early"),
    ],
)
def test_refusals_give_their_reason(act, cause):
    with pytest.raises(BadInput, match=cause):
        act()
