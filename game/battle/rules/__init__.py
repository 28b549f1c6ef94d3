"""The rules that any profile or board may name. Importing a module registers its rules."""

from importlib import import_module
from pkgutil import iter_modules

from game.battle import fights, locations, magic

REGISTERED = [
    import_module(f"{package}.{module.name}")
    for package, path in (
        (fights.__name__, fights.__path__),
        (magic.__name__, magic.__path__),
        (__name__, __path__),
        (locations.__name__, locations.__path__),
    )
    for module in iter_modules(path)
]
