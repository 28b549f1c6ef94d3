"""Sensible set-ups, with enough chance in them that a rival cannot learn them by heart."""

from collections.abc import Iterable
from random import Random

from game.confrontation.characters import Who
from game.confrontation.regions import MIRKWOOD, STARTING_PLACES

BOLDNESS: dict[str, float] = {
    **dict.fromkeys((Who.FRODO, Who.FRODO_DELUXE), -1.2),
    **dict.fromkeys((Who.SAM, Who.SAM_DELUXE, Who.WITCH_KING_DELUXE, Who.FLYING_NAZGUL), -0.8),
    **dict.fromkeys((Who.WARG, Who.TREEBEARD, Who.SMEAGOL, Who.BLACK_RIDER), -0.4),
    **dict.fromkeys((Who.GANDALF, Who.BOROMIR, Who.CAVE_TROLL, Who.ORCS, Who.ORCS_DELUXE), 0.4),
    **dict.fromkeys((Who.PIPPIN, Who.FARAMIR, Who.WORMTONGUE, Who.GOLLUM), 0.6),
    Who.BALROG: 1.0,
}
"""How far forward each likes to start. The others have 0."""
WHIM = 1.0
FRONT_ROW = 3


def suggested(side: str, company: Iterable[str], rng: Random) -> dict[str, str]:
    """A region for each piece."""
    order = sorted(sorted(company), key=lambda p: BOLDNESS.get(p, 0) + rng.uniform(-WHIM, WHIM))
    rear, front = order[:-FRONT_ROW], order[-FRONT_ROW:]
    rng.shuffle(front)
    if front[0] == Who.BALROG and MIRKWOOD in STARTING_PLACES[side]:  # no road to Caradhras
        front.reverse()
    return dict(zip([*rear, *front], STARTING_PLACES[side], strict=True))
