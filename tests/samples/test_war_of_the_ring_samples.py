"""The files of War of the Ring, as earlier releases wrote them. They are never edited."""

import json
from pathlib import Path

from game import catalogue
from game.ai.batch import play_out
from game.core.saves import dumps
from tests.samples.test_samples import holds

HERE = Path(__file__).parent


def test_the_first_board_format_still_has_its_three_variants():
    board = catalogue.scenario(HERE / "war-of-the-ring-board-1.yaml")
    assert [each.id for each in board.variants] == ["hunt", "war", "sauron-returns"]


def test_the_first_save_format_is_still_in_mid_fight_and_plays_on():
    save = HERE / "war-of-the-ring-save-1.json"
    match = catalogue.load_match(save)
    assert holds(
        json.loads(dumps(match))["checkpoint"], json.loads(save.read_bytes())["checkpoint"]
    )
    assert (match.game.scenario.variant, match.game.scenario.options) == ("war", ["no-doom-ban"])
    assert match.game.state.open.fight.round == 2
    play_out(match, 1)
    assert match.result
