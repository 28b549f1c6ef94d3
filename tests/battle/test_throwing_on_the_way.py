"""Where a Charge halts to throw."""

from cmath import rect
from math import radians

from game.battle.moving import _an_inch_short
from game.table.units import snap
from tests.battle.table import Table


def test_the_halt_stays_on_a_long_path_that_grazes_a_friend():
    table = Table()
    gimli = table.place("gimli", (13.582, 15.379))
    table.place("legolas-greenleaf", (13.936, 14.461))
    orc = table.place("uruk-hai-scout", (12.04, 13.57))
    table.play((), until="move")
    route = table.decision[f"move:{gimli.id}"]
    arc = (complex(*orc.at) + rect(0.986, radians(turn)) for turn in range(110, 230, 3))
    path = (gimli.at, (12.118, 14.655), *(snap((each.real, each.imag)) for each in arc))
    halt = _an_inch_short(route, path, route.model.field[orc.id])
    (x, y), slope = halt[-1], (15.379 - 14.655) / (13.582 - 12.118)
    assert abs(15.379 - slope * (13.582 - x) - y) < 0.001
