"""Explanations that appear beside whatever is pointed at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

WIDEST, PADDING, GAP = 380, 14, 10  # units
TEXT_SIZE, NOTE_SIZE = 19, 16
LOOK_UP = "F3"  # opens the rules reference, at the rule whose tip is showing


@dataclass(frozen=True)
class Tip:
    title: str = ""
    body: str = ""
    lines: Sequence[str | tuple[str, str]] = ()  # a pair is set as a name and its value

    @property
    def passages(self) -> tuple[str, ...]:
        """Its body, and the lines that are not pairs."""
        return tuple(each for each in (self.body, *self.lines) if each and isinstance(each, str))


TipSource = Tip | str | Callable[[], Tip | str | None]  # a function is called only when shown


class Librarian(Protocol):
    """Whoever keeps the rules reference."""

    def open(self) -> None: ...

    def way_to(self, tip: Tip) -> Callable[[], object] | None:
        """What opens the reference at the rule that a tip explains, if it explains one."""


def tip_of(source: TipSource | None) -> Tip | None:
    tip = source() if callable(source) else source
    return (Tip(body=tip) if isinstance(tip, str) else tip) if tip else None


def draw_tip(
    canvas: Canvas, beside: Rect, source: TipSource, note: str = "", off: Sequence[Rect] = ()
) -> Rect | None:
    """Draw below the rectangle, or above it if there is no room, and always on screen.

    A `note` goes at its foot, in small type. It takes another side to keep `off` some things.
    """
    if not (tip := tip_of(source)):
        return None
    rows = [(tip.title, "", "strong", theme.GOLD), (tip.body, "", "body", theme.TEXT)]
    for line in tip.lines:
        name, value = (line, "") if isinstance(line, str) else line
        rows.append((name, value, "body", theme.MUTED))
    rows = [row for row in rows if row[0] or row[1]]
    if not rows:
        return None

    def natural(words: str, style: str) -> int:
        return max(canvas.text_width(line, style, size=TEXT_SIZE) for line in words.split("\n"))

    reserved = [natural(value, "strong") + canvas.px(24) if value else 0 for _, value, *_ in rows]
    width = max(natural(row[0], row[2]) + room for row, room in zip(rows, reserved, strict=True))
    width = min(width, max(canvas.px(WIDEST), max(reserved) + canvas.px(140)))
    width = max(width, canvas.text_width(note, "tiny"))
    foot = canvas.px(canvas.grown(NOTE_SIZE + 8)) if note else 0
    heights = [
        canvas.paragraph_height(row[0], width - room, row[2], size=TEXT_SIZE)
        for row, room in zip(rows, reserved, strict=True)
    ]
    rule = canvas.px(12) if tip.lines and (tip.title or tip.body) else 0
    padding, margin = canvas.px(PADDING), canvas.px(GAP)
    tall = sum(heights) + rule + foot + 2 * margin
    box = _place(canvas, Rect(0, 0, width + 2 * padding, tall), beside, off)

    canvas.plate(box, "#1b1f27", "#8d7a4c", radius=6, shadow=0.7)
    x, y = box.x + padding, box.y + margin
    for (words, value, style, colour), room, height in zip(rows, reserved, heights, strict=True):
        if rule and colour == theme.MUTED:
            canvas.hairline((x, y + rule // 2), width)
            y, rule = y + rule, 0
        canvas.paragraph(words, Rect(x, y, width - room, 0), style, colour=colour, size=TEXT_SIZE)
        if value:
            end = x + width, y + canvas.px(12)
            canvas.text(value, end, "strong", size=TEXT_SIZE, anchor="midright")
        y += height
    if note:
        canvas.text(
            note, (x + width, y + foot * 0.6), "tiny", colour=theme.REACH, anchor="midright"
        )
    return box


def _place(canvas: Canvas, box: Rect, beside: Rect, off: Sequence[Rect]) -> Rect:
    screen = canvas.inset(canvas.surface.get_rect(), 8)
    box.midtop = beside.centerx, beside.bottom + canvas.px(GAP)
    if box.bottom > screen.bottom:
        box.bottom = beside.top - canvas.px(GAP)
    if (box := box.clamp(screen)).collidelist(off) < 0:
        return box
    around = canvas.inset(beside, -GAP)
    sides = (
        box.move_to(midleft=around.midright),
        box.move_to(midright=around.midleft),
        box.move_to(midbottom=around.midtop),
        box.move_to(topleft=around.midbottom),
        box.move_to(topright=around.midbottom),
        box.move_to(bottomright=around.midleft),
        box.move_to(bottomleft=around.midright),
    )

    def hidden(place: Rect) -> float:
        parts = ((place.clip(each), each) for each in (beside, *off) if each)
        return sum(part.w * part.h / min(each.w * each.h, box.w * box.h) for part, each in parts)

    return min([box, *(side.clamp(screen) for side in sides)], key=hidden)
