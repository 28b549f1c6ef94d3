"""Somebody who knows nothing, and does just what the coach says."""

import re

from game.ui.learn.lesson import lessons
from game.ui.learn.scene import LessonScene

MOST_ACTS = 400
ONCE_SELECTED = "hatched|pale area|red dashes|the tag|are ringed"  # what shows only then
ARROWS = (("left", "right"), ("down", "up"))
ARROW_STEP = 0.5  # inches


class Pupil:
    """With the mouse."""

    def __init__(self, user):
        self.user, self.app = user, user.app
        self.app.on_crash = None
        self.acts, self.notes = 0, []

    @classmethod
    def taking(cls, user, lesson, players=1):
        """From the menu."""
        user.click("Learn to play")
        user.click("Two players" if players == 2 else "One player")
        user.click(lessons()[lesson].script.title)
        return cls(user)

    @property
    def scene(self):
        assert isinstance(self.app.scenes[0], LessonScene), self.app.texts()
        return self.app.scenes[0]

    @property
    def is_finished(self):
        return "All lessons" in self.app.labels()

    def wait(self):
        """Until the coach wants something."""
        for _ in range(MOST_ACTS):
            if self.app.scene is not self.scene or self.scene.is_waiting or self.scene.cue:
                self.user.wait(0.5)  # or a key that has just skipped would do nothing
                return
            self.user.key("Space")
        raise AssertionError(f"Nothing is asked: {self.app.texts()}")

    def follow(self, until=lambda: False):
        for _ in range(MOST_ACTS):
            self.wait()
            if self.is_finished or until():
                return
            self.obey()
        raise AssertionError(f"The lesson does not end: {self.app.texts()}")

    def obey(self):
        scene = self.scene
        if self.app.scene is not scene:  # it asks whether they meant it
            return self.press(self.app.scene.buttons[-1].label)
        assert self.user.sees(scene.note.says) and self.user.sees(scene.note.order)
        self.notes.append(scene.note)
        if re.search(ONCE_SELECTED, scene.note.says):
            assert scene.asking.hand.selected, f"Not yet shown: {scene.note.says}"
        if scene.is_waiting:
            self.press("Go on" if "Go on" in self.app.labels() else "Begin")
        elif scene.cue.button:
            self.press(scene.cue.button)
        else:
            scene.camera.arrive()
            self.choose(scene.cue.spot or scene.field[scene.cue.model].at)

    def press(self, label):
        self.acts += 1
        self.user.click(label)

    def choose(self, point):
        pixel = self.scene.camera.to_screen(point)
        assert self.scene.camera.layout.clear.collidepoint(pixel)
        self.acts += 1
        self.user.click(pixel)


class Typist(Pupil):
    """With the keys alone."""

    def press(self, label):
        spots = self.app._router.spots
        key = next(spot.key for spot in reversed(spots) if spot.label == label)
        self.user.key(key or (label if label.isdecimal() else "Tab"))

    def choose(self, point):
        scene, user = self.scene, self.user
        if scene.cue.words.startswith("Select"):
            return user.key("Tab")
        for _ in range(1 if scene.cue.spot else 12):
            if scene.crosshair.at != point:
                user.key("T")
        for axis, keys in enumerate(ARROWS):
            steps = round((point[axis] - scene.crosshair.at[axis]) / ARROW_STEP)
            for _ in range(abs(steps)):
                user.key(keys[steps > 0])
        user.key("Enter")
