"""The campaigns under way, and the form that begins another."""

from __future__ import annotations

import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING

from pygame import Rect

from game import catalogue
from game.campaign.journal import Journal, folders_in, last_played
from game.campaign.plan import plan
from game.core.errors import BadFile, BadInput
from game.core.words import titled
from game.ui.campaign.flow import Journey
from game.ui.campaign.map import stop_of
from game.ui.front.seat_picker import draw_seat_picker
from game.ui.front.seats import Seating, versus
from game.ui.front.sheet import Column, Sheet, draw_nothing_yet
from game.ui.front.shelf import cause, reason
from game.ui.front.unfinished import Unfinished
from game.ui.kit import theme
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import WELL, WELL_EDGE, Ui

if TYPE_CHECKING:
    from game.ui.front.flow import Front

ROW, FORM = 112, 470  # units
LONGEST_TITLE = 32
TITLES = ("The Quest of the Ring", "There and Back Again", "The Long Road", "A Fool’s Hope")
ABOUT = (
    "Play the whole Quest in order. Heroes carry their Wounds from one battle to the next, and "
    "may die on the way. Each victory earns a bonus in the battle that follows."
)


@dataclass(frozen=True)
class Entry:
    folder: Path
    journal: Journal | None = None
    fault: str = ""

    @classmethod
    def read(cls, folder: Path) -> Entry:
        try:
            return cls(folder, Journal.open(folder))
        except BadFile as error:
            return cls(folder, fault=cause(error))

    @property
    def title(self) -> str:
        return self.journal.campaign.title if self.journal else f"Campaign {self.folder.name}"


class Lobby(Sheet):
    title = "The campaign"
    size = (1300, 660)

    def __init__(self, front: Front, home: Path) -> None:
        super().__init__()
        self._front, self._home, self._title = front, home, ""
        self._entries = [Entry.read(folder) for folder in folders_in(home)]
        self._seating = Seating(front.app.settings, catalogue.scenario(plan().boards[0]))

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        form = body.move_to(width=ui.px(FORM), right=body.right)
        shelf = body.move_to(width=body.width - ui.px(FORM + 30))
        column = Column(ui, shelf)
        column.heading("Your journeys")
        rows = Rect(shelf.x, column.y, shelf.width, shelf.bottom - column.y)
        if not self._entries:
            hint = "Every campaign you begin is saved here as you play."
            draw_nothing_yet(ui, rows, "boot-prints", "Nobody has set out yet", hint)
        for index, row in ui.rows(rows, "Campaigns", len(self._entries), ROW):
            self._draw_entry(ui, ui.inset(row, 0, 4), self._entries[index])
        self._draw_form(ui, form)

    def _draw_entry(self, ui: Ui, row: Rect, entry: Entry) -> None:
        action = partial(self._open, entry.journal) if entry.journal else None
        hovered = ui.hotspot(row, f"Continue {entry.title}", action, disabled=entry.fault or None)
        fill, edge = ("#303743", theme.GOLD) if hovered else (theme.RAISED, WELL_EDGE)
        evil, face = theme.SIDES["evil"], (row.x + ui.px(46), row.centery)
        ui.plate(row, *((evil.card, evil.card_edge) if entry.fault else (fill, edge)))
        words = Column(ui, Rect(row.x + ui.px(90), row.y + ui.px(8), row.width - ui.px(166), 0))
        title = words.take(32)
        if entry.journal:
            verb = "Look back" if entry.journal.campaign.result else "Continue"
            title.width -= ui.text(verb, title, "strong", anchor="midright").width + ui.px(12)
            players = _players(entry.journal)
            ui.token("ring", "good", face, 60)
            ui.text(f"{_progress(entry.journal)} · {players}", words.take(30), "hint", shrink=True)
            _draw_tally(ui, words.take(22), entry.journal)
        else:
            ui.icon("cancel", face, 40, theme.EVIL)
            ui.paragraph(entry.fault, words.take(0), "small")
        ui.text(entry.title, title, "name", colour=theme.GOLD, shrink=True)
        cross = ui.rect(0, 0, 46, 46).move_to(midright=(row.right - ui.px(14), row.centery))
        ask = partial(self._ask_to_delete, entry)
        ui.icon_button(cross, "close", f"Delete {entry.title}", ask, tip="Delete")

    def _draw_form(self, ui: Ui, form: Rect) -> None:
        column, seating = Column(ui, form), self._seating
        column.heading("A new journey")
        column.paragraph(ABOUT, "story")
        ui.text("Its name", column.take(36), "name")
        ui.text_field(
            column.take(46),
            "Campaign: name",
            self._title,
            partial(setattr, self, "_title"),
            limit=LONGEST_TITLE,
            placeholder=self._unused(TITLES),
        )
        for side in "good", "evil":
            column.take(14)
            ui.text(side.upper(), column.take(36), "name", colour=theme.SIDES[side].text)
            draw_seat_picker(ui, column.take(46), seating, side, "Your name")
        foot = form.move_to(height=ui.px(58), bottom=form.bottom - ui.px(8))
        ui.button(foot, "Set out", self._begin, kind="gold", icon="boot-prints", key="Enter")

    def _unused(self, titles: tuple[str, ...]) -> str:
        taken = {entry.title for entry in self._entries}
        numbered = (f"{titles[0]} {number}" for number in range(2, len(taken) + 3))
        return next(title for title in (*titles, *numbered) if title not in taken)

    def _begin(self) -> None:
        typed, seed = " ".join(self._title.split()), SystemRandom().getrandbits(31)
        title = self._unused((typed,) if typed else TITLES)
        try:
            self._open(Journal.begin(self._home, title, self._seating.chosen(), seed))
        except OSError as error:
            self.app.refuse(f"A campaign cannot be saved: {reason(error)}.")

    def _open(self, journal: Journal) -> None:
        try:
            Journey(self._front, journal).resume()
        except BadInput as error:
            self.app.push(Dialog("This campaign cannot be opened", [str(error)]))

    def _ask_to_delete(self, entry: Entry) -> None:
        delete = Choice("Delete", partial(self._delete, entry))
        words = [f"“{entry.title}” will be gone for good, with the replays of its battles."]
        buttons = [delete, Choice("Keep it", kind="gold", key="Enter")]
        self.app.push(Dialog("Delete this campaign?", words, buttons))

    def _delete(self, entry: Entry) -> None:
        try:
            shutil.rmtree(entry.folder)
        except OSError as error:
            self.app.refuse(f"It cannot be deleted: {reason(error)}.")
        else:
            self._entries.remove(entry)


def latest_unfinished(front: Front, home: Path) -> Unfinished | None:
    """Taking it up goes straight to its battle, if one has been begun."""

    def take_up(journey: Journey) -> None:
        journey.resume()
        if journey.journal.is_in_battle:
            journey.fight()

    for folder in folders_in(home):
        with suppress(BadInput, OSError):  # the lobby says what is wrong with it
            played, journal = last_played(folder), Journal.open(folder)
            if not journal.campaign.result:
                summary = f"Campaign · {_progress(journal)}"
                players = f"{journal.campaign.title} · {_players(journal)}"
                return Unfinished(
                    summary, players, played, partial(take_up, Journey(front, journal))
                )
    return None


def _players(journal: Journal) -> str:
    return versus(journal.match.seats, [["good"], ["evil"]])


def _progress(journal: Journal) -> str:
    campaign = journal.campaign
    if result := campaign.result:
        return f"Won by {titled(result.winner)}" if result.winner else "Ended in a draw"
    stop = stop_of(campaign.state.route[0])
    return f"{stop.number} · {stop.title}" if campaign.awaits_battle else f"After {stop.title}"


def _draw_tally(ui: Ui, line: Rect, journal: Journal) -> None:
    """A bead for each stop, in the colour of its winner."""
    for bead, board in zip(ui.columns(line, len(plan().boards)), plan().boards, strict=True):
        chapter = journal.campaign.state.chapter_of(board)
        colour = theme.SIDES[chapter.winner or "neutral"].text if chapter else WELL
        ui.dot(bead.center, 6, colour)
