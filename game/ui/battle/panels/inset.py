"""The board that is not in view, kept in a corner of the one that is."""

from collections.abc import Sequence

from pygame import Rect

from game.battle.field import Field
from game.ui.battle.camera import Camera, holds
from game.ui.battle.guises import Standing
from game.ui.battle.panels.minimap import Miniature
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.stamps import stamp
from game.ui.kit.tokens import token
from game.ui.kit.ui import Ui
from game.ui.paint import BoardPicture

BUTTON, PAD = 42, 7  # units
FEW = 6  # so many models have room for their emblems


class Inset:
    def __init__(self, picture: BoardPicture, camera: Camera) -> None:
        self.camera, self._small = camera, Miniature(picture)

    def draw(
        self, ui: Ui, field: Field, standings: Sequence[Standing], swap: Action, waiting: int = 0
    ) -> None:
        """`waiting` is how many models there have something still to do."""
        panel, board, small = self.camera.layout.inset, self.camera.others[0], self._small
        ui.panel(panel, edge=theme.GOLD if waiting else theme.LINE)
        inside = ui.inset(panel, PAD)
        small.draw(ui, inside.move_to(height=inside.width), board, field.terrain)
        there = [each for each in standings if holds(board, each.at)]
        dots = {side: [stamp(token("", side, ui.px(6), symbol=True))] for side in theme.SIDES}
        with ui.clipped(panel):
            if len(there) > FEW:
                ui.stamp((dots[guise.look.side], small.to_screen(at)) for _, guise, at in there)
            for _, guise, at in there if len(there) <= FEW else ():
                look = guise.look
                picture = token(look.emblem, look.side, ui.px(20), dim=look.dim, symbol=False)
                ui.put(picture, small.to_screen(at))
        if waiting:
            ui.tag(f"{waiting} still to act", (panel.centerx, inside.y + ui.px(16)), theme.GOLD, 16)
        ui.hotspot(small.rect, "The other board", swap, tip="Click to go to this board.")
        foot = Rect(inside.x, inside.bottom - ui.px(BUTTON), inside.width, ui.px(BUTTON))
        ui.button(foot, "Swap boards", swap, key="B")
