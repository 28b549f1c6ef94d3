"""The body of the result screen, for a game that is not a battle."""

from collections.abc import Callable
from math import ceil

from pygame import Rect

from game.core.setup import Recap, Setup
from game.ui.front.seats import AnyMatch, renamed
from game.ui.front.tables import cast_of
from game.ui.kit import theme
from game.ui.kit.tokens import badge, badge_offset
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

Section = tuple[str, int, int, int, int, Callable[[Ui, Rect], None]]
"""A heading; its left in units, top in pixels, width in units and height in pixels; its drawer."""

ROW, MUSTER, RANK = 46, 36, 92  # units
ABREAST = 9  # fates in a rank


class Review:
    def __init__(self, match: AnyMatch) -> None:
        setup: Setup = match.game.scenario
        self._recap: Recap = setup.recap(match.game.events)
        self._cast = cast_of(setup)
        self._tallies = [(renamed(match, what), n) for what, n in self._recap.tallies.items()]

    def sections(self, ui: Ui, height: int) -> list[Section]:
        muster = ui.px(MUSTER + RANK * max(1, ceil(len(self._recap.fates) / ABREAST)))
        upper = height - muster
        return [
            ("The tale", 0, 0, 620, height, self._draw_tale),
            ("The reckoning", 660, 0, 576, upper, self._draw_tallies),
            ("At the end", 660, upper, 576, muster, self._draw_fates),
        ]

    def _draw_tale(self, ui: Ui, rect: Rect) -> None:
        moments = self._recap.moments
        if not moments:
            ui.paragraph("It was over before it had begun.", rect, "story", colour=theme.MUTED)
        for index, row in ui.rows(rect, "The tale", len(moments), ROW, follow=True):
            moment, centre = moments[index], (row.x + ui.px(100), row.centery)
            if index == 0 or moments[index - 1].turn != moment.turn:
                ui.text(f"Turn {max(1, moment.turn)}", row, "tag", colour=theme.MUTED)
            if figure := self._cast.get(moment.get("figure")):
                ui.token(*figure, centre, 40)
            else:
                ui.icon("ringing-bell", centre, 26)
            words = Rect(row.x + ui.px(132), row.y, row.width - ui.px(132), row.height)
            ui.text(moment.text, words, shrink=True)

    def _draw_tallies(self, ui: Ui, rect: Rect) -> None:
        tallies = self._tallies
        for index, row in ui.rows(rect, "The reckoning", len(tallies), ROW + 6):
            ui.text(tallies[index][0], row, size=22)
            ui.text(tallies[index][1], row, "number", anchor="midright")
            ui.hairline((row.x, row.bottom - 1), row.width, theme.RAISED)

    def _draw_fates(self, ui: Ui, rect: Rect) -> None:
        fates = self._recap.fates
        first = ui.columns(rect.move_to(height=ui.px(RANK)), min(len(fates), ABREAST))
        for number, fate in enumerate(fates):
            cell = first[number % ABREAST].move(0, number // ABREAST * ui.px(RANK))
            centre = cell.centerx, cell.y + ui.px(32)
            figure = self._cast.get(fate.figure.id, (fate.figure.emblem, "good"))
            ui.token(*figure, centre, 52, wounds=fate.wounds, dim=fate.is_lost)
            if fate.is_lost:
                marker = badge("death-skull", ui.px(26), theme.TEXT)
                ui.put(marker, badge_offset(0, ui.px(44)) + centre)
            name = Rect(cell.x, cell.y + ui.px(62), cell.width, ui.px(22))
            short = fate.figure.name.partition(" of ")[0].split()[-1]
            with ui.usual_text():  # they stand shoulder to shoulder
                fits = ui.text_width(fate.figure.name, "tiny") <= name.width
                ui.text(fate.figure.name if fits else short, name, "tiny", anchor="center")
            ui.explain(cell, Tip(fate.figure.name, fate.text))
