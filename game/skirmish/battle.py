"""From a location, a way to win and two companies, to a battle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import shapely

from game.battle import ground
from game.battle.board_file import SkirmishGround
from game.battle.loading import read_board, reread_board, rule_name
from game.battle.locations.place import nearest_on
from game.battle.rules.breaking import Breaking
from game.battle.scenario import DRAW, Scenario
from game.core.errors import BadFile, BadInput
from game.core.schema import as_spelt_in
from game.core.spelling import slug
from game.core.words import sentence
from game.core.yamlfile import Document
from game.skirmish.company import Company, Squad
from game.skirmish.contests import OBJECTIVE, Contest, Ground
from game.table.terrain import Edge

CAMP_INSET = 1.5


def is_a_location(board: object) -> bool:
    return isinstance(board, Scenario) and board.heading.skirmish is not None


def skirmish(
    location: Scenario, contest: Contest, companies: Sequence[Company | None] = (None, None)
) -> Scenario:
    """A company of None is the location's own. Raises BadInput if they do not make a game."""
    if (marks := location.heading.skirmish) is None:
        raise BadInput(f"{location.title} is no location: its board has no 'skirmish' key")
    for company in filter(None, companies):
        for _, fault in company.faults():
            raise BadInput(sentence(f"{company.name} cannot take the field: {fault}"))
    forces = _forces(location, companies)
    terms = contest.terms(_ground(location, marks, companies))
    rules = list(location.source.get("rules") or ())
    if Breaking.name not in map(rule_name, rules):
        rules.append({"rule": Breaking.name, "models": list(forces)})
    board = {key: value for key, value in location.source.items() if key != "variants"} | {
        "forces": {key: force | {"goals": terms.goals[key]} for key, force in forces.items()},
        "rules": [*rules, *terms.rules],
        "victory": terms.victory,
    }
    try:
        made = read_board(Document.of(board, location.id), location.id)
    except BadFile as bad:
        raise BadInput(sentence(f"At {location.title}, {bad.faults[0].message}")) from None
    label = {key: location.source[key] for key in location.source if key == "variants"}
    source = {**made.source, **label}
    return replace(made, source=source, variant=location.variant, variants=location.variants)


def on_parade(squad: Squad) -> Scenario:
    """A board with nothing on it but one squad as its Good force, for reading out its rules."""
    alone = replace(squad, wargear=tuple(o.id for o in squad.options if not o.is_a_berth))
    forces = {
        "good": {"models": Company("", (alone,)).recruits("good")},
        "evil": {"models": [{"profile": squad.profile, "id": "onlooker"}]},
    }
    dusk = {"winner": DRAW, "after_turn": 1, "reason": "Dismissed"}
    board = {"title": "Parade", "size": [24, 24], "forces": forces, "victory": [dusk]}
    return reread_board(Document.of(board, "parade"), "parade")


def _forces(location: Scenario, companies: Sequence[Company | None]) -> dict[str, dict[str, Any]]:
    written = {slug(key): force for key, force in location.source["forces"].items()}
    forces: dict[str, dict[str, Any]] = {}
    for force, company in zip(location.forces.values(), companies, strict=True):
        own = written[force.id]
        name = company.name if company else force.name
        is_taken = any(each["name"] == name for each in forces.values())
        forces[force.id] = {
            "name": f"{name[:70]} (second)" if is_taken else name,
            "alignment": force.alignment,
            "seat": force.seat,
            "models": company.recruits(force.id) if company else own[as_spelt_in(own, "models")],
        }
    return forces


def _ground(location: Scenario, marks: SkirmishGround, given: Sequence[Company | None]) -> Ground:
    first, second = location.forces
    sizes = {
        force: company.size if company else sum(c.force == force for c in location.roster.values())
        for force, company in zip(location.forces, given, strict=True)
    }
    objectives = tuple(piece for piece in location.terrain.pieces if OBJECTIVE in piece.tags)
    homes = tuple(_camp(location, edge) for edge in marks.edges)
    return Ground((first, second), sizes, marks, objectives, homes)


def _camp(location: Scenario, edge: Edge) -> tuple[float, float]:
    """The spot of open floor that is nearest to the middle of an edge."""
    west, south, east, north = location.terrain.areas[0]
    x = {"west": west, "east": east}.get(edge, (west + east) / 2)
    y = {"south": south, "north": north}.get(edge, (south + north) / 2)
    inside = shapely.box(west, south, east, north).buffer(-CAMP_INSET)
    floor = ground.floor_of(location.terrain).buffer(-0.6).intersection(inside)
    return nearest_on(floor or inside, (x, y))
