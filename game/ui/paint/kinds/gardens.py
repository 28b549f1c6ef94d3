"""Plots of cabbages and carrots."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random

import numpy as np
import pygame
import shapely
from pygame import Vector2

from game.ui.paint.canvas import Canvas, Layer, Mark, glow, put, tone
from game.ui.paint.fields import SUN, grown, noise, ramp, relief, step
from game.ui.paint.layout import arm, heart, inset, lengthwise
from game.ui.paint.masks import depth
from game.ui.paint.site import Feature, Site

ROW = 0.64
SIZE = 96  # pixels across the picture of one plant
PLANTING = ("cabbage", "cabbage", "carrot", "carrot", "red-cabbage", "cabbage")
HEADS = {"cabbage": ("#3f7d4c", "#c4e394"), "red-cabbage": ("#4f4a78", "#b07cb4")}


def crops(features: Sequence[Feature], site: Site) -> Iterator[Mark]:
    """Ridges of dug earth, each planted with one vegetable."""
    for feature in features:
        shape, dice, middle = feature.shape, feature.dice(), heart(feature.shape)
        along = arm(1, lengthwise(shape) % 180)
        across, bed = along.rotate(90), inset(shape, 0.25)
        left, top, right, bottom = shape.bounds
        reach, plants = Vector2(right - left, bottom - top).length(), []
        for row in range(-int(reach / ROW), int(reach / ROW)):
            sort = PLANTING[(row + 3) % len(PLANTING)]
            gap = 0.4 if sort == "carrot" else 0.6
            for place in range(-int(reach / gap), int(reach / gap) + 1):
                at = middle + across * (row + 0.5) * ROW + along * place * gap
                if shapely.contains_xy(bed, *at) and dice.random() < 0.95:
                    plants.append((at + arm(0.03, dice.uniform(0, 360)), sort, dice.randrange(5)))
        box = grown(shape.bounds, 0.3)
        yield Mark(Layer.ROAD, box, partial(_earth, shape, middle, across, feature.seed), 0.2)
        yield Mark(Layer.ROAD, box, partial(_plants, plants), 0.2)


def _earth(shape: shapely.Polygon, at: Vector2, across: Vector2, seed: int, canvas: Canvas) -> None:
    view = canvas.view
    (xs, ys), clods = view.grid(), noise(view, 0.12, seed, 2)
    ridges = -np.cos(((xs - at.x) * across.x + (ys - at.y) * across.y) * (2 * np.pi / ROW))
    shade = 0.2 + clods * 0.45 + ridges * 0.12 + relief(view, ridges + clods) * 0.014
    dug = step(-0.12, 0.02, depth(view, shape) + (clods - 0.5) * 0.2)
    canvas.mix(ramp(shade, "#2c1c10", "#5c3e22", "#93703f"), dug)


def _plants(plants: Sequence[tuple[Vector2, str, int]], canvas: Canvas) -> None:
    view = canvas.view
    with canvas.sheet() as sheet:
        for at, sort, variant in plants:
            if view.sees(at, 0.5):
                size = (max(2, round(view.ppi * (0.62 + variant * 0.03))),) * 2
                put(
                    sheet, pygame.transform.smoothscale(_plant(sort, variant), size), view.pixel(at)
                )


@cache
def _plant(sort: str, variant: int) -> pygame.Surface:
    picture = pygame.Surface((SIZE, SIZE), pygame.SRCALPHA, 32)
    dice, middle = Random(variant), Vector2(SIZE / 2)
    if sort == "carrot":
        pygame.draw.aacircle(picture, "#8a3c10", middle + Vector2(2, 16), 14)
        pygame.draw.aacircle(picture, "#f58a24", middle + Vector2(0, 13), 12)
        for _ in range(8):
            root, frond = middle + Vector2(0, 8), arm(dice.uniform(28, 46), dice.uniform(-160, -20))
            green = tone("#6fb23c", dice.uniform(0.7, 1.25))
            pygame.draw.line(picture, green, root, root + frond, 3)
            for share in (0.5, 0.65, 0.8):
                for turn in (-50, 50):
                    fork = root + frond * share
                    pygame.draw.line(picture, green, fork, fork + frond.rotate(turn) * 0.22, 3)
        return picture
    put(picture, glow(88, "#0e0a06", 0.7, 0.6), middle + SUN * 5)
    outer, inner = HEADS[sort]
    for share, count, far, radius in (
        (0, 7, 25, 16),
        (0.4, 5, 15, 14),
        (0.75, 3, 7, 12),
        (1, 1, 2, 10),
    ):
        colour, start = pygame.Color(outer).lerp(inner, share), dice.uniform(0, 360)
        for number in range(count):
            way = arm(1, start + number * 360 / count)
            at, lit = middle + way * far, 1 - way.dot(SUN) * 0.18
            pygame.draw.aacircle(picture, tone(colour, 0.55), at + SUN, radius + 1.5)
            pygame.draw.aacircle(picture, tone(colour, lit), at, radius)
            pygame.draw.aaline(picture, tone(colour, 1.4), at, at + way * radius * 0.85)
    return picture
