"""The menu, each board and each phase, against pictures that have been looked at.

The phases are posed with scripted dice, so that no change to a computer player moves them.
"""

from contextlib import closing
from dataclasses import replace

import pygame
import pytest

from game import catalogue
from game.battle.magic.boons import Shining
from game.battle.rules.fire import Ablaze
from game.core.match import Match
from game.ui.app import App
from game.ui.front.stills import pose
from game.ui.settings import PassingSettings
from tests.battle.table import NORTH, WEST, Table
from tests.screenshots.comparing import BOARD, REFERENCES, SCREEN, check, complaint, reduced
from tests.ui.battle.person import Person
from tests.ui.driver import Driver
from tests.ui.fixtures import COARSE

MIDDLING = 24  # pixels an inch


@pytest.fixture
def app(coarse_boards):
    with closing(App((1280, 720), headless=True, settings=PassingSettings(tips=False))) as opened:
        yield opened


def sit(app, match, ppi=MIDDLING):
    pose(app, match, ppi)
    person = Person(Driver(app))
    person.wait()
    return person


def still(app):
    """The flames flicker by the clock, so it is stopped at one instant."""
    now, app.time = app.time, 0.0
    app.draw()
    app.time = now
    return app.surface


def hilltop(sam_at=(13.4, 12.6)):
    table = Table()
    table.open("weathertop")
    table.turns = 9
    spots = {"frodo": (12, 12), "sam": sam_at, "merry": (10.6, 12.8), "pippin": (11, 10.8)}
    spots |= {"witch-king": (16, 14), "ringwraith-1": (8, 13.4), "ringwraith-2": (14.5, 8.6)}
    for name, at in spots.items():
        table.put(name, at)
    return table


def script(table, *dice):
    table.game.state.dice = replace(table.game.state.dice, script=dice)


def watch_until(person, kind):
    playback = person.scene.playback
    while not (playback.beat and playback.beat.event.kind == kind):
        assert not playback.is_idle, f"no {kind} was shown"
        person.user.wait(0.1)
    person.scene.dice.finish()


def test_menu(app):
    pose(app, None, COARSE)
    check("menu", still(app))


@pytest.mark.parametrize("game_id", catalogue.battle_ids())
def test_board(app, game_id):
    match = catalogue.new_match(game_id, 1)
    while match.game.state.turn == 0:
        match.answer(match.decision.suggestion)
    camera = sit(app, match, COARSE).scene.camera
    camera.zoom = 1000
    camera.fit()
    camera.arrive()
    app.draw()
    check(f"board-{game_id}", still(app), BOARD)


def test_the_other_board_of_two(app):
    match = catalogue.new_match("the-end-of-all-things", 1)
    while match.decision.kind != "move":
        match.answer(match.decision.passive or match.decision.suggestion)
    person = sit(app, match, COARSE)
    person.hover("aragorn")
    person.scene.camera.zoom = 1000
    person.scene.camera.fit()
    person.scene.camera.arrive()
    app.draw()
    check("the-black-gate", still(app), BOARD)


def test_deploy_phase(app):
    sit(app, catalogue.new_match("weathertop", 1))
    check("phase-deploy", still(app))


def test_move_phase(app):
    table = hilltop().play(until="move")
    person = sit(app, Match(table.game))
    person.click("sam")
    person.user.hover(person.scene.camera.to_screen((13.2, 15.6)), rest=True)  # with no panning
    person.user.settle()
    check("phase-move", still(app))


def test_shoot_phase(app):
    table = hilltop().play(until="shoot")
    person = sit(app, Match(table.game))
    person.click("sam")
    person.hover("witch-king")
    check("phase-shoot", still(app))


def test_fight_phase(app):
    table = hilltop()
    table.put("ringwraith-3", touching=table.put("frodo", (12, 12)), side=NORTH)
    table.play([3, 4], until="might")
    sit(app, Match(table.game))
    check("phase-fight", still(app))


def test_end_and_priority_phases(app):
    table = hilltop()
    table.afflict(table.put("ringwraith-1", (8, 13.4)), Ablaze)
    person = sit(app, Match(table.play(until="shoot").game))
    script(table, 2, 5, 3, 1)
    person.press("End shooting")
    watch_until(person, "hit")
    assert person.scene.field.state.phase == "end"
    check("phase-end", still(app))

    watch_until(person, "priority")
    check("phase-priority", still(app))


def test_wargear_heights_and_light(app):
    table = Table()
    table.open("balins-tomb")
    table.turns = 9
    spots = {"frodo": (12, 12), "gandalf": (9.4, 13.2), "gimli": (8.6, 10.4), "troll": (15, 9.4)}
    spots |= {"archer-1": (2.4, 10.4), "captain-1": (11.4, 8.6)}
    placed = {name: table.put(name, at) for name, at in spots.items()}
    front = table.put("shield-1", touching=placed["gimli"], side=WEST)
    table.put("spear-1", touching=front, side=WEST)
    table.afflict(placed["gandalf"], Shining, reach=6)
    sit(app, Match(table.play(until="move").game))
    check("wargear-heights-and-light", still(app))


def test_result(app):
    table = hilltop()
    frodo = table.put("frodo", (12, 12), wounds=1, fate=0, might=0)
    table.put("ringwraith-3", touching=frodo, side=NORTH)
    pose(app, Match(table.play([2, 5, 6]).game), MIDDLING)
    check("result", still(app))


@pytest.mark.parametrize("size", [BOARD, SCREEN])
@pytest.mark.parametrize("change", ["nothing", "token", "label"])
def test_the_tolerance_catches_one_moved_token_or_changed_label(app, tmp_path, size, change):
    def picture(table):
        app.scenes.clear()
        pose(app, Match(table.play(until="move").game), COARSE)
        return reduced(still(app), size)

    pygame.image.save(picture(hilltop()), tmp_path / "a.png")
    changed = hilltop(sam_at=(13.4, 12.7) if change == "token" else (13.4, 12.6))
    changed.board["title"] = "Weathertap" if change == "label" else "Weathertop"
    fault = complaint("a", picture(changed), tmp_path, tmp_path / "failures")

    evidence = sorted(path.stem for path in tmp_path.glob("failures/*"))
    assert bool(fault) == (change != "nothing")
    assert evidence == (["a-actual", "a-difference", "a-expected"] if fault else [])


def test_the_references_stay_small():
    assert sum(path.stat().st_size for path in REFERENCES.iterdir()) < 15_000_000
