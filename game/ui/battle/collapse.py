"""Stone that gives way: a bridge that breaks, or a gap that opens in a walkway."""

from itertools import product
from random import Random

import pygame
import shapely
from pygame import Rect, Surface, Vector2
from pygame.transform import rotozoom

from game.table.terrain import Going, Piece, Terrain
from game.ui.battle.camera import Camera
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import glow

BLOCK = 0.55  # inches across each falling stone
FALLING = 0.5  # the share of the collapse for which any one stone is in the air
DUST = "#cbbfa6"


def fallen_between(before: Terrain, after: Terrain) -> Piece | None:
    """The piece that marks out whatever has dropped into the depths, if anything has."""
    gaps = (piece for piece in after.with_going(Going.GAP) if piece.id not in before)
    decks = (piece for piece in before.with_going(Going.SURFACE) if piece.id not in after)
    return next((piece for piece in (*gaps, *decks) if after.void_at(piece.centre)), None)


def extent_of(camera: Camera, piece: Piece) -> Rect:
    """The part of the screen that it covers."""
    west, south, east, north = piece.polygon.bounds
    size = (east - west) * camera.ppi, (north - south) * camera.ppi
    return Rect(camera.to_screen((west, north)), size).clip(camera.layout.table)


def draw_collapse(ui: Canvas, camera: Camera, piece: Piece, was: Surface, progress: float) -> None:
    """`was` is a picture of its extent. That breaks into stones, which go from the middle out."""
    extent, side, rng = extent_of(camera, piece), max(3, round(BLOCK * camera.ppi)), Random(1)
    middle, reach = Vector2(camera.to_screen(piece.centre)), Vector2(extent.size).length() / 2
    for x, y in product(range(0, extent.width, side), range(0, extent.height, side)):
        block = Rect(x, y, side, side).clip(was.get_rect())
        centre, spin = Vector2(extent.topleft) + block.center, rng.uniform(-160, 160)
        wait = 0.7 * min(1, centre.distance_to(middle) / reach) + 0.3 * rng.random()
        age = (progress - wait * (1 - FALLING)) / FALLING
        if age >= 1 or not shapely.intersects_xy(piece.polygon, *camera.to_table(tuple(centre))):
            continue
        if age <= 0:
            ui.surface.blit(was, block.move(extent.topleft), block)
            continue
        stone = Surface(block.size, pygame.SRCALPHA)
        stone.blit(was, area=block)
        stone.fill([round(255 * (1 - 0.8 * age))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        ui.put(rotozoom(stone, spin * age, 1 - 0.9 * age), centre + Vector2(0, 2 * side * age**2))
        ui.put(glow(2 * side, DUST, round(0.5 * age * (1 - age), 2)), centre)
