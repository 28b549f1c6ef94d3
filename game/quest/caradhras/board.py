"""The format of this game's board file. docs/caradhras.md describes it for people."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.core.cards import RED, pack
from game.core.schema import Flag, Name, Spec, Whole
from game.core.setup import Heading, Slug
from game.core.yamlfile import Document

MOST_MEMBERS = 9

Few = Annotated[Whole, Field(ge=1, le=MOST_MEMBERS)]
Wounds = Annotated[Whole, Field(ge=1, le=5)]


class Shape(Spec):
    """Some full columns of cards, and then a last one from which the pass is left."""

    columns: Annotated[Whole, Field(ge=2, le=6)] = 6
    rows: Annotated[Whole, Field(ge=2, le=4)] = 4
    last_column: Annotated[Whole, Field(ge=2, le=4)] = 2  # with one, a row could be cut off

    @model_validator(mode="after")
    def _can_be_dealt(self) -> Self:
        if self.last_column > self.rows:
            raise ValueError("'last_column' cannot have more cards than there are rows")
        if (needed := self.columns * self.rows + self.last_column) > len(pack(RED)):
            raise ValueError(f"this pass needs {needed} cards, and there are only 26 red ones")
        return self


class Member(Spec):
    id: Slug
    name: Name
    profile: Slug | None = None  # who this is in the battles
    emblem: Slug = "boot-prints"
    wounds: Wounds
    start: Wounds | None = None  # if already hurt
    steps: Annotated[Whole, Field(ge=1, le=2)] = 1
    ignores: Annotated[Whole, Field(ge=0, le=5)] = 0  # so many of the first Wounds

    @model_validator(mode="after")
    def _starts_within_its_wounds(self) -> Self:
        if self.start and self.start > self.wounds:
            raise ValueError("'start' is more than 'wounds'; lower it")
        return self


class Board(Heading):
    mountain: Shape = Shape()
    fellowship: Annotated[tuple[Member, ...], Field(min_length=1, max_length=MOST_MEMBERS)]
    to_cross: Few
    to_bury: Few
    opening_avalanche: Flag = False


def review(board: Board, document: Document) -> None:
    seen: set[str] = set()
    for place, member in enumerate(board.fellowship):
        if member.id in seen:
            message = f"the id '{member.id}' is taken; choose another"
            document.fault(("fellowship", place, "id"), message)
        seen.add(member.id)
    most = len(board.fellowship) + 1
    if board.to_cross + board.to_bury > most:
        message = f"nobody might win; make 'to_cross' and 'to_bury' add up to {most} or less"
        document.fault(("to_cross",), message)
