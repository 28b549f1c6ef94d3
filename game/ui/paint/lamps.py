"""Campfires and lanterns. They are painted flat and small, since models can walk over them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.paint.canvas import Canvas, glow, put
from game.ui.paint.fields import View, grown
from game.ui.paint.layout import arm
from game.ui.paint.site import Site

FLAME = (("#d8421a", 1.0), ("#ff9426", 0.76), ("#ffd966", 0.52), ("#fffbe0", 0.28))


def _campfire(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    dice, ppi, middle = Random(2), view.ppi, view.pixel(at)
    put(sheet, glow(round(ppi * 1.5), "#1c120c", 0.85, 0.4), middle)
    for angle in range(0, 360, 52):
        way = arm(ppi, angle + dice.uniform(-14, 14))
        side, end = way.rotate(90) * 0.045, middle + way * dice.uniform(0.4, 0.52)
        pygame.draw.polygon(
            sheet, "#5c3018", [middle + side, end + side, end - side, middle - side]
        )
        pygame.draw.aaline(sheet, "#d98238", middle + side, end + side)
    put(sheet, glow(round(ppi * 2.6), "#ff9030", 0.3), middle)
    for colour, share in FLAME:
        for _ in range(16):
            lick = arm(dice.random() * ppi * share * 0.27, dice.uniform(0, 360))
            tongue = glow(round(ppi * 0.38 * share * dice.uniform(0.7, 1.3)), colour, 0.7, 0.3)
            put(sheet, tongue, middle + Vector2(lick.x * 0.8, lick.y - abs(lick.y) * 0.7))
    for _ in range(18):
        spark = Vector2(dice.uniform(-0.35, 0.6), -(dice.random() ** 2) * 1.1)
        put(sheet, glow(round(ppi * 0.06), "#ffdf90", min(1, ppi / 40), 0.3), middle + spark * ppi)


def _lantern(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    ppi, middle = view.ppi, view.pixel(at)
    put(sheet, glow(round(ppi * 1.7), "#ffa540", 0.36), middle)
    put(sheet, glow(round(ppi * 0.4), "#3a2210", 0.95, 0.72), middle)
    put(sheet, glow(round(ppi * 0.3), "#ffa838", 1.0, 0.55), middle)
    put(sheet, glow(round(ppi * 0.2), "#fffbe0", 1.0, 0.25), middle)


class Source(NamedTuple):
    colour: str
    radius: float
    power: float
    draw: Callable[[pygame.Surface, View, Vector2], None]


LAMPS = {
    "campfire": Source("#ff9630", 4.5, 1.25, _campfire),
    "lantern": Source("#ff9e3c", 2.1, 0.6, _lantern),
}


def kindle(canvas: Canvas, site: Site) -> None:
    """Paints the flames. This comes after the lighting, since they shine by themselves."""
    for lamp in site.look.lamps:
        at = Vector2(site.point(lamp.at))
        if part := canvas.crop(grown((at.x, at.y, at.x, at.y), 1.4)):
            with part.sheet() as sheet:
                LAMPS[lamp.kind].draw(sheet, part.view, at)
