"""The pages that are only read: the variant's characters and its rules."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.ui import WELL, Ui
from game.ui.war_of_the_ring.companion import wording
from game.ui.war_of_the_ring.companion.page import Page, tiles
from game.war_of_the_ring.board import Board

SIZES = (22, 20, 18, 16)  # of a rule's text, in units


class CharactersPage(Page):
    footnote = (
        "Every rating is William Sariego’s; a dash is one that he does not give. A Morale in "
        "brackets cannot lead an army. M is the turn of mobilisation."
    )

    def __init__(self, board: Board) -> None:
        self._characters = wording.characters(board)

    def draw(self, ui: Ui, room: Rect) -> None:
        places = tiles(ui, room, 4, -(-len(self._characters) // 4))
        for (person, side, enters), tile in zip(self._characters, places, strict=False):
            colours = theme.SIDES[side]
            ui.panel(tile, edge=colours.card_edge)
            column = Column(ui, ui.inset(tile, 18, 14))
            head = column.take(76)
            ui.token(person.emblem, side, (head.x + ui.px(32), head.y + ui.px(34)), 64)
            name = Rect(head.x + ui.px(80), head.y, head.width - ui.px(80), ui.px(68))
            ui.text(person.title, name, "name", colour=colours.text, shrink=True)
            ratings = list(wording.ratings(person).items())
            for line in (ratings[:4], ratings[4:6], ratings[6:]):
                cells = ui.columns(column.take(62), len(line), 4)
                for (rating, value), cell in zip(line, cells, strict=True):
                    _draw_rating(ui, ui.inset(cell, 0, 2), rating, value)
            column.take(10)
            column.paragraph(enters, size=20)


class RulesPage(Page):
    def __init__(self, entries: Sequence[wording.Entry], across: int, footnote: str) -> None:
        self._entries, self._across, self.footnote = entries, across, footnote

    def draw(self, ui: Ui, room: Rect) -> None:
        places = list(tiles(ui, room, self._across, -(-len(self._entries) // self._across)))
        size = self._size_to_fit(ui, ui.inset(places[0], 18, 36))
        for entry, tile in zip(self._entries, places, strict=False):
            ui.panel(tile)
            column = Column(ui, ui.inset(tile, 18, 10))
            head = column.take(44)
            ui.icon(entry.icon, (head.x + ui.px(16), head.centery), 32)
            title = head.move_to(x=head.x + ui.px(44), width=head.width - ui.px(44))
            ui.text(entry.title, title, "name", colour=theme.GOLD, size=22, shrink=True)
            column.paragraph(entry.words, size=size)

    def _size_to_fit(self, ui: Ui, room: Rect) -> int:
        def tallest(size: int) -> int:
            return max(ui.paragraph_height(e.words, room.width, size=size) for e in self._entries)

        return next((size for size in SIZES if tallest(size) <= room.height), SIZES[-1])


def _draw_rating(ui: Ui, cell: Rect, rating: str, value: str) -> None:
    ui.plate(cell, WELL, theme.RAISED, radius=6)
    colour = theme.FAINT if value == "–" else theme.TEXT
    ui.text(value, cell.move(0, -ui.px(10)), "number", colour=colour, anchor="center")
    ui.text(rating, cell.move(0, ui.px(16)), "tiny", anchor="center")
