"""Saves: one JSON file holding a game's set-up, its last checkpoint, and its log.

A checksum covers every value, so damage is refused at once instead of surfacing turns later.
"""

import json
import zlib
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from traceback import walk_tb
from typing import Any, NamedTuple

from pydantic import ValidationError

from game.core import jsonfile
from game.core.decisions import Answer
from game.core.errors import BadFile, BadInput, Fault, Illegal
from game.core.events import Event
from game.core.files import read_text, write_atomically
from game.core.game import Game, Mark, Result
from game.core.match import Match, Seat

FORMAT = "ringbearer-save"
VERSION = 1
MOST_BYTES = 50_000_000
CAMPAIGN = "campaign"  # a save of the road between the games, each of which has its own

Opener = Callable[[Mapping[str, Any], Mapping[str, Any], Sequence[Event], str], Game[Any]]
"""Makes a game from a save's set-up, checkpoint, log up to that checkpoint, and file name."""


@dataclass(frozen=True)
class Moment:
    """All that a save holds. It costs nothing to take, and later play does not change it."""

    game: Game[Any]  # only for what never changes
    seats: Mapping[str, Seat]
    turn: int
    result: Result | None
    mark: Mark[Any]
    log: Sequence[Event]  # a game only adds to its log; to go back, it starts another
    length: int

    @classmethod
    def of(cls, match: Match[Any]) -> "Moment":
        game, log = match.game, match.game.events
        return cls(game, dict(match.seats), game.state.turn, game.result, game.mark, log, len(log))


class _Draft(NamedTuple):
    """How far an encoding had got."""

    events: int
    last: Event | None
    lines: int  # in bytes
    summed: int


class Scribe:
    """Encodes one moment after another, and of each log only the events that are new.

    The old part goes only through `join` and `crc32`, which let other threads run meanwhile.
    """

    def __init__(self) -> None:
        self._lines = self._summed = b""  # the log as it is written, and as the checksum takes it
        self._drafts = [_Draft(0, None, 0, 0)]

    def save(self, moment: Moment, path: Path) -> None:
        """Raises OSError if the disk refuses; whatever was at `path` is then untouched."""
        write_atomically(path, self.encode(moment))

    def encode(self, moment: Moment) -> bytes:
        self._catch_up(moment.log, moment.length)
        head = json.dumps(_head(moment)).encode()
        middle = f', "checksum": "{_digest(head, self._summed)}", "events": [\n'.encode()
        return b"".join([head[:-1], middle, self._lines, b"\n]}\n"])

    def _catch_up(self, log: Sequence[Event], length: int) -> None:
        drafts = self._drafts
        while (n := drafts[-1].events) and (n > length or log[n - 1] is not drafts[-1].last):
            drafts.pop()  # it has been undone
        kept = drafts[-1]
        new = [event.as_json for event in log[kept.events : length]]
        lines = ",\n".join(["", *new] if kept.events else new)
        self._lines = b"".join([self._lines[: kept.lines], lines.encode()])
        self._summed = b"".join([self._summed[: kept.summed], "".join(new).encode()])
        if new:
            drafts.append(_Draft(length, log[length - 1], len(self._lines), len(self._summed)))


def dumps(match: Match[Any]) -> str:
    return Scribe().encode(Moment.of(match)).decode()


def checksum(record: Mapping[str, Any]) -> str:
    """Of a save's values, in their order. Spacing, line endings and encoding do not count."""
    head = {key: value for key, value in record.items() if key not in ("checksum", "events")}
    return _digest(json.dumps(head).encode(), "".join(map(json.dumps, record["events"])).encode())


def save(match: Match[Any], path: Path) -> None:
    """Raises OSError if the disk refuses; whatever was at `path` is then untouched."""
    Scribe().save(Moment.of(match), path)


def read(path: Path) -> dict[str, Any]:
    """A save's contents, known to be of a version that we can open."""
    return parse(read_text(path, MOST_BYTES), str(path))


def parse(text: str, name: str) -> dict[str, Any]:
    return jsonfile.parse(text, name, FORMAT, VERSION, "saved game", "save")


def restore(record: Mapping[str, Any], name: str, openers: Mapping[str, Opener]) -> Match[Any]:
    """The match as it was saved; or at its checkpoint, if the answers since no longer apply."""
    with opening(record, name, openers):
        length = record["log_length"]
        events = [Event.from_record(each) for each in record["events"][:length]]
        if len(events) != length:
            raise ValueError("its log is cut short")
        game = openers[record["game"]](record["setup"], record["checkpoint"], events, name)
        _catch_up(game, [Answer(offer, value) for offer, value in record["answers"]])
        return Match(game, seats_in(record))


def seats_in(record: Mapping[str, Any]) -> dict[str, Seat]:
    return {seat: Seat(str(s["player"]), str(s["name"])) for seat, s in record["seats"].items()}


@contextmanager
def opening(record: Mapping[str, Any], name: str, kinds: Container[str]) -> Iterator[None]:
    """Checks a save, and turns whatever goes wrong in using it into a BadFile.

    The rules can trip over nonsense in any way, and so can a bug of ours over a sound save. An
    error that might be either says so, with the place to report, and is the refusal's `__cause__`.
    """
    try:
        if record["checksum"] != checksum(record):
            raise ValueError("it has been changed since it was saved")
        if record["game"] == CAMPAIGN and CAMPAIGN not in kinds:
            raise _refusal(name, "this is a whole campaign; continue it from Campaign on the menu")
        if record["game"] not in kinds:
            raise _refusal(name, f"a save of '{record['game']}', which this Ringbearer lacks")
        yield
    except KeyError as error:
        raise _refusal(name, f"this save is damaged ({error} is missing or unknown)") from error
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise _refusal(name, f"this save is damaged ('{place}' cannot be read)") from error
    except BadFile:
        raise
    except (BadInput, ValueError) as error:
        raise _refusal(name, f"this save is damaged ({error})") from error
    except Exception as error:
        either = "this save is damaged, or else Ringbearer has a bug"
        raise _refusal(name, f"{either} ({_whereabouts(error)})") from error


def _catch_up(game: Game[Any], answers: Sequence[Answer]) -> None:
    checkpoint, events = Mark(game.mark.checkpoint, game.mark.log_length), list(game.events)
    try:
        for given, answer in enumerate(answers):
            if len(game.mark.answers) != given:
                raise Illegal("The action is over, so the other answers were not meant for this.")
            game.answer(answer)
    except Illegal:
        game.resume(checkpoint, events)


def _head(moment: Moment) -> dict[str, Any]:
    game, mark = moment.game, moment.mark
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.kind,
        "id": game.id,
        "title": game.title,
        "turn": moment.turn,
        "result": asdict(moment.result) if moment.result else None,
        "seats": {name: asdict(seat) for name, seat in moment.seats.items()},
        "setup": game.setup_record(),
        "checkpoint": game.state_record(mark.checkpoint),
        "log_length": mark.log_length,
        "answers": [[answer.offer, answer.value] for answer in mark.answers],
    }


def _digest(head: bytes, events: bytes) -> str:
    return f"{zlib.crc32(events, zlib.crc32(head)):08x}"


def _whereabouts(error: Exception) -> str:
    """Its type, and the last line of our own code that it passed through."""
    trail = [(frame.f_globals.get("__name__", ""), n) for frame, n in walk_tb(error.__traceback__)]
    module, line = [step for step in trail if step[0].startswith("game.")][-1]
    return f"{type(error).__name__} in {module}, line {line}"


def _refusal(name: str, message: str) -> BadFile:
    return BadFile([Fault(name, 1, message)])
