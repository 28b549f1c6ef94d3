"""Whether the parts of a board make a game together: all on the table, and room for everybody."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from math import pi

import shapely

from game.battle.battle import Battle
from game.battle.board_file import MOST_OVERHANG, Deployment, Victory
from game.battle.phases.deploy import proposal, site_of, unplaced
from game.battle.picking import sound_choice
from game.battle.reading import Where
from game.battle.references import references_in
from game.battle.rule import Rule
from game.battle.scenario import DRAW, Scenario
from game.core.schema import Spec
from game.core.spelling import suggestion
from game.core.yamlfile import Document
from game.table.terrain import Piece

NOT_SEATS = ("", DRAW, "unfinished")  # results are counted by seat, beside these
_NO_EXIT = "'{}' has no way off the board; add an 'exit' rule"


@dataclass(frozen=True)
class Draft:
    """As much of a board as could be read, and where each part was written.

    If the file has faults, what is left may refer to a model or a piece that is missing.
    """

    document: Document
    scenario: Scenario
    pieces: Mapping[Where, Piece]
    recruits: Mapping[str, Where]
    rules: Mapping[Where, Rule]
    options: Mapping[Where, Rule]
    steps: Mapping[Where, Deployment]
    endings: Mapping[Where, Victory]
    is_complete: bool  # no rule or step of the deployment was lost to a fault

    def has_all_for(self, spec: Spec) -> bool:
        """Whether everything that it refers to was read."""
        for key, refers_to in references_in(type(spec)).items():
            value = getattr(spec, key)
            if value and refers_to == "piece" and value not in self.scenario.terrain:
                return False
            models = value if refers_to == "models" else [value] if refers_to == "model" else ()
            if any(model and model not in self.scenario.cast for model in models):
                return False
        return True


def review(draft: Draft) -> None:
    """Records the faults that need no model to be placed."""
    scenario, fault = draft.scenario, draft.document.fault
    for where, what, shape in _shapes(draft):
        if trouble := _why_astray(scenario, what, shape):
            fault(where, trouble)
    for where, piece in draft.pieces.items():
        if piece.id in draft.recruits:
            fault((*where, "id"), f"'{piece.id}' names a model and a piece; rename one")
    for where, rule in draft.rules.items():
        if draft.has_all_for(rule) and (trouble := rule.fault(scenario)):
            fault(where, trouble)
        if rule.single and rule is not next(r for r in scenario.rules if r.name == rule.name):
            fault(where, f"a board can have only one '{rule.name}' rule; remove this one")
    for where, option in draft.options.items():
        if draft.has_all_for(option) and (trouble := option.fault(scenario)):
            fault(where, trouble)
        if option.name in (each.name for each in scenario.options if each is not option):
            fault(where, f"'{option.name}' is offered twice; remove one")
    troubles = {
        rule.fault(scenario): draft.recruits[character.id]
        for character in scenario.roster.values()
        for rule in character.rules
        if draft.has_all_for(rule)
    }
    for trouble, where in troubles.items():
        if trouble:
            fault(where, trouble)
    if draft.is_complete:
        _mind_the_endings(draft)
    _mind_the_seats(draft)
    _mind_the_skirmish(draft)


def try_the_set_up(draft: Draft) -> None:
    """Deploy everyone as the game would suggest, and record who does not fit."""
    fault = draft.document.fault
    pieces = [p for p in draft.pieces.values() if not _why_astray(draft.scenario, "", p.polygon)]
    terrain = replace(draft.scenario.terrain, pieces=tuple(pieces))
    draft = replace(draft, scenario=replace(draft.scenario, terrain=terrain))
    whole = filter(draft.has_all_for, draft.scenario.rules)
    usable = tuple(rule for rule in whole if not rule.fault(draft.scenario))
    scenario = replace(draft.scenario, rules=usable)
    battle = Battle(scenario, scenario.opening_state(), [])
    named = {each.id for each in scenario.cast.values() if each.rider or each.passenger_of}
    crew = {each.id for each in scenario.cast.values() if each.aboard}
    for where, step in draft.steps.items():
        known = step.model_copy(update={"models": tuple(m for m in step.models if m in battle)})
        if twice := named & set(step.models):
            fault(where, f"'{min(twice)}' is deployed twice; leave it out of one step")
        elif step.models and all(each in crew for each in step.models):
            fault(where, f"'{step.models[0]}' comes on with its War Beast; remove this step")
        elif late := next((each for each in step.of if each not in named), None):
            if draft.is_complete:
                fault((*where, "of"), f"'{late}' is not deployed yet; put its step first")
        elif known.models and draft.has_all_for(known):
            _try_the_step(draft, battle, where, known)
        named |= set(step.models)
    rules = [*draft.rules.values(), *(r for each in scenario.cast.values() for r in each.rules)]
    named |= crew | {model_id for rule in rules for model_id in rule.brings_on()}
    if draft.is_complete and (left_out := tuple(m for m in scenario.roster if m not in named)):
        who = scenario.names(left_out)
        fault(("deployment",), f"{who} would never be on the board; add a step to 'deployment'")
    if draft.is_complete and len(usable) == len(draft.rules):
        _mind_the_exits(draft, battle)


def _try_the_step(draft: Draft, battle: Battle, where: Where, step: Deployment) -> None:
    scenario, fault = draft.scenario, draft.document.fault
    points = {(*where, "near", n): point for n, point in enumerate(step.near)}
    points |= {(*where, "each_at", n): point for n, point in enumerate(step.each_at)}
    points |= {(*where, "one_of", n): point for n, point in enumerate(step.one_of)}
    points |= {(*where, "at"): step.at} if step.at else {}
    astray = [place for place, point in points.items() if scenario.terrain.area_at(point) is None]
    for place in astray:
        fault(place, "this point is off the board; move it, or enlarge 'size'")
    if astray or (step.zone and _why_astray(scenario, "", step.zone.geometry())):
        return
    if not all(battle[each].on_table for each in step.of):  # its own step has been blamed
        return
    view = battle.view()
    extra = sound_choice(unplaced(view, step.among), step.and_any or 0)
    if len(extra) < (step.and_any or 0):
        fault((*where, "and_any"), f"only {len(extra)} of these are left to pick from; lower it")
    bases = sum(pi * each.base.radius**2 for each in (*unplaced(view, step.models), *extra))
    is_hopeless = step.zone is not None and bases > step.zone.geometry().area
    if not bases:  # an earlier step has picked them all
        return
    if not is_hopeless and (offer := proposal(view, step, extra)):
        for model_id, at in offer.suggested.items():
            battle.place(battle[model_id], at)
    else:
        who = scenario.names(step.models)
        site = site_of(battle, step).words().replace("the marked zone", "this zone")
        fault(where, f"{who} cannot fit {site}; make more room, or field fewer models")


def _shapes(draft: Draft) -> Iterator[tuple[Where, str, shapely.Polygon]]:
    for where, piece in draft.pieces.items():
        yield where, piece.kind, piece.polygon
    for where, step in draft.steps.items():
        if step.zone:
            yield (*where, "zone"), "zone", step.zone.geometry()
    for force in draft.scenario.forces.values():
        for goal in force.goals:
            if goal.hold:
                yield ("forces", force.id, "goals"), "ground to hold", goal.hold.geometry()


def _why_astray(scenario: Scenario, what: str, shape: shapely.Polygon) -> str:
    terrain = scenario.terrain
    if not any(shape.intersects(shapely.box(*area)) for area in terrain.areas):
        return f"this {what} is off the board; move it, or enlarge 'size'"
    if not shapely.box(*terrain.bounds).buffer(MOST_OVERHANG, join_style="mitre").covers(shape):
        return f"this {what} reaches over {MOST_OVERHANG} inches off the board; make it smaller"
    return ""


def _mind_the_endings(draft: Draft) -> None:
    """Some are met only by the work of a rule."""
    rules, fault = draft.scenario.rules, draft.document.fault
    outcomes = [outcome for rule in rules for outcome in rule.outcomes]
    for where, way in draft.endings.items():
        if way.at_game_end and not any(rule.calls_time for rule in rules):
            advice = "nothing calls time on this game; add a 'random-end' rule"
            fault((*where, "at_game_end"), advice)
        if way.captured and not any(rule.takes_captives for rule in rules):
            fault((*where, "captured"), "nobody can be carried off; add a 'capture' rule")
        if way.and_ahead and not any(rule.keeps_score for rule in rules):
            advice = "nothing says who is ahead; add a 'control' or a 'spoils' rule"
            fault((*where, "and_ahead"), advice)
        if way.when and way.when not in outcomes:
            advice = suggestion(way.when, outcomes) if outcomes else "add one that does"
            fault((*where, "when"), f"no rule here brings about '{way.when}'; {advice}")


def _mind_the_seats(draft: Draft) -> None:
    scenario, fault = draft.scenario, draft.document.fault
    seats = {("forces", force.id): force.seat for force in scenario.forces.values()}
    if len(seats) > 1 and len(set(seats.values())) == 1:
        fault(("forces",), "every force has the same seat; give the opponent another")
    seats.pop(("forces", DRAW), None)  # it has been told to change its name
    own = {draft.recruits[c.id]: c.seat for c in scenario.roster.values() if c.seat is not None}
    for where, seat in (*seats.items(), *own.items()):
        if seat in NOT_SEATS:
            fault((*where, "seat"), f"a seat cannot be called '{seat}'; choose another name")


def _mind_the_skirmish(draft: Draft) -> None:
    """Any two companies must be able to take the place of a location's own."""
    scenario, marks = draft.scenario, draft.scenario.heading.skirmish
    if marks is None:
        return
    wholes = [{c.id for c in scenario.roster.values() if c.force == f} for f in scenario.forces]
    late = {m for c in scenario.roster.values() for rule in c.rules for m in rule.brings_on()}
    wholes += [whole - late for whole in wholes]
    troubles = {
        "a skirmish is between two forces; keep only two": len(scenario.forces) > 2,
        "a skirmish needs ground to hold; tag one to five pieces 'objective'": not (
            1 <= sum("objective" in piece.tags for piece in scenario.terrain.pieces) <= 5
        ),
        "the prize is off the board; move it": scenario.terrain.area_at(marks.prize) is None,
        "both forces have the same edge; change one": len(set(marks.edges)) == 1,
        "for a skirmish, each step of the deployment must name a whole force": any(
            set(step.models) not in wholes for step in scenario.deployment
        ),
    }
    for trouble in filter(troubles.get, troubles):
        draft.document.fault(("skirmish",), trouble)


def _mind_the_exits(draft: Draft, battle: Battle) -> None:
    can_leave = {model for marker in battle.markers() for model in marker.exit_for}
    for where, way in draft.endings.items():
        if len(can_leave & set(way.escaped)) < (way.at_least or len(way.escaped)):
            stuck = next((each for each in way.escaped if each not in can_leave), None)
            if stuck:
                draft.document.fault((*where, "escaped"), _NO_EXIT.format(stuck))
        for key in "cut_off", "and_escaped":
            if stuck := next((each for each in getattr(way, key) if each not in can_leave), None):
                draft.document.fault((*where, key), _NO_EXIT.format(stuck))
