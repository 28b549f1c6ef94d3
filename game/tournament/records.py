"""What everything in a tournament's file is made of."""

import unicodedata
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from game.core.errors import BadInput
from game.core.schema import Name, Whole
from game.core.yamlfile import Document

T = TypeVar("T")


def _printable(text: str) -> str:
    if any(unicodedata.category(letter) == "Cc" for letter in text):
        raise ValueError("this text has a control character in it; type it again")
    return text


Label = Annotated[Name, AfterValidator(_printable)]
Remark = Annotated[
    str,
    Field(strict=True, max_length=200),
    AfterValidator(lambda text: _printable(" ".join(text.split()))),
]
Points = Annotated[Whole, Field(ge=0, le=99)]
ScenarioNumber = Annotated[Whole, Field(ge=1, le=999)]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def of(cls, **typed: Any) -> Self:
        """From what a person has entered. Raises BadInput, saying what is wrong with it."""
        document = Document.of(typed, "")
        if (record := document.validate(cls)) is None:
            raise BadInput("; ".join(fault.message for fault in document.faults))
        return record

    def but(self, **changes: Any) -> Self:
        """A changed copy. The changes are not checked."""
        return self.model_copy(update=changes)

    def amended(self, **typed: Any) -> Self:
        """A copy with changes that a person has entered. Raises BadInput."""
        return self.of(**{**dict(self), **typed})


def replacing(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
