"""The strict types that every YAML format is declared with."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field


class Spec(BaseModel):
    """A mapping in a file. It is immutable, and a key that it does not know is a fault."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


Whole = Annotated[int, Field(strict=True)]
Count = Annotated[int, Field(strict=True, ge=0, le=1000)]
DieFace = Annotated[int, Field(strict=True, ge=1, le=6)]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=-1000, le=1000)]
Length = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=0, le=1000)]
Size = Annotated[float, Field(strict=True, allow_inf_nan=False, gt=0, le=1000)]
Flag = Annotated[bool, Field(strict=True)]
Name = Annotated[str, Field(strict=True, min_length=1, max_length=80)]
Text = Annotated[str, Field(strict=True, max_length=2000)]
XY = tuple[Number, Number]
