"""Name tags, each placed so that there is no doubt whose it is."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain
from math import hypot

from pygame import Rect, Vector2

from game.battle.model import Model
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.guises import Guise, Standing, heads_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.tokens import SYMBOL_BELOW

SIZE, GAP, BADGE, LONG_TIE = 16, 7, 26, 24  # units
REACHES = 18, 42, 70, 100  # units, from a token to a tag on a long tie
COMPASS = [tuple(Vector2(0, 1).rotate(turn)) for turn in range(0, 360, 45)]


class NameTags:
    """Names everyone who has a name, wherever it would hide nothing. A line ties it to a token."""

    def __init__(self) -> None:
        self._laid_out_for: object = None
        self.tags: dict[Model, Rect] = {}
        self._named: list[Standing] = []
        self._about_tokens: dict[Model, Rect] = {}  # each tag, from the centre of its token
        self._ppi = 0.0  # at which they were laid out
        self.labels: list[Rect] = []  # others that are on the table, to be kept clear of

    def lay_out(
        self,
        ui: Canvas,
        camera: Camera,
        standings: Sequence[Standing],
        lit: Collection[str],
        badged: Collection[str] = (),
        in_motion: bool = False,
    ) -> None:
        """While models or the camera are `in_motion`, or the frame has no time to spare, each tag
        only keeps with its token."""
        fixed = self.labels + camera.layout.buttons[:2]
        scene = standings, lit, badged, fixed, camera.centre, camera.ppi, camera.layout
        if scene == self._laid_out_for:
            return
        by_model = {each.model: each for each in standings}
        if camera.ppi == self._ppi and (in_motion or not ui.may_redraw()):
            self._laid_out_for = None
            self.tags = {
                model: tag.move(list(map(round, camera.to_screen(by_model[model].at))))
                for model, tag in self._about_tokens.items()
                if model in by_model
            }
        else:
            self._laid_out_for, self._ppi = scene, camera.ppi
            self.tags = dict(_lay_out(ui, camera, standings, lit, set(badged), fixed))
            self._about_tokens = {
                model: tag.move([-round(n) for n in camera.to_screen(by_model[model].at)])
                for model, tag in self.tags.items()
            }
        self._named = [by_model[model] for model in self.tags]

    def draw(self, ui: Canvas, camera: Camera, lit: Collection[str]) -> None:
        for standing in self._named:
            _draw_tie(ui, camera, standing, self.tags[standing.model])
        for model, guise, _ in self._named:
            evil = guise.look.side == "evil"
            colour = theme.GOLD if model.id in lit else theme.EVIL if evil else theme.TEXT
            ui.tag(_words(guise, camera.ppi), self.tags[model].center, colour, SIZE)


def _draw_tie(ui: Canvas, camera: Camera, standing: Standing, tag: Rect) -> None:
    """From the rim of its token, and over any other, so that a long one can be followed."""
    look, root = standing.guise.look, Vector2(camera.to_screen(standing.at))
    if look.half_spine:
        root = min(map(Vector2, camera.all_to_screen(standing.base.ends)), key=_gap_from(tag))
    end, radius = _nearest(ui.inset(tag, 8), root), look.radius * camera.ppi
    rim = root.move_towards(end, radius)
    tie = (rim.x, rim.y), (end.x, end.y)
    ink.stroke(ui.surface, tie, theme.TEXT, max(1, ui.px(1.5)), camera.is_stirring)
    if rim.distance_to(end) > ui.px(LONG_TIE):
        ui.dot(rim, 2.6, theme.TEXT)


def _gap_from(tag: Rect) -> Callable[[Vector2], float]:
    return lambda point: point.distance_to(_nearest(tag, point))


def _words(guise: Guise, ppi: float) -> str:
    """A symbol is too small for its badges to be made out, so its tag spells them."""
    return " · ".join([guise.name, *guise.plights]) if _is_symbol(guise, ppi) else guise.name


def _is_symbol(guise: Guise, ppi: float) -> bool:
    return 2 * guise.look.radius * ppi < SYMBOL_BELOW


def _is_named(guise: Guise, ppi: float) -> bool:
    """A number on the token does instead, for as long as the emblem beside it can be made out."""
    is_of_note = guise.number and (guise.is_hero or guise.plights)
    return guise.is_named or bool(is_of_note and _is_symbol(guise, ppi))


def _lay_out(
    ui: Canvas,
    camera: Camera,
    standings: Sequence[Standing],
    lit: Collection[str],
    badged: Collection[str],
    fixed: list[Rect],
) -> Iterator[tuple[Model, Rect]]:
    ppi, clear = camera.ppi, camera.layout.clear
    models, guises = [each.model for each in standings], [each.guise for each in standings]
    tokens = camera.rooms_for([ink.ringed(each.base) for each in standings], share=0.9)
    crowns = [_crown(ui, token) for m, token in zip(models, tokens, strict=True) if m.id in badged]
    taken = [*tokens, *camera.rooms_for(heads_of(standings)), *crowns, *fixed]
    tags = [*fixed]
    named = [n for n, guise in enumerate(guises) if _is_named(guise, ppi) or models[n].id in lit]
    for n in sorted(named, key=lambda n: (models[n].id not in lit, bool(guises[n].number))):
        tag, own = ui.room_for_tag(_words(guises[n], ppi), (0, 0), SIZE), tokens[n]
        others = tokens[:n] + tokens[n + 1 :]
        places = list(_beside(tag, own.inflate(ui.px(2 * GAP), ui.px(2 * GAP))))
        if clear.contains(own):
            places = list(filter(clear.contains, places))
        free = [place for place in places if place.collidelist(taken) < 0]
        plain = (place for place in free if _is_plainly_its_own(place, own, others))
        far = _on_a_long_tie(ui, tag, own, others, tags, taken, clear)
        if place := next(chain(plain, far), None):
            taken.append(place)
            tags.append(place)
            yield models[n], place


def _on_a_long_tie(
    ui: Canvas,
    tag: Rect,
    own: Rect,
    others: list[Rect],
    tags: list[Rect],
    taken: list[Rect],
    clear: Rect,
) -> Iterator[Rect]:
    """Places for a name in a crowd. The best stand too far from others to be taken for theirs,
    and have a tie that crosses nobody, and passes behind none of the `tags`."""
    places = _further_out(ui, tag, own) if clear.colliderect(own) else []
    free = [place for place in places if clear.contains(place) and place.collidelist(taken) < 0]
    aloof = [place for place in free if ui.inset(place, -2 * GAP).collidelist(others) < 0]
    for hurdles in others + tags, tags:
        yield from (place for place in aloof if not _crosses(place, own, hurdles))
    yield from aloof
    yield from free


def _is_plainly_its_own(tag: Rect, own: Rect, others: list[Rect]) -> bool:
    def gap(token: Rect) -> float:
        return hypot(*(_nearest(tag, Vector2(token.center)) - token.center)) - token.width / 2

    least = gap(own) + tag.height / 3
    near = tag.inflate(2 * least + 4, 2 * least + 4).collidelistall(others)
    return all(least < gap(others[n]) for n in near)


def _crosses(tag: Rect, own: Rect, others: list[Rect]) -> bool:
    tie = own.center, _nearest(tag, Vector2(own.center))
    return any(others[n].clipline(tie) for n in tag.union(own).collidelistall(others))


def _nearest(rect: Rect, to: Vector2) -> Vector2:
    return Vector2(min(max(to.x, rect.left), rect.right), min(max(to.y, rect.top), rect.bottom))


def _crown(ui: Canvas, token: Rect) -> Rect:
    """Where the badges of what can be done by or to it go."""
    crown = Rect(0, 0, token.width + ui.px(30), ui.px(BADGE) + token.height // 4)
    return crown.move_to(midtop=(token.centerx, token.top - ui.px(BADGE)))


def _beside(tag: Rect, room: Rect) -> Iterator[Rect]:
    yield tag.move_to(midtop=room.midbottom)
    yield tag.move_to(midbottom=room.midtop)
    yield tag.move_to(midleft=room.midright)
    yield tag.move_to(midright=room.midleft)


def _further_out(ui: Canvas, tag: Rect, token: Rect) -> list[Rect]:
    (x, y), (wide, tall) = token.center, (Vector2(token.size) + tag.size) / 2
    return [
        tag.move_to(center=(x + dx * (wide + reach * 1.4), y + dy * (tall + reach)))
        for reach in map(ui.px, REACHES)
        for dx, dy in COMPASS
    ]
