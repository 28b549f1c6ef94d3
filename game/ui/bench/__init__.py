"""The figures in docs/performance.md. Each is taken on every board, and the worst is reported."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from game import catalogue
from game.ui.bench import frames, launching, moves
from game.ui.bench.figures import Figure, worst_of

__all__ = ["Figure", "measure"]


def measure() -> list[Figure]:
    with _empty_home():
        # The fresh processes come first, since each inherits this one's peak of memory.
        figures = [launching.menu()]
        for game in catalogue.battle_ids():
            figures += launching.board(game)
        figures.append(frames.bare_blit())
        for game in catalogue.battle_ids():
            figures += frames.of_a_battle(game) + moves.of_a_battle(game)
    return worst_of(figures)


@contextmanager
def _empty_home() -> Iterator[None]:
    """So that nothing is cached yet, and the player's own saves are left alone."""
    before = os.environ.get("RINGBEARER_HOME")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["RINGBEARER_HOME"] = folder
        try:
            yield
        finally:
            del os.environ["RINGBEARER_HOME"]
            os.environ.update({} if before is None else {"RINGBEARER_HOME": before})
