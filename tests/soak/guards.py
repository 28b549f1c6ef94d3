"""Caps on time and memory, and what a failure leaves behind."""

import re
import signal
import sys
import traceback
from contextlib import contextmanager, suppress
from pathlib import Path

FAILURES = Path(__file__).with_name("failures")


class Hang(BaseException):
    """Not an Exception, which the code under test might catch."""


@contextmanager
def time_cap(seconds):
    """Of this process's own processor time, so that a busy machine is no cause of failure."""
    if not hasattr(signal, "setitimer"):
        yield
        return

    def ring(*_):
        raise Hang(f"still at work after {seconds} s")

    before = signal.signal(signal.SIGPROF, ring)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    except Hang as hang:
        raise AssertionError(hang) from hang
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


@contextmanager
def memory_cap(megabytes):
    """Beyond what the process holds already. Going past it is a MemoryError."""
    if sys.platform != "linux":
        yield
        return
    import resource

    held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    before = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (held + megabytes * 2**20, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


@contextmanager
def evidence(case, keep=lambda: {}, folder=None):
    """If the block fails, writes its traceback, and the files that `keep` gives by suffix.

    `case` has the seed in it, and names the files.
    """
    try:
        yield
    except Exception as error:
        stem = (folder or FAILURES) / re.sub(r"[^\w-]+", "-", case)
        stem.parent.mkdir(exist_ok=True)
        files = {".txt": f"{case}\n{traceback.format_exc()}".encode()}
        with suppress(Exception):  # the first fault is the one to report
            files |= keep()
        for suffix, data in files.items():
            stem.with_suffix(suffix).write_bytes(data)
        error.add_note(f"{case}: see {stem}.*")
        raise
