"""Replays, worked by posted events."""

from dataclasses import replace
from functools import cache
from random import Random

import pygame
import pytest

from game import catalogue
from game.ai.batch import play_out
from game.battle import fold
from game.battle.corrections import Correction
from game.core.decisions import Answer
from game.paths import ROOT
from game.recording import Recording
from game.ui.front.flow import Front
from game.ui.front.load import LoadScene
from game.ui.front.result import ResultScene
from game.ui.replay import reel
from game.ui.replay.scene import ReplayScene
from tests.ui.driver import Driver

CARDS = "the-pass-of-caradhras"


@cache
def finished(game_id):
    match = catalogue.new_match(game_id, 3)
    if game_id == CARDS:
        play_out(match, 3, 100)
        return match
    play_out(match, 3, 3)
    while match.game.why_no_correction:
        match.answer(match.decision.suggestion)
    match.amend(lambda game: game.correct(Correction("frodo", {"wounds": 0}, reason="Sorry")))
    return match


@pytest.fixture
def watch(coarse_boards):
    users = []

    def watching(recording):
        users.append(Driver.showing(scene := ReplayScene(recording, lambda: None)))
        return users[-1], scene

    yield watching
    for user in users:
        user.app.close()


def state_of(scene):
    playback = scene.projector.playback
    return (playback.field.state if hasattr(playback, "field") else playback.state).copy()


@pytest.mark.parametrize("game_id", ["weathertop", CARDS])
def test_it_plays_pauses_and_steps_both_ways(watch, game_id):
    user, scene = watch(Recording.of(finished(game_id)))
    user.wait(0.5)
    user.key("Space")
    paused_at = scene.projector.shown
    user.wait(5)
    assert scene.projector.shown == paused_at > 0
    assert not user.app.busy
    user.key("Home")
    user.click("Turn ›")
    user.key("Shift+Right")
    assert state_of(scene).turn == 2
    states = [state_of(scene)]
    for _ in range(3):
        user.key("Right")
        user.settle(tick=3)
        states.append(state_of(scene))
    assert states[0] != states[-1]
    for state in reversed(states[:-1]):
        user.click("Step back")
        assert state_of(scene) == state
    user.click("‹ Turn")
    assert state_of(scene).turn == 1


@pytest.mark.parametrize("game_id", ["weathertop", CARDS])
def test_it_ends_as_the_game_did_and_can_start_again(watch, game_id):
    match = finished(game_id)
    user, scene = watch(Recording.of(match))
    for key in ("End", "Left", "Left", "Space"):
        user.key(key)
    user.settle(tick=3)
    assert state_of(scene) == replace(
        match.game.state.told() if game_id != CARDS else match.game.state, dice=state_of(scene).dice
    )
    assert user.sees(f"wins: {match.result.reason}.")
    user.click("Play")
    assert scene.is_playing
    assert state_of(scene).turn <= 1


def test_speed_changes_how_fast_time_passes(watch):
    user, scene = watch(Recording.of(finished(CARDS)))
    deal = scene.projector.playback.beat
    user.click("Speed ×1")
    user.key("Up")
    before = deal.elapsed
    user.wait(0.1)
    assert deal.elapsed - before == pytest.approx(0.4)
    for _ in range(4):
        user.key("Down")
    assert "Speed ×0.5" in user.app.labels()


def test_the_timeline_is_dragged_and_its_marks_are_clicked(watch):
    user, scene = watch(Recording.of(finished("weathertop")))
    strip = user.app.find("Timeline")
    user.drag(strip.center, (strip.right + 40, strip.centery))
    assert scene.is_at_the_end
    assert "Go to: Frodo is slain." in user.app.labels()
    user.key("Ctrl+Left")
    user.key("Ctrl+Left")
    assert user.sees("By agreement, Frodo goes from")
    assert state_of(scene).result is None
    user.key("Home")
    mark = next(label for label in user.app.labels() if label.startswith("Go to: "))
    user.click(mark)
    assert 0 < scene.projector.shown < scene.timeline.end


def test_seeking_in_a_long_game_folds_only_a_few_events(monkeypatch):
    game = finished("weathertop").game
    log = [*game.events[:-1], *[e for e in game.events if e.kind in ("points", "moved")] * 400]
    long, states = reel.Reel(game.scenario, log[:12_000]), [game.scenario.opening_state()]
    for event in long.log:
        states.append(states[-1].copy())
        fold.apply(states[-1], event)
    long.cut_at(12_000)
    assert long.view().state == states[12_000]
    folds, apply = [], fold.apply
    monkeypatch.setattr(fold, "apply", lambda *both: folds.append(apply(*both)))
    for place in Random(1).sample(range(12_000), 20):
        folds.clear()
        long.cut_at(place)
        assert long.view().state == states[place]
        assert len(folds) < reel.INTERVAL


def test_an_unfinished_card_game_looks_the_same_whatever_was_laid(watch, tmp_path):
    pictures = []
    for card in ("2S", "KC"):
        match = catalogue.new_match(CARDS, 1)
        match.answer(Answer("lay", card))
        catalogue.save_match(match, tmp_path / "save.json")
        recording = Recording.read(tmp_path / "save.json")
        assert recording.events == Recording.of(match).events
        user, _ = watch(recording)
        user.key("End")
        assert user.sees("The game was saved here, unfinished.")
        pictures.append((recording.events, pygame.image.tobytes(user.app.surface, "RGB")))
    assert pictures[0] == pictures[1]
    match.concede("good")
    user, _ = watch(Recording.of(match))
    user.key("End")
    assert user.sees("Saruman chooses the King of Clubs.")


@pytest.mark.parametrize("sample", ["save-1.json", "caradhras-save-1.json"])
def test_a_save_of_the_first_format_can_be_watched(watch, sample):
    path = ROOT / "tests" / "samples" / sample
    user, scene = watch(Recording.read(path))
    user.key("End")
    assert state_of(scene).turn == catalogue.load_match(path).game.state.turn


def test_it_opens_from_the_load_screen_and_the_result_and_writes_nothing(user, home):
    (home / "saves").mkdir()
    catalogue.save_match(finished(CARDS), path := home / "saves" / "Snow.json")
    before = path.read_bytes(), path.stat().st_mtime_ns
    user.click("Saves and replays")
    user.click("Replay Snow")
    user.key("End")
    user.key("Esc")
    assert isinstance(user.app.scene, LoadScene)
    Front.at_home(user.app).play(finished(CARDS))
    user.settle()
    user.click("Replay")
    assert isinstance(user.app.scene, ReplayScene)
    user.click("Close")
    assert isinstance(user.app.scene, ResultScene)
    assert list(path.parent.iterdir()) == [path]
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before


@pytest.mark.long
@pytest.mark.parametrize("game_id", catalogue.ids())
def test_every_game_can_be_played_back_and_cut_anywhere(watch, game_id):
    match, rng = catalogue.new_match(game_id, 1), Random(1)
    play_out(match, 1, 5)
    user, scene = watch(Recording.of(match))
    strip = user.app.find("Timeline")
    for _ in range(25):
        user.click((rng.uniform(strip.left, strip.right - 1), strip.centery))
        user.key(rng.choice(("Space", "Right", "Left")))
        for _ in range(6):
            user.wait(0.4)
    user.key("End")
    assert state_of(scene).turn == match.game.state.turn
