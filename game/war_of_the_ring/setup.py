"""The game as its board file describes it: the briefing, and the ways to begin."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from game.core.board_game import read_state
from game.core.dice import Dice
from game.core.events import Event
from game.core.setup import Figure, Label, Recap, Setup, Side, Switch, Topic, read_board
from game.core.words import sentence
from game.core.yamlfile import Document
from game.war_of_the_ring import deaths, hosts, ring, rounds, rulebook, switches
from game.war_of_the_ring.board import Board, Mode
from game.war_of_the_ring.game import WarGame
from game.war_of_the_ring.names import EVIL, GOOD, SAURON, SIDE_NAMES
from game.war_of_the_ring.realm import Lore, Realm
from game.war_of_the_ring.recap import figure, recap
from game.war_of_the_ring.review import review
from game.war_of_the_ring.soundness import faults
from game.war_of_the_ring.state import World


class WarOfTheRing(Setup):
    kind = WarGame.kind
    credit = rulebook.CREDIT
    heading: Board

    @classmethod
    def read(cls, document: Document, game_id: str) -> Self:
        return cls(game_id, read_board(document, Board, review))

    @property
    def labels(self) -> Mapping[str, Label]:
        return self.heading.variants

    @property
    def plain_title(self) -> str:
        return ""

    @property
    def mode(self) -> Mode:
        return self.heading.variants[self.variant or ""].mode

    @property
    def switches(self) -> tuple[Switch, ...]:
        return switches.for_mode(self.mode)

    @cached_property
    def lore(self) -> Lore:
        return Lore(self.heading, self.mode, self.switched_on)

    def title_of(self, seat: str) -> str:
        return sentence(SIDE_NAMES[seat])

    def start(self, seed: int) -> WarGame:
        return WarGame(self, World(dice=Dice(seed)))

    def reopen(self, checkpoint: Mapping[str, Any], events: Sequence[Event]) -> WarGame:
        world = read_state(World, checkpoint)
        if fault := next(faults(Realm(self.lore, world)), None):
            raise ValueError(fault)
        return WarGame(self, world, events)

    def recap(self, events: Sequence[Event]) -> Recap:
        return recap(self.lore, events)

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        ours, is_short = self.heading.ours, self.mode == "sauron-returns"
        can_return = is_short or switches.Rule.SAURON_RETURNS in self.switched_on
        survivors = [who for members in ours.short_scenario.parties.values() for who in members]
        good_wins = [ring.DESTROYED, ring.GOLLUM_FALLS] * (not is_short)
        evil_wins = [hosts.CONQUERED, ring.CLAIMED, deaths.ALL_SLAIN, rounds.TOO_LATE] * (
            not is_short
        )
        goals = ("Bring the Ring to Mount Doom", "Take the Ring, or the citadels")
        goals = ("Slay Sauron, or hold out", "Take every citadel and haven") if is_short else goals
        good = self._figures(survivors if is_short else ours.the_nine)
        evil = self._figures([*[SAURON] * is_short, *ours.hunters])
        good_wins += [deaths.SAURON_SLAIN] * can_return
        evil_wins.insert(0, hosts.ALL_CONQUERED if can_return else ring.BROUGHT_HOME)
        return (
            Side(GOOD, "Fellowship", "good", (GOOD,), goals[:1], good, tuple(good_wins)),
            Side(EVIL, "Dark Power", "evil", (EVIL,), goals[1:], evil, tuple(evil_wins)),
        )

    @cached_property
    def rules(self) -> tuple[Topic, ...]:
        return tuple(rulebook.topics(self.lore))

    def _figures(self, people: Sequence[str]) -> tuple[Figure, ...]:
        return tuple(figure(self.lore, who) for who in people)
