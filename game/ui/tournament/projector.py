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
ROWS, FEWEST_ROWS = 12, 8  # in a column
PAGE_SECONDS = 10

Line = tuple[str, ...]


@dataclass(frozen=True)
class _Board:
    """A list in columns, of which one may hold the figure that matters."""

    title: str
    headings: Line
    widths: tuple[float, ...]
    figure: int | None
    lines: list[Line]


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
        for board, rect in zip(boards, ui.columns(body, len(boards), 16), strict=True):
            self._draw_board(ui, rect, board, is_wide=len(boards) == 1)
        self._draw_controls(ui, design_rect(ui, 28, 850, 1544, 42))

    def _boards(self) -> list[_Board]:
        event, worked_out = self._session.event, self._session.worked_out
        if not event.rounds:
            return [worked_out(_entrants)]
        if self._view == "Both" and not event.is_over:
            return [worked_out(_pairings), worked_out(_standings)]
        if self._view == "Pairings":
            return [worked_out(_pairings)]
        return [worked_out(_standings if event.players[ROWS:] else _standings_in_full)]

    def _draw_board(self, ui: Ui, rect: Rect, board: _Board, is_wide: bool) -> None:
        ui.plate(rect, shadow=0.6)
        head, room = behead(ui, ui.inset(rect, 20, 10), 46)
        columns = 2 if is_wide and len(board.lines) > ROWS else 1
        pages = max(1, ceil(len(board.lines) / (ROWS * columns)))
        page = (int((self._session.now - self._since) // PAGE_SECONDS) + self._skipped) % pages
        ui.text(board.title, head, "side", colour=theme.GOLD)
        if pages > 1:
            ui.text(f"Page {page + 1} of {pages}", head, "hint", size=26, anchor="midright")
        rows = min(ROWS, max(FEWEST_ROWS, len(board.lines)))
        for index, column in enumerate(ui.columns(room, columns, 40)):
            first = (page * columns + index) * ROWS
            if lines := board.lines[first : first + ROWS]:
                _draw_lines(ui, column, board, lines, rows)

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
    size = min(44, pitch / ui.scale * 0.7)
    places = (Rect(room.x, room.y + n * pitch, room.width, pitch) for n in range(rows))
    for index, (row, line) in enumerate(
        [(head, board.headings), *zip(places, lines, strict=False)]
    ):
        stripe(ui, row, max(0, index - 1))
        for column, cell in enumerate(split(ui, ui.inset(row, 12, 0), board.widths)):
            words, anchor = line[column], "center" if board.widths[column] else "midleft"
            if row is head:
                ui.text(words, cell, "hint", size=22, anchor=anchor)
            else:
                colour = theme.GOLD if column == board.figure else None
                fits = ui.text_width(words, "strong", size=size) <= cell.width
                large = size if fits and column < 3 else 28
                ui.text(words, cell, "strong", colour=colour, size=large, anchor=anchor)


def _by_name(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: (slug(line[0]) or line[0], line[0]))


def _entrants(event: Tournament) -> _Board:
    lines = _by_name([(player.name,) for player in event.active])
    return _Board("Registered", ("Player",), (0,), None, lines)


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


def _standings(event: Tournament) -> _Board:
    lines: list[Line] = [
        (str(place.rank), place.player + " (dropped)" * place.dropped, str(place.points))
        for place in standings(event)
    ]
    title = "Final standings" if event.is_over else "Standings"
    return _Board(title, ("Place", "Player", "Points"), (80, 0, 90), 2, lines)


def _standings_in_full(event: Tournament) -> _Board:
    """A short table with the screen to itself has room for the tie-breaks."""
    board = _standings(event)
    reasons = ("" if p.decided_by is Step.POINTS else p.reason for p in standings(event))
    lines: list[Line] = [(*line, reason) for line, reason in zip(board.lines, reasons, strict=True)]
    headings = (*board.headings, "Tie-break")
    return replace(board, headings=headings, widths=(*board.widths, 0), lines=lines)
