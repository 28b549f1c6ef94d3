import gc
import weakref

import pytest

from game import catalogue
from game.ui.app import App
from game.ui.battle import BattleScene
from game.ui.front import kiosk as kiosks
from game.ui.front.kiosk import RESULT_SECONDS, TITLE_SECONDS, Kiosk
from game.ui.settings import PassingSettings
from tests.loading.boards import only_games
from tests.ui.driver import Driver
from tests.ui.front.steps import accept, battle, begin, name_players

IDLE, MINUTES = 30, 60


@pytest.fixture(autouse=True)
def two_games(tmp_path):
    with only_games(tmp_path / "boards", "buckleberry-ferry", "weathertop"):
        yield


@pytest.fixture
def app(coarse_boards):
    app = App((1280, 720), headless=True, settings=PassingSettings())
    yield app
    app.close()


@pytest.fixture
def kiosk(app):
    kiosk = Kiosk(app, IDLE, MINUTES, clock=lambda: app.time)
    kiosk.attract()
    yield kiosk
    kiosk.close()


@pytest.fixture
def user(app, kiosk):
    return Driver(app)


def test_it_goes_round_the_scenarios_and_lets_go_of_each(user, kiosk):
    played, battles = [], []
    for _ in range(len(catalogue.ids()) + 1):
        assert user.sees("about to begin") and user.sees("Touch the screen")
        user.wait(TITLE_SECONDS + 1)
        played.append((kiosk.match.game.id, kiosk.match.game.state.dice.seed))
        battles.append(weakref.ref(battle(user)))
        assert {seat.player for seat in kiosk.match.seats.values()} == {"novice"}
        kiosk.match.concede("evil")
        battle(user).skip()
        user.wait(0.1)
        user.wait(0.1)
        assert user.sees("Luck against the odds") and user.sees("Good wins")
        user.wait(RESULT_SECONDS + 1)
    assert [game for game, _ in played] == [*catalogue.ids(), catalogue.ids()[0]]
    assert len({seed for _, seed in played}) == len(played)
    gc.collect()
    assert not any(scene() for scene in battles)


def test_an_endless_game_is_abandoned(user, kiosk, monkeypatch):
    monkeypatch.setattr(kiosks, "MOST_TURNS", 0)
    user.wait(TITLE_SECONDS + 1)
    match = kiosk.match
    while kiosk.match is match:
        battle(user).skip()
        user.wait(0.1)
    assert (match.game.state.turn, match.result) == (1, None) and user.sees("about to begin")


def test_a_crash_is_logged_and_skipped(user, home, monkeypatch):
    monkeypatch.setattr(BattleScene, "update", lambda *_: 1 / 0)
    user.wait(TITLE_SECONDS + 1)
    user.wait(0.1)
    assert user.sees(catalogue.listings()[1].title) and user.sees("about to begin")
    assert "ZeroDivisionError" in next((home / "logs").iterdir()).read_text()


def test_a_visitor_plays_and_leaves_no_trace(user, home):
    user.hover((500, 500))
    user.hover((503, 500))
    assert user.sees("Touch the screen")
    user.tap((1100, 660))  # where the menu's gold button will be
    assert "Begin the battle" in user.app.labels() and "Quit" not in user.app.labels()
    name_players(user, "Ann", "Bo")
    begin(user)
    accept(user)
    for _ in range(2):
        user.wait(IDLE - 1)
        user.key("F")
    assert user.app.scene is battle(user)

    user.wait(IDLE + 1)
    assert user.sees("Touch the screen")
    user.key("Enter")
    assert "Continue" not in user.app.labels() and not user.sees("Ann")
    assert "Begin the battle" in user.app.labels()
    assert [path.name for path in home.iterdir()] == ["cache"]


def test_it_closes_on_time(user):
    user.wait(MINUTES * 60 - 1)
    assert user.app.running
    user.wait(2)
    assert not user.app.running
