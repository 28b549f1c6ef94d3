"""Ringbearer: Middle-earth's tabletop battles on one screen.

The names in `__all__` are the public API, which docs/api.md describes. Everything else in
this package is internal, and may change in any release.
"""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

_HOMES = {
    "listings": "game.catalogue",
    "new_match": "game.catalogue",
    "load_match": "game.catalogue",
    "save_match": "game.catalogue",
    "play": "game.ai.contest",
    "Route": "game.battle.route",
    "Answer": "game.core.decisions",
    "Illegal": "game.core.errors",
    "BadInput": "game.core.errors",
}
__all__ = ["__version__", *_HOMES]


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `import game` costs nothing."""
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
