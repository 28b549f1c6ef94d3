"""One player's details, and dropping out, coming back or being struck off."""

from functools import partial

from pygame import Rect

from game.core.words import sentence
from game.tournament import registration, wizards
from game.tournament.scenarios import Scenario
from game.tournament.state import Alignment, Player
from game.ui.front.sheet import Column
from game.ui.kit import text
from game.ui.kit.dialog import Choice
from game.ui.kit.inputs import TICK_INDENT, tick_box
from game.ui.kit.picker import Item, Picker
from game.ui.kit.ui import Ui
from game.ui.tournament.forms import ROW, Blank, Form, confirm, labelled
from game.ui.tournament.session import Session

INDENT, TICK_ROW = 190, 40  # units
ALIGNMENTS = {sentence(each): each for each in Alignment}


def draw_declaration(ui: Ui, row: Rect, scenario: Scenario, declared: set[int]) -> None:
    """A tick-box that puts a scenario's number in `declared`, or takes it out."""
    size = ui.px(20)
    words, _ = text.fit(scenario.title, "body", size, row.width - ui.px(TICK_INDENT), size)
    flip = partial(declared.symmetric_difference_update, {scenario.number})
    tick_box(ui, row, scenario.title, words, scenario.number in declared, flip)


def wizard_items(none: str = "") -> list[Item]:
    """With `none`, the first is one of that label and no id."""
    return [
        *[Item("", none, icon="cancel")] * bool(none),
        *(Item(name, name, icon="pointy-hat") for name in wizards.WIZARDS),
        *(Item(name, name, icon="hood", aside="Ringwraith") for name in wizards.RINGWRAITHS),
    ]


class PlayerForm(Form):
    def __init__(self, session: Session, player: Player) -> None:
        self._session, self._player = session, player
        self._scenarios = session.event.scenarios
        self._name = Blank("Name", player.name)
        self._alignment, self._wizard = player.alignment, player.wizard
        self._declared = set(player.scenarios)
        rejoin = partial(session.attempt, registration.rejoin, player.name)
        others = [Choice("Rejoin", rejoin) if player.dropped else Choice("Drop out", self._drop)]
        if not registration.has_been_paired(session.event, player.name):
            others.insert(0, Choice("Remove", self._remove))
        super().__init__(player.name, [], "Save", others)

    @property
    def rows(self) -> float:
        return 3.2 + len(self._scenarios) * TICK_ROW / ROW

    def draw_rows(self, ui: Ui, column: Column) -> None:
        self._name.draw(ui, labelled(column, "Name", INDENT), self.send)
        room = labelled(column, "Alignment", INDENT)
        ui.choice(room, ALIGNMENTS, self._alignment, partial(setattr, self, "_alignment"))
        room = labelled(column, "Preferred Wizard", INDENT)
        ui.button(room, self._wizard or "No preference", self._ask_wizard, name="Preferred Wizard")
        column.take(6)
        ui.text("Declared scenarios", column.take(0).move_to(height=ui.px(TICK_ROW)))
        for scenario in self._scenarios:
            row = column.take(TICK_ROW).move_to(x=room.x, width=room.width)
            draw_declaration(ui, row, scenario, self._declared)

    def submit(self) -> None:
        """Only what was changed here is sent, so as to keep what another copy has changed."""
        details = {
            "name": self._name.text,
            "scenarios": tuple(sorted(self._declared)),
            "alignment": self._alignment,
            "wizard": self._wizard or None,
        }
        changes = {key: new for key, new in details.items() if new != getattr(self._player, key)}
        self._session.desk.do(registration.amend, self._player.name, **changes)

    def _ask_wizard(self) -> None:
        prefer = partial(setattr, self, "_wizard")
        self.app.push(Picker("Preferred Wizard", wizard_items("No preference"), prefer))

    def _drop(self) -> None:
        name = self._player.name
        about = f"{name} will not be paired again, but keeps every point and may rejoin."
        if registration.would_forfeit(self._session.event, name):
            about += " This round’s game has no result yet, so it will count as a no-show."
        drop = partial(self._session.attempt, registration.drop, name)
        confirm(self.app, "Drop out?", about, "Drop out", drop)

    def _remove(self) -> None:
        name = self._player.name
        remove = partial(self._session.attempt, registration.strike_off, name)
        confirm(self.app, "Remove this player?", f"{name} will leave the list.", "Remove", remove)
