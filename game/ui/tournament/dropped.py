"""A file that is dropped on the window: a tournament, its players or its scenarios."""

from pathlib import Path

from game.tournament import scenarios, storage
from game.ui.app import App
from game.ui.front.menu import MenuScene
from game.ui.tournament import imports
from game.ui.tournament.files import FileForm
from game.ui.tournament.lobby import Lobby, open_file
from game.ui.tournament.projector import Projector
from game.ui.tournament.scene import DeskScene


def receive(app: App, path: Path) -> bool:
    """Returns whether the file was any business of the desk's."""
    is_an_event = storage.is_a_tournament(path)
    if not (is_an_event or any(isinstance(each, Lobby | DeskScene) for each in app.scenes)):
        return False
    if isinstance(app.scene, FileForm):
        app.pop()
    match app.scene:
        case Projector():
            pass  # even a refusal would be on the wall
        case DeskScene(session=session) if not is_an_event:
            is_yaml = path.suffix.lower() in imports.YAML or scenarios.is_a_list_of_them(path)
            form = (imports.scenarios_form if is_yaml else imports.players_form)(session)
            app.push(form)
            form.offer(path)
        case Lobby() if not is_an_event:
            app.refuse("That is not a tournament. To import players, first open their event.")
        case DeskScene() | Lobby() | MenuScene():
            open_file(app, path)
        case _:
            app.refuse("Close what is open, and then drop the file again.")
    return True
