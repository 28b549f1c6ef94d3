"""What a model does to the ground about it: its light, its bulk, and the height it stands at."""

from collections.abc import Mapping
from math import ceil, log

import pygame
from pygame import Vector2

from game.battle.magic.boons import Shining
from game.battle.model import Model
from game.table.units import Inches, Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.symbols import marks_of
from game.ui.kit import stature
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import arm

FIRELIGHT, WIZARD_LIGHT, ITS_EDGE = "#d8500c", "#707a86", "#dfeeff"
FIRE_REACHES: Inches = 5
RAISED: Inches = 0.4  # anything lower is a deck or a kerb
SIZE_STEP = 1.1  # a light's size is a power of this, so that zooming reuses pictures
WIDEST_LIGHT = 1600  # pixels


def storeys_of(model: Model, at: Point) -> int:
    """How plainly raised it is there, from 0 to 3."""
    height = model.field.terrain.elevation_at(at)
    return min(3, ceil(height)) if height >= RAISED else 0


def draw_lights(ui: Canvas, camera: Camera, spots: Mapping[Model, Point]) -> None:
    for model, at in spots.items():
        marks = marks_of(model)
        if "fiery" in marks:
            _shine(ui, camera, at, model.base.radius + FIRE_REACHES, FIRELIGHT)
        if "light" in marks and (light := model.has(Shining)):
            reach = model.base.radius + light.reach
            _shine(ui, camera, at, reach, WIZARD_LIGHT)
            for turn in range(0, 360, 6):  # friends inside these motes are hard to shoot
                ui.dot(arm(reach * camera.ppi, turn) + camera.to_screen(at), 1.8, ITS_EDGE)


def draw_footing(ui: Canvas, camera: Camera, model: Model, at: Point, diameter: int) -> None:
    """All that lies under its token, which is `diameter` pixels across."""
    centre = Vector2(camera.to_screen(at))
    if model.base.half_spine:
        return
    if storeys := storeys_of(model, at):
        ui.put(stature.plinth(diameter, storeys), centre)
    if model.is_a("Kraken"):
        ui.put(stature.tentacles(diameter // 4 * 4), centre)
        ink.ring(ui, camera, at, model.base.radius - ui.px(4) / camera.ppi, "#5f8a70", 2)
    elif model.is_a("Monster") and not model.is_a("Tree"):
        ui.put(stature.spikes(diameter), centre)
    if "fiery" in marks_of(model):
        for number, turn in enumerate(range(10, 370, 45)):
            ui.flame(centre + arm(diameter * 0.5, turn), diameter * 0.26, number)


def _shine(ui: Canvas, camera: Camera, at: Point, reach: Inches, colour: str) -> None:
    if camera.sees(at, -reach):
        across = SIZE_STEP ** round(log(min(2 * reach * camera.ppi, WIDEST_LIGHT), SIZE_STEP))
        light = stature.radiance(round(across), colour)
        place = light.get_rect(center=camera.to_screen(at))
        ui.surface.blit(light, place, special_flags=pygame.BLEND_RGB_ADD)
