"""The tray on the table, for every roll but a Duel's."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.battle.field import Field
from game.battle.model import Model
from game.core.events import Event
from game.core.words import sentence
from game.ui.battle.dodging import Corners
from game.ui.kit import theme
from game.ui.kit.dice_tray import DiceTray
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

WIDTH, TRAY = 300, 76  # units
MOST_THROWS = 3


@dataclass
class Throw:
    caption: str
    tray: DiceTray
    model: str | None


class DicePanel:
    """Shows a roll, then what came of it, until play moves on."""

    def __init__(self) -> None:
        self.title = ""
        self.throws: list[Throw] = []
        self.outcome: Event | None = None
        self._thrown = 0
        self._target: str | None = None  # of the last shot or spell

    def see(self, event: Event, field: Field, handful: Sequence[Event] | None = None) -> None:
        """`handful` is the rolls to throw with this one; empty if it has been thrown already."""
        if event.kind in ("shot", "cast", "moved", "fight-begun", "turn"):
            self._target = event.get("target")
        rolls = [event] if handful is None else handful
        if event.kind == "dice" and event["what"] != "Duel":
            if rolls:
                self._throw(rolls, field)
            elif event["what"] == self.title:
                self.outcome = None
        elif self.throws and event.text and not self.outcome:
            self.outcome = event
        elif event.kind in ("moved", "fight-begun", "turn") and self.outcome:
            self.throws = []

    def _throw(self, rolls: Sequence[Event], field: Field) -> None:
        first = rolls[0]
        force = field.scenario.forces[first["force"]]
        if self.outcome or first["what"] != self.title:
            self.title, self.throws, self.outcome = first["what"], [], None
        tray, self._thrown = DiceTray(), self._thrown + 1
        tray.throw([face for roll in rolls for face in roll["dice"]], force.alignment, self._thrown)
        rollers = tuple(dict.fromkeys(roll["model"] for roll in rolls if roll["model"]))
        caption = field.scenario.names(rollers) if rollers[1:] else force.name
        caption = field[rollers[0]].name if len(rollers) == 1 else caption
        self.throws = [*self.throws, Throw(sentence(caption), tray, first["model"])][-MOST_THROWS:]

    def concerned(self, field: Field) -> list[Model]:
        """Those whom the tray must not hide: who rolled, and at whom."""
        named = (*(throw.model for throw in self.throws), self._target)
        models = (field[each] for each in named if each)
        return [model for model in models if model.is_present]

    def update(self, dt: float) -> None:
        for throw in self.throws:
            throw.tray.update(dt)

    def finish(self) -> None:
        for throw in self.throws:
            throw.tray.finish()

    def draw(self, ui: Ui, corners: Corners) -> None:
        if not self.throws:
            return
        width, pad = ui.px(WIDTH), ui.px(12)
        words = self.outcome.text if self.outcome else ""
        below = ui.paragraph_height(words, width - 2 * pad, size=18) + ui.px(4) if words else 0
        panel = corners.take((width, ui.px(40 + TRAY + 22) + below), "topleft")
        ui.plate(panel, shadow=0.6)
        ui.heading(sentence(self.title), Rect(panel.x + pad, panel.y, width - 2 * pad, ui.px(36)))
        felt = Rect(panel.x + pad, panel.y + ui.px(34), width - 2 * pad, ui.px(TRAY))
        for cell, throw in zip(ui.columns(felt, len(self.throws), 6), self.throws, strict=True):
            ui.plate(cell, "#16261d", "#2c4433", radius=6)
            throw.tray.draw(ui, ui.inset(cell, 4), centred=True)
            under = Rect(cell.x, cell.bottom, cell.width, ui.px(22))
            is_long = ui.text_width(throw.caption, "tiny") > under.width
            caption = throw.caption.removeprefix("The ") if is_long else throw.caption
            ui.text(caption, under, "tiny", anchor="center", shrink=True)
        if self.outcome:
            said = Rect(felt.x, felt.bottom + ui.px(24), felt.width, 0)
            ui.paragraph(words, said, size=18, colour=theme.TEXT, centred=True)
            ui.explain(panel, Tip(body=words, lines=self.outcome.details))
