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

FLAME = (("#e8561c", 1.0), ("#ff9426", 0.76), ("#ffd966", 0.52), ("#fffbe0", 0.28))


def _campfire(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    dice, ppi, middle = Random(2), view.ppi, view.pixel(at)
    put(sheet, glow(round(ppi * 1.6), "#1c120c", 0.92, 0.5), middle)
    for angle in range(0, 360, 60):
        way = arm(ppi, angle + dice.uniform(-18, 18))
        side, end = way.rotate(90) * 0.06, middle + way * dice.uniform(0.38, 0.5)
        pygame.draw.polygon(
            sheet, "#8a4a20", [middle + side, end + side, end - side, middle - side]
        )
        pygame.draw.aalines(
            sheet, "#2a140a", False, [middle + side, end + side, end - side, middle - side]
        )
    put(sheet, glow(round(ppi * 2.6), "#ff9030", 0.2), middle)
    for colour, share in FLAME:
        for _ in range(7):  # tongues that narrow as they rise
            root = middle + arm(dice.random() * ppi * share * 0.22, dice.uniform(0, 360))
            lick = arm(ppi * share * dice.uniform(0.3, 0.6), dice.uniform(-115, -60))
            for height in (0, 0.2, 0.4, 0.55, 0.7, 0.82, 0.92):
                width = round(ppi * 0.46 * share * (1 - height * 0.85))
                put(sheet, glow(width, colour, 0.42, 0.3), root + lick * height)
    for _ in range(18):
        spark = Vector2(dice.uniform(-0.35, 0.6), -(dice.random() ** 2) * 1.1)
        put(sheet, glow(round(ppi * 0.06), "#ffdf90", min(1, ppi / 40), 0.3), middle + spark * ppi)


def _lantern(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    ppi, middle = view.ppi, view.pixel(at)
    put(sheet, glow(round(ppi * 1.7), "#ffa540", 0.36), middle)
    put(sheet, glow(round(ppi * 0.4), "#3a2210", 0.95, 0.72), middle)
    put(sheet, glow(round(ppi * 0.3), "#ffa838", 1.0, 0.55), middle)
    put(sheet, glow(round(ppi * 0.2), "#fffbe0", 1.0, 0.25), middle)


def _wisp(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    ppi, middle = view.ppi, view.pixel(at)
    put(sheet, glow(round(ppi * 1.5), "#7df0d2", 0.26), middle)
    put(sheet, glow(round(ppi * 0.4), "#c4fff0", 0.6), middle)
    put(sheet, glow(round(ppi * 0.12), "#ffffff", 0.9, 0.3), middle)


class Source(NamedTuple):
    colour: str
    radius: float
    power: float
    draw: Callable[[pygame.Surface, View, Vector2], None]


LAMPS = {
    "campfire": Source("#ff922a", 4.3, 1.4, _campfire),
    "lantern": Source("#ff9e3c", 2.1, 0.55, _lantern),
    "street-lamp": Source("#ff9e3c", 3.4, 0.62, _lantern),
    "wisp": Source("#6cf0d0", 1.6, 0.5, _wisp),
}


def kindle(canvas: Canvas, site: Site) -> None:
    """Paints the flames. This comes after the lighting, since they shine by themselves."""
    for lamp in site.look.lamps:
        at = Vector2(site.point(lamp.at))
        if part := canvas.crop(grown((at.x, at.y, at.x, at.y), 1.4)):
            with part.sheet() as sheet:
                LAMPS[lamp.kind].draw(sheet, part.view, at)
