"""The Fellowship's turn."""

from collections.abc import Iterator
from functools import partial

from game.core.decisions import Option, Pick, Steps
from game.war_of_the_ring import (
    battles,
    challenges,
    good_cards,
    hands,
    items,
    journeys,
    marches,
    parties,
    replacements,
    ring,
    searches,
)
from game.war_of_the_ring.names import GOOD
from game.war_of_the_ring.questions import Ask, Order, Verb, order_id
from game.war_of_the_ring.realm import without
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.state import Phase

RING = "ring"


def dawn(r: Referee) -> Steps[None]:
    r.band.walked, r.band.halted, r.band.fought = {}, (), ()
    r.open.attacked, r.open.marched, r.open.storm = (), {}, ""
    yield from hands.discard_down(r, GOOD)
    ring.cast(r)
    searches.try_to_escape(r)
    yield from replacements.for_the_west(r)
    r.enter(Phase.FELLOWSHIP)


def give_an_order(r: Referee) -> Steps[None]:
    end = Option(id=Verb.END, label="End the turn", hint="Whoever has not moved or fought rests.")
    if r.has_hosts and r.is_mobilised:
        detail = "Move parties and hosts, give battle, or play a card. Then end the turn."
    else:
        detail = "Choose a party, and then where it goes. When all have moved, end the turn."
    yield from r.take_order(
        GOOD,
        Ask.ORDERS,
        "Give your orders" if r.open.has_returned else "Bring the Ring to Mount Doom",
        [*_orders(r), Order(end, lambda _: _end(r))],
        detail=detail,
        suggestion=end.answer(),
        passive=end.answer(),
        veiled=True,
    )


def _orders(r: Referee) -> Iterator[Order]:
    for key in sorted(r.band.parties):
        yield journeys.going(r, key)
        yield from parties.regrouping(r, key)
        yield from items.giving(r, key)
        yield from challenges.attacking(r, key)
    if (holding := r.party_of(r.band.bearer)) and r.party(holding).members[1:]:
        offer = Pick(
            id=order_id(Verb.GIVE, RING),
            label="Hand on the Ring",
            hint=f"It adds {r.ours.ring.burden.handing_on} Burden.",
            subject=RING,
            candidates=without(r.party(holding).members, r.band.bearer),
        )
        yield Order(offer, partial(ring.hand_to, r))
    yield from marches.orders(r, GOOD)
    yield from battles.orders(r, GOOD)
    yield from good_cards.orders(r)


def _end(r: Referee) -> None:
    journeys.rest(r)
    parties.report(r)
    r.band.pace, r.band.are_passes_open, r.band.false_trail = {}, False, {}
    r.enter(Phase.DUSK)
