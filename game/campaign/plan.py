"""The format of assets/campaign.yaml: the legs of the journey, and the bonuses on each."""

from functools import cache
from typing import Any, Self

from pydantic import model_validator

from game.core.errors import BadFile
from game.core.schema import Flag, Name, Size, Spec, Text
from game.core.yamlfile import Document
from game.paths import ASSETS

GOOD, EVIL = "good", "evil"


class Change(Spec):
    """One alteration to a board. With nothing to find, `set` is of the board's own keys."""

    add: dict[str, Any] | None = None  # a rule
    rule: Name | None = None
    naming: Name | None = None  # which of several such rules
    step: Name | None = None  # of the deployment, by a model that it places
    model: Name | None = None
    set: dict[str, Any] = {}  # noqa: RUF012 (pydantic copies it)
    within: Size | None = None  # the step's models may be this far from where it puts them

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.add, self.set, self.within))) != 1:
            raise ValueError("give exactly one of add, set or within")
        if sum(map(bool, (self.add, self.rule, self.step, self.model))) > 1:
            raise ValueError("give only one of add, rule, step or model")
        if (self.within and not self.step) or (self.naming and not self.rule):
            raise ValueError("'within' goes with 'step', and 'naming' with 'rule'")
        return self


class Bonus(Spec):
    title: Name
    text: Text
    changes: tuple[Change, ...]
    optional: Flag = False  # its winner may turn it down


class Leg(Spec):
    board: Name
    apart: Flag = False  # no Hero carries anything into it, or out
    rest: Name | None = None  # where the living recover fully afterwards
    parting: tuple[Name, ...] = ()  # they leave the story here, with no roll
    as_stated: tuple[Name, ...] = ()  # they start as the board says, whatever they carry
    lasts_as_long_as: Name | None = None
    if_good_won: Bonus | None = None
    if_evil_won: Bonus | None = None

    def bonus_for(self, winner: str | None) -> Bonus | None:
        return {GOOD: self.if_good_won, EVIL: self.if_evil_won}.get(winner or "")


class Fork(Spec):
    """One stretch of the story, told in several battles or in one."""

    long: tuple[Name, ...]
    short: Name


class Plan(Spec):
    bearer: Name  # whose death loses the campaign
    heroes: tuple[Name, ...]  # the profiles that are followed from battle to battle
    new_profiles: dict[Name, Name]
    fork: Fork
    legs: tuple[Leg, ...]

    @property
    def boards(self) -> tuple[str, ...]:
        return tuple(leg.board for leg in self.legs)

    def leg(self, board: str) -> Leg:
        return self.legs[self.boards.index(board)]


@cache
def plan() -> Plan:
    document = Document.read(ASSETS / "campaign.yaml")
    if (read := document.validate(Plan)) is None:
        raise BadFile(document.faults)
    return read
