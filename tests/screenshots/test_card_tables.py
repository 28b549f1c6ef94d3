"""The card games' tables, against pictures that have been looked at."""

from contextlib import closing
from pathlib import Path
from random import Random

from game import catalogue
from game.ui.app import App
from game.ui.front.stills import pose
from game.ui.settings import PassingSettings
from tests.quest.caradhras.stacked import GAME
from tests.screenshots.comparing import BOARD, check


def test_the_pass_of_caradhras():
    match, rng = catalogue.new_match(GAME, 3), Random(5)
    while match.game.state.turn < 4 or len(match.game.view().yet_to_move) > 5:
        offer = match.decision.offers[0]
        eastward = sorted(offer.among)[-3:] if match.decision.kind == "step" else ()
        match.answer(offer.answer(rng.choice(eastward)) if eastward else match.decision.sample(rng))
    with closing(App((1280, 720), headless=True, settings=PassingSettings())) as app:
        pose(app, match, ppi=8)
        check(f"board-{GAME}", app.surface, BOARD)


def test_smeagols_treachery():
    match = catalogue.load_match(Path(__file__).parents[1] / "samples" / "treachery-save-1.json")
    with closing(App((1280, 720), headless=True, settings=PassingSettings())) as app:
        pose(app, match, ppi=8)
        check("board-smeagols-treachery", app.surface, BOARD)
