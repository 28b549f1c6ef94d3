"""Clicks, drags, keys and text at random, in whatever scene is showing."""

import io
from random import Random

import pygame

from game.core import saves
from game.ui.front.flow import Front
from tests.soak.guards import evidence, time_cap
from tests.soak.whole_games import FAULTS

KEYS = (
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ123456+-[]",
    *("Space", "Enter", "Tab", "Up", "Down", "Left", "Right") * 5,
    *("Esc", "Backspace", "Delete", "Home", "End", "Shift+Tab", "Ctrl+Z", "Ctrl+Y", "Ctrl+S"),
    *("F1", "F2", "F3", "F10"),
)
WORDS = (
    "7",
    "-3",
    "0.5",
    "9" * 30,
    "Zoë",
    "=1+1",
    "<b>",
    " ",
    "{0}%s",
    "a/b\\c",
    "名前",
    "x" * 300,
)
SIZES = ((1280, 720), (1280, 960), (1700, 720))
WAYS_OUT = ("Main menu", "Quit", "Back", "Close", "Concede", "Agree a draw")
LONGEST_GESTURE = 60  # seconds, which allows for painting a board


class Monkey:
    def __init__(self, user, seed):
        self.user, self.app, self.rng = user, user.app, Random(seed)
        self.done = []  # every gesture so far
        self.met = set()  # the kinds of scene

    def play(self, case, gestures):
        """A failure leaves the gestures, the last picture, and a save of any open game."""
        with evidence(case, self._traces):
            for _ in range(gestures):
                self.app.running = True  # it may have quit
                self.met.add(type(self.app.scene))
                self.done.append(gesture := self._gesture())
                with time_cap(LONGEST_GESTURE):
                    self._make(*gesture)
                if not self.app.scenes:  # it was staged with nothing beneath it
                    Front.at_home(self.app).show_menu()
                if match := self.match:
                    assert not (found := [*FAULTS[match.game.kind](match.game)]), found

    @property
    def match(self):
        matches = (getattr(scene, "match", None) for scene in self.app.scenes)
        return next((each for each in matches if each and each.game.kind in FAULTS), None)

    def _gesture(self):
        rng, at = self.rng, self._somewhere()
        labels = [each for each in self.app.labels() if each not in WAYS_OUT]
        control = self.app.find(rng.choice(labels)).center if labels else at
        return rng.choice(
            [
                *[("click", control)] * 6,
                *[("click", at)] * 4,
                *[("key", rng.choice(KEYS))] * 5,
                *[("rest", at), ("wait", rng.choice((0.1, 0.5, 3)))] * 2,
                ("rest", control),
                ("type", rng.choice(WORDS)),
                ("click", at, pygame.BUTTON_RIGHT),
                ("drag", at, self._somewhere(), self._somewhere()),
                ("scroll", at, rng.choice((-3, 1, 0.4))),
                (rng.choice(("tap", "long_press")), at),
                ("resize", rng.choice(SIZES)) if rng.random() < 0.1 else ("type", "1"),
            ]
        )

    def _somewhere(self):
        """In a battle, usually on or near a model."""
        rng, scene, (width, height) = self.rng, self.app.scene, self.app.surface.size
        models = getattr(getattr(scene, "field", None), "models", ())
        if not models or not hasattr(scene, "camera") or rng.random() < 0.2:
            return rng.randrange(width), rng.randrange(height)
        x, y = scene.camera.to_screen(rng.choice(models).at)
        stray = rng.choice((0, 0, 90))
        return round(rng.gauss(x, stray)), round(rng.gauss(y, stray))

    def _make(self, name, *arguments):
        if name == "rest":
            self.user.hover(*arguments, rest=True)
            self.user.wait(0.5)
        elif name == "resize":
            self.app.resize(*arguments)
            self.user.wait(0.1)
        else:
            getattr(self.user, name)(*arguments)

    def _traces(self):
        picture = io.BytesIO()
        pygame.image.save(self.app.surface, picture, "png")
        files = {".png": picture.getvalue(), ".log": "\n".join(map(repr, self.done)).encode()}
        return files | ({".json": saves.dumps(self.match).encode()} if self.match else {})
