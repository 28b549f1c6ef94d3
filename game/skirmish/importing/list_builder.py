"""The JSON of the MESBG List Builder, for the 2018 edition and for that of 2024."""

import json
from typing import Any

from game.skirmish.importing.listed import MOST_ITEMS, Item, Listed, count_of, name_of, too_long

NAMELESS = "This export gives its wargear no names, so none could be read. Choose it again."
LATER = "This list is for the 2024 edition. Its models have their 2018 profiles and points here."


def parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"this JSON is damaged ({error.msg}); export it again", error.lineno
        ) from None
    except (RecursionError, ValueError):
        raise ValueError("this JSON is nested too deeply, or has too long a number") from None


def read(data: Any) -> Listed:
    if not (isinstance(data, dict) and "warbands" in data):
        raise ValueError("this JSON is not a roster: it has no 'warbands'")
    units = [
        unit
        for warband in _objects(data["warbands"], "warbands")
        for unit in _objects([warband.get("hero")], "heroes")
        + _objects(warband.get("units"), "units")
        if unit.get("model_id") or unit.get("name")
    ]
    if sum(1 + len(_objects(unit.get("options"), "options")) for unit in units) > MOST_ITEMS:
        raise too_long()
    is_later = str(data.get("edition")).lower() == "v2024"
    has_nameless = any(not option.get("name") for unit in units for option in _taken(unit))
    notes = (LATER,) * is_later + (NAMELESS,) * has_nameless
    return Listed(name_of(data.get("name")), tuple(map(_item, units)), notes)


def _objects(value: Any, what: str) -> list[dict[str, Any]]:
    """An empty slot is written as null."""
    value = [] if value is None else value
    if not (isinstance(value, list) and all(isinstance(each, dict | None) for each in value)):
        raise ValueError(f"its {what} are not as the list builder writes them; export it again")
    return [each for each in value if each]


def _taken(unit: dict[str, Any]) -> list[dict[str, Any]]:
    return [option for option in _objects(unit.get("options"), "options") if _times(option)]


def _times(option: dict[str, Any]) -> int:
    return count_of(option.get("quantity", option.get("opt_quantity", 1)) or 0, _name_of(option))


def _name_of(option: dict[str, Any]) -> str:
    return name_of(option.get("name") or f"option {option.get('option_id') or option.get('id')}")


def _item(unit: dict[str, Any]) -> Item:
    written = str(unit.get("model_id") or unit["name"]).rpartition("]")[2]  # after its army
    words = name_of(written).replace("_", " ").replace("-", " ")
    name = " ".join(w if w in ("of", "the") else w.capitalize() for w in words.split())
    name = name[:1].upper() + name[1:]
    count = count_of(1 if unit.get("quantity") is None else unit["quantity"], name)
    parts = tuple(Item(_name_of(each), _times(each) * count) for each in _taken(unit))
    return Item(name, count, parts, is_a_model=True)
