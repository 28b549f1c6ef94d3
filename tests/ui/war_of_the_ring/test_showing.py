"""In a replay, and at a kiosk."""

from contextlib import closing

from game.recording import Recording
from game.ui.kiosk.show import Act
from game.ui.kiosk.visit import BEGIN, Visit
from game.ui.replay.scene import ReplayScene
from tests.ui.driver import Driver
from tests.ui.kiosk.booth import Booth
from tests.ui.war_of_the_ring.player import new, until
from tests.war_of_the_ring.table import GAME


def test_a_finished_game_is_replayed_with_nothing_hidden(app):
    match = until(new("war"), lambda match: match.game.state.turn == 3)
    match.agree_draw()
    app.push(scene := ReplayScene(Recording.of(match), app.pop))
    scene.seek(len(match.game.events) // 2)
    user = Driver(app)
    assert user.sees("Party A, at") and not user.sees("as reported")


def test_a_visitor_takes_over_from_the_show_and_moves_by_touch(coarse_boards, tmp_path):
    path = tmp_path / "playlist.yaml"
    path.write_text(f"scenarios: [{GAME}]\nshort_battles: [{GAME}]\npace: 8\nidle_seconds: 9000")
    with closing(Booth(path)) as user:
        show = user.watch(Act.PLAY)
        user.until(lambda: show.feed.turn == 2, dt=1)
        assert user.sees("as reported")
        user.walk_up("War of the Ring", "Fellowship", BEGIN)
        visit = user.scene
        assert isinstance(visit, Visit)
        user.until(lambda: visit.table.asking, dt=2)
        for label in ("Party A", "Hollin", "Hollin"):
            assert not user.sees("Click")
            user.tap(label)
        assert visit.match.game.state.good.parties["A"].place == "hollin"
