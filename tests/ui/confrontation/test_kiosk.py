"""On show, and taken over by a visitor who has only a finger."""

from contextlib import closing
from random import Random

import pytest

from game.confrontation.questions import Ask
from game.ui.kiosk.show import Act
from game.ui.kiosk.visit import BEGIN, Ending, Visit
from tests.confrontation.table import GAME
from tests.ui.confrontation.player import give
from tests.ui.kiosk.booth import Booth


@pytest.fixture
def user(coarse_boards, tmp_path):
    path = tmp_path / "playlist.yaml"
    path.write_text(f"scenarios: [{GAME}]\nshort_battles: [{GAME}]\npace: 8\nidle_seconds: 9000")
    with closing(Booth(path)) as user:
        yield user


def test_the_show_plays_a_game_to_its_result(user):
    show = user.watch(Act.PLAY)
    user.until(lambda: show.feed.table.playback.state.battle)
    assert user.sees("Battle in")
    user.until(lambda: show.act is Act.RESULT, dt=1)
    assert user.sees(show.match.result.reason)


def test_a_visitor_plays_a_game_by_touch(user):
    user.watch(Act.TITLE)
    user.walk_up("The Confrontation", "Sauron", BEGIN)
    visit, rng = user.scene, Random(1)
    assert isinstance(visit, Visit)
    while visit.match.decision:
        user.until(lambda: visit.table.asking or not visit.match.decision, dt=2)
        if decision := visit.table.asking:
            assert not user.sees("Click") and not {"Space", "H"} & set(user.app.texts())
            answer = decision.suggestion if decision.kind == Ask.DEPLOY else decision.sample(rng)
            give(user, answer, user.tap, visit.table)
    user.until(lambda: isinstance(user.scene, Ending), dt=2)
    assert user.sees(visit.match.result.reason)
