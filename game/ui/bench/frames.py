"""How long a 1080p frame takes: watching a battle, aiming a move, and zooming."""

from collections.abc import Iterator
from contextlib import closing
from math import cos, sin

from pygame import Surface

from game import catalogue
from game.ai.batch import play_out
from game.battle.game import BattleGame
from game.core.match import Match, Seat
from game.ui.app import TICK, App
from game.ui.battle import BattleScene
from game.ui.bench.figures import Figure, Laps
from game.ui.bench.launching import SIZE
from game.ui.front.flow import Front
from game.ui.kit.gestures import Gesture, Hover
from game.ui.settings import PassingSettings

WATCHING, AIMING, ZOOMING = 900, 300, 200  # frames


def bare_blit() -> Figure:
    screen, picture, laps = Surface(SIZE, 0, 32), Surface(SIZE, 0, 32), Laps()
    picture.fill("olive")
    for _ in range(200):
        with laps.timing():
            screen.blit(picture)
    return Figure("Bare full-screen blit, median", laps.percentile(50), "ms")


def of_a_battle(game: str) -> list[Figure]:
    """A frame is its input, animation and drawing. The rules' and players' thinking is extra."""
    steady, zooming, thinking = Laps(), Laps(), Laps()
    with closing(App(SIZE, headless=True, settings=PassingSettings(tips=False))) as app:
        zooms = [0.0, 0.0]
        for scene, gesture in _frames(app, game):
            shown, thought = _timed_frame(app, scene, gesture)
            zooms = [*zooms[-2:], scene.camera.zoom]  # the frame after a zoom smooths it
            (steady if len(set(zooms)) == 1 else zooming).append(shown)
            thinking.append(shown + thought)
    return [
        Figure("Frame, median", steady.percentile(50), "ms", None, game),
        Figure("Frame, p99", steady.percentile(99), "ms", 8, game),
        Figure("Frame while zooming, p99", zooming.percentile(99), "ms", 16, game),
        Figure("Frame with thinking, p99", thinking.percentile(99), "ms", None, game),
    ]


def _timed_frame(app: App, scene: BattleScene, gesture: Gesture | None) -> tuple[float, float]:
    """The milliseconds spent on showing it, and on thinking."""
    shown, thought = Laps(), Laps()
    with shown.timing():
        app.time += TICK
        if gesture:
            scene.handle(gesture)
        is_taken_up = scene.animate(TICK)
    if not is_taken_up:
        with thought.timing():
            scene.think()
    with shown.timing():
        app.draw()
    return sum(shown), sum(thought)


def _frames(app: App, game: str) -> Iterator[tuple[BattleScene, Gesture | None]]:
    """Yields the scene whenever it is ready for its next frame, with that frame's input."""
    match = catalogue.new_match(game, 1)
    play_out(match, 1, max_turns=1)
    people, match.seats = match.seats, dict.fromkeys(match.seats, Seat("novice"))
    scene = _opened(app, match)
    for _ in range(WATCHING):
        if not match.result:
            yield scene, None

    match = catalogue.new_match(game, 1, people)
    while match.decision and (match.decision.kind != "move" or not match.decision.offers[2:]):
        match.answer(match.decision.suggestion)
    scene = _opened(app, match)
    scene.select_next()
    scene.skip()
    x, y = scene.camera.to_screen(scene.field[scene.pointing.carded or ""].at)
    for frame in range(AIMING):
        reach = scene.camera.ppi * (1 + 4 * frame / AIMING)
        yield scene, Hover((x + reach * cos(frame / 20), y + reach * sin(frame / 20)))
    for frame in range(ZOOMING):
        scene.camera.zoom_by(1.04 if frame % 50 < 25 else 1 / 1.04)
        yield scene, None


def _opened(app: App, match: Match[BattleGame]) -> BattleScene:
    Front(app, shelf=None).play(match)
    scene = app.scene
    assert isinstance(scene, BattleScene)
    scene.skip()
    app.draw()
    return scene
