"""Reading the parts of a board file: its mappings, its lists, its rules and its references."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeVar

from game.battle.references import references_in
from game.battle.rule import RULES, Rule
from game.core.schema import Spec, as_spelt_in
from game.core.spelling import known, slug, suggestion
from game.core.yamlfile import Document

Where = tuple[str | int, ...]
S = TypeVar("S", bound=Spec)


class Reader:
    """Takes a document apart, recording faults and going on, so that all of them are found."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.fault = document.fault
        self.groups: dict[str, tuple[str, ...]] = {}  # every name for some models
        self.names: dict[str, Collection[str]] = {}  # the other things that can be referred to

    def mapping(self, where: Where, value: Any, keys: Collection[str] = ()) -> dict[str, Any]:
        """A mapping, with its keys spelt as `keys` spells them, if those are given."""
        if value is None:
            return {}
        if not isinstance(value, dict):
            self.fault(where, f"{_title(where)} should be a mapping, written as 'key: value' lines")
            return {}
        tidy = {}
        for typed, item in value.items():
            key = as_spelt_in(keys, typed)
            if keys and key not in keys:
                self.fault((*where, typed), f"unknown key '{typed}'; {suggestion(typed, keys)}")
            elif key in tidy:
                self.fault((*where, typed), f"duplicate key '{typed}'; keep only one")
            else:
                tidy[key] = item
        return tidy

    def items(self, where: Where, value: Any, most: int = 400) -> Iterator[tuple[Where, Any]]:
        if value is not None and not isinstance(value, list):
            self.fault(where, f"{_title(where)} should be a list; start each item with '- '")
        elif value and len(value) > most:
            self.fault(where, f"{_title(where)} has {len(value)} items; the limit is {most}")
        else:
            yield from (((*where, number), item) for number, item in enumerate(value or ()))

    def spec(self, kind: type[S], where: Where, value: Any) -> S | None:
        """A validated spec, with its references checked and its models spelt out."""
        spec = self.document.validate(kind, where, value)
        if spec is None:
            return None
        faults = len(self.document.faults)
        resolved = {
            key: self._resolve(refers_to, getattr(spec, key), (*where, key))
            for key, refers_to in references_in(kind).items()
            if getattr(spec, key) or kind.model_fields[key].is_required()
        }
        return spec.model_copy(update=resolved) if len(self.document.faults) == faults else None

    def specs(self, kind: type[S], where: Where, value: Any, most: int = 400) -> dict[Where, S]:
        read = (
            (place, self.spec(kind, place, item)) for place, item in self.items(where, value, most)
        )
        return {place: spec for place, spec in read if spec is not None}

    def rule(self, where: Where, entry: Any, scope: str, bearer: str = "") -> Rule | None:
        entry = {"rule": entry} if isinstance(entry, str) else entry
        params = self.mapping(where, entry)
        name = params.pop(as_spelt_in(params, "rule"), None)
        if not isinstance(name, str):
            self.fault(where, "missing key 'rule'; name one, as in {rule: sentries, models: evil}")
            return None
        kind = RULES.get(slug(name))
        if kind is None or kind.scope != scope:
            self.fault((*where, "rule"), _misnamed(name, kind, scope))
            return None
        if as_spelt_in(params, "bearer") in params:
            self.fault((*where, "bearer"), "unknown key 'bearer'; list the rule under its model")
            return None
        rule = self.spec(kind, where, params)
        return rule and rule.model_copy(update={"bearer": bearer})

    def name(self, where: Where, typed: str, names: Collection[str], what: str) -> str | None:
        try:
            return known(typed, names, what)
        except ValueError as unknown:
            self.fault(where, str(unknown))
            return None

    def _resolve(self, refers_to: str, value: Any, where: Where) -> Any:
        if refers_to == "models":
            if not value:
                self.fault(where, "no models are named here; name a model or a force")
            names = (self.name(where, each, self.groups, "model or force") for each in value)
            return tuple(dict.fromkeys(m for name in names if name for m in self.groups[name]))
        what = {"piece": "terrain id", "rule": "rule of this board"}.get(refers_to, refers_to)
        return self.name(where, value, self.names[refers_to], what)


def _misnamed(name: str, kind: type[Rule] | None, scope: str) -> str:
    places: Mapping[str, str] = {
        "model": "belongs to a model; list it in that model's rules or wargear",
        "board": "belongs to the whole board; list it under the board's rules",
        "effect": "comes about in play, so no file can name it; remove it",
    }
    if kind:
        return f"'{name}' {places[kind.scope]}"
    allowed = [each for each, rule in RULES.items() if rule.scope == scope]
    return f"unknown rule '{name}'; {suggestion(name, allowed)}"


def _title(where: Where) -> str:
    return f"'{where[-1]}'" if where and isinstance(where[-1], str) else "this"
