"""The coach's note: a strip of parchment above the table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui.battle.panels.prompt_bar import Button
from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.ui.learn.topics import RULES, Topic

HEAD, LINES, ORDER, MARGIN = 34, 56, 36, 8  # units
SEAL, BUTTONS = 92, 150
FADED_INK, EDGE = "#75603f", "#a5854c"


@dataclass(frozen=True)
class Note:
    title: str
    says: str
    order: str = ""  # what to do, or what has just happened
    how: str = ""
    side: str = "neutral"
    emblem: str = "open-book"


def height_of_the_strip(ui: Ui) -> int:
    return ui.px(HEAD + ui.grown(LINES + ORDER) + 2 * MARGIN)


def draw_note(
    ui: Ui,
    strip: Rect,
    note: Note,
    topics: Sequence[Topic],
    taught: Collection[Topic],
    buttons: Sequence[Button],
) -> None:
    ui.panel(strip.inflate(ui.px(4), 0), edge=theme.PANEL, radius=0, shadow=0)
    paper = ui.inset(strip, 12, MARGIN)
    ui.panel(paper, theme.PAPER, EDGE, shadow=0)
    ui.token(note.emblem, note.side, (paper.x + ui.px(SEAL / 2 - 2), paper.centery), 60)
    page = Rect(paper.x + ui.px(SEAL), paper.y, paper.width - ui.px(SEAL + BUTTONS + 26), 0)
    head = page.move_to(height=ui.px(HEAD))
    ticks_begin = _draw_ticks(ui, head, topics, taught)
    title = head.move_to(width=ticks_begin - head.x)
    ui.text(note.title, title, "heading", colour=theme.WAX, size=18, shrink=True)
    lines = page.move_to(top=head.bottom - ui.px(3), height=ui.px(ui.grown(LINES)))
    ui.paragraph(note.says, lines, colour=theme.INK, size=21)
    order = page.move_to(top=lines.bottom, height=ui.px(ui.grown(ORDER)))
    written = ui.text(note.order, order, "strong", colour=theme.WAX, size=24, shrink=True)
    rest = order.clip(order.move(written.width + ui.px(14), 0))
    if note.how and rest.width:
        ui.text(note.how, rest, colour=FADED_INK, size=19, shrink=True)
    place = Rect(paper.right - ui.px(BUTTONS + 10), paper.y + ui.px(10), *ui.at(BUTTONS, 42))
    for button in buttons:
        button.draw(ui, place)
        place = place.move_to(height=ui.px(54)).move_to(bottom=paper.bottom - ui.px(10))


def _draw_ticks(ui: Ui, row: Rect, topics: Sequence[Topic], taught: Collection[Topic]) -> int:
    """From the right. Returns where they begin."""
    x = row.right
    with ui.usual_text():
        for topic in reversed(topics):
            is_done = topic in taught
            colour = theme.INK if is_done else FADED_INK
            name = ui.text(
                RULES[topic][0], (x, row.centery), "tiny", colour=colour, anchor="midright"
            )
            box = name.x - ui.px(12), row.centery
            ui.dot(box, 8, "#3f6b34" if is_done else FADED_INK, 0 if is_done else 1.5)
            if is_done:
                ui.icon("check-mark", box, 10, theme.PAPER)
            x = name.x - ui.px(34)
    return x
