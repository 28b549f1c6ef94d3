"""Between a board as people write it and as the editor holds it.

A file may spell a key or a length in several ways. The editor holds one of them.
"""

from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from game.battle.board_file import Heading
from game.battle.loading import SECTIONS
from game.battle.mustering import FORCE_KEYS, RULE_LISTS
from game.battle.reading import Where
from game.core import yamlout, yamltree
from game.core.schema import DieFace, Number, as_spelt_in
from game.editor.draft import Board, found_at, with_value
from game.editor.slots import SHAPES, Sort, kind_at, slots_of

ORDER = (
    *Heading.model_fields,
    *("profiles", "forces", "deployment", "rules", "options", "victory", "variants"),
    *("look", "terrain"),
)
_RULE_LISTS = (*RULE_LISTS, "options")
_FIRST, _LAST = ("rule", "kind", "id", "profile", "models", "winner", "text"), (*SHAPES, "reason")
_MEASURES = (Sort.NUMBER, Sort.NUMBERS, Sort.POINT, Sort.POINTS, Sort.DATA)
_WITH_UNITS = TypeAdapter[float](Number), TypeAdapter[int](DieFace)


def held(written: Board) -> Board:
    """
    >>> held({"Size": ['24"', "18 in"], "Rules": ["Underground"]})
    {'size': [24, 18], 'rules': [{'rule': 'Underground'}]}
    """
    return _tidied(written, ())


def as_text(board: Board) -> str:
    ordered = {key: board[key] for key in ORDER if key in board} | board
    return yamlout.dumps(_abridged(ordered))


def number_in(typed: Any) -> Any:
    """What cannot be read as a number is left as it is, for the check to speak of."""
    if isinstance(typed, list):
        return [number_in(each) for each in typed]
    if not isinstance(typed, str):
        return typed
    if type(plain := yamltree.scalar(typed.strip())) in (int, float):
        return plain
    for adapter in _WITH_UNITS:
        with suppress(ValidationError):
            return shortest(adapter.validate_python(typed))
    return typed


def shortest(number: float) -> float:
    return int(number) if number == int(number) else number


def keys_at(board: Board, where: Where) -> list[str]:
    """Those that the mapping at a place may have. None, if they are the writer's own names."""
    kind = kind_at(board, where)
    keys = list(slots_of(kind))
    match where:
        case ():
            return [*keys, *SECTIONS, "variants"]
        case ("forces", str()):
            return list(FORCE_KEYS)
        case ("variants", str()):
            return [*keys, *ORDER]
    return [*keys, "rule"] if _is_a_rule(where) else keys


def _is_a_rule(where: Where) -> bool:
    return len(where) > 1 and isinstance(where[-1], int) and where[-2] in _RULE_LISTS


def _tidied(board: Board, where: Where) -> Board:
    """From a place downwards."""
    value = found_at(board, where)
    if isinstance(value, str) and _is_a_rule(where):
        return with_value(board, where, {"rule": value})
    if isinstance(value, list):
        for number, item in enumerate(value):
            if isinstance(item, dict) or _is_a_rule((*where, number)):
                board = _tidied(board, (*where, number))
    elif isinstance(value, dict) and where[:1] != ("variants",):
        keys, slots, tidy = keys_at(board, where), slots_of(kind_at(board, where)), {}
        for typed, item in value.items():
            key = as_spelt_in(keys, typed)
            key = typed if key in value or key in tidy else key
            if slot := slots.get(key):
                item = (
                    number_in(item) if slot.sort in _MEASURES else as_spelt_in(slot.choices, item)
                )
            tidy[key] = item
        board = with_value(board, where, tidy)
        for key in tidy:
            board = _tidied(board, (*where, key))
    return board


def _abridged(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_listed(_abridged(each)) for each in value]
    if isinstance(value, dict):
        return {key: _abridged(item) for key, item in value.items()}
    return value


def _as_listed(entry: Any) -> Any:
    """What it is comes first, and its shape last. A rule with no parameters is just its name."""
    if not isinstance(entry, dict):
        return entry
    if list(entry) == ["rule"] and isinstance(entry["rule"], str):
        return entry["rule"]
    keys = sorted(entry, key=lambda key: (key in _LAST) - (key in _FIRST))
    return {key: entry[key] for key in keys}
