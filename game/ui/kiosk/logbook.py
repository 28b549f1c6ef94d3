"""The kiosk's record of games that failed or stalled. It never outgrows two small files."""

import logging
import sys
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game import paths
from game.catalogue import Playable
from game.ui.front.seats import AnyMatch

MOST_BYTES = 500_000  # in each


def log_failure(scenario: Playable | None, seed: int, match: AnyMatch | None) -> Path:
    """Write down the exception being handled; to standard error, if the disk refuses."""
    path = paths.home() / "logs" / "kiosk.log"
    facts = [scenario.id, f"seed {seed}"] if scenario else ["between games"]
    if match:
        facts.append(f"turn {match.game.state.turn}")
        facts += [f"{name}={seat.player}" for name, seat in match.seats.items()]
    record = logging.makeLogRecord({"msg": ", ".join(facts), "exc_info": sys.exc_info()})
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    log = RotatingFileHandler(path, "a", MOST_BYTES, 1, "utf-8", delay=True, errors="replace")
    with closing(log):
        log.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        log.handle(record)
    return path
