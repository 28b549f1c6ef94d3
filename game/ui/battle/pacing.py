"""How long each event is shown for, and which are shown at once."""

from collections.abc import Iterator, Sequence

from game.battle.fold import BOOKKEEPING
from game.battle.scenario import Scenario
from game.core.events import Event
from game.table.units import length
from game.ui.battle.symbols import is_news

PACE, LUMBERING = 11, 5  # inches a second: most models, and one on a long base
TO_PIVOT, TO_ROLL = 0.5, 1.0
SECONDS = {
    "turn": 0.55,
    "dice": 0.75,
    "shot": 0.45,
    "cast": 0.7,
    "fight-begun": 0.45,
    "duel": 0.8,
    "strike": 0.45,
    "hit": 0.45,
    "wounded": 0.35,
    "removed": 0.8,
    "fight-ended": 0.4,
    "piece-moved": 1.1,
    "engaged": 0.2,
    "result": 0.9,
}
TO_READ = 0.45  # for any other event with a line in the chronicle
TO_READ_NEWS = 1.1  # if it is of the scenario's own rules
FOR_A_ROUND = 1.8  # of a contest
RELAYING, TO_RELAY = ("piece-laid", "piece-lifted"), 2.2
FOR_A_WARRIOR = 0.6  # the share of that which a warrior's step, shot, blow or death is given
WARRIORS_DOINGS = ("shot", "test", "strike", "hit", "wounded", "removed")
MOST_IN_A_HANDFUL = 8
IN_STEP = ("move", "back-away", "make-way", "nudged")  # the causes for which several go at once


def seconds_for(events: Sequence[Event], number: int, scenario: Scenario) -> float:
    event, following = events[number], events[number + 1 : number + 2]
    if event.kind == "moved":
        moves = walking_with(events, number).values()
        return max(_seconds_to_walk(move, scenario) for move in moves)
    if event.get("rolled_from"):
        return TO_ROLL
    if event.kind == "dice" and any(_is_the_same_roll(event, each) for each in following):
        return 0.0
    if event.kind in RELAYING:
        return 0.0 if any(each.kind in RELAYING for each in following) else TO_RELAY
    if is_a_round(event):
        return FOR_A_ROUND
    to_read = TO_READ_NEWS if is_news(event, scenario) else TO_READ
    seconds = SECONDS.get(event.kind, to_read if event.text else 0.0)
    is_minor = event.kind in WARRIORS_DOINGS and _is_by_a_warrior(event, scenario)
    return seconds * FOR_A_WARRIOR if is_minor else seconds


def is_a_round(event: Event) -> bool:
    """Whether it tells how a contest stands: a `run` of wins, or below 0 of losses."""
    return event.kind == "told" and event.get("run") is not None


def walking_with(events: Sequence[Event], number: int) -> dict[int, Event]:
    """A move, and those of other models that follow it for the same cause, by their numbers."""
    first, walks = events[number], {number: events[number]}
    for later, event in _after(events, number):
        if event.kind == "moved":
            is_new = all(event["model"] != walk["model"] for walk in walks.values())
            if not (is_new and event["cause"] == first["cause"] and event["cause"] in IN_STEP):
                break
            walks[later] = event
        elif event.kind not in BOOKKEEPING or (event.text and event.kind != "engaged"):
            break
    return walks


def drifting_with(events: Sequence[Event], number: int) -> dict[int, Event]:
    """A piece's move, and those that follow it unannounced, by their numbers."""
    drifts = {number: events[number]}
    for later, event in _after(events, number):
        if event.kind == "piece-moved" and not event.text:
            drifts[later] = event
        elif event.text or not (event.get("cause") == "carried" or event.kind in BOOKKEEPING):
            break
    return drifts


def thrown_with(events: Sequence[Event], number: int, scenario: Scenario) -> dict[int, Event]:
    """A warrior's roll, and the like rolls of its side's warriors in the same Fight or volley."""
    first, rolls = events[number], {number: events[number]}
    if first["what"] == "Duel" or not _is_by_a_warrior(first, scenario):
        return rolls
    for later, event in _after(events, number):
        if event.kind in ("moved", "fight-ended", "phase") or len(rolls) == MOST_IN_A_HANDFUL:
            break
        is_alike = _is_the_same_roll(first, event) and event["force"] == first["force"]
        if is_alike and _is_by_a_warrior(event, scenario):
            rolls[later] = event
    return rolls


def _after(events: Sequence[Event], number: int) -> Iterator[tuple[int, Event]]:
    return ((later, events[later]) for later in range(number + 1, len(events)))


def _seconds_to_walk(move: Event, scenario: Scenario) -> float:
    if move["cause"] == "pivot":
        return TO_PIVOT
    if scenario.cast[move["model"]].profile.base_length_mm:
        return length(move["path"]) / LUMBERING
    distance, is_minor = length(move["path"]), move["cause"] in IN_STEP
    share = FOR_A_WARRIOR if is_minor and _is_by_a_warrior(move, scenario) else 1
    return 0.15 + share * distance / PACE if distance > 0.1 and move["cause"] != "carried" else 0.0


def _is_the_same_roll(roll: Event, other: Event) -> bool:
    return other.kind == "dice" and bool(other["what"] == roll["what"])


def _is_by_a_warrior(event: Event, scenario: Scenario) -> bool:
    character = scenario.cast.get(event.get("attacker") or event.get("model"))
    return character is not None and not character.profile.is_hero
