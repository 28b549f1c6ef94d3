"""Where a model would like to stand, where the veteran knows better than a novice."""

from dataclasses import replace
from functools import partial
from math import dist

from shapely.geometry.base import BaseGeometry

from game.ai.novice import roles, sides
from game.ai.novice import wishes as plain
from game.ai.novice.roles import Role
from game.ai.novice.wishes import LAST_STEP, Wish, closing_on, walk_to
from game.ai.veteran import clashes, duties, prizes, roads
from game.ai.veteran.clashes import prowess_of
from game.ai.veteran.dangers import is_yet_to_move
from game.battle.model import Model
from game.battle.rule import Rule
from game.table.units import Inches, Point

NOTICED: Inches = 3.0  # by a Sentry
SEARCHED: Inches = 6.0  # how much further off it may come to notice
ALARM: Inches = 5.0  # what raising it is reckoned to cost
QUIET: Inches = 12.0
HUDDLE: Inches = 2.5  # from the middle of an escort
A_PLACE: Inches = 1.5  # in a file
DASH = 2  # moves
A_BAND = 3  # so few are outmatched unless they keep together
THRIFTY = 0.1  # the share of a move that one on whom the game hangs may waste


def wish_of(model: Model) -> Wish:
    role, wish = duties.role_of(model), None
    if goal := roads.goal_of(model):
        wish = _travelling(model, goal)
    elif aside := _stepping_aside(model):
        wish = aside
    elif role is Role.HUNTER and (quarry := roles.quarry_of(model)):
        wish = _hunting(model, quarry)
    elif role is Role.ESCORT and (ward := roles.ward_of(model)):
        wish = plain.making_way(model, ward) or _breaking_through(model, ward)
    elif role is Role.GUARD and (ward := roles.ward_of(model)):
        is_alone = not (sides.enemy_ids(ward) or sides.is_in_a_host(model))
        wish = _heeling(model, ward) if is_alone else None
    elif role is Role.WARD:
        heir = prizes.heir_to(model)
        wish = closing_on(model, heir.at) if heir else _fleeing(model)
    return wish or plain.wish_of(model, role)


def spite_for(model: Model) -> Wish:
    """What its enemies would like; above all, that it blunder into one of their Sentries."""
    wish, sentries = plain.spite_for(model), _sentries_near(model)
    if not sentries:
        return wish
    nearest = min(sentries, key=model.gap)

    def cost(point: Point) -> Inches:
        return wish.cost(point) - 2 * _alarm_at(model, sentries, point)

    return replace(wish, cost=cost, ahead=lambda _: nearest.at)


def _travelling(model: Model, goal: BaseGeometry) -> Wish | None:
    if model.base.gap_to(goal) < LAST_STEP:
        return None
    road, sentries = _in_convoy(model, walk_to(model, goal)), _sentries_near(model)

    def cost(point: Point) -> Inches:
        return road.cost(point) + _alarm_at(model, sentries, point)

    return replace(road, cost=cost, slack=THRIFTY if roles.is_guarded(model) else road.slack)


def _in_convoy(model: Model, road: Wish) -> Wish:
    """Behind the two who lead, and close to one of its escorts; unless it can make a dash."""
    escorts = duties.escorts_of(model)
    if not escorts or road.cost(model.at) <= DASH * roles.reach(model):
        return road
    places = [each.at for each in escorts]
    behind = _no_further(model, road, sorted(map(road.cost, places))[:2][-1] + LAST_STEP)

    def cost(point: Point) -> Inches:
        return behind.cost(point) + max(0.0, min(dist(point, at) for at in places) - HUDDLE)

    return replace(behind, cost=cost, aim="keeps close behind those who can clear the road")


def _breaking_through(model: Model, ward: Model) -> Wish | None:
    """While all who threaten a ward are ahead of it, the way to screen it is to press on."""
    if (way_out := roles.exit_of(ward)) is None:
        return None
    if roads.is_in_a_defile(ward, way_out):
        return _in_file(model, ward, way_out)
    if not duties.is_cutting_a_way(model):
        return None
    threats = (e for e in ward.enemies if not e.is_engaged and roles.threatens(e, ward))
    is_all_ahead = all(roles.bars_the_way(enemy, ward) for enemy in threats)
    return plain.leading(model, ward, way_out) if is_all_ahead else None


def _in_file(model: Model, ward: Model, way_out: BaseGeometry) -> Wish:
    """Nobody turns back. The leaders leave room for the whole file, and the last guards it."""
    friends = sides.side_of(model)
    escorts = [each for each in friends if duties.role_of(each) is Role.ESCORT]
    is_last = escorts[2:] and model is max(escorts, key=roles.still_to_go)
    if is_last and roles.still_to_go(model) > roles.still_to_go(ward) > DASH * roles.reach(ward):
        post = walk_to(ward, way_out).cost(ward.at) + LAST_STEP
        return replace(_no_further(model, walk_to(model, way_out), post), aim="brings up the rear")
    return plain.leading(model, ward, way_out, lead=len(friends) * A_PLACE)


def _no_further(model: Model, road: Wish, post: Inches) -> Wish:
    """Along a road, until so much of it is left."""
    room = max(0.0, road.cost(model.at) - post)
    return Wish(lambda at: abs(road.cost(at) - post), lambda left: road.ahead(min(left, room)))


def _sentries_near(model: Model) -> list[Model]:
    near = sides.enemies_near(model, roles.reach(model) + NOTICED + SEARCHED)
    dozing = (enemy for enemy in near if not roles.is_alert(enemy))
    return [each for each in dozing if not model.field.any_rule(Rule.urge, each)]  # not a column


def _alarm_at(model: Model, sentries: list[Model], point: Point) -> Inches:
    quiet = 1.0
    for sentry in sentries:
        gap = dist(point, sentry.at) - sentry.base.radius - model.base.radius
        coming = max(0.0, 1 - max(0.0, gap - NOTICED) / SEARCHED)
        if is_yet_to_move(sentry):
            quiet *= 1 - coming * 2 / 3
        else:
            quiet *= 0 if gap <= NOTICED else 1 - coming / 3
    return ALARM * (1 - quiet)


def _hunting(model: Model, quarry: Model) -> Wish | None:
    if quarry.is_prone and not roles.is_alert(quarry):
        return replace(_stalking(model, quarry), aim="creeps just near enough to Charge")
    if not roles.is_alert(model) and (wish := _searching(model)):
        return replace(wish, aim="can come near enough to spot somebody")
    if spot := roads.heading_off(quarry, partial(dist, model.at), roles.reach(model)):
        return replace(closing_on(model, spot), aim=f"goes to head {quarry} off")
    return _gathering(model, quarry)


def _stalking(model: Model, sleeper: Model) -> Wish:
    """No nearer than a Charge needs, lest it wake."""
    far = roles.reach(model) + model.base.radius + sleeper.base.radius - LAST_STEP / 2
    return _no_further(model, closing_on(model, sleeper.at), far)


def _searching(sentry: Model) -> Wish | None:
    """Any enemy at all who has stopped near enough will give the rest away."""
    left = sentry.state.move.left if sentry.state.move else roles.reach(sentry)
    still = (e for e in sides.enemies_of(sentry) if not is_yet_to_move(e))
    found = min(still, key=sentry.gap, default=None)
    return closing_on(sentry, found.at) if found and sentry.within(left + NOTICED, found) else None


def _gathering(model: Model, quarry: Model) -> Wish | None:
    """One of a few, who is no match for its quarry, goes to find a friend first."""
    friends = sides.friends_of(model)
    friend = min(friends, key=model.gap, default=None)
    if friend is None or friends[A_BAND:] or model.gap(friend) < 2 * LAST_STEP:
        return None
    odds = clashes.worth([prowess_of(model).standing], [prowess_of(quarry).charging])
    aim = f"is no match for {quarry} alone, and goes to join {friend}"
    return replace(closing_on(model, friend.at), aim=aim) if odds < 0 else None


def _stepping_aside(model: Model) -> Wish | None:
    """While no enemy is near, a host keeps the next stretch of its ward's road clear."""
    ward = roles.ward_of(model) if sides.is_in_a_host(model) else None
    way_out = ward and model.within(2 * roles.reach(ward), ward) and roles.exit_of(ward)
    if not (ward and way_out) or sides.enemies_near(ward, QUIET):
        return None
    wish = plain.off_the_road(model, ward, walk_to(ward, way_out), int(roles.reach(ward)) + 1)
    return wish if wish.cost(model.at) or model.within(roles.reach(ward), ward) else None


def _heeling(model: Model, ward: Model) -> Wish:
    """Close by, for whatever may spring out; but off its road, if it has been unable to move."""
    way_out = roles.exit_of(ward)
    if way_out and not ward.has_moved:
        return plain.off_the_road(model, ward, walk_to(ward, way_out), int(roles.reach(ward)))
    return replace(closing_on(model, ward.at), slack=THRIFTY)


def _fleeing(model: Model) -> Wish | None:
    """Where time is on its side, a ward does not wait for a far larger force to come to it."""
    enemies, area = sides.enemies_of(model), sides.area_of(model)
    is_timed = any(rule.calls_time for rule in model.field.scenario.rules)
    if not (is_timed and area) or len(enemies) < 3 * len(sides.side_ids(model)):
        return None
    if any(roles.threatens(enemy, model) for enemy in enemies):
        return None
    west, south, east, north = area

    def cost(point: Point) -> Inches:
        x, y = point
        cornered = max(0.0, 8 - min(x - west, east - x, y - south, north - y))
        return 2 * cornered - min(dist(point, enemy.at) for enemy in enemies)

    return Wish(cost, lambda _: model.at, aim="plays for time by keeping away")
