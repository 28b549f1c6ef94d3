"""The chronicle: a line for everything that happens, each opening to its dice and modifiers."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.battle import glossary
from game.battle.field import Field
from game.core.events import Event
from game.core.words import inches
from game.ui.battle.symbols import is_news, side_of
from game.ui.kit import theme
from game.ui.kit.dialog import Dialog
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import SCROLLBAR, Ui

SIZE, INDENT = 18, 26  # units
A_MOVE = re.compile(r'(?P<start>.+) (?P<verb>moves|flies|swims|crawls) (?P<far>\d+(\.\d+)?)"\.$')


class Chronicle:
    def __init__(self, events: Sequence[Event], open_page: Callable[[Dialog], None]) -> None:
        self.lines: list[Event] = []
        self.open_page = open_page
        self._heights: list[int] = []
        self._width, self._text_size = 0, 1.0
        for event in events:
            self.see(event)

    def see(self, event: Event) -> None:
        if self.lines and (whole := _as_one_move(self.lines[-1], event)):
            self.lines[-1] = whole
            del self._heights[len(self.lines) - 1 :]
        elif event.text or event.kind == "turn":
            self.lines.append(event)

    def draw(self, ui: Ui, rect: Rect, field: Field, since: int = 0) -> None:
        """The lines from one of them on, following the newest."""
        width = rect.width - ui.px(SCROLLBAR + INDENT)
        if (width, ui.text_size) != (self._width, self._text_size):
            self._width, self._text_size, self._heights = width, ui.text_size, []
        for event in self.lines[len(self._heights) :]:
            self._heights.append(
                ui.paragraph_height(_words(event, field) or " ", width, size=SIZE) + ui.px(2)
            )
        tops = [0, *accumulate(self._heights[since:])]
        with ui.scrolling(rect, f"Chronicle {since or ''}".strip(), tops[-1], follow=True) as page:
            for n in range(max(0, bisect_right(tops, rect.y - page.y) - 1), len(tops) - 1):
                row = Rect(page.x, page.y + tops[n], page.width, tops[n + 1] - tops[n])
                if row.y >= rect.bottom:
                    break
                self._draw_line(ui, row, self.lines[since + n], field)

    def _draw_line(self, ui: Ui, row: Rect, event: Event, field: Field) -> None:
        if event.kind == "turn":
            ui.heading(f"Turn {event.turn}", row, theme.FAINT)
            return
        tip = partial(Tip, body=event.text, lines=event.details)
        hovered = ui.hotspot(row, event.text, partial(self._open, event, field), tip=tip)
        actor = event.get("model") or event.get("attacker") or event.get("target")
        emblem, side = "flying-flag", "neutral"
        if actor and actor in field:
            emblem, side = field[actor].profile.emblem, side_of(field[actor])
        elif force := field.scenario.forces.get(event.get("force")):
            side = force.alignment
        ui.icon(emblem, (row.x + ui.px(10), row.y + ui.px(12)), 17, theme.SIDES[side].text)
        colour = theme.TEXT if hovered or event is self.lines[-1] else theme.MUTED
        colour = theme.GOLD if is_news(event, field.scenario) and not hovered else colour
        words = Rect(row.x + ui.px(INDENT), row.y, self._width, row.height)
        ui.paragraph(_words(event, field), words, colour=colour, size=SIZE)

    def _open(self, event: Event, field: Field) -> None:
        rule = glossary.entry(event.get("topic") or "", field.scenario)
        paragraphs = [event.text, *(event.details or ["No dice were rolled for this line."])]
        paragraphs += [f"{rule.title}: {rule.text}"] if rule else []
        self.open_page(Dialog(f"Turn {event.turn}, {event.phase.title()} phase", paragraphs))


def _as_one_move(before: Event, event: Event) -> Event | None:
    """A leg of a move, told as one with the leg before it or with the roll that opened the move."""
    if event.kind != "moved" or not (leg := A_MOVE.match(event.text)):
        return None
    if (before.get("model"), before.turn, before.phase) != (
        event["model"],
        event.turn,
        event.phase,
    ):
        return None
    who, verb, details = leg["start"], leg["verb"], before.details + event.details
    if (so_far := A_MOVE.match(before.text)) and so_far["verb"] == verb:
        far = inches(float(so_far["far"]) + float(leg["far"]))
        return replace(before, text=f"{so_far['start']} {verb} {far}.", details=details)
    if before.kind == "told" and _rolls_of(before) and before.text.startswith(f"{who} "):
        is_a_leave = before.text.startswith(f"{who} may ")  # which the move itself says better
        start = who if is_a_leave else f"{before.text.removesuffix('.')}, and"
        text = f'{start} {verb} {leg["far"]}".'
        return replace(before, text=text, details=(before.text,) * is_a_leave + details)
    return None


def _rolls_of(event: Event) -> list[str]:
    return [line for line in event.details if line.startswith(("Rolled", "Total"))]


def _words(event: Event, field: Field) -> str:
    """A scenario's own rule is told with its roll, and what that had to reach."""
    rolls, move = _rolls_of(event), A_MOVE.match(event.text)
    says_what_came_of_it = move and move["start"].endswith(", and")
    is_rolled_news = rolls and is_news(event, field.scenario) and not says_what_came_of_it
    told = rolls[:1] + [line for line in rolls[1:] if line.startswith("Total")]
    return f"{event.text} {'. '.join(told)}." if is_rolled_news else event.text
