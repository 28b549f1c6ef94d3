"""A file that is dropped on the window: a roster is imported, and a board is opened to edit."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game import catalogue
from game.editor.desk import Desk
from game.skirmish import rosters
from game.ui.editor.workshop import Workshop, open_file
from game.ui.front.menu import MenuScene
from game.ui.skirmish.barracks import Billet
from game.ui.skirmish.builder import Builder
from game.ui.skirmish.imports import ImportDialog, bring_in
from game.ui.skirmish.setup import SkirmishScene

if TYPE_CHECKING:
    from game.ui.front.flow import Front


def receive(front: Front, path: Path) -> None:
    app = front.app
    if isinstance(app.scene, ImportDialog):
        app.pop()
    if path.suffix.lower() not in catalogue.BOARD_SUFFIXES or rosters.is_a_roster(path):
        bring_in(app, path, lambda billet: _use(front, billet))
    elif isinstance(app.scene, MenuScene | Workshop):
        open_file(front, Desk.open, path)
    else:
        app.refuse("To open a board, drop it on the main menu.")


def _use(front: Front, billet: Billet) -> None:
    """In the middle of anything else, it is only kept for later."""
    if isinstance(front.app.scene, MenuScene):
        front.show_skirmish()
    if isinstance(scene := front.app.scene, Builder):
        scene.take_over(billet)
    elif isinstance(scene, SkirmishScene):
        scene.enlist(billet)
