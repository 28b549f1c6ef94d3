"""One course of separate raised pieces: paving, wall stones, rubble or planks."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from shapely.geometry.base import BaseGeometry

from game.ui.paint.canvas import Canvas, Layer, Mark, tone
from game.ui.paint.fields import Field, View, blur, grown, noise, ramp, relief, rgb, step
from game.ui.paint.masks import Outlines, sweep

LONGEST_SHADOW = 1.6
TALLEST_SIDE = 0.11  # a block's side shows below it, but never far outside its polygon


class Material(NamedTuple):
    colour: str
    moss: float = 0.0
    grain: tuple[float, float] | None = None  # of timber: the width and height of its streaks
    variety: float = 0.17  # how much the brightness differs from block to block


def blocks(
    shapes: Iterable[BaseGeometry],
    material: Material,
    rise: float,
    seed: int,
    layer: Layer,
    height: float = 0.0,
) -> Mark:
    """`rise` is the length of their shadow; `height` is their place in the layer."""
    outlines, dice, rise = Outlines(shapes), Random(seed), min(rise, LONGEST_SHADOW)
    tints = [_tint(material, dice) for _ in range(len(outlines))]

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        top = outlines.mask(view)
        shadow = outlines.shadow(view, rise, 0.04 + rise * 0.08)
        close = blur(top, view.ppi * min(0.1, 0.04 + rise * 0.12))
        canvas.mix("#0b0e16", np.maximum(shadow * 0.52, close * (0.8 + rise * 0.5)).clip(0, 0.85))
        side = sweep(top, min(rise * 0.2, TALLEST_SIDE) * view.ppi)
        canvas.mix(rgb(material.colour) * 0.36, side)
        face = Canvas(view, outlines.coloured(view, tints) / np.maximum(top, 0.05))
        _weather(face, top, close, material, seed)
        canvas.mix(face.colours, top)

    box = grown(outlines.box, rise * 1.2 + 0.3) if outlines else outlines.box
    return Mark(layer, box, paint, height)


def stain(
    shapes: Iterable[BaseGeometry], colour: str, opacity: float, layer: Layer, height: float = 0.0
) -> Mark:
    """Flat colour, for whatever is too small or too smooth to need shading."""
    outlines = Outlines(shapes)

    def paint(canvas: Canvas) -> None:
        canvas.mix(colour, outlines.mask(canvas.view) * opacity)

    return Mark(layer, grown(outlines.box, 0.1) if outlines else outlines.box, paint, height)


def _tint(material: Material, dice: Random) -> tuple[int, int, int]:
    hue = dice.choice(["#a8926c", "#7a8794"])
    colour = pygame.Color(material.colour).lerp(hue, dice.random() * 0.28)
    return tone(colour, 0.97 + dice.uniform(-1, 1) * material.variety)


def _weather(face: Canvas, top: Field, close: Field, material: Material, seed: int) -> None:
    """Roughness, bevels, cracks and moss."""
    view = face.view
    rough = noise(view, material.grain or 0.4, seed, 4)
    bevel = (relief(view, blur(top, view.ppi * 0.03)) * 0.085).clip(-0.5, 0.5)
    light = 0.83 + 0.34 * rough + bevel
    if material.grain:
        light += relief(view, rough) * 0.008
    else:
        light += relief(view, rough) * 0.055 - _cracks(view, seed) * 0.42
    face.colours *= light
    if material.moss:
        growth = noise(view, 1.5, seed + 1, 5) + (1 - close) * 0.22 + material.moss * 0.3
        face.mix(ramp(rough, "#2c3f20", "#728445"), step(0.8, 0.92, growth) * 0.8)


def _cracks(view: View, seed: int) -> Field:
    lines = step(0.012, 0, abs(noise(view, 1.1, seed + 2, 4) - 0.5))
    return lines * step(0.52, 0.66, noise(view, 1.2, seed + 3, 1)) * min(1, view.ppi / 40)
