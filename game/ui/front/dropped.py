"""A file that is dropped on the window: a roster, a board, a battle table or a tournament."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game import catalogue
from game.editor.desk import Desk
from game.skirmish import rosters
from game.ui.app import App
from game.ui.editor.workshop import Workshop, open_file
from game.ui.front.menu import MenuScene
from game.ui.skirmish.barracks import Billet
from game.ui.skirmish.builder import Builder
from game.ui.skirmish.imports import ImportDialog, bring_in
from game.ui.skirmish.setup import SkirmishScene
from game.ui.tournament import dropped as tournament
from game.ui.war_of_the_ring.companion.scene import Companion
from game.war_of_the_ring import own_table

if TYPE_CHECKING:
    from game.ui.front.flow import Front


def receive(front: Front, path: Path) -> None:
    app = front.app
    if tournament.receive(app, path):
        return
    if isinstance(app.scene, ImportDialog):
        app.pop()
    companion = next((each for each in app.scenes if isinstance(each, Companion)), None)
    if companion or own_table.is_a_table(path):
        _load_table(app, companion, path)
    elif path.suffix.lower() not in catalogue.BOARD_SUFFIXES or rosters.is_a_roster(path):
        bring_in(app, path, lambda billet: _use(front, billet))
    elif isinstance(app.scene, MenuScene | Workshop):
        open_file(front, Desk.open, path)
    else:
        app.refuse("To open a board, drop it on the main menu.")


def _load_table(app: App, companion: Companion | None, path: Path) -> None:
    if companion:
        while app.scene is not companion:
            app.pop()
    elif isinstance(app.scene, MenuScene):
        app.push(companion := Companion())
    else:
        app.refuse("To load a battle table, drop it on the main menu or the SPI companion.")
        return
    companion.load(path)


def _use(front: Front, billet: Billet) -> None:
    """In the middle of anything else, it is only kept for later."""
    if isinstance(front.app.scene, MenuScene):
        front.show_skirmish()
    if isinstance(scene := front.app.scene, Builder):
        scene.take_over(billet)
    elif isinstance(scene, SkirmishScene):
        scene.enlist(billet)
