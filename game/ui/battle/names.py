"""Name tags, each placed so that there is no doubt whose it is."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from math import hypot
from typing import NamedTuple

from pygame import Rect, Vector2

from game.battle.model import Model
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.guises import Guise, Standing
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.gestures import Position
from game.ui.kit.tokens import SYMBOL_BELOW

SIZE, GAP, BADGE = 16, 7, 26  # units
COMPASS = [tuple(Vector2(0, 1).rotate(turn)) for turn in range(0, 360, 45)]


class Tie(NamedTuple):
    start: Position
    end: Position
    extent: Rect


class NameTags:
    """Names everyone who has a name, wherever it would hide nothing. A line ties it to a token."""

    def __init__(self) -> None:
        self._laid_out_for: object = None
        self.tags: dict[Model, Rect] = {}
        self.ties: list[Tie] = []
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
        self.ties = [_tie(ui, camera.to_screen(at), self.tags[m]) for m, _, at in self._named]

    def draw_ties(self, ui: Canvas, camera: Camera) -> None:
        """These go under the tokens."""
        width, clip = max(1, ui.px(1.5)), ui.surface.get_clip()
        for start, end, extent in self.ties:
            if extent.colliderect(clip):
                ink.stroke(ui.surface, [start, end], theme.TEXT, width, camera.is_stirring)

    def draw(self, ui: Canvas, camera: Camera, lit: Collection[str]) -> None:
        for model, guise, _ in self._named:
            evil = guise.look.side == "evil"
            colour = theme.GOLD if model.id in lit else theme.EVIL if evil else theme.TEXT
            ui.tag(_words(guise, camera.ppi), self.tags[model].center, colour, SIZE)


def _tie(ui: Canvas, start: Position, tag: Rect) -> Tie:
    x, y = _nearest(ui.inset(tag, 8), Vector2(start))
    return Tie(start, (x, y), ui.inset(Rect(start, (1, 1)).union(x, y, 1, 1), -4))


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
    centres = camera.all_to_screen(each.at for each in standings)
    widths = [2 * (guise.look.radius + guise.look.half_spine) * ppi * 0.9 for guise in guises]
    tokens = [Rect(0, 0, n, n).move_to(center=at) for n, at in zip(widths, centres, strict=True)]
    crowns = [_crown(ui, token) for m, token in zip(models, tokens, strict=True) if m.id in badged]
    taken = [*tokens, *crowns, *fixed]
    named = [n for n, guise in enumerate(guises) if _is_named(guise, ppi) or models[n].id in lit]
    for n in sorted(named, key=lambda n: (models[n].id not in lit, bool(guises[n].number))):
        width = ui.text_width(_words(guises[n], ppi), "tag", size=SIZE) + ui.px(20)
        tag, own = Rect(0, 0, width, ui.px(SIZE * 1.44)), tokens[n]
        others = tokens[:n] + tokens[n + 1 :]
        places = list(_beside(tag, own.inflate(ui.px(2 * GAP), ui.px(2 * GAP))))
        if models[n].id in lit or ppi < SYMBOL_BELOW:
            places += _further_out(ui, tag, own)
        if clear.contains(own):
            places = list(filter(clear.contains, places))
        free = [place for place in places if place.collidelist(taken) < 0]
        plain = (place for place in free if _is_plainly_its_own(place, own, others))
        tied = (place for place in free if places[4:] and not _crosses(place, own, others))
        # In a crowd, its tie must pass under others.
        under = (place for place in free if ppi < SYMBOL_BELOW and place not in places[:4])
        far = _last_resorts(ui, tag, own, taken, clear) if guises[n].is_hero else iter(())
        if place := next(chain(plain, tied, under, far), None):
            taken.append(place)
            yield models[n], place


def _last_resorts(
    ui: Canvas, tag: Rect, own: Rect, taken: list[Rect], clear: Rect
) -> Iterator[Rect]:
    """A Hero is named even in the thick of a crowd, on a longer tie."""
    for place in _further_out(ui, tag, own) if clear.colliderect(own) else ():
        if clear.contains(place) and place.collidelist(taken) < 0:
            yield place


def _is_plainly_its_own(tag: Rect, own: Rect, others: list[Rect]) -> bool:
    def gap(token: Rect) -> float:
        return hypot(*(_nearest(tag, Vector2(token.center)) - token.center)) - token.width / 2

    least = gap(own) + tag.height / 5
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
    reaches, (x, y) = [ui.px(each) + token.width / 4 for each in (36, 60, 90, 120)], token.center
    return [
        tag.move_to(center=(x + dx * reach * 1.6, y + dy * reach))
        for reach in reaches
        for dx, dy in COMPASS
    ]
