"""The models on the table: their tokens, whoever shares their bases, and their marks."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from math import dist
from zlib import crc32

import pygame
from pygame import Surface, Vector2
from pygame.transform import smoothscale_by

from game.battle.field import Field
from game.battle.ground import bearing
from game.battle.model import Model
from game.battle.state import Where
from game.table.base import Base
from game.table.units import MM_PER_INCH, Inches, Path, Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.guises import (
    WAR_BEAST,
    Guise,
    Look,
    Standing,
    aboard,
    guise_of,
    held_by,
    pips_of,
)
from game.ui.battle.symbols import BADGES, side_of
from game.ui.kit import figures, theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.canopy import FOLIAGE, canopy
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import SUN, arm
from game.ui.kit.stamps import Stamp, stamp, trimmed
from game.ui.kit.tokens import (
    DIM,
    OUTLINE,
    SYMBOL_BELOW,
    badge,
    capsule,
    condition_offset,
    counter,
    number_offset,
    numeral,
    token,
)
from game.ui.kit.wargear import wargear, wargear_offset

A_PLACE: Inches = 0.62  # from a rider, within which it is pointed at
WALKED_UP: Inches = 0.3  # between a spear and the friend whom it Supports
FINGER = 16  # units: the least radius that can be pointed at
SMALLEST, SMALLEST_WARGEAR = 12, 20  # units across a token, and up a spear
ALOFT, WINGBEATS = 1.25, 2.5  # how much larger wings look in the air; and beats a second
ROUGH_ABOVE = 160  # pixels across
BANNER = 1.4  # the height of one, in spears
FAR_SHIELD = 1.45  # times as large and as far out on a symbol, whose number would hide it
CROWN, TRUNK = 2.5, 0.56  # a tree's leaves and its emblem, in widths of its base


def model_at(
    field: Field, camera: Camera, point: Point, spots: Mapping[str, Point] | None = None
) -> Model | None:
    """The model under a point. `spots` are for any that are drawn away from their true places."""
    if camera.hides(point):
        return None
    true_spots, longest = field.recall("spots", lambda: _spots_of(field))
    spots = {**true_spots, **spots} if spots else true_spots
    if rider := _rider_at(field, point):
        return rider
    within = max(longest, FINGER / camera.zoom) + 0.1

    def beyond_its_edge(model_id: str) -> float:
        base = field[model_id].base_at(spots[model_id])
        spare = max(0.0, FINGER / camera.zoom - base.radius)
        return base.gap(Base(point, 0)) - spare

    near = (each for each, at in spots.items() if dist(at, point) < within and each in field)
    near = (each for each in near if not field[each].state.aboard)
    nearest = min(near, key=beyond_its_edge, default=None)
    return field[nearest] if nearest and beyond_its_edge(nearest) <= 0.03 else None


def _rider_at(field: Field, point: Point) -> Model | None:
    """Each has its own square of the howdah's floor, and the rest of the base is the beast's."""
    riders = field.recall("riders", lambda: [m for m in field.models if m.state.aboard])
    near = (each for each in riders if dist(each.at, point) <= A_PLACE)
    return min(near, key=lambda each: dist(each.at, point), default=None)


def handle_of(model: Model) -> Point:
    """A spot at which pointing finds this model and no other."""
    if not (model.is_war_beast and model.on_table):
        return disc_of(model).at
    base = model.base
    x, y = arm(base.half_spine + base.radius * 0.88, base.facing) + base.at
    return x, y


def _spots_of(field: Field) -> tuple[dict[str, Point], Inches]:
    """Where the models stand, and a length that no base reaches beyond from its centre."""
    profiles = (each.profile for each in field.scenario.cast.values())
    longest = max(each.base_length_mm or each.base_mm for each in profiles) / MM_PER_INCH
    return {model.id: model.state.at for model in field.models}, longest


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
    discs = field.recall(
        "aboard", lambda: [(each, disc_of(each)) for m in field.models for each in aboard(m)]
    )
    return next((each for each, disc in discs if dist(disc.at, point) <= disc.radius), None)


def draw_canopies(ui: Canvas, camera: Camera, standings: Iterable[Standing]) -> None:
    """The leaves of models that are trees. They go under every token and every overlay."""
    for model, guise, at in standings:
        if guise.look.bulk == "Tree" and camera.sees(at, -4):
            across = round(2 * guise.look.radius * camera.token_ppi * CROWN)
            number = crc32(model.id.encode()) % len(FOLIAGE)
            ui.put(canopy(number, across), camera.to_screen(at))


def width_of(ui: Canvas, camera: Camera, look: Look) -> int:
    """Of its token, in pixels."""
    return round(max(2 * look.radius * camera.token_ppi, ui.px(SMALLEST)))


def is_rough(camera: Camera, pixels: int) -> bool:
    """A large picture is slow to paint, so during a zoom it is enlarged from a smaller one."""
    return camera.is_zooming and pixels > ROUGH_ABOVE


def token_of(
    look: Look, diameter: int, ppi: float, selected: bool = False, ghost: bool = False
) -> Surface:
    emblem, side, wounds = look.emblem, look.side, look.wounds
    shade = {"dim": look.dim and not (selected or ghost), "selected": selected, "ghost": ghost}
    if look.bulk == "Tree":
        return token(emblem, side, round(diameter * TRUNK), wounds=wounds, symbol=False, **shade)
    length = diameter + 2 * look.half_spine * ppi
    if look.bulk == WAR_BEAST:
        swing = None if look.pose is None else figures.swing_of(look.pose)
        beast = _beast(round(length), diameter, look.facing, swing, look.howdah, ghost)
        return _dimmed(beast) if shade["dim"] else beast
    if look.half_spine:
        return capsule(emblem, side, diameter, length, look.facing, wounds=wounds, **shade)
    return token(emblem, side, diameter, wounds=wounds, prone=look.prone, **shade)


@cached_picture(megabytes=32)
def _beast(
    length: int, width: int, facing: float, swing: int | None, laden: bool, ghost: bool
) -> Surface:
    picture = figures.war_beast(length, width, facing, swing, laden)
    if not ghost:
        return figures.shadowed(picture, SUN * width * 0.07)
    picture.set_alpha(130)
    return picture


@cached_picture(megabytes=8)
def _dimmed(beast: Surface) -> Surface:
    picture = beast.copy()
    picture.fill(DIM, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def token_stamps(
    ui: Canvas,
    camera: Camera,
    look: Look,
    *,
    selected: bool = False,
    ghost: bool = False,
    lift: float = 1.0,
) -> Iterator[Stamp]:
    """`lift` enlarges one that is in the air."""
    if look.bulk == "Tree":  # a ring marks its base, so that the boughs show through
        colour = theme.GOLD if selected else theme.SIDES[look.side].text
        yield stamp(ink.ring_of(ui, look.radius * camera.token_ppi, colour, 1.5))
    if is_rough(camera, width := width_of(ui, camera, look)):
        small = token_of(look, ROUGH_ABOVE, ROUGH_ABOVE / (2 * look.radius), selected, ghost)
        yield trimmed(small).enlarged(lift * width / ROUGH_ABOVE)
    else:
        picture = token_of(look, width, camera.token_ppi, selected, ghost)
        yield stamp(picture if lift == 1 else smoothscale_by(picture, lift))


def flight_stamps(
    ui: Canvas, camera: Camera, look: Look, path: Path, seconds: float
) -> Iterator[Stamp]:
    """Of one that has been on the wing for so long."""
    facing = round(bearing(path[0], path[-1]) / 15) * 15
    pose = int(seconds * WINGBEATS * figures.POSES) % figures.POSES
    yield stamp(figures.winged(round(width_of(ui, camera, look) * ALOFT), facing, pose))
    yield from token_stamps(ui, camera, look)


def draw_token(ui: Canvas, camera: Camera, model: Model, at: Point, *, ghost: bool = False) -> None:
    stamps = token_stamps(ui, camera, guise_of(model).look, ghost=ghost)
    ui.stamp([(stamps, camera.to_screen(at))])


def wargear_stamps(ui: Canvas, camera: Camera, look: Look) -> Iterator[Stamp]:
    """A second weapon goes in the other hand."""
    diameter = width_of(ui, camera, look)
    height = round(max(min(diameter, 1.3 * camera.token_ppi), ui.px(SMALLEST_WARGEAR)))
    for number, name in enumerate(look.wargear):
        grown = FAR_SHIELD if name == "shield" and diameter < SYMBOL_BELOW else 1
        offset = wargear_offset(name, max(diameter, height) * grown)
        offset.x = -abs(offset.x) if number else offset.x
        tall = round(height * (BANNER if name == "banner" else grown))
        yield stamp(wargear(name, look.side, tall, look.dim), offset)


def draw_supports(
    ui: Canvas, camera: Camera, supports: Mapping[str, str], spots: Mapping[Model, Point]
) -> None:
    """An arrowhead where each Supporting spear touches its friend, once it has walked up."""
    seen = {model.id: model for model in spots} if supports else {}
    for spear, friend in ((seen.get(a), seen.get(b)) for a, b in supports.items()):
        if spear and friend and _gap(spear, friend, spots) < WALKED_UP:
            start, end = (Vector2(camera.to_screen(spots[each])) for each in (spear, friend))
            share = spear.base.radius / (spear.base.radius + friend.base.radius)
            size = max(ui.px(6), 0.2 * camera.ppi)
            ink.chevron(ui, start.lerp(end, share), end - start, size, theme.GOLD)


def _gap(one: Model, other: Model, spots: Mapping[Model, Point]) -> Inches:
    return one.base_at(spots[one]).gap(other.base_at(spots[other]))


def draw_cargo(
    ui: Canvas, camera: Camera, model: Model, at: Point, selected: str | None, gone: Collection[str]
) -> None:
    """All that is on its base besides itself. Those who are `gone` are being set down."""
    diameter = 2 * model.base.radius * camera.token_ppi
    has_room = diameter >= SYMBOL_BELOW  # a mount's token would otherwise hide its rider's
    for other in aboard(model):
        if other.id in gone or (other is model.mount and not has_room):
            continue
        disc = disc_of(other, at)
        across = round(max(2 * disc.radius * camera.token_ppi, ui.px(15)))
        picture = token(
            other.profile.emblem,
            side_of(other),
            across,
            wounds=pips_of(other),
            dim=not other.state.wounds,
            selected=other.id == selected,
            symbol=False,
        )
        ui.put(picture, camera.to_screen(disc.at))
    for thing in held_by(model):
        across = round(max(diameter * 0.6, ui.px(20)))
        ui.put(counter(thing.icon, across), camera.to_screen(at) + arm(diameter * 0.58, -25))


def draw_flames(ui: Canvas, camera: Camera, standing: Standing) -> None:
    model, guise, at = standing
    centre, diameter = Vector2(camera.to_screen(at)), 2 * guise.look.radius * camera.ppi
    seed = sum(map(ord, model.id))
    if "ablaze" in guise.marks:
        for n, (dx, dy) in enumerate(((-0.25, 0.1), (0.25, 0.15), (0, -0.15))):
            ui.flame(centre + Vector2(dx, dy) * diameter, diameter * 0.2, seed + n)
    if "brand" in guise.marks:
        ui.flame(centre + Vector2(0.52, -0.3) * diameter, max(3, diameter * 0.12), seed)


def numeral_of(guise: Guise, across: int, is_symbol: bool) -> Surface:
    side = theme.SIDES[guise.look.side]
    fill = side.banner if is_symbol else OUTLINE  # it hides the symbol, so it shows the side
    return numeral(guise.number, across, theme.GOLD if guise.is_hero else side.text, fill)


def mark_stamps(ui: Canvas, camera: Camera, guise: Guise) -> Iterator[Stamp]:
    """Its number and its badges."""
    diameter = 2 * guise.look.radius * camera.token_ppi
    size = round(min(max(diameter * 0.42, ui.px(17)), ui.px(28)))
    is_symbol = diameter < SYMBOL_BELOW
    if guise.number and guise.look.bulk != WAR_BEAST:
        offset = number_offset(0 if is_symbol else 0.75 if guise.look.bulk == "Tree" else 1)
        yield stamp(numeral_of(guise, min(size, ui.px(22)), is_symbol), offset * diameter)
    if diameter >= SYMBOL_BELOW * 0.7 or guise.is_helpless:
        badges = guise.badges
        places = sorted(range(max(3, len(badges))), key=guise.taken_places.__contains__)
        for place, mark in zip(places, badges, strict=False):
            offset = condition_offset(place, max(diameter, SYMBOL_BELOW))
            yield stamp(badge(BADGES[mark], size), offset)
