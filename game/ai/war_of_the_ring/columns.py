"""Sharing the Dark Power's hosts among the places that it must take and hold."""

from collections import Counter
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from game.ai.war_of_the_ring import battling, roads
from game.ai.war_of_the_ring.battling import marching_turns, strength_at
from game.ai.war_of_the_ring.trails import likely_bearer
from game.war_of_the_ring import battles, hosts, resolver
from game.war_of_the_ring.names import EVIL, GOOD, MOUNT_DOOM
from game.war_of_the_ring.realm import View
from game.war_of_the_ring.switches import Rule

GOOD_TRADE = 2.0  # the share of the defenders slain, for each share of its own host lost
MARGIN = 1.1  # troops beyond the bare odds
WORTH_A_LEADER = 4  # strength
NEAR = 2  # turns' march: hosts so near to the Ring's escort drop everything else
HEAD_START = 0.5  # of a remote objective's distance: so much sooner must troops set out for it


class Column(NamedTuple):
    origin: str
    goal: str
    strength: int


def share_out(view: View, escort: str | None) -> list[Column]:
    """The shortest marches are settled first.

    Losses are in percent, so a siege is given no more than the best odds call for. What is over
    follows the furthest column as a reserve.
    """
    spare = Counter(
        {p: hosts.strength(hosts.obedient(view, EVIL, p)) for p in view.open.evil_hosts}
    )
    goals = [p for p in view.objectives if hosts.may_enter(view, EVIL, p)]
    goals += [escort] if escort and escort not in goals else []
    wanted = _outposts(view) | {goal: _need(view, goal, escort) for goal in goals}
    goals = list(wanted)
    turns = {goal: marching_turns(view, EVIL, goal) for goal in goals}
    pairs = [(origin, goal) for origin in +spare for goal in goals if origin in turns[goal]]
    remoteness = {g: min((turns[g][o] for o, to in pairs if to == g), default=0) for g in goals}

    def precedence(pair: tuple[str, str]) -> tuple[bool, float]:
        origin, goal = pair
        is_urgent = goal == escort and turns[goal][origin] <= NEAR
        return not is_urgent, turns[goal][origin] - HEAD_START * remoteness[goal]

    shares: Counter[tuple[str, str]] = Counter()
    standing = [goal for goal in goals if not view.has_fallen(goal)]
    room = {goal: _most_besiegers(view, goal) - wanted[goal] for goal in standing}
    for unmet in (wanted, room):
        for origin, goal in sorted(pairs, key=precedence):
            if (number := min(spare[origin], unmet.get(goal, 0))) > 0:
                shares[origin, goal] += number
                spare[origin], unmet[goal] = spare[origin] - number, unmet[goal] - number
    for origin, number in (+spare).items():
        way = (goal for goal in standing if turns[goal].get(origin, 0) > 1)
        shares[origin, max(way, key=lambda g: turns[g][origin], default=origin)] += number
    return [Column(*pair, number) for pair, number in shares.most_common()]


def _need(view: View, goal: str, escort: str | None) -> int:
    """To take it; or to hold it against any Western host that is a march away."""
    if not view.has_fallen(goal):
        return max(WORTH_A_LEADER, _besiegers(view, goal)) * (2 if goal == escort else 1)
    turns = marching_turns(view, GOOD, goal)
    near = (p for p in view.open.good_hosts if turns.get(p) == 1 and not view.host(EVIL, p))
    return 1 + sum(strength_at(view, GOOD, place) for place in near) // 2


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


def _outposts(view: View) -> dict[str, int]:
    """While the Ring is on its way to Sauron: the troops to have ready outside each haven."""
    carrier, wanted = view.open.carrier, {}
    if carrier and not view.is_rogue(carrier) and view.uses(Rule.SAURON_RETURNS):
        rules, after = view.ours.battle, view.sariego.sauron
        for haven in after.objectives:
            outside = [p for p in view.atlas.links[haven] if hosts.may_enter(view, EVIL, p)]
            elves = strength_at(view, GOOD, haven) + after.elves.get(haven, 0)
            for place in sorted(outside, key=view.atlas.links[haven].__getitem__)[:1]:
                wanted[place] = ceil(rules.table.ratios[-1] * rules.fortress * elves)
    return wanted


def escorted_ring(view: View) -> str | None:
    """The place of a Western host that seems to be bringing the Ring to Mordor."""
    bearer = likely_bearer(view)
    for report in () if view.open.has_returned or view.open.carrier else view.open.reports.values():
        if bearer in report.members and view.host(GOOD, report.place):
            is_near = (
                roads.distance(view.atlas, MOUNT_DOOM, report.place)
                <= 2 * NEAR * view.sariego.foot_move
            )
            return report.place if is_near and hosts.may_enter(view, EVIL, report.place) else None
    return None
