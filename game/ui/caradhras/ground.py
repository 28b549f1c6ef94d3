"""Where the cards and the tokens lie, in pixels."""

from math import ceil

from pygame import Rect, Vector2

from game.quest.caradhras.state import Crossing
from game.quest.caradhras.trail import EAST, WEST, Spot, Trail
from game.ui.cards.faces import BAND, SHAPE

Stand = tuple[Vector2, float]  # a token's centre and diameter


class Ground:
    """The pass, as large as fits an area, with a strip of open snow at each end."""

    def __init__(self, trail: Trail, area: Rect) -> None:
        across = len(trail.columns) + 2
        height = min(area.height / trail.rows / 1.08, area.width / across / 1.2 / SHAPE)
        self.card_size = round(height * SHAPE), round(height)
        pitch = Vector2(min(area.width / across, height * 1.1), height * 1.08)

        def place(column: float, row: float, size: tuple[float, float]) -> Rect:
            offset = Vector2(column + 1 - (across - 1) / 2, row - (trail.rows - 1) / 2)
            return Rect((0, 0), size).move_to(center=area.center + offset.elementwise() * pitch)

        self.rects = {spot: place(*cell, self.card_size) for spot, cell in trail.cells.items()}
        for end in (WEST, EAST):
            size = self.card_size[0], pitch.y * (trail.rows - 1) + height
            self.rects[end] = place(trail.column(end), (trail.rows - 1) / 2, size)

    def stands(self, state: Crossing) -> dict[str, Stand]:
        """Of everybody who is not lost."""
        crowds: dict[Spot, list[str]] = {}
        for member, walker in state.walkers.items():
            if not walker.is_lost:
                crowds.setdefault(walker.at, []).append(member)
        everyone, stands = list(state.walkers), {}
        for spot, crowd in crowds.items():
            for place, member in enumerate(crowd):
                if spot in (WEST, EAST):
                    stands[member] = self._in_file(spot, everyone.index(member), len(everyone))
                else:
                    stands[member] = self._on_card(spot, place, len(crowd))
        return stands

    def _in_file(self, end: Spot, place: int, count: int) -> Stand:
        rect = self.rects[end]
        pitch = min(rect.height * 0.86 / count, rect.width * 0.6)
        x = rect.centerx + rect.width * (0.19 if place % 2 else -0.19)
        y = rect.centery + rect.height * 0.03 + (place - (count - 1) / 2) * pitch
        return Vector2(x, y), rect.width * 0.5

    def _on_card(self, spot: Spot, place: int, count: int) -> Stand:
        rect = self.rects[spot]
        across = 1 if count == 1 else 2 if count <= 4 else 3
        size, rows = rect.width * (0.56, 0.46, 0.36)[across - 1], ceil(count / across)
        row, column = divmod(place, across)
        x = (column - (min(across, count - row * across) - 1) / 2) * size
        y = (row - (rows - 1) / 2) * min(size, rect.height * (1 - BAND) / rows)
        return Vector2(rect.centerx + x, rect.centery + rect.height * BAND / 2 + y), size
