"""Guesses at the enemy's hidden pieces, and cheap ways to make one guess from another."""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from math import prod
from random import Random
from typing import Any, NamedTuple

from game.confrontation.beliefs import Beliefs, Token
from game.confrontation.characters import SIDE_OF, Who, person
from game.confrontation.imagining import unmasked
from game.confrontation.position import Position
from game.confrontation.regions import CARADHRAS, REGIONS, RIVAL
from game.confrontation.view import View

DRAWN = 4  # guesses, for each one that is kept
BEARERS_HABIT = (1.0, 0.7, 0.4, 0.3, 0.4, 0.7, 1.0)  # by row: he hangs back, or else runs
BALROGS_HABIT = 3.0  # of sitting on Caradhras


class Guess(NamedTuple):
    world: Position
    share: float


def guesses(view: View, count: int, rng: Random) -> list[Guess]:
    """Up to `count` worlds that fit all that the seat has seen, leaning to the likelier habits.

    They are taken at even steps through a larger draw that is sorted by where the Ring is, so each
    of its hiding places gets close to its true share.
    """
    assert view.side
    position, rival = view.state, RIVAL[view.side]
    drawn = Beliefs(view.log, rival).sample(rng, DRAWN * count)
    drawn.sort(
        key=lambda guess: [t.region for p, t in guess.items() if person(p) == position.bearer]
    )
    totals = list(accumulate(_plausibility(guess, position.bearer) for guess in drawn))
    step, offset = totals[-1] / count, rng.random()
    marks = [int(total / step + offset) for total in (0, *totals)]
    kept: Counter[tuple[tuple[str, Token], ...]] = Counter()
    for guess, before, after in zip(drawn, marks, marks[1:], strict=False):
        kept[tuple((p, t._replace(names=())) for p, t in sorted(guess.items()))] += after - before
    return [
        Guess(unmasked(position, rival, dict(guess)), times / kept.total())
        for guess, times in kept.items()
        if times
    ]


def _plausibility(guess: Mapping[str, Token], bearer: str) -> float:
    def habit(piece: str, region: str) -> float:
        if person(piece) == bearer:
            return BEARERS_HABIT[REGIONS[region].row]
        return BALROGS_HABIT if (piece, region) == (Who.BALROG, CARADHRAS) else 1

    return prod(habit(piece, token.region) for piece, token in guess.items())


def altered(world: Position, **changes: Any) -> Position:
    """As `dataclasses.replace`, which is several times slower. The two share all the rest."""
    after = object.__new__(Position)
    after.__dict__ = vars(world) | changes
    return after


def moved(world: Position, piece: str, origin: str | None, region: str | None) -> Position:
    """With no region the piece falls, and with no origin it comes back."""
    side, fallen = SIDE_OF[piece], world.fallen
    held = world.pieces[side].copy()
    if origin:
        held[origin] = tuple([each for each in held[origin] if each != piece])
    else:
        fallen = tuple(each for each in fallen if each != piece)
    if region:
        held[region] += (piece,)
    else:
        fallen += (piece,)
    return altered(world, pieces=world.pieces | {side: held}, fallen=fallen)


def spent(world: Position, side: str, special: str) -> Position:
    held = tuple(card for card in world.specials[side] if card != special)
    return altered(world, specials=world.specials | {side: held})
