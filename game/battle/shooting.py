"""Missile weapons, and one shot from aim to wound."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import ClassVar

from game.battle import ground
from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.odds import at_least, percent
from game.battle.ratings import Stat
from game.battle.rolls import Score, offer_might, report, roll_die
from game.battle.rule import Deed, Rule
from game.battle.wounds import Blow, land
from game.core.decisions import Prospect, Steps
from game.core.schema import Count, Size
from game.core.words import inches, listed, sentence
from game.table.sight import Obstruction
from game.table.units import CONTACT, PATH_EPS, Point

PAST_A_MODEL = 4


class Missile(Rule):
    """A weapon that can be shot or thrown."""

    active = True
    missile: ClassVar[str] = "an arrow"
    verb: ClassVar[str] = "Shoot"
    may_move: ClassVar[float] = 0.5  # how much of its allowance the shooter may have used
    is_thrown: ClassVar[bool] = False  # it can be thrown on the Charge

    range: Size
    strength: Count

    def is_ready(self, shooter: Model) -> bool:
        return True

    def caution(self) -> str:
        """What a player should know before using it."""
        return ""

    def is_worth_throwing(self, shot: "Shot") -> bool:
        return True

    def loosed(self, battle: Battle, shooter: Model) -> None:
        """Called as the missile leaves the hand, whatever comes of it."""

    def blow(self, shooter: Model) -> Blow:
        return Blow(self.strength, shooter, sentence(self.missile), might=True)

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
    def needs(self) -> int:
        return min(6, self.shooter.value(Stat.SHOOT) + self.moved)

    @property
    def rerolls_in_the_way(self) -> bool:
        rules = self.shooter.field.rules(Rule.rerolls_in_the_way, self.shooter)
        return any(rule.rerolls_in_the_way(self.shooter) for rule in rules)

    @property
    def friend_at_risk(self) -> Model | None:
        """The shooter's nearest friend in the target's Fight."""
        friends = (foe for foe in self.target.foes if not foe.is_enemy_of(self.shooter))
        return min(friends, key=self.shooter.gap, default=None)

    @property
    def chance_to_hit(self) -> Fraction:
        """Of reaching the intended target, past everything in between."""
        tries = 2 if self.rerolls_in_the_way else 1
        passes = prod(1 - (1 - at_least(each.needs)) ** tries for each in self.hindrances)
        return at_least(self.needs) * passes / (2 if self.friend_at_risk else 1)

    def prospect(self) -> Prospect:
        blow = self.weapon.blow(self.shooter)
        parts = _shares(self.target).items()
        wounds = self.chance_to_hit * sum(share * blow.chance(part) for part, share in parts)
        lines = (
            f"To Hit {self.needs}+" + (", one worse for moving" if self.moved else ""),
            *(f"In The Way: {each.name}, {each.needs}+" for each in self.hindrances),
            *(["Into a Fight: 4+, or a friend is hit"] if self.friend_at_risk else []),
            *([_at_cavalry(self.target)] if self.target.mount else []),
            *(_to_wound(blow, part, named=bool(self.target.mount)) for part in self.target.parts),
            *filter(None, [self.weapon.caution()]),
        )
        headline = f"{percent(self.chance_to_hit)} to hit, {percent(wounds)} to wound"
        return Prospect(float(wounds), headline, lines)


def why_not_shoot(shooter: Model, weapon: Missile, charging: bool = False) -> str:
    """What stops it using the weapon on anybody."""
    move = shooter.state.move
    reasons = (
        (not weapon.is_ready(shooter), "has nothing left to throw"),
        (shooter.did("shot"), "has already shot this turn"),
        (shooter.is_engaged, "is Engaged in a Fight"),
        (shooter.is_prone, "is Prone"),
        (shooter.is_swimming, "is in deep water"),
        (shooter.did("tested"), "has jumped or swum this turn"),
    )
    for applies, reason in reasons:
        if applies:
            return f"{shooter} {reason}."
    if move and not charging and move.spent > move.allowance * weapon.may_move + PATH_EPS:
        limit = "moved more than half the allowance" if weapon.may_move else "moved"
        return f"{shooter} has {limit}, and so cannot use {weapon.label}."
    return shooter.why_not(Deed.SHOOT)


def aim(
    shooter: Model,
    weapon: Missile,
    target: Model,
    at: Point | None = None,
    to: Point | None = None,
    charging: bool = False,
) -> Shot:
    """The shot as things stand; or as they would, with the shooter `at` and the target `to`."""

    def refused(reason: str) -> Shot:
        return Shot(shooter, weapon, target, sentence(reason))

    if reason := why_not_shoot(shooter, weapon, charging) or shooter.why_not(Deed.SHOOT, target):
        return refused(reason)
    gap = shooter.body_at(at or shooter.at).base.gap(target.body_at(to or target.at).base)
    if gap > weapon.range + CONTACT or not shooter.within(float("inf"), target):
        return refused(f"{target} is {inches(gap)} away; the range is {inches(weapon.range)}.")
    if reason := ground.why_unseen(shooter, target, at, to):
        return refused(reason)
    between = ground.look(shooter, target, at, to).obstructions
    hindrances = tuple(_hindrance(shooter, o) for o in between if _hinders(shooter, target, o))
    if shooter.profile.alignment == "good":
        field = shooter.field
        at_risk = [*target.foes, *(field[each.id] for each in hindrances if each.id in field)]
        if friend := next((m for m in at_risk if m.profile.alignment == "good"), None):
            return refused(f"{shooter} will not risk hitting {friend}.")
    return Shot(shooter, weapon, target, "", shooter.has_moved and not charging, hindrances)


def shots_of(shooter: Model) -> list[Shot]:
    """Every shot that it could take now."""

    def work_out() -> list[Shot]:
        weapons = [w for w in shooter.all_of(Missile) if not why_not_shoot(shooter, w)]
        shots = (aim(shooter, weapon, enemy) for weapon in weapons for enemy in shooter.enemies)
        return [shot for shot in shots if not shot.refusal]

    return shooter.field.recall(("shots", shooter.id), work_out)


def shoot(battle: Battle, shot: Shot) -> Steps[None]:
    """To Hit, In The Way, who in a Fight is hit, and then the weapon's effect."""
    shooter, weapon, target = battle[shot.shooter.id], shot.weapon, battle[shot.target.id]
    battle.record(shooter, "shot")
    weapon.loosed(battle, shooter)
    worth = {shot.needs: int(shot.prospect().chance > 0.2)}
    score = yield from roll_die(battle, shooter, "To Hit", {shot.needs: "hit"}, worth=worth)
    hits = score.total >= shot.needs
    battle.emit("shot", model=shooter.id, target=target.id, weapon=weapon.name, hits=hits)
    text = f"{shooter} aims {weapon.missile} at {target}" + ("." if hits else ", and misses.")
    if not report(
        battle, shooter, text, score, shot.needs, shot.prospect().lines[0], topic="shoot"
    ):
        return
    victim = yield from _fly(battle, shot)
    if victim and battle.any_rule(Rule.is_immune, victim):
        battle.tell(victim, f"It does {victim} no harm.")
    elif victim:
        battle.record(victim, "disturbed")
        yield from battle.trigger(Rule.after_hit, victim, shooter)
        victim = _part_hit(battle, shooter, victim)
        yield from weapon.on_hit(battle, shooter, victim, aimed=victim.is_enemy_of(shooter))


def _shares(target: Model) -> dict[Model, Fraction]:
    """How likely a hit is to fall on each part of a model."""
    if target.mount and target.passenger:
        return {
            target.mount: Fraction(1, 2),
            target.passenger: Fraction(1, 4),
            target: Fraction(1, 4),
        }
    return {part: Fraction(1, len(target.parts)) for part in target.parts}


def _to_wound(blow: Blow, part: Model, named: bool) -> str:
    needs = "/".join(f"{n}+" for n in blow.needs(part) or ()) or "impossible"
    whom = f"{part} " if named else ""
    return f"To Wound {whom}{needs}: Strength {blow.strength}, {part.rating(Stat.DEFENCE)}"


def _at_cavalry(target: Model) -> str:
    again = "; and then 1 to 3, the Passenger" if target.passenger else ""
    return f"Rider or mount: 1 to 3 hits the mount{again}"


def _part_hit(battle: Battle, shooter: Model, victim: Model) -> Model:
    if victim.mount is None:
        return victim
    faces = [battle.d6("Rider or mount", shooter)]
    part = victim.mount if faces[0] <= 3 else victim
    if part is victim and victim.passenger:
        faces.append(battle.d6("Rider or Passenger", shooter))
        part = victim.passenger if faces[1] <= 3 else victim
    details = [f"Rolled {listed(faces)}", _at_cavalry(victim)]
    battle.tell(shooter, f"It hits {part}.", details, topic="cavalry")
    return part


def _fly(battle: Battle, shot: Shot) -> Steps[Model | None]:
    """Whom a well-aimed missile ends up hitting."""
    shooter, target = battle[shot.shooter.id], battle[shot.target.id]
    for each in shot.hindrances:
        face = battle.d6("In The Way", shooter)
        if face < each.needs and shot.rerolls_in_the_way:
            face = battle.d6("In The Way, again", shooter)
        prompt = f"{shooter} scores {face} to pass {each.name}, and needs {each.needs}."
        might = yield from offer_might(battle, shooter, prompt, {each.needs - face: "pass it"}, 0)
        passed = face + might >= each.needs
        text = f"It {'passes' if passed else 'strikes'} {each.name}."
        if not report(
            battle, shooter, text, Score(face, (), might), each.needs, topic="in-the-way"
        ):
            return next((model for model in battle.models if model.id == each.id), None)
    if shot.friend_at_risk and (face := battle.d6("Into a Fight", shooter)) <= 3:
        friend = battle[shot.friend_at_risk.id]
        battle.tell(shooter, f"It hits {friend} instead.", [f"Rolled {face}; needed 4+"])
        return friend
    return target


def _hinders(shooter: Model, target: Model, obstruction: Obstruction) -> bool:
    if not obstruction.is_body:
        return not obstruction.touching
    other = shooter.field[obstruction.id]
    if any(r.shoots_past(shooter, other) for r in shooter.field.rules(Rule.shoots_past, shooter)):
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
