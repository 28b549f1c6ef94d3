"""`show`: a game's briefing."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from typing import Any

from game import catalogue
from game.battle.report import briefing, roll_call
from game.battle.scenario import Scenario
from game.cli import console, options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=options.GAME_HELP)
    options.add_variant(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    scenario = catalogue.scenario(arguments.game, arguments.variant)
    if arguments.json:
        console.print_json(_record(scenario))
    else:
        print(briefing(scenario))
    return 0


def _record(scenario: Scenario) -> dict[str, Any]:
    forces = scenario.forces.values()
    return {
        "id": scenario.id,
        "title": scenario.title,
        "variant": scenario.variant,
        "variants": [asdict(each) for each in scenario.variants],
        "size": [int(side) if side % 1 == 0 else side for side in scenario.heading.size],
        "turn_limit": scenario.turn_limit,
        "story": scenario.heading.story,
        "seats": scenario.seats,
        "terrain": [
            {"id": piece.id, "kind": piece.kind, "going": piece.going, "wkt": piece.polygon.wkt}
            for piece in scenario.terrain.pieces
        ],
        "forces": {f.id: [asdict(group) for group in roll_call(scenario, f.id)] for f in forces},
        "goals": {f.id: [goal.text for goal in f.goals] for f in forces},
        "rules": [
            {"rule": rule.name, "title": rule.label, "text": rule.explain(scenario)}
            for rule in scenario.rules
        ],
        "victory": [{"winner": way.winner, "reason": way.reason} for way in scenario.victory],
    }
