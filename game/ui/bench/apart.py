"""Takes each measurement in a new process, so that none inherits another's caches or memory."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import perf_counter
from typing import IO

from game.core.stopping import Respite
from game.ui.bench.figures import Figure

MENU = "from game.ui import launch; launch.new_app((1920, 1080), headless=True).step(); print()"
TAKE = """\
import dataclasses, json, sys
from game.ui.bench.{module} import {function} as take
taken = take(*sys.argv[1:])
print(json.dumps(taken if isinstance(taken, list) else [taken], default=dataclasses.asdict))
"""


class Failed(Exception):
    """A measuring process died. It has written why to standard error."""


@contextmanager
def empty_home() -> Iterator[str]:
    """So that nothing is cached yet, and the player's own saves are left alone."""
    with ExitStack() as undo:
        with Respite():
            home = tempfile.mkdtemp(prefix="ringbearer-")
            undo.callback(_remove, home)
        yield home


def menu(home: str) -> Figure:
    start = perf_counter()
    with _python("the menu", MENU, home) as output:
        output.readline()
        seconds = perf_counter() - start
    return Figure("Menu, from launch", seconds, "s", 1.5)


def take(measurement: str, home: str, *arguments: str) -> list[Figure]:
    """`measurement` is "module.function" in this package, and returns one figure or a list."""
    module, function = measurement.split(".")
    code = TAKE.format(module=module, function=function)
    with _python(" ".join([measurement, *arguments]), code, home, *arguments) as output:
        printed = output.read()
    return [Figure(**each) for each in json.loads(printed)]


@contextmanager
def _python(subject: str, code: str, home: str, *arguments: str) -> Iterator[IO[str]]:
    """What a new process prints. It is waited for, or killed if this one is interrupted."""
    variables = os.environ | {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "RINGBEARER_HOME": home,
        "TMPDIR": home,  # if it is killed, it cannot clear up after itself
        "SDL_NO_SIGNAL_HANDLERS": "1",
    }
    command = [sys.executable, "-u", "-c", code, *arguments]
    with ExitStack() as undo:
        with Respite():  # or it could be running before there is any way to stop it
            process = subprocess.Popen(
                command, stdout=subprocess.PIPE, text=True, env=variables, process_group=0
            )
            undo.callback(_stop, process)
        assert process.stdout
        yield process.stdout
        process.wait()
    if process.returncode:
        raise Failed(f"Measuring failed at {subject}, with exit code {process.returncode}.")


def _stop(process: subprocess.Popen[str]) -> None:
    """With any painter that it has started, which would make its folder again."""
    with Respite():
        if sys.platform == "win32":
            process.kill()
        elif process.returncode is None:
            with suppress(OSError):  # they have all just ended
                os.killpg(process.pid, signal.SIGKILL)
        process.communicate()  # the pipe closes when the last of them has gone


def _remove(folder: str) -> None:
    with Respite():
        shutil.rmtree(folder, ignore_errors=True)
