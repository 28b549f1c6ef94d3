"""The replay: a recording on its own table, with the controls where the prompt would be."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.core.setup import Setup
from game.recording import Recording
from game.ui.front.seats import describe, sides, titles_in, versus
from game.ui.front.tables import room_of
from game.ui.kit import theme
from game.ui.kit.gestures import Gesture
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.replay.battle import BattleProjector
from game.ui.replay.projector import Projector
from game.ui.replay.timeline import Timeline, after, before

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
BUTTON, GAP = 44, 6  # units


class ReplayScene(Scene):
    """It holds no match, so it has nothing that it could change or save."""

    def __init__(self, recording: Recording, on_close: Callable[[], object]) -> None:
        self.recording, self._on_close = recording, on_close
        self.is_playing = False
        self.speed = 1.0

    def enter(self) -> None:
        scenario = self.recording.scenario
        self.projector: Projector = (
            room_of(scenario).Projector(self.app, self.recording)
            if isinstance(scenario, Setup)
            else BattleProjector(self.app, self.recording)
        )
        self.timeline = Timeline(self.recording.events, self.projector.landmarks)
        self._heading_for = 0  # where it will come to rest
        self.play()

    def leave(self) -> None:
        self.projector.close()

    @property
    def busy(self) -> bool:
        return self.is_playing or not self.projector.is_idle

    @property
    def is_at_the_end(self) -> bool:
        return self.projector.shown == self.timeline.end

    @property
    def key_hint(self) -> str:
        looking = " · T: look at a model" * isinstance(self.projector, BattleProjector)
        return f"Left, Right: step · Up, Down: speed{looking}"

    def update(self, dt: float) -> None:
        self.projector.update(dt * self.speed, self.app.ui.is_still)
        if self.is_at_the_end and self.projector.is_idle:
            self.is_playing = False

    def handle(self, gesture: Gesture) -> None:
        self.projector.handle(gesture)

    # The controls

    def play(self) -> None:
        """From the start, if it is at the end."""
        if self.is_at_the_end:
            self.projector.seek(0)
        self.is_playing = True
        self._run_to(self.timeline.end)

    def pause(self) -> None:
        """At the end of the step that is on show."""
        self.seek(after(self.timeline.steps, self.projector.shown - 1))

    def step(self) -> None:
        """Play one more line of the chronicle, cutting short any step that is still on show."""
        if self.is_playing:
            self.pause()
        self.seek(self._heading_for)
        self._run_to(after(self.timeline.steps, self._heading_for))

    def seek(self, place: int) -> None:
        """Cut to a place, and pause there."""
        if self.busy or place != self.projector.shown:
            self.projector.seek(place)
        self.is_playing, self._heading_for = False, place

    def _run_to(self, place: int) -> None:
        self._heading_for = place
        self.projector.run_to(place)

    def _back(self, places: Sequence[int]) -> None:
        self.seek(before(places, self.projector.shown if self.is_playing else self._heading_for))

    def _on(self, places: Sequence[int]) -> None:
        self.seek(after(places, self.projector.shown))

    def _change_speed(self, by: int, *, round_again: bool = False) -> None:
        place = SPEEDS.index(self.speed) + by
        if round_again or 0 <= place < len(SPEEDS):
            self.speed = SPEEDS[place % len(SPEEDS)]

    # Drawing

    def draw(self, ui: Ui) -> None:
        bar, timeline = self.projector.draw(ui), self.timeline
        ui.panel(bar, edge=theme.GOLD)
        inside = ui.inset(bar, 12, 8)
        timeline.draw(ui, inside, self.projector.shown, self.seek)
        self._draw_buttons(ui, inside.move_to(height=ui.px(BUTTON), bottom=inside.bottom - 2))
        corner = ui.rect(0, 8, 132, 42).move_to(right=ui.surface.width - ui.px(8))
        ui.button(corner, "Close", self._on_close, key="Esc")
        ui.hotkey("Home", partial(self.seek, 0))
        ui.hotkey("End", partial(self.seek, timeline.end))
        ui.hotkey("Ctrl+Left", partial(self._back, timeline.moments))
        ui.hotkey("Ctrl+Right", partial(self._on, timeline.moments))
        ui.hotkey("Up", partial(self._change_speed, 1))
        ui.hotkey("Down", partial(self._change_speed, -1))

    def _draw_buttons(self, ui: Ui, row: Rect) -> None:
        steps, turns, x = self.timeline.steps, self.timeline.turns, row.x

        def cell(units: float = BUTTON + 8) -> Rect:
            nonlocal x
            rect = Rect(x, row.y, ui.px(units), row.height)
            x = rect.right + ui.px(GAP)
            return rect

        def turn_button(label: str, action: Callable[[], None], key: str, tip: str) -> None:
            ui.button(cell(92), label, action, tip=f"{tip} ({key})")
            ui.hotkey(key, action)

        back = partial(self._back, steps)
        icon, label = ("pause-button", "Pause") if self.is_playing else ("play-button", "Play")
        toggle = self.pause if self.is_playing else self.play
        turn_button("‹ Turn", partial(self._back, turns), "Shift+Left", "Back to a turn’s start")
        ui.icon_button(cell(), "chevron-left", "Step back", back, kind="plain", key="Left")
        ui.icon_button(cell(72), icon, label, toggle, kind="gold", key="Space")
        ui.icon_button(cell(), "chevron-right", "Step on", self.step, kind="plain", key="Right")
        turn_button("Turn ›", partial(self._on, turns), "Shift+Right", "On to the next turn")
        speed = row.move_to(width=ui.px(136), right=row.right)
        faster = partial(self._change_speed, 1, round_again=True)
        ui.button(speed, f"Speed ×{self.speed:g}", faster, tip="Up is faster, and Down slower.")
        words = ui.inset(Rect(x, row.y, speed.x - x, row.height), 10, 0)
        colour = theme.GOLD if self.is_at_the_end else theme.MUTED
        ui.text(self._caption(), words, "strong", colour=colour, anchor="center", shrink=True)
        ui.explain(words, self._caption())

    def _caption(self) -> str:
        seats, result = self.recording.seats, self.recording.result
        scenario = self.recording.scenario
        title_of = titles_in(scenario)
        if not self.is_at_the_end:
            return f"Replay: {versus(seats, sides(scenario), title_of)}"
        if result is None:
            return "The game was saved here, unfinished."
        winner = result.winner
        verdict = f"{describe(winner, seats[winner], title_of)} wins" if winner else "A draw"
        return f"{verdict}: {result.reason}."
