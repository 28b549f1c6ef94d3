"""A YAML file being checked, which gathers every fault with the line that it is on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.core import yamltree
from game.core.complaints import MOST_FAULTS, explain
from game.core.errors import BadFile, Fault
from game.core.files import read_text
from game.core.schema import as_spelt_in, respell_choices

T = TypeVar("T")

_FROM_THE_FILE: Any = object()
_ABSENT = object()


class Document:
    """Plain data, and the faults found in it so far.

    A place in it, `where`, is the keys and indexes that lead there.

    >>> document = Document.parse("title: Bree\\nsize: large", "bree.yaml")
    >>> document.validate(str, ["title"])
    'Bree'
    >>> document.fault(["size"], "give it in inches")
    >>> print(*document.faults)
    bree.yaml:2: give it in inches
    """

    def __init__(self, data: Any, name: str, tree: yamltree.Node | None = None) -> None:
        self.name = name
        self.data = data
        self.faults: list[Fault] = []
        self.complaints = 0  # calls of `fault`, repeats included
        self._tree = tree

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises BadFile if the file cannot be read as YAML at all."""
        return cls.parse(read_text(path, yamltree.MOST_BYTES), str(path))

    @classmethod
    def parse(cls, text: str, name: str) -> Self:
        """Raises BadFile if the text cannot be read as YAML at all."""
        tree, faults = yamltree.parse(text, name)
        document = cls(tree.plain(), name, tree)
        document.faults += faults
        return document

    @classmethod
    def of(cls, data: Any, name: str) -> Self:
        """Data that was parsed earlier, as kept in a save. Its faults have no line."""
        return cls(data, name)

    def rearranged(self, parts: Mapping[str, tuple[Sequence[str | int], Any]]) -> Self:
        """A mapping made from parts of this document: for each key, a place here and its value.

        It starts with no faults, and those that it gathers are at the lines of the original.
        """
        nodes = {key: self._node(where) for key, (where, _) in parts.items()}
        data = {key: value for key, (_, value) in parts.items()}
        return type(self)(data, self.name, self._tree and replace(self._tree, value=nodes))

    def fault(self, where: Sequence[str | int], message: str) -> None:
        """Records a fault at the line of `where`, or of as much of it as exists.

        Raises BadFile once there are too many to be worth listing.
        """
        node = self._node(where)
        fault = Fault(self.name, node.line if node else None, " ".join(message.splitlines()))
        self.complaints += 1
        if len(self.faults) >= MOST_FAULTS:
            enough = f"checking stopped after {MOST_FAULTS} faults; mend these, then check again"
            raise BadFile([*self.faults[:MOST_FAULTS], replace(fault, message=enough)])
        if fault not in self.faults:
            self.faults.append(fault)

    def take_as(self, where: Sequence[str | int], typed: str, key: str) -> None:
        """From now on, `key` in the mapping at `where` is at the line of the misspelt `typed`."""
        node = self._node(where)
        if node and isinstance(node.value, dict) and typed in node.value:
            node.value[key] = node.value[typed]

    def validate(
        self, spec: type[T], where: Sequence[str | int] = (), data: Any = _FROM_THE_FILE
    ) -> T | None:
        """The value at `where` (or `data`) as a `spec`, or None with every fault recorded."""
        if data is _FROM_THE_FILE:
            data = self._value(where)
        hashable: Any = spec
        try:
            return _adapter(hashable).validate_python(respell_choices(spec, data))
        except ValidationError as failure:
            for place, message in explain(failure, spec, tuple(where)):
                self.fault(place, message)
            return None

    def refuse_if_newer(self, newest: int, noun: str) -> None:
        """Raises BadFile if the file's `format` is past `newest`: its other faults mean nothing."""
        version = self._value(["format"])
        if type(version) is int and version > newest:
            self.faults.clear()
            newer = f"this {noun} is for a newer Ringbearer (format {version})"
            self.fault(["format"], f"{newer}; upgrade to open it")
            self.raise_faults()

    def raise_faults(self) -> None:
        """Raises BadFile if any fault has been recorded."""
        if self.faults:
            raise BadFile(self.faults)

    def _value(self, where: Sequence[str | int]) -> Any:
        value = self.data
        for step in where:
            if (value := _child(value, step)) is _ABSENT:
                return None
        return value

    def _node(self, where: Sequence[str | int]) -> yamltree.Node | None:
        if (node := self._tree) is None:
            return None
        for step in where:
            if (child := _child(node.value, step)) is _ABSENT:
                break
            node = child
        return node


def _child(parent: Any, step: str | int) -> Any:
    if isinstance(parent, dict):
        return parent.get(as_spelt_in(parent, str(step)), _ABSENT)
    if isinstance(parent, list | tuple) and isinstance(step, int) and 0 <= step < len(parent):
        return parent[step]
    return _ABSENT


@cache
def _adapter(spec: Any) -> TypeAdapter[Any]:
    return TypeAdapter(spec)
