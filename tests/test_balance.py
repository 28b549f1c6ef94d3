"""The figures between veterans: on the briefing card, and in the manual."""

import re

import pytest

from game import balance, catalogue, paths
from game.battle.easing import Easing
from game.ui.front import briefing


def test_the_manual_has_the_same_figures_for_every_scenario():
    page = (paths.ROOT / "docs" / "computer.md").read_text(encoding="utf-8")
    table = page.partition("## Who wins")[2]
    rows = re.findall(r"^\| `([\w-]+)` \| (\d+) \| (\d+) \| (\d+) \|", table, re.MULTILINE)
    assert {game: tuple(map(int, rest)) for game, *rest in rows} == balance.measured()
    assert list(balance.measured()) == [each.id for each in catalogue.listings() if each.number]


def test_only_a_scenario_as_it_is_printed_has_a_figure():
    printed = catalogue.scenario("flight-to-the-ford")
    games, good, evil = balance.of(printed)
    text = briefing.balance(printed).text
    assert f"veteran played itself {games} times, Good won {good} and Evil won {evil}." in text
    assert balance.of(catalogue.scenario("flight-to-the-ford", "glorfindel")) is None
    assert balance.of(Easing(simple=True).applied_to(printed)) is None
    assert balance.of(catalogue.scenario(paths.BOARDS / "flight-to-the-ford.yaml")) is None


@pytest.mark.parametrize(
    ("good", "evil", "words"),
    [
        (0, 20, "Hard for Good"),
        (6, 14, "Favours Evil"),
        (0, 0, "Evenly matched"),
        (19, 1, "Hard for Evil"),
    ],
)
def test_the_card_puts_the_figures_into_words(monkeypatch, good, evil, words):
    monkeypatch.setattr(balance, "of", lambda _: balance.Balance(20, good, evil))
    assert briefing.balance(catalogue.scenario("weathertop")).title == words
