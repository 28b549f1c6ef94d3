import io
import json
import os
import re
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

import pytest

from game.cli import main
from game.paths import ROOT

BRAWL = """\
title: Brawl at Annûn
size: [10, 8]
forces:
  good:
    models: [{profile: ranger-of-gondor, count: 2}]
  evil:
    models: [{profile: orc-warrior, count: 2}]
deployment:
  - {models: good, zone: {rect: [0, 0, 3, 8]}}
  - {models: evil, zone: {rect: [7, 0, 10, 8]}}
victory:
  - {winner: good, slain: evil, reason: The Orcs are slain}
  - {winner: evil, slain: good, reason: The Rangers are slain}
"""


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.code, self.complaints) == (0, "")
        return json.loads(self.out)

    @property
    def complaints(self):
        """All that went to stderr, other than a batch's progress."""
        return re.sub(r"(?m)^\d+ of \d+ games.*\n", "", self.err)

    @property
    def refusal(self):
        """The message of a command that was turned down in the proper way."""
        assert (self.code, self.out) == (2, "")
        assert "Traceback" not in self.err
        return self.err


@pytest.fixture(scope="session")
def run():
    def in_this_process(*words):
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            code = main([str(word) for word in words])
        return Ran(code, out.getvalue(), err.getvalue())

    return in_this_process


@pytest.fixture
def opened(monkeypatch):
    """What the window was asked for, in place of opening it."""
    calls = []
    for name in ("menu", "play", "kiosk", "screenshot"):
        monkeypatch.setattr(f"game.ui.launch.{name}", lambda *a, n=name: calls.append((n, *a)))
    monkeypatch.setattr("game.ui.launch.has_display", lambda: True)
    return calls


@pytest.fixture
def launch(tmp_path):
    """Runs main.py in a process of its own. A variable given as None is unset."""

    def in_a_fresh_process(*words, stdout=subprocess.PIPE, **variables):
        env = {name: value for name, value in (os.environ | variables).items() if value is not None}
        command = [sys.executable, ROOT / "main.py", *map(str, words)]
        done = subprocess.run(
            command, stdout=stdout, stderr=subprocess.PIPE, env=env, cwd=tmp_path, timeout=120
        )
        return Ran(done.returncode, (done.stdout or b"").decode(), done.stderr.decode())

    return in_a_fresh_process


@pytest.fixture(scope="session")
def brawl(tmp_path_factory):
    """A board whose games are over in a moment."""
    path = tmp_path_factory.mktemp("boards") / "brawl.yaml"
    path.write_text(BRAWL, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def recorded(run, tmp_path_factory):
    """A whole game of Weathertop: how `simulate` said that it ended, and its save."""
    folder = tmp_path_factory.mktemp("recorded")
    batch = run("simulate", "weathertop", "--seed", 3, "--record", folder, "--json").json
    return batch["games"][0], folder / "weathertop-3.json"


@pytest.fixture(scope="session")
def save(recorded):
    return recorded[1]
