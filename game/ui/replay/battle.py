"""A recorded battle, on the table and with the panels that it was played with."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.battle.corrections import CORRECTED
from game.battle.scenario import Scenario
from game.battle.state import Where
from game.core.events import Event
from game.recording import Recording
from game.ui.app import App
from game.ui.battle.crosshair import Crosshair
from game.ui.battle.dodging import Corners
from game.ui.battle.panels.chronicle import Chronicle
from game.ui.battle.panels.dice import DicePanel
from game.ui.battle.panels.duel import DuelPanel
from game.ui.battle.panels.objectives import draw_objectives
from game.ui.battle.playback import Playback
from game.ui.battle.stage import Stage
from game.ui.battle.symbols import sound_for
from game.ui.kit.gestures import Gesture
from game.ui.kit.ui import Ui
from game.ui.paint import BoardPicture
from game.ui.replay.projector import BAR, Landmark
from game.ui.replay.reel import Reel

ENDS = {Where.CASUALTY: "is lost", Where.ESCAPED: "leaves the board", Where.CAPTURED: "is taken"}
LINES_BEHIND = 60  # of the chronicle, after a cut. Setting them all would make seeking slow


class BattleProjector:
    def __init__(self, app: App, recording: Recording) -> None:
        scenario = recording.scenario
        assert isinstance(scenario, Scenario)
        self._app, self._reel = app, Reel(scenario, recording.events)
        self.landmarks: Sequence[Landmark] = list(_landmarks(scenario, recording.events))
        self._picture = BoardPicture(scenario.terrain, scenario.look)
        self.playback = Playback(self._reel, self._see)
        self.stage = Stage(app.ui, self._picture, self.playback, foot=BAR)
        self._crosshair = Crosshair(app, self.stage.pointing, self.stage.pointing.handle)
        self._framed = 0  # the turn for which the camera last took everybody in
        self.seek(0)

    @property
    def shown(self) -> int:
        return self.playback.shown

    @property
    def is_idle(self) -> bool:
        return self.playback.is_idle and not self.stage.camera.goal

    def seek(self, place: int) -> None:
        self._reel.cut_at(place)
        self.playback.catch_up()
        past = self._reel.events
        opened = next((n for n in reversed(range(place)) if past[n].kind == "phase"), 0)
        lines = [event for event in past[:opened] if event.text or event.kind == "turn"]
        self._chronicle = Chronicle(lines[-LINES_BEHIND:], self._app.push)
        self._dice, self._duel = DicePanel(), DuelPanel()
        for event in past[opened:]:
            self._tell_the_panels(event)
        self._dice.finish()
        self._duel.finish()
        self._follow(*reversed(past[opened:]))
        self.stage.camera.arrive()

    def run_to(self, place: int) -> None:
        self._reel.cut_at(place)

    def update(self, dt: float, is_still: bool = False) -> None:
        self._picture.poll()
        self._crosshair.follow_the_camera()
        self._dice.update(dt)
        self._duel.update(dt)
        if self.stage.camera.goal:
            self.stage.camera.update(dt, is_still)
        elif not self.playback.is_idle:
            self.playback.update(dt, is_still)
            if self.playback.is_idle:
                self._dice.finish()
                self._duel.finish()

    def handle(self, gesture: Gesture) -> None:
        if not self._crosshair.handle(gesture):
            self.stage.pointing.handle(gesture)

    def close(self) -> None:
        self._picture.close()

    def draw(self, ui: Ui) -> Rect:
        stage, field = self.stage, self.playback.field
        stage.draw(ui)
        self._crosshair.draw(ui)
        column, since = stage.camera.layout.column, 0
        if self._duel.begun:
            room, since = self._duel.draw(ui, column, field), self._duel.first_line
        else:
            room = ui.inset(column, 18, 12)
            top = draw_objectives(
                ui, room.move_to(top=stage.draw_card(ui).bottom + ui.px(8)), field
            )
            ui.heading("Chronicle", Rect(room.x, top, room.width, ui.px(26)))
            room = Rect(room.x, top + ui.px(28), room.width, room.bottom - top - ui.px(28))
        if room.height > ui.px(30):
            self._chronicle.draw(ui, room, field, since=since)
        self._dice.draw(ui, Corners(ui, stage.camera, self._dice.concerned(field), False))
        return stage.camera.layout.prompt

    def _see(self, event: Event, skipping: bool) -> None:
        self._tell_the_panels(event, self.playback.handful)
        if not skipping:
            self._follow(event)
            if sound := sound_for(event, self._reel.scenario):
                self._app.play(sound)

    def _tell_the_panels(self, event: Event, handful: Sequence[Event] | None = None) -> None:
        self._duel.see(event, self.playback.field, len(self._chronicle.lines))
        self._dice.see(event, self.playback.field, handful)
        self._chronicle.see(event)

    def _follow(self, *events: Event) -> None:
        """Take in everybody once a turn. Otherwise look at the first of these about a model."""
        field, camera = self.playback.field, self.stage.camera
        if field.state.turn != self._framed and not camera.zoomed_by_hand:
            self._framed = field.state.turn
            self.stage.frame_everyone()
            return
        for event in (each for each in events if each.text or each.kind in ("moved", "placed")):
            named = (event.get(fact) for fact in ("model", "attacker", "target"))
            models = [field[each] for each in named if each and each in field]
            if seen := [m for m in models if m.is_present or event.kind == "removed"]:
                self.stage.pointing.carded = seen[0].id
                camera.show([model.at for model in seen])
                return


def _landmarks(scenario: Scenario, events: Sequence[Event]) -> Iterator[Landmark]:
    """Every model's end, each Hero's arrival, the scenario's own news, and corrections."""
    arrived = {each.id for each in scenario.cast.values() if each.rider or each.passenger_of}
    for place, event in enumerate(events, 1):
        if event.kind in ("noted", CORRECTED) and event.text:
            yield Landmark(
                place, event.text, "feather" if event.kind == CORRECTED else "ringing-bell"
            )
        elif event.kind in ("placed", "removed"):
            who = scenario.cast[event["model"]]
            emblem = who.profile.emblem if who.profile.is_hero else ""
            side = scenario.forces[who.force].alignment
            if event.get("where") in ENDS:
                if event.text or emblem:  # a crew that goes with its beast needs no line of its own
                    ending = event.text or f"{who.name} {ENDS[event['where']]}."
                    yield Landmark(place, ending, emblem, side)
            elif emblem and event.turn and who.id not in arrived:
                yield Landmark(place, f"{who.name} joins the battle.", emblem, side)
            arrived.add(who.id)
