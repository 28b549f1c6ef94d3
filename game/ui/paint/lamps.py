"""Fires, lanterns and shafts of light. They are painted small, since models walk over them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2

from game.ui.paint.canvas import Canvas, glow, put
from game.ui.paint.fields import SUN, View, grown, noise, noise_at, ramp, relief, step
from game.ui.paint.layout import arm
from game.ui.paint.site import Site

SHAFT = 13.0  # inches of a shaft of daylight that can be seen
PLUME = 8.0  # inches of a column of smoke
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


def _torch(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    ppi, middle = view.ppi, view.pixel(at)
    put(sheet, glow(round(ppi * 2.2), "#ff9030", 0.26), middle)
    put(sheet, glow(round(ppi * 0.46), "#22140c", 0.95, 0.7), middle)
    for colour, share in FLAME:
        for height in (0, 0.25, 0.5, 0.7, 0.85):
            flame = glow(round(ppi * 0.42 * share * (1 - height * 0.8)), colour, 0.8, 0.3)
            put(sheet, flame, middle + Vector2(0.12 * height, -0.5) * ppi * share * height)


def _elf_lamp(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    ppi, middle = view.ppi, view.pixel(at)
    put(sheet, glow(round(ppi * 1.8), "#d4ecff", 0.42), middle)
    put(sheet, glow(round(ppi * 0.5), "#eef8ff", 0.9), middle)
    for angle in (0, 90):
        long, wide = arm(ppi * 0.3, angle), arm(ppi * 0.03, angle + 90)
        pygame.draw.polygon(sheet, "#ffffff", [middle + p for p in (long, wide, -long, -wide)])


def _daylight(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    """A shaft that slants down from a high window, with dust hanging in it."""
    (xs, ys), dice = view.grid(), Random(3)
    up = (at.x - xs) * SUN.x + (at.y - ys) * SUN.y
    across = ((xs - at.x) * SUN.y - (ys - at.y) * SUN.x) / (2.1 - up.clip(0, SHAFT) * 0.09)
    rays = 0.45 + 0.55 * noise_at(across * 5 + 20, up / 30, 5)
    beam = step(1, 0.6, abs(across)) * step(-1.8, 2.2, up) * step(SHAFT, 2, up) * rays
    sheet.fill("#eaf4ff")
    pygame.surfarray.pixels_alpha(sheet)[:] = beam * 105
    for _ in range(90):
        mote = at - SUN * dice.uniform(-1, SHAFT * 0.6) + SUN.rotate(90) * dice.uniform(-1.4, 1.4)
        opacity = min(1, view.ppi / 50) * dice.choice((0.4, 0.8))
        put(sheet, glow(round(view.ppi * 0.07), "#ffffff", opacity, 0.2), view.pixel(mote))


def _embers(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    """The fire itself is out of sight."""
    dice = Random(round(at.x + at.y * 100))
    for _ in range(45):
        ember = at + arm(4.5 * dice.random() ** 0.7, dice.uniform(0, 360))
        size, colour = dice.uniform(0.06, 0.13), dice.choice(("#ff9426", "#ffd966"))
        spark = glow(round(view.ppi * size), colour, min(1, view.ppi / 40), 0.3)
        put(sheet, spark, view.pixel(ember))


def _smoulder(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    """A fire among ruins, whose smoke leans away to the north-east."""
    (xs, ys), seed = view.grid(), round(at.x + at.y * 7)
    billows, wind = noise(view, 1.3, seed, 5), arm(1, -38)
    along = (xs - at.x) * wind.x + (ys - at.y) * wind.y
    across = (ys - at.y) * wind.x - (xs - at.x) * wind.y + np.sin(along * 0.8) * 0.3
    plume = 1 - abs(across) / (0.6 + along.clip(0, PLUME) * 0.3) + (billows - 0.5) * 1.7
    thick = step(0, 0.7, plume) * step(-0.4, 0.5, along) * step(PLUME, 3, along)
    grey = along * 0.04 + billows * 0.3 + relief(view, noise(view, 1.3, seed, 4)) * 0.3
    smoke = Canvas(view, ramp(grey, "#141214", "#4c4a4c", "#9c9a98"))
    smoke.mix("#c8581c", step(1.6, 0, along) * 0.6)
    sheet.blit(smoke.surface(thick * 0.8))
    _campfire(sheet, view, at)


def _foxfire(sheet: pygame.Surface, view: View, at: Vector2) -> None:
    """A clump of toadstools that shine."""
    dice = Random(round(at.x * 7 + at.y * 100))
    for _ in range(22):
        out = dice.random() ** 0.8
        cap = view.pixel(at + arm(out, dice.uniform(0, 360))) // 1
        size = view.ppi * dice.uniform(0.07, 0.17) * (1.1 - out * 0.7)
        put(sheet, glow(round(size * 7), "#48e8b8", 0.3), cap)
        for colour, share in (("#0c3c3c", 1.15), ("#38b89c", 1), ("#b8ffdc", 0.55)):
            pygame.draw.aacircle(sheet, colour, cap - SUN * size * (1 - share) * 0.7, size * share)


class Source(NamedTuple):
    colour: str
    radius: float
    power: float
    draw: Callable[[pygame.Surface, View, Vector2], None]
    room: float = 1.4  # how far from the lamp it draws


LAMPS = {
    "campfire": Source("#ff922a", 4.3, 1.4, _campfire),
    "lantern": Source("#ff9e3c", 2.1, 0.55, _lantern),
    "street-lamp": Source("#ff9e3c", 3.4, 0.62, _lantern),
    "wisp": Source("#6cf0d0", 1.6, 0.5, _wisp),
    "torch": Source("#ff9430", 2.7, 0.7, _torch),
    "elf-lamp": Source("#b4dcff", 2.0, 0.45, _elf_lamp),
    "daylight": Source("#f4f2e4", 3.2, 0.6, _daylight, SHAFT),
    "inferno": Source("#ff6408", 7.0, 0.75, _embers, 4.7),
    "conflagration": Source("#ff6c04", 14.0, 1.25, _embers, 4.7),
    "cresset": Source("#ff4400", 2.2, 0.95, _torch),
    "smoulder": Source("#ff8024", 2.2, 0.8, _smoulder, PLUME + 1),
    "foxfire": Source("#50f0b4", 2.5, 0.6, _foxfire),
}


def kindle(canvas: Canvas, site: Site) -> None:
    """Paints the flames. This comes after the lighting, since they shine by themselves."""
    for lamp in site.lamps:
        at = Vector2(site.point(lamp.at))
        if part := canvas.crop(grown((at.x, at.y, at.x, at.y), LAMPS[lamp.kind].room)):
            with part.sheet() as sheet:
                LAMPS[lamp.kind].draw(sheet, part.view, at)
