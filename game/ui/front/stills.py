"""Scenes held still for a screenshot."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.setup import Setup
from game.ui.app import App
from game.ui.front.flow import Front
from game.ui.front.menu import MenuScene
from game.ui.front.seats import AnyMatch
from game.ui.front.shelf import Shelf
from game.ui.front.tables import room_of


def pose(app: App, match: AnyMatch | None, ppi: int) -> None:
    """Draw the menu or a match, with everything painted and at rest. No time passes in the game."""
    if match is None:
        with TemporaryDirectory() as home:  # as it looks before anything has been saved
            app.push(menu := MenuScene(Front(app, Shelf(Path(home, "saves")))))
        app.draw()
        menu.card.thumbnail.finish()
    else:
        _pose_table(app, match, ppi)
        if match.result:
            app.push(Front(app, shelf=None).result_scene(match))
    app.draw()


def _pose_table(app: App, match: AnyMatch, ppi: int) -> None:
    if isinstance(setup := match.game.scenario, Setup):
        room = room_of(setup)
        table = room.TableScene(match, on_result=_ignore, on_menu=_ignore, on_help=_ignore)
        app.push(table)
        table.skip()
        table.lift_curtain()
    else:
        from game.ui.battle import BattleScene

        battle = BattleScene(match, on_result=_ignore, on_menu=_ignore, on_help=_ignore, ppi=ppi)
        app.push(battle)
        app.draw()
        battle.skip()
    app.draw()  # the first frame after a camera moves is a rough one


def _ignore() -> None:
    """Nobody can press anything in a still."""
