"""A party's best road: each search on it is priced by its odds and the fight that would follow."""

from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from game.ai.war_of_the_ring import duels, roads
from game.ai.war_of_the_ring.plans import Plan
from game.war_of_the_ring import journeys, odds
from game.war_of_the_ring.atlas import Route
from game.war_of_the_ring.names import MORDOR, MOUNT_DOOM
from game.war_of_the_ring.realm import View

TURN = 0.025  # the price of a turn, when there are plenty
EXPOSURE = 0.04  # of being spotted at all
PLAIN_HARM = 0.1  # of any fight, to a party without the Ring
ROUNDS = 1.8  # that a fight lasts, for those who flee when they can
DETOUR = 0.06  # what it will pay to enter Mordor by the gate that it fancies
WHIM = 0.015  # and to avoid any one place
FOLLOWED, AWAITED = 0.4, 0.7  # chances of hunters where it halts, and on the road in Mordor
STAYING = 0.7  # that hunters will still be where they are


class Stage(NamedTuple):
    price: float  # of all the rest of the journey
    place: str
    route: Route


class Wayfinder:
    def __init__(self, view: View, plan: Plan, key: str, goal: str, pace: int) -> None:
        self.view, self.key, self.goal, self.pace = view, key, goal, pace
        self.party, self.quarry = view.party(key), odds.quarry(view, key)
        self._stops = () if view.open.has_returned else view.atlas.lairs
        self._harms: dict[tuple[str, ...], float] = {}
        fancy = plan.fancy(key)
        self._dislike = {place: fancy.uniform(0, WHIM) for place in view.atlas.places}
        gates = roads.gates(view.atlas)
        for gate in fancy.sample(gates, len(gates))[1:]:
            self._dislike[gate] += DETOUR

    def choices(self, move: int, are_passes_open: bool) -> list[Stage]:
        """For this turn, best first. One of them is to stay."""
        stages = roads.stages(self.view.atlas, self.party.place, move, self._stops)
        found = []
        for place, route in stages.items():
            price = self._onward.get(place, roads.FAR) + self._halting[place] + self._late(place)
            price += sum(self._entering(p, are_passes_open, is_now=True) for p in route.path)
            found.append(Stage(price + (0 if route.path else self._staying()), place, route))
        return sorted(found)

    @cached_property
    def _onward(self) -> dict[str, float]:
        """The price of reaching the goal from each place, worked backwards from it."""
        atlas = self.view.atlas
        entering = {place: self._entering(place, False, is_now=False) for place in atlas.places}
        found: dict[str, float] = {}
        frontier = [(0.0, self.goal)]
        while frontier:
            price, here = heappop(frontier)
            if here in found:
                continue
            found[here] = price
            price += TURN + self._halting[here] + entering[here]
            for there, route in roads.stages(atlas, here, self.pace, self._stops).items():
                if there not in found:
                    heappush(
                        frontier, (price + sum(map(entering.__getitem__, route.path[:-1])), there)
                    )
        return found

    def _late(self, place: str) -> float:
        """The Ring must be at Mount Doom with a turn in hand, and had better have more."""
        view = self.view
        if not self.quarry.has_ring:
            return 0
        needed = roads.turns_to(view.atlas, MOUNT_DOOM, self.pace).get(place, roads.FAR)
        return max(0, view.state.turn + needed + 4 - view.spi.last_turn) * 0.2

    def _staying(self) -> float:
        """What it costs to stand still, less what rest would mend."""
        view, place, members = self.view, self.party.place, self.party.members
        price = self._harm(self._the_worst) if view.is_shown(self.key) else TURN / 2
        if place in view.atlas.havens:
            mended = sum(view.wounds(who) / view.person(who).endurance for who in members)
            eased = self.quarry.has_ring and view.open.burden
            return -mended * PLAIN_HARM - (min(1, duels.burden_price(view)) if eased else 0)
        if view.atlas.region_of(place) != MORDOR:
            price -= sum(bool(view.wounds(who)) for who in members) * TURN / 2
        return price

    def _entering(self, place: str, are_passes_open: bool, is_now: bool) -> float:
        view, price = self.view, self._dislike[place]
        if place in view.atlas.passes and not are_passes_open:
            failures = min(5, view.ours.pass_needs - 1)
            price += (TURN + self._ambush[place] * FOLLOWED) * failures / (6 - failures)
        if place in self._stops and (servant := self._lurker(place)):
            price += self._chance(place, odds.servant(view)) * self._harm((servant,))
        if odds.has_garrison(view, place):
            price += self._chance(place, odds.garrison(view)) * self._capture
        met = 0.0
        if (hunters := view.hunters_at(place)) and not view.is_a_shelter(place):
            foes = tuple(hunters[: view.ours.fight.most_hunters])
            harm = self._harm(foes) if is_now else self._harm(self._the_worst)
            met = self._chance(place, odds.hunters(view, hunters)) * harm
        if is_now:
            return price + met
        is_awaited = view.atlas.region_of(place) == MORDOR
        return price + max(met * STAYING, self._ambush[place] * (AWAITED if is_awaited else 0.2))

    @cached_property
    def _halting(self) -> dict[str, float]:
        return {
            place: price * (STAYING if self.view.hunters_at(place) else FOLLOWED)
            for place, price in self._ambush.items()
        }

    @cached_property
    def _ambush(self) -> dict[str, float]:
        """The price of a search by the best of the hunters, in each place."""
        view, worst = self.view, self._the_worst
        searchers, harm = odds.hunters(view, list(worst)), self._harm(worst)
        return {
            place: 0
            if not worst or view.why_kept_out(worst[0], place) or view.is_a_shelter(place)
            else self._chance(place, searchers) * harm
            for place in view.atlas.places
        }

    @cached_property
    def _the_worst(self) -> tuple[str, ...]:
        abroad = [who for who in self.view.ours.hunters if who in self.view.open.figures]
        return tuple(abroad[: self.view.ours.fight.most_hunters])

    @cached_property
    def _capture(self) -> float:
        view = self.view
        lost = {who: 0.8 if who == view.band.bearer else 0.08 for who in self.party.members}
        return EXPOSURE + sum(price * view.person(w).capture / 6 for w, price in lost.items())

    def _lurker(self, lair: str) -> str | None:
        """Until it is met, it is taken for the second worst of the Servants that are left."""
        view = self.view
        if known := view.open.servants.get(lair):
            return None if known in (*view.open.slain, *view.ours.rumours) else known
        unmet = [who for who in view.ours.servants if who not in view.open.servants.values()]
        return next(iter(sorted(unmet, key=lambda who: view.person(who).combat)[-2:]), None)

    def _chance(self, place: str, searchers: odds.Searchers) -> float:
        if self.view.open.has_returned:
            return 0
        if self.key not in self.view.lore.letters:
            return 1
        return odds.search(self.view, place, searchers, self.quarry).chance

    def _harm(self, foes: tuple[str, ...]) -> float:
        view = self.view
        if not (self.quarry.has_ring and foes):
            return PLAIN_HARM
        if foes not in self._harms:
            fight = duels.imagined(view, self.party.members, foes)
            loss = ROUNDS * duels.forecast(view, fight).loss
            if self.quarry.size <= view.ours.ring.vanishes_in_party_of:
                loss = min(loss, duels.burden_price(view) + loss / 6)
            self._harms[foes] = EXPOSURE + min(1, loss)
        return self._harms[foes]


def can_set_out(view: View, key: str) -> bool:
    """A veteran gives a party one move a turn."""
    has_walked = any(who in view.band.walked for who in view.party(key).members)
    return not has_walked and journeys.move_left(view, key) > 0
