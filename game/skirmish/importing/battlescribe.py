"""BattleScribe's .ros and .rosz, and the same tree as New Recruit writes it in JSON."""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count
from typing import Any
from xml.etree import ElementTree

from game.core.files import too_large
from game.skirmish.importing.listed import (
    MOST_BYTES,
    MOST_DEPTH,
    MOST_ITEMS,
    Item,
    Listed,
    count_of,
    name_of,
    too_long,
)

Node = dict[str, Any]
BRANCHES = ("forces", "selections")


def unzipped(raw: bytes) -> bytes:
    """The roster in an archive. Nothing is written to disk."""
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            files = (each for each in archive.infolist() if "__MACOSX" not in each.filename)
            rosters = [each for each in files if each.filename.lower().endswith(".ros")]
            inner = _unpacked(archive, rosters[0]) if len(rosters) == 1 else b""
    except (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OverflowError, ValueError):
        raise ValueError("this archive is damaged; export it again") from None
    except RuntimeError:
        raise ValueError("this archive is locked, or oddly packed; export it as a .ros") from None
    if len(rosters) != 1:
        raise ValueError(f"this archive has {len(rosters)} .ros files; it should have one")
    if len(inner) > MOST_BYTES:
        raise ValueError(f"unpacked, {too_large(MOST_BYTES)}")
    return inner


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Other methods than these two unpack all at once, whatever limit is asked for."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError
    with archive.open(member) as file:
        return file.read(MOST_BYTES + 1)


def from_xml(text: str) -> Listed:
    if "<!DOCTYPE" in text or "<!ENTITY" in text:
        raise ValueError("this XML declares a document type, and no roster does; export it again")
    try:  # it is already decoded, whatever it declares
        root = ElementTree.fromstring(re.sub(r"\A(\s*)<\?xml.*?\?>", r"\1", text))
    except ElementTree.ParseError as error:
        cause = str(error).partition(":")[0]
        raise ValueError(
            f"this XML is damaged ({cause}); export it again", error.position[0]
        ) from None
    if _tag(root) != "roster":
        raise ValueError(f"this XML holds a '{_tag(root)[:40]}', not a roster; export the roster")
    return from_json(_as_node(root, 0, count()))


def from_json(roster: Node) -> Listed:
    return Listed(name_of(roster.get("name")), tuple(_items(roster, 0, count())))


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _as_node(element: ElementTree.Element, depth: int, seen: Iterator[int]) -> Node:
    _mind_the_limits(depth, seen)
    branches = (each for each in element if _tag(each) in BRANCHES)
    parts = {_tag(b): [_as_node(each, depth + 1, seen) for each in b] for b in branches}
    return element.attrib | parts


def _items(node: Node, depth: int, seen: Iterator[int]) -> Iterator[Item]:
    _mind_the_limits(depth, seen)
    for each in _branch(node, "selections"):
        name = name_of(each.get("name"))
        number, parts = count_of(each.get("number", 1), name), tuple(_items(each, depth + 1, seen))
        yield Item(name, number, parts, each.get("type") == "model")
    for force in _branch(node, "forces"):
        yield from _items(force, depth + 1, seen)


def _branch(node: Node, key: str) -> list[Node]:
    nodes = node.get(key) or []
    if not (isinstance(nodes, list) and all(isinstance(each, dict) for each in nodes)):
        raise ValueError(f"its '{key}' are not as a roster has them; export it again")
    return nodes


def _mind_the_limits(depth: int, seen: Iterator[int]) -> None:
    if next(seen) > MOST_ITEMS:
        raise too_long()
    if depth > MOST_DEPTH:
        raise ValueError(f"this roster is nested too deeply; the limit is {MOST_DEPTH} levels")
