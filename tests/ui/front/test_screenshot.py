import pygame
import pytest

from game import catalogue
from game.core import saves
from game.core.errors import BadInput
from game.core.match import Seat
from game.ui import launch
from game.ui.settings import Settings

pytestmark = pytest.mark.usefixtures("coarse_boards")


def test_a_battle_is_the_same_cold_or_warm_and_is_not_played_on(home, tmp_path):
    (home / "cache").unlink()
    match = catalogue.new_match("weathertop", 1, dict.fromkeys(("good", "evil"), Seat("novice")))
    before = saves.dumps(match)
    for name in ("cold.png", "warm.png"):
        launch.screenshot(match, tmp_path / name, (640, 360), ppi=8)
    assert (tmp_path / "cold.png").read_bytes() == (tmp_path / "warm.png").read_bytes()
    assert pygame.image.load(tmp_path / "cold.png").size == (640, 360)
    assert saves.dumps(match) == before
    assert [path.name for path in home.iterdir()] == ["cache"]


def test_the_menu_shows_nothing_of_the_players_own(home, tmp_path):
    launch.screenshot(None, tmp_path / "fresh.png", (640, 360))
    Settings(player_names=["Ann", "Bo"]).save()
    saves.save(catalogue.new_match("weathertop", 1), home / "saves" / "a.auto.json")
    launch.screenshot(None, tmp_path / "used.png", (640, 360))
    assert (tmp_path / "fresh.png").read_bytes() == (tmp_path / "used.png").read_bytes()


@pytest.mark.parametrize(("name", "size"), [("missing/a.png", (64, 36)), ("a.png", (1, 4000))])
def test_a_picture_that_cannot_be_made_is_refused(tmp_path, name, size):
    with pytest.raises(BadInput, match="cannot"):
        launch.screenshot(None, tmp_path / name, size)
