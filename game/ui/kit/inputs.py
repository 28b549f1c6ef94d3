"""The controls of a form that `Ui` lacks: a tick-box, a counter, and a number to type."""

import re
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.errors import BadInput
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import WELL, Ui

TICK_INDENT, STEP = 42, 40  # units


def whole(typed: str, what: str) -> int | None:
    """None if nothing is typed. Raises BadInput.

    >>> whole(" −3 ", "MP"), whole("", "MP")
    (-3, None)
    """
    plain = typed.strip().replace("−", "-")
    if plain and not re.fullmatch(r"[-+]?\d+", plain):
        raise BadInput(f"{what} must be a whole number, not '{plain}'")
    return int(plain) if plain else None


def tick_box(ui: Ui, row: Rect, name: str, words: str, is_ticked: bool, flip: Action) -> None:
    """The words wrap, so a row must be tall enough for them."""
    hovered = ui.hotspot(row, name, flip)
    box = ui.rect(0, 0, 26, 26).move_to(midleft=(row.x + ui.px(4), row.centery))
    if is_ticked:
        ui.plate(box, theme.GOLD, theme.GOLD, radius=5)
        ui.icon("check-mark", box.center, 18, theme.ON_GOLD)
    else:
        ui.plate(box, WELL, theme.GOLD if hovered else theme.FAINT, radius=5)
    room = Rect(row.x + ui.px(TICK_INDENT), 0, row.width - ui.px(TICK_INDENT), 0)
    room.y = row.centery - ui.paragraph_height(words, room.width) // 2
    ui.paragraph(words, room, colour=theme.WHITE if hovered else theme.TEXT)


def counter(
    ui: Ui, rect: Rect, name: str, value: int, on_change: Callable[[int], object], most: int
) -> None:
    middle = _steps(ui, rect, name, lambda by: on_change(min(max(value + by, 0), most)), True)
    ui.text(str(value), middle, "button", colour=theme.GOLD if value else None, anchor="center")


def number_field(
    ui: Ui,
    rect: Rect,
    name: str,
    typed: str,
    on_change: Callable[[str], object],
    span: tuple[int, int],
    *,
    placeholder: str = "",
    on_submit: Action | None = None,
    autofocus: bool = False,
) -> None:
    """Its buttons keep within the span. What is typed is for the owner to judge."""

    def step(by: int) -> None:
        try:
            value = (whole(typed, name) or 0) + by
        except BadInput:
            value = 0
        on_change(str(min(max(value, span[0]), span[1])))

    ui.text_field(
        _steps(ui, rect, name, step, False),
        name,
        typed,
        on_change,
        limit=4,
        placeholder=placeholder,
        on_submit=on_submit,
        autofocus=autofocus,
    )


def _steps(ui: Ui, rect: Rect, name: str, step: Callable[[int], object], walked: bool) -> Rect:
    """A button at each end. Returns the room between them."""
    look, less = theme.BUTTONS["plain"], rect.move_to(width=ui.px(STEP))
    for cell, sign, by in ((less, "−", -1), (less.move_to(right=rect.right), "+", 1)):
        hovered = ui.hotspot(cell, f"{name} {sign}", partial(step, by), walked=walked)
        ui.plate(cell, look.lit if hovered else look.fill, look.edge, radius=6)
        ui.text(sign, cell, "button", anchor="center")
    return ui.inset(rect, STEP + 4, 0)
