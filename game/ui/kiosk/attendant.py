"""Which of the kiosk's screens follows which, and what never reaches any of them."""

import gc
import time
from collections.abc import Callable, Collection, Iterator
from functools import partial
from math import inf
from pathlib import Path
from random import Random

import pygame
from pygame.event import Event

from game import catalogue
from game.catalogue import Playable
from game.core.match import Match, Seat
from game.ui.app import App
from game.ui.front.seats import AnyMatch
from game.ui.kiosk.logbook import log_failure
from game.ui.kiosk.notices import WARNING_SECONDS, Apology, IdleWarning, Notice
from game.ui.kiosk.playlist import Playlist
from game.ui.kiosk.show import Attraction, Interlude, Show
from game.ui.kiosk.stalls import PATIENCE, Watchdog
from game.ui.kiosk.visit import Visit
from game.ui.kiosk.welcome import Welcome
from game.ui.kit.gestures import Gesture
from game.ui.settings import PassingSettings

CHORD = pygame.K_q, (pygame.KMOD_CTRL, pygame.KMOD_SHIFT)
KEYBOARD = pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT
CLOSING = pygame.QUIT, pygame.WINDOWCLOSE


class Kiosk:
    """It reads and writes no save and no settings; the app's own are overwritten for each game.

    Waiting is timed by `clock`, since the app's own time all but stops while it sleeps.
    """

    def __init__(
        self,
        app: App,
        playlist: Playlist,
        *,
        minutes: float | None = None,
        clock: Callable[[], float] = time.monotonic,
        rng: Random | None = None,
        patience: float = PATIENCE,
    ) -> None:
        """`rng` draws each game's seed. `patience` is the seconds that one frame may take."""
        self._app, self._playlist, self._options = app, playlist, playlist.options
        self._clock, self._rng = clock, rng or Random()
        self._closing_time = inf if minutes is None else clock() + minutes * 60
        self._programme = self._running_order()
        self._scenario: Playable | None = None
        self._seed = 0
        self.match: AnyMatch | None = None
        self._has_visitor = False
        self._stirred_at, self._events = clock(), 0
        self._watchdog = Watchdog(App.step, patience)
        app.ui.in_kiosk = True
        app.admits, app.on_gesture, app.on_step = self._admits, self._notice, self._step
        app.log_crash, app.on_crash = self._log, self._recover

    def close(self) -> None:
        self._watchdog.close()

    # The show

    def attract(self) -> None:
        """Go on to the next game of the playlist."""
        self._clear_the_table(has_visitor=False)
        scenario = next(self._programme)
        self._app.reset(Interlude(scenario, partial(self._show, scenario), self._welcome))

    def _running_order(self) -> Iterator[Playable]:
        scenarios = list(self._playlist.scenarios)
        while True:
            if self._options.shuffle:
                self._rng.shuffle(scenarios)
            yield from scenarios

    def _show(self, scenario: Playable) -> None:
        match = self._deal(scenario, dict.fromkeys(scenario.seats, Seat(self._options.player)))
        self._app.reset(Show(match, self._options.longest_minutes, self.attract, self._welcome))

    def _deal(self, scenario: Playable, seats: dict[str, Seat]) -> AnyMatch:
        self._scenario, self._seed, self.match = scenario, self._rng.getrandbits(31), None
        gc.collect()  # the last board's pictures, which are too few objects to set it off
        self.match = catalogue.new_match(scenario, self._seed, seats)
        return self.match

    def _clear_the_table(self, *, has_visitor: bool) -> None:
        self._scenario = self.match = None
        self._set_the_mood(has_visitor=has_visitor)

    def _set_the_mood(self, *, has_visitor: bool) -> None:
        """Each visitor has every tip still to see."""
        options, self._has_visitor = self._options, has_visitor
        settings = PassingSettings(
            animation_speed=1.0 if has_visitor else options.pace,
            volume=options.volume,
            muted=options.sound == "never" or (options.sound == "visitors" and not has_visitor),
        )
        vars(self._app.settings).update(vars(settings))

    # Visitors

    def _welcome(self) -> None:
        """Over the show, which waits."""
        if not isinstance(self._app.scene, Attraction):
            self.attract()
        self._set_the_mood(has_visitor=True)
        self._stirred_at, match = self._clock(), self.match
        offers = [(each, partial(self._begin, each)) for each in self._playlist.short_battles]
        on_show = None
        if match and not match.result:
            on_show = match.game.scenario, partial(self._take_over, match)
        self._app.push(Welcome(offers, on_show, self._farewell))

    def _begin(self, scenario: Playable, theirs: Collection[str]) -> None:
        self._seat(self._deal(scenario, self._seats(scenario, theirs)), theirs)

    def _take_over(self, shown: AnyMatch, theirs: Collection[str]) -> None:
        self.match = Match(shown.game, self._seats(shown.game.scenario, theirs))
        self._seat(self.match, theirs)

    def _seats(self, scenario: Playable, theirs: Collection[str]) -> dict[str, Seat]:
        return {s: Seat() if s in theirs else Seat(self._options.opponent) for s in scenario.seats}

    def _seat(self, match: AnyMatch, theirs: Collection[str]) -> None:
        visit = Visit(
            match,
            self._options.longest_minutes,
            on_again=partial(self._begin, match.game.scenario, theirs),
            on_another=self._welcome,
            on_leave=self._farewell,
        )
        self._app.reset(visit)

    def _farewell(self) -> None:
        """The show goes on from where it was, unless a visitor's game has taken its place."""
        if not isinstance(self._app.scenes[0], Attraction):
            return self.attract()
        while self._app.scenes[1:]:
            self._app.pop()
        self._set_the_mood(has_visitor=False)

    # Every frame

    def _admits(self, event: Event) -> bool:
        """The window cannot be closed, and no key but the operator's does more than a touch."""
        if event.type == pygame.KEYDOWN:
            key, modifiers = CHORD
            if event.key == key and all(getattr(event, "mod", 0) & each for each in modifiers):
                self._app.quit()
            elif isinstance(self._app.scene, Attraction):
                self._welcome()
        return event.type not in (*KEYBOARD, *CLOSING)

    def _notice(self, gesture: Gesture) -> None:
        self._stirred_at = self._clock()

    def _step(self) -> None:
        self._watchdog.feed()
        now, events = self._clock(), len(self.match.game.events) if self.match else 0
        if events != self._events:  # somebody who is watching the computer's turn is not idle
            self._stirred_at, self._events = now, events
        is_idle = now - self._stirred_at >= self._options.idle_seconds
        if now >= self._closing_time:
            self._app.quit()
        elif is_idle and self._has_visitor and not isinstance(self._app.scene, Notice):
            seconds = min(WARNING_SECONDS, self._options.idle_seconds)
            self._app.push(IdleWarning(seconds, self._farewell))

    # Failures

    def _log(self) -> Path:
        return log_failure(self._scenario, self._seed, self.match)

    def _recover(self, log: Path) -> None:
        if self._has_visitor:
            self._clear_the_table(has_visitor=True)
            self._app.reset(Apology(self.attract, self._welcome))
        else:
            self.attract()
