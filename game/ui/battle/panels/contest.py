"""A contest of wills: a tug of war over the Ring, which the first to a run of wins takes."""

from math import sin

import pygame
from pygame import Rect, Vector2

from game.battle import glossary
from game.battle.field import Field
from game.core.events import Event
from game.ui.battle.dodging import Corners
from game.ui.battle.pacing import is_a_round
from game.ui.battle.playback import Beat
from game.ui.battle.symbols import side_of
from game.ui.kit import theme
from game.ui.kit.pixels import glow
from game.ui.kit.ui import Ui

SIZE, STEP = (520, 214), 56  # units: the panel, and from one win to the next
TO_WIN = 3
EMBER, FIRE = "#200c08", "#ff7a1a"


class Contest:
    def __init__(self) -> None:
        self.round: Event | None = None  # the latest
        self._run_before = 0

    def see(self, event: Event) -> None:
        if is_a_round(event):
            self._run_before, self.round = self.round["run"] if self.round else 0, event
        elif event.kind == "turn":
            self.round = None

    def draw(self, ui: Ui, corners: Corners, field: Field, beat: Beat | None) -> None:
        if (latest := self.round) is None:
            return
        run, bearer = latest["run"], field[latest["model"]]
        panel = corners.take(ui.at(*SIZE), "topright")
        ui.panel(panel, EMBER, FIRE)
        rule, inside = glossary.entry(latest["topic"], field.scenario), ui.inset(panel, 14, 8)
        line = inside.move_to(height=ui.px(34))
        ui.text(rule.title if rule else "", line, "name", colour=theme.GOLD, anchor="center")
        middle = Vector2(panel.centerx, panel.y + ui.px(92))
        self._draw_track(ui, middle, run)
        reach = Vector2(ui.px(STEP * TO_WIN + 52), 0)
        ui.token(bearer.profile.emblem, side_of(bearer), middle - reach, 58, dim=run == -TO_WIN)
        ui.token("burning-eye", "evil", middle + reach, 58, dim=run == TO_WIN)
        share = min(1.0, 2 * beat.eased) if beat and beat.event is latest else 1.0
        pull = self._run_before + (run - self._run_before) * share
        tremble = (
            ui.px(1.5) * abs(pull) * sin(ui.time * 23 * (not ui.is_still)) * (abs(run) < TO_WIN)
        )
        ring = middle + Vector2(tremble - pull * ui.px(STEP), 0)
        ui.put(glow(ui.px(104), FIRE, 0.85, 0.1), ring)
        ui.dot(ring, 21, theme.ON_GOLD, 10)
        ui.dot(ring, 19, theme.GOLD, 6)
        colour = theme.GOOD if run > 0 else theme.EVIL if run < 0 else theme.TEXT
        words = Rect(inside.x, panel.y + ui.px(136), inside.width, ui.px(38))
        ui.text(latest.text, words, "prompt", colour=colour, anchor="center", shrink=True)
        ui.text(" ".join(latest.details), words.move(0, ui.px(32)), "hint", anchor="center")

    def _draw_track(self, ui: Ui, middle: Vector2, run: int) -> None:
        """A stud for each win that either needs, lit as far as the run has gone."""
        step = Vector2(ui.px(STEP), 0)
        ends = middle - step * TO_WIN, middle + step * TO_WIN
        pygame.draw.line(ui.surface, theme.LINE, *ends, ui.px(3))
        for way, colour in ((1, theme.GOOD), (-1, theme.EVIL)):
            for wins in range(1, TO_WIN + 1):
                stud = middle - step * wins * way
                ui.dot(stud, 10, colour if run * way >= wins else EMBER)
                ui.dot(stud, 10, colour, 2)
        for number, along in enumerate(range(-TO_WIN, TO_WIN)):
            ui.flame(middle + step * (along + 0.5) + Vector2(0, ui.px(30)), ui.px(8), number)
