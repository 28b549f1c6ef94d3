"""Playing cards: mountains under one sky on the red ones, and under another on the black."""

import io

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2
from pygame.transform import smoothscale

from game.core.cards import RANKS, RED, SUITS, Card, rank_of, suit_of
from game.ui.cards import ranges
from game.ui.kit import text
from game.ui.kit.cache import cached_picture
from game.ui.kit.icons import icon
from game.ui.kit.pixels import (
    SUN,
    Field,
    Place,
    clear_surface,
    clouds,
    fade,
    glow,
    mix,
    put,
    ramp,
    to_surface,
)
from game.ui.kit.theme import Colour

Size = tuple[int, int]

SHAPE = 0.8  # a card's width, over its height
BAND = 0.27  # of its height, at the top: where its rank is, and nothing should cover
CORNER = 0.06
GILT, RED_INK, BLACK_INK = "#b08a3c", "#a81f1c", "#171a26"
MIDNIGHT = "#0d0f1a", "#2a2f4a", "#3a4064"
COURT = {"A": "ring", "J": "visored-helm", "Q": "woman-elf-face", "K": "crowned-skull"}
_STEM = "M50 55Q48 86 34 96H66Q52 86 50 55Z"
_OUTLINES = {
    "H": ["M50 94C30 70 5 54 5 31C5 5 41 1 50 28C59 1 95 5 95 31C95 54 70 70 50 94Z"],
    "D": ["M50 2Q66 29 88 50Q66 71 50 98Q34 71 12 50Q34 29 50 2Z"],
    "S": ["M50 3C32 26 7 38 7 59C7 81 39 86 50 63C61 86 93 81 93 59C93 38 68 26 50 3Z", _STEM],
    "C": [
        *(f"M{x} {y}a21 21 0 1 0 .1 0Z" for x, y in ((50, 5), (27, 39), (73, 39))),
        "M50 35L65 60H35Z",
        _STEM,
    ],
}


@cached_picture(megabytes=4)
def pip(suit: str, pixels: int, colour: Colour) -> Surface:
    paths = "".join(f'<path d="{each}" fill="{colour}"/>' for each in _OUTLINES[suit])
    svg = f'<svg width="100" height="100" viewBox="0 0 100 100">{paths}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), [max(1, pixels)] * 2)


@cached_picture(megabytes=32)
def face(card: Card, size: Size, skies: ranges.Skies = (ranges.DAWN, ranges.STORM)) -> Surface:
    width, height = size
    rank, suit, is_red = rank_of(card), suit_of(card), suit_of(card) in RED
    seed = RANKS.index(rank) * 4 + list(SUITS).index(suit)
    band = round(height * (BAND if height > 90 else 0.4))  # a small card needs a larger rank
    margin = max(2, round(height * 0.045))
    window = Rect(margin, band, width - 2 * margin, height - band - margin)
    picture = blank(size, "#d9c79c", "#fbf3dc").copy()
    picture.blit(_view(window.size, card, skies[not is_red], seed), window)
    pygame.draw.rect(picture, GILT, window, max(1, height // 110))

    ink = RED_INK if is_red else BLACK_INK
    letters = text.render(rank, "title", round(band * 0.92), ink)
    letters = letters.subsurface(letters.get_bounding_rect())
    spot = letters.get_rect(midleft=(margin + 1, band // 2 + 1))
    picture.blit(letters, spot)
    beside = min(spot.right + band * 0.32, width - margin - band * 0.26)  # over a Queen's tail
    put(picture, pip(suit, round(band * 0.52), ink), (beside, band / 2 + 1))
    return picture


@cached_picture(megabytes=4)
def back(size: Size, emblem: str, dye: tuple[str, str, str] = MIDNIGHT) -> Surface:
    """`dye` is its darkest colour, its lightest, and that of the lattice over them."""
    dark, light, lattice = dye
    width, height = size
    picture, centre = blank(size, dark, light).copy(), (width / 2, height / 2)
    inside = picture.get_rect().inflate(-height * 0.1, -height * 0.1)
    picture.set_clip(inside)
    for offset in range(-height, width, max(4, height // 9)):
        pygame.draw.aaline(picture, lattice, (offset, 0), (offset + height, height))
        pygame.draw.aaline(picture, lattice, (offset, height), (offset + height, 0))
    picture.set_clip(None)
    pygame.draw.rect(picture, GILT, inside, max(1, height // 70), round(height * 0.03))
    pygame.draw.aacircle(picture, GILT, centre, width * 0.33)
    pygame.draw.aacircle(picture, dark, centre, width * 0.31)
    put(picture, icon(emblem, round(width * 0.44), "#f4f6ff"), centre)
    return picture


def lay(target: Surface, picture: Surface, centre: Place, lift: float = 0.0) -> None:
    """Draw a card and its shadow. `lift` is its height above the table, in pixels."""
    put(target, _shadow(picture.size), Vector2(centre) + SUN * (picture.height * 0.03 + lift))
    put(target, picture, centre)


def turning(front: Surface, reverse: Surface, progress: float) -> Surface:
    """A card that is being turned over: face down at 0, edge on at a half, face up at 1."""
    shown = front if progress > 0.5 else reverse
    width = max(2, round(shown.width * abs(np.cos(np.pi * progress))))
    return shown if width == shown.width else smoothscale(shown, (width, shown.height))


def outside(size: Size, margin: int = 0) -> Field:
    """Each pixel's distance beyond the edge of a card, in a picture with a margin round it."""
    radius = min(size[1] * CORNER, size[0] / 2)
    x, y = (abs(np.arange(-margin, n + margin, dtype="f4") + 0.5 - n / 2) - n / 2 for n in size)
    dx, dy = x[:, None] + radius, y[None] + radius
    corner = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
    return np.asarray(corner + np.minimum(np.maximum(dx, dy), 0) - radius)


@cached_picture(megabytes=8)
def halo(size: Size, colour: Colour, strength: float = 1.0) -> Surface:
    """A line and a glow round a card's edge."""
    margin = max(4, size[1] // 10)
    away = outside(size, margin)
    line = fade(-2, -1, away) * fade(margin * 0.3, margin * 0.3 - 1, away)
    picture = clear_surface(away.shape, colour)
    light = np.maximum(line, 0.6 * fade(margin, 0, away) * (away > 0))
    pygame.surfarray.pixels_alpha(picture)[:] = light * strength * 255
    return picture


@cached_picture(megabytes=8)
def _shadow(size: Size) -> Surface:
    margin = max(3, size[1] // 12)
    away = outside(size, margin)
    return to_surface(ramp(away * 0, "#0a1226", "#0a1226"), fade(margin, -margin, away) * 0.7)


@cached_picture(megabytes=4)
def blank(size: Size, dark: Colour, light: Colour) -> Surface:
    away = outside(size)
    xs, ys = (np.arange(n, dtype="f4") / size[1] for n in size)
    stains = clouds(xs, ys, 0.3, seed=3, octaves=4)
    image = ramp(0.55 + 0.4 * stains - 0.5 * fade(-size[1] * 0.07, 0, away), dark, light)
    mix(image, "#3a2c14", fade(-1.6, -0.4, away) * 0.7)
    return to_surface(image, fade(0.5, -0.5, away))


def _view(size: Size, card: Card, weather: ranges.Weather, seed: int) -> Surface:
    """The little landscape, in whose sky hangs the suit, or a court card's emblem."""
    suit, height = suit_of(card), size[1]
    xs, ys = (np.arange(n, dtype="f4") / height for n in size)
    image = ranges.sky(xs, ys, weather, seed)
    ranges.add_ranges(image, xs * 1.3, ys * 1.3 - 0.25, weather, seed)
    picture, centre = to_surface(image), (size[0] * 0.5, height * 0.24)
    put(picture, glow(round(height * 0.75), "#ffe9c0" if suit in RED else "#9db4e6", 0.55), centre)
    if emblem := COURT.get(rank_of(card)):
        put(picture, icon(emblem, round(height * 0.4), "#fff6dc"), centre)
    else:
        colour = "#c42a24" if suit in RED else "#dfe8fa"
        put(picture, pip(suit, round(height * 0.28), colour), centre)
    return picture
