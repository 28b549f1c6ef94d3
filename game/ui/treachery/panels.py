"""The column beside the table: how the race stands, and which hearts could come next."""

from pygame import Rect

from game.core.cards import Card, card_name, rank_name, rank_of
from game.core.words import counted
from game.quest.treachery.cast import CLIMBERS
from game.quest.treachery.state import HEARTS, SEATS, STEPS, Climb
from game.quest.treachery.view import View
from game.ui.cards import faces
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

ACROSS = 7  # hearts in a row


def draw_race(column: Column, state: Climb) -> None:
    ui = column.ui
    ui.heading("First to Frodo", column.take(34))
    for seat in SEATS:
        row, climber, colour = column.take(54), CLIMBERS[seat], theme.SIDES[seat].text
        ui.token(climber.emblem, seat, (row.x + ui.px(22), row.centery), 44)
        upper = Rect(row.x + ui.px(54), row.y + ui.px(2), row.width - ui.px(58), ui.px(28))
        ui.text(climber.name, upper, "strong")
        left = STEPS - state.steps[seat]
        words = f"{counted(left, 'step')} to go" if left else "believed"
        ui.text(words, upper, "strong", colour=colour, anchor="midright")
        track = upper.move_to(y=upper.bottom + ui.px(3), height=ui.px(10))
        for step, cell in enumerate(ui.columns(track, STEPS, 4)):
            fill = colour if step < state.steps[seat] else theme.RAISED
            ui.plate(cell, fill, fill, radius=3)


def draw_hearts(column: Column, view: View, seat: str, card: Card | None) -> None:
    """Those that `card` would get past are marked."""
    ui, place = column.ui, view.state.target(seat)
    possible, beaten = view.possible(place), view.beaten_by(card, seat) if card else {}
    column.take(8)
    ui.heading(f"{CLIMBERS[seat].name}’s next card", column.take(34))
    cells = [cell for _ in range(2) for cell in ui.columns(column.take(56), ACROSS, 5)]
    for heart, cell in zip(HEARTS, cells, strict=False):
        tile = ui.inset(cell, 0, 3)
        _draw_heart(ui, tile, heart, heart in possible, heart in beaten)
        if chance := possible.get(heart):
            about = f"The chance that it is next is {chance.numerator} in {chance.denominator}."
        elif heart in view.state.path:
            about = "It has been seen elsewhere on the Path."
        else:
            about = "It cannot be next, from what is known of that card."
        ui.explain(tile, Tip(card_name(heart), about))
    words = f"{counted(len(possible), 'heart')} possible"
    if card:
        words += f"; the {rank_name(rank_of(card))} gets past {len(beaten)}"
    ui.text(words, column.take(28), "small", shrink=True)


def _draw_heart(ui: Ui, tile: Rect, heart: Card, is_possible: bool, is_beaten: bool) -> None:
    fill, ink = (theme.PAPER, faces.RED_INK) if is_possible else (theme.PANEL, "#4c4f55")
    if is_beaten:
        fill = "#b9e6a4"
    ui.plate(tile, fill, theme.FATE if is_beaten else theme.LINE, radius=5)
    ui.text(
        rank_of(heart), (tile.centerx, tile.y + ui.px(16)), "button", colour=ink, anchor="center"
    )
    centre = tile.centerx, tile.bottom - ui.px(13)
    if is_beaten:
        ui.icon("check-mark", centre, 16, "#1c5222")
    elif is_possible:
        ui.put(faces.pip("H", ui.px(15), ink), centre)
    else:
        ui.icon("close", centre, 13, ink)
