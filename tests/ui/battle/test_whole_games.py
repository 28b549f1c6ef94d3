"""Whole games through the real scenes, by posted events alone."""

import gc
import tracemalloc
from random import Random

import pygame
import pytest

from game import catalogue
from game.ai.players import make_player
from game.core.match import Seat
from game.ui.front import seats
from game.ui.front.flow import Front
from game.ui.front.result import ResultScene
from tests.battle.soundness import faults
from tests.sampling import sampled
from tests.ui.battle.person import Person
from tests.ui.front.steps import name_players

BATTLES = [each for each in catalogue.listings() if each.id in catalogue.battle_ids()]
EVERY_GAME = [(each.id, v) for each in BATTLES for v in (None, *each.variants)]
OPENING = 8  # answers; `make long` plays every game to its result
KEYS = ("Space", "Enter", "Esc", "Z", "Tab", "R", "F", "A", "+", "-", "1", "2", "F1", *"CEGSV")
WAYS_OUT = ("Main menu", "Quit", "Concede", "Agree a draw", "Full screen")


def is_standing_still(answer):
    """A move that goes nowhere, for which the window has no need."""
    return answer.offer.startswith("move:") and len(answer.value) == 1


def test_two_people_pick_weathertop_and_play_to_the_result(user, monkeypatch):
    monkeypatch.setattr(seats, "SystemRandom", lambda: Random(3))
    user.click("Weathertop")
    name_players(user, "Ann", "Bo")
    user.click("Begin the battle")
    person = Person(user)
    person.wait()
    assert user.sees("Ann") and user.sees("Deployment")

    fumbled = person.play(make_player("novice", 3, "both"))

    assert isinstance(user.app.scene, ResultScene) and not fumbled
    result = person.match.result
    assert user.sees(result.reason) and user.sees(person.match.name_of(result.winner))
    assert {"moved", "duel", "strike", "cast"} <= {e.kind for e in person.match.game.events}
    user.click("Swap sides")
    assert person.match.name_of("evil") == "Ann" and not person.match.result


@pytest.mark.parametrize(("game_id", "variant"), [g for g in EVERY_GAME if g[0] != "weathertop"])
def test_a_person_can_play_the_opening_of_every_game(user, game_id, variant):
    person = Person.at(user, catalogue.new_match(game_id, 1, variant=variant))

    fumbled = person.play(make_player("novice", 1, "both"), most=OPENING)

    assert not fumbled and len(person.match.answers) >= OPENING


@pytest.mark.long
@pytest.mark.parametrize(("game_id", "variant"), EVERY_GAME)
def test_a_person_can_play_every_game_to_its_result(user, game_id, variant):
    person = Person.at(user, catalogue.new_match(game_id, 1, variant=variant))

    fumbled = person.play(make_player("novice", 1, "both"))

    assert isinstance(user.app.scene, ResultScene) and user.sees(person.match.result.reason)
    assert len(fumbled) <= len(person.match.answers) / 20, fumbled


@pytest.mark.parametrize("game_id", sampled(catalogue.battle_ids(), "buckleberry-ferry"))
def test_every_beat_of_a_watched_game_can_be_drawn(user, game_id):
    match = catalogue.new_match(game_id, 1, dict.fromkeys(("good", "evil"), Seat("novice")))
    user.app.on_crash = None
    Front(user.app, shelf=None).play(match)
    scene = user.app.scene

    while user.app.scene is scene:
        beat = scene.playback.beat
        user.app.step(beat.seconds - beat.elapsed + 0.001 if beat else 0.1)

    assert isinstance(user.app.scene, ResultScene) and user.sees(match.result.reason)


@pytest.mark.long
@pytest.mark.parametrize(("game_id", "variant"), EVERY_GAME)
@pytest.mark.parametrize("seed", range(3))
def test_a_person_can_give_nearly_any_answer(user, game_id, variant, seed):
    person = Person.at(user, catalogue.new_match(game_id, seed, variant=variant))

    fumbled = person.play(make_player("random", seed, "both"), most=400)

    fumbled = [each for _, each in fumbled if not is_standing_still(each)]
    assert len(fumbled) <= len(person.match.answers) / 20, fumbled


def monkey(user, game_id, seed, gestures):
    rng, players = Random(seed), {"evil": Seat(("human", "novice")[seed % 2])}
    person = Person.at(user, catalogue.new_match(game_id, seed, players))
    user.app.settings.tips, match = True, person.match

    def somewhere():
        models, (width, height) = person.scene.field.models, user.app.surface.size
        if not models or rng.random() < 0.2:
            return rng.randrange(width), rng.randrange(height)
        x, y = person.scene.camera.to_screen(rng.choice(models).at)
        return x + rng.choice((0, 0, rng.gauss(0, 90))), y + rng.choice((0, rng.gauss(0, 90)))

    def is_harmless(at):
        exits = (user.app.find(label) for label in WAYS_OUT if label in user.app.labels())
        return not any(rect.collidepoint(at) for rect in exits)

    for _ in range(gestures):
        at, labels = somewhere(), [each for each in user.app.labels() if each not in WAYS_OUT]
        if match.result:
            break
        if user.app.scene is not person.scene and rng.random() < 0.7:
            user.key("Enter" if "Go back" in labels else "Esc")
        elif is_harmless(at):
            action, *arguments = rng.choice(
                [
                    *[(user.click, at)] * 4,
                    *[(user.tap, at), (user.hover, at), (user.long_press, at)],
                    (user.click, at, pygame.BUTTON_RIGHT),
                    (user.drag, at, somewhere(), somewhere()),
                    (user.click, rng.choice(labels)),
                    *[(user.key, rng.choice(KEYS)), (user.key, "Space"), (user.key, "Enter")],
                    (user.scroll, at, rng.choice((-2, 1, 0.4))),
                    (user.wait, 0.5),
                ]
            )
            action(*arguments)
        assert not list(faults(match.game))
    return match


@pytest.mark.parametrize(("game_id", "seed"), [("weathertop", 0), ("buckleberry-ferry", 1)])
def test_no_jumble_of_gestures_breaks_the_window(user, game_id, seed):
    assert len(monkey(user, game_id, seed, gestures=150).answers) > 3


@pytest.mark.long
@pytest.mark.parametrize("game_id", catalogue.battle_ids())
@pytest.mark.parametrize("seed", range(10, 16))
def test_no_long_jumble_of_gestures_breaks_the_window(user, game_id, seed):
    assert len(monkey(user, game_id, seed, gestures=3000).answers) > 10


@pytest.mark.long
def test_a_hundred_games_in_a_row_leave_nothing_behind(user):
    computers, used = dict.fromkeys(("good", "evil"), Seat("novice")), []
    tracemalloc.start()
    for seed in range(100):
        person = Person.at(user, catalogue.new_match("weathertop", seed, computers))
        assert person.match.result
        gc.collect()
        used.append((tracemalloc.get_traced_memory()[0], len(gc.get_objects())))
    tracemalloc.stop()

    for before, after in zip(used[59], used[-1], strict=True):
        assert after < before * 1.15
