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


@pytest.mark.parametrize("seed", [None, "one", 1.5, True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(game.BadInput, match="whole number"):
        game.new_match("weathertop", seed)


class Careless:
    def __init__(self, reply):
        self.reply = reply

    def answer(self, view, decision):
        return self.reply(decision)


@pytest.mark.parametrize("reply", [lambda _: None, lambda d: d.offers[0], lambda d: d.offers[0].id])
def test_a_player_that_returns_something_else_is_told_what_an_answer_is(reply):
    match = game.new_match("weathertop", 1)
    with pytest.raises(game.Illegal, match="An answer is an Answer"):
        game.play(match, dict.fromkeys(match.seats, Careless(reply)))


def test_play_names_what_it_was_wrongly_given():
    match = game.new_match("the-taming-of-smeagol", 1)
    with pytest.raises(game.BadInput, match="needs a match"):
        game.play("weathertop", {})
    with pytest.raises(game.BadInput, match="the player for evil"):
        game.play(match, {"good": "novice", "evil": Careless})
    assert game.play(match, dict.fromkeys(match.seats, "novice"), max_turns=None).reason
