"""Each kind of game's own part of the window. None is imported until it is wanted."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from game.core.setup import Setup
from game.ui.front.seats import AnyMatch
from game.ui.kit.scene import Scene


def room_of(setup: Setup) -> ModuleType:
    """It offers `TableScene`, `Projector`, `portrait(setup, size)` and `CONTROLS`.

    One whose sides do not list everybody also offers `extras(setup)`: an emblem and a side, by id.
    One with more to explain than its rules and figures offers `articles(setup)`, for the reference.
    """
    return import_module(f"game.ui.{setup.kind.replace('-', '_')}")


def cast_of(setup: Setup) -> dict[str, tuple[str, str]]:
    """The emblem and the alignment of everybody whom an event may name as its `figure`."""
    extras = getattr(room_of(setup), "extras", None)
    listed = {f.id: (f.emblem, side.alignment) for side in setup.sides for f in side.figures}
    return {**(extras(setup) if extras else {}), **listed}


def table_for(
    match: AnyMatch,
    *,
    on_result: Callable[[], None],
    on_menu: Callable[[], None],
    on_help: Callable[[], None],
    attract: bool = False,
) -> Scene:
    """The scene in which a match is played. `attract` is for onlookers, and has no controls."""
    scenario = match.game.scenario
    scene: Callable[..., Scene] = (
        room_of(scenario).TableScene
        if isinstance(scenario, Setup)
        else import_module("game.ui.battle").BattleScene
    )
    return scene(match, on_result=on_result, on_menu=on_menu, on_help=on_help, attract=attract)
