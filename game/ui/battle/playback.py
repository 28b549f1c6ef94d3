"""Playing events at a watchable pace. The window draws only what they have told it so far."""

from collections.abc import Callable
from dataclasses import dataclass

import shapely

from game.battle import fold
from game.battle.field import Field
from game.battle.game import BattleGame
from game.battle.model import Model
from game.core.events import Event
from game.table.terrain import Piece, Terrain
from game.table.units import Point, length
from game.ui.battle.symbols import is_news

PACE = 11  # inches a second
SECONDS = {
    "turn": 0.55,
    "dice": 0.75,
    "shot": 0.45,
    "cast": 0.7,
    "fight-begun": 0.45,
    "duel": 0.8,
    "strike": 0.45,
    "hit": 0.45,
    "wounded": 0.35,
    "removed": 0.8,
    "fight-ended": 0.4,
    "piece-moved": 1.1,
    "engaged": 0.2,
    "result": 0.9,
}
TO_READ = 0.45  # for any other event with a line in the chronicle
TO_READ_NEWS = 1.1  # if it is of the scenario's own rules
RELAYING, TO_RELAY = ("piece-laid", "piece-lifted"), 2.2


@dataclass
class Beat:
    """The event that is being shown."""

    event: Event
    seconds: float
    elapsed: float = 0.0
    terrain_before: Terrain | None = None  # if it is the last of some changes to the terrain

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.seconds)

    @property
    def eased(self) -> float:
        return self.progress**2 * (3 - 2 * self.progress)


class Playback:
    def __init__(self, game: BattleGame, on_event: Callable[[Event, bool], None]) -> None:
        """`on_event` is told of each event as its turn comes, and whether it is being skipped."""
        self.game = game
        self.on_event = on_event
        self.catch_up()

    def catch_up(self) -> None:
        """Show the game as it stands, as after a load or an undo."""
        self.field = Field(self.game.scenario, self.game.view().state.told())
        self.shown = len(self.game.events)
        self.beat: Beat | None = None

    @property
    def is_idle(self) -> bool:
        return self.beat is None and self.shown == len(self.game.events)

    def update(self, dt: float) -> None:
        if self.beat:
            self.beat.elapsed += dt
            if self.beat.elapsed >= self.beat.seconds:
                self.beat = None
        terrain = self.field.terrain
        while self.beat is None and not self.is_idle:
            event = self._take(skipping=False)
            if seconds := self._seconds_for(event):
                before = terrain if event.kind in RELAYING else None
                self.beat = Beat(event, seconds, terrain_before=before)

    def skip(self) -> None:
        self.beat = None
        while not self.is_idle:
            self._take(skipping=True)

    def position(self, model: Model) -> Point:
        """Where its token is at this instant."""
        beat = self.beat
        if beat and beat.event.kind == "moved" and beat.event["model"] == model.id:
            along = shapely.LineString(beat.event["path"]).interpolate(beat.eased, normalized=True)
            return along.x, along.y
        if beat and beat.event.kind == "piece-moved" and model.id in beat.event["riders"]:
            dx, dy = beat.event["by"]
            return model.at[0] + dx * beat.eased, model.at[1] + dy * beat.eased
        return model.at

    @property
    def terrain(self) -> Terrain:
        """With any piece that is on the move part of the way along."""
        terrain, beat = self.field.terrain, self.beat
        if not beat or beat.event.kind != "piece-moved":
            return terrain
        (dx, dy), to_go = beat.event["by"], beat.eased - 1
        return terrain.with_piece(terrain[beat.event["piece"]].shifted(dx * to_go, dy * to_go))

    @property
    def newly_laid(self) -> list[Piece]:
        """The pieces that are sweeping over the board just now."""
        before = self.beat and self.beat.terrain_before
        return [p for p in self.field.terrain.pieces if p not in before.pieces] if before else []

    def _take(self, skipping: bool) -> Event:
        event = self.game.events[self.shown]
        self.shown += 1
        fold.apply(self.field.state, event)
        self.field.forget()
        self.on_event(event, skipping)
        return event

    def _seconds_for(self, event: Event) -> float:
        if event.kind == "moved":
            distance = length(event["path"])
            is_seen = distance > 0.1 and event["cause"] != "carried"
            return 0.15 + distance / PACE if is_seen else 0.0
        if event.kind == "dice" and self._is_thrown_with_the_next(event):
            return 0.0
        if event.kind in RELAYING:
            following = self.game.events[self.shown : self.shown + 1]
            return 0.0 if any(each.kind in RELAYING for each in following) else TO_RELAY
        to_read = TO_READ_NEWS if is_news(event, self.field.scenario) else TO_READ
        return SECONDS.get(event.kind, to_read if event.text else 0.0)

    def _is_thrown_with_the_next(self, event: Event) -> bool:
        following = self.game.events[self.shown : self.shown + 1]
        return any(each.kind == "dice" and each["what"] == event["what"] for each in following)
