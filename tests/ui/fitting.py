"""Looking over a frame for anything that does not fit."""

from contextlib import ExitStack
from dataclasses import dataclass
from itertools import combinations
from unittest.mock import patch

from pygame import Rect

from game.ui.kit import text
from game.ui.kit.canvas import Canvas
from game.ui.kit.ui import Ui

CONTROLS = "button", "icon_button", "toggle", "choice", "slider", "text_field"


@dataclass
class Mark:
    """A line's ink, or a control."""

    name: str
    rect: Rect
    clip: Rect
    box: Rect | None = None  # the plate that it lies on
    is_tag: bool = False  # these float over a board, and a panel may lie over them

    @property
    def seen(self):
        return self.rect.clip(self.clip)


def _tag_in_parts(ui, words, centre, colour="white", size=18):
    """A real one is a single picture, in which its plate and its line cannot be watched."""
    rect = ui.room_for_tag(words, centre, size)
    ui.plate(rect, radius=99)
    ui.text(words, rect.center, "tag", colour=colour, size=size, anchor="center")
    return rect


class Survey:
    """One frame, as it is drawn. Whatever lies under a dialog is left out."""

    def __init__(self, app):
        self.ui, self.window = app.ui, app.surface.get_rect()
        self.slack = app.ui.px(2)
        self._veil(app.ui)
        with ExitStack() as undo:
            for name in ("veil", "plate", "text", "paragraph", "_write"):
                undo.enter_context(
                    self._watching(Canvas, name, getattr(self, "_" + name.strip("_")))
                )
            for name in CONTROLS:
                undo.enter_context(self._watching(Ui, name, self._control))
            undo.enter_context(patch.object(Canvas, "tag", _tag_in_parts))
            app.ui._kept.clear()
            app.draw()

    def _watching(self, owner, name, note):
        real = getattr(owner, name)

        def watched(ui, *arguments, **keywords):
            is_before = name in ("text", "paragraph")
            if is_before:
                note(ui, *arguments)
            result = real(ui, *arguments, **keywords)
            if not is_before and ui is self.ui:
                note(ui, *arguments, result)
            return result

        return patch.object(owner, name, watched)

    def _veil(self, *_):
        self.lines, self.controls, self.plates = [], [], []
        self.covered, self.shown, self.sizes = set(), {}, {}

    def _plate(self, ui, rect, *_):
        seen = rect.clip(ui.surface.get_clip())
        under = [line for line in self.lines if self._meet(line.seen, seen)]
        self.covered |= {
            line.name for line in under if not (line.is_tag or seen.contains(line.seen))
        }
        self.lines = [line for line in self.lines if line not in under]
        self.plates.append(Mark("", rect.copy(), ui.surface.get_clip()))

    def _text(self, _, words, __, style="body"):
        self._words, self._is_tag, self._box = words, style == "tag", None

    def _paragraph(self, _, words, *__):
        self._words, self._is_tag, self._box = words, False, None

    def _write(self, ui, shown, face, size, colour, _, __, rect):
        ink = text.render(shown, face, size, colour).get_bounding_rect(128).move(rect.topleft)
        ink.y += 0 if face == "title" else round(size * 0.05)
        ink.inflate_ip(2 * self.slack, 0)  # words that touch cannot be read either
        line = Mark(self._words, ink, ui.surface.get_clip(), is_tag=self._is_tag)
        if line.seen:
            beneath = (p.rect for p in self.plates[::-1] if p.seen.collidepoint(line.seen.center))
            line.box = self._box = self._box or next(beneath, None)  # a paragraph has only one
            self.lines.append(line)
            self.sizes[line.name] = size
            if shown.endswith("…") and not line.name.endswith("…"):
                self.shown[line.name] = shown

    def _control(self, ui, rect, label, *_):
        name = label if isinstance(label, str) else "/".join(label)
        if ui._live:
            self.controls.append(Mark(name, rect.copy(), ui.surface.get_clip()))

    def _meet(self, one, other):
        return min(one.clip(other).size) > self.slack

    def _holds(self, outer, inner):
        return outer.inflate(2 * self.slack, 2 * self.slack).contains(inner)

    def faults(self):
        found = {f"{name!r} is partly covered" for name in self.covered}
        for marks in (self.controls, self.lines):
            for one, other in combinations(marks, 2):
                if self._meet(one.seen, other.seen) and not (one.is_tag and other.is_tag):
                    found.add(f"{one.name!r} overlaps {other.name!r}")
        for mark in (*self.controls, *self.lines):
            if mark.clip == self.window and not self._holds(self.window, mark.rect):
                found.add(f"{mark.name!r} leaves the window")
            if mark.box and not self._holds(mark.box, mark.seen):
                found.add(f"{mark.name!r} leaves its box")
        return found

    def cut_shorter_than(self, usual):
        """A letter or two may go either way, by the rounding of another scale."""
        return {
            f"{words!r} is cut to {shown!r}"
            for words, shown in self.shown.items()
            if words in usual.sizes and len(shown) < len(usual.shown.get(words, words)) - 3
        }
