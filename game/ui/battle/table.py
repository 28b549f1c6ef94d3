"""The table as it stands at this instant: board, markers, Fights, models, and what is in flight."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import compress
from math import dist

import shapely
from pygame import Rect

from game.battle.field import Field
from game.battle.fights.fight import Fight, fights_on
from game.table.scenery import lamps_of
from game.table.terrain import Terrain
from game.table.units import Point
from game.ui.battle import collapse, effects, ink, mishaps, pieces, presence
from game.ui.battle.camera import Camera, holds
from game.ui.battle.crowd import Crowd
from game.ui.battle.guises import WAR_BEAST, Guise, Standing, Wardrobe, guise_of, standing_at
from game.ui.battle.markers import draw_labels, draw_markers, marked, markers_of
from game.ui.battle.names import NameTags
from game.ui.battle.playback import Beat, Playback
from game.ui.battle.veil import Veil
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.figures import POSES
from game.ui.kit.layer import Layer
from game.ui.paint import BoardPicture
from game.ui.paint.tabletop import lay_table

STRIDE = 3  # inches
Circle = tuple[Point, float]


class TableView:
    def __init__(self, picture: BoardPicture, playback: Playback, camera: Camera) -> None:
        self.picture = picture
        self.playback = playback
        self.camera = camera
        self.names = NameTags()
        self.spoken_of: Sequence[str] = ()  # these are named even in a crowd
        self.veil = Veil(playback.field.terrain.bounds)
        self._wardrobe, self._crowd = Wardrobe(), Crowd(camera)
        self._ground = Layer()
        self._faded: list[Circle] = []
        self._halos: dict[tuple[Point, ...], ink.Patch] = {}

    @property
    def field(self) -> Field:
        return self.playback.field

    def standings(
        self, drafted: Mapping[str, Point], has_time: Callable[[], bool] = lambda: True
    ) -> list[Standing]:
        """Every model that is to be drawn, and where."""
        field = self.field
        standings = dict(self._wardrobe.standings(field, has_time))
        for model, at in self.playback.in_motion().items():
            standings[model] = standing_at(model, self._under_way(standings[model], at), at)
        for model, at in ((field[each], at) for each, at in drafted.items() if each in field):
            standings[model] = standing_at(model, guise_of(model), at)
        return list(standings.values())

    def _under_way(self, standing: Standing, at: Point) -> Guise:
        """A War Beast is seen to turn, and to stride."""
        model, guise, end = standing
        if guise.look.bulk != WAR_BEAST:
            return guise
        pose = int(dist(at, end) / STRIDE * POSES) % POSES
        look = guise.look._replace(facing=self.playback.facing(model), pose=pose, dim=False)
        return guise._replace(look=look)

    def draw_ground(
        self, ui: Canvas, standings: Sequence[Standing], cleared: Collection[Circle]
    ) -> None:
        """`cleared` are circles to be kept free of treetops, as the models are."""
        camera, field, beat = self.camera, self.field, self.playback.beat
        faded = self._clearings(ui, standings, cleared) if self.picture.has_canopies else []
        camera.begin_frame()
        ui.flickering |= camera.is_stirring  # so that one more frame comes, to smooth it
        looming = [each for each in standings if presence.changes_the_ground(each.guise)]
        fog = next((marker.shape for marker in markers_of(field) if marker.veil), None)

        def paint() -> None:
            if beat:
                ui.redraws_left = 0  # this frame has enough to do
            if beat and beat.terrain_before:
                self._draw_change(ui, beat, beat.terrain_before, faded)
            else:
                self._draw_board(ui, self.playback.terrain, faded)
            pieces.draw_canopies(ui, camera, looming)
            presence.draw_lights(ui, camera, looming)
            self.veil.draw(ui, camera, fog)
            draw_markers(ui, camera, field, self.playback.rolling)
            self._cover_other_boards(ui)

        key = None
        if not (camera.is_stirring or self.veil.is_lifting(fog) or self._is_shifting(looming)):
            view = camera.bounds, camera.centre, camera.ppi, tuple(camera.layout.table), ui.scale
            board = self.picture.appearance(faded, gradually=beat is not None)
            key = view, field.terrain, board, looming, marked(field), self.playback.rolling
        self._ground.draw(ui.surface, key, paint)
        self._draw_scenery(ui)
        self._draw_fights(ui)

    def _clearings(
        self, ui: Canvas, standings: Sequence[Standing], cleared: Collection[Circle]
    ) -> list[Circle]:
        """Making one is slow, so it waits for a frame with time, and does not follow a walk."""
        beat = self.playback.beat
        wanted = [(m.at if beat else at, guise.look.radius + 0.5) for m, guise, at in standings]
        wanted += cleared
        if wanted != self._faded and ui.may_redraw():
            self._faded = wanted
        return self._faded

    def _cover_other_boards(self, ui: Canvas) -> None:
        camera = self.camera
        for west, south, east, north in camera.others:
            size = (east - west) * camera.ppi, (north - south) * camera.ppi
            board = Rect(camera.to_screen((west, north)), size)
            gap = shapely.box(west, south, east, north).distance(shapely.box(*camera.bounds))
            lay_table(ui.surface, [board.inflate([gap * camera.ppi] * 2).clip(camera.layout.table)])

    def _is_shifting(self, looming: Sequence[Standing]) -> bool:
        """Whether the event on show is moving anything that is drawn as part of the ground."""
        if not (beat := self.playback.beat):
            return False
        is_terrain = beat.terrain_before is not None or beat.event.kind == "piece-moved"
        return is_terrain or any(each.model.id in beat.walks for each in looming)

    def draw_models(
        self,
        ui: Canvas,
        standings: Sequence[Standing],
        selected: str | None,
        badged: Collection[str] = (),
        ghosts: Mapping[str, Point] | None = None,
    ) -> None:
        """Name tags leave room above those who are to be `badged`, and keep off the `ghosts`."""
        camera, beat, lit = self.camera, self.playback.beat, [selected] if selected else []
        is_shifting = beat is not None and beat.event.kind == "piece-moved"
        self.names.labels = draw_labels(ui, camera, self.field, standings, not is_shifting)
        if ghosts:
            rooms = (
                camera.room_for(self.field[m], at) for m, at in ghosts.items() if m in self.field
            )
            self.names.labels = [*self.names.labels, *rooms]
        view, places = camera.view(-5), camera.all_to_screen(each.at for each in standings)
        seen = list(compress(standings, map(view.collidepoint, places)))
        seen = [each for each in seen if holds(camera.bounds, each.at)] if camera.others else seen
        in_motion = camera.is_stirring or bool(beat and beat.walks)
        self.names.lay_out(ui, camera, seen, [*lit, *self.spoken_of], badged, in_motion)
        presence.draw_footings(ui, camera, seen, beat.walks if beat else {})
        self.names.draw_ties(ui, camera)
        if beat and beat.event.kind == "moved":
            mishaps.draw_shove(ui, camera, self.field, beat)
        self._crowd.draw(ui, self._wardrobe.supports, seen, selected, beat)
        self.names.draw(ui, camera, lit)
        if beat:
            effects.draw_beat(ui, camera, self.field, beat)

    def _draw_change(
        self, ui: Canvas, beat: Beat, before: Terrain, faded: Sequence[Circle]
    ) -> None:
        """Stone falls away. Any other change of terrain sweeps down the board like a flood."""
        camera, after = self.camera, self.playback.terrain
        if beat.is_still:
            self._draw_board(ui, after, faded)
        elif piece := collapse.fallen_between(before, after):
            self._draw_board(ui, before, faded)
            extent = collapse.extent_of(camera, piece)
            was = ui.surface.subsurface(extent).copy() if extent else None
            self._draw_board(ui, after, faded)
            if was:
                collapse.draw_collapse(ui, camera, piece, was, beat.progress)
        else:
            self._draw_board(ui, after, faded)
            with ui.clipped(camera.layout.table.move_to(top=effects.front_of(camera, beat))):
                self._draw_board(ui, before, faded)
            effects.draw_surge(ui, camera, self.playback.newly_laid, beat)

    def _draw_board(self, ui: Canvas, terrain: Terrain, faded: Sequence[Circle]) -> None:
        camera = self.camera
        view = camera.layout.table, camera.centre, camera.ppi
        self.picture.draw(ui.surface, *view, terrain, faded=faded, moving=camera.is_stirring)

    def _draw_scenery(self, ui: Canvas) -> None:
        camera, field = self.camera, self.field
        for number, lamp in enumerate(lamps_of(field.scenario.terrain, field.scenario.look)):
            size = 0.3 if lamp.kind == "campfire" else 0.09
            if camera.sees(lamp.at, -1):
                ui.flame(camera.to_screen(lamp.at), max(2, size * camera.ppi), number)
        for caption in field.scenario.look.captions:
            x, y = camera.to_screen(caption.at)
            size = min(28, max(16, round(camera.zoom / 4) * 2))
            room = Rect(0, 0, ui.text_width(caption.text, "story", size=size), ui.px(3 * size))
            if room.move_to(center=(x, y)).colliderect(camera.layout.buttons[0]):
                continue
            ui.text(caption.text, (x, y), "story", colour=theme.REACH, size=size, anchor="center")
            if caption.note and camera.zoom > 30 and self._is_unchanged(caption.at):
                ui.text(
                    caption.note, (x, y + ui.px(size)), "tag", colour="#9fd0dd", anchor="center"
                )

    def _is_unchanged(self, at: Point) -> bool:
        """Whether the terrain that began at a point is still on the board."""
        began, now = self.field.scenario.terrain, self.playback.terrain
        return now is began or all(piece.id in now for piece in began.pieces_at(at))

    def _draw_fights(self, ui: Canvas) -> None:
        halos = {}
        for fight in fights_on(self.field):
            key = tuple(self.field[each].at for each in fight.models)
            if self.camera.hides(key[0]):
                continue
            halos[key] = self._halos.get(key) or ink.Patch(self._halo(fight), theme.GOLD, 70)
            halos[key].draw(ui, self.camera)
        self._halos = halos

    def _halo(self, fight: Fight) -> shapely.geometry.base.BaseGeometry:
        field = self.field
        bases = [field[each].base for each in fight.models]
        rounds = [base.core.buffer(base.radius + 0.16, quad_segs=8) for base in bases]
        links = [shapely.LineString([field[each].at for each in link.pair]) for link in fight.links]
        return shapely.union_all([*rounds, *(link.buffer(0.25) for link in links)])
