"""One model's move: the best of Charging, Supporting, walking and standing still."""

from dataclasses import replace
from itertools import islice
from math import dist
from typing import NamedTuple

from game.ai.novice import charging, moves, roles, sides, walking
from game.ai.novice.roles import Role
from game.ai.novice.wishes import Wish, closing_on
from game.ai.veteran import charges, clashes, duties, prizes, roads, shots, stakes
from game.ai.veteran.clashes import prowess_of
from game.ai.veteran.dangers import dangers_to
from game.ai.veteran.stakes import Worth
from game.ai.veteran.wishes import wish_of
from game.battle import ground
from game.battle.fights.support import supported_by
from game.battle.fights.weapons import Spear
from game.battle.model import Model
from game.battle.route import Plan, Route
from game.battle.rule import Urge
from game.battle.rules.fire import Ablaze
from game.battle.shooting import likeliest_shots
from game.table.units import Inches, Point

WARY, BOLD = 1.0, 0.5  # the weight of danger against progress, for the hunted and for the rest
TIED_DOWN = 0.5  # the chance that a Fight will cost it the next move too
GANGED_UP_ON = 0.9  # of the danger that it would have been in, had it not Charged
ON_THE_MOVE = 0.6  # what is left of a shot's worth after a step
CLEARING = 1.0  # the turns that are saved by beating one who bars the road
NEAREST = 2
STAYS = 0.9  # an escort leaves when its ward has only this share of a move to go
HELD_UP = 0.4  # a walk that gains less than this share of the move is as good as blocked
AIMS = {
    Role.RUNNER: "has an errand to run",
    Role.ESCAPER: "makes for the way out",
    Role.ESCORT: "goes ahead to clear the road",
    Role.VANGUARD: "goes ahead to clear the road",
    Role.WARD: "keeps among friends",
    Role.GUARD: "screens {ward}, who must be kept alive",
    Role.HOLDER: "makes for the ground that must be held",
    Role.HUNTER: "closes on the enemy",
    Role.ENSIGN: "brings the banner up behind the fighting",
}


class Intent(NamedTuple):
    plan: Plan | None  # None to stay
    worth: Worth  # against staying
    reason: str


def best_move(route: Route) -> Intent:
    model = route.model
    if route.terms.urge and (plan := _pressing_on(route, route.terms.urge)):
        return Intent(plan, 0.0, f"{model} keeps ahead of the enemy, as far as orders allow.")
    if route.terms.urge or (model.is_prone and model.has(Ablaze)):
        return Intent(
            moves.charge(route) or moves.advance(route), 0.0, f"{model} has little choice."
        )
    if plan := _way_out(route):
        return Intent(plan, stakes.worth_of(model), f"{model} can get there now.")
    ground_ = _Ground(route)
    best = max(ground_.walk(), ground_.support(), key=lambda intent: intent.worth)
    is_held_up = ground_.is_held_up(best.plan)
    openings = [ground_.weighed(each, is_held_up) for each in charges.openings_for(model)]
    better = sorted((o for o in openings if o.worth > best.worth), key=lambda o: -o.worth)
    better = better or sorted(filter(ground_.is_its_purpose, openings), key=lambda o: -o.worth)
    if plan := charges.charge(route, [each.target for each in better]):
        struck = {link.other(model.id) for link in plan.charges}
        target, worth, reason = next((o for o in better if o.target.id in struck), better[0])
        return Intent(plan, worth, f"{model} should Charge {target}: {reason}.")
    if is_held_up and best.plan is None and not ground_.is_wary and (plan := moves.advance(route)):
        return Intent(plan, 0.0, f"{model} is held up, and must force a way.")
    return best


def _aim_of(model: Model) -> str:
    role = duties.role_of(model)
    ward = roles.ward_of(model) if role is Role.GUARD else None
    return AIMS[role].format(ward=ward or "a friend")


def _way_out(route: Route) -> Plan | None:
    """A move that reaches its goal. An escort leaves only once its ward has no more need of it."""
    model, goal = route.model, roads.goal_of(route.model)
    if duties.role_of(model) is Role.ESCORT and (ward := roles.ward_of(model)):
        is_done = roles.still_to_go(ward) <= STAYS * roles.reach(ward)
        goal = roles.exit_of(model) if is_done else None
    if (heir := prizes.heir_to(model)) and not heir.is_engaged:
        goal = heir.base.core.buffer(heir.base.radius)
    return walking.last_step(route, goal) if goal else None


def _pressing_on(route: Route, urge: Urge) -> Plan | None:
    """One who is under orders keeps ahead of a quarry, as far as they allow."""
    quarry = None if roles.is_alert(route.model) else roles.quarry_of(route.model)
    stages = roads.stages_of(quarry) if quarry and not route.model.has_moved else []
    return walking.obey(route, urge, closing_on(route.model, stages[:2][-1])) if stages else None


class _Ground:
    """What each spot within its move is worth to a model."""

    def __init__(self, route: Route) -> None:
        self.route, self.model = route, route.model
        self.wish, self.inch = (
            wish_of(self.model),
            stakes.an_inch_for(self.model),
        )
        self.dangers, self.caution = dangers_to(self.model), stakes.caution(self.model)
        self.caution *= WARY if duties.is_shy(self.model) else BOLD
        self.shot, self.steady = _shot_from_here(route)
        self.backing = _backing_now(self.model)

    @property
    def is_wary(self) -> bool:
        """Whether it has a reason to be standing where it is."""
        ahead = self.wish.ahead(self.route.terms.left)
        return bool(self.shot or self.backing or self.caution * self.dangers.at(ahead))

    def cost(self, spot: Point) -> Inches:
        gone = dist(spot, self.model.at)
        kept = (
            self.shot + self.backing
            if not gone
            else self.shot * ON_THE_MOVE * (gone <= self.steady)
        )
        return self.wish.cost(spot) + (self.caution * self.dangers.at(spot) - kept) / self.inch

    def walk(self) -> Intent:
        model, wish = self.model, self.wish
        is_content = wish.cost(model.at) <= wish.content and not self.dangers.where_it_stands
        plan, gain = (None, 0.0) if is_content else walking.best_walk(self.route, self._blend)
        if plan is None:
            return Intent(None, 0.0, self._why_stay())
        spared = self.caution * (self.dangers.where_it_stands - self.dangers.at(plan.path[-1]))
        is_flight = spared > gain * self.inch / 2
        aim = "is safer over there" if is_flight else wish.aim or _aim_of(model)
        return Intent(plan, gain * self.inch, f"{model} {aim}.")

    def support(self) -> Intent:
        model = self.model
        if not model.has(Spear) or (plan := charging.backing_up(self.route)) is None:
            return Intent(None, -1.0, "")
        fighting = (each for each in sides.friends_near(model, self.route.terms.left) if each.foes)
        friend = min(fighting, key=lambda each: dist(each.at, plan.path[-1]), default=model)
        ours, theirs = clashes.sides_round(friend)
        backed = clashes.worth((*ours, prowess_of(model).supporting), theirs)
        worth = backed - clashes.worth(ours, theirs) + self._gain_at(plan.path[-1])
        return Intent(plan, worth, f"{model} can Support {friend} with a spear, at no risk.")

    def weighed(self, opening: charges.Opening, is_held_up: bool) -> charges.Opening:
        """With what the Charge does for its progress and its safety."""
        model, target = self.model, opening.target
        (x, y), (dx, dy) = target.at, ground.heading(target.at, model.at)
        span = model.base.radius + target.base.radius
        spot = x + dx * span, y + dy * span
        worth = opening.worth + self._gain_at(spot, target)
        if is_held_up:
            worth += self.inch * self.route.terms.left * (1 - self.caution / 2)
        if duties.is_cutting_a_way(model) and roles.bars_the_way(target, model):
            clash = clashes.clash((prowess_of(model).charging,), (prowess_of(target).standing,))
            worth += CLEARING * clash.wins * stakes.a_turn_for(model)
        return opening._replace(worth=worth)

    def is_its_purpose(self, opening: charges.Opening) -> bool:
        """A hunter does not walk past its quarry, unless that Fight is a bad one in itself."""
        model, target = self.model, opening.target
        if duties.role_of(model) is not Role.HUNTER or not roles.wants(model, target):
            return False
        clash = clashes.clash((prowess_of(model).charging,), (prowess_of(target).standing,))
        return not (self.shot or self.backing) and clash.worth > clash.tolls

    def is_held_up(self, plan: Plan | None) -> bool:
        model, wish = self.model, self.wish
        if duties.role_of(model) in (Role.GUARD, Role.WARD, Role.ESCORT, Role.ENSIGN):
            return False
        if duties.escorts_of(model):
            return False
        left, now = self.route.terms.left, wish.cost(model.at)
        gain = now - wish.cost(plan.path[-1]) if plan else 0.0
        return not model.has_moved and gain < HELD_UP * left and now > gain + 1

    @property
    def _blend(self) -> Wish:
        return replace(self.wish, cost=self.cost, is_slow=True)

    def _gain_at(self, spot: Point, foe: Model | None = None) -> Worth:
        model, left = self.model, self.route.terms.left
        progress = max(-left, min(left, self.wish.cost(model.at) - self.wish.cost(spot)))
        if duties.is_travelling(model) or duties.is_giving_chase(model):
            progress -= TIED_DOWN * left * (foe is not None and not roles.wants(model, foe))
        else:
            progress = max(progress, 0.0) + min(progress, 0.0) / 3  # a Fight is its business too
        danger = GANGED_UP_ON * self.dangers.at(spot, but=[foe] if foe else [])
        spared = self.caution * (self.dangers.where_it_stands - danger)
        return progress * self.inch + spared - self.shot - self.backing

    def _why_stay(self) -> str:
        if self.backing:
            return f"{self.model} is Supporting a friend where it stands."
        if self.shot:
            return f"{self.model} does best to stand and shoot."
        return f"{self.model} has nowhere better to be."


def _shot_from_here(route: Route) -> tuple[Worth, Inches]:
    """The worth of the best of its nearest shots, and how far it could go and still shoot."""
    model = route.model
    best = max(islice(likeliest_shots(model), NEAREST), key=shots.worth_of, default=None)
    if best is None or not shots.is_fair(best):
        return 0.0, 0.0
    spent = model.state.move.spent if model.state.move else 0.0
    unmolested = 1 - dangers_to(model).chance_to_be_caught(model.at)
    worth = max(0.0, shots.worth_of(best)) * unmolested
    return worth, route.terms.allowance * best.weapon.may_move - spent


def _backing_now(model: Model) -> Worth:
    if not (model.has(Spear) and (friend := supported_by(model))):
        return 0.0
    ours, theirs = clashes.sides_round(model.field[friend])
    return max(0.0, clashes.worth(ours, theirs) - clashes.worth(ours[:-1], theirs))
