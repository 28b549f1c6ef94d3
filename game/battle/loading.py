"""From a board file to a Scenario, with every fault reported at its line."""

from collections.abc import Mapping
from typing import Any

import shapely

from game.battle import board_file, rules
from game.battle.battle import Battle
from game.battle.board_file import Deployment, Heading, Victory
from game.battle.mustering import Muster
from game.battle.phases.deploy import proposal, site_of
from game.battle.reading import Reader, Where
from game.battle.rule import RULES, Rule
from game.battle.scenario import DRAW, Scenario
from game.core.schema import as_spelt_in
from game.core.spelling import slug
from game.core.yamlfile import Document
from game.table.scenery import Look, PieceSpec
from game.table.terrain import Piece, Terrain

REGISTERED = (rules,)  # imported for the rule names that they register
SECTIONS = ("forces", "profiles", "deployment", "rules", "victory", "look", "terrain")


def read_board(document: Document, scenario_id: str, try_set_up: bool = True) -> Scenario:
    """Raises BadFile with every fault that can be found."""
    reader = Reader(document)
    top = reader.mapping((), document.data, (*Heading.model_fields, *SECTIONS))
    if not any(key in top for key in SECTIONS):
        reader.fault((), "this is not a board; a board has a title, a size, forces and terrain")
        document.raise_faults()
    _mind_the_version(reader, top.get("format"))
    heading = reader.spec(Heading, (), {k: v for k, v in top.items() if k not in SECTIONS})
    look = reader.spec(Look, ("look",), top.get("look") or {})
    faults = len(document.faults)
    terrain = _terrain(reader, heading, top.get("terrain"))
    muster = Muster(reader, top.get("forces"), top.get("profiles"))
    ground_is_sound = len(document.faults) == faults
    entries = dict(reader.items(("rules",), top.get("rules"), most=50))
    reader.names["rule"] = [name for name in map(_rule_name, entries.values()) if name in RULES]
    forces, cast = muster.forces(), muster.cast()
    board_rules = {at: r for at, entry in entries.items() if (r := reader.rule(at, entry, "board"))}
    faults = len(document.faults)
    steps = reader.specs(Deployment, ("deployment",), top.get("deployment"), board_file.MOST_MODELS)
    steps_are_sound = len(document.faults) == faults
    victory = _victory(reader, top.get("victory"))
    if heading is None or not ground_is_sound:
        document.raise_faults()
    assert heading is not None
    scenario = Scenario(
        scenario_id,
        heading,
        terrain,
        look or Look(),
        forces,
        cast,
        tuple(steps.values()),
        tuple(board_rules.values()),
        victory,
        source={**top, "profiles": muster.profiles_used()},
    )
    _mind_the_rules(reader, scenario, board_rules)
    if try_set_up:
        complete = steps_are_sound and len(board_rules) == len(entries)
        _try_the_set_up(reader, scenario, steps, complete)
    document.raise_faults()
    return scenario


def _mind_the_version(reader: Reader, version: Any) -> None:
    if type(version) is int and version > board_file.VERSION:
        reader.document.faults.clear()
        message = f"this board is for a newer Ringbearer (format {version}); upgrade to open it"
        reader.fault(("format",), message)
        reader.document.raise_faults()


def _rule_name(entry: Any) -> str:
    return slug(str(entry.get(as_spelt_in(entry, "rule")) if isinstance(entry, dict) else entry))


def _terrain(reader: Reader, heading: Heading | None, written: Any) -> Terrain:
    areas = heading.areas or ((0.0, 0.0, *heading.size),) if heading else ()
    board = shapely.union_all([shapely.box(*area) for area in areas])
    pieces: dict[str, Piece] = {}
    ids = []
    for where, item in reader.items(("terrain",), written, board_file.MOST_PIECES):
        if isinstance(item, dict) and isinstance(typed := item.get(as_spelt_in(item, "id")), str):
            ids.append(typed)
        if spec := reader.spec(PieceSpec, where, item):
            piece = spec.piece(int(where[-1]) + 1)
            if piece.id in pieces:
                reader.fault((*where, "id"), f"the id '{piece.id}' is taken; choose another")
            if heading and not board.intersects(piece.polygon):
                reader.fault(
                    where, f"this {piece.kind} is off the board; move it, or enlarge 'size'"
                )
            pieces[piece.id] = piece
    reader.names["piece"] = ids
    return Terrain(areas, tuple(pieces.values()))


def _victory(reader: Reader, written: Any) -> tuple[Victory, ...]:
    if not written:
        reader.fault(("victory",), "nothing ends this game; list a way to win under 'victory'")
    ways = []
    for where, way in reader.specs(Victory, ("victory",), written, most=20).items():
        winner = reader.name(
            (*where, "winner"), way.winner, [*reader.names["force"], DRAW], "force"
        )
        named = len(way.slain or way.escaped)
        if way.at_least and way.at_least > named:
            reader.fault((*where, "at_least"), f"only {named} models are named; lower 'at_least'")
        ways.append(way.model_copy(update={"winner": winner}))
    return tuple(ways)


def _mind_the_rules(reader: Reader, scenario: Scenario, board_rules: Mapping[Where, Rule]) -> None:
    for where, rule in board_rules.items():
        if fault := rule.fault(scenario):
            reader.fault(where, fault)
    for character in scenario.cast.values():
        if character.id in scenario.terrain:
            reader.fault(("terrain",), f"'{character.id}' names a model and a piece; rename one")
        for rule in character.rules:
            if fault := rule.fault(scenario):
                reader.fault(("forces", character.force), fault)


def _try_the_set_up(
    reader: Reader, scenario: Scenario, steps: Mapping[Where, Deployment], complete: bool
) -> None:
    """Deploy everyone as the game would suggest, to learn whether they fit."""
    battle = Battle(scenario, scenario.opening_state(), [])
    named: set[str] = set()
    for where, step in steps.items():
        who = scenario.names(step.models)
        if twice := named & set(step.models):
            reader.fault(where, f"'{min(twice)}' is deployed twice; leave it out of one step")
        elif step.of and not battle[step.of].on_table:
            if complete and step.of not in named:
                reader.fault((*where, "of"), f"'{step.of}' is not deployed yet; put its step first")
        elif step.at and scenario.terrain.area_at(step.at) is None:
            reader.fault((*where, "at"), "this point is off the board; move it, or enlarge 'size'")
        elif place := proposal(battle.view(), step):
            for model_id, at in place.suggested.items():
                battle.place(battle[model_id], at)
        else:
            site = site_of(battle, step).words().replace("the marked zone", "this zone")
            reader.fault(where, f"{who} cannot fit {site}; make more room, or field fewer models")
        named |= set(step.models)
    named |= {model_id for rule in scenario.rules for model_id in rule.brings_on()}
    if complete and (left_out := tuple(each for each in scenario.cast if each not in named)):
        who = scenario.names(left_out)
        reader.fault(("deployment",), f"{who} would never be on the board; add a step here")
