"""The small pictures of the map: a mark for each kind of place, and a banner for a host."""

from typing import NamedTuple

import pygame
from pygame import Surface, Vector2
from pygame.transform import smoothscale

from game.ui.kit import text, theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.icons import icon
from game.ui.kit.pixels import SUN, arm, clear_surface, glow, put
from game.ui.kit.theme import Colour
from game.war_of_the_ring.board import Place

MASTER = 128
CENTRE = Vector2(MASTER / 2)
Outline = tuple[tuple[float, float], ...]  # from -1 to 1


class Look(NamedTuple):
    outline: Outline
    fill: Colour
    icon: str
    ink: Colour


def _round(start: int, end: int) -> Outline:
    return tuple((v.x, v.y) for v in (arm(0.92, degrees) for degrees in range(start, end + 1, 15)))


SHIELD: Outline = ((-0.85, -0.9), (0.85, -0.9), (0.85, 0.2), (0.55, 0.7), (0, 1.05), (-0.55, 0.7),
                   (-0.85, 0.2))  # fmt: skip
KEEP: Outline = ((-0.9, 0.9), (-0.8, -0.3), (-0.95, -1), (-0.4, -0.65), (0, -1.1), (0.4, -0.65),
                 (0.95, -1), (0.8, -0.3), (0.9, 0.9))  # fmt: skip
PENNANT: Outline = ((-0.9, -0.95), (0.9, -0.95), (0.9, 1.05), (0, 0.72), (-0.9, 1.05))
LOOKS = {
    "citadel": Look(SHIELD, "#f4f1e6", "white-tower", "#23406e"),
    "stronghold": Look(KEEP, "#2a1c1c", "burning-eye", "#ff8a4a"),
    "haven": Look(_round(0, 360), "#2f7a5a", "holy-oak", "#f6f0c4"),
    "pass": Look(((0, -1.1), (1.1, 0), (0, 1.1), (-1.1, 0)), "#dfe9f2", "mountains", "#3a4c66"),
    "lair": Look((*_round(180, 360), (0.92, 0.8), (-0.92, 0.8)), "#4a3358", "fangs", "#f0e2c8"),
}


def kinds_of(place: Place) -> list[str]:
    return [*["citadel"] * bool(place.walls), *place.kinds]


@cached_picture(megabytes=4)
def mark(kind: str, pixels: int) -> Surface:
    """Any kind that has no look of its own is a plain halt on the road."""
    if look := LOOKS.get(kind):
        picture = _plaque(look.outline, look.fill, theme.INK)
        put(picture, icon(look.icon, 60, look.ink), CENTRE)
    else:
        picture = clear_surface((MASTER, MASTER), theme.INK)
        for colour, radius in ((theme.INK, 29), ("#fbf1d2", 23), (theme.WAX, 12)):
            pygame.draw.aacircle(picture, colour, CENTRE, radius)
    return smoothscale(picture, (pixels, pixels))


@cached_picture(megabytes=4)
def banner(side: str, emblem: str, strength: int, pixels: int, is_lit: bool = False) -> Surface:
    colours = theme.SIDES[side]
    edge = theme.WHITE if is_lit else theme.GOLD if side == "good" else "#bcc2cc"
    picture = _plaque(SHIELD if side == "good" else PENNANT, colours.banner, edge)
    put(picture, icon(emblem, 34, "#fff4d6"), CENTRE - Vector2(0, 23))
    put(picture, text.render(str(strength), "bold", 58, theme.WHITE), CENTRE + Vector2(0, 12))
    return smoothscale(picture, (pixels, pixels))


@cached_picture(megabytes=4)
def lettering(words: str, face: str, pixels: int, colour: Colour, halo: Colour) -> Surface:
    """A paper-coloured halo keeps a name clear of the ink."""
    front, back = (text.render(words, face, pixels, each) for each in (colour, halo))
    picture = clear_surface(Vector2(front.size) + Vector2(8), halo)
    centre = Vector2(picture.size) / 2
    for degrees in range(0, 360, 30):
        put(picture, back, centre + arm(max(1, pixels / 9), degrees))
    put(picture, front, centre)
    return picture


def _plaque(outline: Outline, fill: Colour, edge: Colour) -> Surface:
    picture = clear_surface((MASTER, MASTER))
    put(picture, glow(MASTER - 8, "#000000", 0.6, 0.5), CENTRE + SUN * 6)
    lit = pygame.Color(fill).lerp("white", 0.22)
    layers = ("#140d08", 53, 0), (edge, 50, 0), (lit, 44, 0), (fill, 41, 2.5)
    for colour, radius, shift in layers:
        points = [CENTRE + Vector2(point) * radius + SUN * shift for point in outline]
        pygame.draw.polygon(picture, colour, points)
    return picture
