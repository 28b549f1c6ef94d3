"""The standing pieces. The Fellowship's have a round arch of gold, and Sauron's an iron spike."""

import numpy as np
import pygame
from pygame import Surface, Vector2
from pygame.transform import smoothscale

from game.confrontation.characters import CHARACTERS, Who, person
from game.confrontation.position import UNSEEN
from game.confrontation.regions import EVIL, GOOD
from game.ui.kit import text
from game.ui.kit.cache import cached_picture
from game.ui.kit.icons import icon
from game.ui.kit.pixels import (
    Field,
    Place,
    clouds,
    fade,
    grid,
    mix,
    put,
    ramp,
    relief,
    to_surface,
)
from game.ui.kit.theme import Colour

WIDTH, HEIGHT = 76, 94  # units
CRESTS = {GOOD: "leaf", EVIL: "burning-eye"}
METAL = {GOOD: ("#4a3008", "#c9982f", "#fff0b8"), EVIL: ("#15171c", "#767d8a", "#eef1f6")}
ENAMEL = {GOOD: ("#0a1c40", "#1c4d94", "#5a9be6"), EVIL: ("#26060a", "#86171d", "#e0553a")}
BACKS = {GOOD: ("#081226", "#16305c", "#2b5490"), EVIL: ("#0b0708", "#2a1416", "#57201e")}
INLAY = {GOOD: "#c9ab62", EVIL: "#e2572e"}
SHORT_NAMES: dict[str, str] = {
    Who.FLYING_NAZGUL: "Nazgûl",
    Who.BLACK_RIDER: "Rider",
    Who.CAVE_TROLL: "Troll",
    Who.MOUTH_OF_SAURON: "Mouth",
}
HALF, SILL, RIM = 35, 83, 4.2  # the tile's half width, its lower edge, and the metal round it


def short_name(piece: str) -> str:
    return SHORT_NAMES.get(person(piece), CHARACTERS[piece].title)


def figure(strength: int) -> str:
    return str(strength).replace("-", "−")


@cached_picture(megabytes=24)
def standee(side: str, piece: str, scale: float) -> Surface:
    """Every UNSEEN piece of a side is the same picture."""
    picture = _body(side, piece == UNSEEN, scale).copy()

    def at(x: float, y: float) -> Vector2:
        return Vector2(WIDTH / 2 + x, y) * scale

    def emboss(name: str, y: float, size: float, colour: Colour) -> None:
        put(picture, icon(name, round(size * scale), "#07080c"), at(1, y + 1.4))
        put(picture, icon(name, round(size * scale), colour), at(0, y))

    if piece == UNSEEN:
        emboss(CRESTS[side], 48, 38, INLAY[side])
        return picture
    emboss(CHARACTERS[piece].emblem, 39, 42, "#fff4d6")
    name = text.render(short_name(piece), "bold", round(16 * scale), "#24170a")
    width = min(name.width, round((2 * HALF - 5) * scale))
    put(picture, smoothscale(name, (width, name.height)), at(0, 73))
    for radius, colour in ((13, "#120d09"), (12, METAL[side][1]), (10.2, "#fbf1d4")):
        pygame.draw.aacircle(picture, colour, at(-25, 14), radius * scale)
    strength = text.render(figure(CHARACTERS[piece].strength), "bold", round(21 * scale), "#24170a")
    put(picture, strength.subsurface(strength.get_bounding_rect()), at(-25, 14))
    return picture


def stand(target: Surface, picture: Surface, foot: Place) -> pygame.Rect:
    rect = picture.get_rect(midbottom=(round(foot[0]), round(foot[1] + picture.height * 0.06)))
    target.blit(picture, rect)
    return rect


@cached_picture(megabytes=2)
def shadow(scale: float) -> Surface:
    """Cast to the right, for a picture that is centred on the piece's foot."""
    xs, ys = (np.arange(-n, n, 1 / scale, dtype="f4") for n in (76, 46))
    x, y = xs[:, None], ys[None]
    under = fade(1.25, 0.7, np.hypot((x - 4) / 38, (y - 2) / 10))
    behind = fade(1.15, 0.6, np.hypot((x - 20 + y * 0.5) / 36, (y + 16) / 26))
    return to_surface(ramp(under * 0, "#1c1006", "#1c1006"), np.maximum(under * 0.7, behind * 0.5))


@cached_picture(megabytes=4)
def aura(side: str, scale: float, colour: Colour) -> Surface:
    """A line and a shadow round a piece, with the same centre as its picture."""
    margin = 12
    xs = np.arange(-WIDTH / 2 - margin, WIDTH / 2 + margin, 1 / scale, dtype="f4")
    ys = np.arange(-margin, HEIGHT + margin, 1 / scale, dtype="f4")
    base = np.hypot(np.maximum(abs(xs) - 27, 0)[:, None], ys[None] - 85) - 9
    away = np.minimum(_beyond_the_tile(side, xs, ys), base)
    light = np.maximum(fade(6, 5, away), 0.6 * fade(margin, 3, away))
    return to_surface(ramp(fade(3, 4.2, away), colour, "#1c1006"), light)


@cached_picture(megabytes=1)
def open_eye(pixels: int) -> Surface:
    """The mark of a piece that both players can see."""
    x, y = grid(pixels, pixels)
    soft, middle = 2 / pixels, np.hypot(x, y)
    lids = np.hypot(x, abs(y) + 0.5) - 0.92
    image = ramp(fade(0.84, 0.9, middle), "#14171c", "#f3ead3")
    mix(image, "#fbf1d4", fade(soft, -soft, lids) * fade(0.27 - soft, 0.27 + soft, middle))
    return to_surface(image, fade(1, 1 - soft, middle))


def _beyond_the_tile(side: str, xs: Field, ys: Field) -> Field:
    x, y = abs(xs)[:, None], ys[None]
    if side == GOOD:
        arch = np.hypot(x, np.minimum(y - HALF - 2, 0)) - HALF
    else:
        gable = (x * 0.62 - y + 1) / 1.18
        horns = np.maximum((HALF - x) * 1.5 - y + 4, 0) / 1.8 - np.maximum(y - 4, 0) * 0.2
        arch = np.maximum(x - HALF, np.minimum(gable, horns))
    return np.asarray(np.maximum(arch, y - SILL))


def _beyond_the_base(xs: Field, ys: Field, level: float) -> Field:
    return np.asarray((np.hypot(xs[:, None] / 37, (ys[None] - level) / 7) - 1) * 7)


@cached_picture(megabytes=8)
def _body(side: str, is_back: bool, scale: float) -> Surface:
    xs, ys = ((np.arange(round(n * scale), dtype="f4") + 0.5) / scale for n in (WIDTH, HEIGHT))
    xs -= WIDTH / 2
    x, y, soft = xs[:, None], ys[None], 0.7 / scale
    tile, grain = _beyond_the_tile(side, xs, ys), clouds(xs, ys, 9, 5, 3) - 0.5

    plinth, top = _beyond_the_base(xs, ys, 86.5), _beyond_the_base(xs, ys, 83)
    image = ramp(0.26 - x / 170 + grain * 0.1, *METAL[side])
    mix(image, ramp(0.55 - x / 130 + grain * 0.2, *METAL[side]), fade(soft, -soft, top))

    light = 1 - np.hypot(x + 6, y - 34) / 52 + grain * 0.22
    if is_back:
        lattice = np.minimum(abs((x + y) % 11 - 5.5), abs((x - y) % 11 - 5.5))
        face = ramp(light * 0.8 + fade(1.2, 0.3, lattice) * 0.22, *BACKS[side])
    else:
        face = ramp(light + 0.06 * np.sin(np.arctan2(y - 39, x) * 14), *ENAMEL[side])
    face *= (1 - 0.55 * fade(-RIM - 4, -RIM, tile))[..., None]
    tube = np.sqrt(np.clip(1 - (tile / (RIM / 2) + 1) ** 2, 0, 1))
    rim = ramp(0.42 + tube * 0.2 + relief(tube, scale * 0.55) - (x + y - 40) / 420, *METAL[side])
    mix(face, rim, fade(-RIM - soft, -RIM + soft, tile))
    if not is_back:
        label = np.maximum(abs(y - 72.5) - 9, abs(x) - HALF + 1.2)
        mix(face, "#120d09", fade(1 + soft, 1 - soft, label))
        mix(face, ramp(0.8 + grain - abs(x) / 110, "#c9b07a", "#fbf1d4"), fade(soft, -soft, label))
    mix(face, "#120d09", fade(-1.2, 0, tile) * 0.85)
    mix(image, face, fade(soft, -soft, tile))
    return to_surface(image, fade(soft, -soft, np.minimum(tile, np.minimum(plinth, top))))
