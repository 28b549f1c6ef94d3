"""Missile weapons: who can shoot at whom, and with what chance. `loosing` rolls the dice."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from game.battle import ground
from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.odds import at_least, percent
from game.battle.ratings import Stat
from game.battle.rule import Deed, Roll, Rule, Trigger
from game.battle.wounds import Blow, land
from game.core.decisions import Prospect, Steps
from game.core.schema import Count, Size
from game.core.words import inches, sentence
from game.table.sight import Obstruction
from game.table.units import CONTACT, PATH_EPS, Point

PAST_A_MODEL = 4
PAST_A_HOWDAH = 5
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


def why_not_shoot(shooter: Model, weapon: Missile, charging: bool = False) -> str:
    """What stops it using the weapon on anybody."""
    key = ("no-shot", shooter.id, weapon.name, charging)
    return shooter.field.recall(key, lambda: _why_not_shoot(shooter, weapon, charging))


def aim(
    shooter: Model,
    weapon: Missile,
    target: Model,
    at: Point | None = None,
    to: Point | None = None,
    charging: bool = False,
) -> Shot:
    """The shot as things stand; or as they would, with the shooter `at` and the target `to`."""
    if at or to or charging:
        return _aim(shooter, weapon, target, at, to, charging)
    key = ("aim", shooter.id, weapon.name, target.id)
    return shooter.field.recall(key, lambda: _aim(shooter, weapon, target, None, None, False))


def shots_of(shooter: Model) -> list[Shot]:
    """Every shot that it could take now."""
    return list(_open_shots(shooter, _in_range(shooter)))


def likeliest_shots(shooter: Model) -> Iterator[Shot]:
    """The same, one at a time and the nearest first, since least is likely to be in between."""
    return _open_shots(shooter, sorted(_in_range(shooter), key=shooter.gap))


def has_a_shot(shooter: Model) -> bool:
    return shooter.field.recall(("has a shot", shooter.id), lambda: any(likeliest_shots(shooter)))


def hits_mount_on(rider: Model) -> int:
    """The highest roll that puts a shot into the mount."""
    return 4 if rider.mount and rider.mount.is_a("Monster") else 3


def at_cavalry(target: Model) -> str:
    again = "; and then 1 to 3, the Passenger" if target.passenger else ""
    return f"Rider or mount: 1 to {hits_mount_on(target)} hits the mount{again}"


def _in_range(shooter: Model) -> list[Model]:
    ranges = [w.range for w in shooter.all_of(Missile) if not why_not_shoot(shooter, w)]
    return shooter.enemies_near(max(ranges), aloft=True) if ranges else []


def _open_shots(shooter: Model, targets: list[Model]) -> Iterator[Shot]:
    weapons = (w for w in shooter.all_of(Missile) if not why_not_shoot(shooter, w))
    shots = (  # a friend in the Fight is soon spotted, which spares tracing the line of sight
        aim(shooter, weapon, target)
        for weapon in weapons
        for target in targets
        if weapon.unerring or not _spared(shooter, target.foes)
    )
    return (shot for shot in shots if not shot.refusal)


def _why_not_shoot(shooter: Model, weapon: Missile, charging: bool) -> str:
    move, hampered = shooter.state.move, not weapon.unhampered
    others = (each for each in shooter.all_of(Missile) if each.name != weapon.name)
    reasons = (
        (not weapon.is_ready(shooter), "has nothing left to throw"),
        (shooter.did("shot"), "has already shot this turn"),
        (any(shooter.did(each.deed) for each in others), "has begun to shoot in another way"),
        (hampered and shooter.is_engaged, "is Engaged in a Fight"),
        (shooter.is_prone, "is Prone"),
        (hampered and shooter.is_swimming, "is in deep water"),
        (hampered and shooter.did("tested"), "has jumped, climbed or swum this turn"),
    )
    for applies, reason in reasons:
        if applies:
            return f"{shooter} {reason}."
    if move and not charging and move.spent > move.allowance * weapon.may_move + PATH_EPS:
        limit = "moved more than half the allowance" if weapon.may_move else "moved"
        return f"{shooter} has {limit}, and so cannot use {weapon.label}."
    return shooter.why_not(Deed.SHOOT)


def _aim(
    shooter: Model,
    weapon: Missile,
    target: Model,
    at: Point | None,
    to: Point | None,
    charging: bool,
) -> Shot:
    def refused(reason: str) -> Shot:
        return Shot(shooter, weapon, target, sentence(reason))

    if reason := why_not_shoot(shooter, weapon, charging) or shooter.why_not(Deed.SHOOT, target):
        return refused(reason)
    eye = shooter.body_at(at) if at else shooter.body
    gap = eye.base.gap(target.base_at(to) if to else target.base)
    if gap > weapon.range + CONTACT or not shooter.within(float("inf"), target):
        return refused(f"{target} is {inches(gap)} away; the range is {inches(weapon.range)}.")
    if reason := ground.why_unseen(shooter, target, at, to):
        return refused(reason)
    moved, field = shooter.has_moved and not charging, shooter.field
    if weapon.unerring:
        return Shot(shooter, weapon, target, "", moved)
    between = ground.look(shooter, target, at, to).obstructions
    high_enough = (each for each in between if _top_of(shooter, each) > eye.elevation)
    hindrances = tuple(_hindrance(shooter, o) for o in high_enough if _hinders(shooter, target, o))
    if howdah := target.aboard and target.aboard.howdah:
        hindrances += (Hindrance(howdah.id, "the howdah", PAST_A_HOWDAH, target.at),)
    at_risk = [*target.foes, *(field[each.id] for each in hindrances if each.id in field)]
    if friend := _spared(shooter, at_risk):
        return refused(f"{shooter} will not risk hitting {friend}.")
    return Shot(shooter, weapon, target, "", moved, hindrances)


def _spared(shooter: Model, at_risk: list[Model]) -> Model | None:
    """Good never risks hitting a Good friend."""
    if shooter.profile.alignment != "good":
        return None
    good = (model for model in at_risk if model.profile.alignment == "good")
    return next((model for model in good if not model.is_enemy_of(shooter)), None)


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


def _top_of(shooter: Model, obstruction: Obstruction) -> float:
    """Whatever is no higher than the shooter's feet is not In The Way."""
    if not obstruction.is_body:
        return shooter.field.terrain[obstruction.id].height
    body = shooter.field[obstruction.id].body
    return body.elevation + body.height


def _hinders(shooter: Model, target: Model, obstruction: Obstruction) -> bool:
    if not obstruction.is_body:
        return not obstruction.touching
    other = shooter.field[obstruction.id]
    if any(r.shoots_past(shooter, other) for r in shooter.field.rules(Rule.shoots_past, shooter)):
        return False
    is_aloft = target.is_a("Monster") and target.field.any_rule(Rule.flies, target)
    towers = is_aloft or target.is_war_beast or target.aboard
    if towers and not (other.is_a("Monster") or other.is_war_beast):
        return False
    in_the_fight = {m.id for foe in target.foes for m in (foe, *foe.foes)}
    shoulder_to_shoulder = (
        obstruction.touching
        and not other.is_enemy_of(shooter)
        and not other.is_engaged
        and other.base.radius <= shooter.base.radius
    )
    return other.id not in in_the_fight and not shoulder_to_shoulder


def _hindrance(shooter: Model, obstruction: Obstruction) -> Hindrance:
    terrain = shooter.field.terrain
    needs = PAST_A_MODEL if obstruction.is_body else terrain[obstruction.id].in_the_way
    return Hindrance(obstruction.id, ground.name_of(shooter, obstruction.id), needs, obstruction.at)
