"""The desk's frame: its tabs, the open page, what to do next, and where it is all saved."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.core.words import counted, listed
from game.tournament import pairing
from game.tournament.desk import Desk
from game.tournament.standings import standings
from game.ui.app import App
from game.ui.journey.title import draw_map
from game.ui.kit import theme, walking
from game.ui.kit.backdrop import design_rect
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.tournament import overrides
from game.ui.tournament.log_page import LogPage
from game.ui.tournament.page import Page, line, split
from game.ui.tournament.players_page import PlayersPage
from game.ui.tournament.projector import Projector
from game.ui.tournament.rounds_page import RoundsPage
from game.ui.tournament.session import Session, said
from game.ui.tournament.settings_page import SettingsPage
from game.ui.tournament.standings_page import StandingsPage

TABS = {"Players": "P", "Settings": "S", "Rounds": "R", "Standings": "T", "Log": "L"}
NAMED, NUMBERED = 2, 12  # the most awaited tables that the prompt has room for, in each way


def open_desk(app: App, desk: Desk, projector: bool = False) -> None:
    app.push(scene := DeskScene(Session(app, desk)))
    if projector:
        scene.project()


@dataclass(frozen=True)
class _Step:
    """What the gold button does next."""

    prompt: str
    label: str
    action: Action
    obstacle: str | None = None


class DeskScene(Scene):
    own_keys, lists_its_keys = ("enter",), True

    def __init__(self, session: Session) -> None:
        self.session = session
        self._rounds, self._standings = RoundsPage(session), StandingsPage(session)
        self._pages: dict[str, Page] = {
            "Players": PlayersPage(session),
            "Settings": SettingsPage(session),
            "Rounds": self._rounds,
            "Standings": self._standings,
            "Log": LogPage(session),
        }
        event = session.event
        self._tab = "Standings" if event.is_over else "Rounds" if event.rounds else "Players"

    def project(self) -> None:
        """The way back is to the standings, since the wall may still be showing this window."""
        self._tab = "Standings"
        self.app.push(Projector(self.session))

    def update(self, dt: float) -> None:
        self.session.poll()

    def draw(self, ui: Ui) -> None:
        draw_map(ui)
        ui.veil(0.72)
        self._draw_top(ui, design_rect(ui, 28, 18, 1544, 52))
        self._draw_prompt(ui, design_rect(ui, 28, 784, 1544, 72))
        self._draw_foot(ui, design_rect(ui, 28, 860, 1544, 36))
        self._pages[self._tab].draw(ui, design_rect(ui, 28, 84, 1544, 688))

    def _draw_top(self, ui: Ui, rect: Rect) -> None:
        back, title, bar, projector = split(ui, rect, (140, 0, 740, 170), 16)
        ui.button(back, "Back", self.app.pop, key="Esc")
        ui.text(self.session.event.title, title, "side", colour=theme.GOLD, shrink=True)
        with ui.usual_text():  # each tab shares its room with its key
            ui.choice(bar, {tab: tab for tab in TABS}, self._tab, self._turn_to)
        for (tab, key), cell in zip(TABS.items(), ui.columns(bar, len(TABS)), strict=True):
            ui.hotkey(key, partial(self._turn_to, tab))
            ui.text(key, ui.inset(cell, 12, 0), "tiny", colour=theme.FAINT, anchor="midright")
        tip = "Pairings, clock and standings for the room. It shows nobody’s scenarios."
        ui.button(projector, "Projector", self.project, key="V", tip=tip)

    def _draw_prompt(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect)
        stage, words, button = split(ui, ui.inset(rect, 18, 10), (280, 0, 340), 16)
        step = self._next_step()
        ui.text(self.session.event.stage, stage, "name", colour=theme.GOLD, shrink=True)
        line(ui, step.prompt, words, "button")
        ui.button(button, step.label, step.action, kind="gold", key="Enter", disabled=step.obstacle)

    def _draw_foot(self, ui: Ui, rect: Rect) -> None:
        session = self.session
        status, aside = split(ui, rect, (0, 540))
        if session.trouble:
            is_public = self._tab == "Standings"  # and the fault may name a scenario
            why = "The file cannot be read:" if is_public else session.trouble
            line(ui, f"{why} {session.desk.path}", status, "strong", theme.EVIL)
            ui.button(aside, "Carry on in a new file, from what is shown", session.rescue)
        else:
            line(ui, f"Every change is saved in {session.desk.path}", status, "small", theme.TEXT)
            ui.text(walking.KEYS, aside, "small", anchor="midright", shrink=True)

    def _next_step(self) -> _Step:
        session, event = self.session, self.session.event
        obstacle = session.worked_out(pairing.obstacle)
        why = obstacle and said(obstacle)
        if self._tab == "Rounds" and (found := self._rounds.found()):
            number, index = found
            table = event.round(number).tables[index]
            label = f"{'Amend' if table.is_done else 'Enter'} table {index + 1}’s result"
            return _Step(table.title, label, partial(self._enter_result, *found))
        if event.is_over:
            first = [place.player for place in session.worked_out(standings) if place.rank == 1]
            news = f"{listed(first)} {'share first place' if first[1:] else 'wins the event'}."
            if self._tab == "Standings":
                return _Step(news, "Export everything", self._standings.export_all)
            return _Step(news, "See the final standings", partial(self._turn_to, "Standings"))
        for number, each in enumerate(event.rounds, 1):
            if awaited := [n for n, table in enumerate(each.tables, 1) if not table.is_done]:
                action = partial(self._enter_result, number, awaited[0] - 1)
                prompt = _lacking(number, awaited) if awaited[NAMED:] else why or ""
                return _Step(prompt, f"Enter table {awaited[0]}’s result", action)
        ready = f"{counted(len(event.active), 'player')} will be paired."
        pair = partial(overrides.pair_next, session, self._show_round)
        return _Step(why or ready, f"Pair round {len(event.rounds) + 1}", pair, why)

    def _enter_result(self, number: int, index: int) -> None:
        self._tab = "Rounds"
        self._rounds.open_slip(number, index)

    def _show_round(self) -> None:
        self._tab = "Rounds"
        self._rounds.show()

    def _turn_to(self, tab: str) -> None:
        self._tab = tab


def _lacking(number: int, tables: list[int]) -> str:
    which = (
        f"{len(tables)} tables" if tables[NUMBERED:] else f"tables {listed([*map(str, tables)])}"
    )
    return f"Round {number} still lacks the results of {which}."
