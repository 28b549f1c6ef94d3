"""Sauron's return. The variant numbers nine changes; those that are made once are made here.

The others are read from `has_returned`: his Shadow Points (1), the objectives (3), the Elf-lords'
Move (5), the Search Phase and the Nazgûl's Morale (6), the extra turns (7) and replacements (9).
"""

from math import ceil

from game.war_of_the_ring import hosts, mustering, parties
from game.war_of_the_ring.cards import OF_THE_HUNT
from game.war_of_the_ring.names import (
    BARAD_DUR,
    CHIEF,
    CIRDAN,
    DUNLENDINGS,
    ELVES,
    EVIL,
    GOOD,
    GREY_HAVENS,
    RADAGAST,
    SARUMANS_TROOPS,
    SAURON,
    SIDES,
)
from game.war_of_the_ring.realm import without
from game.war_of_the_ring.referee import Referee


def returns(r: Referee) -> None:
    now, had_allies, had_hosts = r.open, r.is_mobilised, r.has_hosts
    now.has_returned, now.is_doom_open, now.figures[SAURON] = True, True, BARAD_DUR
    now.carrier = now.gollum = now.eye = ""
    now.burden, now.walls, now.weary = 0, {}, ()
    for secrets in map(r.state.secrets, SIDES):
        secrets.hand = without(secrets.hand, *OF_THE_HUNT)
    parties.report(r)
    r.tell("returned", "Sauron has the Ring, and takes the field at Barad-dûr.", figure=SAURON)
    if not had_hosts:
        mustering.call_up_hosts(r, 0, r.state.turn)
        r.tell("mustered", "The hosts of both sides gather.")
    if not had_allies:
        mustering.call_up_allies(r)
    _dunland_changes_sides(r)
    _isengard_melts_away(r)
    _radagast_repents(r)
    _the_elves_march(r)


def _dunland_changes_sides(r: Referee) -> None:
    for place, troops in sorted(r.open.evil_hosts.items()):
        if DUNLENDINGS in troops:
            hosts.withdraw(r, EVIL, place, {DUNLENDINGS: troops[DUNLENDINGS]})
            hosts.reinforce(r, GOOD, place, {DUNLENDINGS: troops[DUNLENDINGS]})
    _go_over(r, CHIEF)
    r.tell("changed", "The Dunlendings go over to the West.")


def _isengard_melts_away(r: Referee) -> None:
    for kind in SARUMANS_TROOPS:
        where = {
            place: host[kind] for place, host in sorted(r.open.evil_hosts.items()) if kind in host
        }
        deserting = ceil(sum(where.values()) * r.sariego.sauron.deserting_percent / 100)
        for place, number in where.items():
            hosts.withdraw(r, EVIL, place, {kind: (gone := min(number, deserting))})
            deserting -= gone
    r.tell(
        "changed", "Many of Saruman’s troops desert. He and the rest make for Isengard, to stay."
    )


def _radagast_repents(r: Referee) -> None:
    if RADAGAST in r.open.figures:
        r.open.radagast = "redeemed"
        _go_over(r, RADAGAST)
        r.tell("changed", "Radagast repents, and will lead hosts for the West.", figure=RADAGAST)


def _the_elves_march(r: Referee) -> None:
    for place, number in r.sariego.sauron.elves.items():
        hosts.reinforce(r, GOOD, place, {ELVES: number})
    parties.bring_on(r, CIRDAN, GREY_HAVENS)
    r.tell(
        "changed", "The last Elves take up arms, with Círdan. Elrond and Galadriel can now move."
    )


def _go_over(r: Referee, who: str) -> None:
    if place := r.open.figures.pop(who, None):
        r.band.wounds[who] = r.wounds(who)
        parties.bring_on(r, who, place)
