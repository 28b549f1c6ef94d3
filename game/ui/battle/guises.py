"""How each model looks, as plain values, so that drawing a frame asks the rules nothing."""

from collections.abc import Callable, Iterable
from math import ceil, dist
from typing import NamedTuple

from pygame import Vector2

from game.battle.field import Field
from game.battle.fights.support import supports
from game.battle.magic.boons import Shining
from game.battle.model import Model
from game.battle.rules.flight import Fly
from game.battle.state import Phase, Thing
from game.core.words import counted, sentence
from game.table.base import Base
from game.table.units import Inches, Point
from game.ui.battle.symbols import BADGES, marks_of, number_of, side_of, wargear_of
from game.ui.kit.pixels import arm
from game.ui.kit.tokens import Wounds, condition_offset, number_offset

RAISED: Inches = 0.4  # anything lower is a deck or a kerb
AT_A_TIME = 30  # guises that a busy frame works out
WAR_BEAST = "War Beast"
BULKS = (WAR_BEAST, "Tree", "Kraken", "Spider", "Monster")
WINGED = "Winged"  # the bulk of whatever flies, or rides something that does
HEAD = 0.5  # the radius of a War Beast's head and tusks, which overhang its base, in that base's
A_MARK: Inches = 0.2  # the radius of a badge or a number, on a usual base


class Look(NamedTuple):
    """All that decides the picture of a token and its wargear. A rank of like models shares one."""

    emblem: str
    side: str
    radius: Inches
    half_spine: Inches
    facing: float  # 0 for a round base
    bulk: str  # the first of BULKS that it is, if any
    wounds: Wounds | None
    dim: bool
    prone: bool
    wargear: tuple[str, ...]
    howdah: bool = False
    pose: int | None = None  # how far it is through a stride, if it is under way


class Guise(NamedTuple):
    look: Look
    name: str
    number: str
    is_hero: bool
    is_named: bool  # rather than known by its kind and its number
    is_helpless: bool
    is_laden: bool  # something or somebody shares its base
    marks: tuple[str, ...]
    plights: tuple[str, ...]  # its badges, in words
    light: Inches | None  # how far beyond its base it shines
    storeys: int
    taken_places: tuple[int, ...] = ()  # for a badge on its rim, by a neighbour's number

    @property
    def badges(self) -> list[str]:
        """Those of its marks that its wargear does not show already."""
        return [each for each in self.marks if each in BADGES and each not in self.look.wargear]


class Standing(NamedTuple):
    """A model as it is to be drawn in this frame."""

    model: Model
    guise: Guise
    at: Point

    @property
    def base(self) -> Base:
        look = self.guise.look
        return Base(self.at, look.radius, look.half_spine, look.facing)


class Wardrobe:
    """Everybody's guise. After an event, only those that it could have changed are worked out."""

    def __init__(self) -> None:
        self._circumstances: object = None
        self._kept: dict[Model, tuple[object, Standing]] = {}
        self._moment: object = None
        self._standings: dict[Model, Standing] = {}
        self.supports: dict[str, str] = {}  # the friend whom each spear is seen to Support

    def standings(self, field: Field, has_time: Callable[[], bool]) -> dict[Model, Standing]:
        """Of the models on the table, where the events so far have left them.

        Until a frame `has_time` for working out the changes, they keep their old guises.
        """
        moment = field.recall(self, object)
        if moment is not self._moment:
            if not (has_time() and self._bring_up_to_date(field, has_time)):
                return {model: self._as_it_was(model) for model in field.models}
            self._moment = moment
            self._standings = {m: _among_neighbours(self._kept[m][1]) for m in field.models}
        return self._standings

    def _as_it_was(self, model: Model) -> Standing:
        at, was = model.state.at, self._standings.get(model)
        if was and was.at == at:
            return was
        return Standing(model, was.guise if was else guise_of(model), at)

    def _bring_up_to_date(self, field: Field, has_time: Callable[[], bool]) -> bool:
        """Returns whether there was time for them all."""
        state, self.supports = field.state, supports(field)
        auras = [effect for effect in state.effects if effect.rule.aura]
        circumstances = state.phase, state.terrain, dict(state.notes), auras
        if circumstances != self._circumstances:
            self._circumstances, self._kept = circumstances, {}
        burdens, changed = _burdens(field), 0
        for model in field.models:
            own = state.models[model.id]
            causes = own, burdens.get(model.id), self.supports.get(model.id)
            is_changed = model not in self._kept or self._kept[model][0] != causes
            if is_changed or own.shielding:  # which hangs on its whole Fight
                self._kept[model] = causes, Standing(model, guise_of(model), own.at)
            changed += is_changed
            if is_changed and changed % AT_A_TIME == 0 and not has_time():
                return False
        return True


def guise_of(model: Model) -> Guise:
    return model.field.recall(("guise", model.id), lambda: _work_out(model))


def standing_at(model: Model, guise: Guise, at: Point) -> Standing:
    """Of one that is drawn away from its true place."""
    return Standing(model, guise._replace(storeys=_storeys_at(model.field, at)), at)


def heads_of(standings: Iterable[Standing]) -> list[Base]:
    """Of those who are War Beasts."""
    beasts = (each.base for each in standings if each.guise.look.bulk == WAR_BEAST)
    noses = ((base, arm(base.half_spine + base.radius, base.facing) + base.at) for base in beasts)
    return [Base((x, y), base.radius * HEAD) for base, (x, y) in noses]


def aboard(model: Model) -> list[Model]:
    """Those who share its base: its mount, and its Passenger or load."""
    return [each for each in (model.mount, model.carried) if each]


def held_by(model: Model) -> list[Thing]:
    return [thing for thing in model.field.state.things.values() if thing.bearer == model.id]


def pips_of(model: Model) -> Wounds | None:
    most = model.profile.wounds
    return (model.state.wounds, most) if most > 1 else None


def _among_neighbours(standing: Standing) -> Standing:
    """Its badges keep off the numbers of those who stand against it."""
    model, guise, (x, y) = standing
    if not (guise.marks and guise.badges):
        return standing
    numbers = [
        number_offset(2 * other.base.radius) + Vector2(other.at[0] - x, y - other.at[1])
        for other in model.field.near(model.base, 2 * A_MARK, aloft=True)
        if other is not model and number_of(other)
    ]
    places = (condition_offset(n, 2 * guise.look.radius) for n in range(2))
    taken = (n for n, at in enumerate(places) if any(dist(at, to) < 2 * A_MARK for to in numbers))
    return Standing(model, guise._replace(taken_places=tuple(taken)), standing.at)


def _burdens(field: Field) -> dict[str | None, list[object]]:
    """The effects on each model, and whoever and whatever it carries."""
    state = field.state
    burdens: dict[str | None, list[object]] = {}
    for effect in state.effects:
        burdens.setdefault(effect.on, []).append(effect)
    for thing in state.things.values():
        burdens.setdefault(thing.bearer, []).append(thing)
    for other in state.models.values():
        if other.host:
            burdens.setdefault(other.host, []).append(other)
    return burdens


def _work_out(model: Model) -> Guise:
    base, marks, number = model.base, marks_of(model), number_of(model)
    is_hero, is_helpless, carried = model.profile.is_hero, model.is_helpless, model.carried
    look = Look(
        model.profile.emblem,
        side_of(model),
        base.radius,
        base.half_spine,
        base.facing if base.half_spine else 0,
        WINGED if _has_wings(model) else next(filter(model.is_a, BULKS), ""),
        pips_of(model),
        is_helpless or _has_finished(model),
        model.is_prone,
        tuple(wargear_of(model)),
        model.howdah is not None,
    )
    name = sentence(model.name.removeprefix("the "))
    name = _with_its_wounds(name, model) if model.is_war_beast else name
    plights = dict.fromkeys(each.label for each in model.conditions if each.showing(model))
    is_named = (is_hero or model.name[0].isupper()) and bool(carried or not number)
    light = model.has(Shining) if "light" in marks else None
    return Guise(
        look,
        f"{name} with {carried}" if carried else name,
        number,
        is_hero,
        model.is_war_beast or is_named,
        is_helpless,
        bool(aboard(model) or held_by(model)),
        tuple(marks),
        tuple(plights) or ("Prone",) * model.is_prone,
        light.reach if light else None,
        _storeys_at(model.field, model.at),
    )


def _with_its_wounds(name: str, beast: Model) -> str:
    howdah = [f"howdah {beast.howdah.state.wounds}"] if beast.howdah else []
    return " · ".join([name, counted(beast.state.wounds, "Wound"), *howdah])


def _has_wings(model: Model) -> bool:
    return any(each and each.has(Fly) for each in (model, model.mount))


def _has_finished(model: Model) -> bool:
    """Whether it has had its go in this phase."""
    phase, move = model.field.state.phase, model.state.move
    if phase is Phase.SHOOT:
        return model.did("shot")
    return phase is Phase.MOVE and move is not None and (move.over or move.left < 0.05)


def _storeys_at(field: Field, at: Point) -> int:
    """How high a spot is, in whole inches."""
    height = field.terrain.elevation_at(at)
    return ceil(height) if height >= RAISED else 0
