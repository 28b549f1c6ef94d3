"""A card game on show: its own table, with what an onlooker may know as the captions."""

from typing import Any

from pygame import Surface
from pygame.transform import gaussian_blur, smoothscale

from game.core.events import Event
from game.core.setup import Setup
from game.ui.app import App
from game.ui.cards.frame import PROMPT, TOP_BAR
from game.ui.cards.scene import CardScene
from game.ui.front.seats import AnyMatch
from game.ui.front.tables import room_of
from game.ui.kiosk.captions import BAND, Caption
from game.ui.kiosk.feed import MASTHEAD, Feed
from game.ui.kit.cache import cached_picture
from game.ui.kit.ui import Ui

FACE_UP = 0.35  # of the way through an event: any sooner, its caption would give a card away
WEIGHTY = 0.5  # seconds, for which an event must be staged to be a headline


class CardFeed(Feed):
    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__()
        self._match, self._setup = match, match.game.scenario
        self.table: CardScene[Any] = room_of(self._setup).TableScene(
            match, on_result=_ignore, on_menu=_ignore, on_help=_ignore, attract=True
        )
        self.table.app = app
        sides = self._setup.sides
        self._cast = {f.id: (f.emblem, side.alignment) for side in sides for f in side.figures}
        crests = self.table.crests
        self._cast |= {side.id: (crests[side.id], side.alignment) for side in sides if crests}
        self._captioned = 0

    @property
    def turn(self) -> int:
        return int(self.table.playback.state.turn)

    @property
    def is_over(self) -> bool:
        return self._match.result is not None and self.table.playback.is_idle

    def prepare(self, dt: float) -> None:
        """The deal is worth watching, so it waits."""

    def update(self, dt: float) -> None:
        playback = self.table.playback
        self.captions.update(dt)
        step, beat = dt * self.table.app.settings.animation_speed, playback.beat
        if not (self.captions.must_stay and (not beat or beat.elapsed + step >= beat.seconds)):
            self.table.update(dt)
        is_early = playback.beat is not None and playback.beat.progress < FACE_UP
        ready = max(self._captioned, len(playback.told) - is_early)
        for event in playback.told[self._captioned : ready]:
            self._caption(event)
        self._captioned = ready

    def _caption(self, event: Event) -> None:
        if event.text and event.kind != "result":
            nobody = self._setup.heading.emblem, "neutral"
            emblem, side = self._cast.get(event.get("figure") or event.get("side"), nobody)
            seconds, _ = self.table.script.staging(event)
            self.captions.offer(Caption(event.text, emblem, side, is_headline=seconds >= WEIGHTY))

    def draw(self, ui: Ui, framed: bool) -> None:
        """The masthead and the captions are deeper than the bars that they cover."""
        screen = ui.surface
        if framed:
            top, foot = ui.px(MASTHEAD - TOP_BAR), ui.px(BAND - PROMPT - 10)
            ui.surface = screen.subsurface(0, top, screen.width, screen.height - top - foot)
        try:
            self.table.draw(ui)
        finally:
            ui.surface = screen

    def draw_backdrop(self, ui: Ui) -> None:
        ui.surface.blit(_out_of_focus(self._setup, ui.surface.size))

    def close(self) -> None:
        self.table.leave()


@cached_picture(megabytes=20)
def _out_of_focus(setup: Setup, size: tuple[int, int]) -> Surface:
    return smoothscale(gaussian_blur(room_of(setup).portrait(setup, (480, 270)), 7), size)


def _ignore() -> None:
    """The show asks whether the game is over, and onlookers have no buttons."""
