"""Painting ahead of time the pictures that would otherwise hold up the first frame to need them."""

from collections.abc import Iterator
from itertools import product

from pygame import Surface

from game.battle.field import Field
from game.ui.battle.guises import pips_of
from game.ui.battle.symbols import side_of
from game.ui.kit.dice import die
from game.ui.kit.tokens import MASTERS_SERVE, SYMBOL_BELOW, shade_blanks, token


def rehearse(field: Field) -> Iterator[Surface]:
    """Paints what is too slow for any frame now, and returns the rest as steps, one a frame."""
    faces = dict.fromkeys((m.profile.emblem, side_of(m), pips_of(m)) for m in field.everyone)
    sides = sorted({side for _, side, _ in faces})
    shade_blanks(sides)

    def steps() -> Iterator[Surface]:
        for value, side in product(range(1, 7), sides):
            yield die(value, side, SYMBOL_BELOW)
        for width, dim, (emblem, side, wounds) in product(widths, (False, True), faces):
            yield token(emblem, side, width, wounds=wounds, dim=dim)

    widths = SYMBOL_BELOW, min(MASTERS_SERVE.values()) + 1  # one from each master
    return steps()
