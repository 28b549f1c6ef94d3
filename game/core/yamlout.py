"""Writing YAML as a person would: what is short on one line, and a gap between sections."""

from collections.abc import Iterator, Mapping
from math import inf
from typing import Any

import yaml

from game.core import yamltree

WIDTH = 100


def dumps(data: Mapping[str, Any]) -> str:
    """
    >>> print(dumps({"title": "No", "size": [24.0, 18], "terrain": [{"kind": "wood"}]}), end="")
    title: 'No'
    size: [24, 18]
    <BLANKLINE>
    terrain:
      - {kind: wood}
    """
    lines: list[str] = []
    was_long = False
    for key, value in data.items():
        is_long = isinstance(value, dict) or _has_a_table(value)
        lines += [""] * bool(lines and (is_long or was_long))
        lines += _entry(key, _plain(value), 0, spread=_has_a_table(value))
        was_long = is_long
    return "\n".join(lines) + "\n"


def inline(value: Any) -> str:
    """On one line, however long."""
    text = yaml.dump([_plain(value)], **_ON_ONE_LINE)
    return text.strip()[1:-1]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _quoted_if_need_be(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    """Our reader takes some words for numbers that PyYAML does not."""
    is_odd = not text.isprintable()
    style = '"' if is_odd else None if isinstance(yamltree.scalar(text), str) else "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _quoted_if_need_be)
_ON_ONE_LINE: dict[str, Any] = {
    "Dumper": _Dumper,
    "default_flow_style": True,
    "allow_unicode": True,
    "sort_keys": False,
    "width": inf,
}


def _is_mapping(value: Any) -> bool:
    return isinstance(value, dict)


def _has_a_table(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_has_a_table, value.values()))
    return isinstance(value, list) and any(map(_is_mapping, value))


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    return str(value) if isinstance(value, str) else value


def _entry(key: str, value: Any, indent: int, spread: bool = False) -> Iterator[str]:
    head, short = f"{' ' * indent}{inline(key)}:", inline(value)
    if len(head) + 1 + len(short) <= WIDTH and not spread:
        yield f"{head} {short}"
    elif isinstance(value, dict):
        yield head
        for inner, item in value.items():
            yield from _entry(inner, item, indent + 2, _has_a_table(item))
    elif isinstance(value, list) and (spread or any(map(_is_mapping, value))):
        yield head
        for item in value:
            yield from _item(item, indent + 2)
    elif isinstance(value, list):
        yield from _wrapped(f"{head} [", [f"{inline(each)}," for each in value], indent + 2, "]")
    elif isinstance(value, str) and value.isprintable() and value.split(" ") == value.split():
        yield f"{head} >-"
        yield from _wrapped(" " * (indent + 2), value.split(), indent + 2)
    else:
        yield f"{head} {short}"


def _item(value: Any, indent: int) -> Iterator[str]:
    short = f"{' ' * indent}- {inline(value)}"
    if len(short) <= WIDTH or not isinstance(value, dict):
        yield short
        return
    first, *rest = (line for key, item in value.items() for line in _entry(key, item, indent + 2))
    yield f"{' ' * indent}- {first.lstrip()}"
    yield from rest


def _wrapped(start: str, words: list[str], indent: int, close: str = "") -> Iterator[str]:
    line = start + words[0]
    for word in words[1:]:
        if len(line) + 1 + len(word) > WIDTH:
            yield line
            line = " " * indent + word
        else:
            line += f" {word}"
    yield line[:-1] + close if close else line
