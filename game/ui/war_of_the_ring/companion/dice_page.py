"""The variant's procedures, each of which takes a die from the table or rolls its own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect

from game.core.words import signed
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.backdrop import titled_panel
from game.ui.kit.ui import WELL, Ui
from game.ui.war_of_the_ring.companion import wording
from game.ui.war_of_the_ring.companion.controls import KEYS, ROW, Controls
from game.ui.war_of_the_ring.companion.engagement import fear_in_words, rampage_in_words
from game.ui.war_of_the_ring.companion.page import Page, tiles
from game.war_of_the_ring import procedures
from game.war_of_the_ring.board import Board
from game.war_of_the_ring.names import BLACK_URUKS, CAVALRY

ABOUT, VERDICT = 84, 128  # units


@dataclass
class _Entered:
    """A die is 0 until it has been rolled."""

    radagast: int = 0
    mumakil: int = 0
    rampage: int = 0
    nazgul: int = 0
    is_fearless: bool = False
    replacements: int = 0
    first: int = 0
    second: int = 0
    orcs: int = 0
    uruk_hai: int = 0


class DicePage(Page):
    footnote = f"All of these are William Sariego’s. {KEYS}"

    def __init__(self, board: Board, controls: Controls) -> None:
        self._board, self._controls = board, controls
        self._entered = _Entered()

    def draw(self, ui: Ui, room: Rect) -> None:
        self._controls.begin(ui)
        parts = {
            "Radagast’s arrival": self._radagast,
            "The Mûmakil": self._mumakil,
            "Nazgûl fear": self._fear,
            "Replacements": self._replacements,
            "The closing doubles": self._doubles,
            "Saruman’s deserters": self._deserters,
        }
        for (title, part), tile in zip(parts.items(), tiles(ui, room, 3, 2), strict=True):
            inside = titled_panel(ui, tile, title)
            verdict = part(Column(ui, inside))
            well = inside.move_to(height=ui.px(VERDICT), bottom=inside.bottom - ui.px(4))
            ui.plate(well, WELL, theme.LINE if verdict else theme.RAISED, radius=6)
            words = verdict or "Roll, or choose the die that was rolled at the table."
            style, colour = ("strong", theme.GOLD) if verdict else ("hint", None)
            ui.paragraph(words, ui.inset(well, 14, 12), style, colour=colour)

    def _bound(self, field: str) -> tuple[Any, Callable[[Any], None]]:
        return getattr(self._entered, field), partial(self._set, field)

    def _set(self, field: str, value: Any) -> None:
        """The first of two dice begins a new throw."""
        setattr(self._entered, field, value)
        if later := {"mumakil": "rampage", "first": "second"}.get(field):
            setattr(self._entered, later, 0)

    def _die(self, column: Column, label: str, field: str, side: str) -> int:
        self._controls.die(column.take(ROW), label, *self._bound(field), side)
        return getattr(self._entered, field)

    # Each of these draws a procedure's controls, and returns what follows from them.

    def _radagast(self, column: Column) -> str:
        places = wording.radagasts_places(self._board)
        _about(column, f"When the Western Allies mobilise: {places}.")
        if not (die := self._die(column, "Radagast", "radagast", "good")):
            return ""
        place = procedures.radagast_arrives(self._board.sariego, die)
        return f"Radagast begins at {wording.place(self._board, place)}."

    def _mumakil(self, column: Column) -> str:
        rules = self._board.sariego
        _about(column, f"Before their battle. {wording.mumakil_moods(self._board)}")
        if not (die := self._die(column, "Mûmakil", "mumakil", "evil")):
            return ""
        mood, shift = procedures.mumakil_mood(rules, die), rules.mumakil.shift
        if mood == "rampage":
            lost = self._die(column, "Rampage", "rampage", "evil")
            return rampage_in_words(lost) if lost else "They rampage. Roll again for the loss."
        if mood == "charge":
            either = f"{signed(shift)} or {signed(-shift)}"
            return f"They charge. The Dark Power chooses {either} on the battle’s die."
        return "They hold steady. Fight the battle as usual."

    def _fear(self, column: Column) -> str:
        _about(column, "In any battle with Nazgûl, if the Dark Power wishes. It needs no die.")
        self._controls.number(column.take(ROW), "Nazgûl present", *self._bound("nazgul"), 0, 9)
        fearless = f"{wording.fearless(self._board)} is there"
        self._controls.toggle(column.take(ROW), fearless, *self._bound("is_fearless"))
        return fear_in_words(self._board, self._entered.nazgul, self._entered.is_fearless)

    def _replacements(self, column: Column) -> str:
        board = self._board
        when = f"Each turn from {board.spi.last_turn + 1}."
        _about(column, f"{when} {wording.western_replacements(board)}")
        if not (die := self._die(column, "Dark Power", "replacements", "evil")):
            return ""
        most = procedures.dark_replacements(board.sariego, die)
        return (
            f"The Dark Power gets {die} strength of Men and Orcs: at most "
            f"{most.get(BLACK_URUKS, 0)} of Uruk-hai and {most.get(CAVALRY, 0)} of cavalry. "
            f"{wording.dark_mustering(board)}"
        )

    def _doubles(self, column: Column) -> str:
        last_turn = self._board.spi.last_turn
        _about(column, f"Once Sauron has the Ring, two dice close each turn after {last_turn}.")
        first = self._die(column, "First die", "first", "good")
        second = self._die(column, "Second die", "second", "evil")
        if not (first and second):
            return ""
        if procedures.valar_intervene(first, second):
            return "A double. The Valar step in, and the game ends in a draw."
        return "No double. Play another turn."

    def _deserters(self, column: Column) -> str:
        _about(column, "When Sauron gains the Ring, half of each kind desert, rounded up.")
        self._controls.number(column.take(ROW), "His Orcs", *self._bound("orcs"), 0, 999)
        self._controls.number(column.take(ROW), "His Uruk-hai", *self._bound("uruk_hai"), 0, 999)
        orcs, uruks = self._entered.orcs, self._entered.uruk_hai
        if not (orcs or uruks):
            return "Enter the strength that Saruman has left."
        return (
            f"Remove {orcs - orcs // 2} of Orcs and {uruks - uruks // 2} of Uruk-hai. Saruman "
            f"hurries to Isengard with the other {orcs // 2 + uruks // 2}, and stays there."
        )


def _about(column: Column, words: str) -> None:
    column.ui.paragraph(words, column.take(ABOUT), size=19)
