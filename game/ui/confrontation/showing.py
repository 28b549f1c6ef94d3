"""The whole screen but its prompt, as far as the events have been shown: in play or in a replay."""

from collections.abc import Mapping

from pygame import Rect

from game.confrontation.fold import apply
from game.confrontation.position import Phase, Position
from game.confrontation.regions import EVIL, GOOD, SIDES
from game.confrontation.setup import Confrontation
from game.core.events import IN_FULL, Event
from game.ui.cards.frame import Frame, draw_top_bar
from game.ui.cards.playback import Playback, Script
from game.ui.confrontation import trays
from game.ui.confrontation.annals import Annals
from game.ui.confrontation.board import Board
from game.ui.confrontation.chart import Chart
from game.ui.confrontation.column import SideColumn
from game.ui.confrontation.labels import SIDE_TITLES
from game.ui.confrontation.lineup import Lineup
from game.ui.confrontation.orders import Orders
from game.ui.confrontation.rosters import draw_rosters, draw_specials
from game.ui.confrontation.sight import Sight
from game.ui.confrontation.standees import CRESTS
from game.ui.kit import theme
from game.ui.kit.gestures import Position as Pixel
from game.ui.kit.ui import Ui

COLUMN = 420  # units
PHASES = {
    **{side: (SIDE_TITLES[side], CRESTS[side]) for side in (EVIL, GOOD)},
    Phase.BATTLE: ("Battle", "crossed-swords"),
}
SETTING_UP = (Phase.OPENING, Phase.SPECIALS, Phase.DRAFT, Phase.DEPLOY)
STAGING = {  # seconds, and a sound
    "dealt": (0.9, "card"),
    "deployed": (0.8, "step"),
    "moved": (0.9, "step"),
    "delved": (1.1, "wind"),
    "paused": (1.8, ""),
    "special": (1.5, "spell"),
    "pointed": (1.5, "horn"),
    "returned": (1.4, "spell"),
    "inherited": (2.0, "horn"),
    "battle": (0.4, "sword"),
    "shown": (0.5, "card"),
    "laid": (0.7, "card"),
    "turned": (1.1, "card"),
    "counts": (1.8, "spell"),
    "beaten": (2.2, "hit"),
    "fell": (1.3, "fall"),
    "refilled": (1.2, "deal"),
    "battle-over": (0.8, ""),
    "won": (2.6, "victory"),
}
TO_READ = 1.5  # seconds, for any other line in a battle


def staging(event: Event) -> tuple[float, str]:
    """A secret takes no time: its public twin, which comes next, is shown in its place."""
    if event.get(IN_FULL):
        return 0.0, ""
    is_news = event.text and event.phase == Phase.BATTLE
    seconds, sound = STAGING.get(event.kind, (TO_READ if is_news else 0.0, ""))
    return max(seconds, TO_READ) if event.text and event.kind == "shown" else seconds, sound


SCRIPT = Script(lambda _: Position(), apply, staging)


def across_the_foot(ui: Ui, frame: Frame) -> Frame:
    """A wider column than a card table's, which stops short of a prompt as wide as the window."""
    width, top = ui.surface.width, frame.top_bar.bottom
    prompt = frame.prompt.move_to(width=width - 2 * frame.prompt.x).move(0, ui.px(2))
    clear = Rect(0, top, width - ui.px(COLUMN), prompt.top - ui.px(8) - top)
    column = Rect(clear.topright, (ui.px(COLUMN), clear.height))
    return Frame(frame.top_bar, column, clear.union(column), prompt, clear)


class Table:
    """After it is drawn, `board` and `cards` say what is where."""

    def __init__(
        self, setup: Confrontation, names: Mapping[str, str], playback: Playback[Position]
    ) -> None:
        self._setup, self._names, self._playback = setup, names, playback
        self._annals, self._column = Annals(), SideColumn()
        self.board: Board | None = None
        self.cards: dict[tuple[str, str], Rect] = {}

    def draw(
        self, ui: Ui, frame: Frame, orders: Orders | None = None, dragged_to: Pixel | None = None
    ) -> None:
        sight, clear = self._sight(orders), frame.clear
        chart = Chart.of((clear.width, clear.height - ui.px(trays.HEIGHT)), clear.topleft)
        foot = Rect(0, chart.rect.bottom, ui.surface.width, ui.surface.height - chart.rect.bottom)
        ui.surface.blit(trays.tabletop(foot.size), foot)
        self.board = Board(chart, sight, dragged_to)
        self.board.draw(ui)
        draw_rosters(ui, chart, sight)
        self.cards = draw_specials(ui, chart, sight)
        self.cards |= trays.draw_trays(ui, clear.clip(foot), sight)
        self._column.draw(ui, frame.column, sight)
        if orders:
            orders.draw_over(ui, frame.table)
        self._draw_top_bar(ui, frame.top_bar, sight.position)

    def _sight(self, orders: Orders | None) -> Sight:
        playback = self._playback
        self._annals.read(playback.told)
        position = orders.arranged if isinstance(orders, Lineup) else playback.state
        side = position.side_of(playback.seat) if playback.seat else None
        seen = position, playback.told, playback.beat, self._annals
        return Sight(self._setup, self._names, *seen, side, orders)

    def _draw_top_bar(self, ui: Ui, bar: Rect, position: Position) -> None:
        now = position.mover if position.phase in (Phase.MOVE, Phase.TUNNEL) else position.phase
        turn = 0 if position.phase in SETTING_UP else position.turn  # a match counts on
        draw_top_bar(ui, bar, self._setup.title, turn, PHASES, now, "Setting up")
        if self._setup.terms.match:
            first, second = (f"{self._names[seat]}: {position.scores[seat]}" for seat in SIDES)
            room = Rect(bar.centerx + ui.px(296), bar.y, 0, bar.height)
            room.width = bar.right - ui.px(152) - room.x
            words = f"Game {max(1, position.game)} · {first} · {second}"
            ui.text(words, room, "strong", colour=theme.GOLD, anchor="midright", shrink=True)
