"""The pictures of the combat cards and the Special Cards."""

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.transform import grayscale, smoothscale

from game.confrontation import cards
from game.confrontation.regions import EVIL, GOOD
from game.ui.cards import faces, ranges
from game.ui.cards.faces import Size
from game.ui.confrontation.standees import BACKS, CRESTS
from game.ui.kit import text, theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.icons import icon
from game.ui.kit.pixels import Place, glow, put, to_surface

SHAPE = 0.74  # a card's width, over its height
NIGHTFALL = ranges.Weather(
    ("#12060a", "#4a1214", "#a8321c", "#f08a42"), ("#0d0609", "#2c161c", "#7a3a2c"), "#0d070a",
    "#3a1618",
)  # fmt: skip
SKIES = {GOOD: (ranges.DAWN, ranges.STORM), EVIL: (NIGHTFALL, ranges.CORPSE_LIGHT)}
"""Behind a number, and behind a card with a text."""
WEAPONS = {
    GOOD: ("curvy-knife", "bow", "battle-axe", "broadsword", "wizard-staff"),
    EVIL: ("fangs", "whip", "scimitar", "spear", "spiked-armor", "flame"),
}
EMBLEMS = {  # and the word on its ribbon
    cards.MAGIC: ("magic-swirl", "Magic"),
    cards.SACRIFICE: ("broken-shield", "Sacrifice"),
    cards.CLOAK: ("hooded-figure", "Cloak"),
    cards.RETREAT: ("boot-prints", "Retreat"),
    cards.EYE: ("burning-eye", "Eye"),
    cards.SHADOWFAX: ("horse-head", "Shadowfax"),
    cards.GANDALF_THE_WHITE: ("blinding-light", "Gandalf"),
    cards.KING_REVEALED: ("crown", "The King"),
    cards.GWAIHIR: ("feather", "Gwaihir"),
    cards.PALANTIR: ("semi-closed-eye", "Palantír"),
    cards.RECALL: ("volcano", "Recall"),
    cards.DARK_OF_MORDOR: ("moon", "The Dark"),
    cards.CREBAIN: ("sparrow", "Crebain"),
}
SMALLEST_RIBBON = 56  # pixels of card, below which it could not be read


def size_for(height: float) -> Size:
    return round(height * SHAPE), round(height)


def back(side: str, size: Size) -> Surface:
    return faces.back(size, CRESTS[side], BACKS[side])


@cached_picture(megabytes=24)
def face(side: str, card: str, size: Size) -> Surface:
    (width, height), is_number = size, card.isdigit()
    picture, margin = faces.blank(size, "#d9c79c", "#fbf3dc").copy(), max(2, round(height * 0.04))
    window = picture.get_rect().inflate(-2 * margin, -2 * margin)
    has_ribbon = not is_number and height >= SMALLEST_RIBBON
    window.height -= round(height * 0.17) * has_ribbon
    picture.blit(_view(window.size, SKIES[side][not is_number], sum(card.encode())), window)
    pygame.draw.rect(picture, faces.GILT, window, max(1, height // 90))
    if is_number:
        weapon = WEAPONS[side][int(card) - 1]
        _emblazon(picture, weapon, round(height * 0.36), (width / 2, height * 0.72))
        for colour, drop in (("#0a0c14", height * 0.02), ("#fff6dc", 0)):
            numeral = text.render(card, "bold", round(height * 0.58), colour)
            put(picture, numeral, (width / 2 + drop, height * 0.28 + drop))
        return picture
    emblem, word = EMBLEMS[card]
    put(picture, glow(window.width, "#9db4e6" if side == GOOD else "#7fe0b0", 0.5), window.center)
    _emblazon(picture, emblem, round(width * 0.7), window.center)
    if has_ribbon:
        ribbon = Rect(window.bottomleft, (window.width, height - window.bottom))
        letters = text.render(word, "bold", round(height * 0.17), theme.INK)
        narrowed = smoothscale(letters, (min(letters.width, ribbon.width), letters.height))
        put(picture, narrowed, ribbon.center)
    return picture


@cached_picture(megabytes=12)
def spent(side: str, card: str, size: Size) -> Surface:
    """Drained of its colour."""
    picture = grayscale(face(side, card, size))
    picture.fill((176, 168, 156), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _emblazon(picture: Surface, emblem: str, pixels: int, centre: Place) -> None:
    drop = max(1, pixels / 30)
    put(picture, icon(emblem, pixels, "#0a0c14"), (centre[0] + drop, centre[1] + drop))
    put(picture, icon(emblem, pixels, "#fff6dc"), centre)


def _view(size: Size, weather: ranges.Weather, seed: int) -> Surface:
    xs, ys = (np.arange(n, dtype="f4") / size[1] for n in size)
    image = ranges.sky(xs, ys * 0.8, weather, seed)
    ranges.add_ranges(image, xs * 1.3, ys * 1.3 - 0.35, weather, seed)
    return to_surface(image * (1 - 0.45 * ys[None, :, None] ** 2))
