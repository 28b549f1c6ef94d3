"""Putting everybody on the map: at the start, and as their turns come."""

from game.war_of_the_ring import hosts, parties, procedures
from game.war_of_the_ring.board import Muster
from game.war_of_the_ring.names import EVIL, GOOD, RADAGAST
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.switches import Rule


def call_up_hosts(r: Referee, since: int, until: int) -> None:
    """Those that are due in these turns. The hosts that start on the map are due in turn 0."""
    waves: dict[str, tuple[Muster, ...]] = {
        GOOD: r.ours.war.good,
        EVIL: (*r.sariego.arrivals, *r.ours.war.evil),
    }
    for side, musters in waves.items():
        for muster in musters:
            if since <= (muster.after and r.ours.mobilisation + muster.after) <= until:
                _call_up(r, side, muster)


def call_up_allies(r: Referee) -> None:
    for who, place in r.ours.allies.items():
        parties.bring_on(r, who, place)
        r.tell("arrived", f"{r.name(who)} joins the cause, at {r.place(place)}.", figure=who)
    if r.uses(Rule.RADAGAST):
        place = procedures.radagast_arrives(r.sariego, die := r.roll())
        if r.open.radagast == "traitor":
            r.open.figures[RADAGAST] = place
        else:
            parties.bring_on(r, RADAGAST, place)
        text = f"On a {die}, Radagast is found at {r.place(place)}."
        r.tell("arrived", text, figure=RADAGAST, die=die)


def _call_up(r: Referee, side: str, muster: Muster) -> None:
    is_left_out = muster in r.sariego.arrivals and not r.uses(Rule.NEW_LEADERS)
    leader = None if is_left_out else muster.leader
    hosts.reinforce(r, side, muster.at, muster.troops)
    if leader and side == GOOD:
        parties.bring_on(r, leader, muster.at)
    elif leader:
        r.open.figures[leader] = muster.at
    if muster.after:
        led = f", under {r.name(leader)}" if leader else ""
        text = f"At {r.place(muster.at)}, {r.troops_name(muster.troops)} muster{led}."
        r.tell("mustered", text, side=side, place=muster.at)
