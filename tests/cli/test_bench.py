"""What `bench` measures and reports. No test here judges a speed."""

import json
import signal
import subprocess
import sys
import tempfile

import pytest

from game import catalogue
from game.paths import ROOT
from game.ui import bench
from game.ui.bench import Figure, apart

needs_sigterm = pytest.mark.skipif(sys.platform == "win32", reason="Windows has none to catch")


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    """The folder in which temporary ones are made."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", None)
    return folder


@pytest.fixture
def measured(monkeypatch):
    """The boards that were measured. Each seems slower than the one before."""
    boards = []

    def take(measurement, home, game=""):
        if game and game not in boards:
            boards.append(game)
        return [Figure(measurement, len(boards), "ms", 1, game)]

    monkeypatch.setattr(apart, "menu", lambda home: Figure("Menu", 1, "s", 1.5))
    monkeypatch.setattr(apart, "take", take)
    return boards


def test_the_worst_figure_is_reported_with_its_board(run, measured, brawl):
    ran = run("bench", "Weathertop", brawl, "--json")

    assert measured == ["weathertop", str(brawl)]
    last = json.loads(ran.out)[-1]
    assert list(last) == ["name", "value", "unit", "target", "board"]
    assert (last["value"], last["board"]) == (2, str(brawl))
    assert "Board 1 of 2: weathertop" in ran.err


def test_by_default_it_takes_a_few_boards_and_says_why(run, measured):
    ran = run("bench")

    models = {game: len(catalogue.scenario(game).cast) for game in catalogue.battle_ids()}
    assert len(measured) == 3
    assert max(models, key=models.get) in measured
    assert "the most crowded" in ran.err
    assert "target 1 ms, missed" in ran.out


@pytest.mark.parametrize(
    ("words", "taken"), [([], True), (["--all"], True), (["weathertop"], False)]
)
def test_autosave_and_growth_are_taken_unless_a_board_is_named(run, measured, words, taken):
    names = {figure["name"] for figure in json.loads(run("bench", *words, "--json").out)}
    assert ("autosaving.of_a_long_game" in names) == taken
    assert ("scaling.of_growing_armies" in names) == taken


def test_all_takes_every_battle(run, measured):
    assert run("bench", "--all").code == 0
    assert measured == catalogue.battle_ids()


@pytest.mark.parametrize(
    ("word", "why"),
    [("wethertop", "unknown game"), ("the-pass-of-caradhras", "name a battle"), ("--all", "--all")],
)
def test_a_bad_choice_is_refused_before_anything_is_measured(run, measured, word, why):
    assert why in run("bench", "weathertop", word).refusal
    assert not measured


def test_a_measurement_comes_back_from_its_own_process(home):
    (blit,) = apart.take("frames.bare_blit", str(home))
    assert (blit.name, blit.unit) == ("Bare full-screen blit, median", "ms")


def test_a_crash_while_measuring_is_reported(run, monkeypatch):
    monkeypatch.setattr(apart, "MENU", "raise SystemExit(3)")
    ran = run("bench", "weathertop")
    assert (ran.code, ran.out) == (1, "")
    assert "failed at the menu" in ran.err


@needs_sigterm
def test_sigterm_stops_it_and_leaves_nothing_behind(temporary):
    command = [sys.executable, ROOT / "main.py", "bench", "weathertop"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        process.stderr.readline()
        process.send_signal(signal.SIGTERM)
        assert "terminated" in process.communicate(timeout=60)[1]
    assert process.returncode == 143
    assert not list(temporary.iterdir())


@needs_sigterm
@pytest.mark.parametrize(("module", "name"), [(tempfile, "mkdtemp"), (subprocess, "Popen")])
def test_sigterm_just_as_something_is_made_leaves_nothing_behind(
    run, temporary, monkeypatch, module, name
):
    make, made = getattr(module, name), []

    def make_and_be_stopped(*arguments, **keywords):
        made.append(make(*arguments, **keywords))
        signal.raise_signal(signal.SIGTERM)
        return made[-1]

    monkeypatch.setattr(module, name, make_and_be_stopped)
    monkeypatch.setattr(apart, "MENU", "import time; time.sleep(20)")

    assert run("bench", "weathertop").code == 143
    assert not list(temporary.iterdir())
    assert name != "Popen" or made[0].returncode == -signal.SIGKILL


@needs_sigterm
def test_sigterm_clears_up_after_a_measurement_and_its_painter(run, temporary, monkeypatch):
    measurement = """
import os, signal, tempfile, time
bench = os.getppid()
tempfile.mkdtemp()
if os.fork():
    os.kill(bench, signal.SIGTERM)
time.sleep(20)
open(os.environ["OUTLIVED"], "w")
"""
    monkeypatch.setattr(apart, "MENU", measurement)
    monkeypatch.setenv("OUTLIVED", str(temporary / "outlived"))

    assert run("bench", "weathertop").code == 143
    assert not list(temporary.iterdir())


@pytest.mark.long
def test_every_figure_can_be_taken(brawl):
    figures = bench.measure({str(brawl): ""}, print)
    assert all(figure.value > 0 for figure in figures)
