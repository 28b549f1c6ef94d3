"""Lettering and buttons for people who are standing up, some way off."""

from collections.abc import Sequence

from pygame import Rect

from game.core.setup import Side
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.theme import BUTTONS, SIDES, Colour
from game.ui.kit.ui import Ui

BUTTON = 104  # units high
Sign = tuple[str, Action]  # a button's label, and what it does


def page_of(ui: Ui, width: float = 1520, height: float = 840) -> Rect:
    """A rectangle in the middle of the window."""
    return ui.rect(0, 0, width, height).move_to(center=ui.surface.get_rect().center)


def draw_headline(ui: Ui, words: str, rect: Rect, size: float, colour: Colour = theme.GOLD) -> None:
    ui.text(words, rect, "title", colour=colour, size=size, anchor="center", shrink=True)


def draw_passage(
    ui: Ui, words: str, rect: Rect, style: str, size: float, colour: Colour | None = None
) -> None:
    """Centred in a rectangle, and as near to `size` as will fit."""
    while (height := ui.paragraph_height(words, rect.width, style, size=size)) > rect.height:
        if size <= 16:
            break
        size -= 2
    width, step = rect.width, rect.width // 20
    is_several_lines = height > ui.px(size * 2)
    while is_several_lines and ui.paragraph_height(words, width - step, style, size=size) == height:
        width -= step  # so that the lines come out even
    place = Rect(0, 0, width, min(height, rect.height)).move_to(center=rect.center)
    with ui.clipped(rect):
        ui.paragraph(words, place, style, colour=colour, size=size, centred=True)


def draw_buttons(ui: Ui, strip: Rect, signs: Sequence[Sign], gold: str = "") -> None:
    """A row of them along the foot of `strip`. `gold` is a label."""
    width = min(strip.width, ui.px(460) * len(signs))
    row = Rect(0, 0, width, ui.px(BUTTON)).move_to(midbottom=strip.midbottom)
    for cell, (label, action) in zip(ui.columns(row, len(signs), 24), signs, strict=True):
        with ui.magnified(1.8):
            ui.button(cell, label, action, kind="gold" if label == gold else "plain")


def draw_tile(ui: Ui, rect: Rect, label: str, action: Action, side: str = "") -> None:
    """A plate that is all one button, for the caller to fill."""
    is_lit = ui.hotspot(rect, label, action)
    fill, edge = (SIDES[side].card, SIDES[side].banner_edge) if side else (theme.RAISED, theme.LINE)
    ui.plate(rect, fill, BUTTONS["gold"].edge if is_lit else edge, radius=12, shadow=0.8)


def draw_company(ui: Ui, side: Side, row: Rect, size: float) -> None:
    """A token for each figure; if there is no room, for each kind."""
    emblems, most = [each.emblem for each in side.figures], int(row.width / ui.px(size * 0.75))
    if len(emblems) > most:
        emblems = [*dict.fromkeys(emblems)][:most]
    pitch = min(ui.px(size * 1.08), (row.width - ui.px(size)) / max(1, len(emblems) - 1))
    for place, emblem in enumerate(emblems):
        x = row.centerx + (place - (len(emblems) - 1) / 2) * pitch
        ui.token(emblem, side.alignment, (x, row.centery), size)


def emblem_of(side: Side) -> str:
    """That of its first figure who is one of a kind."""
    emblems = [each.emblem for each in side.figures]
    return min(emblems, key=lambda emblem: emblems.count(emblem) > 1)


def goal_of(side: Side) -> str:
    return " ".join(f"{goal.rstrip('.')}." for goal in side.goals)
