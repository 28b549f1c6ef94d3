"""A recorded game, for a replay. Once it is over, it is watched with nothing hidden."""

from game.confrontation.position import Position
from game.confrontation.regions import RIVAL
from game.confrontation.setup import Confrontation
from game.core.events import Event
from game.recording import Recording
from game.ui.app import App
from game.ui.cards.frame import Frame
from game.ui.cards.projector import CardProjector
from game.ui.confrontation.showing import SCRIPT, Table, across_the_foot
from game.ui.kit.ui import Ui


class Projector(CardProjector[Position]):
    script = SCRIPT

    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app, recording)
        assert isinstance(self.setup, Confrontation)
        names = {s: seat.name or self.setup.title_of(s) for s, seat in recording.seats.items()}
        self._table = Table(self.setup, names, self.playback)

    def frame(self, ui: Ui) -> Frame:
        return across_the_foot(ui, super().frame(ui))

    def draw_table(self, ui: Ui, frame: Frame) -> None:
        self._table.draw(ui, frame)

    def credited(self, moment: Event) -> str:
        return RIVAL[moment["side"]] if moment.kind == "fell" else str(moment["side"])
