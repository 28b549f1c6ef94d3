"""Registration: who is playing, and a quick way to add the next in the queue."""

from functools import partial

from pygame import Rect

from game.core.words import counted, sentence
from game.tournament import registration
from game.tournament.state import Player, Tournament
from game.ui.kit import theme
from game.ui.kit.backdrop import titled_panel
from game.ui.kit.ui import Ui
from game.ui.tournament import imports
from game.ui.tournament.forms import Blank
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
from game.ui.tournament.player_form import PlayerForm, draw_declaration
from game.ui.tournament.session import Session

COLUMNS = {"Name": 0.0, "Declared": 220, "Alignment": 140, "Prefers": 120, "": 90}
ROW = 44  # units


class PlayersPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._name = Blank("New player", placeholder="Type a name, then Enter (N)")
        self._declared: set[int] = set()
        self._wants_keys = not session.event.players
        self._newcomer = ""  # to be scrolled to
        self._finder = Finder()

    def draw(self, ui: Ui, rect: Rect) -> None:
        event = self.session.event
        entry, roll = split(ui, rect, (460, 0))
        self._draw_entry(ui, titled_panel(ui, entry, "Late entry" if event.rounds else "Register"))
        ui.panel(roll)
        head, room = behead(ui, ui.inset(roll, 18, 14), 44, 4)
        count, find = split(ui, head, (0, 280))
        gone = len(event.players) - len(event.active)
        words = counted(len(event.active), "player") + f", and {gone} dropped" * bool(gone)
        ui.text(words, count, "name", colour=theme.GOLD)
        self._finder.draw(ui, find, self._edit_found)
        self._draw_players(ui, headings(ui, room, COLUMNS), event)

    def _draw_entry(self, ui: Ui, room: Rect) -> None:
        name, room = behead(ui, room, 48, 8)
        self._name.draw(ui, name, self._register, autofocus=self._wants_keys)
        self._wants_keys = False
        ui.hotkey("N", self._take_keys)
        if self._name.typed:
            ui.hotkey("Enter", self._register)
        label, room = behead(ui, room, 36)
        ui.text("Declared scenarios, if any", label, "hint")
        ticks, room = behead(ui, room, room.height / ui.scale - 122, 8)
        for index, row in ui.rows(ticks, "Declared", len(self.session.event.scenarios), ROW):
            draw_declaration(ui, row, self.session.event.scenarios[index], self._declared)
        add, room = behead(ui, room, 50, 10)
        ui.button(add, "Register", self._register, icon="quill-ink")
        ui.button(room.move_to(height=add.height), "Import a CSV file", self._import, key="I")

    def _draw_players(self, ui: Ui, room: Rect, event: Tournament) -> None:
        players = [each for each in event.players if self._finder.admits(each.name)]
        if not players:
            empty = "Nobody is registered yet. Type a name, or drop a CSV file here."
            nothing(ui, room, "Nobody has such a name." if event.players else empty)
        elif players[-1].name == self._newcomer:
            bottom = len(players) * ui.px(ROW)
            ui.reveal("Players list", bottom - ui.px(ROW), bottom, room.height)
        self._newcomer = ""
        for index, row in ui.rows(room, "Players list", len(players), ROW):
            player = players[index]
            stripe(ui, row, index)
            if ui.hotspot(row, f"Edit {player.name}", partial(self._edit, player)):
                ui.plate(row, theme.RAISED, theme.LINE, radius=6)
            name, declared, alignment, wizard, status = cells(ui, row, COLUMNS)
            colour = theme.FAINT if player.dropped else None
            line(ui, player.name, name, "strong", colour)
            style = "body" if player.scenarios else "hint"
            line(ui, sentence(registration.declaration(player)), declared, style, colour)
            ui.text(sentence(player.alignment), alignment, colour=colour)
            ui.text(player.wizard or "", wizard, colour=colour)
            words, colour = ("Dropped", theme.EVIL) if player.dropped else ("Edit ›", theme.MUTED)
            ui.text(words, status, "tag", colour=colour, anchor="midright")

    def _take_keys(self) -> None:
        self._wants_keys = True
        self.app.ui.refocus(self._name.label)

    def _register(self) -> None:
        def entered(event: Tournament) -> Tournament:
            player = Player.of(name=self._name.text, scenarios=sorted(self._declared))
            return registration.register(event, player)

        if self.session.attempt(entered):
            self._name.typed, self._declared = "", set()
            self._newcomer = self.session.event.players[-1].name
        self._take_keys()

    def _edit(self, player: Player) -> None:
        self.app.push(PlayerForm(self.session, player))

    def _edit_found(self) -> None:
        found = [each for each in self.session.event.players if self._finder.admits(each.name)]
        if self._finder.sought and len(found) == 1:
            self._finder.clear()
            self._edit(found[0])

    def _import(self) -> None:
        self.app.push(imports.players_form(self.session))
