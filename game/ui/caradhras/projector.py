"""A recorded crossing, for a replay."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.core.events import Event
from game.quest.caradhras.setup import Caradhras
from game.quest.caradhras.state import Crossing, apply
from game.recording import Recording
from game.ui.app import App
from game.ui.caradhras.showing import draw_crossing, staging
from game.ui.cards.frame import Frame
from game.ui.cards.playback import Playback
from game.ui.kit.gestures import Gesture
from game.ui.kit.ui import Ui
from game.ui.replay.projector import BAR, Landmark


class Projector:
    def __init__(self, app: App, recording: Recording) -> None:
        assert isinstance(recording.scenario, Caradhras)
        self._app, self._setup, self._log = app, recording.scenario, recording.events
        self._cut: Sequence[Event] = ()
        self.landmarks: Sequence[Landmark] = list(self._landmarks())
        opening = Crossing.opening(self._setup.board)
        self.playback = Playback(lambda: self._cut, opening, apply, None, self._begin)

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

    def update(self, dt: float) -> None:
        self.playback.update(dt)

    def draw(self, ui: Ui) -> Rect:
        frame = Frame.of(ui, BAR)
        draw_crossing(ui, frame, self._setup, self.playback, None)
        return frame.prompt

    def handle(self, gesture: Gesture) -> None:
        """The whole pass is always in view, so there is no camera to steer."""

    def close(self) -> None:
        """It holds nothing that needs releasing."""

    def _begin(self, event: Event) -> float:
        seconds, sound = staging(event)
        if sound:
            self._app.play(sound)
        return seconds

    def _landmarks(self) -> Iterator[Landmark]:
        moments = self._setup.recap(self._log).moments
        emblems = {member.id: member.emblem for member in self._setup.board.fellowship}
        for place, event in enumerate(self._log, 1):
            if event in moments:
                side = "good" if event.kind == "stepped" else "evil"
                yield Landmark(
                    place, event.text, emblems.get(event.get("figure"), "mountains"), side
                )
