from threading import Event

import pytest

from game import catalogue
from game.core import saves, saving


def step(match):
    match.answer(match.decision.suggestion)


def test_a_save_holds_its_own_moment_whatever_is_played_before_it_is_written():
    match, scribe = catalogue.new_match("weathertop", 1), saves.Scribe()
    moments = []
    for _ in range(12):
        step(match)
        moments.append((saves.Moment.of(match), saves.dumps(match)))
        if not match.why_no_undo:
            match.undo()
            moments.append((saves.Moment.of(match), saves.dumps(match)))
            step(match)
    for moment, text in moments:
        assert scribe.encode(moment).decode() == text


def test_play_does_not_wait_for_the_disk_and_the_last_save_wins(tmp_path, monkeypatch):
    match, saver = catalogue.new_match("weathertop", 1), saving.Saver(tmp_path / "a.json")
    ready, write = Event(), saves.write_atomically
    monkeypatch.setattr(saves, "write_atomically", lambda *args: ready.wait(5) and write(*args))
    for _ in range(4):
        step(match)
        saver.save_soon(match)
    assert not saver.path.exists()
    ready.set()
    saving.wait()
    assert catalogue.load_match(saver.path).game.events == match.game.events


def test_a_failure_in_the_background_is_noticed_and_can_be_made_good(tmp_path):
    match, saver = catalogue.new_match("weathertop", 1), saving.Saver(tmp_path / "in" / "a.json")
    (tmp_path / "in").touch()
    saver.save_soon(match)
    saving.wait()
    assert saver.has_failed
    with pytest.raises(OSError):
        saver.save_now(match)
    (tmp_path / "in").unlink()
    saver.save_now(match)
    assert not saver.has_failed
