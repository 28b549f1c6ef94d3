"""Moving a host, or part of one, with those who lead it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import Any

from game.core.decisions import Offer
from game.core.errors import Illegal
from game.war_of_the_ring import hosts, journeys, parties, ring
from game.war_of_the_ring.atlas import Route
from game.war_of_the_ring.names import EVIL, GOOD, RIVAL
from game.war_of_the_ring.questions import Order, Verb, order_id
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.state import Troops
from game.war_of_the_ring.switches import Rule


@dataclass(frozen=True, kw_only=True)
class March(Offer):
    """The value is {"to": a place, "troops": Troops, "with": the figures or parties that go}."""

    realm: Realm
    side: str
    origin: str

    @cached_property
    def troops(self) -> Troops:
        """Those that have not yet marched."""
        ready = hosts.obedient(self.realm, self.side, self.origin)
        return hosts.minus(ready, self.realm.open.marched.get(self.origin, {}))

    @cached_property
    def escorts(self) -> tuple[str, ...]:
        """The Dark Power's figures, or the Fellowship's parties, that could go."""
        realm, now = self.realm, self.realm.open
        if self.side == GOOD:
            moves = {k: journeys.move_left(realm, k) for k in realm.parties_at(self.origin)}
            return tuple(k for k, left in moves.items() if 0 < left == journeys.full_move(realm, k))
        here = realm.figures_at(self.origin)
        return tuple(
            w for w in here if w not in (*now.moved, now.carrier) and not realm.is_rogue(w)
        )

    @cached_property
    def leaders(self) -> tuple[str, ...]:
        """Those of the escorts who could lead it, best first."""
        led = {each: self._leadership(each) for each in self.escorts}
        return tuple(sorted(filter(led.get, led), key=lambda each: -led[each]))

    @property
    def refusal(self) -> str:
        if not self.realm.is_mobilised:
            return f"No host marches before turn {self.realm.ours.mobilisation}."
        if self.origin in self.realm.open.attacked:
            return "It has given battle, and marches no more this turn."
        if not self.troops:
            return "It has no troops that can still march."
        if not self.leaders:
            return "It needs a leader who has not moved this turn."
        return "" if self._simple_marches else self._why_not_afforded([]) or "It has nowhere to go."

    def cost(self, escorts: Sequence[str]) -> int:
        """In Shadow Points."""
        if self.side == GOOD:
            return 0
        costs = self.realm.ours.shadow_points
        nazgul = (
            0 if self.realm.uses(Rule.NAZGUL_ESCORT) else sum(map(self.realm.is_nazgul, escorts))
        )
        return costs.march + costs.escort * nazgul

    def reach(self, troops: Troops, escorts: Sequence[str]) -> dict[str, Route]:
        """It goes at the pace of its slowest, and stops on meeting an enemy host."""
        realm, side = self.realm, self.side
        if side == GOOD:
            paces = [journeys.full_move(realm, key) for key in escorts]
        else:
            paces = [realm.person(who).move for who in escorts if realm.person(who).move]

        def may_enter(place: str) -> bool:
            is_barred = side == EVIL and any(realm.why_kept_out(who, place) for who in escorts)
            return hosts.may_enter(realm, side, place) and not is_barred

        pace = min([*paces, *(hosts.speed(realm, kind) for kind in troops)], default=0)
        found = realm.atlas.routes(self.origin, pace, may_enter, realm.open.hosts(RIVAL[side]))
        del found[self.origin]
        return found

    def check(self, value: Any) -> dict[str, Any]:
        if refusal := self.refusal:
            raise Illegal(refusal)
        if not isinstance(value, dict) or set(value) != {"to", "troops", "with"}:
            raise Illegal("A march gives 'to', 'troops' and 'with'.")
        troops, escorts = value["troops"], value["with"]
        if not isinstance(troops, dict) or not all(
            type(n) is int and 0 <= n <= self.troops.get(kind, -1) for kind, n in troops.items()
        ):
            raise Illegal(f"Those that can march are {self.realm.troops_name(self.troops)}.")
        if not (troops := {kind: troops[kind] for kind in self.troops if troops.get(kind)}):
            raise Illegal("Choose some troops to march.")
        if not isinstance(escorts, list | tuple) or any(e not in self.escorts for e in escorts):
            raise Illegal("Only those who are there, and have not moved, can go with it.")
        if not set(escorts := [each for each in self.escorts if each in escorts]) & {*self.leaders}:
            raise Illegal("A host needs a leader to march.")
        if reason := self._why_not_afforded(escorts):
            raise Illegal(reason)
        if value["to"] not in list(self.reach(troops, escorts)):
            raise Illegal("It cannot get there this turn, with those troops and leaders.")
        return {"to": value["to"], "troops": troops, "with": escorts}

    def sample(self, rng: Random) -> dict[str, Any]:
        leader, place = rng.choice(self._simple_marches)
        troops = {kind: rng.choice([n, rng.randint(1, n)]) for kind, n in self.troops.items()}
        return {"to": place, "troops": troops, "with": [leader]}

    @cached_property
    def _simple_marches(self) -> list[tuple[str, str]]:
        """Of the whole host: a leader, and a place."""
        paid = (each for each in self.leaders if not self._why_not_afforded([each]))
        return [(each, place) for each in paid for place in self.reach(self.troops, [each])]

    def _leadership(self, escort: str) -> int:
        people = self.realm.party(escort).members if self.side == GOOD else (escort,)
        return max(self.realm.person(who).leadership for who in people)

    def _why_not_afforded(self, escorts: Sequence[str]) -> str:
        cost, points = self.cost(escorts), self.realm.open.points
        return f"That costs {cost} Shadow Points, and you have {points}." * (cost > max(points, 0))


def orders(r: Referee, side: str) -> Iterator[Order]:
    seen = r.as_seen_by(side)
    for place in (each for each in r.atlas.places if r.host(side, each)):
        offer = March(
            id=order_id(Verb.MARCH, place),
            label=f"March from {r.place(place)}",
            subject=place,
            realm=seen,
            side=side,
            origin=place,
        )
        yield Order(offer, partial(_march, r, offer))


def shift(
    r: Referee, side: str, origin: str, to: str, troops: Troops, escorts: Sequence[str], deed: str
) -> None:
    """Move troops and those who go with them."""
    hosts.withdraw(r, side, origin, troops)
    hosts.reinforce(r, side, to, troops)
    figures = list(escorts) if side == EVIL else []
    r.open.figures |= dict.fromkeys(figures, to)
    text = f"From {r.place(origin)}, {r.troops_name(troops)} {deed} to {r.place(to)}."
    facts = {"from": origin, "to": to, "troops": troops, "figures": figures, "cause": deed}
    r.tell("marched", text, side=side, **facts)
    for key in escorts if side == GOOD else ():
        journeys.arrive(r, key, to, "march")
        parties.spot(r, key, "")
    ring.pick_up(r, to)
    hosts.check_conquest(r)


def _march(r: Referee, offer: March, plan: dict[str, Any]) -> None:
    to, troops, escorts = plan["to"], plan["troops"], plan["with"]
    r.open.points -= offer.cost(escorts)
    r.open.marched[to] = hosts.plus(r.open.marched.get(to, {}), troops)
    if offer.side == EVIL:
        r.open.moved += tuple(escorts)
    for key in escorts if offer.side == GOOD else ():
        r.band.halted += r.party(key).members
        parties.step_forward(r, key)
    shift(r, offer.side, offer.origin, to, troops, escorts, "march")
