"""The computer plays War of the Ring from end to end, on the board that is shipped."""

from collections import Counter
from random import Random

import pytest

from game import catalogue
from game.ai.players import advice_for, make_player
from game.ai.war_of_the_ring import Veteran
from game.ai.war_of_the_ring.plans import Plan, Quest, Scheme
from game.war_of_the_ring.names import EVIL, GOOD, SIDES
from game.war_of_the_ring.questions import Ask

VARIANTS = ("hunt", "war", "sauron-returns")
MOST_ORDERS = 60  # in one side's turn


def start(variant, seed, switches_at_random=False):
    setup, rng = catalogue.scenario("war-of-the-ring", variant), Random(seed)
    if switches_at_random:
        flipped = (each for each in setup.switches if rng.random() < 0.5)
        setup = setup.with_options([f"{'no-' * s.is_usual}{s.name}" for s in flipped])
    return setup.start(seed)


def play(game, answer, last_turn=100):
    """The game refuses an illegal answer, and no turn may go on for ever."""
    orders = Counter()
    while (decision := game.decision) and game.state.turn <= last_turn:
        orders[game.state.turn, decision.seat] += decision.kind == Ask.ORDERS
        assert orders[game.state.turn, decision.seat] <= MOST_ORDERS
        game.answer(answer(game.view(decision.seat), decision))
    return game


def between(good, evil, seed):
    players = {GOOD: make_player(good, seed, GOOD), EVIL: make_player(evil, seed, EVIL)}
    return lambda view, decision: players[decision.seat].answer(view, decision)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(
    ("seed", "good", "evil"),
    [(1, "veteran", "master"), (2, "novice", "veteran"), (3, "veteran", "novice")],
)
def test_a_game_is_finished_whatever_the_switches(variant, seed, good, evil):
    game = start(variant, seed, switches_at_random=True)
    assert play(game, between(good, evil, seed)).result


@pytest.mark.parametrize("seat", SIDES)
def test_a_veteran_beats_random_play(seat):
    names = ("veteran", "random") if seat == GOOD else ("random", "veteran")
    games = [play(start("hunt", seed), between(*names, seed)) for seed in range(5)]
    assert sum(game.result.winner == seat for game in games) >= 4


@pytest.mark.parametrize("variant", VARIANTS)
def test_following_hints_finishes_each_turn(variant):
    def hinted(view, decision):
        advice = advice_for(view, decision)
        assert advice.reason[0].isupper() and advice.reason.endswith(".")
        assert ". " not in advice.reason
        return advice.answer

    game = play(start(variant, 4), hinted, last_turn=12)
    assert game.result or game.state.turn == 13


@pytest.mark.parametrize(
    ("quest", "with_the_ring", "parties"),
    [(Quest.COMPANY, 9, 1), (Quest.DECOYS, 3, 4), (Quest.DASH, 2, 4)],
)
def test_each_plan_sets_out_in_its_own_way(quest, with_the_ring, parties):
    veteran, game = Veteran(Random(1), Plan(quest, Scheme.PURSUIT, whim=1)), start("hunt", 1)
    while not (game.state.good.walked or game.state.good.halted):
        game.answer(veteran.answer(game.view(game.decision.seat), game.decision))
    lettered = [p.members for key, p in game.state.good.parties.items() if len(key) == 1]
    assert len(lettered) == parties
    assert [len(members) for members in lettered if "frodo" in members] == [with_the_ring]


def test_a_dark_veteran_made_afresh_answers_as_one_who_saw_it_all():
    plan = Plan(Quest.DECOYS, Scheme.AMBUSH, whim=2)
    old, compared = Veteran(Random(1), plan), []

    def answer(view, decision):
        given = old.answer(view, decision)
        if decision.seat == EVIL:
            compared.append(given == Veteran(Random(1), plan).answer(view, decision))
        return given

    play(start("hunt", 5), answer, last_turn=6)
    assert len(compared) > 10 and all(compared)
