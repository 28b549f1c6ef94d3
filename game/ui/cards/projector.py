"""A recorded card game, for a replay."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic

from pygame import Rect

from game.core.events import Event
from game.core.game import S
from game.core.setup import Setup
from game.recording import Recording
from game.ui.app import App
from game.ui.cards.frame import Frame
from game.ui.cards.playback import Playback, Script
from game.ui.kit.gestures import Gesture
from game.ui.kit.ui import Ui
from game.ui.replay.projector import BAR, Landmark


class CardProjector(ABC, Generic[S]):
    script: Script[S]

    def __init__(self, app: App, recording: Recording) -> None:
        assert isinstance(recording.scenario, Setup)
        self.setup, self._log = recording.scenario, recording.events
        self._cut: Sequence[Event] = ()
        self.landmarks: Sequence[Landmark] = list(self._landmarks())
        self.playback = Playback(self.script, self.setup, lambda: self._cut, None, app.play)

    @abstractmethod
    def draw_table(self, ui: Ui, frame: Frame) -> None: ...

    @abstractmethod
    def credited(self, moment: Event) -> str:
        """The side that a moment of the recap is good for."""

    def frame(self, ui: Ui) -> Frame:
        return Frame.of(ui, BAR)

    @property
    def shown(self) -> int:
        return self.playback.shown

    @property
    def is_idle(self) -> bool:
        return self.playback.is_idle

    def seek(self, place: int) -> None:
        self.run_to(place)
        self.playback.seek(place)

    def run_to(self, place: int) -> None:
        self._cut = self._log[:place]

    def update(self, dt: float, is_still: bool = False) -> None:
        self.playback.update(dt, is_still)

    def draw(self, ui: Ui) -> Rect:
        frame = self.frame(ui)
        self.draw_table(ui, frame)
        return frame.prompt

    def handle(self, gesture: Gesture) -> None:
        """The whole table is always in view, so there is no camera to steer."""

    def close(self) -> None:
        """It holds nothing that needs releasing."""

    def _landmarks(self) -> Iterator[Landmark]:
        moments = self.setup.recap(self._log).moments
        emblems = {each.id: each.emblem for side in self.setup.sides for each in side.figures}
        for place, event in enumerate(self._log, 1):
            if event in moments:
                emblem = emblems.get(event.get("figure"), self.setup.heading.emblem)
                yield Landmark(place, event.text, emblem, self.credited(event))
