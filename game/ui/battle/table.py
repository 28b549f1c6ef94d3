"""The table as it stands at this instant: board, markers, Fights, models, and what is in flight."""

from collections.abc import Collection, Mapping
from math import pi, sin

import shapely
from pygame import Vector2

from game.battle.field import Field
from game.battle.fights.fight import Fight, fights_on
from game.battle.model import Model
from game.table.units import Point
from game.ui.battle import ink, pieces
from game.ui.battle.camera import Camera
from game.ui.battle.playback import Beat, Playback
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import glow
from game.ui.paint import BoardPicture

SPELL = "#b98cff"


class TableView:
    def __init__(self, picture: BoardPicture, playback: Playback, camera: Camera) -> None:
        self.picture = picture
        self.playback = playback
        self.camera = camera
        self._names = pieces.NameTags()
        self._halos: dict[tuple[Point, ...], ink.Patch] = {}

    @property
    def field(self) -> Field:
        return self.playback.field

    def spots(self, drafted: Mapping[str, Point]) -> dict[Model, Point]:
        """Every model that is to be drawn, and where."""
        field = self.field
        spots = {model: self.playback.position(model) for model in field.models}
        return spots | {field[each]: at for each, at in drafted.items() if each in field}

    def draw_ground(
        self, ui: Canvas, drafted: Mapping[str, Point], cleared: Collection[tuple[Point, float]]
    ) -> None:
        """`cleared` are circles to be kept free of treetops, as the models are."""
        camera = self.camera
        spots = {model.id: model.at for model in self.field.models} | dict(drafted)
        faded = [(at, self.field[each].base.radius + 0.5) for each, at in spots.items()]
        camera.begin_frame()
        self.picture.draw(
            ui.surface,
            camera.layout.table,
            camera.centre,
            camera.ppi,
            self.playback.terrain,
            faded=[*faded, *cleared],
            moving=camera.is_stirring,
        )
        ui.flickering |= camera.is_stirring  # so that one more frame comes, to smooth it
        self._draw_scenery(ui)
        self._draw_fights(ui)

    def draw_models(self, ui: Canvas, spots: Mapping[Model, Point], selected: str | None) -> None:
        camera = self.camera
        spots = {model: at for model, at in spots.items() if camera.sees(at, -4)}
        for model, at in spots.items():
            pieces.draw_token(ui, camera, model, at, selected=model.id == selected)
        for model, at in spots.items():
            pieces.draw_marks(ui, camera, model, at)
        self._names.draw(ui, camera, spots, [selected] if selected else [])
        if self.playback.beat:
            self._draw_beat(ui, self.playback.beat)

    def _draw_scenery(self, ui: Canvas) -> None:
        camera, field = self.camera, self.field
        for number, lamp in enumerate(field.scenario.look.lamps):
            size = 0.3 if lamp.kind == "campfire" else 0.09
            if camera.sees(lamp.at, -1):
                ui.flame(camera.to_screen(lamp.at), max(2, size * camera.ppi), number)
        for caption in field.scenario.look.captions:
            x, y = camera.to_screen(caption.at)
            size = min(28, max(16, round(camera.zoom / 4) * 2))
            ui.text(caption.text, (x, y), "story", colour=theme.REACH, size=size, anchor="center")
            if caption.note and camera.zoom > 30:
                ui.text(
                    caption.note, (x, y + ui.px(size)), "tag", colour="#9fd0dd", anchor="center"
                )
        moving = self.playback.beat and self.playback.beat.event.kind == "piece-moved"
        for marker in field.recall("markers", field.markers):
            if marker.exit_for:
                self._draw_exit(ui, marker.shape, marker.label)
            elif not moving and camera.zoom > 24:
                west, south, east, _ = marker.shape.bounds
                x, y = camera.to_screen(((west + east) / 2, south))
                ui.tag(marker.label, (x, y + ui.px(44)), size=16)

    def _draw_exit(self, ui: Canvas, edge: shapely.Geometry, label: str) -> None:
        camera, clear = self.camera, self.camera.layout.clear
        ink.line(ui, camera, shapely.get_coordinates(edge).tolist(), theme.GOLD, 3)
        middle = shapely.Point(camera.to_table((clear.centerx, clear.centery + ui.px(110))))
        x, y = camera.to_screen(shapely.shortest_line(edge, middle).coords[0])
        room = ui.inset(clear, 76, 30)
        place = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
        tag = ui.tag(label, place, theme.GOLD)
        if (towards := Vector2(x, y) - place).length() > ui.px(90):  # the edge is out of sight
            ink.arrowhead(ui, tag.inflate(ui.px(26), ui.px(26)), towards, theme.GOLD)

    def _draw_fights(self, ui: Canvas) -> None:
        halos = {}
        for fight in fights_on(self.field):
            key = tuple(self.field[each].at for each in fight.models)
            halos[key] = self._halos.get(key) or ink.Patch(self._halo(fight), theme.GOLD, 70)
            halos[key].draw(ui, self.camera)
        self._halos = halos

    def _halo(self, fight: Fight) -> shapely.geometry.base.BaseGeometry:
        field = self.field
        bases = [field[each].base for each in fight.models]
        rounds = [base.core.buffer(base.radius + 0.16, quad_segs=8) for base in bases]
        links = [shapely.LineString([field[each].at for each in link.pair]) for link in fight.links]
        return shapely.union_all([*rounds, *(link.buffer(0.25) for link in links)])

    def _draw_beat(self, ui: Canvas, beat: Beat) -> None:
        event, field, camera, progress = beat.event, self.field, self.camera, beat.progress
        swell = sin(pi * progress)

        def place(model_id: str) -> Vector2:
            return Vector2(camera.to_screen(field[model_id].at))

        def flare(at: Vector2, colour: str, inches: float) -> None:
            across = max(4, round(inches * camera.ppi * swell / 4) * 4)
            ui.put(glow(across, colour, 0.9, 0.4), at)

        if event.kind == "shot":
            start, end = place(event["model"]), place(event["target"])
            wide = Vector2() if event["hits"] else (end - start).rotate(90) * 0.2
            at = start.lerp(end + wide, progress) - Vector2(0, swell * 0.6 * camera.ppi)
            flare(at, theme.GOLD, 0.8)
            ui.dot(at, 5, theme.TEXT)
        elif event.kind == "cast":
            for target in event["targets"] if event["passed"] else [event["model"]]:
                flare(place(event["model"]).lerp(place(target), beat.eased), SPELL, 2.2)
        elif event.kind in ("strike", "hit"):
            icon, colour = (
                ("broadsword", theme.WHITE) if event["wounded"] else ("shield", theme.MUTED)
            )
            ui.icon(icon, place(event["target"]) - Vector2(0, ui.px(34) * progress), 34, colour)
        elif event.kind == "wounded":
            flare(place(event["model"]), theme.WOUND, 2.4)
        elif event.kind == "removed":
            model = field[event["model"]]
            pieces.draw_token(ui, camera, model, model.at, opacity=1 - progress)
            icon = "death-skull" if event["where"] == "casualty" else "exit-door"
            ui.icon(icon, place(model.id) - Vector2(0, ui.px(50) * progress), 36, theme.TEXT)
        elif event.kind == "turn":
            clear = camera.layout.clear
            ui.tag(f"Turn {event.turn}", (clear.centerx, clear.y + ui.px(70)), theme.GOLD, 40)
