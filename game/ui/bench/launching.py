"""How long the first screens take to come, and how much memory a battle needs.

Each is taken in a fresh process that runs this module, with nothing cached.
"""

import os
import subprocess
import sys
from time import perf_counter, sleep

from game.ui.bench.figures import Figure

SIZE = (1920, 1080)
MENU = "from game.ui import launch; launch.new_app((1920, 1080), headless=True).step(); print(0)"


def menu() -> Figure:
    start = perf_counter()
    with _python("-u", "-c", MENU) as process:
        assert process.stdout
        float(process.stdout.readline())
        return Figure("Menu, from launch", perf_counter() - start, "s", 1.5)


def board(game: str) -> list[Figure]:
    """Leaves the board's finest painting in the cache."""
    with _python("-c", f"from {__name__} import open_a_board; open_a_board({game!r})") as process:
        seconds, *megabytes = map(float, process.communicate()[0].split())
    return [
        Figure("Board playable, the first time", seconds, "s", 1.5, game),
        *(Figure("Peak memory, with the painter", each, "MB", 600, game) for each in megabytes),
    ]


def open_a_board(game: str) -> None:
    """Prints the time from Begin to the first question, then the memory once all is painted."""
    from game import catalogue
    from game.ui import launch
    from game.ui.battle import BattleScene
    from game.ui.front.flow import Front

    app = launch.new_app(SIZE, headless=True)
    start = perf_counter()
    Front(app, shelf=None).play(catalogue.new_match(game, 1))
    scene = app.scene
    assert isinstance(scene, BattleScene)
    while scene.asking is None:
        app.step()
    print(perf_counter() - start)
    while scene.picture.progress is not None:
        app.step()
        sleep(0.05)
    app.close()
    if sys.platform != "win32":
        from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage

        peak = sum(getrusage(whose).ru_maxrss for whose in (RUSAGE_SELF, RUSAGE_CHILDREN))
        print(peak / (2**20 if sys.platform == "darwin" else 2**10))


def _python(*arguments: str) -> "subprocess.Popen[str]":
    found_here = {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.PIPE, text=True, env=os.environ | found_here
    )
