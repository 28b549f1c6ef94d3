"""Turning a person's pointing into an answer. The table asks these what to light."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pygame import Rect

from game.confrontation.position import Position
from game.core.decisions import Answer, Decision
from game.ui.battle.panels.prompt_bar import Button
from game.ui.confrontation.stands import Stand
from game.ui.kit.hotspots import Action
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui


class Light(NamedTuple):
    """On a region that can be chosen."""

    words: str
    colour: Colour
    is_attack: bool = False


class Orders:
    """For one decision, and forgotten with it. They know only what is on the screen."""

    def __init__(
        self,
        position: Position,
        decision: Decision,
        give: Callable[[Iterable[Answer]], None],
        refuse: Callable[[str], object],
    ) -> None:
        self.position, self.decision, self.give, self.refuse = position, decision, give, refuse
        self.side = position.side_of(decision.seat)
        self.picked = ""  # a piece, or a card of either kind
        self.focus = ""  # the label of the control that the keyboard is on
        self.start_from(decision.suggestion)

    def start_from(self, answer: Answer) -> None:
        """Lay an answer out to be changed, if it is of a kind that is put together."""

    def show(self, advised: Answer) -> None:
        self.start_from(advised)
        self.cancel()

    # What to show

    @property
    def words(self) -> tuple[str, str]:
        return self.decision.prompt, self.decision.detail

    @property
    def lights(self) -> dict[str, Light]:
        return {}

    def can_choose(self, stand: Stand) -> bool:
        return False

    def can_drag(self, stand: Stand) -> bool:
        return False

    def buttons(self) -> list[Button]:
        return []

    def draw_over(self, ui: Ui, room: Rect) -> None:
        """Draw anything that takes the table's place."""

    # The mouse

    def click_piece(self, stand: Stand) -> None:
        self.click_region(stand.region)

    def click_region(self, region: str) -> None:
        self.refuse(f"{self.decision.prompt}.")

    def click_card(self, side: str, card: str) -> None:
        self.refuse("No card can be played just now.")

    def drop(self, region: str, onto: Stand | None) -> None:
        """The picked piece has been dragged here."""
        self.click_region(region)

    def cancel(self) -> None:
        self.picked = ""

    # The keyboard

    def choices(self) -> dict[str, Action]:
        """What the arrow keys go through, by the label of each control."""
        return {}

    def step_focus(self, by: int) -> None:
        if labels := list(self.choices()):
            place = labels.index(self.focus) + by if self.focus in labels else min(by, 0)
            self.focus = labels[place % len(labels)]

    def use_focus(self) -> None:
        if action := self.choices().get(self.focus):
            action()
        if self.focus not in self.choices():
            self.step_focus(1)
