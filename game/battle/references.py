"""Types for the names by which one part of a board file points at another.

The loader checks every field that carries a `Refers`, and spells `Models` out as model ids.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

from game.core.schema import Name

MOST_MODELS = 200


@dataclass(frozen=True)
class Refers:
    to: Literal["models", "model", "force", "piece", "rule"]


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Models = Annotated[
    tuple[Name, ...], Field(max_length=MOST_MODELS), BeforeValidator(_as_list), Refers("models")
]
"""One name or a list of them: a model, a counted group, a profile or a whole force."""

ModelId = Annotated[Name, Refers("model")]
ForceId = Annotated[Name, Refers("force")]
PieceId = Annotated[Name, Refers("piece")]
MaybeModelId = Annotated[Name | None, Refers("model")]
MaybePieceId = Annotated[Name | None, Refers("piece")]
MaybeRuleName = Annotated[Name | None, Refers("rule")]


def references_in(spec: type[BaseModel]) -> dict[str, str]:
    """The keys of a spec that point at something, and what each points at."""
    return {
        key: note.to
        for key, field in spec.model_fields.items()
        for note in field.metadata
        if isinstance(note, Refers)
    }
