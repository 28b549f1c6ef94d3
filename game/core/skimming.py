"""A few keys from the top of a YAML file, without the cost of parsing the rest."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core import yamltree
from game.core.errors import BadFile
from game.core.files import read_text

_BLOCK = re.compile(r"^(\w+):.*(?:\n(?![^\s#-]).*)*", re.MULTILINE)
_UNUSUAL = re.compile(r"^(?![\s#]|- |[a-z_]+:|\Z)", re.MULTILINE)
_ENTRY = re.compile(r"^( +)[^\s#].*?:(?=\s|$)", re.MULTILINE)


def skim(path: Path, keys: Collection[str], outlined: Collection[str] = ()) -> Any:
    """The file's data, with at least `keys` in it, and the keys of each mapping in `outlined`.

    A file that is laid out unusually is read in full. Raises BadFile if that fails.
    """
    text = read_text(path, yamltree.MOST_BYTES)
    if not _UNUSUAL.search(text):
        blocks = {found[1]: found[0] for found in _BLOCK.finditer(text)}
        kept = [blocks[key] for key in keys if key in blocks]
        kept += [_outline(blocks[key]) for key in outlined if key in blocks]
        with suppress(BadFile):  # as when one of them uses an anchor from elsewhere
            return yamltree.parse("\n".join(kept), str(path))[0].plain()
    return yamltree.parse(text, str(path))[0].plain()


def _outline(block: str) -> str:
    r"""
    >>> _outline("variants:\n  night:\n    title: Night\n  day: {title: Day}")
    'variants:\n  night:\n  day:'
    """
    head, _, body = block.partition("\n")
    entries = list(_ENTRY.finditer(body))
    if head.partition(":")[2].partition("#")[0].strip() or "<<" in body:
        return block
    return "\n".join([head, *(entry[0] for entry in entries if entry[1] == entries[0][1])])
