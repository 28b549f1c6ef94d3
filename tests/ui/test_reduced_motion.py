"""With reduced motion things appear in place, and still wait to be read."""

from collections import Counter
from zlib import crc32

import pytest

from game import catalogue
from game.ai.batch import play_out
from game.recording import Recording
from game.ui.front.flow import Front
from tests.sampling import sampled
from tests.ui.battle.person import Person
from tests.ui.scenes import hilltop, opened

STEP = 0.06  # seconds
DEALS = ("laid", "drew", "dealt")  # their many cards appear one by one
GAMES = [
    "weathertop",
    "the-pass-of-caradhras",
    "smeagols-treachery",
    "the-confrontation",
    "war-of-the-ring",
]


def fingerprint(app):
    return crc32(app.surface.get_buffer())


@pytest.mark.parametrize("is_still", [False, True])
def test_a_model_is_put_down_at_once_and_the_move_takes_as_long(user, is_still):
    user.app.settings.reduced_motion = is_still
    person = Person.at(user, hilltop().play(until="move").game)
    person.click("sam")
    person.click((13.4, 15))
    playback, places = person.scene.playback, []
    while not playback.is_idle:
        user.wait(STEP)
        places.append(playback.position(person["sam"]))

    assert len(places) > 5 and (len(set(places)) == 1) == is_still


def test_the_camera_cuts(user):
    user.app.settings.reduced_motion = True
    camera = Person.at(user, hilltop().play(until="move").game).scene.camera
    zoom = camera.zoom
    user.key("F")
    assert camera.goal is None and camera.zoom != zoom


@pytest.mark.parametrize("name", sampled(["duel", "caradhras", "treachery"], "duel"))
def test_nothing_stirs_while_a_person_thinks(user, name):
    def pictures():
        user.wait(1)
        return {(user.wait(0.13), fingerprint(user.app), user.app.ui.flickering) for _ in range(4)}

    opened(name, user)
    assert len(pictures()) > 1
    user.app.settings.reduced_motion = True
    ((_, _, is_redrawn),) = pictures()
    assert not is_redrawn


@pytest.mark.parametrize("game_id", sampled(GAMES, "smeagols-treachery"))
def test_each_event_of_a_replay_is_a_few_still_pictures(user, game_id):
    """A card may be dealt, turned and then put away, but none is seen on its way."""
    match = catalogue.new_match(game_id, 3)
    play_out(match, 3, 2)
    user.app.settings.reduced_motion = True
    Front(user.app, shelf=None).replay(Recording.of(match))
    projector, frames, pictures = user.app.scene.projector, Counter(), {}
    projector.run_to(len(match.game.events))
    while not projector.is_idle and frames.total() < 200:
        projector.update(STEP, True)
        user.app.draw()
        if beat := projector.playback.beat:
            event = projector.shown, beat.event.kind
            frames[event] += 1
            pictures.setdefault(event, set()).add(fingerprint(user.app))

    moving = [e for e in frames if len(pictures[e]) > max(4, frames[e] / 3) and e[1] not in DEALS]
    assert max(frames.values()) > 8 and not moving
