"""Neutral creatures, which hunt both sides. No player answers for them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import shapely
from shapely.geometry.base import BaseGeometry

from game.battle import ground
from game.battle.acts import pick
from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.magic.casting import Power, cast, will_to_cast
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.own_move import go, move_of, route_of
from game.battle.phases.deploy import anywhere
from game.battle.placing import nearest_spot
from game.battle.ratings import Stat
from game.battle.route import Plan, Route
from game.battle.rule import Condition, Deed
from game.battle.scenario import NEUTRAL
from game.battle.sites import Site
from game.battle.state import Task, Until, Where
from game.core.decisions import Steps
from game.table.base import Base
from game.table.distances import distance_field
from game.table.units import CONTACT, Inches, Point, length

MOST_AT_ONCE = 12
LEGS = 3  # of one move, between Jumps
ROUGHLY = 2  # inches to which a far goal is rounded, so that a pack shares one distance field


class Wild(Condition, name="neutral-creature", heading="Neutral creature"):
    """It is the enemy of both sides, and runs itself. It Charges the nearest model or else closes
    on it, Strikes at the lowest Defence, and never tests Courage."""

    def is_fearless(self, model: Model) -> bool:
        return True

    def must_strike(self, model: Model) -> str | None:
        weakest = min(model.foes, key=lambda foe: foe.value(Stat.DEFENCE), default=None)
        return weakest.id if weakest else None


def creatures(field: Field, profile: str | None = None) -> list[Model]:
    """Those on the table, the oldest first."""
    roused = (field[effect.on] for effect in field.state.effects if effect.name == Wild.name)
    return [m for m in roused if m.on_table and profile in (None, m.character.profile_id)]


def rouse(
    battle: Battle, profile: str, near: Point, text: str, topic: str, site: Site | None = None
) -> Model | None:
    """Put one on the table: in the site if there is room, and otherwise as near as there is."""
    kept = (each for each in battle.scenario.cast.values() if each.force == NEUTRAL.id)
    pool = (battle[each.id] for each in kept if each.profile_id == profile)
    creature = next((each for each in pool if not each.on_table), None)
    if creature is None or len(creatures(battle)) >= MOST_AT_ONCE:
        return None
    sites = (each for each in (site, Unheeding(anywhere(battle))) if each)
    spot = next(filter(None, (nearest_spot(creature, near, each, {}) for each in sites)), None)
    if spot is None:
        return None
    if creature.state.where is Where.CASUALTY:
        battle.revive(creature)
    battle.place(creature, spot)
    battle.add_effect(Wild, creature, Until.GAME)
    battle.tell(creature, text.format(creature), topic=topic)
    return creature


@dataclass(frozen=True)
class Unheeding(Site):
    """Another site, with no regard for Control Zones."""

    minds_zones = False
    site: Site

    def words(self) -> str:
        return self.site.words()

    def region(self, radius: Inches) -> BaseGeometry:
        return self.site.region(radius)

    def admits(self, base: Base) -> bool:
        return self.site.admits(base)


def let_loose(battle: Battle, pack: Iterable[Model]) -> None:
    """Each moves next, in turn."""
    battle.schedule(*(Task("prowl", models=(each.id,)) for each in pack))


@action("prowl")
def prowl(battle: Battle, task: Task) -> Steps[None]:
    for creature in battle.standing(task.models):
        if not (creature.is_engaged or creature.is_helpless or creature.state.move):
            battle.set_move(creature, move_of(creature))
            yield from _bewitch(battle, creature)
            yield from _hunt(battle, creature)
            end_move(battle, creature)


def nearest_of(creature: Model, prey: Sequence[Model]) -> Steps[Model | None]:
    """The player with Priority settles a tie."""
    least = min(map(creature.gap, prey), default=0.0)
    tied = [each for each in prey if creature.gap(each) <= least + CONTACT]
    if not tied:
        return None
    seat, prompt = creature.field.order[0].seat, f"Whom does {creature} go for?"
    detail = "They are equally near."
    return (yield from pick(seat, "prey", prompt, tied, subject=creature, detail=detail))


def _bewitch(battle: Battle, creature: Model) -> Steps[None]:
    for power in creature.all_of(Power)[:1] if will_to_cast(creature) else ():
        open_to_it = [each for each in creature.enemies if not power.why_not_at(creature, each)]
        if victim := (yield from nearest_of(creature, open_to_it)):
            yield from cast(battle, creature, power, [victim], dice=1)


def _hunt(battle: Battle, creature: Model) -> Steps[None]:
    if creature.is_prone:
        battle.change(creature, f"{creature} gets up.", topic="prone", prone=False)
        move = move_of(creature)
        battle.set_move(creature, replace(move, spent=move.allowance / 2))
    in_the_open = [e for e in creature.enemies if not ground.hiding_place(e) and not e.aboard]
    fair_game = [each for each in in_the_open if not creature.why_not(Deed.CHARGE, each)]
    prey = yield from nearest_of(creature, [e for e in fair_game if creature.within(1000, e)])
    for _ in range(LEGS):
        is_free = creature.on_table and creature.state.is_moving and not creature.is_engaged
        route = route_of(battle, creature) if is_free else None
        plan = route and prey and (route.charge(route.model.field[prey.id]) or _close(route, prey))
        if not (route and plan):
            return
        yield from go(battle, creature, route, plan.path)
        if not plan.leg.crossing:
            return


def _close(route: Route, prey: Model) -> Plan | None:
    """By the way that the ground allows, and not as the crow flies."""
    creature, left = route.model, route.terms.left
    goal = shapely.Point(*(ROUGHLY * round(each / ROUGHLY) for each in prey.at))
    way = distance_field(creature.field.terrain, ground.mover(creature), goal.buffer(ROUGHLY))
    is_far = left < way.at(creature.at) < float("inf")
    plan = route.allows(route.towards(way.downhill(creature.at, left) if is_far else prey.at))
    return plan if plan and length(plan.path) > CONTACT else None
