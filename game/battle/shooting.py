"""Aiming: who can shoot at whom, and what is In The Way. The weapons are in `missiles`."""

from collections.abc import Iterator

from game.battle import ground
from game.battle.missiles import Hindrance, Missile, Shot
from game.battle.model import Model
from game.battle.rule import Deed, Rule
from game.core.words import inches, sentence
from game.table.base import Body
from game.table.sight import Obstruction
from game.table.units import CONTACT, PATH_EPS, Point

PAST_A_MODEL = 4
PAST_A_HOWDAH = 5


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


def _in_range(shooter: Model) -> list[Model]:
    ranges = [w.range for w in shooter.all_of(Missile) if not why_not_shoot(shooter, w)]
    return shooter.enemies_near(max(ranges), aloft=True) if ranges else []


def _open_shots(shooter: Model, targets: list[Model]) -> Iterator[Shot]:
    weapons = (w for w in shooter.all_of(Missile) if not why_not_shoot(shooter, w))
    shots = (
        aim(shooter, weapon, target)
        for weapon in weapons
        for target in targets
        if weapon.unerring or not _is_held_back(shooter, target)
    )
    return (shot for shot in shots if not shot.refusal)


def _is_held_back(shooter: Model, target: Model) -> bool:
    """For a friend's sake. That refuses most shots from a rear rank, and is quicker than `aim`."""
    if shooter.profile.alignment != "good":
        return False
    if _spared(shooter, target.foes):
        return True
    field, between = shooter.field, ground.look(shooter, target).obstructions
    friends = (each for each in between if each.is_body and _spared(shooter, [field[each.id]]))
    return any(_is_in_the_way(shooter, target, each, shooter.body) for each in friends)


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
    in_the_way = (each for each in between if _is_in_the_way(shooter, target, each, eye))
    hindrances = tuple(_hindrance(shooter, each) for each in in_the_way)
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


def _is_in_the_way(shooter: Model, target: Model, obstruction: Obstruction, eye: Body) -> bool:
    return _top_of(shooter, obstruction) > eye.elevation and _hinders(shooter, target, obstruction)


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
