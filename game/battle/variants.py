"""A board's variants: other ways to play it, each of which replaces some of its top-level keys."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.battle.reading import Reader, Where
from game.core.errors import Fault
from game.core.setup import MOST_VARIANTS, Label, Variant
from game.core.yamlfile import Document

REPLACEABLE = ("story", "minutes", "forces", "profiles", "deployment", "rules", "victory", "look")


@dataclass(frozen=True)
class Written:
    """A variant as the file has it."""

    variant: Variant
    where: Where
    parts: Mapping[str, Any]

    def applied_to(self, document: Document, top: Mapping[str, Any]) -> Document:
        """The board as this variant has it, with every part still at its own line."""
        shared: dict[str, tuple[Where, Any]] = {key: ((key,), top[key]) for key in top}
        own = {key: ((*self.where, key), value) for key, value in self.parts.items()}
        return document.rearranged(shared | own)


def read_variants(reader: Reader, written: Any) -> dict[str, Written]:
    found = {}
    for variant_id, (where, entry) in reader.named(("variants",), written, MOST_VARIANTS).items():
        given = reader.mapping(where, entry, (*Label.model_fields, *REPLACEABLE))
        parts = {key: given.pop(key) for key in REPLACEABLE if key in given}
        is_mapping = entry is None or isinstance(entry, dict)
        label = reader.spec(Label, where, given) if is_mapping else None
        title, note = (label.title, label.note.strip()) if label else (variant_id, "")
        found[variant_id] = Written(Variant(variant_id, title, note), where, parts)
    return found


def as_saved(variant: Variant | None) -> dict[str, Any]:
    """What a save adds to the board as it was played: the label of that variant, and no other."""
    if variant is None:
        return {}
    return {"variants": {variant.id: {"title": variant.title, "note": variant.note}}}


def fresh_faults(plain: Iterable[Fault], by_variant: Mapping[Any, Iterable[Fault]]) -> list[Fault]:
    """Those that only a variant has, each said once and naming the first variant to have it."""
    told = set(map(_gist, plain))
    fresh = []
    for variant_id, faults in by_variant.items():
        untold = [fault for fault in faults if _gist(fault) not in told]
        told.update(map(_gist, untold))
        fresh += [replace(f, message=f"in variant '{variant_id}', {f.message}") for f in untold]
    return fresh


def _gist(fault: Fault) -> tuple[int | None, str]:
    """Without the advice, which may name other models in another variant."""
    return fault.line, fault.message.partition(";")[0]
