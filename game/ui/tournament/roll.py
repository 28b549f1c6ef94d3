"""The Wizard roll at one table. Each step is saved as it is taken."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.core.errors import BadInput
from game.tournament import results, wizards
from game.tournament.state import Table, Tournament
from game.ui.front.sheet import Column
from game.ui.kit.dialog import Choice
from game.ui.kit.picker import Picker
from game.ui.kit.ui import Ui
from game.ui.tournament.forms import ROW, Blank, Question, labelled
from game.ui.tournament.page import WARNING, line
from game.ui.tournament.player_form import wizard_items
from game.ui.tournament.session import Session, said

PRIVILEGES = {"Name a Wizard": "wizard", "Decide who starts": "start"}
WITHOUT = "Without a Wizard"


class RollDialog(Question):
    extra_height = 4 * ROW + 170

    def __init__(self, session: Session, number: int, table: Table) -> None:
        super().__init__(f"Wizard roll: {table.title}", [])
        self._session, self._number, self._table = session, number, table
        self._totals = [Blank(f"Dice of {name}", span=(2, 12)) for name in table.players]
        self._warning = wizards.contested(session.event, table)
        self._roll = Choice("Roll for them", partial(self._throw, False), "gold", "R")
        self._clear = Choice("Clear the roll", partial(self._step, wizards.forget))

    def update(self, dt: float) -> None:
        self._session.poll()
        self._catch_up()

    def choose(self, choice: Choice) -> None:
        if choice.action:
            choice.action()
        else:
            self.close()

    def draw(self, ui: Ui) -> None:
        roll = self._table.roll
        is_open = roll.winner is None
        last = [Choice("Close", key="Esc"), self._roll]
        self.buttons = [
            *[self._clear] * bool(roll.throws),
            *(last if is_open else [Choice("Done", kind="gold", key="Enter")]),
        ]
        super().draw(ui)

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        column = Column(ui, rect)
        with ui.clipped(story := column.take(62)):
            ui.paragraph(wizards.summary(self._table), story, "strong", size=22)
        line(ui, self._warning or "", column.take(28), "body", WARNING)
        if (winner := self._table.roll.winner) is None:
            self._draw_dice(ui, column)
        else:
            self._draw_choices(ui, column, winner)
        ui.paragraph(wizards.PROCEDURE, rect.move_to(y=rect.bottom - ui.px(66)), "small")

    def _draw_dice(self, ui: Ui, column: Column) -> None:
        record = partial(self._throw, True)
        for total in self._totals:
            total.draw(ui, labelled(column, total.label), record)
        ui.button(labelled(column, "").move_to(width=ui.px(240)), "Record their dice", record)

    def _draw_choices(self, ui: Ui, column: Column, winner: int) -> None:
        roll, names = self._table.roll, self._table.players
        room = labelled(column, f"{names[winner]} chooses to")
        ui.choice(room, PRIVILEGES, roll.privilege, lambda taken: self._choose(privilege=taken))
        if roll.namer is None:
            return
        named = WITHOUT if roll.without else roll.named or "Choose…"
        room = labelled(column, f"{names[roll.namer]} names")
        ui.button(room, named, self._ask_named, name="Named Wizard")
        room = labelled(column, f"{names[1 - roll.namer]} plays")
        ui.button(room, roll.other or "Not recorded", self._ask_other, name="Other Wizard")
        seats: dict[str, int | None] = {name: seat for seat, name in enumerate(names)}
        room = labelled(column, "The first turn goes to")
        ui.choice(
            room, seats, roll.starter, lambda seat: self._choose(starter=seat), group="Starts"
        )

    def _ask_named(self) -> None:
        def name(wizard: str) -> None:
            self._choose(named=wizard or None, without=not wizard)

        items = wizard_items(WITHOUT if self._table.roll.privilege == "start" else "")
        self.app.push(Picker("Which Wizard is named?", items, name))

    def _ask_other(self) -> None:
        def record(wizard: str) -> None:
            self._choose(other=wizard or None)

        self.app.push(Picker("The opponent’s Wizard", wizard_items("Not recorded"), record))

    def _throw(self, is_typed: bool) -> None:
        def thrown(event: Tournament, table: Table, number: int) -> Tournament:
            first, second = self._totals
            typed = (first.number, second.number) if is_typed else None
            return wizards.throw(event, table, typed, number)

        if self._step(thrown):
            self.app.play("dice")
            for total in self._totals:
                total.typed = ""

    def _choose(self, **choices: Any) -> None:
        self._step(partial(wizards.choose, **choices))

    def _step(self, change: Callable[[Tournament, Table, int], Tournament]) -> bool:
        is_done = self._session.attempt(change, self._table, self._number)
        self._catch_up()
        return is_done

    def _catch_up(self) -> None:
        try:
            self._table = results.still(self._session.event, self._table, self._number)
        except BadInput as error:
            self.close()
            self.app.refuse(said(error))
