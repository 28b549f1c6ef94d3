"""What each sign adds to the Fellowship's log-odds of winning.

They are a logistic regression on games between computer players, as docs/computer.md describes.
"""

from game.ai.confrontation.signs import Signs
from game.confrontation.regions import SIDES

_BY_SIGN = {  # when the Fellowship is to move, and when Sauron is
    "start": (1.50, 1.51),
    "friends": (0.30, 0.28),
    "fighters": (0.02, 0.04),
    "vanguard": (0.09, 0.09),
    "foes": (-0.40, -0.40),
    "hunters": (0.07, 0.05),
    "few_hunters": (1.45, 1.56),
    "warg": (-0.16, -0.17),
    "nazgul": (0.22, 0.30),
    "balrog": (0.04, 0.13),
    "progress": (-0.46, -0.35),
    "road": (0.30, 0.25),
    "near_road": (2.42, 1.60),
    "danger": (-0.83, -1.84),
    "at_the_gate": (1.00, 1.52),
    "escort": (0.06, 0.08),
    "sam": (0.08, 0.12),
    "heir": (0.29, 0.29),
    "cornered": (-0.39, -0.50),
    "good_haste": (0.21, 0.18),
    "evil_haste": (1.63, 1.57),
    "hunters_room": (-0.39, -0.32),
    "invasion": (-0.62, -0.60),
    "outrun": (-0.95, -0.80),
    "good_chances": (0.27, 0.13),
    "evil_chances": (-0.09, -0.23),
}
WEIGHTS = {
    mover: tuple(_BY_SIGN[sign][place] for sign in Signs._fields)
    for place, mover in enumerate(SIDES)
}
