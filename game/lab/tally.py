"""The sums of a batch: wins, lengths, endings, and one player's score against another."""

from collections import Counter
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import mean, median
from typing import NamedTuple

from game.ai.batch import UNFINISHED, Batch, Played
from game.ai.footprints import Footprints
from game.battle.scenario import DRAW
from game.lab.sides import Side, sides_of

Z = 1.96  # standard deviations each way, for 95%


class Share(NamedTuple):
    """So many points out of so many games."""

    points: float
    games: int

    @property
    def rate(self) -> float:
        return self.points / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's: the range in which the true rate is likely to lie.

        >>> [round(end, 3) for end in Share(50, 100).interval], Share(0, 0).interval
        ([0.404, 0.596], (0.0, 1.0))
        """
        points, games = self
        middle = (points + Z * Z / 2) / (games + Z * Z)
        margin = Z * sqrt(points * (1 - self.rate) + Z * Z / 4) / (games + Z * Z)
        return max(0.0, middle - margin), min(1.0, middle + margin)

    @property
    def span(self) -> str:
        return "{:.0%} to {:.0%}".format(*self.interval)


class Lengths(NamedTuple):
    """In turns."""

    shortest: int
    median: float
    mean: float
    longest: int


class Ending(NamedTuple):
    winner: str
    reason: str
    seeds: list[int]  # one for each game


class Score(NamedTuple):
    """Of a player who took each side in turn, a draw or an unfinished game counting half."""

    player: str
    opponent: str
    by_side: dict[Side, Share]

    @property
    def overall(self) -> Share:
        shares = self.by_side.values()
        return Share(sum(each.points for each in shares), sum(each.games for each in shares))


@dataclass
class Tally:
    batch: Batch
    planned: int  # games
    footprints: Footprints = field(default_factory=Footprints)
    _games: list[Played] = field(default_factory=list)

    def add(self, played: Played) -> None:
        self._games.append(replace(played, save="", footprints=None))
        if played.footprints:
            self.footprints.add(played.footprints)

    @property
    def count(self) -> int:
        return len(self._games)

    @property
    def games(self) -> list[Played]:
        return sorted(self._games, key=lambda game: (game.seed, game.swapped))

    @property
    def sides(self) -> list[Side]:
        return sides_of(self.batch.scenario)

    def side_of(self, winner: str) -> Side | None:
        return next((side for side in self.sides if winner in side.seats), None)

    def player_in(self, seat: str) -> str:
        """Empty unless one player had that seat in every game."""
        seatings = self.batch.seats, self.batch.swapped_seats or self.batch.seats
        first, second = (seats[seat].player if seat in seats else "" for seats in seatings)
        return first if first == second else ""

    @property
    def wins(self) -> dict[str, Share]:
        """By seat, and then the draws and the unfinished games."""
        won = Counter(game.winner for game in self._games)
        return {
            name: Share(won[name], self.count) for name in (*self.batch.seats, DRAW, UNFINISHED)
        }

    @property
    def team_wins(self) -> dict[Side, Share]:
        """Of each side that has several seats."""
        wins = self.wins
        return {
            side: Share(sum(wins[seat].points for seat in side.seats), self.count)
            for side in self.sides
            if len(side.seats) > 1
        }

    @property
    def lengths(self) -> Lengths | None:
        turns = [game.turns for game in self._games]
        return Lengths(min(turns), median(turns), mean(turns), max(turns)) if turns else None

    @property
    def endings(self) -> list[Ending]:
        """The commonest first."""
        seeds: dict[tuple[str, str], list[int]] = {}
        for game in self.games:
            seeds.setdefault((game.winner, game.reason), []).append(game.seed)
        found = (Ending(*how, each) for how, each in seeds.items())
        return sorted(found, key=lambda ending: -len(ending.seeds))

    @property
    def score(self) -> Score | None:
        """The first side's player's, over the seeds that have been played both ways."""
        if not self.batch.swapped_seats:
            return None
        sides, times = self.sides, Counter(game.seed for game in self._games)
        by_side = {}
        for side, swapped in zip(sides, (False, True), strict=True):
            points = [
                0.5 if game.winner in (DRAW, UNFINISHED) else game.winner in side.seats
                for game in self._games
                if game.swapped == swapped and times[game.seed] == 2
            ]
            by_side[side] = Share(sum(points), len(points))
        player, opponent = (self.batch.seats[side.seats[0]].player for side in sides)
        return Score(player, opponent, by_side)
