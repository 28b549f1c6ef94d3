"""Finding room on the table for the panels that float over it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, pairwise

from pygame import Rect, Vector2

from game.battle.field import Field
from game.battle.model import Model
from game.table.units import Point
from game.ui.battle.camera import Camera
from game.ui.battle.layout import ACTION_ROW
from game.ui.kit.ui import Ui

CORNERS = ("topleft", "topright", "bottomright", "bottomleft")
ZOOM_BUTTONS = 66  # units kept free for them
IN_A_KIOSK = 1.6  # times as large


class Corners:
    """For one frame. Each panel takes the corner in which it hides least of what matters."""

    def __init__(
        self,
        ui: Ui,
        camera: Camera,
        models: Iterable[Model],
        row: bool,
        spots: Sequence[Point] = (),
    ) -> None:
        """`row` is whether there are buttons above the prompt. `spots` matter more than models."""
        across = camera.ppi + ui.px(30)
        self._spots = [
            Rect(0, 0, across, across).move_to(center=camera.to_screen(p)) for p in spots
        ]
        self._room = ui.inset(camera.layout.clear, 14, 12)
        self._room.height -= ui.px(ACTION_ROW) * row
        self._inward = ui.px(ZOOM_BUTTONS * (IN_A_KIOSK if ui.in_kiosk else 1) - 14)
        self.panels: list[Rect] = []
        self._inset, self.is_stirring = camera.layout.inset, camera.is_stirring
        self._ui, self._camera, self._models = ui, camera, models

    @cached_property
    def _tokens(self) -> list[Rect]:
        return [self._ui.inset(self._camera.room_for(m, m.at), -15) for m in self._models]

    def take(self, size: Sequence[int], liked: str) -> Rect:
        corners = sorted(CORNERS, key=lambda corner: corner != liked)
        place = min((self._in(corner, size) for corner in corners), key=self._hides)
        self.panels.append(place)
        return place

    def take_clear(self, size: Sequence[int], field: Field, last: Rect | None) -> Rect | None:
        """A place at the edge that hides nothing and nobody: the `last` one, if it still does."""
        camera, room = self._camera, self._room
        bases = field.recall("bases", lambda: [model.base for model in field.models])
        taken = [*self.panels, *self._spots, *camera.layout.buttons[:2], *camera.rooms_for(bases)]
        lasts = [last.move_to(size=size)] if last else []
        for place in chain(lasts, self._round_the_edge(size)):
            if room.contains(place) and self._ui.inset(place, -6).collidelist(taken) < 0:
                self.panels.append(place)
                return place
        return None

    def _round_the_edge(self, size: Sequence[int]) -> Iterator[Rect]:
        corners = [self._in(corner, size) for corner in (*CORNERS[1:], CORNERS[0])]
        yield from corners
        for share in 0.5, 0.25, 0.75:
            for one, other in pairwise([corners[-1], *corners]):
                yield one.move_to(topleft=Vector2(one.topleft).lerp(other.topleft, share))

    def _in(self, corner: str, size: Sequence[int]) -> Rect:
        place = Rect((0, 0), size).move_to(**{corner: getattr(self._room, corner)})
        if place.colliderect(self._inset):
            place.left = self._inset.right + self._ui.px(12)
        return place.move(-self._inward, 0) if corner == "topright" else place

    def _hides(self, place: Rect) -> list[int]:
        return [len(place.collidelistall(r)) for r in (self.panels, self._spots, self._tokens)]
