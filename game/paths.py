"""Where the game's own files are, and where it keeps the player's."""

import os
from pathlib import Path

import platformdirs

_package = Path(__file__).resolve().parent
ROOT = _package / "_data" if (_package / "_data").is_dir() else _package.parent
ASSETS = ROOT / "assets"
BOARDS = ROOT / "boards"
RULINGS = ROOT / "docs" / "rulings.md"


def home() -> Path:
    """The folder for saves, settings, logs and painted boards. It may not exist yet."""
    chosen = os.environ.get("RINGBEARER_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("ringbearer", appauthor=False)
