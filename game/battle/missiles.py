"""Missile weapons, and the odds of one shot. `shooting` aims it, and `loosing` rolls its dice."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.odds import at_least, percent
from game.battle.ratings import Stat
from game.battle.rule import Roll, Rule, Trigger
from game.battle.wounds import Blow, land
from game.core.decisions import Prospect, Steps
from game.core.schema import Count, Size
from game.core.words import sentence
from game.table.units import Point

INTO_A_FIGHT = 4  # the roll that hits the target, and not the shooter's friend


class Missile(Rule):
    """A weapon that can be shot or thrown."""

    active = True
    missile: ClassVar[str] = "an arrow"
    verb: ClassVar[str] = "Shoot"
    may_move: ClassVar[float] = 0.5  # how much of its allowance the shooter may have used
    is_thrown: ClassVar[bool] = False  # it can be thrown on the Charge
    is_poisoned: ClassVar[bool] = False  # a 1 To Wound is rolled again
    hits_on: ClassVar[int | None] = None  # in place of the Shoot value and all that modifies it
    unerring: ClassVar[bool] = False  # nothing is In The Way, and it picks rider or mount
    ensnares: ClassVar[bool] = False  # a hit does its work, with no roll To Wound
    unhampered: ClassVar[bool] = False  # it can be used from a Fight, or from deep water

    range: Size
    strength: Count

    def is_ready(self, shooter: Model) -> bool:
        return True

    def make_ready(self, battle: Battle, shooter: Model) -> None:
        """Called whenever its bearer is about to be offered a shot in the Shoot phase."""

    @property
    def needs_making_ready(self) -> bool:
        return type(self).make_ready is not Missile.make_ready

    def shots(self, shooter: Model) -> int:
        """How many it has in a turn."""
        return 1

    def shots_left(self, shooter: Model) -> int:
        return self.shots(shooter) - shooter.state.deeds.count(self.deed)

    @property
    def deed(self) -> str:
        """What is recorded of a shot that is not the last. The last is recorded as "shot"."""
        return f"loosed:{self.name}"

    def caution(self) -> str:
        """What a player should know before using it."""
        return ""

    def is_worth_throwing(self, shot: "Shot") -> bool:
        return True

    def loosed(self, battle: Battle, shooter: Model) -> Trigger:
        """Called as the missile leaves the hand, whatever comes of it."""
        return None

    def blow(self, shooter: Model) -> Blow:
        ask = shooter.field.any_rule
        return Blow(
            self.strength,
            shooter,
            sentence(self.missile),
            might=True,
            is_shot=True,
            rerolls_ones=self.is_poisoned or bool(ask(Rule.rerolls_ones_with_shots, shooter)),
            rerolls_failures=bool(ask(Rule.rerolls_every, shooter, Roll.SHOT_TO_WOUND)),
        )

    def on_hit(self, battle: Battle, shooter: Model, victim: Model, aimed: bool) -> Steps[None]:
        blow = self.blow(shooter)
        yield from land(battle, blow if aimed else Blow(blow.strength, shooter, blow.what), victim)


@dataclass(frozen=True)
class Hindrance:
    """Something In The Way."""

    id: str
    name: str
    needs: int
    at: Point


@dataclass(frozen=True)
class Shot:
    shooter: Model
    weapon: Missile
    target: Model
    refusal: str = ""
    moved: bool = False
    hindrances: tuple[Hindrance, ...] = ()

    @property
    def dazzled_by(self) -> str:
        return self.target.field.any_rule(Rule.dazzles, self.target) or ""

    @property
    def needs(self) -> int:
        usual = 6 if self.dazzled_by else min(6, self.shooter.value(Stat.SHOOT) + self.moved)
        return self.weapon.hits_on or usual

    @property
    def to_hit(self) -> str:
        if self.weapon.hits_on:
            return f"To Hit {self.needs}+, come what may"
        if self.dazzled_by:
            return f"To Hit {self.needs}+, against {self.dazzled_by}"
        return f"To Hit {self.needs}+" + (", one worse for moving" if self.moved else "")

    @property
    def rerolls_in_the_way(self) -> bool:
        return bool(self.shooter.field.any_rule(Rule.rerolls_in_the_way, self.shooter))

    @property
    def friend_at_risk(self) -> Model | None:
        """The shooter's nearest friend in the target's Fight."""
        friends = (foe for foe in self.target.foes if not foe.is_enemy_of(self.shooter))
        return None if self.weapon.unerring else min(friends, key=self.shooter.gap, default=None)

    @cached_property
    def landings(self) -> dict[Model, Fraction]:
        """Each model that it may end up hitting, with the chance of that."""
        field, tries = self.shooter.field, 2 if self.rerolls_in_the_way else 1
        goes = 2 if field.any_rule(Rule.rerolls, self.shooter, Roll.TO_HIT) else 1
        found, in_flight = {}, 1 - (1 - at_least(self.needs)) ** goes
        for each in self.hindrances:
            stopped = in_flight * (1 - at_least(each.needs)) ** tries
            in_flight -= stopped
            if each.id in field:
                found[field[each.id]] = stopped
        if friend := self.friend_at_risk:
            found[friend] = in_flight * (1 - at_least(INTO_A_FIGHT))
            in_flight -= found[friend]
        return found | {self.target: in_flight}

    @property
    def chance_to_hit(self) -> Fraction:
        """Of reaching the intended target, past everything in between."""
        return self.landings[self.target]

    def chance_to_wound(self, model: Model) -> Fraction:
        """One of its `landings`, or anything on the same base."""
        blow = self.weapon.blow(self.shooter)
        if self.weapon.ensnares:
            return self.landings[model]
        if self.weapon.unerring:
            return self.landings[model] * max(map(blow.chance, model.parts))
        return self.landings[model] * sum(n * blow.chance(p) for p, n in _shares(model).items())

    def prospect(self) -> Prospect:
        target, blow = self.target, self.weapon.blow(self.shooter)
        which = "Rider or mount: whichever is chosen" if self.weapon.unerring else ""
        woundable = () if self.weapon.ensnares else target.parts
        lines = (
            self.to_hit,
            *(f"In The Way: {each.name}, {each.needs}+" for each in self.hindrances),
            *(["Into a Fight: 4+, or a friend is hit"] if self.friend_at_risk else []),
            *([which or at_cavalry(target)] if target.mount else []),
            *(_to_wound(blow, part, named=bool(target.mount)) for part in woundable),
            *filter(None, [self.weapon.caution()]),
        )
        wounds = self.chance_to_wound(target)
        headline = f"{percent(self.chance_to_hit)} to hit"
        headline += f", {percent(wounds)} to wound" if woundable else ""
        return Prospect(float(wounds), headline, lines)


def hits_mount_on(rider: Model) -> int:
    """The highest roll that puts a shot into the mount."""
    return 4 if rider.mount and rider.mount.is_a("Monster") else 3


def at_cavalry(target: Model) -> str:
    again = "; and then 1 to 3, the Passenger" if target.passenger else ""
    return f"Rider or mount: 1 to {hits_mount_on(target)} hits the mount{again}"


def _shares(target: Model) -> dict[Model, Fraction]:
    """How likely a hit is to fall on each part of a model."""
    if target.mount is None:
        return {target: Fraction(1)}
    mount, riders = Fraction(hits_mount_on(target), 6), [*filter(None, (target, target.passenger))]
    return {target.mount: mount} | dict.fromkeys(riders, (1 - mount) / len(riders))


def _to_wound(blow: Blow, part: Model, named: bool) -> str:
    if blow.needs(part) == ():
        return "No roll To Wound is needed"
    needs = "/".join(f"{n}+" for n in blow.needs(part) or ()) or "impossible"
    whom = f"{part} " if named else ""
    return f"To Wound {whom}{needs}: Strength {blow.strength}, {blow.resistance_of(part)}"
