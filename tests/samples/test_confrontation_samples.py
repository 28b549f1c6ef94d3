"""The files of The Confrontation, as earlier releases wrote them. They are never edited."""

import json
from pathlib import Path

from game import catalogue
from game.ai.batch import play_out
from tests.samples.test_samples import holds

HERE = Path(__file__).parent


def test_the_first_board_format_still_has_its_variants():
    assert catalogue.scenario(HERE / "confrontation-board-1.yaml", "draft").terms.cast == "draft"


def test_the_first_save_format_keeps_a_face_down_card_in_a_second_game_and_plays_on():
    save = HERE / "confrontation-save-1.json"
    game = (match := catalogue.load_match(save)).game
    assert holds(game.state_record(game.state), json.loads(save.read_bytes())["checkpoint"])
    assert game.scenario.options == ["match", "special-cards", "secret-draft"]
    assert game.state.game == 2 and [*game.view().state.battle.cards.values()] == ["?"]
    play_out(match, 1)
    assert match.result
