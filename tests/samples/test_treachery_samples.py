"""The files of Sméagol’s Treachery, as earlier releases wrote them. They are never edited."""

import json
from pathlib import Path

from game import catalogue
from game.ai.batch import play_out
from tests.samples.test_samples import holds

HERE = Path(__file__).parent


def test_the_first_board_format_still_says_who_begins():
    assert catalogue.new_match(HERE / "treachery-board-1.yaml", 1).decision.seat == "evil"


def test_the_first_save_format_keeps_what_each_was_shown_and_plays_on():
    save = HERE / "treachery-save-1.json"
    game = (match := catalogue.load_match(save)).game
    assert holds(game.state_record(game.state), json.loads(save.read_bytes())["checkpoint"])
    assert [game.view(seat).state.path[7] for seat in game.seats] == ["KH", "?"]
    play_out(match, 1)
    assert match.result
