"""What Continue takes up: the game or the campaign that was played last."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.ui.kit.hotspots import Action

if TYPE_CHECKING:
    from game.ui.front.flow import Front


@dataclass(frozen=True)
class Unfinished:
    summary: str
    players: str
    played: float  # when, in seconds
    take_up: Action


def latest(front: Front) -> Unfinished | None:
    found = []
    if front.shelf and (game := front.shelf.latest_unfinished()):
        summary, load = f"{game.title} · {game.progress}", partial(front.load, game)
        found.append(Unfinished(summary, game.players, game.time.timestamp(), load))
    if front.shelf and any(front.shelf.campaigns.glob("*/*")):
        from game.ui.campaign.lobby import latest_unfinished  # the menu opens sooner without it

        found += filter(None, [latest_unfinished(front, front.shelf.campaigns)])
    return max(found, key=lambda each: each.played, default=None)
