import os
import subprocess
import sys

import pygame
import pytest

from game.paths import ROOT
from game.ui.app import TICK, App, Scene
from game.ui.settings import Settings
from tests.ui.driver import Driver


class Diary(Scene):
    def __init__(self, name, log):
        self.name, self.log = name, log

    def enter(self):
        self.log.append(f"enter {self.name}")

    def resume(self):
        self.log.append(f"resume {self.name}")

    def leave(self):
        self.log.append(f"leave {self.name}")


class Broken(Scene):
    def draw(self, ui):
        raise ValueError("the bridge is broken")


def test_scenes_are_told_as_they_come_and_go():
    app, log = App(headless=True), []
    app.push(Diary("a", log))
    app.push(Diary("b", log))
    app.replace(Diary("c", log))
    app.pop()
    app.reset(Diary("d", log))
    assert ", ".join(log) == (
        "enter a, enter b, leave b, enter c, leave c, resume a, leave a, enter d"
    )


def test_an_idle_loop_sleeps_and_wakes_to_close(monkeypatch):
    app, log = App(headless=True), []
    app.push(Diary("menu", log))
    monkeypatch.setattr("game.ui.app.sleep", lambda _: pygame.event.post(pygame.Event(pygame.QUIT)))
    app.run()
    assert log == ["enter menu", "leave menu"]


def test_an_idle_loop_wakes_seldom_but_more_than_once_a_frame(monkeypatch):
    app, naps, frames = App(headless=True), [], []
    app.push(Scene())
    monkeypatch.setattr("game.ui.app.sleep", naps.append)
    monkeypatch.setattr("game.ui.app.monotonic", lambda: sum(naps) * 1.001)

    def watch():
        frames.append(sum(naps))
        if sum(naps) > 0.9:
            app.quit()

    app.on_step = watch
    app.run()
    assert len(set(frames)) == 3  # at once, and then twice a second
    assert max(naps) < TICK and len(naps) < 120


def test_a_crash_is_logged_and_raised(home):
    with pytest.raises(ValueError, match="bridge"):
        Driver.showing(Broken())
    (log,) = (home / "logs").iterdir()
    assert "Traceback" in log.read_text()


def test_a_crash_handler_brings_the_menu_back():
    app, logs, menu = App(headless=True), [], Scene()
    app.on_crash = lambda path: (logs.append(path), app.reset(menu))
    app.push(Broken())
    app.step()
    app.step()
    assert app.scenes == [menu] and "the bridge is broken" in logs[0].read_text()


def test_a_recovery_that_crashes_too_does_not_loop():
    app = App(headless=True)
    app.on_crash = lambda path: app.reset(Broken())
    app.push(Broken())
    app.step()
    with pytest.raises(ValueError, match="bridge"):
        app.step()


def test_full_screen_keys_are_remembered():
    app = App((1280, 720))
    app.push(Scene())
    user = Driver(app)
    user.key("F11")
    assert Settings.load().fullscreen
    user.key("Alt+Enter")
    assert not Settings.load().fullscreen
    app.close()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_a_headless_app_still_draws_and_prints_no_banner():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {k: v for k, v in os.environ.items() if k not in hidden and "PYGAME" not in k}
    script = (
        "from game.ui.app import App, has_display; print(has_display());"
        "App(headless=True).step(); print(has_display())"
    )
    run = subprocess.run([sys.executable, "-c", script], env=env, cwd=ROOT, capture_output=True)
    assert run.stdout.split() == [b"False", b"False"]
