"""Backing Away, Making Way, and being Trapped."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import cos, dist, sin, tau

import shapely

from game.battle import ground, heights
from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.beasts.giving_ground import part_beasts
from game.battle.forced import shove
from game.battle.model import Model
from game.battle.placing import Layout, Place
from game.battle.rule import Condition, Rule
from game.battle.state import Until
from game.core.decisions import Steps
from game.core.words import inches
from game.table.course import Course
from game.table.units import CONTACT, Inches, Point, snap
from game.table.vectors import as_vectors

STEP: Inches = 1.0
SHIFTS = [n / 10 for n in range(1, 11)]
COMPASS = [(cos(tau * n / 24), sin(tau * n / 24)) for n in range(24)]


@dataclass(frozen=True)
class WayMade:
    friend: Model
    to: Point
    retreat: Point


class Teetering(Condition, name="teetering"):
    """It has nowhere to Back Away to but over the edge, and falls once the Strikes are made."""

    x: float
    y: float

    def after_strikes(self, battle: Battle) -> Steps[None]:
        model = battle[self.bearer]
        battle.end_effect(Teetering, model)
        yield from shove(battle, model, (self.x, self.y), "back-away")


def retreats(loser: Model, winners: Sequence[Model], without: str = "") -> list[Point]:
    """Where it could Back Away to: dry ground first, and then the most directly away."""
    course = ground.bare_course(loser, without=[without], reach=STEP)
    ends = course.clear_headings(STEP, [winner.at for winner in winners], keep=ground.APART)
    ends = ends or [e for e in _past_the_edge(loser, winners) if not heights.is_a_fall(loser, e)]
    return sorted(ends, key=lambda end: loser.field.terrain.deep_water_at(end) is not None)


def way_made(loser: Model, winners: Sequence[Model]) -> WayMade | None:
    """The smallest shift of one unengaged friend that opens a retreat."""
    found = []
    near = loser.field.near(loser.base, STEP + 0.1)
    for friend in (each for each in near if each is not loser and not each.is_enemy_of(loser)):
        is_fixed = friend.is_engaged or friend.is_helpless or friend.base.half_spine
        if is_fixed or not loser.within(STEP + 0.1, friend):
            continue
        ends = retreats(loser, winners, without=friend.id)
        if ends and (way := _least_shift(loser, friend, ends)):
            found.append(way)
    return min(found, key=lambda way: dist(way.friend.at, way.to), default=None)


def would_be_trapped(loser: Model, winners: Sequence[Model]) -> bool:
    if loser.base.half_spine or _is_cornered(loser):
        return not loser.base.half_spine
    ways_out = (retreats, way_made, _past_the_edge)
    return loser.is_prone or not any(way(loser, winners) for way in ways_out)


def would_go_over(loser: Model, winners: Sequence[Model]) -> bool:
    """Whether its only way to Back Away would be over an edge."""
    if loser.base.half_spine or _is_cornered(loser) or not heights.has_drops(loser.field.terrain):
        return False
    has_room = retreats(loser, winners) or way_made(loser, winners)
    return not has_room and bool(_past_the_edge(loser, winners))


def back_away(
    battle: Battle, losers: Sequence[Model], winners: Sequence[Model], strikes_follow: bool = True
) -> Steps[set[str]]:
    """Move each loser an inch away; return those who are Trapped."""
    trapped, waiting = set(), list(losers)
    while waiting:
        loser = _next_to_go(waiting, winners)
        waiting.remove(loser)
        if loser.base.half_spine:  # too big to give ground, so its foes do
            smaller = [winner for winner in winners if not winner.base.half_spine]
            yield from back_away(battle, smaller, [loser], strikes_follow=False)
            for rival in (each for each in winners if each.is_war_beast and loser.is_war_beast):
                part_beasts(battle, loser, rival, STEP)
            continue
        is_free = not _is_cornered(loser)
        gave_ground = is_free and (yield from _give_ground(battle, loser, winners))
        if gave_ground and strikes_follow and loser.on_table:
            yield from battle.trigger(Rule.after_backing_away, loser)
        gave_ground = gave_ground or (is_free and _teeter(battle, loser, winners))
        if strikes_follow and loser.on_table and (loser.is_prone or not gave_ground):
            tell_trapped(battle, loser)
            trapped.add(loser.id)
    return trapped


def tell_trapped(battle: Battle, loser: Model) -> None:
    why = "Prone" if loser.is_prone else "No clear inch to Back Away into"
    details = [why, "Each Attack on it is two Strikes"]
    battle.emit("trapped", f"{loser} is Trapped.", details, model=loser.id, topic="trapped")


def _is_cornered(loser: Model) -> bool:
    return bool(loser.field.any_rule(Rule.is_cornered, loser))


def _past_the_edge(loser: Model, winners: Sequence[Model]) -> list[Point]:
    """Retreats on which its base overhangs a drop, or goes over it."""
    if not heights.has_drops(loser.field.terrain):
        return []
    course = ground.bare_course(loser, falls=True, reach=STEP)
    return course.clear_headings(STEP, [winner.at for winner in winners], keep=ground.APART)


def _teeter(battle: Battle, loser: Model, winners: Sequence[Model]) -> bool:
    ends = _past_the_edge(loser, winners)
    for x, y in ends[:1]:
        battle.add_effect(
            Teetering, loser, Until.FIGHT, f"{loser} is driven to the edge.", x=x, y=y
        )
    return bool(ends)


def _next_to_go(losers: Sequence[Model], winners: Sequence[Model]) -> Model:
    """Whoever has room goes first, which may leave room for the rest."""
    free = (loser for loser in losers if not losers[1:] or retreats(loser, winners))
    return next(free, losers[0])


def _give_ground(battle: Battle, loser: Model, winners: Sequence[Model]) -> Steps[bool]:
    if ends := retreats(loser, winners):
        seen = battle.view()[loser.id]
        course = ground.bare_course(seen, reach=STEP)
        place = offer_retreat(seen, course, STEP, [w.at for w in winners], ends)
        prompt = f"{loser} must Back Away"
        detail = "Accept the suggested inch, or click another heading."
        layout = yield from place.ask(
            loser.seat, "back-away", prompt, detail, subject=loser, topic="back-away", routine=True
        )
        yield from shove(battle, loser, layout[loser.id], "back-away")
        return True
    way = way_made(loser, winners)
    if way is None:
        return False
    fate = "goes over the edge" if _past_the_edge(loser, winners) else "is Trapped"
    prompt, detail = f"Does {way.friend} Make Way?", f"Otherwise {loser} {fate}."
    if not (
        yield from confirm(
            way.friend,
            "make-way",
            prompt,
            "Make Way",
            "Stand fast",
            detail=detail,
            topic="make-way",
            routine=True,
        )
    ):
        return False
    yield from shove(battle, way.friend, way.to, "make-way", f"{way.friend} Makes Way for {loser}.")
    yield from shove(battle, loser, way.retreat, "back-away")
    return True


def offer_retreat(
    loser: Model, course: Course, distance: Inches, winners: Sequence[Point], ends: Sequence[Point]
) -> Place:
    """The choice of a heading. The first of `ends` is suggested."""

    def along(wish: Point) -> Point:
        return course.slide(ground.heading(loser.at, wish), distance, keep=ground.APART)

    def why_not(layout: Layout) -> str:
        end = layout[loser.id]
        if end in ends:
            return ""
        if abs(dist(loser.at, end) - distance) > CONTACT:
            return f"{loser} must Back Away exactly {inches(distance)}, in a straight line."
        if any(dist(end, winner) <= dist(loser.at, winner) for winner in winners):
            return f"{loser} must end further from every winner."
        return (
            "" if dist(along(end), end) <= CONTACT and course.fits(end) else "That way is blocked."
        )

    def nearest(_: str, wish: Point, __: Layout) -> Point:
        exact = along(wish)
        return min(ends, key=lambda end: dist(end, wish)) if why_not({loser.id: exact}) else exact

    return Place(
        id="place",
        label="Back Away",
        subject=loser.id,
        suggested={loser.id: ends[0]},
        region=shapely.MultiPoint(ends),
        why_not=why_not,
        nearest=nearest,
        fixed=len(ends) == 1,
    )


def _least_shift(loser: Model, friend: Model, ends: Sequence[Point]) -> WayMade | None:
    course = ground.bare_course(friend, reach=STEP)
    lanes = shapely.linestrings([[loser.at, end] for end in ends])
    width = loser.base.radius + friend.base.radius + ground.APART

    @cache
    def room(way: Point) -> Inches:
        return dist(friend.at, course.slide(way, STEP, keep=ground.APART))

    (x, y), tries = friend.at, list(product(SHIFTS, COMPASS))
    spots = [snap((x + dx * shift, y + dy * shift)) for shift, (dx, dy) in tries]
    for n in course.fitting(as_vectors(spots)).nonzero()[0]:
        (shift, way), to = tries[n], spots[n]
        clear = shapely.distance(lanes, shapely.Point(to)) >= width
        if clear.any() and shift <= room(way) + 0.001:
            return WayMade(friend, to, ends[int(clear.argmax())])
    return None
