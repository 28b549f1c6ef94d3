"""The desk's dialogs. The keyboard reaches all of each, and a refusal leaves a form as it was."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.core.errors import BadInput
from game.ui.app import App
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.dialog import OK, PADDING, Choice, Dialog
from game.ui.kit.hotspots import Action
from game.ui.kit.inputs import number_field, whole
from game.ui.kit.ui import Ui
from game.ui.tournament.session import explained

ROW, CONTROL = 54, 44  # units
CANCEL = Choice("Cancel", key="Esc")


class Question(Dialog):
    own_keys = ("enter",)

    def __init__(
        self, title: str, paragraphs: Sequence[str], buttons: Sequence[Choice] = (OK,)
    ) -> None:
        super().__init__(title, paragraphs, buttons, width=820)


def confirm(app: App, title: str, about: str, verb: str, action: Action) -> None:
    app.push(Question(title, [about], [CANCEL, Choice(verb, action, "gold", "Enter")]))


class Form(Question):
    """A subclass draws its `rows`, and has a `submit` that may raise BadInput."""

    def __init__(
        self, title: str, about: Sequence[str], verb: str, others: Sequence[Choice] = ()
    ) -> None:
        self._submit = Choice(verb, kind="gold", key="Enter")
        super().__init__(title, about, [*others, CANCEL, self._submit])
        self.fault = ""
        self._shows_fault = True

    @property
    def rows(self) -> float:
        raise NotImplementedError

    def draw_rows(self, ui: Ui, column: Column) -> None:
        raise NotImplementedError

    def submit(self) -> None:
        raise NotImplementedError

    def send(self) -> None:
        try:
            self.submit()
        except BadInput as error:
            self.fault = explained(error)
            self.app.play("refuse")
            self._shows_fault = False
        else:
            self.close()

    def choose(self, choice: Choice) -> None:
        if choice is self._submit:
            self.send()
        else:
            super().choose(choice)

    def draw(self, ui: Ui) -> None:
        fault = ui.paragraph_height(self.fault, ui.px(self.width - 2 * PADDING), "strong")
        self.extra_height = self.rows * ROW + (fault / ui.scale + 12 if self.fault else 0)
        if not self._shows_fault:  # a long form may have been scrolled past it
            ui.reveal(f"{self.title} text", 0, 0, 0)
            self._shows_fault = True
        super().draw(ui)

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        column = Column(ui, rect)
        if self.fault:
            column.y = ui.paragraph(self.fault, rect, "strong", colour=theme.EVIL).bottom
            column.take(10)
        self.draw_rows(ui, column)


def labelled(column: Column, words: str, indent: float = 250) -> Rect:
    """Begins a row with its label, and returns the room for its control."""
    ui = column.ui
    row = ui.inset(column.take(ROW), 0, (ROW - CONTROL) / 2)
    ui.text(words, row.move_to(width=ui.px(indent - 12)), shrink=True)
    return Rect(row.x + ui.px(indent), row.y, row.width - ui.px(indent), row.height)


@dataclass
class Blank:
    """Something to fill in: a number if it has a span, and otherwise text."""

    label: str
    typed: str = ""
    span: tuple[int, int] | None = None
    placeholder: str = ""
    limit: int = 80

    @property
    def number(self) -> int:
        """Raises BadInput."""
        if (number := whole(self.typed, f"“{self.label}”")) is None:
            raise BadInput(f"“{self.label}” needs a number")
        return number

    @property
    def text(self) -> str:
        """Raises BadInput."""
        if not self.typed.strip():
            raise BadInput(f"“{self.label}” needs filling in")
        return self.typed.strip()

    def draw(
        self, ui: Ui, rect: Rect, on_submit: Action | None = None, autofocus: bool = False
    ) -> None:
        if self.span:
            rect = rect.move_to(width=min(rect.width, ui.px(180)))
            field = partial(number_field, ui, span=self.span)
        else:
            field = partial(ui.text_field, limit=self.limit)
        field(
            rect,
            self.label,
            self.typed,
            partial(setattr, self, "typed"),
            placeholder=self.placeholder,
            on_submit=on_submit,
            autofocus=autofocus,
        )


class Blanks(Form):
    """A form that is only blanks. `act` reads them."""

    def __init__(
        self, title: str, about: Sequence[str], verb: str, blanks: Sequence[Blank], act: Action
    ) -> None:
        super().__init__(title, about, verb)
        self._blanks, self._act = blanks, act

    @property
    def rows(self) -> float:
        return len(self._blanks)

    def draw_rows(self, ui: Ui, column: Column) -> None:
        widest = max(ui.text_width(blank.label) for blank in self._blanks) / ui.scale
        for blank in self._blanks:
            room = labelled(column, blank.label, widest + 32)
            blank.draw(ui, room, self.send, autofocus=blank is self._blanks[0])

    def submit(self) -> None:
        self._act()
