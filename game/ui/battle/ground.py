"""The ground: the board, its changes, and the light, fog and markers that lie on it."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import shapely
from pygame import Rect
from shapely.geometry.base import BaseGeometry

from game.table.terrain import Rect as Bounds
from game.table.terrain import Terrain
from game.table.units import Inches, Point
from game.ui.battle import collapse, effects, pieces, presence
from game.ui.battle.camera import Camera
from game.ui.battle.guises import Standing
from game.ui.battle.markers import draw_markers, marked, markers_of
from game.ui.battle.playback import Beat, Playback
from game.ui.battle.veil import Veil
from game.ui.kit.canvas import Canvas
from game.ui.kit.layer import Layer
from game.ui.paint import BoardPicture
from game.ui.paint.tabletop import lay_table

Circle = tuple[Point, float]


class Ground:
    def __init__(self, picture: BoardPicture, playback: Playback, camera: Camera) -> None:
        self.picture, self.playback, self.camera = picture, playback, camera
        self.veil = Veil(playback.field.terrain.bounds)
        self.appearance: object = None  # all that it depends on; None, while it is on the move
        self._layer = Layer()
        self._faded: list[Circle] = []
        self._looming: list[Standing] = []
        self._fog: BaseGeometry | None = None

    def begin_frame(
        self, ui: Canvas, standings: Sequence[Standing], cleared: Collection[Circle]
    ) -> None:
        """`cleared` are circles to be kept free of treetops, as the models are."""
        camera, field, beat = self.camera, self.playback.field, self.playback.beat
        if self.picture.has_canopies:
            self._make_clearings(ui, standings, cleared)
        camera.begin_frame()
        ui.flickering |= camera.is_stirring  # so that one more frame comes, to smooth it
        self._looming = [each for each in standings if presence.changes_the_ground(each.guise)]
        self._fog = next((marker.shape for marker in markers_of(field) if marker.veil), None)
        self.appearance = None
        if not (camera.is_stirring or self.veil.is_lifting(self._fog) or self._is_shifting()):
            view = camera.bounds, camera.centre, camera.ppi, tuple(camera.layout.table), ui.scale
            board = self.picture.appearance(self._faded, gradually=beat is not None)
            on_it = self._looming, marked(field), self.playback.rolling
            self.appearance = view, field.terrain, board, on_it
        if beat and not self._layer.holds(ui.surface, self.appearance):
            ui.redraws_left = 0  # this frame has enough to do

    def draw(self, ui: Canvas) -> None:
        self._layer.draw(ui.surface, self.appearance, lambda: self._paint(ui))

    def _paint(self, ui: Canvas) -> None:
        camera, playback, beat = self.camera, self.playback, self.playback.beat
        if beat and beat.terrain_before:
            self._draw_change(ui, beat, beat.terrain_before)
        else:
            self._draw_board(ui, playback.terrain)
        pieces.draw_canopies(ui, camera, self._looming)
        presence.draw_lights(ui, camera, self._looming)
        self.veil.draw(ui, camera, self._fog)
        draw_markers(ui, camera, playback.field, playback.rolling)
        self._cover_other_boards(ui)

    def _make_clearings(
        self, ui: Canvas, standings: Sequence[Standing], cleared: Collection[Circle]
    ) -> None:
        """Making one is slow, so it waits for a frame with time, and does not follow a walk."""
        beat = self.playback.beat
        wanted = [(m.at if beat else at, guise.look.radius + 0.5) for m, guise, at in standings]
        wanted += cleared
        if wanted != self._faded and ui.may_redraw():
            self._faded = wanted

    def _cover_other_boards(self, ui: Canvas) -> None:
        camera = self.camera
        for west, south, east, north in camera.others:
            size = (east - west) * camera.ppi, (north - south) * camera.ppi
            board = Rect(camera.to_screen((west, north)), size)
            gap = _gap_between((west, south, east, north), camera.bounds)
            lay_table(ui.surface, [board.inflate([gap * camera.ppi] * 2).clip(camera.layout.table)])

    def _is_shifting(self) -> bool:
        """Whether the event on show is moving anything that is drawn as part of the ground."""
        if not (beat := self.playback.beat):
            return False
        is_terrain = beat.terrain_before is not None or beat.event.kind == "piece-moved"
        return is_terrain or any(each.model.id in beat.walks for each in self._looming)

    def _draw_change(self, ui: Canvas, beat: Beat, before: Terrain) -> None:
        """Stone falls away. Any other change of terrain sweeps down the board like a flood."""
        camera, after = self.camera, self.playback.terrain
        if beat.is_still:
            self._draw_board(ui, after)
        elif piece := collapse.fallen_between(before, after):
            self._draw_board(ui, before)
            extent = collapse.extent_of(camera, piece)
            was = ui.surface.subsurface(extent).copy() if extent else None
            self._draw_board(ui, after)
            if was:
                collapse.draw_collapse(ui, camera, piece, was, beat.progress)
        else:
            self._draw_board(ui, after)
            with ui.clipped(camera.layout.table.move_to(top=effects.front_of(camera, beat))):
                self._draw_board(ui, before)
            effects.draw_surge(ui, camera, self.playback.newly_laid, beat)

    def _draw_board(self, ui: Canvas, terrain: Terrain) -> None:
        camera = self.camera
        view = camera.layout.table, camera.centre, camera.ppi
        self.picture.draw(ui.surface, *view, terrain, faded=self._faded, moving=camera.is_stirring)


@lru_cache(maxsize=8)
def _gap_between(one: Bounds, other: Bounds) -> Inches:
    return shapely.box(*one).distance(shapely.box(*other))
