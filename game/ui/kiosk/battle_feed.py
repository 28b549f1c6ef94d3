"""A battle on show: the table from edge to edge, with nothing on it but the dice."""

from pygame import Rect

from game.ai.computers import Computers
from game.battle.field import Field
from game.battle.game import BattleGame
from game.battle.state import Phase
from game.core.events import Event
from game.core.match import Match
from game.ui.app import App
from game.ui.battle.camera import Camera
from game.ui.battle.dodging import Corners
from game.ui.battle.layout import Layout
from game.ui.battle.pacing import walking_with
from game.ui.battle.panels.contest import Contest
from game.ui.battle.panels.dice import DicePanel
from game.ui.battle.panels.duel import DuelPanel
from game.ui.battle.playback import Playback
from game.ui.battle.symbols import sound_for
from game.ui.battle.table import TableView
from game.ui.kiosk.captions import BAND, caption_for
from game.ui.kiosk.director import Director
from game.ui.kiosk.duel import draw_duel
from game.ui.kiosk.feed import MASTHEAD, Feed
from game.ui.kit.ui import Ui
from game.ui.paint import BoardPicture

LARGER = 1.4  # than for a player: the tokens, their names and the dice
MOST_ABREAST = 12  # answers that are gathered, so that models are seen to move together


class BattleFeed(Feed):
    def __init__(self, app: App, match: Match[BattleGame], ppi: int | None = None) -> None:
        """`ppi` fixes the painting's detail."""
        super().__init__()
        scenario = match.game.scenario
        self._app, self._match, self._computers = app, match, Computers(match, app.thinks_apart)
        self._picture = BoardPicture(scenario.terrain, scenario.look, ppi=ppi)
        self.playback = Playback(match.game, self._see)
        self.camera = Camera(scenario.terrain.areas, _layout(app.ui))
        self._table = TableView(self._picture, self.playback, self.camera)
        self._director = Director(self.camera)
        self._dice, self.duel, self._contest = DicePanel(), DuelPanel(), Contest()
        self._gathering: tuple[str, int] | None = None  # whose moves, and how many more answers
        self._director.set_the_scene()

    @property
    def field(self) -> Field:
        return self.playback.field

    @property
    def turn(self) -> int:
        return self.field.state.turn

    @property
    def is_over(self) -> bool:
        return self._match.result is not None and self.playback.is_idle

    def prepare(self, dt: float) -> None:
        """The armies are set out, unseen."""
        self._picture.poll()
        if self._match.game.state.phase is Phase.DEPLOY:
            self._computers.carry_on()
            self.playback.skip()

    def update(self, dt: float) -> None:
        self._picture.poll()
        self.captions.update(dt)
        dt *= self._app.settings.animation_speed
        for part in (self._dice, self.duel, self._director):
            part.update(dt)
        if self._gathering or self.playback.is_idle:
            self._think()
        elif self._director.is_ready and not self._would_cut_a_caption_short(dt):
            self.playback.update(dt)

    def _think(self) -> None:
        """One answer a frame."""
        if (asked := self._match.decision) is None:
            return
        seat, left = self._gathering or (asked.seat, MOST_ABREAST)
        if not self._computers.carry_on():
            return
        following = self._match.decision
        goes_on = following and (following.seat, following.kind) == (seat, "move")
        self._gathering = (seat, left - 1) if goes_on and asked.kind == "move" and left else None

    def _would_cut_a_caption_short(self, dt: float) -> bool:
        beat = self.playback.beat
        if not self.captions.must_stay or (beat and beat.elapsed + dt < beat.seconds):
            return False
        if self.captions.is_behind:
            return True
        coming = (
            caption_for(e, self.field) for e in self._match.game.events[self.playback.shown :]
        )
        caption = next(filter(None, coming), None)
        return caption is not None and caption.is_headline

    def _see(self, event: Event, skipping: bool) -> None:
        self.duel.see(event, self.field, 0)
        self._dice.see(event, self.field, self.playback.handful)
        self._contest.see(event)
        if caption := event.turn and caption_for(event, self.field):
            self.captions.offer(caption)
        if not skipping:
            if sound := sound_for(event, self.field.scenario):
                self._app.play(sound)
            events, number = self._match.game.events, self.playback.shown - 1
            walks = walking_with(events, number) if event.kind == "moved" else {}
            self._director.follow(event, self.field, list(walks.values()))

    def draw_backdrop(self, ui: Ui) -> None:
        self.camera.layout = _layout(ui)
        with ui.magnified(LARGER):
            self._table.draw_ground(ui, (), ())

    def draw(self, ui: Ui, framed: bool) -> None:
        layout = self.camera.layout = _layout(ui)
        with ui.magnified(LARGER), ui.clipped(layout.clear if framed else layout.table):
            self._table.draw(ui, self._table.standings({}))
            if not framed:
                return
            if self.duel.begun:
                draw_duel(ui, layout.clear, self.duel, self.field)
                return
            corners = Corners(ui, self.camera, self._dice.concerned(self.field), False)
            self._contest.draw(ui, corners, self.field, self.playback.beat)
            self._dice.draw(ui, corners)

    def close(self) -> None:
        self._picture.close()
        self._computers.close()


def _layout(ui: Ui) -> Layout:
    screen, top, foot = ui.surface.get_rect(), ui.px(MASTHEAD), ui.px(BAND)
    clear = screen.move_to(top=top, height=screen.height - top - foot)
    none = Rect(screen.topright, (0, 0))
    return Layout(ui.scale * LARGER, none, none, screen, none, none, clear, has_herald=False)
