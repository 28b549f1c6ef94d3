"""The standings, with what decided each place, and the exports."""

from functools import partial

from pygame import Rect

from game.core.errors import BadInput
from game.tournament import export
from game.tournament.standings import Place, Step, standings
from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.ui.tournament.forms import Question
from game.ui.tournament.page import (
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
from game.ui.tournament.session import Session, explained

COLUMNS = {"Place": 70, "Player": 0.0, "TP": 70, "SP": 70, "Opponents’ TP": 140, "Decided by": 600}
EXPORTS = {"standings": "Standings as CSV", "slips": "Slips as CSV", "page": "Page to print"}
KEY = (
    "TP: tournament points. SP: scenario points. "
    "Ties are broken by head-to-head, then by SP, then by the opponents’ TP."
)


class StandingsPage(Page):
    """It names no scenario, so it is safe for the room to see."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._finder = Finder()

    def export_all(self) -> None:
        self._export(*EXPORTS)

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect)
        event = self.session.event
        head, room = behead(ui, ui.inset(rect, 18, 14), 44, 4)
        title, *buttons, find = split(ui, head, (0, 210, 170, 170, 280))
        ui.text(
            "Final standings" if event.is_over else "Standings", title, "name", colour=theme.GOLD
        )
        for (kind, label), button in zip(EXPORTS.items(), buttons, strict=True):
            ui.button(button, label, partial(self._export, kind))
        self._finder.draw(ui, find)
        room, foot = behead(ui, headings(ui, room, COLUMNS), 546, 4)
        ui.text(KEY, foot, "small")
        places = [p for p in self.session.worked_out(standings) if self._finder.admits(p.player)]
        if not places:
            nothing(ui, room, "There is nobody to show.")
        for index, row in ui.rows(room, "Standings list", len(places), 42):
            stripe(ui, row, index)
            _draw_place(ui, row, places[index], event.is_over)

    def _export(self, *kinds: str) -> None:
        written: list[str] = []
        for kind in kinds:
            path = export.beside(self.session.desk.path, kind)
            try:
                export.write(self.session.event, kind, path)
            except BadInput as error:
                self.app.push(Question("The export failed", [*written, explained(error)]))
                return
            written.append(f"{EXPORTS[kind]}:\n{path.absolute()}")
        advice = ["Open the page in a browser to print it."] * ("page" in kinds)
        advice += ["The slips name the scenarios that each player achieved."] * ("slips" in kinds)
        self.app.push(Question("Exported", [*written, *advice]))


def _draw_place(ui: Ui, row: Rect, place: Place, is_final: bool) -> None:
    rank, name, points, scenario, opponents, reason = cells(ui, row, COLUMNS)
    has_won = is_final and place.rank == 1
    ui.text(f"{place.rank}{'=' * (place.decided_by is Step.SHARED)}", rank, "button")
    if has_won:
        ui.icon("laurels", (rank.right - ui.px(16), rank.centery), 28)
    if place.dropped:
        name, mark = split(ui, name, (0, 90))
        ui.text("Dropped", mark, "tag", colour=theme.EVIL)
    line(ui, place.player, name, "button", theme.GOLD if has_won else None)
    ui.text(str(place.points), points, "button", colour=theme.GOLD)
    ui.text(str(place.scenario_points), scenario)
    ui.text(str(place.opponents_points), opponents)
    line(ui, place.reason, reason, "hint" if place.decided_by is Step.POINTS else "body")
