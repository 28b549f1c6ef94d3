"""A recorded climb, for a replay. Once the game is over, it is watched with nothing hidden."""

from game.core.events import Event
from game.quest.treachery.state import Climb, apply
from game.recording import Recording
from game.ui.app import App
from game.ui.cards.frame import Frame
from game.ui.cards.projector import CardProjector
from game.ui.kit.ui import Ui
from game.ui.treachery.showing import draw_climb, staging


class Projector(CardProjector[Climb]):
    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app, recording, Climb(), apply, staging)

    def draw_table(self, ui: Ui, frame: Frame) -> None:
        draw_climb(ui, frame, self.setup, self.playback, None)

    def credited(self, moment: Event) -> str:
        return str(moment["seat"])
