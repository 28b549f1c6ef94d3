"""Naming a file: by its path, or from those that lie in a folder."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core import files
from game.ui.front.sheet import Column
from game.ui.kit.picker import Item, draw_item
from game.ui.kit.ui import Ui
from game.ui.tournament.forms import ROW, Blank, Form, labelled

MOST_OFFERED = 50


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """The latest first."""
    dated = []
    for path in files.files_in(folder, suffixes):
        with suppress(OSError):
            dated.append((-path.stat().st_mtime, path))
    return [path for _, path in sorted(dated)]


class FileForm(Form):
    """`take` may raise BadInput. The form then stays, to try again once the file is mended."""

    def __init__(
        self,
        title: str,
        about: str,
        verb: str,
        take: Callable[[Path], object],
        offered: list[Path],
    ) -> None:
        ways = ", type its path, or choose one below." if offered else ", or type its path."
        super().__init__(title, [f"{about} Drop the file on this window{ways}"], verb)
        self._take, self._offered = take, offered[:MOST_OFFERED]
        self._path = Blank("Path", limit=1000)

    @property
    def rows(self) -> float:
        return 1 + len(self._offered)

    def draw_rows(self, ui: Ui, column: Column) -> None:
        self._path.draw(ui, labelled(column, "Path", 70), self.send, autofocus=True)
        for path in self._offered:
            item = Item(path.name, path.name, icon="scroll-unfurled")
            draw_item(ui, column.take(ROW), item, partial(self.offer, path))

    def offer(self, path: Path) -> None:
        self._path.typed = str(path)
        self.send()

    def submit(self) -> None:
        self._take(Path(os.path.expanduser(self._path.text.strip("\"'"))))
