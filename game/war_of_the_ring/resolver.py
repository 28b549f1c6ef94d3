"""A battle between two hosts, as arithmetic. The game and the helper for SPI's box share it."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.decisions import Prospect
from game.war_of_the_ring.board import Battle
from game.war_of_the_ring.odds import FACES, Term, in_words


@dataclass(frozen=True)
class Clash:
    attack: int  # strength
    defence: int
    is_fortified: bool = False
    attackers_morale: int = 0
    defenders_morale: int = 0
    cover: int = 0
    shifts: tuple[Term, ...] = ()  # fear, the Mûmakil, Despair


class Outcome(NamedTuple):
    total: int
    percents: tuple[int, int]  # the attacker's, then the defender's
    losses: tuple[int, int]
    retreats: bool  # whatever is left of the defender


def effective_defence(rules: Battle, clash: Clash) -> int:
    return clash.defence * (rules.fortress if clash.is_fortified else 1)


def column(rules: Battle, clash: Clash) -> int | None:
    """None if the odds are too poor for an attack."""
    return rules.table.column(clash.attack, effective_defence(rules, clash))


def terms(rules: Battle, clash: Clash) -> tuple[Term, ...]:
    most, lead = rules.most_leadership, clash.attackers_morale - clash.defenders_morale
    rough = -rules.rough_shift * (clash.cover >= rules.rough_cover)
    return (max(-most, min(most, lead)), "leaders"), (rough, "rough country"), *clash.shifts


def loss(strength: int, percent: int) -> int:
    """Halves round up, and any loss at all is at least 1.

    >>> loss(15, 30), loss(4, 10), loss(30, 0)
    (5, 1, 0)
    """
    return min(strength, max(int(percent > 0), (strength * percent + 50) // 100))


def resolve(rules: Battle, clash: Clash, die: int) -> Outcome:
    place = column(rules, clash)
    assert place is not None
    total = die + sum(value for value, _ in terms(rules, clash))
    percents = rules.table.losses(place, total)
    losses = loss(clash.attack, percents[0]), loss(clash.defence, percents[1])
    is_broken = percents[1] >= rules.retreat_from and not clash.is_fortified
    return Outcome(total, percents, losses, is_broken)


def summary(rules: Battle, clash: Clash) -> tuple[str, ...]:
    place = column(rules, clash)
    odds = "too poor" if place is None else rules.table.odds[place]
    walls = f", counted as {effective_defence(rules, clash)} behind walls" * clash.is_fortified
    return f"{clash.attack} against {clash.defence}{walls}: {odds}.", *in_words(terms(rules, clash))


def prospect(rules: Battle, clash: Clash) -> Prospect | None:
    """Its chance is that of clearing the defender from the field."""
    if column(rules, clash) is None:
        return None
    outcomes = [resolve(rules, clash, die) for die in FACES]
    chance = sum(o.retreats or o.losses[1] == clash.defence for o in outcomes) / len(FACES)
    own, other = (sum(o.losses[side] for o in outcomes) / len(FACES) for side in (0, 1))
    headline = f"Expect to lose {own:.1f}, and to slay {other:.1f}"
    return Prospect(chance, headline, (*summary(rules, clash), f"{chance:.0%} to clear the field."))
