"""The models on the table: their tokens, whoever shares their bases, and their marks."""

from collections.abc import Collection, Mapping
from math import dist
from zlib import crc32

from pygame import Surface, Vector2
from pygame.transform import smoothscale_by

from game.battle.field import Field
from game.battle.fights.support import supports
from game.battle.model import Model
from game.battle.state import Phase, Thing, Where
from game.table.base import Base
from game.table.units import Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.symbols import BADGES, marks_of, number_of, side_of, wargear_of
from game.ui.kit import theme
from game.ui.kit.canopy import FOLIAGE, canopy
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import arm
from game.ui.kit.tokens import (
    OUTLINE,
    SYMBOL_BELOW,
    badge,
    badge_offset,
    capsule,
    counter,
    numeral,
    token,
)
from game.ui.kit.wargear import wargear, wargear_offset

FINGER = 16  # units: the least radius that can be pointed at
SMALLEST, SMALLEST_WARGEAR = 12, 20  # units across a token, and up a spear
CROWN, TRUNK = 2.5, 0.56  # a tree's leaves and its emblem, in widths of its base


def model_at(
    field: Field, camera: Camera, point: Point, spots: Mapping[str, Point] | None = None
) -> Model | None:
    """The model under a point. `spots` are for any that are drawn away from their true places."""
    spots = {**{model.id: model.at for model in field.models}, **(spots or {})}

    def beyond_its_edge(model_id: str) -> float:
        base = field[model_id].base_at(spots[model_id])
        spare = max(0.0, FINGER / camera.zoom - base.radius)
        return base.gap(Base(point, 0)) - spare

    nearest = min((each for each in spots if each in field), key=beyond_its_edge, default=None)
    return field[nearest] if nearest and beyond_its_edge(nearest) <= 0.03 else None


def aboard(model: Model) -> list[Model]:
    """Those who share its base: its mount, and its Passenger or load."""
    return [each for each in (model.mount, model.carried) if each]


def disc_of(model: Model, host_at: Point | None = None) -> Base:
    """Where its token is drawn. One that shares a base is a small token on that base's rim."""
    host = model.host
    if host is None:
        return model.base
    (x, y), radius = host_at or host.at, host.base.radius
    size = min(0.4, radius * 0.72)
    dx, dy = arm(max(radius - 0.1, size + 0.26), 205 if model.state.where is Where.RIDDEN else 25)
    return Base((x + dx, y + dy), size)


def aboard_at(field: Field, point: Point) -> Model | None:
    """The mount, Passenger or load under a point."""
    discs = ((each, disc_of(each)) for model in field.models for each in aboard(model))
    return next((each for each, disc in discs if dist(disc.at, point) <= disc.radius), None)


def held_by(model: Model) -> list[Thing]:
    return [thing for thing in model.field.state.things.values() if thing.bearer == model.id]


def has_finished(model: Model) -> bool:
    """Whether it has had its go in this phase."""
    phase, move = model.field.state.phase, model.state.move
    if phase is Phase.SHOOT:
        return model.did("shot")
    return phase is Phase.MOVE and move is not None and (move.over or move.left < 0.05)


def draw_canopies(ui: Canvas, camera: Camera, spots: Mapping[Model, Point]) -> None:
    """The leaves of models that are trees. They go under every token and every overlay."""
    for model, at in spots.items():
        if model.is_a("Tree") and camera.sees(at, -4):
            across = round(2 * model.base.radius * camera.ppi * CROWN)
            number = crc32(model.id.encode()) % len(FOLIAGE)
            ui.put(canopy(number, across), camera.to_screen(at))


def width_of(ui: Canvas, camera: Camera, model: Model) -> int:
    """Of its token, in pixels."""
    return round(max(2 * model.base.radius * camera.ppi, ui.px(SMALLEST)))


def token_of(
    ui: Canvas, camera: Camera, model: Model, selected: bool = False, ghost: bool = False
) -> Surface:
    base, emblem, side = model.base, model.profile.emblem, side_of(model)
    diameter, wounds = width_of(ui, camera, model), _pips(model)
    look = {"dim": _is_dim(model) and not (selected or ghost), "selected": selected, "ghost": ghost}
    if model.is_a("Tree"):
        return token(emblem, side, round(diameter * TRUNK), wounds=wounds, symbol=False, **look)
    if base.half_spine:
        length = diameter + 2 * base.half_spine * camera.ppi
        return capsule(emblem, side, diameter, length, base.facing, wounds=wounds, **look)
    return token(emblem, side, diameter, wounds=wounds, prone=model.is_prone, **look)


def draw_token(
    ui: Canvas,
    camera: Camera,
    model: Model,
    at: Point,
    *,
    selected: bool = False,
    ghost: bool = False,
    lift: float = 1.0,
) -> None:
    """`lift` enlarges one that is in the air."""
    if model.is_a("Tree"):  # a ring marks its base, so that the boughs show through
        edge, colour = model.base.radius - ui.px(4) / camera.ppi, theme.SIDES[side_of(model)].text
        ink.ring(ui, camera, at, edge, theme.GOLD if selected else colour, 1.5)
    picture = token_of(ui, camera, model, selected, ghost)
    ui.put(picture if lift == 1 else smoothscale_by(picture, lift), camera.to_screen(at))


def draw_wargear(ui: Canvas, camera: Camera, model: Model, at: Point) -> None:
    """A second weapon goes in the other hand."""
    diameter, centre = width_of(ui, camera, model), camera.to_screen(at)
    height = round(max(min(diameter, 1.3 * camera.ppi), ui.px(SMALLEST_WARGEAR)))
    for number, name in enumerate(wargear_of(model)):
        offset = wargear_offset(name, max(diameter, height))
        offset.x = -abs(offset.x) if number else offset.x
        ui.put(wargear(name, height, _is_dim(model)), offset + centre)


def draw_supports(ui: Canvas, camera: Camera, field: Field, spots: Mapping[Model, Point]) -> None:
    """An arrowhead where each Supporting spear touches its friend."""
    for spear, friend in ((field[a], field[b]) for a, b in supports(field).items()):
        if spear in spots and friend in spots:
            start, end = (Vector2(camera.to_screen(spots[each])) for each in (spear, friend))
            share = spear.base.radius / (spear.base.radius + friend.base.radius)
            size = max(ui.px(6), 0.2 * camera.ppi)
            ink.chevron(ui, start.lerp(end, share), end - start, size, theme.GOLD)


def draw_cargo(
    ui: Canvas, camera: Camera, model: Model, at: Point, selected: str | None, gone: Collection[str]
) -> None:
    """All that is on its base besides itself. Those who are `gone` are being set down."""
    diameter = 2 * model.base.radius * camera.ppi
    has_room = diameter >= SYMBOL_BELOW  # a mount's token would otherwise hide its rider's
    for other in aboard(model):
        if other.id in gone or (other is model.mount and not has_room):
            continue
        disc = disc_of(other, at)
        across = round(max(2 * disc.radius * camera.ppi, ui.px(15)))
        picture = token(
            other.profile.emblem,
            side_of(other),
            across,
            wounds=_pips(other),
            dim=not other.state.wounds,
            selected=other.id == selected,
            symbol=False,
        )
        ui.put(picture, camera.to_screen(disc.at))
    for thing in held_by(model):
        across = round(max(diameter * 0.6, ui.px(20)))
        ui.put(counter(thing.icon, across), camera.to_screen(at) + arm(diameter * 0.58, -25))


def draw_marks(ui: Canvas, camera: Camera, model: Model, at: Point) -> None:
    centre, diameter = Vector2(camera.to_screen(at)), 2 * model.base.radius * camera.ppi
    seed, marks = sum(map(ord, model.id)), marks_of(model)
    if "ablaze" in marks:
        for n, (dx, dy) in enumerate(((-0.25, 0.1), (0.25, 0.15), (0, -0.15))):
            ui.flame(centre + Vector2(dx, dy) * diameter, diameter * 0.2, seed + n)
    if "brand" in marks:
        ui.flame(centre + Vector2(0.52, -0.3) * diameter, max(3, diameter * 0.12), seed)
    size = round(min(max(diameter * 0.42, ui.px(17)), ui.px(28)))
    is_symbol = diameter < SYMBOL_BELOW
    if number := number_of(model):
        reach = 0.3 if model.is_a("Tree") else 0.48
        place = centre if is_symbol else centre + arm(diameter * reach, 42)
        side = theme.SIDES[side_of(model)]
        colour, across = theme.GOLD if model.profile.is_hero else side.text, min(size, ui.px(22))
        fill = side.banner if is_symbol else OUTLINE  # it hides the symbol, so it shows the side
        ui.put(numeral(number, across, colour, fill), place)
    if diameter >= SYMBOL_BELOW * 0.7 or model.is_helpless:
        for n, mark in enumerate(each for each in marks if each in BADGES):
            offset = badge_offset(n, max(diameter, SYMBOL_BELOW))
            ui.put(badge(BADGES[mark], size), centre + offset.reflect((1, 0)))


def _is_dim(model: Model) -> bool:
    return model.field.recall(("dim", model.id), lambda: has_finished(model) or model.is_helpless)


def _pips(model: Model) -> tuple[int, int] | None:
    most = model.profile.wounds
    return (model.state.wounds, most) if most > 1 else None
