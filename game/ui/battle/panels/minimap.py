"""The minimap: the whole board, who is where, and the part in view."""

import pygame
from pygame import Rect, Surface

from game.battle.field import Field
from game.ui.battle.camera import Camera
from game.ui.battle.symbols import side_of
from game.ui.kit import theme
from game.ui.kit.gestures import Position
from game.ui.kit.stamps import Stamp, stamp
from game.ui.kit.tokens import token
from game.ui.kit.ui import Ui
from game.ui.paint import BoardPicture


class Minimap:
    def __init__(self, picture: BoardPicture, camera: Camera) -> None:
        self.picture, self.camera = picture, camera
        self._thumbnail = Surface((0, 0))
        self._painted: object = None  # its size and terrain

    def draw(self, ui: Ui, room: Rect, field: Field) -> None:
        west, south, east, north = self.camera.bounds
        rect = Rect(0, 0, 100 * (east - west), 100 * (north - south)).fit(room)
        ppi = rect.width / (east - west)
        if self._painted != (rect.size, field.terrain):
            self._painted = rect.size, field.terrain
            self._thumbnail = self.picture.thumbnail(rect.size, terrain=field.terrain)

        def place(x: float, y: float) -> Position:
            return rect.x + (x - west) * ppi, rect.y + (north - y) * ppi

        def dots() -> list[tuple[list[Stamp], Position]]:
            dot = {side: [stamp(token("", side, ui.px(9), symbol=True))] for side in theme.SIDES}
            return [(dot[side_of(model)], place(*model.state.at)) for model in field.models]

        def go_to(position: Position) -> None:
            x, y = position
            self.camera.look_at((west + (x - rect.x) / ppi, north - (y - rect.y) / ppi))
            self.camera.arrive()

        ui.surface.blit(self._thumbnail, rect)
        clear = self.camera.layout.clear
        corner = place(*self.camera.to_table(clear.topleft))
        in_view = Rect(corner, [side / self.camera.ppi * ppi for side in clear.size])
        with ui.clipped(rect):
            ui.stamp(field.recall((self, *rect), dots))
            pygame.draw.rect(ui.surface, theme.TEXT, in_view.clip(rect), max(1, ui.px(1.5)))
        pygame.draw.rect(ui.surface, theme.LINE, rect.inflate(2, 2), 1)
        ui.hotspot(rect, "Minimap", on_point=go_to)
