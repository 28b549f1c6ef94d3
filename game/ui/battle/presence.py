"""What a model does to the ground about it: its light, its bulk, and the height it stands at."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from math import dist, log

import pygame
from pygame import Surface, Vector2

from game.battle.ground import bearing
from game.battle.model import Model
from game.table.units import Inches, Path, Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.guises import WAR_BEAST, WINGED, Guise, Standing
from game.ui.battle.pieces import ROUGH_ABOVE, is_rough, width_of
from game.ui.kit import figures, stature, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import arm
from game.ui.kit.stamps import stamp, trimmed

FIRELIGHT, WIZARD_LIGHT, ITS_EDGE = "#d8500c", "#707a86", "#dfeeff"
FIRE_REACHES: Inches = 5
SIZE_STEP = 1.1  # a light's size is a power of this, so that zooming reuses pictures
WIDEST_LIGHT = 1600  # pixels
GAZE_STEP, SOUTH = 15, -90  # degrees


def changes_the_ground(guise: Guise) -> bool:
    """With its light, or its leaves."""
    return guise.light is not None or "fiery" in guise.marks or guise.look.bulk == "Tree"


def draw_lights(ui: Canvas, camera: Camera, standings: Iterable[Standing]) -> None:
    for _, guise, at in standings:
        if "fiery" in guise.marks:
            _shine(ui, camera, at, guise.look.radius + FIRE_REACHES, FIRELIGHT)
        if guise.light is not None:
            reach = guise.look.radius + guise.light
            _shine(ui, camera, at, reach, WIZARD_LIGHT)
            for turn in range(0, 360, 6):  # friends inside these motes are hard to shoot
                ui.dot(arm(reach * camera.ppi, turn) + camera.to_screen(at), 1.8, ITS_EDGE)


def draw_footings(
    ui: Canvas, camera: Camera, standings: Iterable[Standing], walks: Mapping[str, Path]
) -> None:
    """All that lies under the tokens. Those who fly along their `walks` take their wings along."""

    def lay(paint: Callable[[int], Surface], diameter: int, centre: Vector2) -> None:
        if is_rough(camera, diameter):
            trimmed(paint(ROUGH_ABOVE)).draw_enlarged(ui.surface, centre, diameter / ROUGH_ABOVE)
        else:
            footing = stamp(paint(diameter)) if camera.is_zooming else trimmed(paint(diameter))
            ui.stamp([([footing], (centre.x, centre.y))])

    for standing in standings:
        model, guise, at = standing
        look, is_fiery = guise.look, "fiery" in guise.marks
        if look.bulk == WAR_BEAST:
            ring = ink.ring_round if model.id in walks else ink.lasting_ring
            ring(ui, camera, standing.base, theme.SIDES[look.side].text, 1.5)
        if look.half_spine or not (guise.storeys or look.bulk or is_fiery):
            continue
        centre, diameter = Vector2(camera.to_screen(at)), width_of(ui, camera, look)
        if guise.storeys:
            lay(partial(stature.plinth, storeys=guise.storeys), diameter, centre)
        if look.bulk == "Kraken":
            lay(stature.tentacles, diameter // 4 * 4, centre)
            ui.put(ink.ring_of(ui, look.radius * camera.token_ppi, "#5f8a70", 2), centre)
        elif look.bulk == "Spider":
            lay(partial(figures.spider, facing=gaze(model, walks)), diameter, centre)
        elif look.bulk == WINGED and model.id not in walks:
            lay(figures.winged, diameter, centre)
        elif look.bulk == "Monster":
            lay(stature.spikes, diameter, centre)
        for number, turn in enumerate(range(10, 370, 45) if is_fiery else ()):
            ui.flame(centre + arm(diameter * 0.5, turn), diameter * 0.26, number)


def gaze(model: Model, walks: Mapping[str, Path]) -> int:
    """Which way a figure on a round base is turned: where it is going, or at its nearest foe."""
    if path := walks.get(model.id):
        facing = bearing(path[0], path[-1])
    else:
        facing = model.field.recall(("gaze", model.id), lambda: _towards_prey(model))
    return round(facing / GAZE_STEP) * GAZE_STEP


def _towards_prey(model: Model) -> float:
    foes = [each.at for each in model.enemies]
    return bearing(model.at, min(foes, key=partial(dist, model.at))) if foes else SOUTH


def _shine(ui: Canvas, camera: Camera, at: Point, reach: Inches, colour: str) -> None:
    if camera.sees(at, -reach):
        across = SIZE_STEP ** round(log(min(2 * reach * camera.ppi, WIDEST_LIGHT), SIZE_STEP))
        light = stature.radiance(round(across), colour)
        place = light.get_rect(center=camera.to_screen(at))
        ui.surface.blit(light, place, special_flags=pygame.BLEND_RGB_ADD)
