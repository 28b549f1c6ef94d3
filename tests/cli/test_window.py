"""The commands that open the window or take its picture."""

import sys

import pygame
import pytest

from game import catalogue
from game.battle.easing import Easing
from game.core.match import Seat

NO_DISPLAY = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")


@pytest.mark.parametrize("flags", [(), ("--or-simulate",)])
def test_the_bare_command_opens_the_menu(run, opened, flags):
    assert run(*flags).code == 0
    assert opened == [("menu",)]


def test_play_seats_two_people_unless_told_otherwise(run, opened):
    run("play", "weathertop")
    run("play", "Weathertop", "--evil", "novice", "--seed", 8)
    (_, hotseat), (_, solo) = opened
    assert hotseat.seats == {"good": Seat("human"), "evil": Seat("human")}
    assert solo.seats == {"good": Seat("human"), "evil": Seat("novice")}
    assert solo.game.state.dice.seed == 8


def test_play_goes_on_with_a_save_and_can_change_one_seat(run, opened, tmp_path):
    saved = catalogue.new_match("weathertop", 1, {"good": Seat(name="Ann")})
    saved.answer(saved.decision.suggestion)
    catalogue.save_match(saved, path := tmp_path / "game.json")
    assert run("play", path, "--evil", "random").code == 0
    ((_, match),) = opened
    assert match.game.events == saved.game.events
    assert match.seats == {"good": Seat(name="Ann"), "evil": Seat("random")}
    assert "its own dice" in run("play", path, "--seed", 2).refusal


def test_play_can_make_a_battle_easier(run, opened):
    assert run("play", "weathertop", "--simple-rules", "--handicap", "Good").code == 0
    assert Easing.of(opened[0][1].game.scenario) == Easing(True, "good")
    assert "did you mean 'good'" in run("play", "weathertop", "--handicap", "god").refusal
    assert "for battles" in run("play", "smeagols-treachery", "--simple-rules").refusal


def test_kiosk_passes_on_its_flags(run, opened, tmp_path):
    (tmp_path / "fair.yaml").write_text("scenarios: [weathertop]\nidle_seconds: 40")
    fair = "kiosk", "--playlist", tmp_path / "fair.yaml"
    assert "Ctrl+Shift+Q" in run(*fair).err
    run(*fair, "--fullscreen", "--idle", 5, "--minutes", 0.5)
    flags = [(playlist.options.idle_seconds, *rest) for _, playlist, *rest in opened]
    assert flags == [(40, False, None), (5, True, 0.5)]


@pytest.mark.long
def test_minutes_ends_the_kiosk(launch):
    ran = launch("kiosk", "--minutes", 0.05)
    assert (ran.code, ran.out) == (0, "")


@on_linux
@pytest.mark.parametrize("words", ["", "play weathertop", "kiosk"])
def test_without_a_display_it_says_so_and_points_to_what_works(launch, words):
    message = launch(*words.split(), **NO_DISPLAY).refusal
    assert all(part in message for part in ("no display", "simulate", "screenshot"))


@on_linux
def test_without_a_display_make_play_reports_a_battle_and_saves_its_picture(launch, tmp_path):
    ran = launch("--or-simulate", **NO_DISPLAY)
    assert ran.code == 0
    assert "no display" in ran.err and "battle.png" in ran.err
    assert ran.out.startswith("Weathertop") and " wins on turn " in ran.out
    assert pygame.image.load(tmp_path / "battle.png").size == (1600, 900)


def test_for_a_screenshot_novices_play_up_to_the_turn(run, opened, save, tmp_path):
    out = tmp_path / "new" / "a.png"
    assert run("screenshot", "weathertop", "--out", out).out == f"{out}\n"
    run("screenshot", "weathertop", "--out", out, "--turn", 2, "--seed", 4, "--size", "640X360")
    run("screenshot", save, "--out", out)
    run("screenshot", "Menu", "--out", out)
    (_, opening, *_), (_, later, _, size), (_, saved, *_), (_, menu, *_) = opened
    assert (opening.game.state.turn, later.game.state.turn) == (1, 2)
    assert (later.game.state.dice.seed, size) == (4, (640, 360))
    assert saved.result and menu is None


@pytest.mark.long
def test_a_screenshot_is_the_same_bytes_with_a_cold_or_a_warm_cache(launch, home, tmp_path):
    for name in ("cold.png", "warm.png"):
        words = "screenshot", "weathertop", "--turn", 2, "--size", "800x450", "--out", name
        assert launch(*words, **NO_DISPLAY).code == 0
        assert list(home.iterdir()), "the cache belongs in RINGBEARER_HOME"
    assert (tmp_path / "cold.png").read_bytes() == (tmp_path / "warm.png").read_bytes()
    assert pygame.image.load(tmp_path / "cold.png").size == (800, 450)
