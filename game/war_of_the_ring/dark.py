"""The Dark Power's turn: its figures' moves, and its assaults on the citadels."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.core.decisions import Option, Pick, Prospect, Steps
from game.core.words import counted
from game.war_of_the_ring import (
    battles,
    challenges,
    dark_cards,
    hands,
    hosts,
    marches,
    odds,
    parties,
    replacements,
    ring,
    saruman,
)
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EVIL
from game.war_of_the_ring.questions import Ask, Order, Verb, order_id
from game.war_of_the_ring.realm import Realm, without
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.state import Phase


class Way(NamedTuple):
    cost: int  # in Shadow Points
    how: str  # "walk" or "fly"


def ways(realm: Realm, who: str) -> dict[str, Way]:
    """Everywhere that a figure could go, if it had not moved and could pay."""
    costs, origin, person = realm.ours.shadow_points, realm.open.figures[who], realm.person(who)
    is_winged = Card.FELL_BEASTS in realm.open.in_force
    flight = Way(realm.amount(Card.FELL_BEASTS) if is_winged else costs.fly, "fly")
    can_fly = realm.is_nazgul(who) and who != realm.open.carrier
    found = dict.fromkeys(realm.atlas.places if can_fly else (), flight)
    near = realm.atlas.routes(origin, person.move, lambda place: not realm.why_kept_out(who, place))
    for place in (*realm.atlas.links[origin], *(near if who != realm.open.carrier else ())):
        if place not in found or costs.walk <= flight.cost:
            found[place] = Way(costs.walk, "walk")
    return {p: way for p, way in found.items() if p != origin and not realm.why_kept_out(who, p)}


def why_not_go(realm: Realm, who: str, known: dict[str, Way], place: str) -> str:
    title = realm.person(who).title
    if who in realm.open.moved:
        return f"{title} has moved this turn."
    if place == realm.open.figures[who]:
        return f"{title} is there already."
    if place not in known:
        slow = "With the Ring he goes one link a turn." * (who == realm.open.carrier)
        return realm.why_kept_out(who, place) or slow or f"That is too far for {realm.name(who)}."
    return _why_not_afforded(realm, known[place].cost)


def why_not_assault(realm: Realm, citadel: str) -> str:
    if not realm.is_mobilised:
        return f"No assault is made before turn {realm.ours.mobilisation}."
    if realm.has_fallen(citadel):
        return "It has fallen already."
    if citadel in realm.open.attacked:
        return "It has been assaulted this turn."
    if not realm.nazgul_at(citadel):
        return "An assault needs a Nazgûl there."
    return _why_not_afforded(realm, realm.ours.shadow_points.assault)


def dusk(r: Referee) -> Steps[None]:
    r.open.attacked, r.open.marched = (), {}
    if r.open.has_returned:
        r.open.points = r.sariego.sauron.shadow_points
    yield from hands.discard_down(r, EVIL)
    yield from replacements.for_the_dark(r)
    r.enter(Phase.DARK)


def give_an_order(r: Referee) -> Steps[None]:
    end = Option(id=Verb.END, label="End the turn", hint="Shadow Points that are left are lost.")
    if r.open.has_returned:
        detail = f"March on the {len(r.objectives)} citadels and havens, and hold them all at once."
    elif r.open.carrier and not r.is_rogue(r.open.carrier):
        detail = f"{r.name(r.open.carrier)} must bring the Ring to Barad-dûr."
    elif r.is_mobilised:
        other = "march and give battle with your hosts" if r.has_hosts else "assault a citadel"
        detail = f"Put hunters where a party may be or pass, or {other}."
    else:
        detail = "Put hunters where a party may be, or may pass. They search next turn."
    yield from r.take_order(
        EVIL,
        Ask.ORDERS,
        f"Spend {counted(r.open.points, 'Shadow Point')}" if r.open.points else "End your turn",
        [*_orders(r), Order(end, lambda _: _end(r))],
        detail=detail,
        suggestion=end.answer(),
        passive=end.answer(),
        veiled=True,
    )


def _why_not_afforded(realm: Realm, cost: int) -> str:
    points = realm.open.points
    return f"That costs {counted(cost, 'Shadow Point')}, and you have {points}." * (cost > points)


def _orders(r: Referee) -> Iterator[Order]:
    for who in r.lore.characters:
        if who in r.open.figures and not r.is_rogue(who):
            yield _going(r, who)
    if not r.has_hosts:
        seen = r.as_seen_by(EVIL)
        assault = Pick(
            id=Verb.ASSAULT,
            label="Assault a citadel",
            hint=f"It costs {r.ours.shadow_points.assault} Shadow Points, and may break one wall.",
            candidates=r.atlas.citadels,
            why_not=partial(why_not_assault, r),
            prospect=lambda citadel: odds.assault(seen, citadel).prospect("to break a wall"),
            nobody=f"From turn {r.ours.mobilisation}, a Nazgûl at a citadel can assault it.",
        )
        yield Order(assault, partial(_assault, r))
    yield from challenges.punishing(r)
    yield from marches.orders(r, EVIL)
    yield from battles.orders(r, EVIL)
    yield from dark_cards.orders(r)


def _going(r: Referee, who: str) -> Order:
    known = ways(r, who)
    has_moved = f"{r.person(who).title} has moved this turn." * (who in r.open.moved)
    offer = Pick(
        id=order_id(Verb.GO, who),
        label=f"Move {r.name(who)}",
        subject=who,
        candidates=tuple(r.atlas.places),
        why_not=partial(why_not_go, r, who, known),
        prospect=lambda place: _prospect(r, who, place, known[place]) if place in known else None,
        nobody=has_moved or "There are too few Shadow Points left.",
    )
    return Order(offer, lambda place: _go(r, who, place, known[place]))


def _prospect(realm: Realm, who: str, place: str, way: Way) -> Prospect:
    """How a search there would go, with the Eye where it is. The chance is for a small party."""
    headline = f"{way.how.title()} for {counted(way.cost, 'Shadow Point')}"
    if who not in realm.ours.hunters or realm.open.has_returned:
        return Prospect(0, headline)
    if any(each.place == place and each.members for each in realm.open.reports.values()):
        return Prospect(1, headline, ("Those in sight there need no finding, unless they move.",))
    searchers = odds.hunters(realm, [*realm.hunters_at(place), who])
    sizes = [band.least for band in realm.ours.search.size] or [1]
    chances = [odds.search(realm, place, searchers, odds.Quarry(n)).chance for n in sizes]
    lines = (f"{c:.0%} for a party of {n} or more." for n, c in zip(sizes, chances, strict=True))
    return Prospect(chances[0], headline, (f"A search by {searchers.name} there:", *lines))


def _go(r: Referee, who: str, place: str, way: Way) -> None:
    origin, r.open.figures[who] = r.open.figures[who], place
    r.open.points, r.open.moved = r.open.points - way.cost, (*r.open.moved, who)
    text = f"{r.name(who)} {'flies' if way.how == 'fly' else 'goes'} to {r.place(place)}."
    r.tell(
        "went", text, figure=who, figures=[who], **{"from": origin, "to": place, "cause": way.how}
    )
    ring.pick_up(r, place)
    ring.deliver(r)


def _assault(r: Referee, citadel: str) -> None:
    r.open.points -= r.ours.shadow_points.assault
    r.open.attacked += (citadel,)
    parties.call_the_guard(r, citadel)
    roll, die = odds.assault(r, citadel), r.roll()
    r.open.in_force = without(r.open.in_force, Card.DESPAIR)
    r.open.walls[citadel] -= die in roll.faces
    ending = (
        "it falls"
        if r.has_fallen(citadel)
        else "a wall breaks"
        if die in roll.faces
        else "it holds"
    )
    text = f"The Nazgûl assault {r.place(citadel)}, and {ending}."
    facts = {"place": citadel, "die": die, "breached": die in roll.faces}
    r.tell("assault", text, [*roll.lines, f"The die was {die}."], **facts)
    hosts.check_conquest(r)


def _end(r: Referee) -> None:
    saruman.goes_his_own_way(r)
    for who, place in sorted(r.open.figures.items()):
        is_home = place in r.atlas.strongholds and r.keeper(place) == EVIL
        if is_home and r.wounds(who) and who not in r.open.moved:
            r.open.wounds[who] = max(0, r.wounds(who) - r.ours.healing)
    r.open.points, r.open.moved, r.open.in_force = 0, (), ()
    r.enter(Phase.MARKER)
