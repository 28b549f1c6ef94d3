"""The Dark Power's war: sharing its hosts among the objectives, leading them, and giving battle."""

from collections import Counter
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from game.ai.war_of_the_ring import battling, keeping, roads
from game.ai.war_of_the_ring.battling import marching_turns, strength_at
from game.ai.war_of_the_ring.offers import Ideas, among, find, idea
from game.ai.war_of_the_ring.tracking import likely_bearer
from game.core.decisions import Decision
from game.war_of_the_ring import battles, hosts, resolver
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.marches import March
from game.war_of_the_ring.names import EVIL, GOOD, MOUNT_DOOM, SAURON
from game.war_of_the_ring.questions import Verb, order_id
from game.war_of_the_ring.realm import View, without

GOOD_TRADE = 2.0  # the share of the defenders slain, for each share of its own host lost
MARGIN = 1.1  # troops beyond the bare odds
WORTH_A_LEADER = 4  # strength
HEAD_START = 0.5  # of a remote objective's distance: so much sooner must troops set out for it


class Column(NamedTuple):
    origin: str
    goal: str
    strength: int


class Campaign:
    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.decision = view, decision
        self.escort = _escorted_ring(view)
        self.excused = (SAURON, view.open.carrier, *keeping.bodyguard_of_sauron(view))
        self.columns = self._share_out()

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
            sizeable = (each for each in self.columns if each.strength >= WORTH_A_LEADER)
            busy = [
                c.origin for c in sizeable if c.origin != c.goal or self.view.host(GOOD, c.goal)
            ]
            yield from self._leaders(busy)
            yield from self._terrors(busy) if self.view.open.has_returned else ()

    def _share_out(self) -> list[Column]:
        """The shortest marches are settled first.

        Losses are in percent, so a siege is given no more than the best odds call for. What is over
        follows the furthest column as a reserve.
        """
        view = self.view
        spare = Counter(
            {p: hosts.strength(hosts.obedient(view, EVIL, p)) for p in view.open.evil_hosts}
        )
        goals = [p for p in view.objectives if hosts.may_enter(view, EVIL, p)]
        goals += [self.escort] if self.escort and self.escort not in goals else []
        wanted = {goal: self._need(goal) for goal in goals}
        needs = dict(wanted)
        turns = {goal: marching_turns(view, EVIL, goal) for goal in goals}
        pairs = [(origin, goal) for origin in +spare for goal in goals if origin in turns[goal]]
        remoteness = {g: min((turns[g][o] for o, to in pairs if to == g), default=0) for g in goals}

        def precedence(pair: tuple[str, str]) -> tuple[bool, float]:
            origin, goal = pair
            is_urgent = goal == self.escort and turns[goal][origin] <= 2
            return not is_urgent, turns[goal][origin] - HEAD_START * remoteness[goal]

        shares: Counter[tuple[str, str]] = Counter()
        for origin, goal in sorted(pairs, key=precedence):
            if number := min(spare[origin], needs[goal]):
                shares[origin, goal] = number
                spare[origin], needs[goal] = spare[origin] - number, needs[goal] - number
        standing = [goal for goal in goals if not view.has_fallen(goal)]
        room = {goal: _most_besiegers(view, goal) - wanted[goal] for goal in standing}
        for origin, goal in sorted(pairs, key=precedence):
            if (number := min(spare[origin], room.get(goal, 0))) > 0:
                shares[origin, goal] += number
                spare[origin], room[goal] = spare[origin] - number, room[goal] - number
        for origin, number in (+spare).items():
            way = (goal for goal in standing if turns[goal].get(origin, 0) > 1)
            shares[origin, max(way, key=lambda g: turns[g][origin], default=origin)] += number
        return [Column(*pair, number) for pair, number in shares.most_common()]

    def _need(self, goal: str) -> int:
        """To take it; or to hold it against any Western host that is a march away."""
        view = self.view
        if not view.has_fallen(goal):
            return 1 + _besiegers(view, goal) * (2 if goal == self.escort else 1)
        turns = marching_turns(view, GOOD, goal)
        near = (p for p in view.open.good_hosts if turns.get(p) == 1 and not view.host(EVIL, p))
        return 1 + sum(strength_at(view, GOOD, place) for place in near) // 2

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
                is_straggling = strength < WORTH_A_LEADER and staying >= WORTH_A_LEADER
                if bool(view.host(GOOD, to)) == arriving and not is_straggling:
                    troops = battling.detachment(view, offer.troops, strength)
                    escorts = [leader, *self._followers(offer, leader, strength, to)]
                    goal = going[0].goal
                    aim = "stop the Ring’s escort at" if goal == self.escort else "take and hold"
                    reason = f"These troops are needed to {aim} {view.place(goal)}."
                    yield idea(offer.id, {"to": to, "troops": troops, "with": escorts}, reason)

    def _followers(self, offer: March, leader: str, strength: int, to: str) -> list[str]:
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


def _besiegers(view: View, place: str) -> int:
    """Enough for the first column of the table in which the defenders melt away the faster."""
    rules, clash = view.ours.battle, battles.clash_at(view, EVIL, place)
    morale = max(clash.attackers_morale, view.sariego.sauron.nazgul_morale)
    attack = 0
    for ratio in rules.table.ratios if clash.defence else ():
        attack = ceil(ratio * resolver.effective_defence(rules, clash))
        trial = replace(clash, attack=attack, attackers_morale=morale, shifts=())
        trade = battling.exchange(view, trial)
        if trade.slain * attack >= GOOD_TRADE * trade.lost * clash.defence:
            break
    return ceil(attack * MARGIN)


def _most_besiegers(view: View, place: str) -> int:
    rules = view.ours.battle
    defence = resolver.effective_defence(rules, battles.clash_at(view, EVIL, place))
    return ceil(rules.table.ratios[-1] * defence * MARGIN)


def _escorted_ring(view: View) -> str | None:
    """The place of a Western host that seems to be bringing the Ring to Mordor."""
    bearer = likely_bearer(view)
    for report in () if view.open.has_returned or view.open.carrier else view.open.reports.values():
        if bearer in report.members and view.host(GOOD, report.place):
            is_near = roads.distance(view.atlas, MOUNT_DOOM, report.place) <= 4 * view.ours.war.move
            return report.place if is_near and hosts.may_enter(view, EVIL, report.place) else None
    return None
