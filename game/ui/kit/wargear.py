"""What a token holds. Each is a bold silhouette, so that it can be told at a few pixels tall."""

from collections.abc import Callable, Sequence
from math import sin

import pygame
from pygame import Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import arm, clear_surface
from game.ui.kit.theme import Colour

SIDE = 200  # of a master, in which every shape below is laid out
OUTLINE, STEEL, SHADED_STEEL, WOOD, YEW = "#0a0809", "#f4f7fb", "#9aa6b8", "#d9a866", "#ffd27a"
CLOTH = "#b3261e"
DYES = {"good": "#2463c4", "neutral": "#5c8446"}  # of cloth that is not Evil's

Corners = Sequence[tuple[float, float]]
Part = tuple[Colour, Corners]


def _haft(top: int) -> Part:
    return WOOD, [(94, top), (106, top), (106, 190), (94, 190)]


def _spear() -> list[Part]:
    blade = [(100, 8), (119, 52), (100, 74), (81, 52)]
    return [_haft(60), (STEEL, blade), (SHADED_STEEL, blade[:3])]


def _great_axe() -> list[Part]:
    bit = [(100, 56), (122, 48), (132, 30), (146, 52), (146, 78), (132, 100), (122, 82), (100, 74)]
    return [_haft(34), (SHADED_STEEL, bit), (STEEL, [(SIDE - x, y) for x, y in bit])]


def _bow() -> list[Part]:
    def limb(radius: int, turns: range) -> Corners:
        return [(40 + arm(radius, turn).x, 100 + arm(radius, turn).y) for turn in turns]

    string = [(78, 26), (82, 26), (82, 174), (78, 174)]
    return [(STEEL, string), (YEW, [*limb(94, range(-66, 67, 6)), *limb(79, range(66, -67, -6))])]


def _shield() -> list[Part]:
    """Small enough to lie within its base, so that in a rank there is no doubt whose it is."""
    half = [(100, 62), (129, 69), (129, 100), (120, 123), (100, 140)]
    return [(SHADED_STEEL, half), (STEEL, [(SIDE - x, y) for x, y in half])]


def _throwing_spears() -> list[Part]:
    """A sheaf of two, splayed."""
    grip = Vector2(100, 170)
    parts: list[Part] = []
    for splay in (-13, 13):
        for colour, corners in _spear():
            turned = ((Vector2(corner) - grip).rotate(splay) * 0.86 + grip for corner in corners)
            parts.append((colour, [(x, y) for x, y in turned]))
    return parts


def _whip() -> list[Part]:
    def edge(side: int) -> Corners:
        steps = range(25)[::side]
        return [(100 + 30 * sin(n / 3.2) + side * (7 - n / 6), 130 - 4.8 * n) for n in steps]

    return [(YEW, [*edge(1), *edge(-1)]), _haft(128)]


def _banner() -> list[Part]:
    cloth = [(104, 16), (186, 22), (160, 54), (186, 88), (104, 94)]
    return [
        _haft(8),
        (YEW, cloth),
        (CLOTH, [(110, 28), (164, 32), (146, 54), (164, 78), (110, 82)]),
    ]


# Its shapes; its place, in diameters from the token's centre; and its lean, in degrees.
GEAR: dict[str, tuple[Callable[[], list[Part]], Vector2, float]] = {
    "spear": (_spear, Vector2(0.42, -0.24), -10),
    "two-handed": (_great_axe, Vector2(0.42, -0.16), -16),
    "bow": (_bow, Vector2(0.32, -0.24), 36),
    "throwing-spears": (_throwing_spears, Vector2(0.42, -0.2), -14),
    "whip": (_whip, Vector2(0.44, -0.18), -14),
    "banner": (_banner, Vector2(0.4, -0.52), -4),
    "shield": (_shield, Vector2(-0.29, 0.05), 0),
}


@cached_picture(megabytes=4)
def wargear(name: str, side: str, height_px: int, dim: bool = False) -> Surface:
    master = _master(name, DYES.get(side, CLOTH) if name == "banner" else CLOTH)
    picture = smoothscale(master, Vector2(master.size) * height_px / SIDE)
    if dim:
        picture.fill((170, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def wargear_offset(name: str, token_diameter: float) -> Vector2:
    return GEAR[name][1] * token_diameter


@cached_picture(megabytes=2)
def _master(name: str, dye: Colour) -> Surface:
    shapes, _, lean = GEAR[name]
    picture = clear_surface((SIDE, SIDE))
    for _, corners in shapes():
        for turn in range(0, 360, 30):
            pygame.draw.polygon(picture, OUTLINE, [arm(7, turn) + corner for corner in corners])
    for colour, corners in shapes():
        pygame.draw.polygon(picture, dye if colour == CLOTH else colour, corners)
    return rotozoom(picture, lean, 1)
