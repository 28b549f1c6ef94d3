"""Two War Beasts part after a Fight."""

from cmath import rect
from math import radians

from game.battle import ground
from game.battle.battle import Battle
from game.battle.model import Model
from game.table.sweep import has_room
from game.table.units import Inches, snap

TURNS = (0, 20, -20, 40, -40, 60, -60)  # degrees from straight away


def part_beasts(battle: Battle, loser: Model, winner: Model, distance: Inches) -> None:
    """The smaller gives ground, whoever won. Between equals, a die decides."""
    beast, other = sorted((loser, winner), key=_bulk)
    if _bulk(beast) == _bulk(other):
        evil, good = sorted((loser, winner), key=lambda each: each.force.alignment == "good")
        face = battle.d6("Giving ground", loser)
        beast, other = (evil, good) if face <= 3 else (good, evil)
        battle.tell(beast, f"{beast} must give ground.", [f"Rolled {face}; 1 to 3 is {evil}"])
    away = complex(*ground.heading(other.at, beast.at)) * distance
    others = [each.body for each in battle.near(beast.base, distance) if each is not beast]
    for turn in TURNS:
        spot = complex(*beast.at) + away * rect(1, radians(turn))
        end = snap((spot.real, spot.imag))
        if has_room(battle.terrain, beast.base_at(end), others):
            battle.move(beast, [beast.at, end], "back-away")
            return


def _bulk(beast: Model) -> tuple[float, float]:
    return beast.base.radius + beast.base.half_spine, beast.base.radius
