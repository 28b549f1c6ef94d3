"""Corrections that the players agree: to a model's Wounds, Might, Will or Fate, or its position.

One is made between two actions, by the same events as any other change. The log only grows and the
dice are never wound back, so whatever has been rolled stands.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import dist

from game.battle import ground
from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.own_move import is_moving
from game.battle.placing import as_point
from game.battle.rule import Deed
from game.battle.state import Engagement, Phase, Step, Task, Where
from game.battle.victory import check_victory
from game.battle.wounds import slay
from game.core.decisions import Steps
from game.core.errors import Illegal
from game.core.words import inches, listed, sentence
from game.table.packing import nearest_fit
from game.table.sweep import has_room
from game.table.units import SLACK, Point, snap

CORRECTED = "corrected"  # the kind of its event, and the cause of its move
STORES = ("wounds", "might", "will", "fate")
LONGEST_REASON = 80


@dataclass(frozen=True)
class Correction:
    """Taking a model's last Wound slays it, and giving a casualty a position brings it back."""

    model: str
    stores: Mapping[str, int] = field(default_factory=dict)  # what each is to become
    at: Point | None = None
    reason: str = ""  # in the players' own words


def correctable(field: Field) -> list[Model]:
    """Those on the board, mounts and Passengers included, and then the casualties."""
    models = [field[each] for each in field.state.models]
    fallen = [m for m in models if has_fallen(m) and not m.character.rider]
    return [model for model in models if model.is_present] + fallen


def has_fallen(model: Model) -> bool:
    return model.state.where is Where.CASUALTY


def most(model: Model, store: str) -> int:
    """What its profile has, unless play has given it more."""
    return int(max(getattr(model.profile, store), getattr(model.state, store)))


def check(field: Field, correction: Correction) -> None:
    """Raises Illegal, with the reason, if the table cannot be put that way."""
    if correction.model not in field:
        raise Illegal(f"There is no model called “{correction.model}”.")
    if reason := _why_not(field[correction.model], correction):
        raise Illegal(sentence(reason))


def why_not_put(model: Model, at: Point) -> str:
    """Why it cannot be stood there. Control Zones and distance do not count."""
    if model.host:
        return f"{model} goes wherever {model.host} does."
    if at in _places_open_to(model).values():
        return ""
    if model.aboard:
        return f"{model} can be put only in a free place in the howdah."
    base, terrain = model.base_at(at), model.field.terrain
    for other in model.field.afoot:
        if other is not model and base.gap(other.base) < -SLACK:
            return f"{model} would overlap {other}."
    if not terrain.area_at(at) or terrain.void_at(at) or not _fits(model, at):
        return f"There is no room for {model} there."
    if terrain.deep_water_at(at) and (reason := model.why_not(Deed.SWIM)):
        return reason
    foes = _touching(model, at)
    if foes and (fought := next((m for m in (model, *foes) if m.did("fought")), None)):
        return f"{fought} has fought this turn, and no Duel is rolled again. Leave a gap."
    return ""


def spot_near(model: Model, wish: Point) -> Point:
    """The nearest spot with room for its base. A wish that overlaps a model ends in contact."""
    places, beast = _places_open_to(model).values(), model.character.aboard
    if beast and places and (model.aboard or model.base_at(wish).gap(model.field[beast].base) < -1):
        return min(places, key=lambda spot: dist(spot, wish))
    nearest = None if model.base.half_spine else nearest_fit(ground.bare_course(model), wish)
    return nearest or snap(wish)


def _amount(number: int, store: str) -> str:
    return "1 Wound" if (number, store) == (1, "wounds") else f"{number} {store.title()}"


def in_words(field: Field, correction: Correction) -> str:
    """What it changes, without a full stop."""
    model, at = field[correction.model], correction.at
    parts = [
        f"goes from {_amount(getattr(model.state, store), store)} to {value}"
        for store, value in _changed(model, correction)
    ]
    if at:
        parts.insert(
            0, "is brought back" if has_fallen(model) else f"is moved {inches(dist(model.at, at))}"
        )
        parts += [f"is in contact with {listed(foes)}"] if (foes := _touching(model, at)) else []
    return f"{model} {listed(parts)}"


def carry_out(battle: Battle, correction: Correction) -> None:
    """Make a correction that has been checked, and put what follows from it on the agenda."""
    model, reason = battle[correction.model], _plain(correction.reason)
    text = f"By agreement, {in_words(battle, correction)}."
    battle.emit(CORRECTED, f"{text} “{reason}”" if reason else text, model=model.id, reason=reason)
    for store, value in list(_changed(model, correction)):
        battle.emit("points", model=model.id, store=store, left=value)
    if correction.at:
        _put(battle, model, as_point(correction.at))
    is_paired = battle.state.phase in (Phase.SHOOT, Phase.FIGHT)
    is_squared_up = battle.state.step in (Step.HEROIC_COMBATS, Step.FIGHTS)
    again = [Task("pair")] * is_paired + [Task("square-up")] * is_squared_up
    battle.schedule(Task("after-correction", models=(model.id,)), *again)


@action("after-correction")
def after_correction(battle: Battle, task: Task) -> Steps[None]:
    """An action of its own, since a fall may ask questions. A mount's is seen to by its rider."""
    model = battle[task.models[0]]
    if not model.state.wounds and model.is_present and model.state.where is not Where.RIDDEN:
        yield from slay(battle, model, "slain", f"{model} is slain.")
    check_victory(battle)


def _why_not(model: Model, correction: Correction) -> str:
    if model not in correctable(model.field):
        is_mount = model.character.rider is not None
        return f"{model} is a lost mount." if is_mount else f"{model} is not on the board."
    for store, value in correction.stores.items():
        if store not in STORES:
            return f"Only {listed(map(str.title, STORES))} can be corrected."
        if type(value) is not int or not 0 <= value <= most(model, store):
            return f"{model} can have from 0 to {most(model, store)} {store.title()}."
    if len(correction.reason) > LONGEST_REASON:
        return f"A reason has at most {LONGEST_REASON} characters."
    wounds = correction.stores.get("wounds", model.state.wounds)
    at = None if correction.at is None else as_point(correction.at)
    if has_fallen(model) and not (wounds and at):
        return f"To come back, {model} needs {'a spot to stand on' if wounds else 'a Wound'}."
    if at and not wounds:
        return f"{model} cannot be both moved and slain."
    if at:
        return why_not_put(model, at)
    return "" if any(_changed(model, correction)) else "Nothing has been changed yet."


def _changed(model: Model, correction: Correction) -> Iterator[tuple[str, int]]:
    wanted = ((store, correction.stores[store]) for store in STORES if store in correction.stores)
    return ((store, value) for store, value in wanted if value != getattr(model.state, store))


def _places_open_to(model: Model) -> dict[int, Point]:
    """In the howdah where it began."""
    beast = model.character.aboard
    return model.field[beast].free_places if beast else {}


def _fits(model: Model, at: Point) -> bool:
    base = model.base_at(at)
    if not base.half_spine:
        return ground.bare_course(model).fits(at)
    return has_room(model.field.terrain, base, ())


def _touching(model: Model, at: Point) -> list[Model]:
    body = model.body_at(at)
    return [enemy for enemy in model.enemies if ground.in_contact(body, enemy.body)]


def _put(battle: Battle, model: Model, at: Point) -> None:
    """It keeps the record of what it has done this turn, so it does nothing twice."""
    foes = _touching(model, at)
    for link in model.engagements:
        if link.barrier or battle[link.other(model.id)] not in foes:
            battle.part(link)
    place = next((n for n, spot in _places_open_to(model).items() if spot == at), None)
    if place is not None and model.character.aboard:
        battle.embark(model, battle[model.character.aboard], place)
    elif has_fallen(model):
        battle.place(model, at)
    else:
        battle.move(model, [model.at, at], CORRECTED)
    engaged = {link.other(model.id) for link in model.engagements}
    for foe in (each for each in foes if each.id not in engaged):
        battle.engage(Engagement(model.id, foe.id))
    for each in filter(is_moving, (model, *foes) if foes else ()):
        end_move(battle, each)


def _plain(typed: str) -> str:
    """One line, with nothing in it that a console would act on."""
    return " ".join("".join(c if c.isprintable() else " " for c in typed).split())
