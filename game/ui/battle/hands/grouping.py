"""Holding several models at once, to give them one order."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

from game.battle.model import Model
from game.table.units import Point
from game.ui.battle import ink
from game.ui.battle.hands.commanding import CommandingHand
from game.ui.battle.orders import Order
from game.ui.battle.panels.prompt_bar import Button
from game.ui.kit import theme
from game.ui.kit.ui import Ui


class GroupingHand(CommandingHand):
    """With no group, it commands one model like any other."""

    least = 2  # models that make a group
    nobody = "Nobody in that box is ready."

    def ordering_by(self, order: Callable[[Order], None]) -> Self:
        self.order = order
        self.group: list[str] = []
        self.is_picking = False  # a click began the group, so that others add to it
        return self

    @property
    def ready(self) -> list[str]:
        """The models that could be in a group."""
        return self.able

    @property
    def can_enclose(self) -> bool:
        return len(self.ready) > 1

    @property
    def is_gathering(self) -> bool:
        """Whether a plain click on a friend adds it to the group."""
        return self.is_boxing or self.is_picking

    @property
    def targets(self) -> Sequence[Model]:
        return self.view[self.group[0]].enemies if self.group else super().targets

    @property
    def held_at(self) -> Point | None:
        return self.view[self.group[-1]].at if self.group else super().held_at

    def begin_with(self, model_ids: Sequence[str]) -> None:
        """Those who were in hand at the decision before."""
        self.gather(model_ids)

    def gather(self, model_ids: Iterable[str]) -> None:
        """Take in hand those of some models that are ready. If none is, nothing changes."""
        ready = self.ready
        if caught := [each for each in dict.fromkeys(model_ids) if each in ready]:
            is_group = len(caught) >= self.least
            self.select(None if is_group else caught[0])
            self.group = caught if is_group else []

    def with_followers(self, models: Sequence[Model]) -> Sequence[Model]:
        """Those in a box, and any who go wherever they do."""
        return models

    def enclose(self, one: Point, other: Point) -> None:
        (west, east), (south, north) = (sorted(pair) for pair in zip(one, other, strict=True))

        def is_inside(model: Model) -> bool:
            (x, y), r = model.at, model.base.radius / 2
            return west - r <= x <= east + r and south - r <= y <= north + r

        caught = [self.view[each] for each in self.ready if is_inside(self.view[each])]
        self.select(None)
        self.gather(model.id for model in self.with_followers(caught))
        if not caught:
            self.refuse(self.nobody)

    def select(self, model_id: str | None) -> None:
        super().select(model_id)
        self.group, self.is_boxing, self.is_picking = [], False, False

    def turn_to_the_board(self) -> None:
        if any(self.camera.hides(self.view[each].at) for each in self.group):
            here = [each for each in self.group if not self.camera.hides(self.view[each].at)]
            self.select(None)
            self.gather(here)
        super().turn_to_the_board()

    def group_buttons(self) -> list[Button]:
        """For the row above the prompt."""
        return []

    def click(self, at: Point, adding: bool = False) -> bool:
        """Shift+click takes a model into the group, or leaves it out."""
        model, held = self.model_at(at), self.group or [self.selected or ""]
        is_picking = self.is_gathering
        if not ((adding or is_picking) and model and model.id in self.ready):
            return super().click(at, adding)
        self.select(None)
        self.gather([m for m in held if m != model.id] if model.id in held else [*held, model.id])
        self.is_picking = is_picking
        return True

    def clear(self) -> bool:
        if not (self.group or self.is_boxing):
            return super().clear()
        self.select(None)
        return True

    def draw_under(self, ui: Ui) -> None:
        if not self.group:
            super().draw_under(ui)
        for model in (self.view[each] for each in self.group):
            ink.ring(ui, self.camera, model.at, model.base.radius, theme.WHITE, 4)
