"""The table in parts, each a value with an extent, so that a frame can tell what has changed."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from game.battle.field import Field
from game.table.units import Inches, Point
from game.ui.battle import ink, scenery
from game.ui.battle.camera import Camera
from game.ui.battle.guises import WAR_BEAST, Standing, aboard, held_by
from game.ui.battle.playback import Beat
from game.ui.battle.presence import gaze
from game.ui.kit.canvas import Canvas

FLAMING = frozenset({"ablaze", "brand", "fiery"})  # marks
REACHES = {"": 3.0, "Monster": 3.0, WAR_BEAST: 2.0}  # of a model's pictures, in radii of its base
FURTHEST, SPARE = 5.0, 26  # radii for any other bulk; and units for its badges
A_FLAME: Inches = 1.2


class Detail(NamedTuple):
    """Whatever is drawn that no model's standing accounts for."""

    look: Hashable
    extent: tuple[int, ...]


Part = Standing | Detail


class Parts:
    """For one frame."""

    def __init__(self, ui: Canvas, camera: Camera, beat: Beat | None) -> None:
        self._ui, self._camera, self._beat = ui, camera, beat

    def extent_of(self, part: Part) -> Rect:
        if isinstance(part, Detail):
            return Rect(part.extent)
        look = part.guise.look
        reach = look.radius * REACHES.get(look.bulk, FURTHEST) + look.half_spine
        return self._about(part.at, reach)

    def of_models(self, seen: Sequence[Standing], supports: Mapping[str, str]) -> Iterator[Detail]:
        walks = self._beat.walks if self._beat else {}
        for standing in seen:
            model, guise, _ = standing
            if model.id in walks or (guise.marks and not FLAMING.isdisjoint(guise.marks)):
                yield self._ever_changing(self.extent_of(standing))
            elif guise.is_laden or guise.look.bulk == "Spider" or model.id in supports:
                load = [(each.id, each.state.wounds, each.id in walks) for each in aboard(model)]
                things = [thing.icon for thing in held_by(model)] if guise.is_laden else []
                facing = guise.look.bulk == "Spider" and gaze(model, walks)
                look = *load, *things, facing, supports.get(model.id)
                yield Detail(look, tuple(self.extent_of(standing)))

    def of_scenery(
        self, field: Field, halos: Mapping[scenery.Places, ink.Patch]
    ) -> Iterator[Detail]:
        for lamp in scenery.lamps_in_view(self._camera, field).values():
            yield self._ever_changing(self._about(lamp.at, A_FLAME))
        for places, halo in halos.items():
            yield Detail(places, tuple(halo.extent(self._ui, self._camera)))

    def _about(self, at: Point, reach: Inches) -> Rect:
        across = 2 * (reach * self._camera.ppi + self._ui.px(SPARE))
        return Rect(0, 0, across, across).move_to(center=self._camera.to_screen(at))

    def _ever_changing(self, extent: Rect) -> Detail:
        return Detail(object(), tuple(extent))
