"""Bringing a roster in, from a file that is dropped on the window or whose path is typed."""

import os
from collections.abc import Callable
from pathlib import Path

from pygame import Rect

from game.core.errors import BadInput
from game.core.files import YAML
from game.core.words import sentence
from game.skirmish import importing, rosters
from game.ui.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import Ui
from game.ui.skirmish.barracks import Billet

Taker = Callable[[Billet], object]
MOST_LISTED = 40


def bring_in(app: App, path: Path, take: Taker) -> None:
    """Add it to the player's companies, and say what came of it."""
    try:
        imported = _read(path)
    except BadInput as error:
        app.push(Dialog("This roster cannot be read", str(error).splitlines()[:MOST_LISTED]))
        return
    company, missed = imported.company, imported.unmatched
    lines = [f"{company.summary}: {company.in_words()}."] * bool(company.squads)
    lines += [f"Not matched, and left out: {'; '.join(missed)}."] * bool(missed)
    lines += imported.notes
    if not company.squads:
        app.push(Dialog("Nobody in this roster is known", lines, width=760))
        return
    lines += [sentence(f"To mend before play: {fault}.") for _, fault in company.faults()]
    kept: Path | None = next(
        (e for e in rosters.kept() if _holds(e, rosters.as_text(company))), None
    )
    try:
        if kept is None:
            rosters.write(company, kept := rosters.new_path(company))
    except OSError as error:
        lines.append(f"It cannot be saved in {rosters.folder()}: {error.strerror or error}.")
        kept = None
    take(Billet(company, kept))
    app.push(Dialog(f"{company.name} joins your companies", lines, width=760))


def _read(path: Path) -> importing.Imported:
    is_ours = path.suffix.lower() in YAML
    return (
        importing.Imported(rosters.read(path, ready=False), ()) if is_ours else importing.read(path)
    )


def _holds(path: Path, text: str) -> bool:
    try:
        return path.stat().st_size == len(text.encode()) and path.read_bytes() == text.encode()
    except OSError:
        return False


class ImportDialog(Dialog):
    extra_height = 56

    def __init__(self, take: Taker) -> None:
        about = [
            "Drop a file on this window, or type its path below.",
            "It may be a BattleScribe .ros or .rosz, the JSON of New Recruit or of the MESBG List "
            "Builder, or a Ringbearer roster.",
        ]
        self._import = Choice("Import", self._bring_in, "gold", "Enter")
        super().__init__("Import a roster", about, [Choice("Cancel"), self._import], width=760)
        self._take, self._typed = take, ""

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        ui.text_field(
            rect.move_to(height=ui.px(46)),
            "Path",
            self._typed,
            self._type,
            limit=1000,
            on_submit=lambda: self.choose(self._import),
            autofocus=True,
        )

    def _type(self, typed: str) -> None:
        self._typed = typed

    def _bring_in(self) -> None:
        if typed := self._typed.strip().strip("\"'"):
            bring_in(self.app, Path(os.path.expanduser(typed)), self._take)
