"""Whatever is done to a board, it is either a game that plays or a file with faults."""

from functools import cache
from random import Random

import pytest
import yaml

from game import catalogue
from game.battle.report import briefing
from game.core.errors import BadFile
from game.core.saves import dumps
from game.core.yamlfile import Document
from game.paths import BOARDS
from tests.loading.boards import SAMPLE, faults_in, read, spoilt
from tests.loading.damage import damaged

BATTLES = [BOARDS / f"{each}.yaml" for each in catalogue.battle_ids()]
DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@cache
def data_of(path):
    return Document.read(path).data


def outcome(path, seed, answers):
    rng = Random(seed)
    data, what = damaged(data_of(path), rng)
    text = yaml.dump(data, Dumper=DUMPER, sort_keys=False, allow_unicode=True)
    try:
        try:
            scenario = read(text)
        except BadFile as bad:
            for fault in bad.faults:
                assert 1 <= fault.line <= text.count("\n")
                assert "\n" not in fault.message and len(fault.message) < 600
            return "refused"
        assert scenario.title in briefing(scenario)
        match = catalogue.new_match(scenario, seed)
        for _ in range(answers):
            if match.decision:
                match.answer(match.decision.sample(rng))
        assert catalogue.loads_match(dumps(match)).game.title == scenario.title
        return "played"
    except Exception as error:
        error.add_note(f"seed {seed}: {what}")
        raise


def test_a_step_whose_models_an_earlier_step_has_all_picked_is_passed_over():
    pickers = "{models: ferny, and_any: 3, among: wraith, zone: {rect: [0, 18, 24, 24]}}"
    text = spoilt(
        ("{models: wraith, zone: {rect: [0, 18, 24, 24]}}", pickers),
        ("{models: ferny, touching: well}", "{models: wraith, touching: well}"),
    )
    match = catalogue.new_match(read(text), 1)
    while not match.game.state.turn:
        match.answer(match.decision.suggestion)
    assert len(match.game.view().models) == 6


def test_a_rule_that_lacks_its_terrain_is_not_run_to_try_the_set_up():
    text = spoilt(("id: well,", "id: well, tags: [passage],"), ("rules:", "rules:\n  - passages"))
    [fault] = faults_in(text)
    assert "tag pieces on two levels" in fault.message


def test_a_damaged_board_is_played_or_refused_with_lines():
    assert {outcome(SAMPLE, seed, answers=6) for seed in range(40)} == {"played", "refused"}


@pytest.mark.long
@pytest.mark.parametrize("path", [SAMPLE, *BATTLES], ids=lambda p: p.stem)
@pytest.mark.parametrize("first", (1000, 1500))
def test_many_damaged_boards_are_played_or_refused_with_lines(path, first):
    outcomes = {outcome(path, seed, answers=40) for seed in range(first, first + 500)}

    assert outcomes == {"played", "refused"}
