"""Somebody who has only a keyboard, and somebody who has only a mouse."""

import pygame

from tests.ui.driver import Driver

KEYS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
MOST_STOPS = 400


class Mouser(Driver):
    def post(self, kind, **attributes):
        assert kind not in KEYS
        super().post(kind, **attributes)

    def click(self, target, button=pygame.BUTTON_LEFT):
        """On a part of the control that no other covers, once it is scrolled into view."""
        if isinstance(target, str):
            for _ in range(MOST_STOPS):
                if target not in self.app.labels():
                    self.scroll(
                        next(each.inside for each in self.app.controls if each.inside).label, -3
                    )
            rect, controls = self.app.find(target), self.app.controls[::-1]
            for spot in rect.center, (rect.centerx, rect.y + 6), (rect.x + 4, rect.y + 6):
                top = next((each for each in controls if each.rect.collidepoint(spot)), None)
                if top is None or top.label == target:
                    return super().click(spot, button)
        return super().click(target, button)


class Typist(Driver):
    """Presses by key whatever a test tells it to click."""

    def post(self, kind, **attributes):
        assert kind in KEYS
        super().post(kind, **attributes)

    def click(self, target):
        spot = next((each for each in self.app.controls[::-1] if each.label == target), None)
        if target in self._choices:
            self._until(lambda: self._chooser.focus == target, "Tab", target)
            self.key("Enter")
        elif spot and spot.key and not self.app.ringed:
            self.key(spot.key)
        else:
            self.reach(target)
            if not self.app.ringed.field:
                self.key("Enter")

    def scroll(self, target, y):
        """The ring scrolls to what it comes to."""

    def reach(self, label):
        """By the arrows for as long as they lead anywhere new, and then by Tab."""
        if not self.app.ringed:
            self.key("F6")
        visited = []
        while label in self.app.labels() and (here := self.app.ringed).label != label:
            if here.rect in visited or here.dial or here.field:
                break
            visited.append(here.rect)
            dx, dy = pygame.Vector2(self.app.find(label).center) - here.rect.center
            self.key(("Left", "Right")[dx > 0] if abs(dx) > abs(dy) else ("Up", "Down")[dy > 0])
        labels, here = self.app.labels(), self.app.ringed.label
        ahead = labels.index(label) - labels.index(here) if {label, here} <= {*labels} else 0
        key = "Tab" if ahead % len(labels) <= len(labels) / 2 else "Shift+Tab"
        self._until(lambda: self.app.ringed.label == label, key, label)

    def tour(self):
        """The labels of all that Tab comes to."""
        self.key("F6")
        start, seen = self.app.ringed.label, set()

        def is_back():
            has_set_out = bool(seen)
            seen.add(self.app.ringed.label)
            return has_set_out and self.app.ringed.label == start

        self._until(is_back, "Tab", start)
        return seen

    def _until(self, is_there, key, label):
        for _ in range(MOST_STOPS):
            if is_there():
                return
            self.key(key)
        raise AssertionError(f"{key} never reaches {label!r} among {self.app.labels()}")

    @property
    def _chooser(self):
        """What keeps the place of the keys on a board game's table."""
        scene = self.app.scene
        return getattr(getattr(scene, "table", None), "controls", getattr(scene, "orders", None))

    @property
    def _choices(self):
        chooser = self._chooser
        if hasattr(chooser, "stops"):
            return [label for label, stop in chooser.stops.items() if not stop.is_aside]
        return chooser.choices() if hasattr(chooser, "choices") else ()
