"""Pydantic's errors, sifted down to one for each mistake and put in plain words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.core.annotations import alternatives, choices_of, keys_of, part_of
from game.core.schema import as_spelt_in
from game.core.spelling import shortened, suggestion

Where = tuple[str | int, ...]

MOST_FAULTS = 200

_MAPPING = "keys and values"
_KINDS = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "none": "empty",
    **dict.fromkeys(("list", "tuple", "set", "frozen_set", "iterable"), "a list"),
    **dict.fromkeys(("dict", "mapping", "model", "model_attributes", "dataclass"), _MAPPING),
}
_BOUNDS = {"gt": "more than", "ge": "at least", "lt": "less than", "le": "at most"}
_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_BAD_CHOICE = ("enum", "literal_error")


@dataclass(frozen=True)
class _Complaint:
    """One of pydantic's errors, traced through the types that it came from."""

    error: ErrorDetails
    where: Where
    branches: tuple[tuple[Where, str], ...]  # each union on the way, and the member being tried
    parent: Any  # the type of what holds the value
    expected: Any  # the type of the value itself
    kinds: tuple[str, ...]  # what it should have been, if it is the wrong kind of thing altogether

    @property
    def type(self) -> str:
        return self.error["type"]


def explain(failure: ValidationError, spec: Any, where: Where) -> Iterator[tuple[Where, str]]:
    """Where each mistake is and what to say, for a value at `where` that failed as a `spec`."""
    errors = failure.errors(include_url=False)[: 5 * MOST_FAULTS]  # a union's members each complain
    complaints = _settle_unions([_trace(error, spec, where) for error in errors])
    holds_a_fault = {each.where[:n] for each in complaints for n in range(len(each.where))}
    misspelt = {
        (each.where[:-1], _advice(each)) for each in complaints if each.type in _UNKNOWN_KEY
    }
    for each in complaints:
        if each.type == "too_short" and each.where in holds_a_fault:
            continue
        if each.type == "missing" and (each.where[:-1], _meant(each.where[-1])) in misspelt:
            continue
        yield each.where, _words(each)


def _trace(error: ErrorDetails, spec: Any, where: Where) -> _Complaint:
    """Tells apart the keys in an error's location from the names of union members."""
    branches = []
    parent, expected = Any, spec
    for step in error["loc"]:
        members = alternatives(expected)
        if step == "[key]":
            expected = next(iter(getattr(parent, "__args__", ())), Any)
        elif len(members) > 1:
            branches.append((where, str(step)))
            expected = _member_called(str(step), members)
        else:
            parent = members[0] if members else Any
            where, expected = (*where, step), part_of(parent, step)
    kind, _, problem = error["type"].rpartition("_")
    if error["type"] == "int_from_float":
        kind, problem = "int", "type"
    kinds = (_KINDS[kind],) if kind in _KINDS and problem in ("type", "parsing", "required") else ()
    return _Complaint(error, where, tuple(branches), parent, expected, kinds)


def _member_called(label: str, members: list[Any]) -> Any:
    """Pydantic names a member by its type, wrapped in its validators, or else by its tag."""
    words = label.replace("[", " ").replace("]", " ").replace(",", " ").split()
    for word in words:
        for member in members:
            if word.lower() == getattr(get_origin(member) or member, "__name__", "").lower():
                return member
    for member in members:
        if any(label in choices_of(field) for field in keys_of(member).values()):
            return member
    return Any


def _settle_unions(complaints: list[_Complaint]) -> list[_Complaint]:
    """Every member of a union complains. Keeps only the member that the writer had in mind."""
    settled = []
    unions: dict[Where, dict[str, list[_Complaint]]] = defaultdict(lambda: defaultdict(list))
    for each in complaints:
        if each.branches:
            where, member = each.branches[0]
            unions[where][member].append(replace(each, branches=each.branches[1:]))
        else:
            settled.append(each)
    for where, members in unions.items():
        settled += _likeliest(where, [_settle_unions(each) for each in members.values()])
    return settled


def _likeliest(where: Where, attempts: list[list[_Complaint]]) -> list[_Complaint]:
    def is_wrong_kind(each: _Complaint) -> bool:
        is_no_word = each.type in _BAD_CHOICE and not isinstance(each.error["input"], str)
        return each.where == where and (bool(each.kinds) or is_no_word)

    if near := [attempt for attempt in attempts if not is_wrong_kind(attempt[0])]:
        return min(near, key=len)
    kinds = [kind for first, *_ in attempts for kind in first.kinds or map(repr, _choices(first))]
    return [replace(attempts[0][0], kinds=tuple(dict.fromkeys(kinds)))]


def _words(complaint: _Complaint) -> str:
    where, given = complaint.where, complaint.error["input"]
    facts = complaint.error.get("ctx", {})
    subject = _subject(where)
    if complaint.kinds:
        wanted = " or ".join(complaint.kinds)
        return f"{subject} should be {wanted}, not {_shown(given)}{_hint(complaint.kinds, given)}"
    match complaint.type:
        case "value_error" | "assertion_error":
            return str(facts["error"])
        case "extra_forbidden" | "unexpected_keyword_argument":
            key = str(where[-1])
            if (meant := as_spelt_in(keys_of(complaint.parent), key)) != key:
                return f"duplicate key '{key}', which is the same as '{meant}'; keep one"
            return f"unknown key '{shortened(key)}'; {_advice(complaint)}"
        case "missing" if isinstance(where[-1], int):
            size = len(getattr(complaint.parent, "__args__", ())) or "more"
            return f"{_subject(where[:-1])} should have {size} items, not {len(given)}"
        case "missing":
            return f"missing key '{where[-1]}'; add '{where[-1]}: ...' to {_subject(where[:-1])}"
        case "enum" | "literal_error":
            advice = suggestion(shortened(str(given)), map(str, _choices(complaint)))
            return f"{subject} cannot be {_shown(given)}; {advice}"
        case "union_tag_invalid":
            tags = facts["expected_tags"].replace("'", "").split(", ")
            tag = shortened(facts["tag"])
            return f"unknown kind '{tag}' in {subject}; {suggestion(tag, tags)}"
        case "union_tag_not_found":
            return f"missing key {facts['discriminator']}; add it to {subject}"
        case "greater_than" | "greater_than_equal" | "less_than" | "less_than_equal":
            [(bound, limit)] = facts.items()
            return f"{subject} should be {_BOUNDS[bound]} {limit:.15g}, not {given}"
        case "too_short" | "too_long" | "string_too_short" | "string_too_long":
            unit = "character" if isinstance(given, str) else "item"
            bound = "at least" if "min_length" in facts else "at most"
            limit = facts.get("min_length", facts.get("max_length"))
            units = unit if limit == 1 else f"{unit}s"
            return f"{subject} should have {bound} {limit} {units}, not {len(given)}"
    message = complaint.error["msg"]
    _, should, rest = message.partition(" should ")
    return f"{subject}{should}{rest}" if should else f"{subject}: {message}"


def _advice(unknown: _Complaint) -> str:
    key, keys = shortened(str(unknown.where[-1])), keys_of(unknown.parent)
    if unknown.error["input"] is None and as_spelt_in(keys, key.partition(":")[0]) in keys:
        return "put a space after the colon" if ":" in key else _meant(as_spelt_in(keys, key))
    if unknown.error["input"] is None and (" " in key or key.isdigit()):
        return "if it belongs to the value before the comma, put that whole value in quotes"
    return suggestion(key, keys) if keys else "remove it"


def _meant(key: str | int) -> str:
    return suggestion(str(key), [str(key)])


def _choices(complaint: _Complaint) -> list[Any]:
    choices = [
        each.value if isinstance(each, Enum) else each for each in choices_of(complaint.expected)
    ]
    listed = complaint.error.get("ctx", {}).get("expected", "")
    return choices or listed.replace("'", "").replace(" or ", ", ").split(", ")


def _subject(where: Where) -> str:
    """
    >>> _subject(("terrain", 2, "rect", 0))
    "item 1 of 'rect'"
    """
    if not where:
        return "the file"
    *above, last = where
    return (
        f"item {last + 1} of {_subject(tuple(above))}"
        if isinstance(last, int)
        else f"'{shortened(last)}'"
    )


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return f'the text "{shortened(value)}"'
    if isinstance(value, bool):
        return "a yes" if value else "a no"
    if isinstance(value, int | float):
        return f"the number {value}"
    return "empty" if value is None else _MAPPING if isinstance(value, dict) else "a list"


def _hint(kinds: Sequence[str], given: Any) -> str:
    if given is None:
        return "; fill it in or remove it"
    if "text" in kinds and isinstance(given, int | float):
        return "; put it in quotes"
    if "a list" in kinds:
        return "; put it in [square brackets], or start each item with '- '"
    if "a number" in kinds and isinstance(given, str):
        return "; write it in digits, as 6 or 6.5, with no quotes round it; lengths are in inches"
    if "a whole number" in kinds and isinstance(given, str):
        return "; write the digits alone, with no quotes round them"
    return ""
