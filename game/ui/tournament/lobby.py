"""The organiser's tournaments, and the way to a new one."""

from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.core.errors import BadFile, BadInput
from game.core.words import counted
from game.tournament import registration
from game.tournament.desk import Desk, folder, new_path
from game.ui.app import App
from game.ui.journey.title import draw_map
from game.ui.kit import theme, walking
from game.ui.kit.backdrop import design_rect, titled_panel
from game.ui.kit.picker import Item, draw_item
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.tournament.files import FileForm, files_in
from game.ui.tournament.forms import Blank, Blanks, Question
from game.ui.tournament.scene import DeskScene, open_desk
from game.ui.tournament.session import PATIENCE, explained, said

ABOUT = (
    "Run a Progressive Scenarios event for the Middle-earth card game.\n\n"
    "The cards are played at your tables. The desk registers the players, pairs each round, "
    "keeps the clock, works out the result slips, and shows the standings on a projector."
)


def open_file(app: App, path: Path) -> None:
    """In place of any tournament that is open."""
    try:
        desk = Desk(path)
    except BadInput as error:
        app.push(Question("This tournament cannot be opened", [explained(error)]))
        return
    if isinstance(app.scene, DeskScene):
        app.pop()
    open_desk(app, desk)


class Lobby(Scene):
    own_keys, lists_its_keys = ("enter",), True

    def __init__(self) -> None:
        self._opened: Desk | None = None  # by a form, and shown once that has closed

    def enter(self) -> None:
        items = [_listing(path) for path in files_in(folder(), (".json",))]
        titles = Counter(item.label for item in items)
        self._items = [
            replace(item, label=f"{item.label} ({item.aside})") if titles[item.label] > 1 else item
            for item in items
        ]

    def resume(self) -> None:
        if desk := self._opened:
            self._opened = None
            open_desk(self.app, desk)
        else:
            self.enter()

    def draw(self, ui: Ui) -> None:
        draw_map(ui)
        ui.veil(0.72)
        ui.text("Tournament desk", design_rect(ui, 192, 18, 900, 52), "title")
        room = titled_panel(ui, design_rect(ui, 520, 84, 1052, 772), "Your tournaments")
        for index, row in ui.rows(room, "Tournaments", len(self._items), 72):
            item = self._items[index]
            draw_item(ui, row, item, partial(open_file, self.app, Path(item.id)))
        if not self._items:
            ui.text("There are none yet.", room, "hint", size=24, anchor="center")
            ui.hotkey("Enter", self._begin)
        room = titled_panel(ui, design_rect(ui, 28, 84, 480, 772), "Progressive Scenarios")
        ui.icon("laurels", (room.centerx, room.y + ui.px(100)), 150)
        ui.paragraph(ABOUT, room.move(0, ui.px(210)), size=22)
        last = room.move_to(height=ui.px(56), bottom=room.bottom - ui.px(6))
        ui.button(last.move(0, -ui.px(68)), "New tournament", self._begin, kind="gold", key="N")
        ui.button(last, "Open another file", self._browse, key="O")
        ui.button(design_rect(ui, 28, 18, 140, 52), "Back", self.app.pop, key="Esc")
        foot = design_rect(ui, 28, 862, 1544, 30)
        keys = ui.text(walking.KEYS, foot, "small", anchor="midright")
        foot.width = keys.left - foot.x - ui.px(20)
        ui.text(f"Kept in {folder()}", foot, "small", colour=theme.TEXT, shrink=True)

    def _begin(self) -> None:
        title = Blank("Title")

        def create() -> None:
            event = registration.begin(title.text)
            self._opened = Desk.create(new_path(event.title), event, PATIENCE)

        about = "The title heads the projector view and the printed page."
        self.app.push(Blanks("New tournament", [about], "Create", [title], create))

    def _browse(self) -> None:
        def take(path: Path) -> None:
            self._opened = Desk(path)

        about = "A tournament is one JSON file, which may be anywhere."
        self.app.push(FileForm("Open a tournament", about, "Open", take, []))


def _listing(path: Path) -> Item:
    try:
        event = Desk(path).event
    except BadFile as bad:
        return Item(str(path), path.name, said(bad.faults[0].message), "cancel", aside="Unreadable")
    detail = f"{event.stage} · {counted(len(event.players), 'player')}"
    icon = "laurels" if event.is_over else "hourglass" if event.rounds else "quill-ink"
    return Item(str(path), event.title, detail, icon, aside=path.name)
