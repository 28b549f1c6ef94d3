"""Drawing event cards, and keeping a hand within its limit. Hands and discards are secret."""

from collections import Counter

from game.core.decisions import Steps
from game.core.words import listed
from game.war_of_the_ring.cards import DECKS, OF_THE_HUNT
from game.war_of_the_ring.names import SIDE_NAMES, SIDES
from game.war_of_the_ring.questions import Ask
from game.war_of_the_ring.referee import Referee


def events_phase(r: Referee) -> None:
    for side in SIDES:
        secrets = r.state.secrets(side)
        count = r.spi.draw if secrets.hand or secrets.spent else r.spi.first_draw
        if drawn := [card for _ in range(count) if (card := _draw(r, side))]:
            text = f"{SIDE_NAMES[side]} draws {listed(map(r.card_title, drawn))}."
            r.confide(side, "drew", text, cards=drawn)


def discard_down(r: Referee, side: str) -> Steps[None]:
    """At the start of a side's own turn, so that the mouse need not change hands for it."""
    while len(hand := r.state.secrets(side).hand) > r.spi.hand:
        detail = f"You may hold {r.spi.hand}."
        card = yield from r.pick(
            side, Ask.DISCARD, "Discard a card", [*dict.fromkeys(hand)], detail=detail
        )
        r.spend(side, card)
        r.confide(
            side, "discarded", f"{SIDE_NAMES[side]} discards {r.card_title(card)}.", card=card
        )


def _draw(r: Referee, side: str) -> str | None:
    secrets, lapsed = r.state.secrets(side), OF_THE_HUNT if r.open.has_returned else ()
    cards = {
        c: each.copies for c, each in r.ours.events.items() if c in DECKS[side] and c not in lapsed
    }
    unheld = Counter(cards) - Counter(secrets.hand)
    if not unheld - Counter(secrets.spent):
        secrets.spent = ()
    if not (deck := sorted((unheld - Counter(secrets.spent)).elements())):
        return None
    secrets.hand += (card := r.shuffled(deck)[0],)
    return str(card)
