"""Battles of any size: two armies that close at once, on a board with the same room for each."""

from collections.abc import Iterator
from math import sqrt
from typing import Any
from unittest.mock import patch

from game import catalogue
from game.ai.players import make_player
from game.battle import mustering
from game.battle.loading import reread_board
from game.core.match import Match
from game.core.yamlfile import Document

ROOM = 20  # square inches a model, as with 115 models on a 48" board
NO_MANS_LAND = 8
COMPANY = 20  # models a side for each Hero
GOOD, EVIL = (catalogue.featured("armies")[side] for side in ("good", "evil"))


def pitched_battle(models: int) -> Match[Any]:
    """Of a multiple of 20 models; more, if need be, than a board file may have."""
    side = round(sqrt(ROOM * models))
    middle, front = side / 2, NO_MANS_LAND / 2
    bands = {"good": (0, middle - front), "evil": (middle + front, side)}
    board = {
        "title": f"{models} models",
        "size": [side, side],
        "forces": {
            "good": _army("good", "evil", models // 2, *GOOD, without=["bow"]),
            "evil": _army("evil", "good", models // 2, *EVIL),
        },
        "deployment": [
            {
                "models": force,
                "zone": {"polygon": [[0, south], [side, south], [side, north], [0, north]]},
                "near": _line(side, middle + way * (front + 1), models // 2),
            }
            for (force, (south, north)), way in zip(bands.items(), (-1, 1), strict=True)
        ],
        "victory": [
            {"winner": "good", "slain": "evil", "reason": "Evil is slain"},
            {"winner": "evil", "slain": "good", "reason": "Good is slain"},
        ],
        "terrain": [
            {"kind": "rock", "circle": {"at": [x, middle], "radius": 0.8}}
            for x in range(6, side, 12)
        ],
    }
    with patch.object(mustering, "MOST_MODELS", models):
        scenario = reread_board(Document.of(board, "the bench"), "pitched-battle")
    return catalogue.new_match(scenario, 1)


def play(match: Match[Any], last_turn: int) -> Iterator[None]:
    """Novices play to the end of a turn, pausing after each answer."""
    players = {seat: make_player("novice", 1, seat) for seat in match.seats}
    while (decision := match.decision) and match.game.state.turn <= last_turn:
        match.answer(players[decision.seat].answer(match.game.view(decision.seat), decision))
        yield


def _army(
    force: str, enemy: str, models: int, hero: str, warrior: str, **unarmed: list[str]
) -> dict[str, Any]:
    """In tenths: three with spears, one as its profile has it, and the rest with shields."""
    heroes, tenth = -(-models // COMPANY), models // 10
    ranks: dict[str, dict[str, Any]] = {
        "shield": {"count": 6 * tenth - heroes, "wargear": ["shield"], **unarmed},
        "spear": {"count": 3 * tenth, "wargear": ["spear"], **unarmed},
        "plain": {"count": tenth},
        "hero": {"count": heroes, "profile": hero},
    }
    return {
        "models": [{"id": f"{force}-{n}", "profile": warrior, **rank} for n, rank in ranks.items()],
        "goals": [{"text": "Slay them all", "slay": enemy}],
    }


def _line(width: int, y: float, models: int) -> list[list[float]]:
    """Places along a front, in an order that spreads each sort of model over all of it."""
    return [[round(1 + (width - 2) * (n * 0.618 % 1), 1), y] for n in range(models)]
