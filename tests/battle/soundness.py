"""What must be true of a battle at every moment, measured without the engine's own judge."""

import shapely

from game.battle import fold, ground
from game.battle.locations.streets import InTheOuthouse
from game.battle.rule import Deed
from game.table.terrain import Going

OVERLAP = 0.006
TOUCH = 0.01


def faults(game):
    field = game.view()
    yield from _on_the_table(field)
    for model in field.everyone:
        if min(model.state.wounds, model.state.might, model.state.will, model.state.fate) < 0:
            yield f"{model} has less than nothing"
    if game.decision and game.decision.kind in ("declare", "declare-idle", "move", "shoot"):
        yield from _in_combat(field)  # in mid-Fight, losers have stepped back but are not yet free


def folded(game):
    """The state that the log adds up to. Each move must start where the last one ended."""
    state = game.scenario.opening_state()
    for event in game.events:
        if event.kind == "moved":
            assert tuple(event["path"][0]) == state.models[event["model"]].at, event
        fold.apply(state, event)
    return state


def _on_the_table(field):
    models = field.models
    cores = shapely.STRtree([model.base.core for model in models])
    widest = max((model.base.radius for model in models), default=0)
    for a, b in cores.query(cores.geometries, "dwithin", 2 * widest).T:
        one, other = models[a], models[b]
        if a < b and one.gap(other) < -OVERLAP and one.aboard is not other:
            yield from [f"{one} overlaps {other}"] * (other.aboard is not one)
    terrain = field.terrain
    solids = terrain.with_going(Going.IMPASSABLE) + terrain.with_going(Going.OBSTACLE)
    outlines = shapely.STRtree([piece.polygon for piece in solids])
    for rider in (model for model in field.models if model.aboard):
        if rider.is_engaged or rider.base.gap_to(rider.aboard.base.core) > rider.aboard.base.radius:
            yield f"{rider} is not safe in the howdah"
    for model in field.afoot:
        area = terrain.area_at(model.at)
        if not area or model.base.gap_to(shapely.box(*area).boundary) < -OVERLAP:
            yield f"{model} is off the board"
        for near in outlines.query(model.base.core, "dwithin", model.base.radius):
            piece = solids[near]
            if _is_shut_in(model, piece):
                continue
            if 2 * piece.height >= model.height and model.base.gap_to(piece.polygon) < -OVERLAP:
                yield f"{model} stands in {piece.id}"
        if terrain.void_at(model.at):
            yield f"{model} stands on nothing"
        if model.is_swimming and model.why_not(Deed.SWIM):
            yield f"{model} is in water that it may not enter"
        if model.state.on != getattr(terrain.surface_at(model.at), "id", None):
            yield f"{model} is not on {model.state.on}"
        if not model.state.wounds:
            yield f"{model} has no Wounds"


def _is_shut_in(model, piece):
    """An outhouse is solid to all but its one occupant, whose centre is then inside it."""
    inside = model.has(InTheOuthouse)
    return inside and inside.outhouse == piece.id and piece.covers(model.at)


def _in_combat(field):
    for link in field.state.engagements:
        one, other = field[link.attacker], field[link.defender]
        if not (one.on_table and other.on_table and one.is_enemy_of(other)):
            yield f"{one} cannot be fighting {other}"
        elif one.gap(other) > TOUCH + _span(field, link):
            yield f"{one} is Engaged with {other} from afar"


def _span(field, link):
    """The gap that may lie between two who fight. A giant ignores a low barrier."""
    if link.barrier:
        return 2.1 if field.terrain[link.barrier].going is Going.GAP else 1
    barriers = ground.barriers_of(field[link.defender])
    return int(any(field[link.attacker].height > 2 * piece.height for piece in barriers))
