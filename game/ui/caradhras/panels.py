"""The column beside the table: the Fellowship's health, and how near each side is to winning."""

from functools import partial

from pygame import Rect

from game.quest.caradhras.board import Member
from game.quest.caradhras.state import Phase
from game.quest.caradhras.view import View
from game.ui.caradhras.orders import Orders, Walking
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.ui import Ui

ROW = 35  # units


def draw_fellowship(column: Column, view: View, orders: Orders | None) -> None:
    ui = column.ui
    ui.heading("The Fellowship", column.take(34))
    for member in view.board.fellowship:
        row = column.take(ROW)
        if isinstance(orders, Walking):
            select = partial(orders.click_member, member.id)
            is_hovered = ui.hotspot(row, f"Select {member.name}", select)
            if member.id in orders.selected or is_hovered:
                edge = theme.GOLD if member.id in orders.selected else theme.RAISED
                ui.plate(ui.inset(row, -4, 0), theme.RAISED, edge, radius=6)
        _draw_member(ui, row, view, member)


def _draw_member(ui: Ui, row: Rect, view: View, member: Member) -> None:
    walker = view.state.walkers[member.id]
    ui.token(member.emblem, "good", (row.x + ui.px(17), row.centery), 31, dim=walker.is_lost)
    name = Rect(row.x + ui.px(42), row.y, ui.px(100), row.height)
    colour = theme.FAINT if walker.is_lost else theme.TEXT
    ui.text(member.name, name, "strong", colour=colour, shrink=True)
    ui.pips((row.x + ui.px(146), row.centery), walker.wounds, member.wounds, theme.WOUND)
    if walker.is_lost:
        status, colour = "lost", theme.EVIL
    elif walker.has_crossed:
        status, colour = "across", theme.FATE
    elif view.state.phase is Phase.WALK:
        status, colour = ("moved", theme.FAINT) if walker.has_moved else ("to move", theme.TEXT)
    else:
        return
    ui.text(status, ui.inset(row, 6, 0), "small", colour=colour, anchor="midright")


def draw_objectives(column: Column, view: View) -> None:
    ui = column.ui
    column.take(6)
    ui.heading("Objectives", column.take(34))
    for side, emblem, words, done, needed in (
        ("good", "boot-prints", "Over the mountain", len(view.crossed), view.board.to_cross),
        ("evil", "hand", "Lost in the snow", len(view.lost), view.board.to_bury),
    ):
        row = column.take(40)
        ui.token(emblem, side, (row.x + ui.px(17), row.centery), 34)
        score, colour = f"{done} of {needed}", theme.SIDES[side].text
        end = ui.text(score, ui.inset(row, 6, 0), "button", colour=colour, anchor="midright").left
        left = row.x + ui.px(42)
        ui.text(words, row.move_to(x=left, width=end - left - ui.px(8)), "strong")
