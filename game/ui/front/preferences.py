"""The Settings dialog. Every change takes effect at once, and is saved on closing."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game.ui.front import remembered
from game.ui.front.sheet import Column
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import SCROLLBAR, Ui
from game.ui.settings import TEXT_SIZES

SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 2.0, "Fastest": 5.0}
WIDTH, GUTTER, ROW, CONTROL = 1320, 56, 56, 380  # units
VOLUME_STEP = 0.1
EVERYTHING, WHAT_MATTERS, LESS = "Everything", "What matters", "Less"
ASKING = {
    EVERYTHING: "A battle stops for every declaration, even when nothing is at stake.",
    WHAT_MATTERS: "A battle skips the questions whose answer cannot matter.",
    LESS: "Pairings, Backing Away and other routine choices in a battle take their suggestions.",
}
STILL = "Nothing glides, slides, tumbles or flickers. Each event still waits to be read."
NONE_CHOSEN = "None. What you choose under Options or Make it easier on the menu is kept here."


class Preferences(Dialog):
    extra_height = 500

    def __init__(self) -> None:
        super().__init__("Settings", (), [Choice("Done", kind="gold", key="Enter")], width=WIDTH)

    def leave(self) -> None:
        if not self.app.settings.save():
            self.app.refuse("The settings could not be saved. They will last until you quit.")

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        left, right = (Column(ui, half) for half in ui.columns(rect, 2, GUTTER))
        self._draw_display(ui, left)
        self._draw_sound(ui, left)
        self._draw_help(ui, right)
        self._draw_house_rules(ui, right, rect.bottom)

    def _draw_display(self, ui: Ui, column: Column) -> None:
        column.heading("Display")
        self._draw_scale(column, "Text size", "text_size", TEXT_SIZES)
        ui.toggle(_row(column), "Full screen", self.app.display.fullscreen, self.app.set_fullscreen)
        self._draw_scale(column, "Animation speed", "animation_speed", SPEEDS)
        self._draw_switch(column, "Reduced motion", "reduced_motion")
        ui.paragraph(STILL, column.take(60), "small")

    def _draw_sound(self, ui: Ui, column: Column) -> None:
        column.heading("Sound")
        volume = self.app.settings.volume
        row = _labelled(column, f"Volume · {volume:.0%}")
        down = row.move_to(width=row.height)
        for rect, sign, name, step in (
            (down, "–", "Quieter", -VOLUME_STEP),
            (down.move_to(right=row.right), "+", "Louder", VOLUME_STEP),
        ):
            ui.button(rect, sign, partial(self._set_volume, volume + step), name=name)
        track = row.inflate(-2 * (down.width + ui.px(6)), 0)
        ui.slider(track, "Volume", volume, self._set_volume, step=VOLUME_STEP / 2)
        self._draw_switch(column, "Mute", "muted")

    def _draw_help(self, ui: Ui, column: Column) -> None:
        settings = self.app.settings
        column.heading("Questions and tips")
        level = LESS if settings.ask_less else WHAT_MATTERS
        level = EVERYTHING if settings.ask_everything else level
        row, levels = _labelled(column, "The game asks", 440), {each: each for each in ASKING}
        ui.choice(row, levels, level, self._set_asking, tips=ASKING, group="The game asks")
        ui.paragraph(ASKING[level], column.take(60), "small")
        self._draw_switch(column, "Tips", "tips", tip="Each rule is explained once.")
        ui.button(
            _labelled(column, f"Tips seen so far: {len(settings.tips_seen)}", 280),
            "Show the tips again",
            self._forget_tips,
            disabled=None if settings.tips_seen else "You have not been shown any yet.",
        )

    def _draw_house_rules(self, ui: Ui, column: Column, bottom: int) -> None:
        settings = self.app.settings
        column.heading("House rules")
        lines = remembered.described(settings)
        words, style = ("\n".join(lines), "body") if lines else (NONE_CHOSEN, "small")
        window = column.take((bottom - column.y) / ui.scale - ROW)
        height = ui.paragraph_height(words, window.width - ui.px(SCROLLBAR), style)
        with ui.scrolling(window, "House rules chosen", height) as page:
            ui.paragraph(words, page, style)
        ui.button(
            _labelled(column, "", 280),
            "Forget the house rules",
            partial(remembered.forget, settings),
            tip="Play every game as it is written. Games already begun keep their rules.",
            disabled=None if lines else "You have not chosen any.",
        )

    def _draw_switch(self, column: Column, label: str, name: str, tip: str | None = None) -> None:
        settings = self.app.settings
        change = partial(setattr, settings, name)
        column.ui.toggle(_row(column), label, getattr(settings, name), change, tip=tip)

    def _draw_scale(
        self, column: Column, label: str, name: str, steps: Mapping[str, float]
    ) -> None:
        settings = self.app.settings
        nearest = min(steps.values(), key=lambda step: abs(step - getattr(settings, name)))
        change = partial(setattr, settings, name)
        column.ui.choice(_labelled(column, label), steps, nearest, change, group=label)

    def _set_asking(self, level: str) -> None:
        settings = self.app.settings
        settings.ask_everything, settings.ask_less = level == EVERYTHING, level == LESS

    def _set_volume(self, volume: float) -> None:
        volume = round(min(max(volume, 0), 1), 2)
        if volume != self.app.settings.volume:
            self.app.settings.volume = volume
            self.app.play("click")

    def _forget_tips(self) -> None:
        self.app.settings.tips_seen.clear()
        self.app.settings.tips = True


def _row(column: Column) -> Rect:
    return column.ui.inset(column.take(ROW), 0, 5)


def _labelled(column: Column, words: str, units: float = CONTROL) -> Rect:
    """The place for a control, with its name to the left."""
    ui, row = column.ui, _row(column)
    ui.text(words, row.move_to(width=row.width - ui.px(units + 8)))
    return row.move_to(width=ui.px(units), right=row.right)
