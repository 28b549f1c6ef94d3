"""How a barrel, a boat or a floe gets from where it was to where the rules have put it.

pymunk pushes a body and lets it run down. Only the manner of its going is kept, as shares of the
whole way, so it always stops exactly where the rules say.
"""

from collections.abc import Callable
from functools import cache
from math import pi, sin
from typing import NamedTuple

import numpy as np
import pymunk

STEPS = 120


class Manner(NamedTuple):
    push: Callable[[float], float]  # the force at each moment from 0 to 1
    damping: float  # the share of its speed that it would keep by the end, if left alone


MANNERS = {
    "kicked": Manner(lambda moment: 60.0 * (moment < 0.03), 0.04),
    "rowed": Manner(lambda moment: max(0.0, sin(moment * 2 * pi / 0.27)) * (moment < 0.7), 1e-5),
    "adrift": Manner(lambda moment: 1.0 * (moment < 0.55), 1e-3),
}


def share(manner: str, progress: float) -> float:
    """How much of the way it has gone.

    >>> share("kicked", 0), round(share("kicked", 0.5), 1), share("kicked", 1)
    (0.0, 0.8, 1.0)
    """
    return float(np.interp(progress * STEPS, range(STEPS + 1), _track(manner)))


@cache
def _track(manner: str) -> list[float]:
    push, damping = MANNERS[manner]
    space, body = pymunk.Space(), pymunk.Body(mass=1, moment=1)
    space.damping = damping
    space.add(body)
    places = [0.0]
    for step in range(STEPS):
        body.apply_force_at_local_point((push(step / STEPS), 0))
        space.step(1 / STEPS)
        places.append(body.position.x)
    return [place / places[-1] for place in places]
