"""The rule in docs/extending.md works as it is printed there."""

import re
from textwrap import dedent
from types import MappingProxyType

import pytest
import yaml

from game import catalogue, quest
from game.battle.rule import RULES, Rule
from game.core.setup import Label, Switch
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


def test_no_rule_has_taken_the_name_of_another():
    def descendants(kind):
        for child in kind.__subclasses__():
            yield child
            yield from descendants(child)

    quest.register_all()
    ours = (kind for kind in descendants(Rule) if kind.__module__.startswith("game."))
    assert {kind for kind in ours if "name" in vars(kind)} - set(RULES.values()) == set()


@pytest.mark.parametrize("game_id", ["smeagols-treachery", "the-pass-of-caradhras"])
def test_a_copy_of_a_card_game_gains_variants_and_options_by_naming_them(game_id):
    original = catalogue.scenario(game_id)

    class Copy(type(original)):
        labels = MappingProxyType({"short": Label(title="Short")})
        switches = (Switch("fog", "Fog", "Nobody sees far."),)

    chosen = Copy("copy", original.heading).varied("short").with_options(["fog"])

    assert (chosen.variant, chosen.options) == ("short", ["fog"])
    assert chosen.start(seed=1).decision
