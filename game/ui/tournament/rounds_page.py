"""A round's tables, its clock, and the organiser's overrides."""

from dataclasses import dataclass
from functools import partial
from itertools import filterfalse

from pygame import Rect

from game.core.words import sentence
from game.tournament import pairing, results, wizards
from game.tournament.scoring import scores, totals
from game.tournament.state import Table, Tournament
from game.ui.kit import theme
from game.ui.kit.backdrop import titled_panel
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import Ui
from game.ui.tournament import overrides, timer
from game.ui.tournament.page import (
    WARNING,
    Finder,
    Page,
    behead,
    cells,
    headings,
    line,
    nothing,
    split,
    stripe,
)
from game.ui.tournament.roll import RollDialog
from game.ui.tournament.session import Session, said
from game.ui.tournament.slip import SlipScene

COLUMNS = {"Table": 52, "Player": 0.0, "Opponent": 0, "Result in TP": 130, "": 130, " ": 120}
ROW = 68  # units


@dataclass(frozen=True)
class _Row:
    number: int
    table: Table
    totals: list[int]  # before the round
    result: str
    status: str
    warning: str


class RoundsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._earlier: int | None = None  # the round being looked back at
        self._finder = Finder("Find a name or table (F)")

    def show(self, number: int | None = None) -> None:
        """By default the latest, and then whichever is paired next."""
        self._turn(number)
        self._finder.clear()

    def found(self) -> tuple[int, int] | None:
        """The round and index of the game that the search points to, if it leaves no doubt."""
        if not (self._finder.sought and self._number):
            return None
        rows = self._listed()
        if rows and (len(rows) == 1 or self._is_numbered(rows[0])) and not rows[0].table.is_a_bye:
            return self._number, rows[0].number - 1
        return None

    def open_slip(self, number: int, index: int) -> None:
        self.show(number)
        table = self.session.event.round(number).tables[index]
        self.app.push(SlipScene(self.session, number, table))

    @property
    def _number(self) -> int:
        """Of the round shown, or 0 before the first."""
        latest = len(self.session.event.rounds)
        return min(self._earlier or latest, latest)

    def _is_numbered(self, row: _Row) -> bool:
        return self._finder.sought == str(row.number) and not row.table.is_a_bye

    def _listed(self) -> list[_Row]:
        """A table sought by its number comes before any names that hold those digits."""
        rows = self.session.worked_out(_rows, self._number)
        named = (row for row in rows if self._finder.admits(*row.table.players))
        return [*filter(self._is_numbered, rows), *filterfalse(self._is_numbered, named)]

    def _open_found(self) -> None:
        if found := self.found():
            self.open_slip(*found)

    def _turn(self, number: int | None) -> None:
        """The search stays, so that one player can be followed through the rounds."""
        self._earlier = None if number == len(self.session.event.rounds) else number

    def draw(self, ui: Ui, rect: Rect) -> None:
        side, tables = split(ui, rect, (360, 0))
        upper, lower = behead(ui, side, 322, 12)
        timer.draw_clock(ui, titled_panel(ui, upper, "Round clock"), self.session)
        self._draw_overrides(ui, titled_panel(ui, lower, "The organiser’s say"))
        ui.panel(tables)
        if not (number := self._number):
            nothing(ui, tables, "The tables appear here once round 1 is paired.")
            return
        head, room = behead(ui, ui.inset(tables, 18, 14), 44, 4)
        self._draw_head(ui, head, number, self.session.worked_out(_rows, number))
        rows = self._listed()
        room = headings(ui, room, COLUMNS)
        if not rows:
            nothing(ui, room, "This round has no such name or table.")
        for index, place in ui.rows(room, f"Tables of round {number}", len(rows), ROW):
            stripe(ui, place, index)
            self._draw_row(ui, place, number, rows[index])

    def _draw_head(self, ui: Ui, head: Rect, number: int, rows: list[_Row]) -> None:
        back, title, on, count, find = split(ui, head, (44, 150, 44, 0, 280))
        latest = len(self.session.event.rounds)
        for cell, icon, label, key, to in (
            (back, "chevron-left", "Earlier round", "[", number - 1),
            (on, "chevron-right", "Later round", "]", number + 1),
        ):
            turn = partial(self._turn, to)
            why = None if 1 <= to <= latest else f"There is no {label.lower()}."
            ui.icon_button(cell, icon, label, turn, kind="plain", key=key, disabled=why)
        ui.text(f"Round {number}", title, "name", colour=theme.GOLD, anchor="center")
        games = [row.table.is_done for row in rows if not row.table.is_a_bye]
        ui.text(f"Results in: {sum(games)} of {len(games)}", ui.inset(count, 8, 0), "hint")
        self._finder.draw(ui, find, self._open_found)

    def _draw_row(self, ui: Ui, place: Rect, number: int, row: _Row) -> None:
        table, up, down = row.table, -ui.px(12), ui.px(14)
        digit, *seats, result, roll, slip = cells(ui, ui.inset(place, 0, 12), COLUMNS)
        label = "Bye" if table.is_a_bye else str(row.number)
        ui.text(label, digit, "number", colour=theme.GOLD, anchor="center")
        for name, total, seat in zip(table.players, row.totals, seats, strict=False):
            _draw_seat(ui, seat.move(0, up if row.warning else 0), name, total)
        if row.warning:
            line(ui, row.warning, seats[0].union(seats[1]).move(0, down), "small", WARNING)
        if row.result:
            ui.text(row.result, result.move(0, up), "button", colour=theme.FATE)
        line(ui, row.status, result.move(0, down if row.result else 0), "small")
        if table.is_a_bye:
            return
        self._draw_roll(ui, roll, number, row)
        ui.button(
            slip,
            "Amend" if table.is_done else "Result",
            lambda: self.app.push(SlipScene(self.session, number, table)),
            name=f"Result {row.number}",
        )

    def _draw_roll(self, ui: Ui, rect: Rect, number: int, row: _Row) -> None:
        table = row.table
        is_missing = table.was_played and not table.roll.is_settled
        unsettled = (
            "Finish roll" if table.roll.throws else "No roll" if is_missing else "Wizard roll"
        )
        ui.button(
            rect,
            "Rolled" if table.roll.is_settled else unsettled,
            lambda: self.app.push(RollDialog(self.session, number, table)),
            icon="check-mark" if table.roll.is_settled else "",
            name=f"Wizard roll {row.number}",
            tip=wizards.summary(table),
        )
        if is_missing and not table.roll.throws:
            ui.dot((rect.x + ui.px(16), rect.centery), 5, WARNING)

    def _draw_overrides(self, ui: Ui, room: Rect) -> None:
        session, event, push = self.session, self.session.event, self.app.push
        unpaired = None if event.rounds else "no round has been paired yet"
        stands = unpaired or session.worked_out(pairing.why_it_stands)
        buttons: list[tuple[str, Action, str | None]] = [
            (
                "Pair the next round by hand",
                lambda: push(overrides.HandPairing(session, self.show)),
                session.worked_out(pairing.obstacle),
            ),
            ("Reseat two players", lambda: push(overrides.Reseating(session)), unpaired),
            ("Take the round back", partial(overrides.take_back, session), stands),
        ]
        if event.ended:
            buttons.append(("Resume the event", partial(session.attempt, pairing.resume), None))
        else:
            over = "the event is over" if event.is_over else session.worked_out(pairing.awaited)
            end = partial(overrides.end_early, session)
            buttons.append(("End the event early", end, unpaired or over))
        for label, action, why in buttons:
            button, room = behead(ui, room, 48, 10)
            ui.button(button, label, action, disabled=why and said(why))
        ui.paragraph("Each of these is written in the log.", room.move(0, ui.px(6)), "small")


def _draw_seat(ui: Ui, rect: Rect, name: str, total: int) -> None:
    room, _ = split(ui, rect, (0, 60))
    line(ui, name, room, "button")
    end = room.x + min(room.width, ui.text_width(name, "button"))
    ui.text(f"{total} TP", (end + ui.px(12), rect.centery + ui.px(1)), "small")


def _rows(event: Tournament, number: int) -> list[_Row]:
    before, rows = totals(event.but(rounds=event.rounds[: number - 1])), []
    for index, table in enumerate(event.round(number).tables, 1):
        points = [str(score.points) for score in scores(table, event.terms.scale) if score]
        warnings = pairing.warnings(event, table, number)
        if not (table.is_done or table.roll.is_settled):
            warnings += filter(None, [wizards.contested(event, table)])
        sums = [before[name].points for name in table.players]
        result = " to ".join(points) if table.is_done else ""
        rows.append(_Row(index, table, sums, result, _status(table), " ".join(warnings)))
    return rows


def _status(table: Table) -> str:
    if table.is_done:
        return "Bye" if table.is_a_bye else sentence(results.ending(table.slip))
    return "Half a slip" if table.has_entries else "No result yet"
