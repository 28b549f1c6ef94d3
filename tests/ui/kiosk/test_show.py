"""The show, with nobody there."""

import gc
import weakref
from itertools import pairwise

import pytest

from game import catalogue
from game.ai.batch import play_out
from game.ai.computers import Computers
from game.core.match import Seat
from game.ui.kiosk import logbook
from game.ui.kiosk.battle_feed import BattleFeed
from game.ui.kiosk.captions import LETTERS_A_SECOND
from game.ui.kiosk.show import INVITATION, Act, Interlude
from tests.sampling import sampled
from tests.ui.kiosk.booth import SHELOB, TAMING, TREACHERY


def log_in(home):
    return (home / "logs" / "kiosk.log").read_text()


def test_it_goes_round_the_playlist_and_lets_go_of_each_game(booth, home):
    user, played, shows = booth(TAMING, TREACHERY, lines="pace: 8"), [], []
    for _ in range(3):
        shows.append(weakref.ref(user.watch(Act.TITLE)))
        game = user.kiosk.match.game
        played.append((game.id, game.state.dice.seed))
        assert user.sees(game.scenario.title) and user.sees(game.scenario.heading.story)
        user.watch(Act.RESULT)
        assert user.sees(f"Victory for {game.result.winner.title()}")
        assert user.sees(game.result.reason) and user.sees(INVITATION)
    user.until(lambda: isinstance(user.scene, Interlude))
    gc.collect()
    assert [game for game, _ in played] == [TAMING, TREACHERY, TAMING]
    assert len({seed for _, seed in played}) == 3
    assert not any(show() for show in shows)
    assert [path.name for path in home.iterdir()] == ["cache"]


def test_a_shuffled_playlist_shows_everything_before_it_repeats(booth):
    user, seen = booth(TAMING, SHELOB, TREACHERY, lines="shuffle: true"), []
    for _ in range(9):
        seen.append(user.watch(Act.TITLE).match.game.id)
        user.kiosk.attract()
    rounds = {tuple(seen[first : first + 3]) for first in (0, 3, 6)}
    assert len(rounds) > 1 and all(len(set(each)) == 3 for each in rounds)


def test_the_playlist_chooses_the_player_the_pace_and_the_sound(booth):
    user = booth(TAMING, lines="player: random\npace: 2\nsound: visitors\nvolume: 0.3")
    settings, show = user.app.settings, user.watch()
    assert {seat.player for seat in show.match.seats.values()} == {"random"}
    assert (settings.animation_speed, settings.volume, settings.muted) == (2, 0.3, True)
    user.walk_up()
    assert (settings.animation_speed, settings.muted) == (1, False)
    user.tap("Just watch")
    assert (user.scene, settings.animation_speed, settings.muted) == (show, 2, True)


@pytest.mark.parametrize("game", sampled(catalogue.ids(), SHELOB, TREACHERY, "nazgul-in-bree"))
def test_every_headline_stays_up_for_long_enough_to_be_read(booth, game, home):
    user = booth(game, lines="pace: 4\nlongest_minutes: 120")
    show, shown = user.watch(), []
    while show.act is Act.PLAY:
        assert user.scene is show, log_in(home)
        user.tick(0.1)
        caption = show.feed.captions.showing
        if caption and not (shown and caption is shown[-1][1]):
            shown.append((user.app.time, caption))
            if len(shown) % 10 == 1:
                user.app.draw()
                assert user.sees(caption.words)
    assert any(caption.is_headline for _, caption in shown)
    for (since, caption), (until, _) in pairwise(shown):
        if caption.is_headline:
            assert until - since >= len(caption.words) / LETTERS_A_SECOND, caption


def test_the_camera_has_every_duel_in_view_and_closes_in_for_it(booth):
    user = booth(SHELOB)
    feed, duels = user.watch().feed, set()
    opening_zoom = feed.camera.zoom
    while not feed.is_over:
        user.tick(0.1)
        if (beat := feed.playback.beat) and beat.event.kind == "duel":
            duels.add(beat.event.as_json)
            assert all(feed.camera.sees(feed.field[each].at, 1) for each in beat.event["models"])
            assert feed.camera.zoom > opening_zoom
    assert duels


@pytest.mark.parametrize("game", [TREACHERY, "the-pass-of-caradhras"])
def test_a_card_game_is_captioned_with_nothing_secret(booth, game):
    user = booth(game, lines="pace: 8")
    show, said = user.watch(), set()
    while show.act is Act.PLAY:
        user.tick(0.25)
        said.add(show.feed.captions.showing and show.feed.captions.showing.words)
    events = show.match.game.events
    assert any(event.seen_by and event.text for event in events) and len(said) > 5
    assert said <= {None, *(event.text for event in events if not event.seen_by)}


def test_a_game_on_show_is_the_one_that_its_seed_gives_anywhere(booth):
    shown = booth(TAMING, lines="pace: 8").watch(Act.RESULT).match
    seats = dict.fromkeys(shown.seats, Seat("novice"))
    again = catalogue.new_match(TAMING, shown.game.state.dice.seed, seats)
    play_out(again, shown.game.state.dice.seed, 100)
    assert again.game.events == shown.game.events


def for_ever(*_):
    while True:
        pass


@pytest.mark.parametrize(
    ("owner", "method", "fault", "logged"),
    [
        (BattleFeed, "update", lambda *_: 1 / 0, "ZeroDivisionError"),
        (BattleFeed, "draw", lambda *_, **__: [][0], "IndexError"),
        (Computers, "carry_on", lambda _: False, "Nothing has happened"),
    ],
)
def test_a_game_that_fails_or_stalls_is_logged_with_its_seed_and_the_next_begins(
    booth, home, monkeypatch, owner, method, fault, logged
):
    user = booth(TAMING, TREACHERY)
    show = user.watch()
    monkeypatch.setattr(owner, method, fault)
    user.wait(0.1)
    user.until(lambda: user.scene is not show, dt=1)
    assert user.watch().match.game.id == TREACHERY
    assert f"{TAMING}, seed {show.match.game.state.dice.seed}, turn" in log_in(home)
    assert logged in log_in(home) and "good=novice" in log_in(home)


def test_a_game_that_goes_on_too_long_is_cut_short(booth, home):
    user = booth("weathertop", TREACHERY, lines="longest_minutes: 1\npace: 0.5")
    show = user.watch()
    user.until(lambda: user.scene is not show, limit=61)
    assert not show.match.result and "longest_minutes (1)" in log_in(home)


def test_a_frame_that_would_never_end_is_broken_off(booth, home, monkeypatch):
    user = booth(TAMING, TREACHERY, patience=1)
    user.watch()
    monkeypatch.setattr(BattleFeed, "update", for_ever)
    user.wait(0.1)
    assert isinstance(user.scene, Interlude)
    assert "in for_ever" in log_in(home) and "One frame has taken too long" in log_in(home)


def test_it_outlasts_a_playlist_in_which_every_game_fails_and_its_log_stays_small(
    booth, home, monkeypatch
):
    monkeypatch.setattr(logbook, "MOST_BYTES", 5000)
    monkeypatch.setattr(catalogue, "new_match", lambda *_: 1 / 0)
    monkeypatch.setattr(gc, "collect", lambda: 0)
    user = booth(TAMING)
    for _ in range(200):
        user.tick(1)
    sizes = [path.stat().st_size for path in (home / "logs").iterdir()]
    assert user.app.running and len(sizes) == 2 and max(sizes) <= 5000
    assert f"{TAMING}, seed " in log_in(home)


def test_the_show_goes_on_if_the_log_cannot_be_written(booth, home, monkeypatch, capsys):
    (home / "logs").write_text("not a folder")
    user = booth(TAMING, TREACHERY)
    seed = user.watch().match.game.state.dice.seed
    monkeypatch.setattr(BattleFeed, "update", lambda *_: 1 / 0)
    user.wait(0.1)
    assert user.watch().match.game.id == TREACHERY
    assert f"seed {seed}" in capsys.readouterr().err


def test_it_closes_on_time(booth):
    user = booth(TAMING, minutes=1)
    user.wait(59)
    assert user.app.running
    user.wait(2)
    assert not user.app.running
