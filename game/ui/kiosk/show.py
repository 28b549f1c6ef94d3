"""The show: the map between games; then a title card, the game itself, and its result."""

from enum import Enum, auto
from math import sin

from pygame import Rect

from game.catalogue import Playable
from game.core.setup import Setup
from game.ui.front.road import draw_road
from game.ui.front.seats import AnyMatch
from game.ui.kiosk.battle_feed import BattleFeed
from game.ui.kiosk.card_feed import CardFeed
from game.ui.kiosk.feed import MASTHEAD, Feed
from game.ui.kiosk.placards import Verdict, draw_title_card
from game.ui.kiosk.signs import page_of
from game.ui.kiosk.stalls import Vigil
from game.ui.kit import theme
from game.ui.kit.gestures import Gesture, Press
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.theme import BUTTONS
from game.ui.kit.ui import Ui

MAP_SECONDS, TITLE_SECONDS, RESULT_SECONDS = 3.0, 9.0, 10.0
INVITATION = "Touch to play"


class Attraction(Scene):
    """A scene that ends by itself, and in which a touch anywhere calls for the welcome."""

    def __init__(self, on_end: Action, on_visitor: Action) -> None:
        self._on_end, self._on_visitor = on_end, on_visitor
        self._age = 0.0

    @property
    def busy(self) -> bool:
        return True

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Press):
            self._on_visitor()

    def _draw_invitation(self, ui: Ui, pill: Rect) -> None:
        if self.app.scene is not self:
            return
        gold, size = BUTTONS["gold"], pill.height / ui.scale
        is_lit = ui.time % 2 < 1
        ui.plate(pill, gold.lit if is_lit else gold.fill, gold.edge, radius=99, shadow=0.6)
        bob = ui.px(size / 20 * sin(3 * ui.time))
        ui.icon("ring", (pill.x + pill.height * 0.7, pill.centery + bob), size * 0.66, gold.text)
        words = pill.move(pill.height * 0.4, 0)
        ui.text(INVITATION, words, "prompt", colour=gold.text, size=size * 0.66, anchor="center")

    def _draw_large_invitation(self, ui: Ui) -> None:
        self._draw_invitation(ui, page_of(ui, 520, 88).move(0, ui.px(376)))


class Interlude(Attraction):
    """The map, with the next stop marked. It stays up while that game's board is painted."""

    def __init__(self, scenario: Playable, on_end: Action, on_visitor: Action) -> None:
        super().__init__(on_end, on_visitor)
        self._scenario = scenario

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age >= MAP_SECONDS:
            self._on_end()

    def draw(self, ui: Ui) -> None:
        ui.begin_scene(live=False)  # the stops are only a picture
        draw_road(ui, self._scenario)
        self._draw_large_invitation(ui)


class Act(Enum):
    TITLE = auto()
    PLAY = auto()
    RESULT = auto()


class Show(Attraction):
    def __init__(
        self, match: AnyMatch, longest_minutes: float, on_end: Action, on_visitor: Action
    ) -> None:
        super().__init__(on_end, on_visitor)
        self.match, self.act = match, Act.TITLE
        self._vigil = Vigil(match, longest_minutes)
        self._verdict: Verdict | None = None

    def enter(self) -> None:
        is_cards = isinstance(self.match.game.scenario, Setup)
        self.feed: Feed = (CardFeed if is_cards else BattleFeed)(self.app, self.match)

    def leave(self) -> None:
        self.feed.close()

    def update(self, dt: float) -> None:
        self._age += dt
        if self.act is Act.TITLE:
            self.feed.prepare(dt)
            if self._age >= TITLE_SECONDS:
                self.act = Act.PLAY
        elif self.act is Act.PLAY:
            self._vigil.keep(dt)
            self.feed.update(dt)
            if self.feed.is_over and not self.feed.captions.must_stay:
                self.act, self._age, self._verdict = Act.RESULT, 0.0, Verdict(self.match)
        elif self._age >= RESULT_SECONDS:
            self._on_end()

    def draw(self, ui: Ui) -> None:
        ui.begin_scene(live=False)  # no panel of the game's may take the touch
        if self.app.scene is not self:
            return self.feed.draw(ui, framed=False)
        if self.act is Act.PLAY:
            self.feed.draw(ui, framed=True)
            self._draw_masthead(ui)
            return self.feed.captions.draw(ui)
        self.feed.draw_backdrop(ui)
        if self._verdict:
            ui.veil(0.3)
            self._verdict.draw(ui, page_of(ui, 1480, 650).move(0, -ui.px(50)))
        else:
            draw_title_card(ui, self.match.game.scenario)
        self._draw_large_invitation(ui)

    def _draw_masthead(self, ui: Ui) -> None:
        bar = ui.surface.get_rect().move_to(height=ui.px(MASTHEAD))
        ui.plate(bar.inflate(ui.px(8), 0), edge=theme.PANEL, radius=0)
        ui.surface.fill(theme.LINE, bar.move_to(height=ui.px(2), bottom=bar.bottom))
        pill = ui.rect(0, 0, 330, 54).move_to(midright=(bar.right - ui.px(16), bar.centery))
        room = Rect(ui.px(28), bar.y, pill.x - ui.px(260), bar.height)
        title = ui.text(self.match.game.scenario.title, room, "title", size=44, shrink=True)
        if turn := self.feed.turn:
            ui.text(f"Turn {turn}", (title.right + ui.px(32), bar.centery), "prompt", size=40)
        self._draw_invitation(ui, pill)
