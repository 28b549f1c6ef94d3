"""Reading text however it was saved, and writing files that are never left half written."""

import codecs
import os
import re
import stat
import uuid
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.core.errors import BadFile, Fault

YAML = (".yaml", ".yml")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, with every line ending made a line feed."""
    try:
        return decode(read_bytes(path, limit))
    except ValueError as error:
        raise BadFile([Fault(str(path), None, str(error))]) from None


def read_bytes(path: Path, limit: int) -> bytes:
    """Raises BadFile, naming the cause."""
    try:
        return _read_bytes(path, limit)
    except FileNotFoundError:
        cause = "there is no such file"
    except PermissionError:
        cause = "you do not have permission to read this file"
    except OSError as error:
        cause = f"this file cannot be read: {error.strerror or error}"
    except ValueError as error:
        cause = str(error)
    raise BadFile([Fault(str(path), None, cause)])


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves either the whole new file or the old one untouched. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """By name, without the hidden ones. A folder that is missing or unreadable has none."""
    with suppress(OSError):
        visible = (path for path in folder.iterdir() if not path.name.startswith("."))
        return sorted(path for path in visible if path.suffix.lower() in suffixes)
    return []


def free_path(
    folder: Path, stem: str, suffix: str, joint: str = "-", own: Path | None = None
) -> Path:
    """One that no file has, unless it is `own`. From the second on, they are numbered."""
    numbers = (f"{joint}{number}" if number > 1 else "" for number in count(1))
    choices = (folder / f"{stem}{number}{suffix}" for number in numbers)
    return next(path for path in choices if path == own or not os.path.lexists(path))


def too_large(limit: int) -> str:
    size = f"{limit // 1_000_000} MB" if limit >= 1_000_000 else f"{limit:,} bytes"
    return f"this file is too large; the limit is {size}"


def _read_bytes(path: Path, limit: int) -> bytes:
    mode = path.stat().st_mode  # look before opening, which on a pipe would wait for ever
    if stat.S_ISDIR(mode):
        raise ValueError("this is a folder; name a file in it")
    if not stat.S_ISREG(mode):
        raise ValueError("this is a device or a pipe, not an ordinary file")
    with path.open("rb") as file:
        raw = file.read(limit + 1)
    if len(raw) > limit:
        raise ValueError(too_large(limit))
    return raw


def decode(raw: bytes) -> str:
    """Raises ValueError if it is not text."""
    for encoding in _likely_encodings(raw):
        with suppress(UnicodeDecodeError):
            text = raw.decode(encoding).removesuffix("\x1a")  # the end-of-file mark of DOS
            if not _CONTROL_CHARACTER.search(text):
                return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise ValueError("this is a binary file, not text; save it as plain text in UTF-8")


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # In UTF-16, one byte of every Latin letter is zero.
    even, odd = raw[0::2].count(0), raw[1::2].count(0)
    if max(even, odd) > len(raw) / 4:
        return ("utf-16-be",) if even > odd else ("utf-16-le",)
    return "utf-8", "cp1252"
