"""Reading the parts of a board file: its mappings, its lists, its rules and its references."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeVar

from game.battle.references import references_in
from game.battle.rule import RULES, Rule
from game.core.schema import Spec, as_spelt_in, sound_keys
from game.core.spelling import known, shortened, slip_for, slug, suggestion
from game.core.yamlfile import Document
from game.table.shapes import Shape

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
        """A mapping, with its keys spelt as `keys` spells them, if those are given.

        A key with a slip in it is a fault, but is read as meant, so that nothing else is blamed.
        """
        if value is None:
            return {}
        if not isinstance(value, dict):
            self.fault(where, f"{_title(where)} should be a mapping, written as 'key: value' lines")
            return {}
        tidy, slips = {}, {}
        for typed, item in value.items():
            key = as_spelt_in(keys, typed)
            if keys and key not in keys:
                advice = suggestion(typed, keys)
                self.fault((*where, typed), f"unknown key '{shortened(typed)}'; {advice}")
                slips[slip_for(typed, keys)] = typed
            elif key in tidy:
                self.fault((*where, typed), f"duplicate key '{typed}'; keep only one")
            else:
                tidy[key] = item
        for meant, typed in slips.items():
            if meant and meant not in tidy:
                self.document.take_as(where, typed, meant)
                tidy[meant] = value[typed]
        return tidy

    def named(self, where: Where, value: Any, most: int) -> dict[str, tuple[Where, Any]]:
        """A mapping whose keys are names that the writer chose, by their ids."""
        entries = self.mapping(where, value)
        self.limit(where, len(entries), most, "entries")
        found: dict[str, tuple[Where, Any]] = {}
        for typed, entry in entries.items():
            place, shown = (*where, typed), shortened(typed)
            if not slug(typed) or len(typed) > 80:
                self.fault(place, f"'{shown}' cannot be a name; use 1 to 80 letters or digits")
            elif slug(typed) in found:
                first = found[slug(typed)][0][-1]
                self.fault(place, f"duplicate key '{shown}', the same name as '{first}'; keep one")
            else:
                found[slug(typed)] = place, entry
        return found

    def limit(self, where: Where, count: int, most: int, things: str) -> None:
        """Past a limit the reading stops, since whatever refers to the excess would be blamed."""
        if count > most:
            self.fault(where, f"{_title(where)} has {count} {things}; the limit is {most}")
            self.document.raise_faults()

    def items(self, where: Where, value: Any, most: int = 400) -> Iterator[tuple[Where, Any]]:
        if value is not None and not isinstance(value, list):
            self.fault(where, f"{_title(where)} should be a list; start each item with '- '")
        else:
            self.limit(where, len(value or ()), most, "items")
            yield from (((*where, number), item) for number, item in enumerate(value or ()))

    def spec(self, kind: type[S], where: Where, value: Any) -> S | None:
        """A validated spec, with its references checked and its models spelt out."""
        spec = self.document.validate(kind, where, value)
        if spec is None:
            self._look_further(kind, where, value)
            return None
        before = self.document.complaints
        resolved = {
            key: self._resolve(refers_to, getattr(spec, key), (*where, key))
            for key, refers_to in references_in(kind).items()
            if getattr(spec, key) or kind.model_fields[key].is_required()
        }
        return spec.model_copy(update=resolved) if self.document.complaints == before else None

    def specs(self, kind: type[S], where: Where, value: Any, most: int = 400) -> dict[Where, S]:
        read = (
            (place, self.spec(kind, place, item)) for place, item in self.items(where, value, most)
        )
        return {place: spec for place, spec in read if spec is not None}

    def rule(self, where: Where, entry: Any, scope: str) -> Rule | None:
        entry = {"rule": entry} if isinstance(entry, str) else entry
        params = dict(entry) if isinstance(entry, dict) else {}
        name = params.pop(as_spelt_in(params, "rule"), None)
        if not isinstance(name, str):
            example = "{rule: sentries, models: evil}" if scope == "board" else "{rule: bow}"
            self.fault(where, f"this names no rule; name one, as in {example}")
            return None
        kind = RULES.get(slug(name))
        if kind is None or kind.scope != scope:
            self.fault((*where, "rule"), _misnamed(name, kind, scope))
            return None
        if (typed := as_spelt_in(params, "bearer")) in params:
            self.fault((*where, typed), "unknown key 'bearer'; list the rule under its model")
            del params[typed]
        return self.spec(kind, where, params)

    def name(self, where: Where, typed: str, names: Collection[str], what: str) -> str | None:
        try:
            return known(typed, names, what)
        except ValueError as unknown:
            self.fault(where, str(unknown))
            return None

    def _look_further(self, kind: type[Spec], where: Where, value: Any) -> None:
        """One bad key must not hide what is wrong with the references or the shape beside it."""
        sound = sound_keys(kind, value)
        for key, refers_to in references_in(kind).items():
            if sound.get(key):
                self._resolve(refers_to, sound[key], (*where, key))
        drawn = {key: sound[key] for key in Shape.model_fields if sound.get(key)}
        if drawn and issubclass(kind, Shape):
            self.document.validate(Shape, where, drawn)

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
        return f"'{shortened(name)}' {places[kind.scope]}"
    allowed = [each for each, rule in RULES.items() if rule.scope == scope]
    return f"unknown rule '{shortened(name)}'; {suggestion(name, allowed)}"


def _title(where: Where) -> str:
    return f"'{where[-1]}'" if where and isinstance(where[-1], str) else "this"
