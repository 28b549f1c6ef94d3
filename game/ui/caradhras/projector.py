"""A recorded crossing, for a replay."""

from game.core.events import Event
from game.quest.caradhras.setup import Caradhras
from game.quest.caradhras.state import EVIL, GOOD, Crossing
from game.ui.caradhras.showing import SCRIPT, draw_crossing
from game.ui.cards.frame import Frame
from game.ui.cards.projector import CardProjector
from game.ui.kit.ui import Ui


class Projector(CardProjector[Crossing]):
    setup: Caradhras
    script = SCRIPT

    def draw_table(self, ui: Ui, frame: Frame) -> None:
        draw_crossing(ui, frame, self.setup, self.playback, None)

    def credited(self, moment: Event) -> str:
        return GOOD if moment.kind == "stepped" else EVIL
