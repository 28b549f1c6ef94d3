"""A hundred games in a row, in a process of its own. With `pytest -s` it prints its figures."""

import gc
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from cProfile import Profile
from dataclasses import dataclass, field
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles
from time import thread_time

import pytest

from game.ui.kiosk.show import Act
from tests.ui.kiosk.booth import SHELOB, TAMING, TREACHERY, Booth

QUICKEST = TAMING, SHELOB, "the-gates-of-moria", TREACHERY, "the-pass-of-caradhras"
GAMES, STRETCH = 100, 20
TICK, DRAW_EVERY = 0.25, 4  # seconds of the show, and ticks


@dataclass
class Stretch:
    frames: list[float] = field(default_factory=list)  # milliseconds of the processor's time
    calls: list[int] = field(default_factory=list)  # of functions, in some other frames
    megabytes: list[float] = field(default_factory=list)  # after each game
    objects: int = 0
    files: int = 0


def run_all_day(path):
    user, stretches = Booth(path, size=(1920, 1080)), []
    for _ in range(GAMES // STRETCH):
        stretches.append(stretch := Stretch())
        for _ in range(STRETCH):
            watch_a_game(user, stretch)
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            stretch.megabytes.append(pages * os.sysconf("SC_PAGE_SIZE") / 2**20)
        gc.collect()
        stretch.objects, stretch.files = len(gc.get_objects()), len(os.listdir("/proc/self/fd"))
    user.close()
    return stretches


def watch_a_game(user, stretch):
    show = user.watch(Act.TITLE)
    user.watch(Act.PLAY)
    while show.act is Act.PLAY:
        assert user.scene is show, "The game has failed"
        for _ in range(DRAW_EVERY - 1):
            user.tick(TICK)
        began = thread_time()
        user.wait(TICK)
        stretch.frames.append(1000 * (thread_time() - began))
        if len(stretch.frames) % 10 == 0:
            with Profile() as profile:
                user.app.draw()
            stretch.calls.append(sum(entry.callcount for entry in profile.getstats()))


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
def test_a_hundred_games_in_a_row_leave_memory_and_frames_flat(tmp_path, home):
    path = tmp_path / "quickest.yaml"
    path.write_text(f"scenarios: [{', '.join(QUICKEST)}]\npace: 2")
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        stretches = apart.submit(run_all_day, path).result()

    print("\nGames     Memory (MB)  Objects  Open files  Frames  Median (ms)  95% (ms)  Calls")
    for number, each in enumerate(stretches):
        print(
            f"{number * STRETCH + 1:>3}-{(number + 1) * STRETCH:<3} {max(each.megabytes):13.0f}"
            f"{each.objects:9}{each.files:12}{len(each.frames):8}"
            f"{median(each.frames):13.1f}{quantiles(each.frames, n=20)[-1]:10.1f}"
            f"{median(each.calls):7.0f}"
        )
    *_, middle, _, last = stretches  # the first two fill the caches
    assert max(last.megabytes) < max(middle.megabytes) * 1.05
    assert last.objects < middle.objects * 1.05 and last.files <= middle.files + 4
    assert median(last.calls) < median(middle.calls) * 1.15  # a frame's work, whatever the machine
    assert [path.name for path in home.iterdir()] == ["cache"]
