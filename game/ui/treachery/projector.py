"""A recorded climb, for a replay. Once the game is over, it is watched with nothing hidden."""

from game.core.events import Event
from game.quest.treachery.state import Climb
from game.ui.cards.frame import Frame
from game.ui.cards.projector import CardProjector
from game.ui.kit.ui import Ui
from game.ui.treachery.showing import SCRIPT, draw_climb


class Projector(CardProjector[Climb]):
    script = SCRIPT

    def draw_table(self, ui: Ui, frame: Frame) -> None:
        draw_climb(ui, frame, self.setup, self.playback, None)

    def credited(self, moment: Event) -> str:
        return str(moment["seat"])
