"""The editor's right-hand panel: the entry that is chosen, and what can be done with it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.battle.reading import Where
from game.battle.rule import Rule
from game.core.words import sentence
from game.editor import shaping
from game.editor.contents import BOARD, FORCES, RULES, SET_UP, TERRAIN, VICTORY, Entry
from game.editor.draft import list_at, mapping_at, with_value
from game.editor.figures import Figure, figures_of, with_shape
from game.editor.shaping import Drawn
from game.editor.slots import kind_at
from game.editor.wording import summary_of
from game.ui.editor.drawing_board import DrawingBoard
from game.ui.editor.form import Form
from game.ui.editor.giving import Giver
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import Ui

TURN = 15  # degrees
ABOUT = {
    TERRAIN: "Add a kind of terrain, and draw it. Choose a piece to move or reshape it.",
    FORCES: "Add models to each force. Choose one to say how many there are, and what they carry.",
    SET_UP: "Each step says where some models may stand. The steps are played from the top down.",
    RULES: "Rules always apply. Options are for the players to add, on the menu.",
    VICTORY: "Endings decide the game. Goals tell the players, and the computer, what to try for.",
    BOARD: "The title, size and story, and how the board is painted.",
}
RESHAPING = "Drag a handle, or take one with H. Gold ones add a corner; a right-click removes one."


class Inspector:
    def __init__(self, drawing: DrawingBoard, giver: Giver) -> None:
        self._drawing, self._session, self._giver = drawing, drawing.session, giver
        self._shows_all = False
        self._seen: set[Where] = set()
        self._shown: Where | None = None
        self._height = 0  # of the page, as it was last drawn

    def draw(self, ui: Ui, room: Rect) -> None:
        session, head = self._session, room.move_to(height=ui.px(40))
        entry = session.entry
        if (where := entry.where if entry else None) != self._shown:
            self._shown, self._seen, self._shows_all = where, set(), False
        ui.text(
            entry.label if entry else session.page, head, "name", colour=theme.GOLD, shrink=True
        )
        if entry is None:
            ui.paragraph(ABOUT[session.page], room.move(0, head.height), "hint")
            return
        tools = list(self._tools(entry))
        row = head.move(0, head.height).move_to(height=ui.px(44) * bool(tools))
        for cell, (icon, label, key, action) in zip(ui.columns(row, 6, 6), tools, strict=False):
            ui.icon_button(
                ui.inset(cell, 0, 2), icon, label, partial(self._do, action), kind="plain", key=key
            )
        body = Rect(room.x, row.bottom + ui.px(8), room.width + ui.px(12), 0)
        body.height = room.bottom - body.top
        with ui.scrolling(body, f"Form of {entry.where}", self._height) as page:
            self._write(column := Column(ui, page), entry)
        self._height = column.y - page.y

    def _write(self, column: Column, entry: Entry) -> None:
        ui, session = column.ui, self._session
        kind = kind_at(session.board, entry.where)
        if kind and issubclass(kind, Rule):
            column.paragraph(session.verdict.meanings.get(kind.name) or summary_of(kind), size=19)
        form = Form(column, session.draft, self._giver, self._shows_all, self._seen)
        form.write(entry.where)
        if form.has_more:
            label = "Fewer settings" if self._shows_all else "More settings"
            ui.button(ui.inset(column.take(52), 0, 6), label, self._show_more, kind="quiet")
        for flaw in session.flaws_by_entry().get((session.page, entry.where), ()):
            column.take(6)
            words = sentence(f"{flaw.message}.")
            column.y = ui.paragraph(words, column.take(0), "small", colour=theme.EVIL).bottom
        if any(each.drawn for each in self._drawing.arrow.chosen):
            column.take(10)
            column.paragraph(RESHAPING, "small", 17)

    def _tools(self, entry: Entry) -> Iterator[tuple[str, str, str, Action]]:
        where = entry.where
        if len(where) < 2:
            return
        yield "trash-can", "Delete", "Delete", partial(self._delete, entry)
        if isinstance(where[-1], int):
            yield "card-random", "Duplicate", "Ctrl+D", partial(self._duplicate, entry)
            yield "chevron-left", "Earlier in the list", "[", partial(self._reorder, entry, -1)
            yield "chevron-right", "Later in the list", "]", partial(self._reorder, entry, 1)
        for figure in [each for each in self._drawing.arrow.chosen if each.drawn][:1]:
            reshape, turn = partial(self._reshape, figure), partial(shaping.turned, clockwise=-TURN)
            yield "anticlockwise-rotation", "Turn", "R", partial(reshape, turn)
            yield "ruler", "Make it a polygon", "P", partial(reshape, shaping.as_polygon)

    def _do(self, action: Action) -> None:
        """A tool in hand may be meant for the very entry that is about to go."""
        self._drawing.put_tool_down()
        action()

    def _show_more(self) -> None:
        self._shows_all = not self._shows_all

    def _delete(self, entry: Entry) -> None:
        self._session.draft.put(entry.where, None)
        self._session.choose(None)

    def _duplicate(self, entry: Entry) -> None:
        """The copy lies an inch to the east, and has no id."""
        session, outer = self._session, entry.where[:-1]
        twin = replace(entry, where=(*outer, len(list_at(session.board, outer))))
        written = {k: v for k, v in mapping_at(session.board, entry.where).items() if k != "id"}
        board = with_value(session.board, twin.where, written)
        for figure in [each for each in figures_of(board, twin) if not each.edge]:
            board = figure.moved((1, 0)).written_into(board)
        session.draft.change(board)
        session.choose(twin.where)

    def _reorder(self, entry: Entry, by: int) -> None:
        session, outer, number = self._session, entry.where[:-1], int(entry.where[-1])
        items = list(list_at(session.board, outer))
        if 0 <= number + by < len(items):
            items[number], items[number + by] = items[number + by], items[number]
            session.draft.put(outer, items)
            session.choose((*outer, number + by))

    def _reshape(self, figure: Figure, change: Callable[[Drawn], Drawn]) -> None:
        drawn = change(figure.drawn or {})
        self._session.draft.change(with_shape(self._session.board, figure.where, drawn))
