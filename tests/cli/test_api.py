import doctest

import pytest

import game
from game.paths import ROOT

PAGE = ROOT / "docs" / "api.md"


def test_the_documented_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_every_public_name_exists_and_is_documented():
    page = PAGE.read_text(encoding="utf-8")
    assert [name for name in game.__all__ if f"`{name}" not in page] == []
    assert all(getattr(game, name) for name in game.__all__)


def test_nothing_else_is_exported():
    with pytest.raises(AttributeError, match="loads_match"):
        _ = game.loads_match
