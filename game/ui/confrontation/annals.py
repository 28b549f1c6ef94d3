"""What the table remembers of the events that it has shown: each battle, and the last move."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.confrontation import beliefs
from game.confrontation.fold import apply
from game.confrontation.position import Battle, Phase, Position, Step
from game.confrontation.regions import GOOD
from game.core.events import IN_FULL, Event

HEADINGS: dict[str, str] = {
    Step.OPPONENT: "Fighters",
    **dict.fromkeys((Step.GOOD_ABILITY, Step.EVIL_ABILITY), "Abilities"),
    **dict.fromkeys((Step.CARDS, Step.SECOND_THOUGHTS), "Cards"),
    **dict.fromkeys((Step.EVIL_MAGIC, Step.GOOD_MAGIC, Step.EVIL_CARD, Step.GOOD_CARD), "Effects"),
    Step.STRENGTH: "Strength",
    Step.AFTERMATH: "Outcome",
}


@dataclass
class Tale:
    """One battle, as far as it has been shown."""

    battle: Battle
    lines: list[tuple[str, Event]] = field(default_factory=list)  # each under its heading
    fallen: set[str] = field(default_factory=set)  # sides
    is_weighed: bool = False  # it has come down to the totals


class Annals:
    def __init__(self) -> None:
        self._begin(())

    def _begin(self, told: Sequence[Event]) -> None:
        self._told, self._read, self._position = told, 0, Position()
        self.tales: list[Tale] = []
        self.moves_since = 0  # since the last battle began
        self.trail: list[Event] = []  # every step taken in the latest turn that had one
        self._is_new_turn = False
        self._suspects: dict[str, dict[str, frozenset[str]]] = {}
        self.delver = self.delver_before = ""  # the piece in the tunnel, now and one event ago

    def read(self, told: Sequence[Event]) -> None:
        """Catch up with a list that grows, or start again with another."""
        if told is not self._told:
            self._begin(told)
        for event in told[self._read :]:
            apply(self._position, event)
            self._follow_the_pieces(event)
            self._follow_the_battle(event)
            self._suspects.clear()
        self._read = len(told)

    def suspects(self, side: str) -> dict[str, frozenset[str]]:
        """Who a side's hidden pieces could be, by region."""
        if side not in self._suspects:
            self._suspects[side] = beliefs.suspects(self._told, side)
        return self._suspects[side]

    def _follow_the_pieces(self, event: Event) -> None:
        self.delver_before = self.delver
        match event.kind:
            case "begun":
                self.trail, self.moves_since = [], 2
            case "turn" | "phase":
                self._is_new_turn = True
            case "delved":
                self.delver = self._position.lifted
            case "shown" if event.phase == Phase.TUNNEL and event["side"] == GOOD and self.delver:
                self.delver = event["figure"]
            case "moved":
                self.trail = [event] if self._is_new_turn else [*self.trail, event]
                self.moves_since += event.phase != Phase.BATTLE
                self.delver, self._is_new_turn = "", False
            case "fell" | "result":
                self.delver = ""

    def _follow_the_battle(self, event: Event) -> None:
        if not (battle := self._position.battle):
            return
        if event.kind == "battle":
            self.tales.append(Tale(battle))
            self.moves_since = 0
        tale = self.tales[-1]
        tale.is_weighed |= "totals" in event.facts
        if event.kind == "fell":
            tale.fallen.add(event["side"])
        if event.text and not event.get(IN_FULL):
            tale.lines.append((HEADINGS[battle.step], event))
