"""YAML text as a tree of plain values that remember their lines.

The tree is built from the parser's events, so the limits apply while the text is being read:
no file can exhaust the stack or the memory first.
"""

import re
from dataclasses import dataclass, replace
from typing import Any, NoReturn

import yaml

from game.core.errors import BadFile, Fault
from game.core.files import too_large

MOST_BYTES = 1_000_000
MOST_NESTING = 20
MOST_NODES = 100_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"this is nested too deeply; the limit is {MOST_NESTING} levels"
_STANDARD = "tag:yaml.org,2002:"
_TAGS = {_STANDARD + tag for tag in ("str", "int", "float", "bool", "null", "seq", "map")}
_WORDS = {
    **dict.fromkeys(("true", "yes", "on"), True),
    **dict.fromkeys(("false", "no", "off"), False),
    **dict.fromkeys(("null", "~", ""), None),
}
_WHOLE = re.compile(r"[-+]?[0-9]{1,30}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,30}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,2})?")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Node:
    """A scalar, a list of nodes or a dict of nodes. A dict's entries have their keys' lines."""

    value: Any
    line: int
    size: int = 1
    nesting: int = 0

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


def parse(text: str, name: str) -> tuple[Node, list[Fault]]:
    """The tree, and the faults that did not stop the reading. Raises BadFile for the others."""
    if len(text) > MOST_BYTES:
        raise BadFile([Fault(name, None, too_large(MOST_BYTES))])
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if odd := _UNPRINTABLE.search(text):
        message = f"there is an invisible character here (U+{ord(odd[0]):04X}); retype the line"
        raise BadFile([Fault(name, text.count("\n", 0, odd.start()) + 1, message)])
    reader = _Reader(text, name)
    try:
        return reader.document(), reader.faults
    except yaml.MarkedYAMLError as error:
        reader.refuse(*_syntax_fault(error, text.split("\n")))


def scalar(text: str) -> Any:
    """What unquoted text means. Only everyday numbers are numbers: no octal, times or dates.

    >>> [scalar(text) for text in ("010", "1.5", "No", "12:30", "2026-03-25")]
    [10, 1.5, False, '12:30', '2026-03-25']
    """
    if _WHOLE.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return _WORDS.get(text.lower(), text)


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self.events = yaml.parse(text, _LOADER)
        self.name = name
        self.faults: list[Fault] = []
        self.anchors: dict[str, Node | None] = {}  # None while the anchored value is being read
        self.size = 0

    def refuse(self, line: int | None, message: str) -> NoReturn:
        raise BadFile([*self.faults, Fault(self.name, line, message)]) from None

    def document(self) -> Node:
        root = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), depth=0)
                if node.value is None:
                    continue
                if root:
                    self.refuse(_line(event), "a second document starts here; remove the '---'")
                root = node
        return root or self.refuse(1, "this file is empty")

    def node(self, event: Any, depth: int) -> Node:
        line, before = _line(event), self.size
        if isinstance(event, yaml.AliasEvent):
            node = self.alias(event.anchor or "", line)
            self.count(line, node.size, depth + node.nesting)
            return node
        if event.tag and event.tag not in _TAGS:
            tag = event.tag.replace(_STANDARD, "!!")
            self.refuse(line, f"unknown tag '{tag}'; remove it, or put the text in quotes")
        if event.anchor:
            self.anchors[event.anchor] = None
        if isinstance(event, yaml.ScalarEvent):
            self.count(line, 1 + len(event.value) // 100, depth)  # a long text counts as many
            is_text = event.tag == _STANDARD + "str" if event.tag else event.style
            value, nesting = event.value if is_text else scalar(event.value), 0
        else:
            self.count(line, 1, depth + 1)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = self.sequence(depth + 1) if is_list else self.mapping(depth + 1)
            children = value.values() if isinstance(value, dict) else value
            nesting = 1 + max((child.nesting for child in children), default=0)
        node = Node(value, line, self.size - before, nesting)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def count(self, line: int, size: int, depth: int) -> None:
        self.size += size
        if depth > MOST_NESTING:
            self.refuse(line, _TOO_DEEP)
        if self.size > MOST_NODES:
            self.refuse(line, f"too many values, counting aliases; the limit is {MOST_NODES:,}")

    def alias(self, anchor: str, line: int) -> Node:
        if anchor not in self.anchors:
            self.refuse(line, f"no '&{anchor}' comes before '*{anchor}'; add it, or use quotes")
        node = self.anchors[anchor] or self.refuse(line, f"'*{anchor}' refers to itself")
        return replace(node, line=line)

    def sequence(self, depth: int) -> list[Node]:
        items = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            label = self.node(event, depth)
            if label.nesting:
                self.refuse(label.line, "a key should be a word; look for doubled brackets")
            key = event.value if isinstance(event, yaml.ScalarEvent) else str(label.value)
            node = replace(self.node(next(self.events), depth), line=label.line)
            if key == "<<":
                merged = self.merge(node) | merged
            elif key in own:
                message = f"duplicate key '{key}', first given on line {own[key].line}; keep one"
                self.faults.append(Fault(self.name, node.line, message))
            else:
                own[key] = node
        return merged | own

    def merge(self, node: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(source.value, dict):
                self.refuse(node.line, "'<<' should be followed by an alias of keys and values")
            merged = source.value | merged
        return merged


def _line(event: Any) -> int:
    return event.start_mark.line + 1


def _syntax_fault(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line to look at and what to do there, in place of the parser's own terms."""
    problem, context = error.problem or "", error.context or ""
    found = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    began = min(error.context_mark.line + 1, found) if error.context_mark else found
    text = lines[found - 1]
    if "nesting" in problem:  # libyaml reads ahead, and may reach its own limit first
        return found, _TOO_DEEP
    if re.match(r"[ -]*\t", text) or "'\\t'" in problem:
        return found, "YAML does not allow a tab here; indent with spaces"
    for number, line in enumerate(lines[:found], 1):
        if re.search("^[ -]*\xa0|:\xa0|^[^:]*\xa0:", line) and number >= began - 1:
            return number, "this line has a no-break space in it; retype it as a plain space"
    if text.startswith("```"):
        return found, "this line is Markdown, not YAML; remove it, and its twin at the end"
    if "escape" in problem or "hex" in problem:
        return found, "a backslash in double quotes is special; use single quotes"
    if "quoted scalar" in context:
        return began, "this quotation mark is never closed; add the closing one"
    if "flow" in context:
        return began, "a [ or { is left open here; look for a missing bracket, comma or quotes"
    if "simple key" in context:
        return began, "this line should read 'key: value'; add the colon and a space after it"
    if "mapping values" in problem:
        if text.count(":") > 1:
            return found, "this value has a colon in it; put the value in quotes"
        return found, "a key cannot start here; check its indentation, and the colon above it"
    if "block mapping" in context or "block collection" in context:
        return found, "this line does not fit those above it; check its indentation and quotes"
    return found, f"this is not valid YAML ({problem}); if it is text, put it in quotes"
