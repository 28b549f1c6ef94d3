"""Tournament points: scenario points, plus victory points, less malus."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.tournament.scenarios import Level
from game.tournament.state import Entry, Fate, Table, Tournament
from game.tournament.terms import Scale

HARDEST = {Level.EASY: 3, Level.MEDIUM: 5, Level.DIFFICULT: 7}
FURTHER = {Level.EASY: 2, Level.MEDIUM: 3, Level.DIFFICULT: 4}


@dataclass(frozen=True)
class Score:
    scenario: int = 0
    victory: int = 0
    malus: int = 0

    @property
    def points(self) -> int:
        return self.scenario + self.victory - self.malus

    @property
    def working(self) -> str:
        """
        >>> Score(5, 3, 1).working
        '5 SP + 3 VP − 1 malus = 7 TP'
        """
        less = f" − {self.malus} malus" if self.malus else ""
        return f"{self.scenario} SP + {self.victory} VP{less} = {self.points} TP"


def scenario_points(levels: Iterable[Level]) -> int:
    """
    >>> scenario_points([Level.EASY, Level.DIFFICULT, Level.MEDIUM])
    12
    """
    ordered = sorted(levels, key=HARDEST.__getitem__, reverse=True)
    return sum((FURTHER if n else HARDEST)[level] for n, level in enumerate(ordered))


def scores(table: Table, scale: Scale) -> list[Score | None]:
    """For each player at the table, or None while that is still unknown."""
    if table.is_a_bye:
        return [Score(victory=scale.bye)]
    first, second = table.slip.entries
    return [_score(first, second, scale), _score(second, first, scale)]


def totals(event: Tournament) -> dict[str, Score]:
    """Every player's, in the order of registration."""
    sums = {player.name: Score() for player in event.players}
    for table in event.tables():
        for name, score in zip(table.players, scores(table, event.terms.scale), strict=True):
            if score:
                old = sums[name]
                sums[name] = Score(
                    old.scenario + score.scenario,
                    old.victory + score.victory,
                    old.malus + score.malus,
                )
    return sums


def _score(own: Entry | None, other: Entry | None, scale: Scale) -> Score | None:
    if own is None or (victory := _victory(own, other, scale)) is None:
        return None
    levels = (claim.level for claim in own.claims if claim.level)
    return Score(scenario_points(levels), victory, own.malus)


def _victory(own: Entry, other: Entry | None, scale: Scale) -> int | None:
    if own.victory is not None:
        return own.victory
    by_own_fate = {Fate.RING: scale.ring_win, Fate.CONCEDED: 0, Fate.ABSENT: 0}
    by_others = {Fate.RING: scale.ring_loss, Fate.CONCEDED: scale.win, Fate.ABSENT: scale.bye}
    if own.fate in by_own_fate:
        return by_own_fate[own.fate]
    if other and other.fate in by_others:
        return by_others[other.fate]
    if other is None or own.marshalling is None or other.marshalling is None:
        return None
    return scale.victory(own.marshalling, other.marshalling)
