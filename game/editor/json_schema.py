"""The board format as a JSON Schema, made from the loader's own types, for text editors.

It asks for the plain spelling of keys and names. Only `check` knows whether the parts fit together.
"""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from game.battle import board_file, variants
from game.battle.board_file import Deployment, ForceHeading, Goal, Heading, Recruit, Victory
from game.battle.profiles import library
from game.battle.references import MOST_MODELS
from game.battle.rule import Rule
from game.core.schema import Spec
from game.editor.slots import OwnProfile, Slot, Sort, rules, slots_of
from game.editor.wording import HINTS, summary_of
from game.table.scenery import KINDS, Look, PieceSpec

Schema = dict[str, Any]
DIALECT = "http://json-schema.org/draft-07/schema#"  # the one that most editors know
WITH_A_UNIT = r"""^\s*-?[0-9.]+\s*(["”“″+]|''|in\.?|inch|inches|mm)\s*$"""
_LIMITS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_PARTS: tuple[type[Spec], ...] = (
    *(Heading, ForceHeading, Recruit, Goal, Deployment, Victory),
    *(Look, PieceSpec, OwnProfile, variants.Label),
)


class _Terse(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> Schema:
        """Limits that are set outside a validator come through under pydantic's own names."""
        return {_LIMITS.get(key, key): each for key, each in super().generate_inner(schema).items()}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> Schema:
        made = super().default_schema(schema)
        return {k: v for k, v in made.items() if k != "default" or v not in (None, [])}

    def tuple_schema(self, schema: Any) -> Schema:
        made = super().tuple_schema(schema)
        return made | {"items": made.pop("prefixItems")[0]} if "prefixItems" in made else made

    def int_schema(self, schema: Any) -> Schema:
        return _or_with_a_unit(super().int_schema(schema))

    def float_schema(self, schema: Any) -> Schema:
        return _or_with_a_unit(super().float_schema(schema))


def board_schema() -> Schema:
    named = {n: r for n, r in sorted(rules().items()) if r.scope != "effect" and _is_ours(r)}
    kinds = [*_PARTS, *named.values()]
    refs, made = models_json_schema(
        [(kind, "validation") for kind in kinds],
        ref_template="#/definitions/{model}",
        schema_generator=_Terse,
    )
    shared = made["$defs"]
    own = {
        kind: _amended(kind, shared.pop(refs[kind, "validation"]["$ref"].split("/")[-1]))
        for kind in kinds
    }
    own[OwnProfile]["anyOf"] = [
        {"required": ["like"]},
        {"required": own[OwnProfile].pop("required")},
    ]
    own[ForceHeading]["required"] = ["models"]
    own[ForceHeading]["properties"] |= {
        "models": _list_of(own[Recruit], MOST_MODELS),
        "goals": _list_of(own[Goal], board_file.MOST_GOALS),
    }
    sections = {
        "profiles": _named(own[OwnProfile], MOST_MODELS),
        "forces": _named(own[ForceHeading], board_file.MOST_FORCES) | {"minProperties": 2},
        "deployment": _list_of(own[Deployment], MOST_MODELS),
        "rules": _list_of(_ref("board-rule"), board_file.MOST_RULES),
        "options": _list_of(_ref("board-rule"), board_file.MOST_OPTIONS),
        "victory": _list_of(own[Victory], board_file.MOST_ENDINGS),
        "look": own[Look],
        "terrain": _list_of(own[PieceSpec], board_file.MOST_PIECES),
    }
    top = own[Heading]["properties"] | {key: _ref(key) for key in sections}
    own[variants.Label]["properties"] |= {key: top[key] for key in variants.REPLACEABLE}
    for scope in "board", "model":
        in_scope = {name: own[rule] for name, rule in named.items() if rule.scope == scope}
        shared[f"{scope}-rule"] = _any_rule(in_scope)
    shared["point"] = _list_of(_or_with_a_unit({"type": "number"}), 2) | {"minItems": 2}
    shared["name"] = {"type": "string", "minLength": 1, "maxLength": 80}
    shared["profile"] = {"anyOf": [{"enum": sorted(library())}, {"type": "string"}]}
    return {
        "$schema": DIALECT,
        "title": "Ringbearer board",
        "type": "object",
        "required": ["title", "size", "forces", "deployment", "victory"],
        "additionalProperties": False,
        "properties": top | {"variants": _named(own[variants.Label], variants.MOST_VARIANTS)},
        "definitions": sections | shared,
    }


def _is_ours(rule: type[Rule]) -> bool:
    return rule.__module__.startswith("game.")


def _or_with_a_unit(number: Schema) -> Schema:
    return number | {"type": [number["type"], "string"], "pattern": WITH_A_UNIT}


def _amended(kind: type[Spec], made: Schema) -> Schema:
    """With what the types alone do not say."""
    slots = slots_of(kind)
    properties = {key: _property(slots[key], made["properties"][key]) for key in slots}
    made = {key: made[key] for key in made if key not in ("title", "description")}
    about = {"description": summary_of(kind)} if issubclass(kind, Rule) else {}
    return made | about | {"properties": properties}


def _property(slot: Slot, made: Schema) -> Schema:
    if slot.sort is Sort.RULES:
        made = made | {"items": _ref("model-rule")}
    elif slot.sort is Sort.POINT:
        made = _ref("point")
    elif slot.sort is Sort.POINTS:
        made = made | {"items": _ref("point")}
    elif slot.key == "title":
        return _ref("name")
    elif slot.listed_in == "models":
        made = {"type": ["string", "array"], "items": {"type": "string"}}
    elif slot.listed_in == "kind":
        made = {"enum": list(KINDS)}
    elif slot.listed_in in ("profile", "mount"):
        made = _ref("profile")
    is_told = slot.key in HINTS and "$ref" not in made
    return made | {"description": HINTS[slot.key]} if is_told else made


def _any_rule(by_name: dict[str, Schema]) -> Schema:
    def case(name: str, made: Schema) -> Schema:
        named = {"type": "object", "required": ["rule"], "properties": {"rule": {"const": name}}}
        return {"if": named, "then": made | {"properties": made["properties"] | {"rule": {}}}}

    bare = [name for name, made in by_name.items() if not made.get("required")]
    mapping = {"type": "object", "required": ["rule"], "properties": {"rule": {"enum": [*by_name]}}}
    cases = [case(name, made) for name, made in by_name.items()]
    return {"anyOf": [{"enum": bare}, mapping], "allOf": cases}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _list_of(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most}


def _named(item: Schema, most: int) -> Schema:
    return {"type": "object", "additionalProperties": item, "maxProperties": most}
