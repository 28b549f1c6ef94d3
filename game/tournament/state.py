"""A tournament as it is kept: players, rounds and slips. Scores are always worked out afresh."""

import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from game.core.errors import BadInput
from game.core.schema import Flag, Whole
from game.core.spelling import shortened, slug, suggestion
from game.core.words import counted
from game.tournament.records import Label, Points, Record, Remark, ScenarioNumber, replacing
from game.tournament.scenarios import MOST_CHECKS, MOST_SCENARIOS, Level, Scenario
from game.tournament.terms import MOST_PLAYERS, MOST_ROUNDS, Terms, Variation, usual_rounds

Seat = Annotated[Whole, Field(ge=0, le=1)]
Throw = Annotated[Whole, Field(ge=2, le=12)]
Seconds = Annotated[float, Field(strict=True, ge=-1e11, le=1e11)]


class Alignment(StrEnum):
    WIZARD = "wizard"
    RINGWRAITH = "ringwraith"
    FALLEN_WIZARD = "fallen-wizard"
    BALROG = "balrog"


class Player(Record):
    name: Label
    scenarios: Annotated[tuple[ScenarioNumber, ...], Field(max_length=MOST_SCENARIOS)] = ()
    alignment: Alignment = Alignment.WIZARD
    wizard: Label | None = None  # the one preferred
    dropped: Flag = False


class Claim(Record):
    """One scenario on a slip. If anything is ticked, the checklist gives the level."""

    scenario: ScenarioNumber
    level: Level | None = None
    ticks: Annotated[dict[Label, Points], Field(max_length=MOST_CHECKS)] = Field(
        default_factory=dict
    )


class Fate(StrEnum):
    PLAYED = "played"
    RING = "ring"  # destroyed The One Ring
    CONCEDED = "conceded"
    ABSENT = "absent"


class Entry(Record):
    """One player's half of a result slip."""

    marshalling: Annotated[Whole, Field(ge=-999, le=999)] | None = None
    victory: Points | None = None  # typed in, in place of what the scale would give
    fate: Fate = Fate.PLAYED
    claims: Annotated[tuple[Claim, ...], Field(max_length=MOST_SCENARIOS)] = ()
    malus: Points = 0
    reason: Remark = ""  # for the malus


class Slip(Record):
    """Its halves are in the order of the table's players, and may come in one at a time."""

    entries: tuple[Entry | None, Entry | None] = (None, None)
    timed_out: Flag = False  # as against ending at a Council

    def seats_with(self, fate: Fate) -> list[int]:
        return [seat for seat, entry in enumerate(self.entries) if entry and entry.fate is fate]


class WizardRoll(Record):
    """The throws of two dice before a game, and what the players then chose."""

    throws: Annotated[tuple[tuple[Throw, Throw], ...], Field(max_length=50)] = ()
    privilege: Literal["wizard", "start"] | None = None  # which the higher roller took
    named: Label | None = None
    without: Flag = False  # the player who could name a Wizard plays none
    other: Label | None = None  # the Wizard of the player who could not name one
    starter: Seat | None = None

    @property
    def winner(self) -> int | None:
        first, second = self.throws[-1] if self.throws else (0, 0)
        return None if first == second else int(second > first)

    @property
    def namer(self) -> int | None:
        """The seat that names a Wizard. The other decides who starts."""
        if self.winner is None or self.privilege is None:
            return None
        return self.winner if self.privilege == "wizard" else 1 - self.winner

    @property
    def is_settled(self) -> bool:
        return self.starter is not None and (self.without or self.named is not None)


class Table(Record):
    players: Annotated[tuple[Label, ...], Field(min_length=1, max_length=2)]
    roll: WizardRoll = WizardRoll()
    slip: Slip = Slip()

    @property
    def is_a_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def has_entries(self) -> bool:
        return any(self.slip.entries)

    @property
    def is_done(self) -> bool:
        return self.is_a_bye or all(self.slip.entries)

    @property
    def was_played(self) -> bool:
        """Whether it counts as a game for the tie-breaks. A no-show does not."""
        return all(self.slip.entries) and not self.slip.seats_with(Fate.ABSENT)

    @property
    def title(self) -> str:
        return f"{self.players[0]} (bye)" if self.is_a_bye else " v ".join(self.players)


class Clock(Record):
    spent: Seconds = 0.0  # before it was last started
    since: Seconds | None = None  # the time of day at which it was, if it is running


class Round(Record):
    tables: Annotated[tuple[Table, ...], Field(min_length=1, max_length=MOST_PLAYERS)]
    clock: Clock = Clock()

    @property
    def players(self) -> list[str]:
        return [name for table in self.tables for name in table.players]

    @property
    def is_done(self) -> bool:
        return all(table.is_done for table in self.tables)

    def index_of(self, name: str) -> int | None:
        return next((n for n, table in enumerate(self.tables) if name in table.players), None)


class Note(Record):
    """A line of the organiser's log."""

    text: Annotated[str, Field(strict=True, max_length=30_000)]
    at: Remark = ""  # the desk stamps it


class Tournament(Record):
    title: Label
    seed: Annotated[Whole, Field(ge=-(2**63), le=2**64)]
    terms: Terms = Terms()
    scenarios: Annotated[tuple[Scenario, ...], Field(max_length=MOST_SCENARIOS)]
    players: Annotated[tuple[Player, ...], Field(max_length=MOST_PLAYERS)] = ()
    rounds: Annotated[tuple[Round, ...], Field(max_length=MOST_ROUNDS)] = ()
    ended: Flag = False  # before its last round
    log: tuple[Note, ...] = ()

    @property
    def active(self) -> list[Player]:
        return [player for player in self.players if not player.dropped]

    @property
    def planned_rounds(self) -> int:
        field = self.rounds[0].players if self.rounds else self.active
        return self.terms.rounds or usual_rounds(len(field))

    @property
    def is_over(self) -> bool:
        is_last = self.ended or len(self.rounds) >= self.planned_rounds
        return is_last and all(each.is_done for each in self.rounds)

    @property
    def stage(self) -> str:
        if not self.rounds:
            return "Registration"
        if self.is_over:
            return f"Final, after {counted(len(self.rounds), 'round')}"
        which = f"{len(self.rounds)} of {self.planned_rounds}"
        return f"After round {which}" if self.rounds[-1].is_done else f"Round {which}"

    def tables(self) -> Iterator[Table]:
        return (table for each in self.rounds for table in each.tables)

    def player(self, typed: str) -> Player:
        """In any letter case, and without accents if that leaves no doubt. Raises BadInput."""
        for key in (str, name_key, slug):
            wanted = key(typed)
            found = [each for each in self.players if wanted and key(each.name) == wanted]
            if len(found) == 1:
                return found[0]
        advice = suggestion(typed, (each.name for each in self.players))
        raise BadInput(f"unknown player '{shortened(typed)}'; {advice}")

    def claimable(self, player: Player) -> list[Scenario]:
        is_free = self.terms.allows(Variation.UNDECLARED)
        return [each for each in self.scenarios if is_free or each.number in player.scenarios]

    def round_number(self, number: int | None = None) -> int:
        """That of a round which has been paired; by default, the latest. Raises BadInput."""
        if not self.rounds:
            raise BadInput("no round has been paired yet")
        if number is not None and not 1 <= number <= len(self.rounds):
            raise BadInput(f"there is no round {number}; the latest is round {len(self.rounds)}")
        return number or len(self.rounds)

    def round(self, number: int | None = None) -> Round:
        return self.rounds[self.round_number(number) - 1]

    def table_of(self, name: str, number: int | None = None) -> Table:
        """A player's table in a round. Raises BadInput."""
        name, tables = self.player(name).name, self.round(number).tables
        if (index := self.round(number).index_of(name)) is None:
            raise BadInput(f"{name} was not paired in round {self.round_number(number)}")
        return tables[index]

    def game_of(self, name: str, number: int | None = None) -> Table:
        """The same, unless it is a bye."""
        if (table := self.table_of(name, number)).is_a_bye:
            which, worth = self.round_number(number), self.terms.scale.bye
            raise BadInput(f"{table.players[0]} has the bye in round {which}, for {worth} TP")
        return table

    def with_round(self, changed: Round, number: int | None = None) -> "Tournament":
        return self.but(rounds=replacing(self.rounds, self.round_number(number) - 1, changed))

    def with_table(self, changed: Table, number: int | None = None) -> "Tournament":
        """In place of the table with the same players."""
        old = self.round(number)
        tables = tuple(changed if t.players == changed.players else t for t in old.tables)
        return self.with_round(old.but(tables=tables), number)

    def noting(self, text: str) -> "Tournament":
        return self.but(log=(*self.log, Note(text=text)))


def name_key(name: str) -> str:
    """Two names with the same key are one name. Eva and Éva are two."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
