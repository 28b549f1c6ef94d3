"""The view for the room. It reads names, tables and points, and so can give no deck away."""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from pygame import Rect

from game.core.spelling import slug
from game.tournament.standings import Step, standings
from game.tournament.state import Tournament
from game.ui.journey.title import draw_map
from game.ui.kit import theme
from game.ui.kit.backdrop import design_rect
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.tournament import timer
from game.ui.tournament.page import WARNING, behead, split, stripe
from game.ui.tournament.session import Session

VIEWS = {"Both": "B", "Pairings": "P", "Standings": "T"}
FEWEST_ROWS, ROWS, MOST_ROWS = 8, 12, 16  # in a column
BESIDE_A_CROWD = 400  # units, for the standings
PAGE_SECONDS = 8

Line = tuple[str, ...]


@dataclass(frozen=True)
class _Board:
    """A list in columns, of which one may hold the figure that matters."""

    title: str
    headings: Line
    widths: tuple[float, ...]
    figure: int | None
    lines: list[Line]
    most_columns: int = 1


class Projector(Scene):
    def __init__(self, session: Session) -> None:
        self._session, self._view = session, "Both"
        self._since, self._skipped = session.now, 0

    def enter(self) -> None:
        self.app.forget_traces()

    def update(self, dt: float) -> None:
        self._session.poll()

    def draw(self, ui: Ui) -> None:
        draw_map(ui)
        ui.veil(0.84)
        session, event = self._session, self._session.event
        has_clock = bool(event.rounds) and not event.is_over
        words, face = split(ui, design_rect(ui, 40, 8, 1520, 156), (0, 400 if has_clock else 1))
        title, stage = behead(ui, words.move(0, ui.px(14)), 76)
        ui.text(event.title, title, "title", size=60, shrink=True)
        ui.text(event.stage, stage.move_to(height=ui.px(52)), "side", size=40)
        if has_clock:
            timer.draw_face(ui, face, session, 120)
        boards, body = self._boards(), design_rect(ui, 28, 174, 1544, 668)
        widths = (0, BESIDE_A_CROWD if boards[0].most_columns > 1 else 0)[: len(boards)]
        for board, rect in zip(boards, split(ui, body, widths, 16), strict=True):
            self._draw_board(ui, rect, board)
        self._draw_controls(ui, design_rect(ui, 28, 850, 1544, 42))

    def _boards(self) -> list[_Board]:
        """Opponents are named only while that keeps everybody on one page."""
        event, worked_out = self._session.event, self._session.worked_out
        if not event.rounds:
            return [worked_out(_entrants)]
        if self._view == "Standings" or (self._view == "Both" and event.is_over):
            is_long = event.players[ROWS:]
            return [worked_out(_standings_in_columns if is_long else _standings_in_full)]
        beside = [worked_out(_standings)] if self._view == "Both" else []
        pairings = replace(worked_out(_pairings), most_columns=1 if beside else 2)
        if len(pairings.lines) > MOST_ROWS * pairings.most_columns:
            pairings = worked_out(_tables)
        return [pairings, *beside]

    def _draw_board(self, ui: Ui, rect: Rect, board: _Board) -> None:
        ui.plate(rect, shadow=0.6)
        head, room = behead(ui, ui.inset(rect, 20, 10), 46)
        count = max(1, len(board.lines))
        pages = ceil(count / (MOST_ROWS * board.most_columns))
        columns = min(board.most_columns, ceil(count / ROWS))
        rows = max(FEWEST_ROWS, ceil(count / (pages * columns)))
        page = (int((self._session.now - self._since) // PAGE_SECONDS) + self._skipped) % pages
        shown = board.lines[page * columns * rows :][: columns * rows]
        if pages > 1:
            words = f"Page {page + 1} of {pages}"
            head.width -= ui.text(words, head, "hint", size=26, anchor="midright").width
        is_by_name = pages > 1 and board.headings[0] == "Player"
        span = f", {shown[0][0][:2]} to {shown[-1][0][:2]}" if is_by_name else ""
        ui.text(board.title + span, head, "side", colour=theme.GOLD, shrink=True)
        for index, column in enumerate(ui.columns(room, columns, 40 if columns < 3 else 10)):
            if lines := shown[index * rows :][:rows]:
                _draw_lines(ui, column, board, lines, rows)
            if lines and index:  # so that no figure is read with the next column's name
                ui.surface.fill(theme.MUTED, column.move_to(width=ui.px(2)).move(-ui.px(6), 0))

    def _draw_controls(self, ui: Ui, rect: Rect) -> None:
        leave, news, views, back, on, screen = split(ui, rect, (140, 0, 400, 42, 42, 42), 8)
        ui.button(leave, "Leave", self.app.pop, kind="quiet", key="Esc")
        if self._session.trouble:  # its own words might name a scenario
            ui.text("The file cannot be read, so this may be out of date.", news, colour=WARNING)
        ui.choice(views, {view: view for view in VIEWS}, self._view, self._show)
        for view, key in VIEWS.items():
            ui.hotkey(key, partial(self._show, view))
        ui.icon_button(back, "chevron-left", "Previous page", partial(self._turn, -1), key="Left")
        ui.icon_button(on, "chevron-right", "Next page", partial(self._turn, 1), key="Right")
        fill = partial(self.app.set_fullscreen, not self.app.display.fullscreen)
        ui.icon_button(screen, "expand", "Full screen", fill, key="F11")

    def _show(self, view: str) -> None:
        self._view, self._since, self._skipped = view, self._session.now, 0

    def _turn(self, by: int) -> None:
        """The page turned to gets its whole time."""
        now = self._session.now
        self._skipped += int((now - self._since) // PAGE_SECONDS) + by
        self._since = now


def _draw_lines(ui: Ui, rect: Rect, board: _Board, lines: list[Line], rows: int) -> None:
    """Fewer rows are drawn larger."""
    head, room = behead(ui, rect, 32, 4)
    ui.hairline(head.bottomleft, head.width)
    pitch = room.height // rows
    size = min(44, pitch / ui.scale * 0.7 + 3 * (rows > ROWS))
    gap = 12 if rows <= ROWS else 6
    places = (Rect(room.x, room.y + n * pitch, room.width, pitch) for n in range(rows))
    for index, (row, line) in enumerate(
        [(head, board.headings), *zip(places, lines, strict=False)]
    ):
        stripe(ui, row, max(0, index - 1))
        for column, cell in enumerate(split(ui, ui.inset(row, gap, 0), board.widths, gap)):
            words, anchor = line[column], "center" if board.widths[column] else "midleft"
            if row is head:
                ui.text(words, cell, "hint", size=22, anchor=anchor)
            else:
                colour = theme.GOLD if column == board.figure else None
                fits = ui.text_width(words, "strong", size=size) <= cell.width
                large = size if fits and column < 3 else min(28, size * 0.8)
                ui.text(
                    words, cell, "strong", colour=colour, size=large, anchor=anchor, shrink=True
                )


def _by_name(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: (slug(line[0]) or line[0], line[0]))


def _entrants(event: Tournament) -> _Board:
    lines = _by_name([(player.name,) for player in event.active])
    return _Board("Registered", ("Player",), (0,), None, lines, 4)


def _pairings(event: Tournament) -> _Board:
    """Everybody has a line, so that each can look for his or her own name."""
    lines: list[Line] = []
    for number, table in enumerate(event.round().tables, 1):
        if table.is_a_bye:
            lines.append((table.players[0], "Bye", ""))
        else:
            one, other = table.players
            lines += [(one, str(number), other), (other, str(number), one)]
    return _Board("Pairings", ("Player", "Table", "Opponent"), (0, 90, 0), 1, _by_name(lines))


def _tables(event: Tournament) -> _Board:
    """A crowd's pairings. Each player meets the opponent at the table."""
    lines = [line[:2] for line in _pairings(event).lines]
    return _Board("Pairings", ("Player", "Table"), (0, 48), 1, lines, 4)


def _standings(event: Tournament) -> _Board:
    lines: list[Line] = [
        (str(place.rank), place.player + " (dropped)" * place.dropped, str(place.points))
        for place in standings(event)
    ]
    title = "Final standings" if event.is_over else "Standings"
    return _Board(title, ("Place", "Player", "Points"), (64, 0, 64), 2, lines)


def _standings_in_columns(event: Tournament) -> _Board:
    return replace(_standings(event), most_columns=3)


def _standings_in_full(event: Tournament) -> _Board:
    """A short table with the screen to itself has room for the tie-breaks."""
    board = _standings(event)
    reasons = ("" if p.decided_by is Step.POINTS else p.reason for p in standings(event))
    lines: list[Line] = [(*line, reason) for line, reason in zip(board.lines, reasons, strict=True)]
    headings = (*board.headings, "Tie-break")
    return replace(board, headings=headings, widths=(*board.widths, 0), lines=lines)
