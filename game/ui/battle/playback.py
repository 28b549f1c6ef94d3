"""Playing events at a watchable pace. The window draws only what they have told it so far."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import shapely

from game.battle.beasts.places import spot_of
from game.battle.field import Field
from game.battle.model import Model
from game.battle.scenario import Scenario
from game.battle.state import Phase
from game.core.events import Event
from game.table.terrain import Piece, Terrain
from game.table.units import Path, Point
from game.ui.battle.pacing import RELAYING, drifting_with, seconds_for, thrown_with, walking_with
from game.ui.kit import coasting

TURN_STEP = 7.5  # degrees


class Source(Protocol):
    """A battle in progress, or a stretch of a recorded one."""

    scenario: Scenario

    @property
    def events(self) -> list[Event]: ...

    def view(self) -> Field: ...


@dataclass
class Beat:
    """The event that is being shown."""

    event: Event
    seconds: float
    elapsed: float = 0.0
    terrain_before: Terrain | None = None  # if it is the last of some changes to the terrain
    walks: Mapping[str, Path] = field(default_factory=dict)  # of all who move during it
    covers: int = 0  # the events before this number need no beat of their own
    faced: float = 0.0  # the way that its model was facing before it
    drifts: Sequence[Event] = ()  # of all the pieces that move during it
    is_still: bool = False  # it lasts as long, but is one picture throughout

    @property
    def progress(self) -> float:
        """In a still picture a journey is over, and anything else is at its height."""
        if self.is_still:
            return 1.0 if self.walks or self.drifts or self.terrain_before else 0.5
        return min(1.0, self.elapsed / self.seconds)

    @property
    def motion(self) -> float:
        """The seconds that drive what repeats, such as a wing."""
        return 0.0 if self.is_still else self.elapsed

    @property
    def eased(self) -> float:
        return 1.0 if self.is_still else self.progress**2 * (3 - 2 * self.progress)

    @property
    def coasted(self) -> float:
        """As `eased`, for a thing that is pushed and then runs on."""
        manner = "kicked" if not self.drifts else "rowed" if self.event.text else "adrift"
        return 1.0 if self.is_still else coasting.share(manner, self.progress)


class Playback:
    def __init__(self, game: Source, on_event: Callable[[Event, bool], None]) -> None:
        """`on_event` is told of each event as its turn comes, and whether it is being skipped."""
        self.game = game
        self.on_event = on_event
        self.catch_up()

    def catch_up(self) -> None:
        """Show the game as it stands, as after a load or an undo."""
        self.field = Field(self.game.scenario, self.game.view().state.told())
        self.shown = len(self.game.events)
        self.beat: Beat | None = None
        self.handful: list[Event] = []  # the rolls that the latest event throws, ahead of time
        self._thrown: set[int] = set()  # the numbers of rolls that have been shown so

    @property
    def is_idle(self) -> bool:
        return self.beat is None and self.shown == len(self.game.events)

    def update(self, dt: float, is_still: bool = False) -> None:
        if self.beat:
            self.beat.elapsed += dt
            if self.beat.elapsed >= self.beat.seconds:
                while self.shown < self.beat.covers:
                    self._take(skipping=True)
                self.beat = None
        terrain = self.field.terrain
        while self.beat is None and not self.is_idle:
            events, number = self.game.events, self.shown
            is_thrown = number in self._thrown
            mover = self.field.state.models.get(events[number].get("model"))
            event = self._take(skipping=is_thrown)
            if not is_thrown and (seconds := seconds_for(events, number, self.field.scenario)):
                before = terrain if event.kind in RELAYING else None
                moves = walking_with(events, number) if event.kind == "moved" else {}
                walks = {move["model"]: move["path"] for move in moves.values()}
                drifts = drifting_with(events, number) if event.kind == "piece-moved" else {}
                covers = max([0, *moves, *drifts]) + 1
                self.beat = Beat(event, seconds, 0.0, before, walks, covers, is_still=is_still)
                self.beat.drifts = list(drifts.values())
                self.beat.faced = mover.facing if mover else 0.0

    def skip(self) -> None:
        self.beat = None
        while not self.is_idle:
            self._take(skipping=True)

    def in_motion(self) -> dict[Model, Point]:
        """The models whose tokens are on their way somewhere, and where those are just now."""
        if not (beat := self.beat):
            return {}
        riders = [rider for drift in beat.drifts for rider in drift["riders"]]
        spots = {each: self.position(each) for each in self.field.standing([*beat.walks, *riders])}
        for beast in [each for each in spots if each.is_war_beast]:
            base = beast.base_at(spots[beast], self.facing(beast))
            spots |= {rider: spot_of(base, rider.state.place) for rider in beast.riders}
        return spots

    def facing(self, model: Model) -> float:
        """The way that it faces at this instant. It turns by steps, so that pictures are reused."""
        beat, facing = self.beat, model.state.facing
        if not beat or beat.event.kind != "moved" or beat.event["model"] != model.id:
            return facing
        to_go = ((facing - beat.faced + 180) % 360 - 180) * (1 - beat.eased)
        return facing - round(to_go / TURN_STEP) * TURN_STEP

    def position(self, model: Model) -> Point:
        """Where its token is at this instant."""
        beat = self.beat
        if beat and (path := beat.walks.get(model.id)):
            way = shapely.LineString([path[0], *path])
            along = way.interpolate(beat.eased, normalized=True)
            return along.x, along.y
        for drift in beat.drifts if beat else ():
            if beat and model.id in drift["riders"]:
                dx, dy = drift["by"]
                return model.at[0] + dx * beat.coasted, model.at[1] + dy * beat.coasted
        return model.at

    @property
    def terrain(self) -> Terrain:
        """With any piece that is on the move part of the way along."""
        terrain, beat = self.field.terrain, self.beat
        for drift in beat.drifts if beat else ():
            assert beat is not None
            (dx, dy), share = drift["by"], beat.coasted - (drift is beat.event)  # that one is told
            terrain = terrain.with_piece(terrain[drift["piece"]].shifted(dx * share, dy * share))
        return terrain

    @property
    def rolling(self) -> str:
        """The id of the object that is on its way somewhere, if one is."""
        event = self.beat and self.beat.event
        return event["thing"]["id"] if event and event.get("rolled_from") else ""

    @property
    def newly_laid(self) -> list[Piece]:
        """The pieces that are sweeping over the board just now."""
        before = self.beat and self.beat.terrain_before
        return [p for p in self.field.terrain.pieces if p not in before.pieces] if before else []

    def _take(self, skipping: bool) -> Event:
        event, rolls = self.game.events[self.shown], {}
        if event.kind == "dice" and self.shown not in self._thrown:
            rolls = thrown_with(self.game.events, self.shown, self.field.scenario)
        self.handful = list(rolls.values())
        self._thrown = {n for n in (*self._thrown, *rolls) if n > self.shown}
        self.shown += 1
        self.field.fold_in(event)
        if event.kind == "turn":  # its banner is up for a while before its first phase opens
            self.field.state.phase = Phase(event.phase)
        self.on_event(event, skipping)
        return event
