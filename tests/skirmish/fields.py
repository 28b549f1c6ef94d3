"""A small bare location, and companies to put on it."""

from functools import cache

from game.skirmish.company import Company, Squad
from game.skirmish.contests import CONTESTS
from tests.battle.table import scenario_of

LAST, HOLD, PRIZE, THROUGH = CONTESTS.values()


@cache
def field():
    return scenario_of(
        {
            "title": "The Field",
            "size": [20, 14],
            "skirmish": {"prize": [10, 7]},
            "forces": {
                "good": {"models": [{"profile": "warrior-of-rohan", "count": 3}]},
                "evil": {"models": [{"profile": "orc-warrior", "count": 3}]},
            },
            "deployment": [
                {"models": "good", "zone": {"rect": [0, 0, 7, 14]}},
                {"models": "evil", "zone": {"rect": [11, 0, 20, 14]}},
            ],
            "victory": [{"winner": "good", "slain": "evil", "reason": "No enemy is left"}],
            "terrain": [
                {"kind": "ruin", "name": "The barn", "tags": ["objective"], "rect": [8, 0, 11, 3]},
                {
                    "kind": "ruin",
                    "name": "The byre",
                    "tags": ["objective"],
                    "rect": [8, 11, 11, 14],
                },
            ],
        }
    )


def company(*squads, name="Ours"):
    return Company(name, tuple(Squad(each) if isinstance(each, str) else each for each in squads))
