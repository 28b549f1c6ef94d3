"""The four ways to win a skirmish, each as the goals, rules and endings that it adds to a board."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import ceil
from typing import Any

import shapely

from game.battle.board_file import NOBODY, SkirmishGround
from game.battle.scenario import DRAW
from game.table.terrain import Piece

Written = list[dict[str, Any]]

NIGHTFALL = 30  # the turn on which even a fight to the last is given up
HOLD_FROM = 8
PRIZE_TURNS = 15
BREAKOUT_TURNS = 15
OBJECTIVE = "objective"


@dataclass(frozen=True)
class Ground:
    """What a contest needs to know of the board and the companies."""

    forces: tuple[str, str]
    sizes: Mapping[str, int]
    marks: SkirmishGround
    objectives: tuple[Piece, ...]
    homes: tuple[tuple[float, float], ...]  # the middle of each force's own edge

    def foe_of(self, force: str) -> str:
        return self.forces[force == self.forces[0]]


@dataclass(frozen=True)
class Terms:
    goals: Mapping[str, Written]
    victory: Written
    rules: Written = field(default_factory=list)


@dataclass(frozen=True)
class Contest:
    id: str
    title: str
    note: str
    emblem: str
    terms: Callable[[Ground], Terms]


def _last_standing(ground: Ground) -> Terms:
    goals = {force: [_slay(ground, force)] for force in ground.forces}
    dusk = {"winner": DRAW, "after_turn": NIGHTFALL, "reason": "Both companies draw off"}
    return Terms(goals, [*_annihilation(ground), dusk])


def _hold_the_ground(ground: Ground) -> Terms:
    holds = [
        {"text": f"Hold {piece.name.replace('The ', 'the ', 1)}"[:80], "hold": _outline(piece)}
        for piece in ground.objectives
    ]
    rules: Written = [
        {"rule": "control", "called": "Places held", "title": "Holding the ground"},
        {"rule": "random-end", "from_turn": HOLD_FROM},
    ]
    endings = _when_time_is_up(ground, "The ground is held", "The ground is still disputed")
    goals = {force: [*holds, _slay(ground, force)] for force in ground.forces}
    return Terms(goals, [*_annihilation(ground), *endings], rules)


def _seize_the_prize(ground: Ground) -> Terms:
    prize = {"rule": "prize", "models": [*ground.forces], "at": [[*ground.marks.prize]]}
    rules: Written = [
        prize | {"homes": [[*home] for home in ground.homes]},
        {"rule": "random-end", "turns": PRIZE_TURNS, "title": "Time limit"},
    ]
    goals = {f: [{"text": "Bring the prize to your camp", "gather": f}] for f in ground.forces}
    won = [
        {"winner": force, "scored": force, "at_least": 1, "reason": "The prize is carried off"}
        for force in ground.forces
    ]
    endings = _when_time_is_up(ground, "The prize is in hand at the end", "Nobody has the prize")
    return Terms(goals, [*won, *_annihilation(ground), *endings], rules)


def _break_through(ground: Ground) -> Terms:
    (runners, blockers), edge = ground.forces, ground.marks.edges[1]
    size = ground.sizes[runners]
    enough = ceil(size / 4)
    goals: dict[str, Written] = {
        runners: [{"text": f"Get {enough} of {size} off the {edge} edge", "escape": runners}],
        blockers: [{"text": f"Bar the way for {BREAKOUT_TURNS} turns", "slay": runners}],
    }
    too_few = {"slain": runners, "at_least": size - enough + 1}
    victory: Written = [
        {"winner": runners, "escaped": runners, "at_least": enough, "reason": "They are through"},
        {"winner": runners, "slain": blockers, "reason": "Nobody is left to bar the way"},
        {"winner": blockers, **too_few, "reason": "Too few are left to break through"},
        {"winner": blockers, "after_turn": BREAKOUT_TURNS, "reason": "The way has been held"},
    ]
    return Terms(goals, victory, [{"rule": "exit", "models": runners, "edge": edge}])


def _slay(ground: Ground, force: str) -> dict[str, Any]:
    return {"text": "Drive the enemy from the field", "slay": ground.foe_of(force)}


def _annihilation(ground: Ground) -> Written:
    reason = "The last of the enemy is slain or fled"
    return [{"winner": f, "slain": ground.foe_of(f), "reason": reason} for f in ground.forces]


def _when_time_is_up(ground: Ground, won: str, drawn: str) -> Written:
    ways = [(force, force, won) for force in ground.forces] + [(DRAW, NOBODY, drawn)]
    return [
        {"winner": winner, "at_game_end": True, "and_ahead": ahead, "reason": reason}
        for winner, ahead, reason in ways
    ]


def _outline(piece: Piece) -> dict[str, Any]:
    corners = shapely.get_coordinates(piece.polygon.exterior.simplify(0.05))[:-1]
    return {"polygon": corners.round(2).tolist()}


CONTESTS = {
    contest.id: contest
    for contest in (
        Contest(
            "last-company-standing",
            "Last company standing",
            "Fight until every enemy is slain or has fled.",
            "crossed-swords",
            _last_standing,
        ),
        Contest(
            "hold-the-ground",
            "Hold the ground",
            f"Hold most of the marked places when Priority is tied, from turn {HOLD_FROM}.",
            "tower-flag",
            _hold_the_ground,
        ),
        Contest(
            "seize-the-prize",
            "Seize the prize",
            f"Carry the prize to your own camp, or have it in hand after turn {PRIZE_TURNS}.",
            "open-treasure-chest",
            _seize_the_prize,
        ),
        Contest(
            "break-through",
            "Break through",
            f"A quarter of the first company must cross the far edge, in {BREAKOUT_TURNS} turns.",
            "exit-door",
            _break_through,
        ),
    )
}
