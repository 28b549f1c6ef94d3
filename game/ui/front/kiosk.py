"""The kiosk: computer battles, one after another, until a visitor comes to play."""

import gc
import shutil
import tempfile
import time
from collections.abc import Callable
from copy import deepcopy
from itertools import cycle
from math import inf
from pathlib import Path

from game import catalogue
from game.catalogue import Playable
from game.ui.app import App, Scene
from game.ui.front.attract import Invitation, TitleCard
from game.ui.front.flow import Front
from game.ui.front.result import ResultScene
from game.ui.front.seats import AnyMatch, fresh_match, novices
from game.ui.front.shelf import Shelf
from game.ui.front.tables import table_for
from game.ui.kit.gestures import Gesture, Key

TITLE_SECONDS, RESULT_SECONDS = 6.0, 9.0
MOST_TURNS = 100
LOW, ABOVE_THE_PROMPT = 56, 152  # where the invitation goes


class Kiosk:
    """Visitors save to a temporary folder, and each finds the settings as they were at first.

    Waiting is timed by `clock`, since the app's own time all but stops while it sleeps.
    """

    def __init__(
        self,
        app: App,
        idle: float,
        minutes: float | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._app, self._idle, self._clock = app, idle, clock
        self._closing_time = inf if minutes is None else clock() + minutes * 60
        self._programme = cycle(catalogue.ids())
        self._settings, self._fullscreen = deepcopy(app.settings), app.display.fullscreen
        self._folder = tempfile.TemporaryDirectory(prefix="ringbearer-", ignore_cleanup_errors=True)
        self._shelf = Shelf(Path(self._folder.name) / "saves")
        self._on_show = ""  # a scenario's id
        self._visit: Front | None = None
        self._due: float = inf
        self._next: Callable[[], None] = self.attract
        self.match: AnyMatch | None = None  # the one that the computer is playing
        app.on_step, app.on_gesture, app.on_crash = self._step, self._notice, self._recover

    def close(self) -> None:
        self._folder.cleanup()

    def attract(self) -> None:
        """Announce the next scenario."""
        if self._visit:
            self._tidy_up()
        self.match, self._on_show = None, next(self._programme)
        scenario = catalogue.scenario(self._on_show)
        self._show(TitleCard(scenario), LOW)
        self._after(TITLE_SECONDS, lambda: self._fight(scenario))

    def _fight(self, scenario: Playable) -> None:
        gc.collect()  # the last board's pictures, which are too few objects to set it off
        self._after(inf, self.attract)
        self.match = fresh_match(scenario, novices(scenario))
        table = table_for(
            self.match,
            on_result=lambda: self._after(0, self._show_result),
            on_menu=self._welcome,
            on_help=self._welcome,
            attract=True,
        )
        self._show(table, ABOVE_THE_PROMPT)

    def _show_result(self) -> None:
        assert self.match
        result = ResultScene(self.match)
        self._app.replace(result)
        self._app.push(Invitation(result, LOW, self._welcome))
        self._after(RESULT_SECONDS, self.attract)

    def _show(self, scene: Scene, banner_height: float) -> None:
        self._app.reset(scene)
        self._app.push(Invitation(scene, banner_height, self._welcome))

    def _welcome(self) -> None:
        self.match, self._visit = None, Front(self._app, self._shelf, can_quit=False)
        self._visit.selected = self._on_show
        self._visit.show_menu()
        self._after(self._idle, self.attract)

    def _tidy_up(self) -> None:
        self._visit = None
        shutil.rmtree(self._shelf.folder, ignore_errors=True)
        vars(self._app.settings).update(vars(deepcopy(self._settings)))
        if self._app.display.fullscreen != self._fullscreen:
            self._app.set_fullscreen(self._fullscreen)

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        self._due, self._next = self._clock() + seconds, action

    def _step(self) -> None:
        if self._clock() >= self._closing_time:
            self._app.quit()
        elif self._clock() >= self._due:
            self._next()
        elif self.match and not self.match.result and self.match.game.state.turn > MOST_TURNS:
            self.attract()

    def _notice(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key) and gesture.matches("Ctrl+Q"):  # for the owner
            self._app.quit()
        elif self._visit:
            self._after(self._idle, self.attract)

    def _recover(self, log: Path) -> None:
        """The app has logged it. A visitor gets their game back; otherwise the show goes on."""
        if self._visit and self._visit.can_recover:
            self._visit.recover(log)
        else:
            self.attract()
