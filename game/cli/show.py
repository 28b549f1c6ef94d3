"""`show`: a game's briefing."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from textwrap import fill
from typing import Any

from game import catalogue
from game.battle import house_rules
from game.battle.game import BattleGame
from game.battle.report import Contingent, briefing, roll_call
from game.battle.scenario import Scenario
from game.cli import console, options, terms
from game.core import report, rulings
from game.core.setup import Setup, Topic
from game.core.spelling import slug


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=options.GAME_HELP)
    terms.add_terms(parser)
    parser.add_argument("--rulings", action="store_true", help="add those for every battle")
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    scenario = terms.scenario_from(arguments)
    if arguments.json:
        record = _outline(scenario) if isinstance(scenario, Setup) else _record(scenario)
        console.print_json(record | _rulings_record(scenario, arguments.rulings))
    else:
        print(report.briefing(scenario) if isinstance(scenario, Setup) else briefing(scenario))
        if isinstance(scenario, Scenario) and (offered := house_rules.offered(scenario)):
            topics = (Topic(rule.name, rule.explain(scenario)) for rule in offered)
            print("\nOptions (add one with --option)", *_items(topics), sep="\n")
        print("\n".join(_rulings(scenario, arguments.rulings)))
    return 0


def _rulings(scenario: catalogue.Playable, with_general: bool) -> Iterator[str]:
    is_battle, own = isinstance(scenario, Scenario), rulings.of(scenario.title)
    basis = rulings.EDITION if is_battle else _credit(scenario) or rulings.NO_BATTLE
    yield f"\nRulings\n{fill(basis, report.WIDTH, initial_indent='  ', subsequent_indent='  ')}"
    yield from _items(own) if own else [f"  {rulings.NONE_OF_ITS_OWN}"]
    if is_battle and with_general:
        for section in rulings.general():
            yield f"\nGeneral rulings: {section.title}"
            yield from _items(section.rulings)
    elif is_battle:
        yield "  Add --rulings for those that hold in every battle."


def _credit(scenario: catalogue.Playable) -> str:
    return scenario.credit if isinstance(scenario, Setup) else ""


def _items(topics: Iterable[Topic]) -> Iterator[str]:
    for topic in topics:
        words = f"{topic.title}: {topic.text}"
        yield report.item(words)


def _rulings_record(scenario: catalogue.Playable, with_general: bool) -> dict[str, Any]:
    own = [*map(asdict, rulings.of(scenario.title))]
    record: dict[str, Any] = {
        "edition": None if _credit(scenario) else rulings.YEAR,
        "rulings": own,
    }
    if with_general:
        general = rulings.general() if isinstance(scenario, Scenario) else ()
        record["general_rulings"] = {each.title: [*map(asdict, each.rulings)] for each in general}
    return record


def _outline(setup: Setup) -> dict[str, Any]:
    """A game that is not a battle has a battle's fields, with nothing measured in inches."""
    return {
        "id": setup.id,
        "title": setup.title,
        "game": setup.kind,
        "variant": setup.variant,
        "variants": [asdict(each) for each in setup.variants],
        "size": None,
        "turn_limit": None,
        "story": setup.heading.story,
        "seats": setup.seats,
        "terrain": [],
        "forces": {
            side.id: [asdict(Contingent(f.kind, f.name, 1, ())) for f in side.figures if f.kind]
            for side in setup.sides
        },
        "goals": {side.id: side.goals for side in setup.sides},
        "rules": [{"rule": slug(rule.title), **asdict(rule)} for rule in setup.rules],
        "options": [
            {"rule": s.name, "title": s.title, "text": s.text, "on": s.name in setup.switched_on}
            for s in setup.switches
        ],
        "victory": [{"winner": s.id, "reason": way} for s in setup.sides for way in s.wins],
    }


def _record(scenario: Scenario) -> dict[str, Any]:
    forces = scenario.forces.values()
    return {
        "id": scenario.id,
        "title": scenario.title,
        "game": BattleGame.kind,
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
        "options": [
            {"rule": rule.name, "title": rule.label, "text": rule.explain(scenario)}
            for rule in house_rules.offered(scenario)
        ],
        "victory": [{"winner": way.winner, "reason": way.reason} for way in scenario.victory],
    }
