"""The card game's files, as earlier releases wrote them. They are never edited."""

import json
from pathlib import Path

from game import catalogue
from game.ai.batch import play_out
from tests.samples.test_samples import holds

HERE = Path(__file__).parent
BOARD, SAVE = HERE / "caradhras-board-1.yaml", HERE / "caradhras-save-1.json"


def test_the_first_board_format_still_plays():
    match = catalogue.new_match(BOARD, 1)
    play_out(match, 1, max_turns=1)
    assert (len(match.game.state.walkers), match.game.state.turn) == (9, 2)


def test_the_first_save_format_opens_with_its_card_still_face_down_and_plays_on():
    written, match = json.loads(SAVE.read_bytes()), catalogue.load_match(SAVE)
    game = match.game
    assert holds(game.state_record(game.state), written["checkpoint"])
    assert game.state.laid and (match.name_of("good"), len(match.decision.offers)) == ("Éowyn", 6)
    play_out(match, 1)
    assert match.result
