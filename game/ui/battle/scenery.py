"""What lies between the ground and the models: flames, captions, and a halo round each Fight."""

from collections.abc import Mapping

import shapely
from pygame import Rect
from shapely.geometry.base import BaseGeometry

from game.battle.field import Field
from game.battle.fights.fight import Fight, fights_on
from game.table.scenery import Lamp, lamps_of
from game.table.terrain import Terrain
from game.table.units import Path, Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

Places = tuple[Point, ...]  # of the models in a Fight


def lamps_in_view(camera: Camera, field: Field) -> dict[int, Lamp]:
    lamps = field.recall("lamps", lambda: lamps_of(field.scenario.terrain, field.scenario.look))
    here = ((number, lamp) for number, lamp in enumerate(lamps) if not camera.hides(lamp.at))
    return {number: lamp for number, lamp in here if camera.sees(lamp.at, -1)}


def draw_lamps(ui: Canvas, camera: Camera, field: Field) -> None:
    for number, lamp in lamps_in_view(camera, field).items():
        size = 0.3 if lamp.kind == "campfire" else 0.09
        ui.flame(camera.to_screen(lamp.at), max(2, size * camera.ppi), number)


def draw_captions(ui: Canvas, camera: Camera, field: Field, terrain: Terrain) -> None:
    """A caption's note is left out once the `terrain` that it spoke of has gone."""
    began = field.scenario.terrain
    for caption in (each for each in field.scenario.look.captions if not camera.hides(each.at)):
        x, y = camera.to_screen(caption.at)
        size = min(28, max(16, round(camera.zoom / 4) * 2))
        room = Rect(0, 0, ui.text_width(caption.text, "story", size=size), ui.px(3 * size))
        if room.move_to(center=(x, y)).colliderect(camera.layout.buttons[0]):
            continue
        ui.text(caption.text, (x, y), "story", colour=theme.REACH, size=size, anchor="center")
        if not (caption.note and camera.zoom > 30):
            continue
        if terrain is began or all(piece.id in terrain for piece in began.pieces_at(caption.at)):
            ui.text(caption.note, (x, y + ui.px(size)), "tag", colour="#9fd0dd", anchor="center")


class Halos:
    """Each keeps its picture for as long as nobody in its Fight moves."""

    def __init__(self) -> None:
        self._patches: dict[Places, ink.Patch] = {}

    def of(self, field: Field, walks: Mapping[str, Path]) -> dict[Places, ink.Patch]:
        """One stays where it was until those on their `walks` have arrived."""
        return field.recall((self, *walks), lambda: self._bring_up_to_date(field, walks))

    def _bring_up_to_date(self, field: Field, walks: Mapping[str, Path]) -> dict[Places, ink.Patch]:
        before, self._patches = self._patches, {}
        for fight in fights_on(field):
            starts = (walks[each][0] if each in walks else field[each].at for each in fight.models)
            places = tuple((x, y) for x, y in starts)
            patch = before.get(places) or ink.Patch(_halo(field, fight, places), theme.GOLD, 70)
            self._patches[places] = patch
        return self._patches


def _halo(field: Field, fight: Fight, places: Places) -> BaseGeometry:
    spots = dict(zip(fight.models, places, strict=True))
    bases = [field[each].base_at(at) for each, at in spots.items()]
    rounds = [base.core.buffer(base.radius + 0.16, quad_segs=8) for base in bases]
    links = [shapely.LineString([spots[each] for each in link.pair]) for link in fight.links]
    return shapely.union_all([*rounds, *(link.buffer(0.25) for link in links)])
