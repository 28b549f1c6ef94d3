"""The game as its board file describes it: the briefing, and the ways to begin."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from pydantic import Field

from game.confrontation import referee, rulebook
from game.confrontation.characters import CLASSIC, DELUXE
from game.confrontation.game import ConfrontationGame
from game.confrontation.position import Position
from game.confrontation.recap import figure, recap
from game.confrontation.regions import EVIL, GOOD, SIDE_NAMES, SIDES
from game.confrontation.soundness import faults
from game.confrontation.terms import Cast, Terms
from game.core.board_game import read_state
from game.core.dice import Dice
from game.core.events import Event
from game.core.setup import (
    MOST_VARIANTS,
    Heading,
    Label,
    Recap,
    Setup,
    Side,
    Slug,
    Switch,
    Topic,
    read_board,
)
from game.core.words import sentence
from game.core.yamlfile import Document

MATCH = Switch(
    "match",
    "A match of two games",
    "Change sides after the first. Each game’s winner scores a point for each piece left.",
)
BOTH_SCORE = Switch(
    "both-score",
    "The loser scores too",
    "In a match, both players score for the pieces that they have left.",
    needs=MATCH.name,
)
SPECIAL_CARDS = Switch(
    "special-cards",
    "Special Cards",
    "Each side takes two of its four Special Cards, and may play each once.",
    family="specials",
)
HANDICAP = Switch(
    "special-handicap",
    "Special Cards as a handicap",
    "Each player chooses which Special Cards the other holds, from none to all four.",
    family="specials",
)
SECRET_DRAFT = Switch(
    "secret-draft", "A secret draft", "Neither side says which faces it has chosen."
)


class Version(Label):
    cast: Cast


class Board(Heading):
    """The format of this game's board file. docs/confrontation.md describes it for people."""

    cast: Cast = "classic"
    variants: dict[Slug, Version] = Field(default_factory=dict, max_length=MOST_VARIANTS)


class Confrontation(Setup):
    kind = ConfrontationGame.kind
    credit = rulebook.CREDIT
    heading: Board

    @classmethod
    def read(cls, document: Document, game_id: str) -> Self:
        return cls(game_id, read_board(document, Board))

    @property
    def labels(self) -> Mapping[str, Label]:
        return self.heading.variants

    @property
    def cast(self) -> Cast:
        return self.heading.variants[self.variant].cast if self.variant else self.heading.cast

    @property
    def plain_title(self) -> str:
        return self.heading.cast.title()

    @property
    def switches(self) -> tuple[Switch, ...]:
        return (
            MATCH,
            BOTH_SCORE,
            SPECIAL_CARDS,
            HANDICAP,
            *[SECRET_DRAFT] * (self.cast == "draft"),
        )

    @cached_property
    def terms(self) -> Terms:
        return Terms(
            self.cast,
            secret_draft=SECRET_DRAFT.name in self.switched_on,
            special_cards=SPECIAL_CARDS.name in self.switched_on,
            handicap=HANDICAP.name in self.switched_on,
            match=MATCH.name in self.switched_on,
            both_score=BOTH_SCORE.name in self.switched_on,
        )

    @property
    def is_a_series(self) -> bool:
        return self.terms.match

    def title_of(self, seat: str) -> str:
        """In a match, each seat plays both sides."""
        return f"Player {SIDES.index(seat) + 1}" if self.terms.match else sentence(SIDE_NAMES[seat])

    def start(self, seed: int) -> ConfrontationGame:
        return ConfrontationGame(self, Position(dice=Dice(seed)))

    def reopen(self, checkpoint: Mapping[str, Any], events: Sequence[Event]) -> ConfrontationGame:
        position = read_state(Position, checkpoint)
        if fault := next(faults(position), None):
            raise ValueError(fault)
        return ConfrontationGame(self, position, events)

    def recap(self, events: Sequence[Event]) -> Recap:
        return recap(events)

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        faces = {"classic": [CLASSIC], "deluxe": [DELUXE], "draft": [CLASSIC, DELUXE]}[self.cast]
        figures = {side: tuple(figure(p) for each in faces for p in each[side]) for side in SIDES}
        bearers = ["Frodo"] if self.cast == "classic" else ["Frodo", "Sam"]
        good_wins = (
            *map(referee.RING_DESTROYED.format, bearers),
            referee.NO_MOVE.format("Sauron"),
        )
        evil_wins = (
            *map(referee.BEARER_FALLS.format, bearers),
            referee.SHIRE_OVERRUN,
            *[referee.WITCH_KING_ARRIVES] * (self.cast != "classic"),
            referee.NO_MOVE.format("The Fellowship"),
        )
        good_goal, evil_goal = "Bring the Ring to Mordor", "Find the Ring, or take the Shire"
        return (
            Side(GOOD, "Fellowship", "good", (GOOD,), (good_goal,), figures[GOOD], good_wins),
            Side(EVIL, "Sauron", "evil", (EVIL,), (evil_goal,), figures[EVIL], evil_wins),
        )

    @cached_property
    def rules(self) -> tuple[Topic, ...]:
        return tuple(rulebook.topics(self.terms))
