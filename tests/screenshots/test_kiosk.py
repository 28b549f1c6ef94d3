"""The kiosk's screens, against pictures that have been looked at."""

from contextlib import closing

import pytest

from game.ui.kiosk.show import Act
from tests.screenshots.comparing import check
from tests.ui.kiosk.booth import SHELOB, Booth

SMALL = (480, 270)  # all of it should still be legible


@pytest.fixture
def user(coarse_boards, tmp_path):
    """The random player is used so that no change to a better one alters the pictures."""
    (tmp_path / "playlist.yaml").write_text(f"scenarios: [{SHELOB}]\nplayer: random")
    with closing(Booth(tmp_path / "playlist.yaml")) as user:
        yield user


def look(name, user):
    user.app.time = 0
    user.app.draw()
    user.app.draw()
    check(f"kiosk-{name}", user.app.surface, SMALL)


def test_kiosk_show(user):
    show = user.watch(Act.TITLE)
    look("title", user)
    user.watch(Act.PLAY)
    user.until(lambda: show.feed.playback.beat and show.feed.playback.beat.walks)
    show.feed.camera.arrive()
    look("caption", user)
    show.match.concede("evil")
    user.watch(Act.RESULT)
    look("result", user)


def test_kiosk_welcome(user):
    user.watch(Act.TITLE)
    user.walk_up()
    user.wait(0.5)
    user.wait(0.5)
    look("welcome", user)
    user.tap("Take over")
    look("sides", user)
