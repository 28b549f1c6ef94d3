"""The folder of saved games: those that people name, and an autosave of each recent game."""

import re
import unicodedata
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from game import catalogue, kinds
from game.core import saves, saving
from game.core.errors import BadFile, BadInput
from game.core.match import Seat
from game.core.words import sentence, titled
from game.recording import Recording
from game.ui.front.seats import AnyMatch, Titles, people, titles_in, versus

AUTOSAVE = ".auto.json"
PLAYED, WON = "played", "won"  # how a game was finished; only the computer's defeat is a win
MOST_AUTOSAVES, MOST_FINISHED = 20, 10
LONGEST_NAME = 40

_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*%.]')
_FINISHED = re.compile(rf"(.+)-\w{{8}}\.({PLAYED}|{WON}){re.escape(AUTOSAVE)}")
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # not file names on Windows


@dataclass(frozen=True)
class SavedGame:
    """One file in the folder. If it cannot be read, `fault` says why."""

    path: Path
    time: datetime
    title: str = ""
    turn: int = 0
    players: str = ""
    ending: str = ""  # why it is over, if it is
    fault: str = ""

    @property
    def is_autosave(self) -> bool:
        return self.path.name.endswith(AUTOSAVE)

    @property
    def name(self) -> str:
        if self.fault:
            return self.path.name
        return "Autosave" if self.is_autosave else unquote(self.path.stem)

    @property
    def progress(self) -> str:
        return "finished" if self.ending else f"turn {self.turn}" if self.turn else "deployment"


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder, self.campaigns = folder, folder.with_name("campaigns")

    def games(self) -> list[SavedGame]:
        """Newest first."""
        return [_read(path, time) for time, path in self._files()]

    def latest_unfinished(self) -> SavedGame | None:
        """The game that was played last, unless it was played to its end."""
        for time, path in self._autosaves():
            if _FINISHED.fullmatch(path.name):
                break
            if not (game := _read(path, time)).fault:
                return None if game.ending else game
        return None

    def honours(self) -> dict[str, str]:
        """PLAYED or WON, by the id of each game that has been finished."""
        return {game_id: honour for game_id, (honour, _) in self._best().items()}

    def path_for(self, name: str) -> Path:
        return self.folder / f"{file_stem(name)}.json"

    def new_autosave(self, game_id: str, honour: str = "") -> Path:
        """A finished game has its `honour` in its name, so that the map need open no file."""
        stem = f"{file_stem(game_id[:LONGEST_NAME])}-{uuid.uuid4().hex[:8]}"
        return self.folder / f"{stem}{'.' * bool(honour)}{honour}{AUTOSAVE}"

    def prune(self) -> None:
        """Drop the oldest autosaves, but not the best result of any game. An unreadable one may
        be a newer version's, and stays."""
        autosaves, best = self._autosaves(), {path for _, path in self._best().values()}
        finished = [each for each in autosaves if _FINISHED.fullmatch(each[1].name)]
        begun = [each for each in autosaves if each not in finished]
        for time, path in begun[MOST_AUTOSAVES:] + finished[MOST_FINISHED:]:
            if path not in best and not _read(path, time).fault:
                with suppress(OSError):
                    path.unlink()

    def _best(self) -> dict[str, tuple[str, Path]]:
        """Of each game, the latest win, or else the latest that was finished."""
        best: dict[str, tuple[str, Path]] = {}
        for _, path in reversed(self._autosaves()):
            if found := _FINISHED.fullmatch(path.name):
                game_id, honour = unquote(found[1]), found[2]
                if honour == WON or game_id not in best or best[game_id][0] != WON:
                    best[game_id] = honour, path
        return best

    def _autosaves(self) -> list[tuple[float, Path]]:
        return [(time, path) for time, path in self._files() if path.name.endswith(AUTOSAVE)]

    def _files(self) -> list[tuple[float, Path]]:
        saving.wait()
        found = []
        with suppress(OSError):
            for path in self.folder.iterdir():
                with suppress(OSError):
                    if not path.name.startswith(".") and not path.is_dir():
                        found.append((path.lstat().st_mtime, path))
        return sorted(found, reverse=True)


class Autosave:
    """Keeps one match on the shelf, from its first action to its result."""

    def __init__(
        self, shelf: Shelf, match: AnyMatch, warn: Callable[[str], object], path: Path | None
    ) -> None:
        """`path` is the autosave that the match was opened from, if it was."""
        self._shelf, self._warn = shelf, warn
        self._path = path or shelf.new_autosave(match.game.id)
        self._at_first = _extent(match)
        self.has_file = path is not None
        self._warned = False
        self._saver = saving.Saver(self._path)
        self._is_sound = False  # the disk has taken a save, and refused none since
        self._refused = False

    @property
    def is_behind(self) -> bool:
        """Whether the disk refused the latest change."""
        saving.wait()
        return self._refused or self._saver.has_failed

    def keep(self, match: AnyMatch) -> None:
        untouched = _extent(match) == self._at_first and not match.result
        if untouched and not self.has_file:
            return
        try:
            self._write(match)
            self._is_sound, self._refused = True, False
        except OSError as error:
            if not self._warned:
                self._warn(f"The game cannot be autosaved: {reason(error)}. You can play on.")
            self._warned = self._refused = True
            self._is_sound = False

    def _write(self, match: AnyMatch) -> None:
        """In the background, except the first and the last, and while the disk is in doubt."""
        if match.result:
            saving.wait()
            saves.save(match, self._shelf.new_autosave(match.game.id, _honour(match)))
            self._path.unlink(missing_ok=True)
            self._shelf.prune()
            self.has_file = False
            return
        if self._is_sound and not self._saver.has_failed:
            self._saver.save_soon(match)
            return
        self._saver.save_now(match)
        if not self.has_file:
            self._shelf.prune()
        self.has_file = True


def open_game(game: SavedGame) -> AnyMatch:
    """Raises BadInput, with a sentence that says why not."""
    from game.ai.players import PLAYERS  # the menu opens sooner without them

    try:
        match = catalogue.load_match(game.path)
    except BadFile as error:
        raise BadInput(cause(error)) from error
    for seat in match.seats.values():
        if not seat.is_human and seat.player not in PLAYERS:
            raise BadInput(
                f"It needs the computer player '{seat.player}', which this edition lacks."
            )
    return match


def open_recording(game: SavedGame) -> Recording:
    """Raises BadInput, with a sentence that says why not."""
    try:
        return Recording.read(game.path)
    except BadFile as error:
        raise BadInput(cause(error)) from error


def file_stem(name: str) -> str:
    """A typed name as any system can store it. Different names stay different.

    >>> file_stem(" Éowyn’s  stand "), file_stem("../a:b"), file_stem("Con")
    ('Éowyn’s stand', '%2E%2E%2Fa%3Ab', '%43on')
    """
    tidy = " ".join(unicodedata.normalize("NFC", name).split())
    if _DEVICE.fullmatch(tidy):
        return _escaped(tidy[0]) + tidy[1:]
    return _UNSAFE.sub(lambda found: _escaped(found[0]), tidy)


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _honour(match: AnyMatch) -> str:
    winner, persons = match.result.winner if match.result else None, people(match)
    return WON if winner in persons and len(persons) < len(match.seats) else PLAYED


def _extent(match: AnyMatch) -> tuple[int, int]:
    """How far it has gone. A correction adds events without an answer."""
    return len(match.answers), len(match.game.events)


def _escaped(character: str) -> str:
    return f"%{ord(character):02X}"


def cause(error: BadFile) -> str:
    return sentence(error.faults[0].message) + "."


def _titles(record: Mapping[str, Any]) -> Titles:
    """A battle's are read as they are written, since its whole board is slow to check."""
    if record["game"] in kinds.SETUPS:
        return titles_in(kinds.saved_scenario(record["game"], record["setup"], record["title"]))
    forces = record["setup"].get("board", {}).get("forces", {})
    return lambda seat: str(forces.get(seat, {}).get("name") or titled(seat))


def _read(path: Path, modified: float) -> SavedGame:
    time = datetime.fromtimestamp(max(0, modified))
    try:
        record = saves.read(path)
        seats = {name: Seat(s["player"], s["name"]) for name, s in record["seats"].items()}
        players = versus(
            seats, [[name] for name in seats] if len(seats) == 2 else [seats], _titles(record)
        )
        variants = record["setup"].get("board", {}).get("variants", {})
        if record["game"] in kinds.SETUPS:  # a battle's save keeps only the one being played
            variants = {i: v for i, v in variants.items() if i == record["setup"].get("variant")}
        title = ": ".join([str(record["title"]), *(each["title"] for each in variants.values())])
        ending = str(record["result"]["reason"]) if record["result"] else ""
        return SavedGame(path, time, title, int(record["turn"]), players, ending)
    except BadFile as error:
        return SavedGame(path, time, fault=cause(error))
    except (AttributeError, BadInput, KeyError, OverflowError, TypeError, ValueError):
        return SavedGame(path, time, fault="This save is damaged.")
