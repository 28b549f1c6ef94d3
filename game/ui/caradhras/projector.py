"""A recorded crossing, for a replay."""

from game.core.events import Event
from game.quest.caradhras.setup import Caradhras
from game.quest.caradhras.state import EVIL, GOOD, Crossing, apply
from game.recording import Recording
from game.ui.app import App
from game.ui.caradhras.showing import draw_crossing, staging
from game.ui.cards.frame import Frame
from game.ui.cards.projector import CardProjector
from game.ui.kit.ui import Ui


class Projector(CardProjector[Crossing]):
    setup: Caradhras

    def __init__(self, app: App, recording: Recording) -> None:
        assert isinstance(recording.scenario, Caradhras)
        super().__init__(app, recording, Crossing.opening(recording.scenario.board), apply, staging)

    def draw_table(self, ui: Ui, frame: Frame) -> None:
        draw_crossing(ui, frame, self.setup, self.playback, None)

    def credited(self, moment: Event) -> str:
        return GOOD if moment.kind == "stepped" else EVIL
