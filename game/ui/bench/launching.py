"""How long a battle takes to open, and how much memory it needs. Both need a fresh process."""

import sys
from contextlib import closing
from time import perf_counter, sleep

from game import catalogue
from game.ui import launch
from game.ui.bench.figures import Figure
from game.ui.front.flow import Front

SIZE = (1920, 1080)


def of_a_battle(game: str) -> list[Figure]:
    """The time from Begin to the first question, then the memory once all is painted."""
    with closing(launch.new_app(SIZE, headless=True)) as app:
        start = perf_counter()
        Front(app, shelf=None).play(catalogue.new_match(game, 1))
        from game.ui.battle import BattleScene  # Begin has imported it, as part of the wait

        scene = app.scene
        assert isinstance(scene, BattleScene)
        while scene.asking is None:
            app.step()
        figures = [Figure("Board playable, the first time", perf_counter() - start, "s", 1.5, game)]
        while scene.picture.progress is not None:
            app.step()
            sleep(0.05)
    if sys.platform != "win32":
        from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage

        peak = sum(getrusage(whose).ru_maxrss for whose in (RUSAGE_SELF, RUSAGE_CHILDREN))
        megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
        figures.append(Figure("Peak memory, with the painter", megabytes, "MB", 600, game))
    return figures
