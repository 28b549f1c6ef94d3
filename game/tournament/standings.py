"""The table: by points, then head-to-head, then scenario points, then opponents' points."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby

from game.core.words import counted, listed
from game.tournament.scoring import scores, totals
from game.tournament.state import Tournament

Games = Mapping[tuple[str, str], Sequence[tuple[int, int]]]
"""For a player and an opponent, the tournament points of both in each of their games."""


class Step(StrEnum):
    POINTS = "points"
    HEAD_TO_HEAD = "head-to-head"
    SCENARIO_POINTS = "scenario points"
    OPPONENTS_POINTS = "opponents' points"
    SHARED = "shared"


@dataclass(frozen=True)
class Place:
    player: str
    points: int
    scenario_points: int
    opponents_points: int
    dropped: bool = False
    rank: int = 0
    decided_by: Step = Step.POINTS
    reason: str = "Points"


def standings(event: Tournament) -> list[Place]:
    """Best first. Players who share a place are in the order of registration."""
    sums, games = totals(event), _games(event)
    faced: dict[str, int] = defaultdict(int)
    for (name, opponent), played in games.items():
        faced[name] += sums[opponent].points * len(played)
    places = [
        Place(p.name, sums[p.name].points, sums[p.name].scenario, faced[p.name], p.dropped)
        for p in event.players
    ]
    return ranked(places, games)


def ranked(places: Sequence[Place], games: Games) -> list[Place]:
    table: list[Place] = []
    by_points = sorted(places, key=lambda place: -place.points)
    for _, tied in groupby(by_points, key=lambda place: place.points):
        for sharing in _untied([*tied], games):
            table += [replace(place, rank=len(table) + 1) for place in sharing]
    return table


def _games(event: Tournament) -> Games:
    games = defaultdict(list)
    for table in event.tables():
        if table.was_played:
            one, other = table.players
            own, theirs = (each.points if each else 0 for each in scores(table, event.terms.scale))
            games[one, other].append((own, theirs))
            games[other, one].append((theirs, own))
    return dict(games)


def _untied(tied: list[Place], games: Games) -> Iterator[list[Place]]:
    """Each rank's players, from a group on equal points."""
    left, above = list(tied), []
    while left[1:] and (best := next((p for p in left if _beat_all(p, left, games)), None)):
        left.remove(best)
        above.append(best)
        yield [_met(best, "beat", left, games)]
    if left[1:]:
        yield from _by_the_sums(left)
    else:
        yield [_met(left[0], "lost to", above, games)] if above else left


def _beat_all(place: Place, tied: Sequence[Place], games: Games) -> bool:
    meetings = (games.get((place.player, other.player)) for other in tied if other is not place)
    return all(played and all(own > theirs for own, theirs in played) for played in meetings)


def _met(place: Place, verb: str, others: Sequence[Place], games: Games) -> Place:
    results = (
        f"{other.player} {own}–{theirs}"
        for other in others
        for own, theirs in games[place.player, other.player]
    )
    reason = f"Head-to-head: {verb} {listed(results)}"
    return replace(place, decided_by=Step.HEAD_TO_HEAD, reason=reason)


def _by_the_sums(tied: list[Place]) -> Iterator[list[Place]]:
    """Head-to-head is not tried again."""
    ordered = sorted(tied, key=lambda place: (-place.scenario_points, -place.opponents_points))
    for _, group in groupby(ordered, key=lambda p: (p.scenario_points, p.opponents_points)):
        yield [_explained(place, ordered) for place in group]


def _explained(place: Place, tied: Sequence[Place]) -> Place:
    others = [each for each in tied if each is not place]
    level = [each for each in others if each.scenario_points == place.scenario_points]
    sharing = [each for each in level if each.opponents_points == place.opponents_points]
    if sharing:
        names = [each.player for each in sharing]
        who = counted(len(names), "other") if names[2:] else listed(names)
        return replace(place, decided_by=Step.SHARED, reason=f"Shared with {who}")
    if level:
        step, own = Step.OPPONENTS_POINTS, place.opponents_points
        theirs = [each.opponents_points for each in level]
    else:
        step, own = Step.SCENARIO_POINTS, place.scenario_points
        theirs = [each.scenario_points for each in others]
    reason = f"{step.capitalize()}: {own}, against {listed(dict.fromkeys(theirs))}"
    return replace(place, decided_by=step, reason=reason)
