"""Every Classic pair of fighters with every pair of cards, against figures worked out apart."""

from collections import Counter
from itertools import product

import pytest

from game.confrontation import clash
from game.confrontation.cards import BLANK, DECKS, MAGIC
from game.confrontation.characters import CLASSIC, DELUXE, OTHER_FACE
from game.confrontation.clash import Outcome
from game.confrontation.game import ConfrontationGame
from game.confrontation.position import Battle, Phase
from game.confrontation.questions import CARD
from game.confrontation.regions import EVIL, GOOD, SIDES
from game.core.decisions import Answer
from game.core.game import Mark
from tests.confrontation.table import position, setup

ORDER = (Outcome.EVIL_FALLS, Outcome.GOOD_FALLS, Outcome.BOTH_FALL, Outcome.RETREAT)


def outcomes(good, evil, attacker, has_room):
    """For each pair of cards, with every optional ability declined.

    Mirkwood has room for both to retreat. The High Pass has none, once Rhudaur is full.
    """
    region = "mirkwood" if has_room else "high-pass"
    places = {region: f"{good} {evil}"}
    if not has_room:
        spare = [p for p in ("gimli", "merry", "legolas") if good not in (p, OTHER_FACE[p])]
        places["rhudaur"] = " ".join(spare[:2])
    start = position(places, attacker)
    start.phase, start.battle = Phase.BATTLE, Battle(region, attacker)
    game = ConfrontationGame(setup(), start)
    for cards in product(DECKS[GOOD], DECKS[EVIL]):
        game.resume(Mark(start, 0), [])
        while (decision := game.decision) and game.state.battle:
            card = Answer(CARD, cards[SIDES.index(decision.seat)])
            is_card = decision.offers[0].id == CARD
            game.answer(card if is_card else decision.passive or decision.suggestion)
        beaten = [event["sides"] for event in game.events if event.kind == "beaten"]
        yield cards, Outcome(tuple(beaten[0]) if beaten else ())


@pytest.mark.parametrize(
    "attacker, has_room, tally",
    [
        (GOOD, True, (1308, 2577, 1612, 1064)),
        (GOOD, False, (1590, 3202, 1769, 0)),
        (EVIL, True, (1112, 2995, 1502, 952)),
        (EVIL, False, (1346, 3576, 1639, 0)),
    ],
)
def test_the_6561_battles_end_as_tallied(attacker, has_room, tally):
    counts = Counter(
        outcome
        for good, evil in product(CLASSIC[GOOD], CLASSIC[EVIL])
        for _, outcome in outcomes(good, evil, attacker, has_room)
    )
    assert tuple(counts[outcome] for outcome in ORDER) == tally


@pytest.mark.parametrize("attacker", SIDES)
def test_the_forecast_is_what_then_happens(attacker):
    goods, evils = (CLASSIC[side] + DELUXE[side] for side in SIDES)
    pairs = [*zip(goods, evils, strict=True), *zip(goods, evils[::-1], strict=True)]
    for number, (good, evil) in enumerate(pairs):
        has_room = bool(number % 2)
        region = "mirkwood" if has_room else "high-pass"
        battle = Battle(region, attacker, fighters={GOOD: good, EVIL: evil})
        settled = clash.outright(battle, GOOD) or clash.outright(battle, EVIL)
        for cards, outcome in outcomes(good, evil, attacker, has_room):
            acting = (BLANK if card == MAGIC else card for card in cards)
            foreseen = clash.forecast(battle, *acting, dict.fromkeys(SIDES, has_room))
            assert outcome == (settled or foreseen), (good, evil, cards)
