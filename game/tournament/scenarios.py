"""The scenarios that a deck can be built for, and the checklist by which each is judged."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from game import paths
from game.core.errors import BadFile, BadInput
from game.core.schema import Spec, Whole, as_spelt_in
from game.core.spelling import shortened, slug, suggestion
from game.core.words import listed
from game.core.yamlfile import Document
from game.tournament.records import Label, Points, Remark, ScenarioNumber

FORMAT = 1
MOST_SCENARIOS, MOST_CHECKS = 100, 20

Where = tuple[str | int, ...]
Ticks = Mapping[str, int]
"""For each check, its count, or 1 if it is ticked."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    DIFFICULT = "difficult"


class Check(Spec):
    """A tick-box, or a counter if it goes past 1."""

    text: Annotated[Remark, Field(min_length=1)]
    up_to: Annotated[Points, Field(ge=1)] = 1


_TextOrCheck = Annotated[Check, BeforeValidator(lambda v: {"text": v} if isinstance(v, str) else v)]
_Least = Annotated[Whole, Field(ge=1), BeforeValidator(lambda v: 1 if v is True else v)]
_Needs = Annotated[dict[Remark, _Least], Field(max_length=MOST_CHECKS)]


class Scenario(Spec):
    """A level maps checks, alone or joined by `+`, to the least that they must add up to."""

    number: ScenarioNumber
    name: Label
    note: Remark = ""
    checks: Annotated[dict[Label, _TextOrCheck], Field(max_length=MOST_CHECKS)] = Field(
        default_factory=dict
    )
    easy: _Needs = Field(default_factory=dict)
    medium: _Needs = Field(default_factory=dict)
    difficult: _Needs = Field(default_factory=dict)

    @property
    def title(self) -> str:
        return f"#{self.number} {self.name}"

    def needs(self, level: Level) -> list[tuple[list[str], int]]:
        """Each group of checks and its least sum. With none, the checklist lacks this level."""
        return [
            ([self.check_called(term.strip()) for term in terms.split("+")], least)
            for terms, least in getattr(self, level).items()
        ]

    def check_called(self, typed: str) -> str:
        return str(as_spelt_in(self.checks, typed))

    def lacking(self, level: Level, ticks: Ticks) -> list[tuple[list[str], int]]:
        """The needs of a level that are not met."""
        return [
            (group, least)
            for group, least in self.needs(level)
            if sum(ticks.get(check, 0) for check in group) < least
        ]

    def level_reached(self, ticks: Ticks) -> Level | None:
        """The hardest that is met. A level can be met although an easier one is not."""
        met = (each for each in reversed(Level) if not self.lacking(each, ticks))
        return next((level for level in met if self.needs(level)), None)

    def faults(self) -> Iterator[tuple[Where, str]]:
        used = set()
        for level in Level:
            for terms, (group, least) in zip(getattr(self, level), self.needs(level), strict=True):
                used.update(group)
                if unknown := [check for check in group if check not in self.checks]:
                    advice = suggestion(unknown[0], self.checks)
                    yield (level, terms), f"unknown check '{shortened(unknown[0])}'; {advice}"
                elif least > (most := sum(self.checks[check].up_to for check in group)):
                    yield (level, terms), f"'{terms}' can never reach {least}; its most is {most}"
        for check in self.checks:
            if re.search("[+,:=]", check):
                yield ("checks", check), f"a check's name cannot have + , : or =, as '{check}' has"
            elif check not in used:
                yield ("checks", check), f"no level asks for '{check}'; use it or remove it"


class _File(Spec):
    format: Annotated[Whole, Field(ge=1)] = FORMAT
    scenarios: Annotated[tuple[Scenario, ...], Field(min_length=1, max_length=MOST_SCENARIOS)]


@cache
def built_in() -> tuple[Scenario, ...]:
    return read(paths.ASSETS / "progressive-scenarios.yaml")


def read(path: Path) -> tuple[Scenario, ...]:
    """Raises BadFile, with every fault at its line."""
    document = Document.read(path)
    document.refuse_if_newer(FORMAT, "list of scenarios")
    file = document.validate(_File)
    scenarios = file.scenarios if file else ()
    for where, fault in faults_in(scenarios):
        document.fault(("scenarios", *where), fault)
    document.raise_faults()
    return scenarios


def faults_in(scenarios: Sequence[Scenario]) -> Iterator[tuple[Where, str]]:
    for index, scenario in enumerate(scenarios):
        if any(each.number == scenario.number for each in scenarios[:index]):
            yield (index, "number"), f"two scenarios have the number {scenario.number}"
        yield from (((index, *where), fault) for where, fault in scenario.faults())


def is_a_list_of_them(path: Path) -> bool:
    """Whether a file is meant for one, sound or not. A kiosk's playlist has only names there."""
    data: Any = None
    with suppress(BadFile):
        data = Document.read(path).data
    listing = data.get(as_spelt_in(data, "scenarios")) if isinstance(data, dict) else None
    return isinstance(listing, list) and any(isinstance(each, dict) for each in listing)


def numbered(scenarios: Sequence[Scenario], number: int) -> Scenario:
    for scenario in scenarios:
        if scenario.number == number:
            return scenario
    raise _unknown(scenarios, f"#{number}")


def numbers_in(typed: str, scenarios: Sequence[Scenario]) -> tuple[int, ...]:
    """The scenarios that some text names, by number or by name. Raises BadInput.

    >>> numbers_in("#5 & firstborn, 4", built_in()), numbers_in("None", built_in())
    ((4, 5, 13), ())
    """
    left, found = slug(re.sub(r"(?<=\d)[.,]0+\b", "", typed)), set()
    for scenario in sorted(scenarios, key=lambda each: -len(each.name)):
        if name := re.escape(slug(scenario.name).removeprefix("the-")):
            left, times = re.subn(rf"\b(the-)?{name}\b", "", left)
            found.update([scenario.number] * times)
    for word in re.findall(r"\d{1,9}|[^\d-]+", left):
        if word.isdecimal():
            found.add(numbered(scenarios, int(word)).number)
        elif word not in ("and", "none", "no", "nr", "n", "a", "scenario", "scenarios"):
            raise _unknown(scenarios, f"'{shortened(typed)}'")
    return tuple(sorted(found))


def _unknown(scenarios: Sequence[Scenario], typed: str) -> BadInput:
    choices = listed(scenario.title for scenario in scenarios[:12])
    more = ", among others" if scenarios[12:] else ""
    return BadInput(f"unknown scenario {typed}; this event has {choices}{more}")
