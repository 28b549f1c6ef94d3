"""Handing a seat to the computer, or back to a person, in the middle of a game."""

from collections.abc import Callable, Mapping

from pygame import Rect

from game.core.match import Seat
from game.ui.front.briefing import side_of
from game.ui.front.seat_picker import draw_seat_picker
from game.ui.front.seats import AnyMatch, Seating, titles_in
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import Ui
from game.ui.settings import PassingSettings

PLAYERS = "Change the players"
ABOUT = "Whoever takes a seat plays on from here, and sees its secrets."
ROW, NAME = 56, 200  # units


class Reseating(Dialog):
    def __init__(self, match: AnyMatch, reseat: Callable[[Mapping[str, Seat]], object]) -> None:
        self._scenario = scenario = match.game.scenario
        self._seating = seating = Seating(PassingSettings(), scenario)
        for name, seat in match.seats.items():
            seating.set_player(name, seat.player)
            seating.set_name(name, seat.name)
        self.extra_height = ROW * len(match.seats)
        play_on = Choice("Play on", lambda: reseat(seating.chosen()), "gold", "Enter")
        super().__init__(PLAYERS, [ABOUT], [Choice("Cancel"), play_on], width=720)

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        column, title_of = Column(ui, rect), titles_in(self._scenario)
        for seat in self._scenario.seats:
            row = ui.inset(column.take(ROW), 0, 5)
            colour = theme.SIDES[side_of(self._scenario, seat).alignment].text
            name = row.move_to(width=ui.px(NAME - 10))
            ui.text(title_of(seat), name, "name", colour=colour, shrink=True)
            picker = row.move_to(width=row.width - ui.px(NAME), right=row.right)
            draw_seat_picker(ui, picker, self._seating, seat, "Your name")
