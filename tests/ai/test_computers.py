"""Computer players that think in another process."""

import multiprocessing
import time
from contextlib import closing

import pytest

from game import catalogue
from game.ai.batch import play_out
from game.ai.computers import Computers
from game.core.match import Seat

VETERANS = dict.fromkeys(("good", "evil"), Seat("veteran"))


def play(match, computers, until=lambda: False):
    deadline = time.monotonic() + 60
    while (decision := match.decision) and not until():
        assert time.monotonic() < deadline
        if decision.seat not in computers:
            match.answer(decision.suggestion)
        elif not computers.carry_on():
            time.sleep(0.001)


@pytest.mark.parametrize("game_id", ["shelobs-lair", "the-pass-of-caradhras", "smeagols-treachery"])
def test_they_play_the_same_game_there_as_here(game_id):
    here, there = (catalogue.new_match(game_id, 4, VETERANS) for _ in range(2))
    play_out(here, 4)
    with closing(Computers(there, apart=True)) as computers:
        assert not computers.carry_on()  # it is never waited for
        play(there, computers)
    assert there.answers == here.answers and there.result == here.result
    assert multiprocessing.active_children() == []


def test_the_copy_hears_a_persons_answers():
    seats = {"evil": Seat("veteran")}
    here, there = (catalogue.new_match("the-gates-of-moria", 2, seats) for _ in range(2))
    for match in here, there:
        with closing(Computers(match, apart=match is there)) as computers:
            play(match, computers, lambda match=match: match.game.state.turn > 3)
    assert there.game.state == here.game.state


def test_the_game_goes_on_if_that_process_is_lost():
    match = catalogue.new_match("shelobs-lair", 4, VETERANS)
    with closing(Computers(match, apart=True)) as computers:
        play(match, computers, lambda: len(match.answers) > 3)
        (process,) = multiprocessing.active_children()
        process.kill()
        play(match, computers)
    assert match.result


def test_novices_need_no_other_process():
    match = catalogue.new_match("shelobs-lair", 4, dict.fromkeys(VETERANS, Seat("novice")))
    with closing(Computers(match, apart=True)) as computers:
        assert computers.carry_on() and multiprocessing.active_children() == []
