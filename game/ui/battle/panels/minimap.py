"""The minimap: the whole of the board in view, who is where, and the part that is on screen."""

import pygame
from pygame import Rect, Surface

from game.battle.field import Field
from game.table.terrain import Rect as Bounds
from game.table.terrain import Terrain
from game.table.units import Point
from game.ui.battle.camera import Camera, holds
from game.ui.battle.symbols import side_of
from game.ui.kit import theme
from game.ui.kit.gestures import Position
from game.ui.kit.stamps import Stamp, stamp
from game.ui.kit.tokens import token
from game.ui.kit.ui import Ui
from game.ui.paint import BoardPicture


class Miniature:
    """One board in small. It keeps a picture of each that it has shown."""

    def __init__(self, picture: BoardPicture) -> None:
        self._picture = picture
        self._kept: dict[Bounds, tuple[object, Surface]] = {}
        self.rect, self.ppi, self._corner = Rect(), 1.0, (0.0, 0.0)

    def draw(self, ui: Ui, room: Rect, board: Bounds, terrain: Terrain) -> None:
        west, south, east, north = board
        self.rect = rect = Rect(0, 0, 100 * (east - west), 100 * (north - south)).fit(room)
        self.ppi, self._corner = rect.width / (east - west), (west, north)
        key = rect.size, terrain
        if board not in self._kept or self._kept[board][0] != key:
            self._kept[board] = key, self._picture.thumbnail(rect.size, terrain=terrain, area=board)
        ui.surface.blit(self._kept[board][1], rect)
        pygame.draw.rect(ui.surface, theme.LINE, rect.inflate(2, 2), 1)

    def to_screen(self, point: Point) -> Position:
        (west, north), (x, y) = self._corner, point
        return self.rect.x + (x - west) * self.ppi, self.rect.y + (north - y) * self.ppi

    def to_table(self, position: Position) -> Point:
        (west, north), (x, y) = self._corner, position
        return west + (x - self.rect.x) / self.ppi, north - (y - self.rect.y) / self.ppi


class Minimap:
    def __init__(self, picture: BoardPicture, camera: Camera) -> None:
        self.camera, self._small = camera, Miniature(picture)

    def draw(self, ui: Ui, room: Rect, field: Field) -> None:
        camera, small, board = self.camera, self._small, self.camera.bounds
        small.draw(ui, room, board, field.terrain)
        rect, clear = small.rect, camera.layout.clear

        def dots() -> list[tuple[list[Stamp], Position]]:
            dot = {side: [stamp(token("", side, ui.px(9), symbol=True))] for side in theme.SIDES}
            here = (model for model in field.models if holds(board, model.state.at))
            return [(dot[side_of(model)], small.to_screen(model.state.at)) for model in here]

        corner = small.to_screen(camera.to_table(clear.topleft))
        in_view = Rect(corner, [side / camera.ppi * small.ppi for side in clear.size])
        with ui.clipped(rect):
            ui.stamp(field.recall((self, board, *rect), dots))
            pygame.draw.rect(ui.surface, theme.TEXT, in_view.clip(rect), max(1, ui.px(1.5)))
        ui.hotspot(rect, "Minimap", on_point=self._go_to)

    def _go_to(self, position: Position) -> None:
        if not self.camera.hides(point := self._small.to_table(position)):
            self.camera.look_at(point)
            self.camera.arrive()
