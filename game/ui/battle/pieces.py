"""The models on the table: their tokens, marks and names."""

from collections.abc import Collection, Iterable, Mapping

import pygame
from pygame import Rect, Vector2

from game.battle.field import Field
from game.battle.model import Model
from game.battle.state import Phase
from game.core.words import sentence
from game.table.base import Base
from game.table.units import Point
from game.ui.battle.camera import Camera
from game.ui.battle.symbols import BADGES, marks_of, side_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.tokens import SYMBOL_BELOW, badge, badge_offset, capsule, token

FINGER = 16  # units: the least radius that can be pointed at
NAME_SIZE = 16


def model_at(
    field: Field, camera: Camera, point: Point, spots: Mapping[str, Point] | None = None
) -> Model | None:
    """The model under a point. `spots` are for any that are drawn away from their true places."""
    spots = {**{model.id: model.at for model in field.models}, **(spots or {})}

    def beyond_its_edge(model_id: str) -> float:
        base = field[model_id].character.base(spots[model_id], field[model_id].state.facing)
        spare = max(0.0, FINGER / camera.zoom - base.radius)
        return base.gap(Base(point, 0)) - spare

    nearest = min((each for each in spots if each in field), key=beyond_its_edge, default=None)
    return field[nearest] if nearest and beyond_its_edge(nearest) <= 0.03 else None


def draw_token(
    ui: Canvas,
    camera: Camera,
    model: Model,
    at: Point,
    *,
    selected: bool = False,
    ghost: bool = False,
    opacity: float = 1.0,
) -> None:
    base, profile, state = model.base, model.profile, model.state
    diameter = max(2 * base.radius * camera.ppi, ui.px(12))
    wounds = (state.wounds, profile.wounds) if profile.wounds > 1 else None
    dim = has_finished(model) and not (selected or ghost)
    look = {"dim": dim, "selected": selected, "ghost": ghost}
    if base.half_spine:
        length = diameter + 2 * base.half_spine * camera.ppi
        shape = diameter, length, base.facing
        picture = capsule(profile.emblem, side_of(model), *shape, wounds=wounds, **look)
    else:
        picture = token(
            profile.emblem,
            side_of(model),
            round(diameter),
            wounds=wounds,
            prone=state.prone,
            **look,
        )
    if opacity < 1:
        picture = picture.copy()
        picture.set_alpha(round(255 * opacity))
    ui.put(picture, camera.to_screen(at))


def draw_marks(ui: Canvas, camera: Camera, model: Model, at: Point) -> None:
    centre, diameter = Vector2(camera.to_screen(at)), 2 * model.base.radius * camera.ppi
    seed, marks = sum(map(ord, model.id)), marks_of(model)
    if "ablaze" in marks:
        for n, (dx, dy) in enumerate(((-0.25, 0.1), (0.25, 0.15), (0, -0.15))):
            ui.flame(centre + Vector2(dx, dy) * diameter, diameter * 0.2, seed + n)
    if "brand" in marks:
        ui.flame(centre + Vector2(0.52, -0.3) * diameter, max(3, diameter * 0.12), seed)
    if diameter >= SYMBOL_BELOW * 0.7:
        size = round(min(max(diameter * 0.42, ui.px(17)), ui.px(28)))
        for n, mark in enumerate(each for each in marks if each in BADGES):
            offset = Vector2(badge_offset(n, diameter))
            ui.put(badge(BADGES[mark], size), centre + offset.reflect((1, 0)))


class NameTags:
    """Names every Hero, beside its token, wherever the name would hide nothing."""

    def __init__(self) -> None:
        self._laid_out_for: object = None
        self._tags: list[tuple[Model, Rect, bool]] = []  # and whether a line leads to it

    def draw(
        self, ui: Canvas, camera: Camera, spots: Mapping[Model, Point], lit: Collection[str] = ()
    ) -> None:
        scene = spots, lit, camera.centre, camera.ppi, camera.layout
        if scene != self._laid_out_for:
            self._laid_out_for, self._tags = scene, list(_lay_out(ui, camera, spots, lit))
        for model, place, is_led in self._tags:
            if is_led:
                pygame.draw.aaline(
                    ui.surface, theme.TEXT, camera.to_screen(spots[model]), place.center
                )
            evil = side_of(model) == "evil"
            colour = theme.GOLD if model.id in lit else theme.EVIL if evil else theme.TEXT
            ui.tag(_tag_for(model), place.center, colour, NAME_SIZE)


def _tag_for(model: Model) -> str:
    return sentence(model.name.removeprefix("the "))


def _lay_out(
    ui: Canvas, camera: Camera, spots: Mapping[Model, Point], lit: Collection[str]
) -> Iterable[tuple[Model, Rect, bool]]:
    taken = [_footprint(camera, model, at) for model, at in spots.items()]
    named = [model for model in spots if model.profile.is_hero or model.id in lit]
    for model in sorted(named, key=lambda model: model.id not in lit):
        width = ui.text_width(_tag_for(model), "tag", size=NAME_SIZE)
        size = width + ui.px(20), ui.px(NAME_SIZE * 1.44)
        places = list(_places(_footprint(camera, model, spots[model]), size, ui.px(3)))
        place, far = next((each for each in places if each.collidelist(taken) < 0), None), None
        if place is None and (model.id in lit or camera.ppi < SYMBOL_BELOW):
            far = _further_out(ui, camera, spots[model], size, taken)
            place = far or places[0]
        if place:
            taken.append(place)
            yield model, place, far is not None


def has_finished(model: Model) -> bool:
    """Whether it has had its go in this phase."""
    phase, move = model.field.state.phase, model.state.move
    if phase is Phase.SHOOT:
        return model.did("shot")
    return phase is Phase.MOVE and move is not None and (move.over or move.left < 0.05)


def _footprint(camera: Camera, model: Model, at: Point) -> Rect:
    across = 2 * model.base.radius * camera.ppi * 0.9
    return Rect(0, 0, across, across).move_to(center=camera.to_screen(at))


def _places(token_rect: Rect, size: tuple[int, int], gap: int) -> Iterable[Rect]:
    room, tag = token_rect.inflate(4 * gap, 4 * gap), Rect((0, 0), size)
    yield tag.move_to(midtop=room.midbottom)
    yield tag.move_to(midbottom=room.midtop)
    yield tag.move_to(midleft=room.midright)
    yield tag.move_to(midright=room.midleft)


def _further_out(
    ui: Canvas, camera: Camera, at: Point, size: tuple[int, int], taken: list[Rect]
) -> Rect | None:
    centre = Vector2(camera.to_screen(at))
    offsets = (
        Vector2(0, ui.px(r)).rotate(turn) for r in (44, 70, 96) for turn in range(0, 360, 45)
    )
    for offset in offsets:
        place = Rect((0, 0), size).move_to(center=centre + Vector2(offset.x * 1.6, offset.y))
        if place.collidelist(taken) < 0:
            return place
    return None
