"""What each sign adds to the Fellowship's log-odds of winning.

They are a logistic regression on games between computer players, as docs/computer.md describes.
"""

from game.ai.confrontation.signs import Signs
from game.confrontation.regions import SIDES

_BY_SIGN = {  # when the Fellowship is to move, and when Sauron is
    "start": (0.92, 1.00),
    "friends": (0.19, 0.19),
    "fighters": (0.11, 0.11),
    "vanguard": (0.04, 0.04),
    "foes": (-0.44, -0.43),
    "hunters": (0.12, 0.09),
    "few_hunters": (1.52, 1.59),
    "warg": (-0.18, -0.19),
    "nazgul": (0.25, 0.35),
    "balrog": (0.07, 0.09),
    "progress": (-0.35, -0.31),
    "road": (0.16, 0.09),
    "near_road": (2.38, 1.64),
    "danger": (-0.82, -1.63),
    "at_the_gate": (1.12, 1.32),
    "escort": (0.06, 0.06),
    "sam": (0.13, 0.16),
    "heir": (0.34, 0.35),
    "cornered": (-0.32, -0.41),
    "good_haste": (0.62, 0.75),
    "evil_haste": (1.08, 1.08),
    "hunters_room": (-0.22, -0.24),
    "invasion": (0.63, 0.80),
    "outrun": (-0.79, -0.58),
    "good_chances": (0.45, 0.31),
    "evil_chances": (-0.08, -0.24),
}
WEIGHTS = {
    mover: tuple(_BY_SIGN[sign][place] for sign in Signs._fields)
    for place, mover in enumerate(SIDES)
}
