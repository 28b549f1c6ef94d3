"""A draft and its file. Whatever is not saved there is kept in a folder of drafts."""

import os
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from game import catalogue, paths
from game.battle.board_file import VERSION
from game.battle.loading import SECTIONS
from game.core import yamltree
from game.core.errors import BadInput
from game.core.files import free_path, read_text, write_atomically
from game.core.spelling import slug
from game.core.yamlfile import Document
from game.editor.draft import Board, Draft
from game.editor.notation import as_text, held
from game.editor.starters import BLANK

BELONGS_TO = "# Unsaved changes to "  # the first line of a kept draft, if it has a file


@dataclass(frozen=True)
class Unsaved:
    """A draft that was kept, and never saved."""

    path: Path
    title: str
    belongs_to: Path | None
    written: float  # seconds since 1970


class Desk:
    def __init__(self, board: Board, path: Path | None = None) -> None:
        self.draft, self.path = Draft(board), path
        self._saved: Board | None = board  # as it is in its file, or as it began
        self._kept = board
        self._keep_at = drafts_folder() / f"{uuid.uuid4().hex[:12]}.yaml"
        self._written = _bytes_of(path) if path else None

    @classmethod
    def blank(cls, path: Path | None = None) -> "Desk":
        return cls(BLANK, path)

    @classmethod
    def open(cls, path: Path) -> "Desk":
        """A shipped board is only the start of a new one. Raises BadInput."""
        return cls.copy_of(path) if is_shipped(path) else cls(read(path), path.resolve())

    @classmethod
    def named(cls, game: str) -> "Desk":
        """By a game's id, or by the path of a file that may be yet to be written."""
        if not catalogue.looks_like_a_file(game):
            return cls.open(catalogue.file_of(game))
        path = Path(game)
        is_new = path.suffix.lower() in catalogue.BOARD_SUFFIXES and not os.path.lexists(path)
        return cls.blank(None if is_shipped(path) else path.resolve()) if is_new else cls.open(path)

    @classmethod
    def copy_of(cls, path: Path) -> "Desk":
        board = {key: value for key, value in read(path).items() if key != "number"}
        return cls(board | {"title": f"{str(board.get('title', 'Untitled'))[:70]} (copy)"})

    @classmethod
    def resume(cls, unsaved: Unsaved) -> "Desk":
        desk = cls(read(unsaved.path), unsaved.belongs_to)
        desk._saved, desk._keep_at = None, unsaved.path
        if desk.path and desk.is_on_disk and desk.path.stat().st_mtime > unsaved.written:
            desk._written = b""  # it has been written since, by somebody else
        return desk

    @property
    def has_changes(self) -> bool:
        return self.draft.board is not self._saved and self.draft.board != self._saved

    @property
    def is_on_disk(self) -> bool:
        return self._written is not None

    @property
    def is_kept(self) -> bool:
        """Whether nothing would be lost if the power failed."""
        return self.draft.board is self._kept

    def keep(self) -> None:
        """Raises OSError."""
        if self.is_kept:
            return
        if self.has_changes:
            belongs = f"{BELONGS_TO}{quote(os.fsencode(self.path), '/: ')}\n" if self.path else ""
            write_atomically(self._keep_at, (belongs + as_text(self.draft.board)).encode())
        else:
            self._keep_at.unlink(missing_ok=True)
        self._kept = self.draft.board

    def discard(self) -> None:
        self._saved = self._kept = self.draft.board
        with suppress(OSError):
            self._keep_at.unlink()

    def save(self, as_a_copy: bool = False) -> Path | None:
        """Returns where the file's old text now is, if that was worth keeping. Raises OSError."""
        is_new = as_a_copy or self.path is None or is_shipped(self.path)
        path = self.path if self.path and not is_new else self._new_path()
        text, old, backup = as_text(self.draft.board).encode(), _bytes_of(path), None
        if old is not None and old != text and (old != self._written or not _is_ours(path, old)):
            backup = free_path(path.parent, path.name, ".bak", joint=".")
            write_atomically(backup, old)
        write_atomically(path, text)
        self.path, self._written = path, text
        self.discard()
        return backup

    def _new_path(self) -> Path:
        stem = slug(str(self.draft.board.get("title", "")))[:60] or "board"
        folder = catalogue.own_folder()
        if is_shipped(folder / stem):
            raise OSError(0, "that is the folder of the game's own boards")
        return free_path(folder, stem, ".yaml")


def drafts_folder() -> Path:
    return paths.home() / "drafts"


def unsaved() -> list[Unsaved]:
    """The latest first."""
    found = []
    for path in drafts_folder().glob("[!.]*.yaml"):
        with suppress(OSError, BadInput):
            first = read_text(path, yamltree.MOST_BYTES).partition("\n")[0]
            named = unquote(first.removeprefix(BELONGS_TO), errors="surrogateescape")
            owner = Path(named) if first.startswith(BELONGS_TO) else None
            title = str(read(path).get("title") or "Untitled")
            found.append(Unsaved(path, title, owner, path.stat().st_mtime))
    return sorted(found, key=lambda each: -each.written)


def is_shipped(path: Path) -> bool:
    return paths.BOARDS.resolve() in path.resolve().parents


def read(path: Path) -> Board:
    """A board with faults opens, to be mended. Raises BadInput for anything that is no board."""
    document = Document.read(path)
    document.raise_faults()
    board = held(document.data) if isinstance(document.data, dict) else {}
    if any(slug(key) == "game" for key in board):
        raise BadInput(f"{path.name} is not a battle, and the editor makes only those")
    if not any(key in board for key in SECTIONS):
        raise BadInput(f"{path.name} is not a board; a board has a title, a size and forces")
    if type(version := board.get("format")) is int and version > VERSION:
        raise BadInput(
            f"{path.name} is for a newer Ringbearer (format {version}); upgrade to open it"
        )
    return board


def _is_ours(path: Path, text: bytes) -> bool:
    """Whether it has no comments or layout of its own to lose."""
    with suppress(BadInput):
        return as_text(read(path)).encode() == text
    return False


def _bytes_of(path: Path) -> bytes | None:
    with suppress(FileNotFoundError, NotADirectoryError):
        return path.read_bytes()
    return None
