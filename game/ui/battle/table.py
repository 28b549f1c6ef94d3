"""The table as it stands at this instant: board, markers, Fights, models, and what is in flight."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import compress
from math import dist

from pygame import Rect

from game.battle.field import Field
from game.table.units import Path, Point
from game.ui.battle import effects, mishaps, presence, scenery
from game.ui.battle.camera import Camera, holds
from game.ui.battle.crowd import Crowd
from game.ui.battle.ground import Circle, Ground
from game.ui.battle.guises import WAR_BEAST, Guise, Standing, Wardrobe, guise_of, standing_at
from game.ui.battle.labels import draw_labels
from game.ui.battle.names import NameTags
from game.ui.battle.parts import Part, Parts
from game.ui.battle.playback import Playback
from game.ui.battle.signage import Signage
from game.ui.kit.canvas import Canvas
from game.ui.kit.figures import POSES
from game.ui.kit.tableau import Tableau
from game.ui.paint import BoardPicture

STRIDE = 3  # inches


class TableView:
    """Either `draw` it whole; or `draw_ground`, then some overlays, and then `draw_models`."""

    def __init__(self, picture: BoardPicture, playback: Playback, camera: Camera) -> None:
        self.playback, self.camera = playback, camera
        self.ground, self.names = Ground(picture, playback, camera), NameTags()
        self.signage = Signage()
        self.spoken_of: Sequence[str] = ()  # these are named even in a crowd
        self.panels: Sequence[Rect] = ()  # those that floated over it in the last frame
        self.reserved: Sequence[Rect] = ()  # for anything else that name tags must keep off
        self._wardrobe, self._crowd, self._halos = Wardrobe(), Crowd(camera), scenery.Halos()
        self._tableau: Tableau[Part] = Tableau()

    @property
    def field(self) -> Field:
        return self.playback.field

    @property
    def _walks(self) -> Mapping[str, Path]:
        return self.playback.beat.walks if self.playback.beat else {}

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

    def draw(self, ui: Canvas, standings: Sequence[Standing]) -> None:
        """With nothing between the ground and the models, only what has changed is painted."""
        beat, camera = self.playback.beat, self.camera
        self.ground.begin_frame(ui, standings, ())
        seen = self._lay_out(ui, standings, (), (), {})
        parts = Parts(ui, camera, beat)

        def paint(near: Sequence[Part]) -> None:
            self._draw_beneath(ui)
            self._draw_figures(ui, [each for each in near if isinstance(each, Standing)], seen)

        if self.ground.appearance is None or mishaps.is_a_shove(beat):
            paint(seen)
        else:
            key = self.ground.appearance, self.signage.labels, ui.text_size, camera.layout.clear
            everything: list[Part] = [
                *seen,
                *parts.of_models(seen, self._wardrobe.supports),
                *parts.of_scenery(self.field, self._halos.of(self.field, self._walks)),
            ]
            self._tableau.draw(ui, key, everything, parts.extent_of, paint)
        self._draw_overhead(ui, ())

    def draw_ground(
        self, ui: Canvas, standings: Sequence[Standing], cleared: Collection[Circle]
    ) -> None:
        """`cleared` are circles to be kept free of treetops, as the models are."""
        self.ground.begin_frame(ui, standings, cleared)
        self._draw_beneath(ui)

    def draw_models(
        self,
        ui: Canvas,
        standings: Sequence[Standing],
        selected: str | None,
        badged: Collection[str] = (),
        ghosts: Mapping[str, Point] | None = None,
    ) -> None:
        """Name tags leave room above those who are to be `badged`, and keep off the `ghosts`."""
        lit = [selected] if selected else []
        seen = self._lay_out(ui, standings, lit, badged, ghosts or {})
        self._draw_figures(ui, seen, seen, selected)
        self._draw_overhead(ui, lit)

    def _lay_out(
        self,
        ui: Canvas,
        standings: Sequence[Standing],
        lit: Sequence[str],
        badged: Collection[str],
        ghosts: Mapping[str, Point],
    ) -> list[Standing]:
        """Finds places for the labels and the name tags. Returns the models that are in view."""
        camera, field, beat = self.camera, self.field, self.playback.beat
        self.signage.lay_out(ui, camera, field, standings, beat)
        rooms = (camera.room_for(field[m], at) for m, at in ghosts.items() if m in field)
        labels = (label.place for label in self.signage.labels)
        self.names.labels = [*labels, *rooms, *self.panels, *self.reserved]
        view, places = camera.view(-5), camera.all_to_screen(each.at for each in standings)
        seen = list(compress(standings, map(view.collidepoint, places)))
        seen = [each for each in seen if holds(camera.bounds, each.at)] if camera.others else seen
        in_motion = camera.is_stirring or bool(beat and beat.walks)
        self.names.lay_out(ui, camera, seen, [*lit, *self.spoken_of], badged, in_motion)
        return seen

    def _draw_beneath(self, ui: Canvas) -> None:
        camera, field = self.camera, self.field
        self.ground.draw(ui)
        scenery.draw_lamps(ui, camera, field)
        scenery.draw_captions(ui, camera, field, self.playback.terrain)
        for places, halo in self._halos.of(field, self._walks).items():
            if not camera.hides(places[0]):
                halo.draw(ui, camera)

    def _draw_figures(
        self,
        ui: Canvas,
        wanted: Sequence[Standing],
        seen: Sequence[Standing],
        selected: str | None = None,
    ) -> None:
        """Some of the models that are `seen`, and all that goes under them."""
        camera, beat = self.camera, self.playback.beat
        draw_labels(ui, self.signage.labels)
        presence.draw_footings(ui, camera, wanted, self._walks)
        if beat and mishaps.is_a_shove(beat):
            mishaps.draw_shove(ui, camera, self.field, beat)
        self._crowd.draw(ui, self._wardrobe.supports, wanted, seen, selected, beat)

    def _draw_overhead(self, ui: Canvas, lit: Collection[str]) -> None:
        self.names.draw(ui, self.camera, lit)
        if beat := self.playback.beat:
            effects.draw_beat(ui, self.camera, self.field, beat)
