"""Models as tokens. Every picture is centred on its base, whose diameter is given in pixels.

Good has a smooth gold ring and Evil eight steel thorns, so the sides differ without colour. Each
token is shaded once, large, and scaled down from that master as the camera zooms.
"""

from collections.abc import Collection
from dataclasses import dataclass
from math import pi, tau

import numpy as np
import pygame
from pygame import Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from game.ui.kit import text, theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.icons import icon
from game.ui.kit.pixels import (
    SUN,
    arm,
    clear_surface,
    fade,
    glow,
    grid,
    mix,
    put,
    ramp,
    relief,
    to_surface,
)
from game.ui.kit.theme import Colour

Wounds = tuple[int, int]  # left, of

SYMBOL_BELOW = 25  # pixels across, under which an emblem would be a blur
MASTERS = (128, 256, 512)
MASTERS_SERVE = {128: 80, 256: 256}  # the widest token that is scaled from each
ROOM, ROOM_FOR_HALO = 1.5, 2.2  # a picture's width, in diameters
OUTLINE, EMBLEM, HALO = "#0a0809", "#fff4d6", "#ffe08a"
DIM = (158, 158, 158)
NUMBER_AT = 0.4  # diameters from a token's centre: any further, and it meets a neighbour's gear


@dataclass(frozen=True)
class _Livery:
    metal: tuple[Colour, ...]
    enamel: tuple[Colour, ...]
    rim_from: float  # of the radius
    emblem_size: float  # of the diameter
    symbol_corners: int


_LIVERIES = {
    "good": _Livery(
        ("#4a2c0c", "#b07f2a", "#efc865", "#fff8d8"),
        ("#0a1c3c", "#1c4d94", "#4b92dc"),
        0.77,
        0.6,
        32,
    ),
    "evil": _Livery(
        ("#1b1c22", "#666b78", "#bcc2cc", "#ffffff"),
        ("#1c0508", "#76141a", "#c83a2c"),
        0.66,
        0.54,
        4,
    ),
    "neutral": _Livery(
        ("#23201a", "#6e6450", "#a89c80", "#e6dcc0"),
        ("#111a10", "#3a5230", "#74935c"),
        0.74,
        0.58,
        6,
    ),
}


@cached_picture(megabytes=24)
def token(
    emblem: str,
    side: str,
    diameter_px: float,
    *,
    wounds: Wounds | None = None,
    dim: bool = False,
    selected: bool = False,
    ghost: bool = False,
    prone: bool = False,
    symbol: bool | None = None,
) -> Surface:
    """A round base. It is a flat symbol when small, unless `symbol` says otherwise."""
    diameter = max(4, round(diameter_px))
    if symbol is None:
        symbol = diameter < SYMBOL_BELOW
    if symbol:
        master, across = _symbol(side, dim, selected, prone), MASTERS[0]
    else:
        across = next((n for n, most in MASTERS_SERVE.items() if diameter <= most), MASTERS[-1])
        master = _master(emblem, side, across, wounds, dim, selected, prone)
    picture = smoothscale(master, [round(master.width * diameter / across)] * 2)
    if ghost:
        picture.set_alpha(150)
    return picture


@cached_picture(megabytes=16)
def capsule(
    emblem: str,
    side: str,
    diameter_px: float,
    length_px: float,
    facing: float,
    *,
    wounds: Wounds | None = None,
    dim: bool = False,
    selected: bool = False,
    ghost: bool = False,
) -> Surface:
    """A long base, `length_px` from end to end and facing so many degrees anticlockwise of east."""
    diameter = max(4, round(diameter_px))
    across = MASTERS[0] if diameter < 100 else MASTERS[1]
    stretch = round(max(1.0, length_px / max(1.0, diameter_px)), 2)
    master = _capsule_master(side, across, stretch, selected)
    picture = rotozoom(smoothscale(master, Vector2(master.size) * diameter / across), facing, 1)
    centre = Vector2(picture.size) / 2
    if diameter >= SYMBOL_BELOW:
        face = _capsule_face(emblem, side, across, wounds)
        put(picture, smoothscale(face, Vector2(face.size) * diameter / across), centre)
    if dim:
        picture.fill(DIM, special_flags=pygame.BLEND_RGB_MULT)
    if ghost:
        picture.set_alpha(150)
    return picture


@cached_picture(megabytes=4)
def badge(icon_name: str, diameter_px: float, colour: Colour = theme.GOLD) -> Surface:
    """A small status marker, to sit on a token's rim."""
    return smoothscale(_badge_master(icon_name, colour), [max(4, round(diameter_px))] * 2)


@cached_picture(megabytes=4)
def counter(icon_name: str, diameter_px: int) -> Surface:
    """A flat wooden disc, for whatever on the table is not a model."""
    picture, centre = clear_surface((128, 128)), Vector2(64, 64)
    put(picture, glow(124, "#000000", 0.7, 0.6), centre + SUN * 5)
    for fill, radius in ((OUTLINE, 52), ("#8a5a26", 49), (theme.PAPER, 42)):
        pygame.draw.aacircle(picture, fill, centre, radius)
    put(picture, icon(icon_name, 66, "#7a3410"), centre)
    return smoothscale(picture, [max(4, round(diameter_px * 128 / 104))] * 2)


@cached_picture(megabytes=4)
def numeral(number: str, diameter_px: int, colour: Colour, fill: Colour = OUTLINE) -> Surface:
    """What tells one of several like models from the rest."""
    return smoothscale(_numeral_master(number, colour, fill), [max(4, diameter_px)] * 2)


@cached_picture(megabytes=8)
def _numeral_master(number: str, colour: Colour, fill: Colour) -> Surface:
    picture, centre = clear_surface((96, 96)), Vector2(48, 48)
    for paint, radius in ((colour, 47), (fill, 41)):
        pygame.draw.aacircle(picture, paint, centre, radius)
    figure = text.render(number, "bold", 84 if len(number) == 1 else 64, theme.WHITE)
    put(picture, figure.subsurface(figure.get_bounding_rect()), centre)
    return picture


def shade_blanks(sides: Collection[str]) -> None:
    """Do the slow part of every token ahead of its first use."""
    for n in MASTERS_SERVE:
        _shadow(n)
        _halo(n)
        for side in sides:
            _blank(side, n, 1.0)


def badge_offset(index: int, token_diameter: float) -> Vector2:
    """From a token's centre to its first, second... badge: anticlockwise from the top right."""
    return arm(token_diameter * 0.52, -35 - index * 52)


def condition_offset(index: int, token_diameter: float) -> Vector2:
    """As `badge_offset`, but clockwise from the top left, since wargear is held on the right."""
    return badge_offset(index, token_diameter).reflect((1, 0))


def number_offset(token_diameter: float) -> Vector2:
    return arm(token_diameter * NUMBER_AT, 42)


@cached_picture(megabytes=4)
def _badge_master(icon_name: str, colour: Colour) -> Surface:
    picture, centre = clear_surface((96, 96)), (48, 48)
    for fill, radius in ((OUTLINE, 47), (colour, 43), (theme.PANEL, 37)):
        pygame.draw.aacircle(picture, fill, centre, radius)
    put(picture, icon(icon_name, 58, colour), centre)
    return picture


@cached_picture(megabytes=40)
def _master(
    emblem: str, side: str, n: int, wounds: Wounds | None, dim: bool, selected: bool, prone: bool
) -> Surface:
    picture = _halo(n).copy() if selected else clear_surface([round(n * ROOM)] * 2)
    centre = Vector2(picture.size) / 2
    put(picture, _shadow(n), centre + SUN * n * 0.1)
    body = _blank(side, n, 1.0).copy()
    _draw_emblem(body, emblem, side, n, tilt=70 if prone else 0)
    if dim:
        body.fill(DIM, special_flags=pygame.BLEND_RGB_MULT)
    put(picture, body, centre)
    _draw_wounds(picture, n, wounds)
    if prone:
        put(picture, badge("falling", n * 0.42, theme.TEXT), centre + arm(n * 0.5, 165))
    return picture


@cached_picture(megabytes=12)
def _blank(side: str, n: int, stretch: float) -> Surface:
    """Rim and enamel, `n` pixels across and `stretch` times as long."""
    livery = _LIVERIES[side]
    along, y = grid(round(n * stretch), n)
    spine = np.clip(along, 1 - stretch, stretch - 1)
    x = along - spine
    r, angle = np.hypot(x, y), np.arctan2(y, x)
    outer = np.full_like(r, 0.97)
    if side == "evil":
        flanks = round((stretch - 1) * 8 / tau) / (stretch - 1) if stretch > 1 else 0
        thorns = angle / tau * 8 + spine * flanks
        outer = 0.76 + 0.3 * abs(thorns % 1 * 2 - 1) ** 1.8
    elif side == "neutral":
        outer = 0.87 / np.cos(angle % (tau / 6) - tau / 12)

    inner, lit = livery.rim_from, -(along / stretch * SUN.x + y * SUN.y)
    tube = np.sin(np.clip((r - inner) / (outer - inner), 0, 1) * pi)
    shine = 0.55 + relief(tube, n * 0.012) + lit * 0.2 + 0.1 * np.cos(angle * 4 + 1)
    recess = 1 - 0.6 * fade(inner - 0.14, inner, r)
    image = ramp(0.52 + lit * 0.5, *livery.enamel) * recess[..., None]
    mix(image, ramp(shine, *livery.metal), fade(inner - 0.01, inner + 0.01, r))
    mix(image, OUTLINE, fade(-0.015, 0.015, r - outer))
    if side == "evil":  # a thin line marks the true edge of the base between the thorns
        mix(image, "#8a2a24", fade(0.93, 0.96, r) * fade(0, 0.03, r - outer))
    return to_surface(image, fade(1, 0.985, r))


def _soft(diameter: int, colour: Colour, opacity: float, core: float) -> Surface:
    """A glow has no detail, so a large one is enlarged rather than shaded."""
    shaded = glow(min(diameter, MASTERS[0] * 3), colour, opacity, core)
    return shaded if shaded.width == diameter else smoothscale(shaded, (diameter, diameter))


@cached_picture(megabytes=3)
def _shadow(n: int) -> Surface:
    return _soft(round(n * 1.3), "#000000", 0.75, 0.55)


@cached_picture(megabytes=7)
def _halo(n: int) -> Surface:
    picture = _soft(round(n * ROOM_FOR_HALO), HALO, 0.9, 0.25).copy()
    centre = Vector2(picture.size) / 2
    pygame.draw.aacircle(picture, "#5a4310", centre, n * 0.665, round(n * 0.085))
    pygame.draw.aacircle(picture, "#fff6d0", centre, n * 0.65, round(n * 0.055))
    return picture


def _draw_emblem(picture: Surface, emblem: str, side: str, n: int, tilt: float = 0) -> None:
    centre, size = Vector2(picture.size) / 2, round(n * _LIVERIES[side].emblem_size)
    for colour, offset in (("#07080c", SUN * n * 0.022), (EMBLEM, Vector2())):
        shape = icon(emblem, size, colour)
        put(picture, rotozoom(shape, tilt, 1) if tilt else shape, centre + offset)


def _draw_wounds(picture: Surface, n: int, wounds: Wounds | None) -> None:
    """Pips on the lower rim, hollow when lost. One Wound needs none; over five, a number."""
    left, of = wounds or (1, 1)
    centre = Vector2(picture.size) / 2
    if of > 5:
        at = centre + Vector2(0, n * 0.39)
        pygame.draw.aacircle(picture, OUTLINE, at, n * 0.19)
        pygame.draw.aacircle(picture, "#a3221c", at, n * 0.165)
        put(picture, text.render(str(left), "bold", round(n * 0.28), theme.WHITE), at)
    elif of > 1:
        for i in range(of):
            at = centre + arm(n * 0.405, 90 - (i - (of - 1) / 2) * 27)
            pygame.draw.aacircle(picture, "#140a0a", at, n * 0.095)
            if i < left:
                pygame.draw.aacircle(picture, theme.WOUND, at, n * 0.068)
                pygame.draw.aacircle(picture, "#ffd9cc", at - SUN * n * 0.025, n * 0.02)
            else:
                pygame.draw.aacircle(picture, theme.MUTED, at, n * 0.068, n // 60)


@cached_picture(megabytes=4)
def _symbol(side: str, dim: bool, selected: bool, prone: bool) -> Surface:
    """Good is round, Evil a diamond and anyone else a hexagon. A bar across it means prone."""
    n, livery = MASTERS[0], _LIVERIES[side]
    picture = _halo(n).copy() if selected else clear_surface([round(n * ROOM)] * 2)
    centre = Vector2(picture.size) / 2
    body = clear_surface(picture.size)
    corners = livery.symbol_corners
    radius = n * (0.62 if corners == 4 else 0.54)
    fill = "#f0503c" if side == "evil" else livery.enamel[2]
    for colour, share in ((OUTLINE, 1.0), (livery.metal[3], 0.83), (fill, 0.64)):
        points = [centre + arm(radius * share, i * 360 / corners) for i in range(corners)]
        pygame.draw.polygon(body, colour, points)
    if prone:
        pygame.draw.line(body, OUTLINE, centre - arm(n / 3, 0), centre + arm(n / 3, 0), n // 6)
    if dim:
        body.fill(DIM, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(body)
    return picture


@cached_picture(megabytes=12)
def _capsule_master(side: str, n: int, stretch: float, selected: bool) -> Surface:
    """A blank lying east, with a shadow or a halo, and an arrowhead at its front."""
    along, y = grid(round(n * (stretch + 0.6)), round(n * 1.6))
    r = np.hypot(np.maximum(abs(along * 1.6) - (stretch - 1), 0), y * 1.6)
    colour, reach = (HALO, 1.6) if selected else ("#000000", 1.3)
    picture = to_surface(ramp(r, colour, colour), fade(reach, 0.85, r) * 0.85)
    centre = Vector2(picture.size) / 2
    put(picture, _blank(side, n, stretch), centre)
    tip = centre + Vector2(n * (stretch / 2 - 0.21), 0)
    arrow = [tip, tip + arm(n * 0.2, 140), tip + arm(n * 0.1, 180), tip + arm(n * 0.2, -140)]
    pygame.draw.polygon(picture, EMBLEM, arrow)
    return picture


@cached_picture(megabytes=8)
def _capsule_face(emblem: str, side: str, n: int, wounds: Wounds | None) -> Surface:
    picture = clear_surface([round(n * ROOM)] * 2)
    _draw_emblem(picture, emblem, side, n)
    _draw_wounds(picture, n, wounds)
    return picture
