"""The sides of any game, and how two players change places."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.catalogue import Playable
from game.core.errors import BadInput
from game.core.match import Seat
from game.core.setup import Setup
from game.core.words import listed


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    alignment: str
    seats: tuple[str, ...]


def sides_of(scenario: Playable) -> list[Side]:
    """The one that `--good` names comes first."""
    if isinstance(scenario, Setup):
        sides = [Side(s.id, s.name, s.alignment, s.seats) for s in scenario.sides]
    else:
        forces = scenario.forces.values()
        sides = [Side(f.id, f.name, f.alignment, scenario.seats_of(f.id)) for f in forces]
    return sorted(sides, key=lambda side: ("good" not in side.seats, side.id != "good"))


def swapped(scenario: Playable, seats: Mapping[str, Seat]) -> dict[str, Seat]:
    """Each side's seats, given to the other side's player."""
    sides = sides_of(scenario)
    if len(sides) != 2 or set(sides[0].seats) & set(sides[1].seats):
        raise BadInput(f"--swap needs two sides with seats of their own, unlike {scenario.title}")
    for side in sides:
        if len(players := sorted({seats[seat].player for seat in side.seats})) > 1:
            raise BadInput(f"--swap needs one player a side, but {side.id} has {listed(players)}")
    return {
        seat: seats[other.seats[0]]
        for side, other in zip(sides, reversed(sides), strict=True)
        for seat in side.seats
    }
