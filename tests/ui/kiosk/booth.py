"""A kiosk on a clock that the test steps, and somebody standing at it."""

from contextlib import ExitStack, closing
from random import Random

from game.ui.app import App
from game.ui.kiosk import playlist
from game.ui.kiosk.attendant import Kiosk
from game.ui.kiosk.show import Act, Show
from game.ui.settings import PassingSettings
from tests.ui.driver import Driver

TAMING, SHELOB, TREACHERY = "the-taming-of-smeagol", "shelobs-lair", "smeagols-treachery"
IDLE = 30


class Booth(Driver):
    def __init__(self, path, size=(1280, 720), **options):
        self._opened = ExitStack()
        app = App(size, headless=True, settings=PassingSettings())
        self._opened.callback(app.close)
        self.kiosk = Kiosk(
            app, playlist.read(path), clock=lambda: app.time, rng=Random(1), **options
        )
        self._opened.enter_context(closing(self.kiosk))
        self.kiosk.attract()
        app.draw()
        super().__init__(app)

    def close(self):
        self._opened.close()

    @property
    def scene(self):
        return self.app.scene

    def tick(self, dt):
        """Let time pass without the cost of a frame."""
        with self.app.guarded():
            self.app.time += dt
            self.app.on_step()
            self.app.scene.update(dt)

    def until(self, is_so, dt=0.25, limit=1500):
        deadline = self.app.time + limit
        while not is_so():
            assert self.app.time < deadline, f"Still at {self.scene}"
            self.tick(dt)
        self.app.draw()

    def watch(self, act=Act.PLAY):
        self.until(lambda: isinstance(self.scene, Show) and self.scene.act is act)
        return self.scene

    def touch(self, *labels):
        for label in labels:
            self.tap(label)

    def walk_up(self, *labels):
        self.touch((5, 300), *labels)
