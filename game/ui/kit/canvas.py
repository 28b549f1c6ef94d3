"""Drawing that takes no input. Places are in pixels; sizes and gaps are in units."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import inf

import pygame
from pygame import Rect, Surface

from game.ui.kit import text, theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.flame import flame
from game.ui.kit.icons import icon
from game.ui.kit.pixels import Place, put, quickened
from game.ui.kit.plates import plate, shaded_plate
from game.ui.kit.stamps import Stamp
from game.ui.kit.theme import SIDES, STYLES, Colour
from game.ui.kit.tokens import token

LINE_SPACING = 1.28
SMALLEST_TEXT = 16  # units
LARGE_ENOUGH = 34  # units, beyond which the player's text size enlarges nothing
LEADING = 1.12  # the least height of a box, for each pixel of enlarged text in it


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.text_size = 1.0  # the player's: text grows by this much wherever it has the room
        self.is_still = False  # the player has asked for reduced motion
        self.is_dozing = False  # nobody has stirred for a while, so idle time stands still
        self._dozed = self._last_idle = 0.0
        self.begin(surface, 0.0)

    def begin(self, surface: Surface, time: float) -> None:
        """Start a frame."""
        self.surface = surface
        self.time = time
        self.scale = theme.scale_for(surface.size)
        self.width, self.height = surface.width / self.scale, surface.height / self.scale
        self.texts: list[str] = []  # everything written in this frame
        self.flickering = False  # something wants redrawing even while the game is idle
        self.redraws_left = inf  # once it runs out, a kept part that has changed waits a frame
        surface.set_clip(None)

    def may_redraw(self) -> bool:
        """Whether this frame has time for one more slow change. If so, that time is taken."""
        self.redraws_left -= 1
        return self.redraws_left >= 0

    def idle_time(self) -> float:
        """The clock for what moves by itself, such as a flame. Reading it asks for more frames."""
        if self.is_dozing:
            self._dozed += self.time - self._last_idle
        self._last_idle = self.time
        self.flickering |= not (self.is_still or self.is_dozing)
        return 0.0 if self.is_still else self.time - self._dozed

    # Measuring

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return self.px(x), self.px(y)

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        """A rectangle given in units, as pixels."""
        return Rect(self.at(x, y), self.at(width, height))

    def inset(self, rect: Rect, x: float, y: float | None = None) -> Rect:
        return rect.inflate(-2 * self.px(x), -2 * self.px(x if y is None else y))

    def columns(self, rect: Rect, count: int, gap: float = 0) -> list[Rect]:
        pitch = (rect.width + self.px(gap)) / max(1, count)
        width = round(pitch) - self.px(gap)
        return [Rect(rect.x + round(i * pitch), rect.y, width, rect.height) for i in range(count)]

    def grown(self, units: float) -> float:
        """A length that is made of lines of text, at the player's text size."""
        return units * self.text_size

    def type_px(self, size: float) -> int:
        """The pixels of a size of type, at the player's text size."""
        return self.px(max(size, min(self.grown(size), LARGE_ENOUGH)))

    def text_width(self, words: str, style: str = "body", *, size: float | None = None) -> int:
        return text.width_of(words, STYLES[style].face, self.type_px(size or STYLES[style].size))

    def room_for_tag(self, words: str, centre: Place, size: float = 18) -> Rect:
        width = self.text_width(words, "tag", size=size) + self.px(20)
        height = self.px(size * 1.44) + self.type_px(size) - self.px(size)
        return Rect(0, 0, width, height).move_to(center=(round(centre[0]), round(centre[1])))

    def paragraph_height(
        self, words: str, width: int, style: str = "body", *, size: float | None = None
    ) -> int:
        return _height(words, STYLES[style].face, self.type_px(size or STYLES[style].size), width)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Confine drawing, and the controls drawn, to a rectangle."""
        before = self.surface.get_clip()
        self.surface.set_clip(rect.clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def magnified(self, factor: float) -> Iterator[None]:
        """Meanwhile a unit is larger, and with it whatever is drawn."""
        usual = scale, width, height = self.scale, self.width, self.height
        self.scale, self.width, self.height = scale * factor, width / factor, height / factor
        try:
            yield
        finally:
            self.scale, self.width, self.height = usual

    @contextmanager
    def usual_text(self) -> Iterator[None]:
        """Meanwhile text is measured and drawn at its usual size, as on a playing piece."""
        chosen, self.text_size = self.text_size, 1.0
        try:
            yield
        finally:
            self.text_size = chosen

    @contextmanager
    def enlarged(self) -> Iterator[None]:
        """Meanwhile all that is drawn grows with the text, for a part too close-set to reflow."""
        with self.magnified(self.text_size), self.usual_text():
            yield

    # Words

    def text(
        self,
        words: str,
        where: Rect | Place,
        style: str = "body",
        *,
        colour: Colour | None = None,
        size: float | None = None,
        anchor: str = "midleft",
        shrink: bool = False,
    ) -> Rect:
        """One line, at a point or aligned in a rectangle. Returns the space it took.

        A line too wide for its rectangle ends in an ellipsis; with `shrink` it first gets smaller.
        Enlarged text goes back towards its usual size before it does either.
        """
        look = STYLES[style]
        shown, usual, pixels = words, self.px(size or look.size), self.type_px(size or look.size)
        if isinstance(where, Rect):
            pixels = max(usual, min(pixels, int(where.height / LEADING)))
            smallest = min(usual, self.px(SMALLEST_TEXT)) if shrink else usual
            shown, pixels = text.fit(words, look.face, pixels, where.width, smallest)
            point = getattr(where, anchor)
        else:
            point = round(where[0]), round(where[1])
        rect = self._write(shown, look.face, pixels, colour or look.colour, anchor, point)
        self._note(words, rect)
        return rect

    def paragraph(
        self,
        words: str,
        rect: Rect,
        style: str = "body",
        *,
        colour: Colour | None = None,
        size: float | None = None,
        centred: bool = False,
    ) -> Rect:
        """Text wrapped to the rectangle's width, from its top down. Returns the space it took.

        If the rectangle has a height, enlarged text goes back towards its usual size to fit that.
        """
        look = STYLES[style]
        usual, pixels = self.px(size or look.size), self.type_px(size or look.size)
        while pixels > usual and 0 < rect.height < _height(words, look.face, pixels, rect.width):
            pixels -= 1
        pitch = round(pixels * LINE_SPACING)
        anchor, x = ("center", rect.centerx) if centred else ("midleft", rect.x)
        lines = text.wrap(words, look.face, pixels, rect.width)
        for i, line in enumerate(lines):
            point = x, rect.y + i * pitch + pitch // 2
            self._write(line, look.face, pixels, colour or look.colour, anchor, point)
        used = Rect(rect.topleft, (rect.width, len(lines) * pitch))
        self._note(words, used)
        return used

    def heading(self, words: str, rect: Rect, colour: Colour = theme.GOLD) -> None:
        """Small capitals, with a hairline across the rest of the rectangle."""
        left = self.text(words, rect, "heading", colour=colour, size=18).right + self.px(10)
        self.hairline((left, rect.centery), rect.right - left)

    def tag(self, words: str, centre: Place, colour: Colour = theme.TEXT, size: float = 18) -> Rect:
        """A label on a pill, readable on any ground."""
        rect = self.room_for_tag(words, centre, size)
        self.put(_tag(words, rect.size, self.type_px(size), colour, self.scale), rect.center)
        self._note(words, rect)
        return rect

    def _write(
        self, words: str, face: str, size: int, colour: Colour, anchor: str, point: tuple[int, int]
    ) -> Rect:
        picture = text.render(words, face, size, colour)
        rect = picture.get_rect(**{anchor: point})
        drop = 0 if face == "title" else _drop(size)
        self.surface.blit(picture, (rect.x, rect.y + drop))
        return rect

    def _note(self, words: str, rect: Rect) -> None:
        if rect.colliderect(self.surface.get_clip()):
            self.texts.append(words)

    # Shapes and pictures

    def put(self, picture: Surface, centre: Place) -> Rect:
        return put(self.surface, picture, centre)

    def stamp(self, groups: Iterable[tuple[Iterable[Stamp], tuple[float, float]]]) -> None:
        """Draw each group of pictures about its point."""
        points = ((stamps, round(x), round(y)) for stamps, (x, y) in groups if stamps)
        blits = [(each, (x + dx, y + dy)) for stamps, x, y in points for each, dx, dy in stamps]
        self.surface.fblits(blits, pygame.BLEND_PREMULTIPLIED)

    def plate(
        self,
        rect: Rect,
        fill: Colour = theme.PANEL,
        edge: Colour = theme.LINE,
        *,
        radius: float = 8,
        shadow: float = 0.0,
    ) -> None:
        """The picture of a panel, which lets clicks through."""
        picture = plate(rect.size, fill, edge, radius, shadow, self.scale)
        margin = (picture.height - rect.height) // 2
        self.surface.blit(picture, (rect.x - margin, rect.y - margin))

    def hairline(self, start: Place, width: int, colour: Colour = theme.LINE) -> None:
        if width > 0:
            pygame.draw.rect(self.surface, colour, (start, (width, max(1, self.px(1)))))

    def veil(self, opacity: float = 0.6) -> None:
        """Darken everything drawn so far."""
        self.surface.fill([round(255 * (1 - opacity))] * 3, special_flags=pygame.BLEND_RGB_MULT)

    def dot(self, centre: Place, radius: float, colour: Colour, width: float = 0) -> None:
        """A disc, or a ring if it has a width."""
        stroke = max(1, self.px(width)) if width else 0
        pygame.draw.aacircle(self.surface, colour, centre, radius * self.scale, stroke)

    def icon(self, name: str, centre: Place, size: float = 24, colour: Colour = theme.GOLD) -> Rect:
        return self.put(icon(name, self.px(size), colour), centre)

    def token(
        self,
        emblem: str,
        side: str,
        centre: Place,
        size: float,
        *,
        wounds: tuple[int, int] | None = None,
        dim: bool = False,
    ) -> None:
        """A token as a portrait in a panel, which keeps its emblem however small it is."""
        self.put(token(emblem, side, self.px(size), wounds=wounds, dim=dim, symbol=False), centre)

    def flame(self, root: Place, pixels: float, seed: int = 0) -> None:
        """A flame with a radius in pixels, which keeps flickering while the game is idle."""
        self.put(flame(pixels, self.idle_time(), seed), root)

    def pips(self, start: Place, left: int, of: int, colour: Colour, radius: float = 6) -> Rect:
        """A row of dots from its left edge, hollow when spent. Over five, a number instead."""
        if of > 5:
            return self.text(f"{left}/{of}", start, "strong", colour=colour)
        r = radius * self.scale
        for i in range(of):
            centre = round(start[0] + r) + i * round(r * 2.8), round(start[1])
            if i < left:
                self.dot(centre, radius, colour)
            else:
                self.dot(centre, radius, theme.FAINT, 1.5)
        return Rect(start[0], start[1] - r, max(0, of * 2.8 - 0.8) * r, 2 * r)

    def bar(
        self,
        rect: Rect,
        share: float,
        left: str = "",
        right: str = "",
        sides: tuple[str, str] = ("good", "evil"),
    ) -> None:
        """Odds between two sides; `share` is the left one's."""
        for side, part in ((sides[1], 1.0), (sides[0], min(1.0, share))):
            filled, colours = Rect(rect.topleft, (rect.width * part, rect.height)), SIDES[side]
            if filled.width >= 2:
                self.plate(filled, colours.banner, colours.banner_edge, radius=5)
        inside = self.inset(rect, 12, 0)
        self.text(left, inside, "strong", colour=theme.WHITE)
        self.text(right, inside, "strong", colour=theme.WHITE, anchor="midright")


@cached_picture(megabytes=16)
def _tag(words: str, size: tuple[int, int], pixels: int, colour: Colour, scale: float) -> Surface:
    edge = theme.LINE if colour == theme.TEXT else colour
    picture = shaded_plate(size, theme.PANEL, edge, 99, 0.4, scale)
    x, y = picture.get_rect().center
    put(picture, text.render(words, STYLES["tag"].face, pixels, colour), (x, y + _drop(pixels)))
    return quickened(picture)


def _drop(pixels: int) -> int:
    """Alegreya sits high in its line."""
    return round(pixels * 0.05)


def _height(words: str, face: str, pixels: int, width: int) -> int:
    return len(text.wrap(words, face, pixels, width)) * round(pixels * LINE_SPACING)
