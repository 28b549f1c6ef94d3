"""Overlays can be read on every ground in greyscale and under simulated colour blindness."""

from dataclasses import replace
from itertools import product

import numpy as np
import pygame
import pytest
import shapely

from game import catalogue
from game.ui.battle import ink
from game.ui.kit import theme
from tests.sampling import sampled
from tests.ui.battle.person import Person

LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
EYES = {  # in linear light, from Machado, Oliveira and Fernandes (2009)
    "greyscale": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
OVERLAYS = {
    "reach": lambda shape: ink.Patch(shape, theme.REACH),
    "jump": lambda shape: ink.Patch(shape, theme.GOLD, 34, dotted=True),
    "control zone": lambda shape: ink.Patch(shape, theme.EVIL, 36, hatched=True),
}
LEAST_CONTRAST = 3  # as the web's accessibility guidelines ask of a graphic
SAMPLES, HALF = 9, 18  # squares along each side of a board; and half of one, in pixels


def lightness(pixels, eye):
    """Hue is given no credit at all."""
    linear = (pixels / 255) ** 2.2
    return np.clip(linear @ np.transpose(EYES[eye]), 0, 1) @ LUMINANCE + 0.05


@pytest.mark.parametrize("game_id", sampled(catalogue.battle_ids(), "weathertop"))
def test_overlays_can_be_read_on_every_ground(user, game_id):
    scene = Person.at(user, catalogue.new_match(game_id, 1)).scene
    ui, camera = user.app.ui, scene.camera
    for _ in scene.scenario.terrain.areas:
        camera.zoom = 1000
        camera.fit()
        camera.arrive()
        camera.begin_frame()
        camera.begin_frame()
        west, south, east, north = camera.bounds
        across, up = (np.linspace(a + 1, b - 1, SAMPLES) for a, b in ((west, east), (south, north)))
        spots, view = list(product(across, up)), (camera.layout.table, camera.centre, camera.ppi)
        squares = shapely.buffer(shapely.points(spots), HALF / camera.ppi, cap_style="square")
        for name, make in OVERLAYS.items():
            scene.picture.draw(ui.surface, *view, scene.field.terrain)
            for square in squares:
                make(square).draw(ui, camera)
            pixels = pygame.surfarray.array3d(ui.surface)
            centres = np.rint(camera.all_to_screen(spots)).astype(int)
            edges = np.array([pixels[x + HALF - 4 : x + HALF + 5, y] for x, y in centres])
            for eye in EYES:
                seen = lightness(edges, eye)
                assert (seen.max(1) / seen.min(1)).min() >= LEAST_CONTRAST, (name, eye)
        camera.swap()


@pytest.mark.parametrize("eye", sampled(EYES, "greyscale"))
def test_a_control_zone_is_told_from_the_reach_by_its_stripes(user, table, sit, eye):
    table.place("warrior-of-rohan", (10, 12))
    ui, camera = user.app.ui, sit().scene.camera
    x, y = camera.layout.clear.center
    for ground in ("#101010", "#506f37", "#8a3a20", "#f0f4f8"):
        ripples = {}
        for name, make in OVERLAYS.items():
            ui.surface.fill(ground)
            make(shapely.Point(camera.to_table((x, y))).buffer(3)).draw(ui, camera)
            seen = lightness(pygame.surfarray.array3d(ui.surface)[x - 15 : x + 15, y], eye)
            ripples[name] = seen.max() / seen.min()
        assert ripples["control zone"] > 1.1 and ripples["reach"] == 1, ground


@pytest.mark.parametrize("eye", sampled(EYES, "greyscale"))
def test_ground_that_needs_a_jump_is_told_from_the_reach_by_its_dots(user, table, sit, eye):
    table.terrain("wall", rect=[11, 2, 11.3, 22])
    table.place("warrior-of-rohan", (10, 12))
    person = sit()
    ui, camera = user.app.ui, person.scene.camera
    x, y = camera.layout.clear.center
    by_jump, on_foot, *_ = person.hand.steering.patches
    assert not by_jump.shape.is_empty
    for ground in ("#101010", "#506f37", "#8a3a20", theme.GOLD, "#f0f4f8"):
        contrasts = []
        for patch in by_jump, on_foot:
            ui.surface.fill(ground)
            replace(
                patch, shape=shapely.Point(camera.to_table((x, y))).buffer(3), _drawn=None
            ).draw(ui, camera)
            middle = ui.surface.subsurface(x - 15, y - 15, 30, 30)
            seen = lightness(pygame.surfarray.array3d(middle), eye)
            contrasts.append(seen.max() / seen.min())
        assert contrasts[0] >= LEAST_CONTRAST and contrasts[1] == 1, ground
