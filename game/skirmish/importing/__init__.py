"""Reading the rosters that other programs export."""

from pathlib import Path

from game.core.errors import BadFile, Fault
from game.core.files import decode, read_bytes
from game.skirmish.importing import battlescribe, list_builder
from game.skirmish.importing.listed import MOST_BYTES, Listed
from game.skirmish.importing.matching import Imported, match

__all__ = ["SUFFIXES", "Imported", "read"]

SUFFIXES = (".ros", ".rosz", ".json")


def read(path: Path) -> Imported:
    """By what the file holds, whatever it is called. Raises BadFile, naming the cause."""
    raw = read_bytes(path, MOST_BYTES)
    try:
        return match(_listed(raw), path.stem)
    except RecursionError:
        raise BadFile([Fault(str(path), None, "this file is nested too deeply")]) from None
    except ValueError as cause:
        line = cause.args[1] if cause.args[1:] else None
        raise BadFile([Fault(str(path), line, str(cause.args[0]))]) from None


def _listed(raw: bytes) -> Listed:
    text = decode(battlescribe.unzipped(raw) if raw.startswith(b"PK") else raw)
    first = text.lstrip()[:1]
    if first == "<":
        return battlescribe.from_xml(text)
    if first in ("{", "["):
        data = list_builder.parsed(text)
        is_a_tree = isinstance(data, dict) and isinstance(data.get("roster"), dict)
        return battlescribe.from_json(data["roster"]) if is_a_tree else list_builder.read(data)
    what = "this is not a roster from another program" if first else "this file is empty"
    raise ValueError(f"{what}; export a .ros, a .rosz or the list builder's JSON")
