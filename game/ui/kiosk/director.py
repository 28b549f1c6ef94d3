"""Where the show's camera looks."""

from collections.abc import Sequence

from game.battle.field import Field
from game.core.events import Event
from game.table.units import Point
from game.ui.battle.camera import Camera

GLIDE = 0.4  # of a player's camera, which is too brisk to watch all day
WIDEST = 17  # units to the inch
ROOM = 1.2  # inches that must show all round whoever matters


class Director:
    """Draws back for a march, closes in on a Fight, and otherwise moves only when it must."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._subject: Sequence[Point] = ()

    @property
    def is_ready(self) -> bool:
        """Whether what is about to happen would be seen."""
        return not self._camera.goal or all(self._camera.sees(at, 0.5) for at in self._subject)

    def update(self, dt: float) -> None:
        self._camera.update(dt * GLIDE)

    def set_the_scene(self) -> None:
        """Fill the window with the middle of the board."""
        camera = self._camera
        (west, south, east, north), (width, height) = camera.bounds, camera.layout.table.size
        camera.centre = (west + east) / 2, (south + north) / 2
        camera.zoom = max(width / (east - west), height / (north - south)) / camera.layout.scale

    def follow(self, event: Event, field: Field, walks: Sequence[Event]) -> None:
        """`walks` are all the moves that begin with this event."""
        if event.kind == "fight-begun":
            fighters = [field[each].at for side in event["sides"] for each in side]
            self._frame(fighters, margin=3)
        elif points := self._camera.visit(_scene_of(event, field, walks)):
            is_seen = not self._camera.goal and all(self._camera.sees(at, ROOM) for at in points)
            if not is_seen or (walks and event["cause"] == "move"):
                self._frame(points, margin=2.5)

    def _frame(self, points: Sequence[Point], margin: float) -> None:
        self._subject = points[:1]
        self._camera.frame(points, margin, far=WIDEST)


def _scene_of(event: Event, field: Field, walks: Sequence[Event]) -> list[Point]:
    """Where an event takes place, the most important spot first."""
    if walks:
        return [(x, y) for walk in walks for x, y in (walk["path"][0], walk["path"][-1])]
    if event.kind == "piece-laid":
        return [field.terrain[event["piece"]["id"]].centre]
    if not event.text and event.kind not in ("shot", "dice"):
        return []
    named = [*map(event.get, ("model", "attacker", "target")), *event.get("targets", ())]
    models = (field[each] for each in named if each and each in field)
    return [model.at for model in models if model.is_present]
