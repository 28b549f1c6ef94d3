"""The panels round any card table: the top bar and the chronicle."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Self

from pygame import Rect

from game.core.events import Event
from game.core.setup import Setup
from game.ui.cards.scene import CardScene
from game.ui.front.sheet import Column
from game.ui.front.tables import cast_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BUTTONS
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import SCROLLBAR, Ui

TOP_BAR, COLUMN, PROMPT, MARGIN = 58, 340, 88, 20  # units
LINE, INDENT = 18, 26


@dataclass(frozen=True)
class Frame:
    top_bar: Rect
    column: Rect
    table: Rect
    prompt: Rect
    clear: Rect  # the part of the table above the prompt

    @classmethod
    def of(cls, ui: Canvas, foot: float = PROMPT) -> Self:
        (width, height), top = ui.surface.size, ui.px(TOP_BAR)
        table = Rect(0, top, width - ui.px(COLUMN), height - top)
        prompt = ui.inset(table, MARGIN).move_to(height=ui.px(foot))
        prompt.bottom = height - ui.px(16)
        column = Rect(table.topright, (ui.px(COLUMN), table.height))
        clear = Rect(table.topleft, (table.width, prompt.top - top))
        return cls(Rect(0, 0, width, top), column, table, prompt, clear)


def draw_top_bar(
    ui: Ui,
    bar: Rect,
    title: str,
    turn: int,
    phases: Mapping[str, tuple[str, str]],
    now: str,
    opening: str = "The deal",
) -> None:
    """`phases` gives the label and the icon of each part of a turn."""
    ui.panel(bar.inflate(ui.px(8), ui.px(4)).move(0, -ui.px(2)), radius=0, shadow=0)
    ui.icon("ring", (ui.px(36), bar.centery), 34)
    room = Rect(ui.px(66), bar.y, ui.px(370), bar.height)
    used = ui.text(title, room, "name", size=26, shrink=True)
    when = f"Turn {turn}" if turn else opening
    with ui.usual_text():
        ui.text(when, (used.right + ui.px(18), bar.centery), "button", colour=theme.GOLD)
        _draw_phases(ui, bar, phases, now)


def _draw_phases(ui: Ui, bar: Rect, phases: Mapping[str, tuple[str, str]], now: str) -> None:
    tracker = Rect(bar.centerx - ui.px(200), bar.y, ui.px(160 * len(phases)), bar.height)
    for cell, phase in zip(ui.columns(tracker, len(phases), 8), phases, strict=True):
        (label, icon), colour = phases[phase], theme.ON_GOLD if phase == now else theme.MUTED
        if phase == now:
            ui.plate(ui.inset(cell, 0, 10), BUTTONS["gold"].fill, BUTTONS["gold"].edge, radius=99)
        left = cell.centerx - (ui.text_width(label, "button") + ui.px(32)) // 2
        ui.icon(icon, (left + ui.px(12), cell.centery), 22, colour)
        ui.text(label, (left + ui.px(32), cell.centery), "button", colour=colour)


def draw_corner(ui: Ui, bar: Rect, scene: CardScene[Any]) -> None:
    settings = scene.app.settings

    def mute() -> None:
        settings.muted = not settings.muted
        if not scene.app.headless:
            settings.save()

    corner = [
        ("open-book", "How to play", scene.on_help, "F1"),
        ("speaker-off" if settings.muted else "speaker", "Sound", mute, "M"),
        ("cog", "Game menu", scene.on_menu, ""),
    ]
    for number, (icon, label, action, key) in enumerate(() if ui.in_kiosk else corner):
        spot = Rect(bar.right - ui.px(138 - 44 * number), ui.px(8), *ui.at(42, 42))
        ui.icon_button(spot, icon, label, action, key=key)


@contextmanager
def side_column(ui: Ui, frame: Frame, setup: Setup, told: Sequence[Event]) -> Iterator[Column]:
    """A game fills the top of the column, and the chronicle takes what is left."""
    ui.surface.fill(theme.PANEL, frame.column)
    ui.panel(frame.column.inflate(0, ui.px(4)).move(0, ui.px(2)), radius=0, shadow=0)
    column = Column(ui, ui.inset(frame.column, 16, 8))
    yield column
    ui.heading("Chronicle", column.take(40))
    rest = Rect(column.x, column.y, column.width, frame.column.bottom - ui.px(10) - column.y)
    draw_chronicle(ui, rest, setup, told)


def draw_chronicle(
    ui: Ui, rect: Rect, setup: Setup, told: Sequence[Event], crests: Mapping[str, str] | None = None
) -> None:
    """An event with a `figure` fact has that figure's emblem beside it. One with only a `side` has
    that side's crest, if it is given."""
    lines = [event for event in told if event.text or event.kind == "turn"]
    cast = cast_of(setup)
    cast |= {s.id: (crests[s.id], s.alignment) for s in setup.sides if crests}
    width = rect.width - ui.px(SCROLLBAR + INDENT)
    heights = [ui.paragraph_height(e.text or " ", width, size=LINE) + ui.px(2) for e in lines]
    tops = [0, *accumulate(heights)]
    with ui.scrolling(rect, "Chronicle", tops[-1], follow=True) as page:
        for event, top, height in zip(lines, tops, heights, strict=False):
            row = Rect(page.x, page.y + top, page.width, height)
            if not row.colliderect(rect):
                continue
            if event.kind == "turn":
                ui.heading(f"Turn {event.turn}", row, theme.FAINT)
                continue
            about = event.get("figure") or event.get("side")
            emblem, side = cast.get(about, (setup.heading.emblem, "neutral"))
            ui.icon(emblem, (row.x + ui.px(10), row.y + ui.px(12)), 17, theme.SIDES[side].text)
            words = Rect(row.x + ui.px(INDENT), row.y, width, height)
            colour = theme.TEXT if event is lines[-1] else theme.MUTED
            ui.paragraph(event.text, words, colour=colour, size=LINE)
            if event.details:
                ui.explain(row, Tip(body=event.text, lines=event.details))
