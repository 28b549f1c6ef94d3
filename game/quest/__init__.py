"""Rules peculiar to one scenario of the Quest. Importing a module registers its rules."""

from importlib import import_module
from pkgutil import iter_modules

REGISTERED = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
