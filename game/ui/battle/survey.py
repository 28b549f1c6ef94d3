"""Ways of studying the table that answer nothing: a model's reach and sight, and the ruler."""

from math import dist

from game.battle import ground
from game.battle.model import Model
from game.battle.threats import next_route
from game.table.shadows import visible_region
from game.table.units import Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.formations import on_its_board
from game.ui.battle.reaches import reach_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

ALL_THE_WAY = 200  # inches


class Survey:
    """How far a model could Charge on its next move, and what it can see."""

    def __init__(self, model: Model) -> None:
        self.model, self.state = model, model.field.state.copy()
        route, terrain = next_route(model), model.field.terrain
        walked, _ = reach_of(route)
        colour = theme.SIDES[model.force.alignment].text
        self.reach = ink.Patch(walked.buffer(model.base.radius, quad_segs=4), colour, 40)
        height = min((enemy.profile.height for enemy in model.enemies), default=model.body.height)
        seen = visible_region(terrain, model.body, height, ALL_THE_WAY)
        board = ground.board_of(terrain)
        self.unseen = ink.Patch(board.difference(seen), "#000000", 130, edged=False)
        self.sights = [ground.look(model, enemy) for enemy in on_its_board(model, model.enemies)]

    @property
    def is_stale(self) -> bool:
        now = self.model.field.state
        return now.models != self.state.models or now.terrain is not self.state.terrain

    def draw(self, ui: Canvas, camera: Camera) -> None:
        """Each line of sight is the judge's own: plain if clear, dashed if obscured or blocked."""
        self.unseen.draw(ui, camera)
        self.reach.draw(ui, camera)
        for sight in self.sights:
            start, end = sight.ray
            if sight.clear:
                ink.line(ui, camera, sight.ray, theme.TEXT, 1.5)
            elif sight.visible:
                ink.dashes(ui, camera, start, end, theme.GOLD)
                for obstruction in sight.obstructions:
                    ink.ring(ui, camera, obstruction.at, 0.04, theme.GOLD)
            elif sight.blockers:
                ink.dashes(ui, camera, start, sight.blockers[0].at, theme.EVIL)
                ui.dot(camera.to_screen(sight.blockers[0].at), 12, ink.SHADE)
                ui.icon("cancel", camera.to_screen(sight.blockers[0].at), 20, theme.EVIL)


class Ruler:
    """Measures between two points, or from the edge of a base."""

    def __init__(self) -> None:
        self.ends: list[tuple[Point, float]] = []  # each a point, and the radius round it
        self.is_pinned = False

    def click(self, point: Point, model: Model | None) -> None:
        if self.is_pinned or not self.ends:
            self.begin(point, model)
        else:
            self.stretch(point, model)
            self.is_pinned = True

    def begin(self, point: Point, model: Model | None) -> None:
        self.ends, self.is_pinned = [_end(point, model)] * 2, False

    def stretch(self, point: Point, model: Model | None) -> None:
        if self.ends and not self.is_pinned:
            self.ends[1] = _end(point, model)

    def draw(self, ui: Canvas, camera: Camera) -> None:
        if not self.ends:
            return
        (a, near), (b, far) = self.ends
        (dx, dy), gap = ground.heading(a, b), max(0.0, dist(a, b) - near - far)
        start = a[0] + dx * near, a[1] + dy * near
        points = [(start[0] + dx * n, start[1] + dy * n) for n in (*range(int(gap) + 1), gap)]
        ink.line(ui, camera, [points[0], points[-1]], theme.GOLD)
        for point in points:
            ink.ring(ui, camera, point, 0, theme.GOLD, 4)
        x, y = camera.to_screen(points[-1])
        ui.tag(f'{gap:.2f}"', (x, y - ui.px(36)), theme.GOLD, 24)


def _end(point: Point, model: Model | None) -> tuple[Point, float]:
    return (model.at, model.base.radius) if model else (point, 0.0)
