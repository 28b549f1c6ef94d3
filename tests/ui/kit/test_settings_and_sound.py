import json
import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.ui.settings import Settings
from game.ui.sound import RECIPES, Speaker, synthesise

SAMPLE = Path(__file__).parents[2] / "samples" / "settings-1.json"


def test_the_first_format_loads_and_saves_unchanged(home):
    shutil.copy(SAMPLE, home / "settings.json")
    settings = Settings.load()
    assert settings.player_names == ["Éowyn", "Sam"] and settings.save()
    assert json.loads((home / "settings.json").read_bytes()) == json.loads(SAMPLE.read_bytes())


@pytest.mark.parametrize("damage", [b"", b'{"volume": 0.', b"[1]", b"\xff\x00\xfe"])
def test_a_damaged_file_is_set_aside(home, damage):
    (home / "settings.json").write_bytes(damage)
    assert Settings.load() == Settings()
    Settings(muted=True).save()
    assert Settings.load().muted and (home / "settings.damaged").read_bytes() == damage


def test_one_bad_value_costs_only_itself(home):
    (home / "settings.json").write_text('{"volume": NaN, "player_names": ["x"], "muted": true}')
    assert Settings.load() == Settings(muted=True)


def test_a_newer_file_is_read_but_never_overwritten(home):
    newer = '{"format": 2, "muted": true, "music": 3}'
    (home / "settings.json").write_text(newer)
    settings = Settings.load()
    settings.volume = 0.1
    settings.save()
    assert Settings.load() == Settings(muted=True, volume=0.1)
    assert (home / "settings.json").read_text() == newer


def test_a_home_that_cannot_be_written_is_reported(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("RINGBEARER_HOME", str(home / "file" / "home"))
    assert not Settings.load().save()


@pytest.mark.parametrize("name", RECIPES)
def test_every_sound_is_quiet_and_ends_without_a_pop(name):
    wave = synthesise(name)
    assert 0.1 < np.abs(wave).max() < 0.5 and wave[0] == wave[-1] == 0


@pytest.mark.parametrize(
    ("driver", "muted", "heard"),
    [("dummy", False, True), ("dummy", True, False), ("no-such-device", False, False)],
)
def test_a_sound_plays_only_with_a_device_and_unmuted(monkeypatch, driver, muted, heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    Speaker(Settings(muted=muted)).play("horn")
    playing = bool(pygame.mixer.get_init()) and pygame.mixer.get_busy()
    pygame.mixer.quit()
    assert playing == heard
