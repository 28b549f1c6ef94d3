"""Setting type. Sizes here are in pixels, and any string at all may be given."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache

import pygame
from pygame import Font, Surface

from game.paths import ASSETS
from game.ui.kit.cache import cached_picture
from game.ui.kit.theme import Colour

FACES = {
    "title": "Cinzel-Bold.ttf",
    "body": "AlegreyaSans-Medium.ttf",
    "bold": "AlegreyaSans-Bold.ttf",
    "story": "Alegreya-MediumItalic.ttf",
}
FALLBACK = "fallback"  # pygame's own font, which has Greek, Cyrillic and more accents
STAND_INS = {"→": "›", "←": "‹", "″": '"', "′": "'", "≥": ">=", "≤": "<=", "−": "-"}
LONGEST_LINE = 400  # characters


@lru_cache(maxsize=96)
def _font(face: str, size: int) -> Font:
    pygame.font.init()
    if face == FALLBACK:
        return Font(None, max(2, round(size * 1.2)))
    return Font(ASSETS / "fonts" / FACES[face], max(1, size))


@lru_cache(maxsize=4096)
def _has(face: str, character: str) -> bool:
    """A missing character is measured as the font's empty box, which is how it is recognised."""
    if " " <= character <= "~":
        return True
    font = _font(face, 200)
    return character <= "\uffff" and font.metrics(character) != font.metrics("\u0378")


def _printable(face: str, character: str) -> str:
    if not character.isprintable():
        return " " if character.isspace() else ""
    if _has(face, character):
        return character
    unaccented = unicodedata.normalize("NFKD", character)[0]
    return STAND_INS.get(character) or (unaccented if _has(face, unaccented) else "?")


@lru_cache(maxsize=4096)
def _prepare(words: str, face: str) -> tuple[str, str]:
    """The string as it can be drawn, and the face to draw it in."""
    words = unicodedata.normalize("NFC", words[:LONGEST_LINE])
    if any(c.isalpha() and not _has(face, c) and _has(FALLBACK, c) for c in words):
        face = FALLBACK
    return "".join(_printable(face, character) for character in words), face


@lru_cache(maxsize=4096)
def width_of(words: str, face: str, size: int) -> int:
    words, face = _prepare(words, face)
    return _font(face, size).size(words)[0]


@cached_picture(megabytes=24)
def render(words: str, face: str, size: int, colour: Colour) -> Surface:
    words, face = _prepare(words, face)
    font = _font(face, size)
    if font.size(words)[0] == 0:
        return Surface((0, font.get_height()), pygame.SRCALPHA)
    return font.render(words, True, colour)


def fitting(words: str, face: str, size: int, width: float, suffix: str = "") -> int:
    """How many characters fit in the width."""
    counts = range(1, min(len(words), LONGEST_LINE - len(suffix)) + 1)
    return bisect_right(counts, width, key=lambda n: width_of(words[:n] + suffix, face, size))


@lru_cache(maxsize=2048)
def fit(words: str, face: str, size: int, width: int, smallest: int) -> tuple[str, int]:
    """Shrink a line as far as the `smallest` size, then cut it short with an ellipsis."""
    if size > smallest and (whole := width_of(words, face, size)) > width:
        size = max(smallest, min(size, size * width // whole + 2))  # each size tried opens a font
    while size > smallest and width_of(words, face, size) > width:
        size -= 1
    if width_of(words, face, size) > width:
        words = words[: fitting(words, face, size, width, "…")].rstrip() + "…"
    return words, size


@lru_cache(maxsize=2048)
def wrap(words: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """Break text into lines at spaces and newlines, and inside a word only if it must."""
    lines = []
    for rest in words.split("\n"):
        while (count := max(1, fitting(rest, face, size, width))) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            if 0 < len(rest) - space - 1 <= 2 and rest.rfind(" ", 1, max(space, 0)) > space - 5 > 0:
                space = rest.rfind(
                    " ", 1, space
                )  # a figure alone on a line takes a short word along
            end = space if space > 0 else count
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)
