"""A game's picture for the gallery: its table as it is set out, with no panel over it."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from pygame import Rect

from game import catalogue
from game.battle.scenario import Scenario
from game.catalogue import Playable
from game.core.setup import Setup
from game.table.scenery import POSTCARD_WIDTH
from game.table.terrain import Rect as Bounds
from game.table.units import Inches, Point
from game.ui.battle.camera import Camera, holds
from game.ui.battle.layout import Layout
from game.ui.battle.playback import Playback
from game.ui.battle.table import TableView
from game.ui.front.tables import room_of
from game.ui.kit.ui import Ui
from game.ui.paint import BoardPicture

CLEARANCE: Inches = 1.5  # from the picture's edge, for a model or a piece to count as shown
DETAIL = 32  # pixels an inch


def draw_postcard(ui: Ui, game: Playable) -> None:
    if isinstance(game, Setup):
        ui.surface.blit(room_of(game).portrait(game, ui.surface.size))
    else:
        _draw_battle(ui, game)


def _draw_battle(ui: Ui, scenario: Scenario) -> None:
    playback = Playback(catalogue.set_out(scenario), lambda event, skipping: None)
    terrain, screen, none = playback.field.terrain, ui.surface.get_rect(), Rect(0, 0, 0, 0)
    chosen = scenario.look.postcard
    areas = sorted(terrain.areas, key=lambda area: not (chosen and holds(area, chosen.at)))
    camera = Camera(areas, Layout(ui.scale, none, none, screen, none, none, screen))
    west, south, east, north = camera.bounds
    width = min(east - west, chosen.width if chosen else POSTCARD_WIDTH)
    ppi = max(screen.w / width, screen.h / (north - south))
    models = [model.at for model in playback.field.models]
    pieces = [piece.centre for piece in terrain.pieces]
    size, camera.zoom = (screen.w / ppi, screen.h / ppi), ppi / ui.scale
    camera.centre = chosen.at if chosen else best_view(camera.bounds, size, models, pieces)
    table = TableView(BoardPicture(scenario.terrain, scenario.look, ppi=DETAIL), playback, camera)
    standings = table.standings({})
    table.draw_ground(ui, standings, ())
    table.draw_models(ui, standings, None)


def best_view(board: Bounds, size: Point, *crowds: Sequence[Point]) -> Point:
    """The centre of the view of this size that shows the greatest share of each crowd.

    >>> best_view((0, 0, 48, 24), (24, 24), [(40, 5), (44, 20), (2, 2)])
    (36.0, 12.0)
    """
    half = np.array(size) / 2
    lows, highs = board[:2] + half, board[2:] - half

    def worth(centre: Point) -> float:
        gaps = [(half - abs(np.array(crowd) - centre)).min(axis=1) for crowd in crowds if crowd]
        return float(sum(np.tanh(gap.clip(0) / CLEARANCE).mean() for gap in gaps))

    return max(product(*np.linspace(lows, highs, 25).T.tolist()), key=worth)
