"""Rules peculiar to one scenario of the Quest. Importing a module registers its rules.

A module is named after its board, so the menu can show one board without importing the rest.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

_MODULES = [module.name for module in iter_modules(__path__)]


def register_for(game_id: str) -> None:
    """The rules of one board, if it has any of its own."""
    if (name := game_id.replace("-", "_")) in _MODULES:
        import_module(f"{__name__}.{name}")


@cache
def register_all() -> None:
    for name in _MODULES:
        import_module(f"{__name__}.{name}")
