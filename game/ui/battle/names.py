"""Name tags, each placed so that there is no doubt whose it is."""

from collections.abc import Collection, Iterator, Mapping
from math import hypot

from pygame import Rect, Vector2

from game.battle.model import Model
from game.core.words import sentence
from game.table.units import Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.symbols import number_of, side_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.tokens import SYMBOL_BELOW

SIZE, GAP, BADGE = 16, 7, 26  # units


class NameTags:
    """Names everyone who has a name, wherever it would hide nothing. A line ties it to a token."""

    def __init__(self) -> None:
        self._laid_out_for: object = None
        self.tags: dict[Model, Rect] = {}
        self.labels: list[Rect] = []  # others that are on the table, to be kept clear of

    def lay_out(
        self,
        ui: Canvas,
        camera: Camera,
        spots: Mapping[Model, Point],
        lit: Collection[str],
        badged: Collection[str] = (),
    ) -> None:
        words = [_words(model, camera) for model in spots]
        taken = [_crown(ui, camera, model, at) for model, at in spots.items() if model.id in badged]
        taken += self.labels + camera.layout.buttons[:1]
        scene = spots, words, lit, taken, camera.centre, camera.ppi, camera.layout
        if scene != self._laid_out_for:
            self._laid_out_for, self.tags = scene, dict(_lay_out(ui, camera, spots, lit, taken))

    def draw_ties(self, ui: Canvas, camera: Camera, spots: Mapping[Model, Point]) -> None:
        """These go under the tokens."""
        for model, place in self.tags.items():
            start = camera.to_screen(spots[model])
            end = _nearest(ui.inset(place, 8), Vector2(start))
            ink.stroke(ui.surface, [start, (end.x, end.y)], theme.TEXT, max(1, ui.px(1.5)))

    def draw(self, ui: Canvas, camera: Camera, lit: Collection[str]) -> None:
        for model, place in self.tags.items():
            evil = side_of(model) == "evil"
            colour = theme.GOLD if model.id in lit else theme.EVIL if evil else theme.TEXT
            ui.tag(_words(model, camera), place.center, colour, SIZE)


def _words(model: Model, camera: Camera) -> str:
    """A symbol is too small for its badges to be made out, so its tag spells them."""
    name = sentence(model.name.removeprefix("the "))
    name = f"{name} with {model.carried}" if model.carried else name
    return " · ".join([name, *_plights(model)]) if _is_symbol(model, camera) else name


def _plights(model: Model) -> list[str]:
    def work_out() -> list[str]:
        labels = [each.label for each in model.conditions if each.showing(model)]
        return list(dict.fromkeys(labels)) or ["Prone"] * model.is_prone

    return model.field.recall(("plights", model.id), work_out)


def _is_symbol(model: Model, camera: Camera) -> bool:
    return 2 * model.base.radius * camera.ppi < SYMBOL_BELOW


def _is_named(model: Model, camera: Camera) -> bool:
    """A number on the token does instead, for as long as the emblem beside it can be made out."""
    if number_of(model) and not model.carried:
        return _is_symbol(model, camera) and (model.profile.is_hero or bool(_plights(model)))
    return model.profile.is_hero or model.name[0].isupper()


def _lay_out(
    ui: Canvas,
    camera: Camera,
    spots: Mapping[Model, Point],
    lit: Collection[str],
    labels: list[Rect],
) -> Iterator[tuple[Model, Rect]]:
    tokens = {model: _footprint(camera, model, at) for model, at in spots.items()}
    taken = [*tokens.values(), *labels]
    named = [model for model in spots if _is_named(model, camera) or model.id in lit]
    for model in sorted(named, key=lambda model: (model.id not in lit, bool(number_of(model)))):
        width = ui.text_width(_words(model, camera), "tag", size=SIZE) + ui.px(20)
        tag, own = Rect(0, 0, width, ui.px(SIZE * 1.44)), tokens[model]
        others = [rect for other, rect in tokens.items() if other is not model]
        places = list(_beside(tag, own.inflate(ui.px(2 * GAP), ui.px(2 * GAP))))
        if model.id in lit or camera.ppi < SYMBOL_BELOW:
            places += _further_out(ui, tag, own)
        if camera.layout.clear.contains(own):
            places = list(filter(camera.layout.clear.contains, places))
        free = [place for place in places if place.collidelist(taken) < 0]
        plain = (place for place in free if _is_plainly_its_own(place, own, others))
        tied = (place for place in free if not _crosses(place, own, others))
        place = next(plain, None) or (next(tied, None) if places[4:] else None)
        if (
            place is None and camera.ppi < SYMBOL_BELOW
        ):  # in a crowd, its tie must pass under others
            place = next((each for each in free if each not in places[:4]), None)
        if place:
            taken.append(place)
            yield model, place


def _is_plainly_its_own(tag: Rect, own: Rect, others: list[Rect]) -> bool:
    def gap(token: Rect) -> float:
        return hypot(*(_nearest(tag, Vector2(token.center)) - token.center)) - token.width / 2

    least = gap(own) + tag.height / 5
    near = tag.inflate(2 * least + 4, 2 * least + 4).collideobjectsall(others)
    return all(least < gap(other) for other in near)


def _crosses(tag: Rect, own: Rect, others: list[Rect]) -> bool:
    return any(other.clipline(own.center, _nearest(tag, Vector2(own.center))) for other in others)


def _nearest(rect: Rect, to: Vector2) -> Vector2:
    return Vector2(min(max(to.x, rect.left), rect.right), min(max(to.y, rect.top), rect.bottom))


def _footprint(camera: Camera, model: Model, at: Point) -> Rect:
    across = 2 * model.base.radius * camera.ppi * 0.9
    return Rect(0, 0, across, across).move_to(center=camera.to_screen(at))


def _crown(ui: Canvas, camera: Camera, model: Model, at: Point) -> Rect:
    """Where the badges of what can be done by or to it go."""
    token = _footprint(camera, model, at)
    crown = Rect(0, 0, token.width + ui.px(30), ui.px(BADGE) + token.height // 4)
    return crown.move_to(midtop=(token.centerx, token.top - ui.px(BADGE)))


def _beside(tag: Rect, room: Rect) -> Iterator[Rect]:
    yield tag.move_to(midtop=room.midbottom)
    yield tag.move_to(midbottom=room.midtop)
    yield tag.move_to(midleft=room.midright)
    yield tag.move_to(midright=room.midleft)


def _further_out(ui: Canvas, tag: Rect, token: Rect) -> Iterator[Rect]:
    for reach in (36, 60, 90, 120):
        for turn in range(0, 360, 45):
            x, y = Vector2(0, ui.px(reach) + token.width / 4).rotate(turn)
            yield tag.move_to(center=(token.centerx + x * 1.6, token.centery + y))
