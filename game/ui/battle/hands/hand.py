"""What every hand can do. This one, bare, is for questions that are answered by buttons alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.battle.field import Field
from game.battle.model import Model
from game.core.decisions import Answer, Decision, Offer
from game.table.units import Point
from game.ui.battle.camera import Camera
from game.ui.battle.pieces import handle_of, model_at
from game.ui.kit.ui import Ui


def following(things: Sequence[str], now: str | None, by: int, among: Sequence[str] = ()) -> str:
    """The one after or before, going round, and keeping `among` some if they are given.

    >>> following("abcd", "b", 1), following("abcd", None, -1), following("abcd", "c", 1, "ab")
    ('c', 'd', 'a')
    """
    order = list(things)[::by]
    after = order.index(now) + 1 if now in order else 0
    return next((each for each in order[after:] + order[:after] if each in (among or order)), "")


class Hand:
    """Lives for one decision. It turns pointing into an answer, and shows what that would do."""

    def __init__(
        self,
        decision: Decision,
        view: Field,
        camera: Camera,
        give: Callable[[Answer], None],
        refuse: Callable[[str], None],
    ) -> None:
        self.decision, self.view, self.camera = decision, view, camera
        self.give, self.refuse = give, refuse
        self.selected: str | None = (
            decision.subject if decision.subject in view.state.models else None
        )
        self.chores: list[Iterator[object]] = []  # slow work, done a step a frame
        self.is_boxing = False  # the next drag draws a box, and does not pan

    @property
    def drafted(self) -> Mapping[str, Point]:
        """Where things would go, for those that are drawn there already."""
        return {}

    @property
    def ghosts(self) -> Mapping[str, Point]:
        """Where things would go, for those that are still drawn where they stand."""
        return {}

    @property
    def cleared(self) -> Sequence[tuple[Point, float]]:
        """Circles in which treetops should fade."""
        return ()

    @property
    def badged(self) -> Sequence[str]:
        """The models that wear a badge for it, which no name tag should cover."""
        return ()

    @property
    def is_aiming(self) -> bool:
        """Whether it is showing something of its own under the pointer."""
        return False

    @property
    def elsewhere(self) -> Sequence[Model]:
        """The models on other boards that have something still to do."""
        return ()

    def turn_to_the_board(self) -> None:
        """Let go of whatever is not on the board in view."""

    @property
    def targets(self) -> Sequence[Model]:
        """The models that it could be aimed at."""
        return ()

    @property
    def held_at(self) -> Point | None:
        """Where the selected thing is."""
        if not self.selected:
            return None
        model = self.view[self.selected]
        return self.drafted.get(model.id) or (handle_of(model) if model.is_present else None)

    def select_next(self, by: int = 1) -> None:
        """Take up the next of the things that it could, or with -1 the last."""

    def words(self) -> tuple[str, str]:
        """The prompt, and the line beneath it."""
        return self.decision.prompt, self.decision.detail

    def accepted(self) -> Answer:
        """What the gold button gives."""
        return self.decision.suggestion

    def buttons(self) -> Sequence[Offer]:
        """The offers for the row above the prompt."""
        return ()

    def take_up(self, offer: Offer) -> None:
        self.give(offer.answer())

    def model_at(self, point: Point) -> Model | None:
        return model_at(self.view, self.camera, point, self.drafted)

    def point(self, at: Point | None) -> None:
        """The pointer is here; or, with None, off the table."""

    def would_commit(self, at: Point) -> bool:
        """Whether a click here answers, so that a finger should preview it first."""
        return False

    def click(self, at: Point, adding: bool = False) -> bool:
        """Returns whether the click meant anything."""
        return False

    def clear(self) -> bool:
        """Let go of whatever is half done. Returns whether anything was."""
        return False

    @property
    def can_enclose(self) -> bool:
        """Whether a box round some models would mean anything."""
        return False

    def enclose(self, one: Point, other: Point) -> None:
        """A box has been drawn between these corners."""

    def grab(self, at: Point) -> bool:
        """Returns whether there is something here to drag."""
        return False

    def drag(self, at: Point) -> None:
        """What was grabbed follows the pointer."""

    def drop(self, cancelled: bool) -> None:
        """What was grabbed is let go."""

    def work(self) -> None:
        """Do one step of the oldest chore."""
        if self.chores and next(self.chores[0], self) is self:
            del self.chores[0]

    def draw_under(self, ui: Ui) -> None:
        """Beneath the tokens."""

    def draw_over(self, ui: Ui) -> None:
        """Above the tokens."""
