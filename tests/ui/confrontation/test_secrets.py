"""Who sees what, and how often the mouse changes hands."""

from zlib import crc32

import pytest

from game.confrontation.regions import EVIL, GOOD
from game.core.decisions import Answer
from game.core.match import Seat
from game.recording import Recording
from game.ui.cards.curtain import LIFT
from game.ui.front.tables import table_for
from game.ui.replay.scene import ReplayScene
from tests.ui.cards_table import come_to_the_table, picture, sit, watch
from tests.ui.confrontation.player import (
    COMPUTER_EVIL,
    deployed,
    give,
    make,
    new,
    played,
    until,
)
from tests.ui.driver import Driver

FRODO_IS_DRAWN = 0  # a seed


@pytest.fixture
def reel(app, monkeypatch):
    """Collects every sound, and whatever `film` adds."""
    seen = []
    monkeypatch.setattr(app, "play", seen.append)
    return seen


def film(app, reel):
    """Every frame until the table is at rest, a third of a second apart."""
    reel.append(crc32(picture(app)))
    while not app.scene.playback.is_idle:
        app.scene.update(1 / 3)
        reel.append(crc32(picture(app)))


def taken(reel):
    seen = reel.copy()
    reel.clear()
    return seen


def test_no_frame_tip_or_sound_of_the_fellowships_depends_on_who_is_hidden(app, reel):
    def seen_by_the_fellowship(match, mover):
        user = sit(app, match)
        make(user, f"{mover} fangorn")
        watch(user).hover((0, 0))
        reel.clear()
        film(app, reel)  # the curtain
        user.click(LIFT)
        film(app, reel)
        for region in ("Fangorn", "Gondor"):
            user.hover(f"Hidden in {region}", rest=True)
            reel.append(app.texts())
        give(user, Answer("aragorn", "caradhras"))
        film(app, reel)
        return taken(reel)

    # The mover sorts after the Balrog, whom it joins, in one game, and is the Balrog in the other.
    first = seen_by_the_fellowship(deployed(), "shelob")
    assert first == seen_by_the_fellowship(deployed("shelob", "balrog"), "balrog")
    assert len(set(map(str, first))) > 8


def test_the_onlookers_picture_depends_on_neither_side_nor_on_the_card_face_down(app, reel):
    def seen_by_both(match, card):
        user = sit(app, played(match, "witch-king misty-mountains"))
        make(user, "aragorn misty-mountains", f"card {card}")
        user.hover((0, 0))
        reel.clear()
        film(app, reel)
        assert user.sees("Both may look") and user.sees("Choose a card for the Witch King")
        user.hover("Sauron: 6", rest=True)
        return [*taken(reel), app.texts()]

    first = seen_by_both(deployed(), "1")
    assert first == seen_by_both(deployed("frodo", "gimli"), "cloak")
    assert first == seen_by_both(deployed("warg", "orcs"), "5")


def test_the_pause_at_the_tunnel_is_the_same_with_or_without_the_balrog(app, reel):
    def seen_by_the_fellowship(match, on_caradhras):
        user = sit(app, played(match, f"{on_caradhras} caradhras"))
        make(user, "aragorn fangorn")
        user.hover((0, 0))
        reel.clear()
        film(app, reel)
        assert app.labels() == [LIFT]
        seen = taken(reel)
        make(user, "decline")
        assert come_to_the_table(user) == 0  # it is now Sauron's move
        return seen

    first = seen_by_the_fellowship(deployed(), "balrog")
    assert first == seen_by_the_fellowship(deployed("balrog", "orcs"), "orcs")


def test_the_pause_for_sam_is_the_same_whether_or_not_he_is_there(app, reel):
    def seen_by_sauron(match, friend):
        user = sit(app, played(match, "balrog misty-mountains", f"{friend} rhudaur"))
        make(user, "balrog rhudaur")
        user.hover((0, 0))
        reel.clear()
        film(app, reel)
        assert match.decision.kind == "companion" and app.labels() == [LIFT]
        return taken(reel)

    first = seen_by_sauron(deployed(seed=FRODO_IS_DRAWN), "sam")
    assert first == seen_by_sauron(deployed("sam", "merry", seed=FRODO_IS_DRAWN), "merry")


def test_a_computer_answers_a_veiled_question_behind_a_pause_that_cannot_be_skipped(app):
    match = played(deployed("balrog", "orcs", seats=COMPUTER_EVIL), "orcs caradhras")
    user = sit(app, match)
    make(user, "aragorn fangorn")
    user.key("Space")
    user.wait(0.1)
    user.click("Rohan")
    assert Answer("decline") in match.answers
    assert app.scene.playback.beat.event.kind == "paused" and user.sees("Something stirs")


def test_a_show_and_an_unfinished_replay_give_nothing_away(app):
    def seen_by_onlookers(*swap):
        match = deployed(*swap, seats=dict.fromkeys((GOOD, EVIL), Seat("novice")))
        app.reset(table_for(match, on_result=print, on_menu=print, on_help=print, attract=True))
        show = picture(app)
        app.reset(ReplayScene(Recording.of(match), print))
        Driver(app).key("End")
        return show, picture(app)

    assert seen_by_onlookers() == seen_by_onlookers("frodo", "gandalf")


def test_a_quiet_turn_and_a_turn_with_a_battle_each_cost_one_curtain(app):
    user = sit(app, deployed())
    assert make(user, "witch-king misty-mountains") == 1
    assert make(user, "aragorn misty-mountains", "card 1", "card 3") == 1
    assert watch(user).sees("Both may look") and user.sees("The Witch King wins, by 8 to 5")
    user.key("Space")
    user.click(LIFT)
    assert app.scene.playback.is_idle and user.sees("Move one piece")  # no battle to sit through


def test_after_the_curtain_a_player_watches_the_move_that_they_missed(app):
    user = sit(app, deployed())
    make(user, "warg gap-of-rohan")
    watch(user).click(LIFT)
    user.wait(0.1)
    assert app.scene.playback.beat.event.kind == "moved"
    assert watch(user).sees("One of Sauron’s pieces moves from Rohan to the Gap of Rohan.")


def test_whoever_is_asked_in_the_open_may_first_look_at_their_own_pieces(app):
    user = sit(app, played(deployed(), "witch-king misty-mountains"))
    make(user, "aragorn misty-mountains", "card 1")
    assert not {"Balrog", "Frodo"} & set(watch(user).app.labels())
    user.click("Hint")
    assert user.sees("could give your pieces away") and not app.scene.hint
    user.click("My pieces")
    assert come_to_the_table(user) == 1 and "Balrog" in app.labels()
    make(user, "card 6")
    assert not {"Balrog", "Frodo"} & set(app.labels()) and watch(user).sees("Both may look")


def test_the_second_game_begins_behind_a_curtain_in_the_other_sides_colours(app):
    match = until(new(None, "match"), lambda match: match.decision.kind == "interval")
    user = sit(app, match)
    user.click("Begin game two")
    assert watch(user).sees("Pass the mouse to Player 2") and user.sees("You play the Fellowship.")
    come_to_the_table(user)
    assert "Frodo" in app.labels() and user.sees("Fellowship · Player 2") and user.sees("Game 2")
