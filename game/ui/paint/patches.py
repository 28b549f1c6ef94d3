"""Things that lie flat on open ground and change no rule: flowers, roots, puddles and the like."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import numpy as np
import pygame
import shapely
from pygame import Vector2

from game.ui.paint import carpets, relics, webs, workings
from game.ui.paint.canvas import Canvas, Layer, Mark, tone
from game.ui.paint.fields import FINE, SUN, blur, grown, noise, ramp, relief, step
from game.ui.paint.ground import leaf
from game.ui.paint.kinds.marshes import tussocks
from game.ui.paint.layout import arm
from game.ui.paint.masks import Outlines
from game.ui.paint.site import Site
from game.ui.paint.stone import cells

ON_LEDGES = ("bones", "dust", "stones")  # these lie on raised floors too
BLOSSOMS = (
    ("#7c74dc", "#c4bcff"),
    ("#c4c8b0", "#f4f4e8"),
    ("#f0c030", "#fff08c"),
    ("#e0709c", "#ffc4d8"),
)

Sprig = Callable[[pygame.Surface, Vector2, float, Random], None]
Painter = Callable[[Vector2, float, int], Callable[[Canvas], None]]


def patches(site: Site) -> Iterator[Mark]:
    """They lie on roads and fields, and under woods, water and everything that stands."""
    for number, patch in enumerate(site.look.patches):
        at = Vector2(site.point(patch.at))
        paint = PATCHES[patch.kind](at, patch.radius, site.look.seed + number)
        box = grown((at.x, at.y, at.x, at.y), patch.radius * 1.3 + 0.4)
        if patch.kind in ON_LEDGES:
            yield Mark(Layer.LOW, box, paint, -5)
        else:
            yield Mark(Layer.ROAD, box, paint, 0.5)


def _strewn(sprig: Sprig, each_inch: float) -> Painter:
    """Small things, thickest in the middle of the patch."""

    def paint(at: Vector2, radius: float, seed: int, canvas: Canvas) -> None:
        view, dice = canvas.view, Random(seed)
        if view.ppi >= FINE * 0.75:
            with canvas.sheet() as sheet:
                for _ in range(round(each_inch * 3 * radius**2)):
                    spot = at + arm(radius * dice.random() ** 0.7, dice.uniform(0, 360))
                    sprig(sheet, view.pixel(spot) // 1, view.ppi, dice)

    return lambda at, radius, seed: partial(paint, at, radius, seed)


def _flower(sheet: pygame.Surface, at: Vector2, ppi: float, dice: Random) -> None:
    colour = dice.choice(("#fffbe8", "#fffbe8", "#ffd84a", "#a9a4f0", "#e8604c"))
    pygame.draw.aacircle(sheet, "#2f5226", at + SUN * ppi * 0.04, ppi * 0.045)
    for angle in range(0, 360, 72):
        pygame.draw.aacircle(sheet, colour, at + arm(ppi * 0.032, angle), max(1, ppi * 0.02))
    pygame.draw.aacircle(sheet, "#e8b030", at, ppi * 0.016)


def _elanor(sheet: pygame.Surface, at: Vector2, ppi: float, dice: Random) -> None:
    colour = dice.choice(("#ffe04a", "#ffe04a", "#ffffff"))
    star = [at + arm(ppi * (0.03 if n % 2 else 0.085), n * 36) for n in range(10)]
    pygame.draw.aacircle(sheet, "#3a602c", at + SUN * ppi * 0.03, ppi * 0.05)
    pygame.draw.polygon(sheet, colour, star)


def _leaf(sheet: pygame.Surface, at: Vector2, ppi: float, dice: Random) -> None:
    leaf(sheet, at, ppi, dice.choice(("#9c682c", "#84461f", "#a08438", "#6c4e24")), dice)


def _straw(sheet: pygame.Surface, at: Vector2, ppi: float, dice: Random) -> None:
    stalk = arm(ppi * dice.uniform(0.1, 0.28), dice.uniform(0, 360))
    pygame.draw.aaline(sheet, tone("#e2c66c", dice.uniform(0.7, 1.1)), at, at + stalk)


def _fern(sheet: pygame.Surface, at: Vector2, ppi: float, dice: Random) -> None:
    for angle in range(0, 360, 60):
        frond = arm(ppi * dice.uniform(0.22, 0.42), angle + dice.uniform(0, 40))
        green = tone("#7fa84a", dice.uniform(0.7, 1.15))
        for colour, root in ("#1c2a12", at + SUN * ppi * 0.03), (green, at):
            pygame.draw.aaline(sheet, colour, root, root + frond)
            for share in (0.25, 0.4, 0.55, 0.7, 0.85):
                fork = root + frond * share
                ends = [fork + frond.rotate(turn) * (1.1 - share) * 0.3 for turn in (-65, 65)]
                pygame.draw.aalines(sheet, colour, False, [ends[0], fork, ends[1]])


def _toadstool(sheet: pygame.Surface, at: Vector2, ppi: float, dice: Random) -> None:
    radius, colour = ppi * dice.uniform(0.05, 0.12), dice.choice(("#d23c28", "#d23c28", "#dcc49a"))
    pygame.draw.aacircle(sheet, "#17160c", at + SUN * radius * 0.5, radius)
    pygame.draw.aacircle(sheet, tone(colour, 0.7), at, radius)
    pygame.draw.aacircle(sheet, colour, at - SUN * radius * 0.2, radius * 0.78)
    for angle in range(0, 360, 90):
        spot = at + arm(radius * dice.uniform(0.25, 0.6), angle + dice.uniform(0, 60))
        pygame.draw.aacircle(sheet, "#fff4dc", spot, radius * 0.14)


def _roots(at: Vector2, radius: float, seed: int) -> Callable[[Canvas], None]:
    """They wander outwards, forking and thinning, half sunk in the earth."""
    dice, pieces, girth = Random(seed), [], min(0.17, 0.04 + radius * 0.03)
    growing = [(at, angle + dice.uniform(-20, 20), girth, radius) for angle in range(0, 360, 60)]
    while growing:
        tip, angle, width, length = growing.pop()
        turn, steps = 0.0, max(2, round(length / 0.25))
        for number in range(steps):
            left = 1 - number / steps
            turn = turn * 0.5 + dice.uniform(-16, 16)
            angle += turn
            start, tip = tip, tip + arm(0.25, angle)
            pieces.append(([tuple(start), tuple(tip)], 0.015 + width * left))
            if width > girth * 0.6 and dice.random() < 0.16:
                growing.append(
                    (tip, angle + dice.choice((-45, 45)), width * left * 0.6, length * left * 0.7)
                )
    lines, widths = zip(*pieces, strict=True)
    outlines = Outlines(shapely.buffer(shapely.linestrings(lines), widths, quad_segs=2))

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        mask, bark = outlines.mask(view), noise(view, 0.12, seed, 2)
        rounded, showing = blur(mask, view.ppi * 0.05), step(0.25, 0.42, noise(view, 0.8, seed + 1))
        xs, ys = view.grid()
        showing *= step(0.15, 0.3, np.hypot(xs - at.x, ys - at.y) / radius)  # no stump to go round
        wood = Canvas(view, ramp(bark, "#523c26", "#98784a"))
        wood.mix("#587a34", step(0.5, 0.68, noise(view, 0.6, seed + 2)) * 0.8)
        wood.colours *= 1 + (relief(view, rounded) * 0.07).clip(-0.5, 0.5)
        canvas.mix("#0e1008", step(0, 0.5, rounded) * showing * 0.55)
        canvas.mix(wood.colours, mask * showing)

    return paint


def _puddles(at: Vector2, radius: float, seed: int) -> Callable[[Canvas], None]:
    """Thin enough to show the ground beneath, so that nobody takes them for water to wade."""

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        xs, ys = view.grid()
        wet = (
            noise(view, (0.9, 0.55), seed, 3) - (np.hypot(xs - at.x, ys - at.y) / radius) ** 2 * 0.4
        )
        sky = ramp(noise(view, (1.2, 0.25), seed + 1, 2), "#1c242e", "#46566a", "#c4d4e0")
        canvas.mix("#14140f", step(0.2, 0.42, wet) * 0.35)
        canvas.mix(sky, step(0.4, 0.44, wet) * 0.62)

    return paint


def _blossom(at: Vector2, radius: float, seed: int) -> Callable[[Canvas], None]:
    """A drift of one kind of flower, thick enough to colour the ground from far off."""
    petals = BLOSSOMS[seed % len(BLOSSOMS)]

    def paint(canvas: Canvas) -> None:
        view = canvas.view
        (xs, ys), heads = view.grid(), cells(view, 0.13, seed)
        out = np.hypot(xs - at.x, ys - at.y) / radius
        thick = step(0.25, 0.7, noise(view, 1.2, seed, 3) + 0.25 - out * 0.5) * step(1.1, 0.8, out)
        canvas.mix("#34582e", thick * 0.3)
        flowers = step(0.44, 0.24, heads.out) * (heads.luck < thick * 0.7)
        canvas.mix("#24401e", blur(flowers, view.ppi * 0.04) * 0.6)
        canvas.mix(ramp(heads.luck * 9 % 1, *petals), flowers * 0.88)

    return paint


PATCHES: dict[str, Painter] = {
    "flowers": _strewn(_flower, 7),
    "leaves": _strewn(_leaf, 11),
    "straw": _strewn(_straw, 26),
    "toadstools": _strewn(_toadstool, 4),
    "ferns": _strewn(_fern, 1.3),
    "roots": _roots,
    "puddles": _puddles,
    "elanor": _strewn(_elanor, 6),
    "stones": relics.stones,
    "bones": relics.bones,
    "dust": relics.dust,
    "fissures": relics.fissures,
    "mosaic": relics.mosaic,
    "web": webs.web,
    "tussocks": tussocks,
    "blossom": _blossom,
    "spiral": relics.spiral,
    "cocoons": webs.cocoons,
    "swathes": workings.swathes,
    "shingle": workings.shingle,
    "roundel": workings.roundel,
    **{kind: partial(carpets.drift, carpet) for kind, carpet in carpets.CARPETS.items()},
}
