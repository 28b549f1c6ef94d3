"""Looking a ruling up, and agreeing a correction."""

from game import catalogue
from game.core.match import Seat
from game.ui.front.flow import Front
from game.ui.front.manual import manual_for
from game.ui.front.rulings import RULINGS
from game.ui.front.shelf import Shelf
from tests.battle.table import scenario_of
from tests.ui.driver import Driver
from tests.ui.front.steps import battle, open_game_menu

NAMED = {"good": Seat(name="Ann"), "evil": Seat(name="Bo")}


def play_weathertop(user, seats=NAMED, until="move"):
    match = catalogue.new_match("weathertop", 1, seats)
    while match.decision.kind != until:
        match.answer(match.decision.passive or match.decision.suggestion)
    Front.at_home(user.app).play(match)
    user.app.step()
    return match


def begin_a_correction(user):
    open_game_menu(user)
    user.click("Agree a correction")


def agree(user):
    for label in ("Ann (Good) agrees", "Bo (Evil) agrees", "Make the correction"):
        user.click(label)
    battle(user).skip()
    user.app.step()


def test_the_briefing_names_the_edition_and_opens_the_rulings(user):
    user.click("2018 rules · Rulings")
    assert user.sees("Holding a brand")
    user.click("Rulings: Measuring")
    assert user.sees("Base contact")
    play_weathertop(user)
    open_game_menu(user)
    user.click("Briefing and rules")
    assert user.sees("These are the 2018 rules")
    user.click("This scenario’s rulings")
    assert user.sees("Holding a brand")


def test_the_card_game_has_rulings_and_a_players_own_board_has_none():
    user = Driver.showing(manual_for(catalogue.scenario("the-pass-of-caradhras")))
    user.click("Rulings")
    assert user.sees("An empty hand")
    own = scenario_of({**catalogue.scenario("weathertop").source, "title": "My hill"})
    user.app.reset(manual_for(own, RULINGS))
    user.app.step()
    assert user.sees("This board has no rulings of its own.")
    user.key("Down")
    assert user.sees("Base contact")
    user.app.close()


def test_both_players_agree_a_correction_and_it_is_autosaved(user, home):
    match = play_weathertop(user)
    begin_a_correction(user)
    camera, sam = user.app.scene.stage.camera, match.game.battle["sam"]
    user.click(camera.to_screen(sam.at))
    user.settle()
    user.click("Less Might")
    user.click("Ann (Good) agrees")
    user.click(camera.to_screen((12, 14.5)))
    user.click("Reason")
    user.type("He was {here}")
    user.key("Enter")
    user.click("Bo (Evil) agrees")
    user.click("Make the correction")
    assert user.sees("Every player must agree")  # Ann agreed to something else
    assert sam.state.might == sam.profile.might
    user.click("Bo (Evil) agrees")
    agree(user)
    assert sam.state.might == sam.profile.might - 1
    assert abs(sam.at[1] - 14.5) < 0.1
    assert user.sees("“He was {here}”")
    assert battle(user).asking.decision is match.decision
    assert battle(user).field.state == match.game.state.told()
    (autosave,) = Shelf(home / "saves").games()
    assert catalogue.load_match(autosave.path).game.events == match.game.events


def test_a_model_is_slain_and_brought_back_where_it_fell(user):
    match = play_weathertop(user)
    merry = match.game.battle["merry"]
    stood = merry.at
    begin_a_correction(user)
    user.click("Correct Merry")
    user.click("Less Wounds")
    agree(user)
    assert not merry.on_table
    begin_a_correction(user)
    user.click("Correct Merry")
    agree(user)
    assert (merry.on_table, merry.at, merry.state.wounds) == (True, stood, 1)


def test_the_menu_says_why_there_can_be_no_correction(user):
    play_weathertop(user, until="deploy")
    begin_a_correction(user)
    assert user.sees("until both sides have deployed")
    play_weathertop(user, {"evil": Seat("novice")})
    begin_a_correction(user)
    assert user.sees("The computer never agrees to a correction.")
