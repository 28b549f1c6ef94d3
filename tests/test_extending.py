"""The rule in docs/extending.md works as it is printed there."""

import re
from textwrap import dedent

import pytest
import yaml

from game.battle.rule import RULES
from game.paths import ROOT
from tests.battle.table import Table

PAGE = (ROOT / "docs" / "extending.md").read_text("utf-8")


def blocks(language):
    return [dedent(each) for each in re.findall(rf"```{language}\n(.*?)```", PAGE, re.S)]


@pytest.fixture
def example():
    """All that the page's Python defines. Its rule is registered only for the while."""
    names = {"__name__": __name__}
    for block in blocks("python"):
        exec(block, names)
    yield names
    del RULES[names["Heartened"].name]


def test_the_example_passes_its_own_test(example):
    example["test_only_the_heartened_are_braver"](Table())


def test_a_board_can_name_the_example_and_explain_it(example):
    table, [naming] = Table(), blocks("yaml")
    table.board |= yaml.safe_load(naming)
    table.place("warrior-of-rohan", at=(6, 12))
    table.place("orc-warrior", at=(18, 12))

    scenario = table.game.scenario
    [rule] = (each for each in scenario.rules if isinstance(each, example["Heartened"]))
    assert rule.explain(scenario).endswith("have 2 more Courage.")


def test_every_file_that_the_recipes_point_to_is_there():
    named = set(re.findall(r"`([\w-]+/[\w/.-]*)`", PAGE))
    missing = (p for p in named if not ((ROOT / p).exists() or (ROOT / "game" / p).exists()))
    assert [path for path in missing if "riddles" not in path] == []
