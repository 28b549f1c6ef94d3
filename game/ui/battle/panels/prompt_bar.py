"""The prompt bar, which always says whose turn it is and what to do, and the row above it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import pygame
from pygame import Rect

from game.ui.battle.layout import PROMPT
from game.ui.kit import text, theme
from game.ui.kit.canvas import SMALLEST_TEXT
from game.ui.kit.theme import SIDES
from game.ui.kit.ui import Ui

BANNER, ROW, TWO_LINES, LONG_NAME = 196, 42, 46, 19  # units


@dataclass(frozen=True)
class Button:
    label: str
    action: Callable[[], object]
    kind: str = "plain"
    key: str = ""
    icon: str = ""
    tip: str = ""
    disabled: str = ""
    lit: bool = False

    def width(self, ui: Ui) -> int:
        return ui.button_width(self.label, key=self.key, icon=self.icon)

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.button(
            rect,
            self.label,
            self.action,
            kind=self.kind,
            key=self.key,
            icon=self.icon,
            tip=self.tip or None,
            disabled=self.disabled or None,
        )
        if self.lit:
            pygame.draw.rect(ui.surface, theme.GOLD, rect, ui.px(3), ui.px(6))


@dataclass(frozen=True)
class Prompt:
    side: str
    emblem: str
    who: str
    doing: str
    title: str
    detail: str
    in_short: str = ""  # stands in for `who`, if that cannot be made to fit


def draw_prompt_bar(ui: Ui, bar: Rect, prompt: Prompt, buttons: Sequence[Button]) -> None:
    colours = SIDES[prompt.side]
    ui.panel(bar, edge=colours.text)
    banner = ui.inset(bar, 6).move_to(width=ui.px(BANNER))
    ui.plate(banner, colours.banner, colours.banner_edge, radius=5)
    ui.token(prompt.emblem, prompt.side, (banner.x + ui.px(36), banner.centery), 52)
    name = Rect(banner.x + ui.px(70), banner.y + ui.px(6), banner.width - ui.px(76), ui.px(38))
    name.y += (bar.height - ui.px(PROMPT)) // 2 if ui.text_size > 1 else 0
    with ui.usual_text():
        fits = ui.text_width(prompt.who, "side", size=SMALLEST_TEXT) <= name.width
    if fits or not _draw_long_name(ui, prompt.who, name):
        who = prompt.who if fits else prompt.in_short or prompt.who
        ui.text(who, name, "side", colour=theme.WHITE, shrink=True)
    else:
        name.y += ui.px(7)
    ui.text(prompt.doing, name.move(0, ui.px(31)), "strong", size=19, shrink=True)
    right = bar.right - ui.px(14)
    narrowest, height = ui.at(140, 72) if ui.in_kiosk else ui.at(110, 52)
    for button in reversed(buttons):
        width = min(ui.px(330), max(narrowest, ui.button_width(button.label, key=button.key)))
        button.draw(ui, Rect(0, 0, width, height).move_to(right=right, centery=bar.centery))
        right -= width + ui.px(10)
    left = banner.right + ui.px(20)
    title = Rect(left, bar.y + ui.px(8), right - left - ui.px(6), ui.px(40))
    if ui.text_size > 1 and ui.text_width(prompt.title, "prompt", size=SMALLEST_TEXT) > title.width:
        _draw_on_two_lines(ui, prompt.title, title.inflate(0, ui.px(4)), "prompt")
    else:
        ui.text(prompt.title, title, "prompt", size=30, shrink=True)
    _draw_detail(ui, title, bar.bottom - ui.px(4), ui.for_the_hand(prompt.detail))


def _draw_long_name(ui: Ui, who: str, room: Rect) -> bool:
    """On two lines. Returns whether it would go on them, with no word broken."""
    lines = text.wrap(who, theme.STYLES["strong"].face, ui.px(LONG_NAME), room.width)
    if len(lines) > 2 or " ".join(lines) != who:
        return False
    line = room.move_to(height=ui.px(LONG_NAME + 2))
    with ui.usual_text():
        for number, words in enumerate(lines):
            place = line.move(0, number * line.height + (2 - len(lines)) * line.height // 2)
            ui.text(words, place, "strong", colour=theme.WHITE, size=LONG_NAME)
    return True


def _draw_detail(ui: Ui, title: Rect, bottom: int, words: str) -> None:
    """On one line; or on two, in a bar that has grown with the text or if it would be cut."""
    line = Rect(title.bottomleft, (title.width, ui.px(28)))
    room = line.move_to(height=bottom - line.y)
    has_two_lines = ui.text_size > 1 and room.height >= ui.px(TWO_LINES)
    if has_two_lines and ui.text_width(words, "hint") > line.width:
        _draw_on_two_lines(ui, words, room, "hint")
    elif ui.text_size == 1 and ui.text_width(words, "hint", size=SMALLEST_TEXT) > line.width:
        first, *rest = text.wrap(words, theme.STYLES["hint"].face, ui.px(SMALLEST_TEXT), line.width)
        for number, part in enumerate((first, " ".join(rest))):
            half = line.move_to(y=line.y + ui.px(18 * number - 5), height=ui.px(20))
            ui.text(part, half, "hint", size=SMALLEST_TEXT)
    else:
        ui.text(words, line, "hint", shrink=True)
    if ui.text_width(words, "hint", size=16) > line.width:
        ui.explain(title.union(line), words)


def _draw_on_two_lines(ui: Ui, words: str, room: Rect, style: str) -> None:
    first, *rest = text.wrap(words, theme.STYLES[style].face, ui.px(18), room.width)
    if not rest[1:]:
        ui.paragraph(words, room, style, size=18)
        return
    half = room.move_to(height=room.height // 2)
    with ui.usual_text():
        ui.text(first, half, style, size=18)
        ui.text(" ".join(rest), half.move(0, half.height), style, size=18)


def draw_action_row(ui: Ui, bar: Rect, buttons: Sequence[Button]) -> None:
    """Left to right above the prompt, going up a row when one is full."""
    place = Rect(bar.x, bar.y - ui.px(ROW + 8), 0, ui.px(ROW))
    crowded = sum(button.width(ui) + ui.px(6) for button in buttons) > bar.width
    for button in buttons:
        button = replace(button, icon="") if crowded else button
        place.width = button.width(ui) - ui.px(12)
        if place.right > bar.right and place.x > bar.x:
            place.topleft = bar.x, place.y - ui.px(ROW + 6)
        button.draw(ui, place.copy())
        place.x = place.right + ui.px(6)
