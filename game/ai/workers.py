"""Sharing long jobs among processes that can be stopped at once, in the middle of one."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

Task = TypeVar("Task")
Done = TypeVar("Done")

MOST_WORKERS = 61  # the most that Windows can wait for
STOPS = (signal.SIGINT, signal.SIGTERM)  # these are the parent's to deal with


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def share_out(
    work: Callable[[Task], Done], tasks: Sequence[Task], jobs: int, lost: Callable[[Task], Done]
) -> Generator[Done, None, None]:
    """Each task's result, as soon as it is ready. Closing the generator stops the workers.

    One job, or one task, is done in this process. `lost` stands in for the result of a task whose
    worker died, and is the last.
    """
    if (jobs := min(jobs, len(tasks), MOST_WORKERS)) <= 1:
        yield from map(work, tasks)
        return
    waiting = iter(tasks)
    with workers(jobs) as lines:
        busy = dict(zip(lines, waiting, strict=False))
        for line, task in busy.items():
            _send(line, work, task)  # `work` goes only once, so that its caches stay warm
        while busy:
            for line in cast(list[Connection], wait(list(busy))):
                task = busy.pop(line)
                try:
                    done = line.recv()
                except (EOFError, OSError):
                    yield lost(task)
                    return
                for following in islice(waiting, 1):
                    busy[line] = following
                    _send(line, following)
                yield done


def _send(line: Connection, *messages: object) -> None:
    with suppress(OSError):  # that a worker has died is noticed when its result is awaited
        for message in messages:
            line.send(message)


@contextmanager
def workers(count: int) -> Iterator[list[Connection]]:
    """Send each a function and then one argument after another; it sends back the results."""
    context = multiprocessing.get_context("spawn")
    started: dict[Connection, BaseProcess] = {}
    try:
        with _stops_withheld():
            for _ in range(count):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_serve, args=(theirs,), daemon=True)
                worker.start()
                started[ours] = worker
                theirs.close()
        yield list(started)
    finally:
        for line, process in started.items():
            process.kill()
            process.join()
            line.close()


@contextmanager
def _stops_withheld() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl+C cannot catch it half awake."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # or else starting it would let the signals through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(line: Connection) -> None:
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):  # the parent has gone
        work = line.recv()
        while True:
            line.send(work(line.recv()))
