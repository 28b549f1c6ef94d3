"""What `check` would say of a draft, with each fault at its place in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game import catalogue, quest
from game.battle.loading import read_board
from game.battle.reading import Where
from game.battle.scenario import Scenario
from game.core.errors import BadFile
from game.core.spelling import slug
from game.core.yamlfile import Document
from game.editor.draft import Board, mapping_at
from game.table.units import Inches, Point

_IN_A_VARIANT = re.compile(r"in variant '(.+?)', ")


class Flaw(NamedTuple):
    where: Where
    message: str


class Standing(NamedTuple):
    """A model in the suggested set-up."""

    at: Point
    radius: Inches
    emblem: str
    side: str


@dataclass(frozen=True)
class Verdict:
    flaws: tuple[Flaw, ...] = ()
    models: tuple[Standing, ...] = ()
    meanings: dict[str, str] = field(default_factory=dict)  # of each rule that the board names once


class _Placed(Document):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.flaws: dict[Flaw, None] = {}

    def fault(self, where: Sequence[str | int], message: str) -> None:
        self.flaws[Flaw(tuple(where), " ".join(message.splitlines()))] = None
        super().fault(where, message)


def scenario_of(board: Board) -> Scenario:
    """Raises BadFile."""
    quest.register_all()
    return read_board(Document.of(board, "draft"), "draft")


def check(board: Board) -> Verdict:
    quest.register_all()
    document = _Placed.of(board, "draft")
    try:
        return _set_out(read_board(document, "draft"))
    except BadFile as bad:
        placed = {flaw.message for flaw in document.flaws}
        others = (fault.message for fault in bad.faults if fault.message not in placed)
        return Verdict((*document.flaws, *(Flaw(_variant_of(board, m), m) for m in others)))
    except Exception as error:  # a fault of ours must not shut anybody out of their work
        return Verdict((Flaw((), f"this board cannot be checked, because of a bug: {error!r}"),))


def _variant_of(board: Board, message: str) -> Where:
    found, keys = _IN_A_VARIANT.match(message), mapping_at(board, ("variants",))
    return next((("variants", key) for key in keys if found and slug(key) == found[1]), ())


def _set_out(scenario: Scenario) -> Verdict:
    models = tuple(
        Standing(each.at, each.base.radius, each.profile.emblem, each.force.alignment)
        for each in catalogue.deployed(scenario)
    )
    rules = [*scenario.rules, *scenario.options]
    names = [rule.name for rule in rules]
    meanings = {rule.name: rule.explain(scenario) for rule in rules if names.count(rule.name) == 1}
    return Verdict((), models, meanings)
