"""What can be asked of a crossing, by the rules, the window and the computer alike."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.cards import BLACK, Card, Rank, card_name, plural, rank_of
from game.quest.caradhras.board import Board, Member
from game.quest.caradhras.state import Crossing
from game.quest.caradhras.trail import EAST, WEST, Path, Spot, Trail


@dataclass(frozen=True, eq=False)
class View:
    kind = "caradhras"

    board: Board
    trail: Trail
    state: Crossing

    def member(self, member: str) -> Member:
        return next(each for each in self.board.fellowship if each.id == member)

    @property
    def walking(self) -> list[str]:
        return [name for name, walker in self.state.walkers.items() if walker.is_walking]

    @property
    def yet_to_move(self) -> list[str]:
        return [name for name in self.walking if not self.state.walkers[name].has_moved]

    @property
    def crossed(self) -> list[str]:
        return [name for name, walker in self.state.walkers.items() if walker.has_crossed]

    @property
    def lost(self) -> list[str]:
        return [name for name, walker in self.state.walkers.items() if walker.is_lost]

    def on(self, spot: Spot) -> list[str]:
        return [name for name, w in self.state.walkers.items() if w.at == spot and not w.is_lost]

    def rank_at(self, spot: Spot) -> Rank | None:
        return rank_of(self.state.cards[spot]) if spot in self.state.cards else None

    def describe(self, spot: Spot) -> str:
        return f"the {card_name(self.state.cards[spot])}"

    def in_hand(self, rank: Rank | None) -> list[Card]:
        """Counting the card that is face down, if one is."""
        return [card for suit in BLACK if (card := f"{rank}{suit}") in self.state.unplayed]

    # Walking

    def ways(self, member: str) -> Mapping[Spot, Path]:
        start = self.state.walkers[member].at
        return self.trail.ways(start, self.member(member).steps, self.state.buried)

    def why_not_step(self, member: str, spot: Spot) -> str:
        """Empty if the member may end this turn's move there."""
        if spot in self.ways(member):
            return ""
        name, steps = self.member(member).name, self.member(member).steps
        at = self.state.walkers[member].at
        if spot == at:
            return f"{name} must move on: nobody may stand still in the pass."
        if spot == WEST:
            return "There is no going back to the west."
        if spot in self.state.buried:
            return "That card is buried, and nobody can stand on it or cross it."
        if spot in self.trail.ways(at, steps, ()):
            return f"{name} cannot cross a buried card to get there."
        if spot == EAST:
            return f"{name} is not there yet: the way out is one step from the last column."
        if at == WEST and steps == 1:
            return f"{name} must begin on a card in the first column."
        return f"That is too far: {name} takes {'one step' if steps == 1 else 'two steps at most'}."

    # Saruman's work

    def ranks_in_reach(self) -> tuple[Rank, ...]:
        """Those on which somebody could end the next move."""
        spots = {spot for member in self.walking for spot in self.ways(member)}
        return tuple(sorted({rank for spot in spots if (rank := self.rank_at(spot))}))

    def chance(self, rank: Rank | None) -> float:
        """That the face-down card has this rank, if Saruman chose blindly among those that can hit.

        It uses nothing secret.
        """
        useful = [card for card in self.state.unplayed if rank_of(card) in self.state.at_risk]
        return sum(rank_of(card) == rank for card in useful) / len(useful) if useful else 0.0

    def why_not_bury(self, spot: Spot) -> str:
        """Empty if an avalanche may fall there now."""
        column, rank = self.trail.column(spot), rank_of(self.state.cards[spot])
        if spot in self.state.buried:
            return "That card is buried already."
        if self.state.turn == 0 and column > 0:
            return "The first avalanche must fall in the first column."
        if spot in self.trail.columns[-1]:
            return "The last column cannot be buried."
        if any(each in self.state.buried for each in self.trail.columns[column]):
            return "That column has had its one avalanche."
        if self.on(spot):
            return "An avalanche cannot fall on a card that somebody is standing on."
        if not self.in_hand(rank):
            return f"Saruman has played both his {plural(rank)}."
        return ""
