"""Where the hunters should stand. Each place has a worth, by how many of them are in it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.ai.war_of_the_ring import roads
from game.ai.war_of_the_ring.fighting import might
from game.ai.war_of_the_ring.plans import Plan, Scheme
from game.ai.war_of_the_ring.trails import Guess, Trail, likely_bearer, moves, suspicions
from game.war_of_the_ring import dark, odds
from game.war_of_the_ring.atlas import Atlas
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EVIL, MOUNT_DOOM, SARUMAN
from game.war_of_the_ring.realm import View, without

FORESIGHT = {
    Scheme.PURSUIT: (1.0, 0.55, 0.15, 0.05),
    Scheme.AMBUSH: (0.7, 0.9, 0.45, 0.25),
    Scheme.CONQUEST: (1.0, 0.6, 0.15, 0.05),
}
"""The weight of a party's being in a place now, and of its entering it in each turn to come."""

BYSTANDER = 0.06  # of finding the Ring: finding any other party
CERTAINTY = 3.0  # the worth of hunters where the Ring can be had, or lost
WALLS = {Scheme.PURSUIT: 0.3, Scheme.AMBUSH: 0.3, Scheme.CONQUEST: 2.0}  # all that are left
LEADING = 0.15  # a leader who stays with a host
FULL_MIGHT = 15  # about that of three good hunters
CONSIDERED = 14  # places


class Posting(NamedTuple):
    rate: float  # the worth gained for each Shadow Point
    who: str
    place: str


class Hunt:
    def __init__(self, view: View, plan: Plan, trails: Mapping[str, Trail]) -> None:
        self.view, self.plan, self.trails = view, plan, trails
        self.most = view.ours.search.most_hunters
        self.suspicions = suspicions(view, trails)
        self.worth: dict[str, list[float]] = defaultdict(lambda: [0.0] * (self.most + 1))
        self.purposes: dict[str, tuple[float, str]] = {}
        self._might = {who: might(view, who) for who in view.ours.hunters}
        if not view.open.carrier:
            for key in trails:
                self._follow(key)
        self._mind_the_ring()
        self._besiege()

    @property
    def wall(self) -> float:
        """The worth of breaking one."""
        return WALLS[self.plan.scheme] / max(1, sum(self.view.open.walls.values()))

    def presence(self, place: str) -> float:
        """The chance that the Ring is there."""
        return sum(self.suspicions[key] * t.places.get(place, 0) for key, t in self.trails.items())

    def best_posting(self) -> Posting | None:
        """The first move of the group whose going to one place pays best."""
        view, now = self.view, self.view.open
        groups = {place: view.hunters_at(place) for place in set(now.figures.values())}
        free = [w for w in view.ours.hunters if w in groups.get(now.figures.get(w, ""), ())]
        if view.has_hosts and now.carrier and not view.is_rogue(now.carrier):
            free = list(without(free, *self._captains))
        ways = {who: dark.ways(view, who) for who in without(free, *now.moved, now.carrier)}
        missed = {who: self._missed(who, groups[now.figures[who]]) for who in ways}
        best = None
        for place in sorted(self.worth, key=lambda p: -self.worth[p][-1])[:CONSIDERED]:
            there = groups.get(place, [])
            costs = {who: way[place].cost for who, way in ways.items() if place in way}
            thrift = self.worth[place][-1] / FULL_MIGHT
            able = sorted(costs, key=lambda w: (missed[w] - thrift * self._might[w]) / costs[w])
            for number in range(1, min(self.most, len(able)) + 1):
                going = able[:number]
                if (cost := sum(costs[who] for who in going)) > now.points:
                    break
                gain = self._value(place, there + going) - self._value(place, there)
                for origin in dict.fromkeys(now.figures[who] for who in going):
                    left = without(groups[origin], *going)
                    gain -= self._value(origin, groups[origin]) - self._value(origin, left)
                if not best or gain / cost > best.rate:
                    best = Posting(gain / cost, going[0], place)
        return best

    def _missed(self, who: str, group: list[str]) -> float:
        place = self.view.open.figures[who]
        return self._value(place, group) - self._value(place, without(group, who))

    def _value(self, place: str, group: Sequence[str]) -> float:
        view, value = self.view, 0.0
        if group and place in self.worth:
            mights = sorted((self._might[who] for who in group if who != SARUMAN), reverse=True)
            force = sum(mights[: view.ours.fight.most_hunters]) / FULL_MIGHT
            value = self.worth[place][min(len(group), self.most)] * force
        if view.host(EVIL, place) and any(who in self._captains for who in group):
            value += LEADING
        return value

    @cached_property
    def _captains(self) -> list[str]:
        """Those who are better employed with a host. Saruman is a danger in any hunt."""
        view = self.view
        is_at_war = view.is_mobilised and (self.plan.scheme == Scheme.CONQUEST or view.open.carrier)
        leaders = [who for who in view.ours.hunters if view.person(who).leadership]
        return leaders if is_at_war else [SARUMAN]

    def _add(self, place: str, worths: Sequence[float], purpose: str) -> None:
        """The worths are of one hunter, of two, and so on."""
        for number, worth in enumerate(worths, 1):
            self.worth[place][number] += worth
        self.purposes[place] = max(self.purposes.get(place, (0, "")), (worths[-1], purpose))

    def _follow(self, key: str) -> None:
        view, trail, known = self.view, self.trails[key], self.view.open.reports[key]
        stake = BYSTANDER + self.suspicions[key]
        (now, *later), lembas = FORESIGHT[self.plan.scheme], view.amount(Card.LEMBAS)
        quarry = odds.Quarry(trail.size or self._usual_size(), self.suspicions[key] > 0.5)
        ahead: dict[str, float] = defaultdict(float)
        for guess, chance in trail.guesses.items():
            for place, weight in _road_ahead(view.atlas, guess, lembas, tuple(later)).items():
                ahead[place] += chance * weight
        for place in dict.fromkeys([*trail.places, *ahead]):
            here, coming = now * trail.places.get(place, 0), ahead.get(place, 0)
            if here + coming < 0.02 or view.is_a_shelter(place) or place in view.atlas.havens:
                continue
            odds_by_number = [
                odds.search(view, place, odds.Searchers("", n, True), quarry).chance
                for n in range(1, self.most + 1)
            ]
            worths = [here * (1 if known.members else p) + coming * p for p in odds_by_number]
            verb = "may be" if here >= coming else "is likely to pass"
            purpose = f"party {key} {'is' if known.place == place else verb} there"
            self._add(place, [stake * self._urgency(place) * w for w in worths], purpose)

    def _usual_size(self) -> int:
        view, sizes = self.view, [trail.size for trail in self.trails.values()]
        living = without(view.ours.the_nine, *view.open.slain, *view.open.held)
        return max(1, (len(living) - sum(sizes)) // sizes.count(0))

    def _urgency(self, place: str) -> float:
        """Harm done near Mount Doom has no time to heal."""
        return 1 + 5 / (5 + roads.distance(self.view.atlas, MOUNT_DOOM, place))

    def _mind_the_ring(self) -> None:
        view, now = self.view, self.view.open
        any_number = [CERTAINTY] * self.most
        if now.carrier:
            deed = "be taken from Saruman" if view.is_rogue(now.carrier) else "be guarded"
            self._add(now.figures[now.carrier], any_number, f"the Ring must {deed}")
        elif now.ring_at and not now.is_worn:
            self._add(now.ring_at, any_number, "the Ring lies there")
        elif prison := now.held.get(likely_bearer(view)):
            self._add(prison, any_number, "a captive there may have the Ring")

    def _besiege(self) -> None:
        view, rules = self.view, self.view.ours.assault
        is_soon = self.plan.scheme == Scheme.CONQUEST or view.is_mobilised
        for citadel, walls in view.open.walls.items() if is_soon else ():
            morale = max((view.person(w).morale for w in view.champions_at(citadel)), default=0)
            chances = [max(1, 7 + n - morale - rules.target) / 6 for n in range(1, self.most + 1)]
            if walls:
                worths = [
                    self.wall * (0.8 + walls / 5) * (each + chances[-1]) / 2 for each in chances
                ]
                self._add(citadel, worths, "its walls can be assaulted")


@lru_cache(maxsize=4096)
def _road_ahead(
    atlas: Atlas, guess: Guess, lembas: int, weights: tuple[float, ...]
) -> dict[str, float]:
    """The chance of a party's entering each place, with a weight for each turn to come."""
    ahead: dict[str, float] = defaultdict(float)
    for to, path, share in moves(atlas, guess, lembas) if weights else ():
        for place in path:
            ahead[place] += weights[0] * share
        for place, later in _road_ahead(atlas, (to, guess[1]), lembas, weights[1:]).items():
            ahead[place] += share * later
    return {place: weight for place, weight in ahead.items() if weight > 0.003}
