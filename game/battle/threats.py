"""What a model could do, or have done to it, if things stood a little differently."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.battle.beasts.places import spot_of
from game.battle.field import Field
from game.battle.magic.casting import Power, will_to_cast
from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.moving import route_for
from game.battle.own_move import allowance_of
from game.battle.route import Route, Terms
from game.battle.rule import Deed
from game.battle.shooting import aim
from game.battle.state import Phase, Until
from game.table.units import Point


@dataclass(frozen=True)
class Threat:
    by: str
    deed: Deed  # CHARGE or SHOOT


def supposing(model: Model, at: Point) -> Model:
    """The model on a field of its own, standing somewhere else."""
    state = model.field.state.copy()
    state.models[model.id] = replace(model.state, at=at)
    for rider in model.riders:
        spot = spot_of(model.base_at(at), rider.state.place)
        state.models[rider.id] = replace(rider.state, at=spot)
    return Field(model.field.scenario, state)[model.id]


def at_next_move(model: Model) -> Model:
    """The model as it will be when it next moves, if nobody moves before then."""
    field, state = model.field, model.field.state.copy()
    if state.phase is Phase.MOVE and model.state.move is None and not model.is_engaged:
        return model
    state.models = {i: replace(m, move=None, deeds=()) for i, m in state.models.items()}
    state.effects = tuple(effect for effect in state.effects if effect.until is Until.GAME)
    state.engagements = ()
    return Field(field.scenario, state)[model.id]


def next_route(model: Model) -> Route:
    """Its next full move, having stood up if it must."""
    model = at_next_move(model)
    allowance = 0.0 if model.why_not(Deed.MOVE) else allowance_of(model)
    left = allowance
    if model.is_prone:
        state = model.field.state.copy()
        state.models[model.id] = replace(model.state, prone=False)
        model, left = Field(model.field.scenario, state)[model.id], allowance / 2
    return route_for(model, Terms(left, allowance))


def threats_to(model: Model, at: Point) -> Iterator[Threat | None]:
    """Who could Charge it there, or shoot it from where they stand.

    One item for each enemy, None if it is harmless, so that the work can be spread over frames.
    """
    for enemy in supposing(model, at).enemies:
        route = next_route(enemy)
        foe, target = route.model, route.model.field[model.id]
        if route.menaces(target):
            yield Threat(enemy.id, Deed.CHARGE)
        else:
            yield Threat(enemy.id, Deed.SHOOT) if could_shoot(foe, target) else None


def could_shoot(model: Model, target: Model) -> bool:
    return any(not aim(model, weapon, target).refusal for weapon in model.all_of(Missile))


def could_cast_at(model: Model, target: Model) -> bool:
    if model.did("cast") or model.why_not(Deed.CAST) or not will_to_cast(model):
        return False
    powers = (power for power in model.all_of(Power) if target in power.candidates(model))
    return any(not power.why_not_at(model, target) for power in powers)
