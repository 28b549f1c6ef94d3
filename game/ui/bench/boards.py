"""Which boards to measure. Each choice maps a game to the reason that it was chosen, if any."""

from collections.abc import Callable, Iterable

from game import catalogue
from game.battle.scenario import Scenario
from game.core.errors import BadInput


def every_board() -> dict[str, str]:
    return dict.fromkeys(catalogue.battle_ids(), "")


def named_boards(games: Iterable[str]) -> dict[str, str]:
    """Raises BadInput now, and not some minutes into the run, if one of them is no battle."""
    ids = {game: _battle(game).id for game in games}
    return {game if catalogue.looks_like_a_file(game) else ids[game]: "" for game in ids}


def telling_boards() -> dict[str, str]:
    """The few that show the range: the least work, the most models and the most painting."""
    battles = [_battle(game) for game in catalogue.battle_ids()]
    extremes: dict[str, Callable[[Scenario], tuple[float, ...]]] = {
        "the smallest": lambda each: (-_area(each), -len(each.cast)),
        "the most crowded": lambda each: (len(each.cast),),
        "the heaviest of the rest to paint": lambda each: (_area(each), _features(each)),
    }
    chosen: dict[str, str] = {}
    for reason, rank in extremes.items():
        if rest := [each for each in battles if each.id not in chosen]:
            chosen[max(rest, key=rank).id] = reason
    return chosen


def most_crowded() -> str:
    return max(map(_battle, catalogue.battle_ids()), key=lambda each: len(each.cast)).id


def _battle(game: str) -> Scenario:
    scenario = catalogue.scenario(game)
    if not isinstance(scenario, Scenario):
        raise BadInput(f"{scenario.title} has no board to measure; name a battle, or none")
    return scenario


def _area(battle: Scenario) -> float:
    west, south, east, north = battle.terrain.bounds
    return (east - west) * (north - south)


def _features(battle: Scenario) -> int:
    return len(battle.terrain.pieces) + len(battle.look.patches) + len(battle.look.lamps)
