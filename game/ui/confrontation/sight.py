"""All that the table is drawn from. It holds no game, so it has no secret to give away."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.confrontation.position import Position
from game.confrontation.setup import Confrontation
from game.core.events import Event
from game.ui.cards.playback import Beat
from game.ui.confrontation import labels
from game.ui.confrontation.annals import Annals
from game.ui.confrontation.orders import Orders
from game.ui.kit.tooltips import TipSource
from game.ui.kit.ui import Ui


@dataclass(frozen=True)
class Sight:
    setup: Confrontation
    names: Mapping[str, str]  # of the players, by seat
    position: Position
    told: Sequence[Event]
    beat: Beat[Position] | None
    annals: Annals
    side: str | None  # whose secrets are on show
    orders: Orders | None = None

    @property
    def picked(self) -> str:
        return self.orders.picked if self.orders else ""

    def progress(self, kind: str, side: str | None = None) -> float:
        """How far the showing of one kind of event has got: 1 unless it is going on."""
        beat = self.beat
        is_on = beat and beat.event.kind == kind and side in (None, beat.event.get("side"))
        return beat.part(0, 0.5) if beat and is_on else 1.0

    def register(
        self, ui: Ui, rect: Rect, label: str, tip: TipSource, *, on_hover_only: bool = False
    ) -> None:
        """Name a thing and explain it. The scene is left to say what a click on it means."""
        ui.explain(rect, tip, label)
        if self.orders and self.orders.focus == label:
            labels.mark_focus(ui, rect, None if on_hover_only else tip)
