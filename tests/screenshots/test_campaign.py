"""The camp and the chronicle, against pictures that have been looked at."""

from contextlib import closing
from dataclasses import replace

import pytest

from game import catalogue
from game.campaign.fielding import Outcome
from game.campaign.game import report
from game.campaign.journal import Journal
from game.campaign.state import Chapter
from game.core.match import Match, Seat
from game.ui.app import App
from game.ui.campaign.flow import Journey
from game.ui.front.flow import Front
from game.ui.settings import PassingSettings
from tests.campaign import staging
from tests.campaign.staging import ARAGORN, FRODO, MERRY, PIPPIN, SAM, fallen, hero, say
from tests.screenshots.comparing import BOARD, check


def fight(campaign, winner, reason, *heroes):
    board = campaign.state.route[0]
    chapter = Chapter(board, catalogue.scenario(board).title, winner, reason, 8)
    dealt = {each.id: 3 * (each.id == ARAGORN) for each in heroes}
    campaign.answer(report(Outcome(replace(chapter, dealt=dealt), heroes)))


@pytest.fixture
def campaign():
    """In camp after Bree, where Merry has died and Aragorn has points to share out."""
    campaign = staging.at(6, dice=[1, 3, 4])
    hobbits = hero(FRODO), fallen(SAM, might=0), hero(PIPPIN), fallen(MERRY)
    aragorn = hero(ARAGORN, wounds=1, might=0, will=2, fate=1)
    fight(campaign, "evil", "Too many have fallen", aragorn, *reversed(hobbits))
    return say(campaign, "roll", "roll", ARAGORN, "nobody", "no")


def look(name, campaign, home):
    journal = Journal(home, Match(campaign, {"good": Seat(name="Ann"), "evil": Seat(name="Bob")}))
    with closing(App((1280, 720), headless=True, settings=PassingSettings())) as app:
        Journey(Front(app, shelf=None), journal).resume()
        app.draw()
        check(name, app.surface, BOARD)


def test_camp(campaign, home):
    look("campaign-camp", campaign, home)


def test_chronicle(campaign, home):
    while not campaign.awaits_battle:
        campaign.answer(campaign.decision.suggestion)
    campaign.state.dice = replace(campaign.state.dice, script=(1,))
    fight(campaign, "evil", "Frodo is slain", fallen(FRODO, might=0))

    look("campaign-chronicle", say(campaign, "roll", "end"), home)
