"""The Settings dialog. Every change takes effect at once, and is saved on closing."""

from functools import partial

from pygame import Rect

from game.ui.front.sheet import Column
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import Ui

SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 2.0, "Fastest": 5.0}
ROW, CONTROL = 54, 370  # units
ASKING = "When this is off, questions whose answer cannot matter are skipped."


class Preferences(Dialog):
    extra_height = 7 * ROW

    def __init__(self) -> None:
        super().__init__("Settings", (), [Choice("Done", kind="gold", key="Enter")], width=660)

    def leave(self) -> None:
        if not self.app.settings.save():
            self.app.refuse("The settings could not be saved. They will last until you quit.")

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        settings, column = self.app.settings, Column(ui, rect)

        def row() -> Rect:
            return ui.inset(column.take(ROW), 0, 5)

        def labelled(words: str) -> Rect:
            line = row()
            ui.text(words, line)
            return Rect(line.right - ui.px(CONTROL), line.y, ui.px(CONTROL), line.height)

        def setter(name: str) -> partial[None]:
            return partial(setattr, settings, name)

        speed = min(SPEEDS.values(), key=lambda each: abs(each - settings.animation_speed))
        ui.choice(labelled("Animation speed"), SPEEDS, speed, setter("animation_speed"))
        volume = labelled(f"Volume · {settings.volume:.0%}")
        ui.slider(volume, "Volume", settings.volume, self._set_volume, step=0.05)
        ui.toggle(row(), "Mute", settings.muted, setter("muted"))
        ui.toggle(row(), "Full screen", self.app.display.fullscreen, self.app.set_fullscreen)
        asking = settings.ask_everything
        ui.toggle(row(), "Ask about everything", asking, setter("ask_everything"), tip=ASKING)
        ui.toggle(row(), "Tips", settings.tips, setter("tips"), tip="Each rule is explained once.")
        ui.button(
            labelled(f"Tips seen so far: {len(settings.tips_seen)}"),
            "Show the tips again",
            self._forget_tips,
            disabled=None if settings.tips_seen else "You have not been shown any yet.",
        )

    def _set_volume(self, volume: float) -> None:
        if round(volume, 2) != self.app.settings.volume:
            self.app.settings.volume = round(volume, 2)
            self.app.play("click")

    def _forget_tips(self) -> None:
        self.app.settings.tips_seen.clear()
        self.app.settings.tips = True
