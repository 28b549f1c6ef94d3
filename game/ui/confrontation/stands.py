"""Where each piece stands, and how it gets from one position to the next.

A hidden piece has no identity here, so nothing about its place or its motion can betray one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import cos, pi, sin

from pygame import Vector2

from game.confrontation.position import Position
from game.confrontation.regions import EREGION, GOOD, REGIONS, SIDES
from game.ui.confrontation.chart import Chart

HOP = 26  # units


@dataclass(frozen=True)
class Stand:
    side: str
    region: str
    piece: str
    twin: int  # how many just like it come before it in the region
    foot: Vector2
    lift: float = 0.0  # units above the map
    breadth: float = 1.0  # less while it is being turned round
    toppled: float = 0.0  # 1 once it has fallen, and faded away

    @property
    def key(self) -> tuple[str, str, str, int]:
        return self.side, self.region, self.piece, self.twin


def at_rest(chart: Chart, position: Position, delver: str = "") -> list[Stand]:
    found = []
    for region in REGIONS:
        here = [
            (side, piece, position.pieces[side][region][:place].count(piece))
            for side in SIDES
            for place, piece in enumerate(position.pieces[side][region])
        ]
        if region == EREGION and (under := [e for e in here if e[:2] == (GOOD, delver)]):
            here.remove(under[-1])
            found.append(Stand(GOOD, region, delver, under[-1][2], chart.gate))
        for (side, piece, twin), foot in zip(here, chart.feet(region, len(here)), strict=True):
            found.append(Stand(side, region, piece, twin, foot))
    return found


def in_motion(before: list[Stand], after: list[Stand], progress: float) -> Iterator[Stand]:
    """One event moves one piece, turns one round, topples one, or sets some down."""
    was, now = ({stand.key: stand for stand in each} for each in (before, after))
    gone = [stand for key, stand in was.items() if key not in now]
    for key, stand in now.items():
        if key in was:
            yield replace(stand, foot=was[key].foot.lerp(stand.foot, progress))
        elif old := next((each for each in gone if each.side == stand.side), None):
            gone.remove(old)
            yield _between(old, stand, progress)
        else:
            yield replace(stand, lift=HOP * (1 - progress))
    yield from (replace(stand, toppled=progress) for stand in gone)


def _between(old: Stand, new: Stand, progress: float) -> Stand:
    foot = old.foot.lerp(new.foot, progress)
    if old.piece == new.piece:
        return replace(new, foot=foot, lift=HOP * sin(pi * progress))
    return replace(new if progress > 0.5 else old, foot=foot, breadth=abs(cos(pi * progress)))
