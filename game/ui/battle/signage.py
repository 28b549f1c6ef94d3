"""The markers' labels, kept in their places from frame to frame."""

from collections.abc import Sequence

from game.battle.field import Field
from game.ui.battle.camera import Camera
from game.ui.battle.guises import Standing
from game.ui.battle.labels import Label
from game.ui.battle.markers import labels_for
from game.ui.battle.playback import Beat
from game.ui.kit.canvas import Canvas


class Signage:
    def __init__(self) -> None:
        self.labels: list[Label] = []
        self._view: object = None
        self._scene: object = None  # what they were laid out for, in that view
        self._origin = 0, 0  # the pixel at the board's corner

    def lay_out(
        self,
        ui: Canvas,
        camera: Camera,
        field: Field,
        standings: Sequence[Standing],
        beat: Beat | None,
    ) -> None:
        """In a glide or a walk, and until a frame has time, they only keep with the ground."""
        is_shifting = beat is not None and beat.event.kind == "piece-moved"
        view = camera.bounds, camera.ppi, camera.layout, ui.text_size, is_shifting
        scene = camera.centre, field.recall(self, object), standings
        if (view, scene) == (self._view, self._scene):
            return
        x, y = map(round, camera.to_screen((0, 0)))
        in_motion = (camera.is_stirring and camera.goal) or (beat and beat.walks)
        if view != self._view or (not in_motion and ui.may_redraw()):
            self._view, self._scene = view, scene
            self.labels = labels_for(ui, camera, field, standings, not is_shifting)
        else:
            shift, self._scene = (x - self._origin[0], y - self._origin[1]), None
            self.labels = [  # one that points out of the view stays at its edge
                each if each.towards else each._replace(place=each.place.move(shift))
                for each in self.labels
            ]
        self._origin = x, y
