"""Orders for the secret set-up: begin from a suggestion, and swap pieces."""

from functools import partial
from random import Random

from game.confrontation import lineups
from game.confrontation.characters import CHARACTERS, name
from game.confrontation.position import Position
from game.confrontation.questions import ARRANGE
from game.confrontation.regions import REGIONS
from game.core.decisions import Answer
from game.ui.battle.panels.prompt_bar import Button
from game.ui.confrontation import labels
from game.ui.confrontation.orders import Orders
from game.ui.confrontation.stands import Stand
from game.ui.kit.hotspots import Action


class Lineup(Orders):
    def start_from(self, answer: Answer) -> None:
        self.places: dict[str, str] = dict(answer.value)

    @property
    def arranged(self) -> Position:
        """The table as it would be."""
        position = self.position.copy()
        position.pieces[self.side] = {region: self._in(region) for region in REGIONS}
        return position

    def _in(self, region: str) -> tuple[str, ...]:
        return tuple(sorted(piece for piece, place in self.places.items() if place == region))

    @property
    def words(self) -> tuple[str, str]:
        if self.picked:
            return f"Swap {name(self.picked)} with another piece", CHARACTERS[self.picked].text
        return self.decision.prompt, "Here is a suggestion. Click two pieces to swap them."

    def can_drag(self, stand: Stand) -> bool:
        return stand.piece in self.places

    def buttons(self) -> list[Button]:
        ready = partial(self.give, [Answer(ARRANGE, self.places)])
        return [
            Button("Suggest another", self._suggest, key="S"),
            Button(self.decision[ARRANGE].label, ready, "gold", "Space"),
        ]

    def _suggest(self) -> None:
        whim = Random(repr(self.places))  # as secret as the set-up that it follows
        self.places, self.picked = lineups.suggested(self.side, self.places, whim), ""

    def click_piece(self, stand: Stand) -> None:
        if stand.piece in self.places:
            self._touch(stand.piece)
        else:
            self.click_region(stand.region)

    def click_region(self, region: str) -> None:
        if not (there := self._in(region)):
            self.refuse(self.decision.detail)
        elif self.picked or len(there) == 1:
            self._touch(there[0])

    def drop(self, region: str, onto: Stand | None) -> None:
        if onto:
            self.click_piece(onto)
        else:
            self.click_region(region)

    def _touch(self, piece: str) -> None:
        if first := self.picked:
            self.places |= {first: self.places[piece], piece: self.places[first]}
        self.picked = "" if first else piece

    def choices(self) -> dict[str, Action]:
        pieces = (piece for region in REGIONS for piece in self._in(region))
        return {labels.of_piece(piece): partial(self._touch, piece) for piece in pieces}
