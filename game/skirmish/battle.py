"""From a location, a way to win and two companies, to a battle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import shapely

from game.battle import ground
from game.battle.board_file import Deployment, SkirmishGround
from game.battle.loading import read_board, reread_board, rule_name
from game.battle.profiles import library
from game.battle.rules.breaking import Breaking
from game.battle.rules.ring import LostToTheRing, TheOneRing, ThePrecious
from game.battle.rules.watcher import FromTheDeep
from game.battle.scenario import DRAW, Scenario
from game.core.errors import BadFile, BadInput
from game.core.schema import as_spelt_in
from game.core.spelling import slug
from game.core.words import sentence
from game.core.yamlfile import Document
from game.skirmish.armoury import profile_of
from game.skirmish.company import Company, Squad
from game.skirmish.contests import OBJECTIVE, Contest, Ground
from game.table.terrain import Edge

CAMP_INSET = 1.5
MORE_ROOM = (0, 3, 6)  # inches, on every side of a zone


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
    if any(map(_may_bear_the_ring, forces.values())):
        rules += [LostToTheRing.name] * (LostToTheRing.name not in map(rule_name, rules))
    board = {key: value for key, value in location.source.items() if key != "variants"} | {
        "forces": {key: force | {"goals": terms.goals[key]} for key, force in forces.items()},
        "rules": [*rules, *terms.rules],
        "victory": terms.victory,
    }
    made = _with_room(location, board)
    label = {key: location.source[key] for key in location.source if key == "variants"}
    source = {**made.source, **label}
    return replace(made, source=source, variant=location.variant, variants=location.variants)


def on_parade(squad: Squad) -> Scenario:
    """A board with nothing on it but one squad as its Good force, for reading out its rules."""
    alone = Squad(squad.profile)
    for option in (each for each in squad.options if not each.is_a_berth):  # it may be faulty
        alone = alone.with_option(option.id, squad.wargear.count(option.id))
    forces = {
        "good": {"models": Company("", (alone,)).recruits("good")},
        "evil": {"models": [{"profile": squad.profile, "id": "onlooker"}]},
    }
    dusk = {"winner": DRAW, "after_turn": 1, "reason": "Dismissed"}
    board = {"title": "Parade", "size": [24, 24], "forces": forces, "victory": [dusk]}
    return reread_board(Document.of(board, "parade"), "parade")


def _with_room(location: Scenario, board: dict[str, Any]) -> Scenario:
    """Both forces' zones grow until the companies fit."""
    for room in MORE_ROOM:
        steps = _deployment(location, board["forces"], room)
        try:
            return read_board(Document.of(board | {"deployment": steps}, location.id), location.id)
        except BadFile as bad:
            fault = bad.faults[0].message
    raise BadInput(sentence(f"At {location.title}, {fault}"))


def _deployment(location: Scenario, forces: dict[str, Any], room: float) -> list[dict[str, Any]]:
    """The location's own steps, without whoever waits in the deep."""
    steps, table = [], shapely.box(*location.terrain.bounds)
    for step, written in zip(location.deployment, location.source["deployment"], strict=True):
        force = location.cast[step.models[0]].force
        keys = {as_spelt_in(Deployment.model_fields, key): value for key, value in written.items()}
        entries = forces[force]["models"]
        ashore = [each for each in entries if not _has(each, FromTheDeep.name)]
        is_a_company = all("id" in each for each in entries)
        keys["models"] = [e["id"] for e in ashore] if is_a_company and ashore != entries else force
        if room and step.zone:
            grown = step.zone.geometry().envelope.buffer(room, join_style="mitre")
            keys["zone"] = {"rect": [*grown.intersection(table).bounds]}
        steps += [keys] * bool(keys["models"])
    return steps


def _may_bear_the_ring(force: dict[str, Any]) -> bool:
    return any(_has(each, TheOneRing.name, ThePrecious.name) for each in force["models"])


def _has(recruit: dict[str, Any], *rules: str) -> bool:
    profile = slug(recruit[as_spelt_in(recruit, "profile")])
    own = (*profile_of(profile).wargear, *profile_of(profile).rules) if profile in library() else ()
    return any(entry["rule"] in rules for entry in own)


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
    return ground.nearest_on(floor or inside, (x, y))
