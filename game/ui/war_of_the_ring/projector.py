"""A recorded game, for a replay. Once it is over, it is watched with nothing hidden."""

from game.core.events import Event
from game.recording import Recording
from game.ui.app import App
from game.ui.cards.frame import Frame
from game.ui.cards.projector import CardProjector
from game.ui.kit.gestures import Gesture
from game.ui.kit.ui import Ui
from game.ui.war_of_the_ring.pieces import side_of
from game.ui.war_of_the_ring.table import SCRIPT, Table, across_the_foot
from game.war_of_the_ring.names import EVIL, GOOD, RIVAL
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.setup import WarOfTheRing
from game.war_of_the_ring.state import World


class Projector(CardProjector[World]):
    setup: WarOfTheRing
    script = SCRIPT

    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app, recording)
        self._table = Table(self.setup, self.playback)

    def frame(self, ui: Ui) -> Frame:
        return across_the_foot(ui, super().frame(ui))

    def draw_table(self, ui: Ui, frame: Frame) -> None:
        self._table.draw(ui, frame)

    def handle(self, gesture: Gesture) -> None:
        self._table.handle(gesture)

    def credited(self, moment: Event) -> str:
        if moment.kind == "slain":
            return RIVAL[side_of(Realm(self.setup.lore, World()), moment.get("figure", ""))]
        usual = GOOD if moment.kind in ("recovered", "cast") else EVIL
        return str(moment.get("winner") or moment.get("side") or usual)
