"""Guessing the secrets of a game, in a way that fits everything that one seat knows."""

from collections.abc import Mapping

from game.confrontation.beliefs import Tag, Token
from game.confrontation.position import Marked, Position
from game.confrontation.regions import SIDES


def unmasked(position: Position, side: str, guess: Mapping[str, Token]) -> Position:
    """A copy in which the side's hidden pieces have names, from one of `Beliefs.sample`."""
    world = position.copy()
    pieces = world.pieces[side]
    for piece, (region, _, tag) in guess.items():
        pieces[region] = tuple(sorted((piece, *pieces[region][1:])))  # UNSEEN sorts first
        if tag == Tag.STEPPED:
            world.stepped = Marked(region, piece)
        elif tag == Tag.POINTED:
            world.compelled = Marked(region, piece)
        elif tag == Tag.DELVING:
            world.lifted = piece
            if world.stepped:
                world.stepped = Marked(region, piece)
    world.company[side] = tuple(sorted({*world.company[side], *guess}))
    world.knows = tuple(each for each in SIDES if each in (side, *world.knows))
    return world
