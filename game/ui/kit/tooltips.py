"""Explanations that appear beside whatever is pointed at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

WIDEST, PADDING, GAP = 380, 14, 10  # units
TEXT_SIZE = 19


@dataclass(frozen=True)
class Tip:
    title: str = ""
    body: str = ""
    lines: Sequence[str | tuple[str, str]] = ()  # a pair is set as a name and its value


TipSource = Tip | str | Callable[[], Tip | str | None]  # a function is called only when shown


def draw_tip(canvas: Canvas, beside: Rect, source: TipSource) -> Rect | None:
    """Draw below the rectangle, or above it if there is no room, and always on screen."""
    tip = source() if callable(source) else source
    if not tip:
        return None
    if isinstance(tip, str):
        tip = Tip(body=tip)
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
    heights = [
        canvas.paragraph_height(row[0], width - room, row[2], size=TEXT_SIZE)
        for row, room in zip(rows, reserved, strict=True)
    ]
    rule = canvas.px(12) if tip.lines and (tip.title or tip.body) else 0
    padding, margin = canvas.px(PADDING), canvas.px(GAP)
    box = _place(canvas, Rect(0, 0, width + 2 * padding, sum(heights) + rule + 2 * margin), beside)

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
    return box


def _place(canvas: Canvas, box: Rect, beside: Rect) -> Rect:
    screen = canvas.inset(canvas.surface.get_rect(), 8)
    box.midtop = beside.centerx, beside.bottom + canvas.px(GAP)
    if box.bottom > screen.bottom:
        box.bottom = beside.top - canvas.px(GAP)
    return box.clamp(screen)
