"""The report that a crash leaves behind."""

import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import paths


def log_crash() -> Path:
    """Write the exception being handled to a log; to the temporary folder if home is read-only."""
    name = f"crash-{datetime.now():%Y%m%d-%H%M%S}.log"
    candidates = paths.home() / "logs" / name, Path(tempfile.gettempdir()) / f"ringbearer-{name}"
    report = traceback.format_exc()
    for path in candidates:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(report)
            return path
    traceback.print_exc()
    return candidates[0]
