"""Whatever is kept from frame to frame must look as it would if it were drawn afresh."""

import gc
import weakref
from functools import partial
from math import inf

import pygame
import pytest
from pygame import Rect

from game import catalogue
from game.battle.field import Field
from game.core.match import Seat
from game.ui.battle.camera import SIZE_STEP
from game.ui.battle.guises import guise_of
from game.ui.battle.pieces import token_stamps
from game.ui.battle.table import TableView
from game.ui.front.flow import Front
from game.ui.kit.canvas import Canvas
from game.ui.kit.layer import Layer
from game.ui.kit.stamps import trimmed
from game.ui.kit.tableau import Tableau

VARIED = ["weathertop", "fog-on-the-barrow-downs", "buckleberry-ferry", "lothlorien"]
OTHERS = [each for each in catalogue.battle_ids() if each not in VARIED]


def watch(user, game_id):
    match = catalogue.new_match(game_id, 1)
    match.seats = dict.fromkeys(match.seats, Seat("novice"))
    user.app.on_crash = None
    Front(user.app, shelf=None).play(match)
    return user.app.scene


def pixels_of(view):
    canvas = Canvas(pygame.Surface((1280, 720), 0, 32))
    with canvas.clipped(view.camera.layout.table):
        standings = view.standings({})
        view.draw_ground(canvas, standings, ())
        canvas.redraws_left = inf  # or the names would wait for the next frame
        view.draw_models(canvas, standings, None)
    return canvas.surface.subsurface(view.camera.layout.table.inflate(-12, -12))


def are_alike(one, other):
    """All but a few pixels, since a clip can shift those of a line, and most of all at its edge."""
    alike = pygame.mask.from_threshold(one, "black", (5, 5, 5), other)
    return one.width * one.height - alike.count() < 20


@pytest.mark.parametrize(
    ("game_id", "frames"),
    [(each, 90) for each in VARIED]
    + [pytest.param(each, 900, marks=pytest.mark.long) for each in (*VARIED, *OTHERS)],
)
def test_the_table_looks_as_a_new_view_would_draw_it(user, game_id, frames):
    scene, compared = watch(user, game_id), 0
    for frame in range(frames):
        user.app.step(0.3)
        if scene.match.result:
            break
        fresh = Field(scene.scenario, scene.field.state.copy())
        for model, guise, at in scene.table.standings({}):
            assert at != model.at or guise._replace(taken_places=()) == guise_of(fresh[model.id])
        if frame % 5 == 0 and not scene.camera.is_stirring:
            pixels_of(scene.table)  # which finds the clearings that it wants
            scene.picture.appearance(scene.table.ground._faded)  # all at once, not a tile a frame
            anew = TableView(scene.picture, scene.playback, scene.camera)
            anew.ground.veil = scene.table.ground.veil  # which lifts by the clock
            anew.panels = scene.table.panels
            if scene.playback.beat and scene.playback.beat.walks:
                anew.names = scene.table.names  # which are laid out again only after a walk
                anew.signage = scene.table.signage
            assert are_alike(pixels_of(scene.table), pixels_of(anew)), f"frame {frame}"
            compared += 1

    assert compared >= 5


@pytest.mark.parametrize(
    ("game_id", "frames"),
    [(each, 150) for each in ("weathertop", "ambush-at-ithilien", "the-end-of-all-things")]
    + [pytest.param(each, 900, marks=pytest.mark.long) for each in (*VARIED, *OTHERS)],
)
def test_a_table_that_is_only_retouched_looks_as_if_painted_whole(user, game_id, frames):
    scene, retouched = watch(user, game_id), 0
    table, kept, whole = scene.table, *(Canvas(pygame.Surface((1280, 720), 0, 32)) for _ in "ab")
    for frame in range(frames):
        scene.update(0.08)
        scene.camera.arrive()
        scene.camera.begin_frame()
        standings = table.standings({})
        for canvas in (kept, whole):
            canvas.begin(canvas.surface, frame * 0.08)
            canvas.surface.set_clip(scene.camera.layout.uncovered)
        table.ground.begin_frame(whole, standings, ())
        scene.picture.appearance(table.ground._faded)  # or it would clear a tile for each drawing
        before = table._tableau._extents
        table.draw(kept, standings)
        table.draw_ground(whole, standings, ())
        table.draw_models(whole, standings, None)

        retouched += bool(before) and table._tableau._extents is not before
        assert sorted(kept.texts) == sorted(whole.texts)
        assert are_alike(kept.surface, whole.surface), f"frame {frame}"

    assert retouched >= 5


def test_a_tableau_paints_only_where_its_parts_have_changed():
    ui, tableau, painted = Canvas(pygame.Surface((60, 10), 0, 32)), Tableau(), []

    def extent_of(part):
        return Rect(part[0], 0, 10, 10)

    def paint(parts):
        painted.append([colour for _, colour in parts])
        ui.surface.fill("black")
        for part in parts:
            ui.surface.fill(part[1], extent_of(part))

    for blue_at in (20, 20, 20, 5, 5):
        ui.surface.fill("white")
        tableau.draw(ui, "key", [(0, "red"), (blue_at, "blue"), (50, "green")], extent_of, paint)

    assert painted == [["red", "blue", "green"]] * 2 + [[], ["red", "blue"]]
    row = [ui.surface.get_at((x, 5)) for x in (0, 7, 25, 55)]
    assert row == [pygame.Color(each) for each in ("red", "blue", "black", "green")]


def test_a_layer_is_painted_again_only_when_its_key_changes():
    screen, layer, painted = pygame.Surface((30, 20), 0, 32), Layer(), []

    for key in ("red", "red", "blue", None, None, "blue"):
        colour = key or "green"
        screen.fill("black")
        layer.draw(screen, key, lambda colour=colour: painted.append(colour) or screen.fill(colour))
        assert screen.get_at((29, 19)) == pygame.Color(colour)

    assert painted == ["red", "blue", "green", "green"]


def test_a_layer_serves_a_smaller_clip_and_then_a_larger():
    screen, layer = pygame.Surface((30, 20), 0, 32), Layer()

    for width, colour in ((20, "red"), (10, "blue"), (30, "green")):
        for paint in (partial(screen.fill, colour), None):  # the second time, it is copied
            screen.set_clip(None)
            screen.fill("black")
            screen.set_clip((0, 0, width, 20))
            layer.draw(screen, colour, paint)

            row = [screen.get_at((x, 19)) for x in range(30)]
            assert row == [pygame.Color(colour)] * width + [pygame.Color("black")] * (30 - width)


def test_a_frame_without_time_shows_everybody_in_place_and_the_next_catches_up(user):
    scene, waited = watch(user, "lothlorien"), 0
    for _ in range(60):
        scene.update(0.3)
        hurried = scene.table.standings({}, has_time=lambda: False)
        exact = scene.table.standings({})

        assert [(each.model, each.at) for each in hurried] == [(m, at) for m, _, at in exact]
        assert scene.table.standings({}, has_time=lambda: False) == exact
        waited += hurried != exact

    assert waited


@pytest.mark.parametrize("game_id", ["ambush-at-ithilien", "the-gates-of-moria"])
def test_a_token_is_the_same_size_during_a_zoom_as_after_it(user, game_id):
    scene = watch(user, game_id)
    camera, ui = scene.camera, user.app.ui
    look = max((guise_of(m).look for m in scene.field.everyone), key=lambda look: look.radius)
    camera.zoom = SIZE_STEP**64 / ui.scale

    [smooth] = (each.trimmed() for each in token_stamps(ui, camera, look, ghost=True))
    camera.is_zooming = True
    [rough] = token_stamps(ui, camera, look, ghost=True)

    assert rough.picture.size == pytest.approx(smooth.picture.size, rel=0.03)
    assert rough[1:] == pytest.approx(smooth[1:], rel=0.03)
    opacities = [each.picture.get_at((-each.x, -each.y)).a for each in (rough, smooth)]
    assert opacities[0] == pytest.approx(opacities[1], abs=3) and opacities[0] < 200


@pytest.mark.parametrize("point", [(100, 80), (-40, 30), (230, 190), (900, 900)])
def test_a_stamp_drawn_enlarged_lands_where_an_enlarged_one_does(point):
    picture = pygame.Surface((80, 60), pygame.SRCALPHA)
    pygame.draw.circle(picture, "white", (30, 30), 25)
    small, (part, whole) = trimmed(picture), (pygame.Surface((200, 160)) for _ in range(2))

    small.draw_enlarged(part, point, 4)
    large = small.enlarged(4)
    whole.blit(large.picture, (point[0] + large.x, point[1] + large.y))

    assert pygame.image.tobytes(part, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_zooming_leaves_one_outfit_for_each_model_at_most(user):
    scene = watch(user, "lothlorien")
    for _ in range(12):
        scene.camera.zoom_by(1.07)
        user.app.draw()

        assert len(scene.table._crowd._outfits) <= len(scene.field.models)


def test_battles_in_a_row_do_not_pile_up(user):
    grounds = [weakref.ref(watch(user, "weathertop").table.ground) for _ in range(4)]
    gc.collect()

    assert [ground() for ground in grounds[:2]] == [None, None]


def test_a_battle_that_is_left_gives_up_its_pictures(user):
    ground = weakref.ref(watch(user, "weathertop").table.ground)
    user.app.step()

    user.app.pop()
    for _ in range(2):
        user.app.step()
    gc.collect()

    assert ground() is None
