"""Saving a game under a name."""

import os
from functools import partial
from pathlib import Path

from pygame import Rect

from game.core import saves
from game.ui.front.seats import AnyMatch
from game.ui.front.shelf import LONGEST_NAME, Shelf, reason
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import Ui

SAVE, CANCEL = Choice("Save", kind="gold", key="Enter"), Choice("Cancel", key="Esc")


class SaveAs(Dialog):
    """It stays open until the game is saved, so that a refused name can be corrected."""

    extra_height = 62

    def __init__(self, shelf: Shelf, match: AnyMatch) -> None:
        super().__init__("Save the game", ["Give it a name to find it by."], [CANCEL, SAVE])
        self._shelf, self._match = shelf, match
        self._name = f"{match.game.title}, turn {max(1, match.game.state.turn)}"[-LONGEST_NAME:]

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        ui.text_field(
            Rect(rect.topleft, (rect.width, ui.px(50))),
            "Name of the save",
            self._name,
            self._rename,
            limit=LONGEST_NAME,
            on_submit=self._submit,
            autofocus=True,
        )

    def choose(self, choice: Choice) -> None:
        if choice is SAVE:
            self._submit()
        else:
            super().choose(choice)

    def _rename(self, name: str) -> None:
        self._name = name

    def _submit(self) -> None:
        name = self._name.strip()
        path = self._shelf.path_for(name)
        if not name:
            self.app.refuse("Type a name for the save first.")
        elif os.path.lexists(path):
            buttons = [
                Choice("Overwrite", partial(self._save, path)),
                Choice("Keep the old one", kind="gold", key="Enter"),
            ]
            words = [f"There is already a save called “{name}”."]
            self.app.push(Dialog("Overwrite it?", words, buttons))
        else:
            self._save(path)

    def _save(self, path: Path) -> None:
        try:
            saves.save(self._match, path)
        except OSError as error:
            self.app.refuse(f"The game could not be saved: {reason(error)}.")
        except UnicodeError:
            self.app.refuse("This computer cannot store that name. Try plain letters.")
        else:
            self.close()
            self.app.toast(f"Saved as “{self._name.strip()}”.")
