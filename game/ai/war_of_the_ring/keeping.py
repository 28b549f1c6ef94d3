"""Keeping safe what the Dark Power cannot afford to lose: the Ring's carrier, and Sauron."""

from functools import lru_cache

from game.ai.war_of_the_ring import roads
from game.ai.war_of_the_ring.fighting import might
from game.ai.war_of_the_ring.offers import Ideas, among, idea
from game.core.decisions import Decision
from game.war_of_the_ring.atlas import Atlas
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import (
    BARAD_DUR,
    EVIL,
    GANDALF,
    GANDALF_THE_WHITE,
    GOOD,
    SAURON,
    SHADOWFAX,
)
from game.war_of_the_ring.questions import Verb, order_id
from game.war_of_the_ring.realm import View
from game.war_of_the_ring.state import Report
from game.war_of_the_ring.switches import Rule

FORESIGHT = 5  # turns of a chase
DELAY = 0.45  # what is left of a peril that is put off for a turn
HURRIED = 0.35  # the chance that a pursuer has Lembas
SAFE = 0.4  # the peril in which he needs no bodyguard
COMMAND, REST = 0.3, 0.2  # the worth of his leading a battle, and of his healing


def carrying(view: View, decision: Decision) -> Ideas:
    carrier = view.open.carrier
    if carrier and not view.is_rogue(carrier):
        links = roads.turns_to(view.atlas, BARAD_DUR, 0, view.atlas.havens)
        offer = order_id(Verb.GO, carrier)
        steps = sorted(
            among(decision, offer),
            key=lambda to: (links.get(to, roads.FAR), len(view.champions_at(to))),
        )
        yield from (idea(offer, to, "That is the shortest way to Barad-dûr.") for to in steps)


def punishing(view: View) -> Ideas:
    if (carrier := view.open.carrier) and view.is_rogue(carrier):
        hunters = view.hunters_at(view.open.figures[carrier])[: view.ours.fight.most_hunters]
        yield idea(Verb.PUNISH, hunters, "If Saruman keeps the Ring, you lose too.")


def bodyguard_of_sauron(view: View) -> list[str]:
    """Those who stay where he is, since a hero is near."""
    place = view.open.figures.get(SAURON)
    if not place or _peril(view, place) <= SAFE:
        return []
    return view.nazgul_at(place)[: view.ours.fight.most_hunters - 1]


def minding_sauron(view: View, decision: Decision) -> Ideas:
    """He keeps out of reach of whoever can wound him, and leads a siege when that is safe."""
    offer, here = order_id(Verb.GO, SAURON), view.open.figures[SAURON]
    foes = {key: r for key, r in view.open.reports.items() if _menace(view, r)}
    sieges = [place for place in view.open.evil_hosts if view.host(GOOD, place)]

    def merit(place: str) -> float:
        gap = min((roads.distance(view.atlas, place, each) for each in sieges), default=roads.FAR)
        is_resting = place == here and view.wounds(SAURON) and view.keeper(place) == EVIL
        return COMMAND / (1 + gap / 3) + REST * bool(is_resting) - _peril(view, place)

    if (best := max([here, *among(decision, offer)], key=merit)) != here:
        is_flight = _peril(view, best) < _peril(view, here)
        reason = (
            "He must keep away from those who can wound him."
            if is_flight
            else "His Morale is wanted at the front."
        )
        yield idea(offer, best, reason)
    if _peril(view, here) > SAFE:
        yield from _bodyguard(view, here)
    if foes:
        nearest = min(foes, key=lambda key: roads.distance(view.atlas, here, foes[key].place))
        yield idea(Card.STORM, nearest, "It will slow those who are hunting Sauron.")


def _peril(view: View, place: str) -> float:
    """Each party counts for less, the longer he could keep ahead of it from there."""
    total, own = 0.0, view.person(SAURON).move
    for report in view.open.reports.values():
        if menace := _menace(view, report):
            pace = _pace(view, report)
            for move, chance in ((pace, 1 - HURRIED), (pace + view.amount(Card.LEMBAS), HURRIED)):
                turns = sum(place in safe[report.place] for safe in _refuges(view.atlas, move, own))
                total += menace * chance * DELAY**turns
    return total


@lru_cache(maxsize=32)
def _refuges(atlas: Atlas, pace: int, own: int) -> list[dict[str, set[str]]]:
    """By a pursuer's place: where his quarry is safe for one turn, for two, and so on."""
    chase = {place: set(roads.stages(atlas, place, pace)) for place in atlas.places}
    flight = {place: set(roads.stages(atlas, place, own)) for place in atlas.places}
    found = [{place: atlas.places.keys() - chase[place] for place in atlas.places}]
    while len(found) < FORESIGHT:
        safe = found[-1]
        found.append(
            {
                place: {
                    at for at in safe[place] if all(flight[at] & safe[to] for to in chase[place])
                }
                for place in atlas.places
            }
        )
    return found


def _bodyguard(view: View, place: str) -> Ideas:
    wanted = view.ours.fight.most_hunters - 1
    nazgul = filter(view.is_nazgul, view.open.figures)
    for who in sorted(nazgul, key=lambda who: -might(view, who))[:wanted]:
        reason = f"{view.name(who)} will fight at Sauron’s side, if he is brought to bay."
        yield idea(order_id(Verb.GO, who), place, reason)


def _menace(view: View, report: Report) -> float:
    """The Combat of those with sorcery, or likely to have an Elven blade, against his own."""
    blades = [item.holder for item in view.ours.items.values() if item.is_elven]
    return sum(
        person.combat / view.person(SAURON).combat
        for who, person in ((who, view.person(who)) for who in report.members)
        if person.sorcery
        or who in blades
        or (person.folk == "elf" and view.uses(Rule.ELVEN_BLADES))
    )


def _pace(view: View, report: Report) -> int:
    """Gandalf, with one companion at most, is supposed to be on Shadowfax."""
    if len(report.members) <= 2 and {GANDALF, GANDALF_THE_WHITE} & set(report.members):
        return view.ours.items[SHADOWFAX].amount
    return min(view.person(who).move for who in report.members)
