"""Your boards: the player's own, the drafts that were never saved, and the ways into the editor."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pygame import Rect

from game import catalogue
from game.battle.game import BattleGame
from game.catalogue import Listing
from game.core.errors import BadInput
from game.editor import desk as desks
from game.editor.desk import Desk, Unsaved
from game.ui.editor.scene import EditorScene
from game.ui.front.menu import MenuScene
from game.ui.front.sheet import Sheet
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.hotspots import Action
from game.ui.kit.picker import Item, Picker, draw_item
from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.front.flow import Front

T = TypeVar("T")
MOST_LISTED = 12  # faults


class Workshop(Sheet):
    title = "Your boards"
    size = (1000, 720)

    def __init__(self, front: Front) -> None:
        super().__init__()
        self._front = front
        self._lines: list[Unsaved | Listing] = []
        self._files: dict[str, Path] = {}

    def enter(self) -> None:
        self._lines, self._files = (
            [*desks.unsaved(), *catalogue.own_listings()],
            catalogue.own_files(),
        )

    def resume(self) -> None:
        self.enter()

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        blank, copied = ui.columns(body.move_to(height=ui.px(56)).move(0, ui.px(8)), 2, 12)
        start = partial(open_file, self._front, Desk.blank, None)
        ui.button(blank, "Start a blank board", start, kind="gold", icon="quill-ink", key="N")
        ui.button(copied, "Start from another board", self._pick_a_start, icon="scroll-unfurled")
        foot = body.move_to(height=ui.px(28), bottom=body.bottom)
        ui.text(f"They are kept in {catalogue.own_folder()}", foot, "small")
        room = Rect(body.x, blank.bottom + ui.px(16), body.width, 0)
        room.height = foot.top - room.top
        if not self._lines:
            ui.paragraph(
                "You have none yet. Each board that you save is listed here.", room, "hint"
            )
        for number, row in ui.rows(room, "Boards", len(self._lines), 66):
            line = self._lines[number]
            actions: dict[str, Action]
            if isinstance(line, Unsaved):
                when = f"{datetime.fromtimestamp(line.written):%d %B, %H:%M}".lstrip("0")
                item = Item("", line.title, f"A draft that is not saved · {when}", "hourglass")
                go_on = partial(open_file, self._front, Desk.resume, line)
                actions = {"Go on": go_on, "Discard": partial(self._ask_to_discard, line)}
            else:
                item = Item("", line.title, self._files[line.id].name, "scroll-unfurled")
                edit = partial(open_file, self._front, Desk.open, self._files[line.id])
                actions = {"Play": partial(self._show_on_menu, line), "Edit": edit}
            _draw_line(ui, row, item, actions)

    def _pick_a_start(self) -> None:
        every = (*catalogue.own_listings(), *catalogue.listings())
        battles = (each for each in every if each.game == BattleGame.kind)
        items = [Item(each.id, each.title, aside="Yours" * each.is_own) for each in battles]
        self.app.push(Picker("Start from", items, partial(open_file, self._front, _copy_of)))

    def _show_on_menu(self, listing: Listing) -> None:
        menu = next(each for each in self.app.scenes if isinstance(each, MenuScene))
        try:
            menu.select(listing.id)
        except BadInput as error:
            edit = partial(open_file, self._front, Desk.open, self._files[listing.id])
            buttons = Choice("Back"), Choice("Open it in the editor", edit, "gold", "Enter")
            self.app.push(Dialog("This board has faults", _lines_of(error), buttons, width=860))
        else:
            self.app.pop()

    def _ask_to_discard(self, draft: Unsaved) -> None:
        def discard() -> None:
            try:
                draft.path.unlink(missing_ok=True)
            except OSError as error:
                self.app.refuse(f"It cannot be deleted: {error.strerror or error}.")
            self.enter()

        buttons = Choice("Keep it", key="Enter"), Choice("Discard it", discard)
        self.app.push(Dialog(f"Discard {draft.title}?", ["Its unsaved changes are lost."], buttons))


def open_file(front: Front, opener: Callable[[T], Desk], source: T) -> None:
    try:
        desk = opener(source)
    except (BadInput, OSError) as error:
        front.app.push(Dialog("This board cannot be opened", _lines_of(error), width=860))
    else:
        open_editor(front, desk)


def open_editor(front: Front, desk: Desk) -> None:
    """First it offers any draft of the same file."""
    drafts = desks.unsaved() if desk.path and not desk.has_changes else []
    draft = next((each for each in drafts if each.belongs_to == desk.path), None)
    show = partial(front.app.push, EditorScene(front, desk))
    if draft is None:
        show()
        return
    go_on = Choice(
        "Go on with the draft", partial(open_file, front, Desk.resume, draft), "gold", "Enter"
    )
    words = ["You made changes to this board that were never saved."]
    front.app.push(Dialog("There is a draft", words, [Choice("Open the saved board", show), go_on]))


def _copy_of(game_id: str) -> Desk:
    return Desk.copy_of(catalogue.file_of(game_id))


def _lines_of(error: Exception) -> list[str]:
    return str(error).splitlines()[:MOST_LISTED]


def _draw_line(ui: Ui, row: Rect, item: Item, actions: dict[str, Action]) -> None:
    draw_item(ui, row, item, next(iter(actions.values())), room=260)
    buttons = ui.inset(row.move_to(width=ui.px(264), right=row.right), 8, 10)
    for cell, (label, action) in zip(ui.columns(buttons, 2, 8), actions.items(), strict=True):
        ui.button(cell, label, action, name=f"{label}: {item.label}")
