"""The strict types that every YAML format is declared with."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from functools import cache
from inspect import get_annotations
from typing import Annotated, Any, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from game.core.annotations import alternatives, choices_of, keys_of, part_of


class Spec(BaseModel):
    """A mapping in a file. It is immutable, and a key that it does not know is a fault.

    Keys and fixed choices may be typed in any letter case, and with `-` or a space for `_`.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        """Evaluates postponed annotations once. Pydantic would do so again for each subclass."""
        super().__pydantic_init_subclass__(**kwargs)
        if any(isinstance(each, str) for each in get_annotations(cls).values()):
            with suppress(NameError):
                cls.__annotations__ = get_annotations(cls, eval_str=True)

    @model_validator(mode="before")
    @classmethod
    def _forgive_spelling(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        keys = keys_of(cls)
        tidied = {}
        for typed, value in given.items():
            key = as_spelt_in(keys, typed)
            if key != typed and (key in given or key in tidied):
                key = typed  # given twice: leave this one to be reported
            tidied[key] = respell_choices(keys[key], value) if key in keys else value
        return tidied


def _on_one_line(name: str) -> str:
    if not name.strip():
        raise ValueError("this name is blank; fill it in")
    return " ".join(unicodedata.normalize("NFC", name).split())


def _without(unit: str) -> BeforeValidator:
    """Lets a number be written with its unit."""
    written = re.compile(
        rf"\s*(-?(?:\d{{1,9}}(\.\d{{0,20}})?|(\.\d{{1,20}})))\s*(?:{unit})\s*", re.I
    )

    def bare(given: Any) -> Any:
        found = written.fullmatch(given) if isinstance(given, str) else None
        return given if found is None else (float if found[2] or found[3] else int)(found[1])

    return BeforeValidator(bare)


IN_INCHES = _without(r"""["”“″]|''|in\.?|inch|inches""")
IN_MILLIMETRES = _without("mm")

Whole = Annotated[int, Field(strict=True)]
Count = Annotated[int, Field(strict=True, ge=0, le=1000)]
DieFace = Annotated[int, Field(strict=True, ge=1, le=6), _without(r"\+")]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=-1000, le=1000), IN_INCHES]
Length = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=0, le=1000), IN_INCHES]
Size = Annotated[float, Field(strict=True, allow_inf_nan=False, gt=0, le=1000), IN_INCHES]
Flag = Annotated[bool, Field(strict=True)]
Name = Annotated[str, Field(strict=True, min_length=1, max_length=80), AfterValidator(_on_one_line)]
Text = Annotated[str, Field(strict=True, max_length=2000)]
XY = tuple[Number, Number]


def as_spelt_in(names: Iterable[Any], typed: Any) -> Any:
    """The name that differs from `typed` only in case and separators, or else `typed` itself.

    >>> as_spelt_in(["from_turn", "roll"], "From Turn")
    'from_turn'
    """
    if not isinstance(typed, str) or typed in names:
        return typed
    return next((name for name in names if _folded(name) == _folded(typed)), typed)


def respell_choices(annotation: Any, value: Any) -> Any:
    """`value`, with its enum and Literal choices spelt as `annotation` spells them."""
    if isinstance(value, str):
        return as_spelt_in(choices_of(annotation), value)
    if not isinstance(value, list | tuple | dict):
        return value
    for member in alternatives(annotation):
        origin = get_origin(member)
        if isinstance(value, dict):
            if isinstance(origin, type) and issubclass(origin, Mapping):
                return _respell_mapping(value, *get_args(member))
        elif origin in (tuple, list, set, frozenset, Sequence):
            items = [respell_choices(part_of(member, n), item) for n, item in enumerate(value)]
            return tuple(items) if isinstance(value, tuple) else items
    return value


def sound_keys(kind: type[Spec], given: Any) -> dict[str, Any]:
    """What can still be used of a faulty mapping: the keys that are valid by themselves."""
    sound: dict[str, Any] = {}
    for typed, value in given.items() if isinstance(given, dict) else ():
        if (key := as_spelt_in(kind.model_fields, typed)) in kind.model_fields:
            with suppress(ValidationError):
                spelt = respell_choices(kind.model_fields[key].annotation, value)
                sound.setdefault(key, _key_adapter(kind, key).validate_python(spelt))
    return sound


@cache
def _key_adapter(kind: type[Spec], key: str) -> TypeAdapter[Any]:
    return TypeAdapter(kind.model_fields[key].rebuild_annotation())


def _respell_mapping(given: dict[Any, Any], keys: Any, values: Any = Any) -> dict[Any, Any]:
    tidied: dict[Any, Any] = {}
    for typed, value in given.items():
        key = respell_choices(keys, typed)
        tidied[typed if key in given or key in tidied else key] = respell_choices(values, value)
    return tidied


def _folded(name: Any) -> str:
    text = str(name.value if isinstance(name, Enum) else name)
    return "_".join(text.casefold().replace("-", " ").split())
