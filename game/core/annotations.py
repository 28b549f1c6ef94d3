"""What a type annotation allows: its alternatives, keys, items and fixed choices."""

import dataclasses
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel


def alternatives(annotation: Any) -> list[Any]:
    """The members of a union, without None and without their constraints.

    >>> alternatives(Annotated[int, "small"] | str | None)
    [<class 'int'>, <class 'str'>]
    """
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return alternatives(arguments[0])
    if origin in (Union, UnionType):
        return [each for member in arguments for each in alternatives(member)]
    return [] if annotation is NoneType else [annotation]


def keys_of(annotation: Any) -> dict[str, Any]:
    """The keys of a model or dataclass as a file writes them, with their types."""
    return _keys_of_class(annotation) if isinstance(annotation, type) else {}


@cache
def _keys_of_class(cls: type) -> dict[str, Any]:
    if issubclass(cls, BaseModel):
        return {field.alias or name: field.annotation for name, field in cls.model_fields.items()}
    if dataclasses.is_dataclass(cls):
        hints = get_type_hints(cls)
        return {field.name: hints[field.name] for field in dataclasses.fields(cls)}
    return {}


def part_of(annotation: Any, step: str | int) -> Any:
    """The type of what is found at a key or an index, or Any if that is not known."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal or not arguments:
        return keys_of(annotation).get(str(step), Any)
    if origin is tuple and arguments[-1] is not ...:
        return arguments[step] if isinstance(step, int) and step < len(arguments) else Any
    return arguments[0] if origin is tuple else arguments[-1]


def choices_of(annotation: Any) -> list[Any]:
    """The values that an enum or a Literal allows. Other types have none."""
    choices: list[Any] = []
    for member in alternatives(annotation):
        if get_origin(member) is Literal:
            choices += get_args(member)
        elif isinstance(member, type) and issubclass(member, Enum):
            choices += member
    return choices
