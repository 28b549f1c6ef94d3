"""The format of a board file. docs/boards.md describes it for people who write one."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.battle.profiles import Alignment, RuleEntry
from game.battle.references import MaybeModelId, MaybePieceId, Models
from game.core.schema import XY, Length, Name, Number, Size, Spec, Text, Whole
from game.table.shapes import Shape

VERSION = 1
MOST_MODELS = 200
MOST_PIECES = 400
MOST_INCHES = 96

Side = Annotated[Size, Field(ge=6, le=MOST_INCHES)]
Positive = Annotated[Whole, Field(ge=1, le=MOST_MODELS)]


def _exactly_one(spec: Spec, *keys: str) -> None:
    if sum(bool(getattr(spec, key)) for key in keys) != 1:
        raise ValueError(f"give exactly one of {', '.join(keys[:-1])} or {keys[-1]}")


class Heading(Spec):
    """The keys at the top of a board that are not lists of other things."""

    format: Annotated[Whole, Field(ge=1)] = VERSION
    title: Name
    number: Annotated[Whole, Field(ge=1, le=28)] | None = None  # its place in the Quest
    minutes: Positive | None = None
    emblem: Name = "broadsword"
    story: Text = ""
    size: tuple[Side, Side]
    areas: Annotated[tuple[tuple[Number, Number, Number, Number], ...], Field(max_length=4)] = ()

    @model_validator(mode="after")
    def _areas_are_sound(self) -> Self:
        for west, south, east, north in self.areas:
            if not (0 <= west < east <= MOST_INCHES and 0 <= south < north <= MOST_INCHES):
                raise ValueError(
                    f"each of the areas is [west, south, east, north], from 0 to {MOST_INCHES}"
                )
        return self


class Recruit(Spec):
    """One model, or several alike, in a force."""

    profile: Name
    id: Name | None = None
    name: Name | None = None
    count: Positive = 1
    seat: Name | None = None
    wargear: tuple[RuleEntry, ...] = ()
    rules: tuple[RuleEntry, ...] = ()


class Goal(Spec):
    """What a force is after. The briefing, the panel and computer players all read it."""

    text: Name
    slay: Models = ()
    guard: Models = ()
    escape: Models = ()
    hold: Shape | None = None

    @model_validator(mode="after")
    def _has_one_aim(self) -> Self:
        _exactly_one(self, "slay", "guard", "escape", "hold")
        return self


class ForceHeading(Spec):
    name: Name | None = None
    alignment: Alignment | None = None
    seat: Name | None = None


class Deployment(Spec):
    """One step of the set-up: some models, and where they may stand."""

    models: Models
    at: XY | None = None
    zone: Shape | None = None
    touching: MaybePieceId = None
    of: MaybeModelId = None
    within: Length | None = None
    near: Annotated[tuple[XY, ...], Field(max_length=MOST_MODELS)] = ()  # for the suggested set-up

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        _exactly_one(self, "at", "zone", "touching", "of")
        if (self.of is None) != (self.within is None):
            raise ValueError("'within' and 'of' go together, as in {within: 1, of: frodo}")
        return self


class Victory(Spec):
    """One way for the game to end."""

    winner: Name  # a force, or "draw"
    reason: Name
    slain: Models = ()
    escaped: Models = ()
    at_least: Positive | None = None  # how many of them; all, if it is left out
    after_turn: Positive | None = None

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        _exactly_one(self, "slain", "escaped", "after_turn")
        return self
