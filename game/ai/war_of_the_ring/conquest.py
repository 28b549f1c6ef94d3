"""The Dark Power's war: marching its columns, finding them leaders, and giving battle."""

from dataclasses import replace

from game.ai.war_of_the_ring import battling, keeping
from game.ai.war_of_the_ring.battling import marching_turns, strength_at
from game.ai.war_of_the_ring.columns import (
    GOOD_TRADE,
    WORTH_A_LEADER,
    Column,
    escorted_ring,
    share_out,
)
from game.ai.war_of_the_ring.offers import Ideas, among, find, idea
from game.core.decisions import Decision
from game.war_of_the_ring import battles, hosts
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.marches import March
from game.war_of_the_ring.names import EVIL, GOOD, SAURON
from game.war_of_the_ring.questions import Verb, order_id
from game.war_of_the_ring.realm import View, without


class Campaign:
    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.decision = view, decision
        self.escort = escorted_ring(view)
        self.excused = (SAURON, view.open.carrier, *keeping.bodyguard_of_sauron(view))
        self.columns = share_out(view, self.escort)

    def against_the_escort(self) -> Ideas:
        if self.escort:
            columns = [each for each in self.columns if each.goal == self.escort]
            yield from self._marches(columns, arriving=True)
            yield from self._leaders([self.escort])
            yield from self._battles([self.escort])
            yield from self._marches(columns, arriving=False)

    def orders(self, may_fly: bool) -> Ideas:
        """Those who can join a battle come up before it is fought."""
        yield from self._marches(self.columns, arriving=True)
        yield from self._battles(list(among(self.decision, Verb.ATTACK)))
        yield from self._marches(self.columns, arriving=False)
        if may_fly:
            active = filter(self._is_worth_leading, self.columns)
            busy = [c.origin for c in active if c.origin != c.goal or self.view.host(GOOD, c.goal)]
            yield from self._leaders(busy)
            yield from self._terrors(busy) if self.view.open.has_returned else ()

    def _is_worth_leading(self, column: Column) -> bool:
        """A handful is, if its goal is yet to be taken and no greater column is as near."""
        turns = marching_turns(self.view, EVIL, column.goal)
        is_counted_on = not self.view.has_fallen(column.goal) and not any(
            each.goal == column.goal
            and each.strength > max(column.strength, WORTH_A_LEADER)
            and turns.get(each.origin, 0) <= turns.get(column.origin, 0)
            for each in self.columns
        )
        return column.strength >= WORTH_A_LEADER or is_counted_on

    def _marches(self, columns: list[Column], arriving: bool) -> Ideas:
        """Columns that take the same road go as one. Those `arriving` meet the enemy this turn."""
        view = self.view
        for origin in dict.fromkeys(each.origin for each in columns if each.origin != each.goal):
            offer = find(self.decision, order_id(Verb.MARCH, origin))
            if not isinstance(offer, March) or not offer.troops:
                continue
            leaders = without(offer.leaders, *self.excused)
            staying = sum(c.strength for c in self.columns if c.origin == c.goal == origin)
            can_go = hosts.strength(hosts.obedient(view, EVIL, origin)) - staying
            stages: dict[tuple[str, str], list[Column]] = {}
            for column in (c for c in columns if c.origin == origin != c.goal):
                for leader in leaders:
                    if to := battling.next_stage(offer, offer.troops, [leader], column.goal):
                        stages.setdefault((to, leader), []).append(column)
                        break
            for (to, leader), going in stages.items():
                strength = min(can_go, sum(each.strength for each in going))
                is_wanted = any(map(self._is_worth_leading, going))
                if is_wanted and bool(view.host(GOOD, to)) == arriving:
                    troops = battling.detachment(view, offer.troops, strength)
                    escorts = [leader, *self._followers(offer, leader, strength)]
                    goal = going[0].goal
                    aim = "stop the Ring’s escort at" if goal == self.escort else "take and hold"
                    reason = f"These troops are needed to {aim} {view.place(goal)}."
                    yield idea(offer.id, {"to": to, "troops": troops, "with": escorts}, reason)

    def _followers(self, offer: March, leader: str, strength: int) -> list[str]:
        """With no hunt to keep up, spare Nazgûl go with the main body, to spread fear."""
        view = self.view
        if not view.open.has_returned or strength < hosts.strength(offer.troops) - 1:
            return []
        nazgul = [
            who for who in without(offer.escorts, leader, *self.excused) if view.is_nazgul(who)
        ]
        return nazgul if offer.cost([leader, *nazgul]) == offer.cost([leader]) else []

    def _exchange(self, place: str) -> battling.Exchange:
        clash = battles.clash_at(self.view, EVIL, place)
        if battles.can_terrify(self.view, place):
            clash = replace(clash, shifts=(*clash.shifts, (self.view.sariego.fear.shift, "fear")))
        return battling.exchange(self.view, clash)

    def _battles(self, places: list[str]) -> Ideas:
        view = self.view
        for place in (each for each in places if each in among(self.decision, Verb.ATTACK)):
            trade = self._exchange(place)
            own, other = (strength_at(view, side, place) for side in (EVIL, GOOD))
            is_gaining = trade.slain * own >= trade.lost * other * self._patience(place)
            if is_gaining or place == self.escort:
                if trade.clears < 1:
                    yield idea(
                        Card.DESPAIR, None, f"It will tell in the battle at {view.place(place)}."
                    )
                reason = (
                    f"You can expect to slay {trade.slain:.0f} for the loss of {trade.lost:.0f}."
                )
                yield idea(Verb.ATTACK, place, reason)

    def _patience(self, place: str) -> float:
        """The trade that it holds out for: a better one, if help is a day's march away."""
        turns = marching_turns(self.view, EVIL, place)
        coming = sum(
            c.strength for c in self.columns if c.goal == place and turns.get(c.origin) == 1
        )
        return GOOD_TRADE if 2 * coming >= strength_at(self.view, EVIL, place) else 1

    def _terrors(self, busy: list[str]) -> Ideas:
        """Nazgûl with nothing to lead gather over the greatest siege."""
        view, figures = self.view, self.view.open.figures
        sieges = [place for place in busy if view.host(GOOD, place)]
        if wanting := [p for p in sieges if len(view.nazgul_at(p)) < view.sariego.fear.nazgul]:
            place = max(wanting, key=lambda each: strength_at(view, GOOD, each))
            for who in without(filter(view.is_nazgul, figures), *self.excused):
                if figures[who] not in busy:
                    reason = f"Nazgûl together can spread fear at {view.place(place)}."
                    yield idea(order_id(Verb.GO, who), place, reason)

    def _leaders(self, places: list[str]) -> Ideas:
        """One flies in from wherever he is least needed."""
        view, figures = self.view, self.view.open.figures

        def captains(place: str) -> list[str]:
            here = without(view.figures_at(place), *self.excused)
            return [who for who in here if view.person(who).leadership]

        able = [who for who in figures if view.is_nazgul(who) and view.person(who).leadership]
        idle = [
            who
            for who in without(able, *self.excused)
            if figures[who] not in places or captains(figures[who])[1:]
        ]
        for place in dict.fromkeys(places):
            own = [who for who in captains(place) if not view.person(who).stays_in]
            if view.host(EVIL, place) and not own:
                for who in sorted(idle, key=lambda who: -view.person(who).leadership):
                    reason = f"The host at {view.place(place)} can do nothing without a leader."
                    yield idea(order_id(Verb.GO, who), place, reason)
