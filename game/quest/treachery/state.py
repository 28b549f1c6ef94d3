"""The state of the climb, what each seat may know of it, and how each event changes it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from game.core.cards import RANKS, Card, pack, rank_of
from game.core.dice import Dice
from game.core.events import Event
from game.core.game import Result

GOOD, EVIL = SEATS = "good", "evil"
RIVAL = {GOOD: EVIL, EVIL: GOOD}
DEAL = "deal"  # the phase before the first turn; every other is named after the seat that plays

HEARTS, DECK = pack("H"), pack("DSC")
HAND = 5
MIDDLE = len(HEARTS) // 2  # Frodo's place on the Path, whose places count from the west
STEPS = MIDDLE + 1
UNSEEN: Card = "?"


def value(card: Card) -> int:
    """
    >>> value("AS"), value("10H"), value("KD")
    (1, 10, 13)
    """
    return RANKS.index(rank_of(card)) + 1


def place_of(seat: str, step: int) -> int:
    """Where a seat's climber stands after so many steps. Before the first, it is off the Path.

    >>> [place_of(seat, step) for seat in SEATS for step in (0, 1, STEPS)]
    [-1, 0, 6, 13, 12, 6]
    """
    return step - 1 if seat == GOOD else len(HEARTS) - step


class Discard(NamedTuple):
    card: Card
    owner: str | None = None  # the one seat that has seen it; None if it was played face up


@dataclass
class Climb:
    """A card that the holder of this state may not know is UNSEEN.

    The playing deck is whatever is neither held nor discarded. It has no order until it is drawn.
    """

    path: tuple[Card, ...] = (UNSEEN,) * len(HEARTS)
    steps: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SEATS, 0))
    # The highest value with which each seat has failed against its next card, or 0.
    failed: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SEATS, 0))
    hands: dict[str, tuple[Card, ...]] = field(default_factory=lambda: dict.fromkeys(SEATS, ()))
    discards: tuple[Discard, ...] = ()
    recycled: tuple[Discard, ...] = ()  # the discards as they were when last shuffled in
    held_over: dict[str, int] = field(default_factory=dict)  # cards in hand then, and still unshown
    first: str = GOOD
    turn: int = 0
    phase: str = DEAL
    dice: Dice = field(default_factory=Dice)
    reveals: int = 0
    result: Result | None = None

    def copy(self) -> Self:
        return replace(
            self,
            steps=dict(self.steps),
            failed=dict(self.failed),
            hands=dict(self.hands),
            held_over=dict(self.held_over),
        )

    def target(self, seat: str) -> int:
        """The place that a seat is trying to reach next."""
        return place_of(seat, min(STEPS, self.steps[seat] + 1))

    def is_face_up(self, place: int) -> bool:
        between = place_of(GOOD, self.steps[GOOD]) < place < place_of(EVIL, self.steps[EVIL])
        return bool(self.result) or not between

    def has_been_shown(self, seat: str | None, place: int) -> bool:
        """Whether a seat was shown a face-down card, because its rival failed against it."""
        return (
            seat is not None and self.failed[RIVAL[seat]] > 0 and self.target(RIVAL[seat]) == place
        )

    @property
    def deck_size(self) -> int:
        return len(DECK) - len(self.discards) - sum(map(len, self.hands.values()))

    @property
    def unaccounted(self) -> list[Card]:
        """The playing deck, together with every card that is UNSEEN in a hand or a discard."""
        placed = {*self.hands[GOOD], *self.hands[EVIL], *(each.card for each in self.discards)}
        return [card for card in DECK if card not in placed]

    def seen_by(self, seat: str | None) -> Self:
        def pile(discards: tuple[Discard, ...]) -> tuple[Discard, ...]:
            return tuple(
                d if d.owner in (None, seat) else d._replace(card=UNSEEN) for d in discards
            )

        path = tuple(
            card if self.is_face_up(place) or self.has_been_shown(seat, place) else UNSEEN
            for place, card in enumerate(self.path)
        )
        hands = {s: held if s == seat else (UNSEEN,) * len(held) for s, held in self.hands.items()}
        discards, recycled = pile(self.discards), pile(self.recycled)
        return replace(
            self.copy(), path=path, hands=hands, discards=discards, recycled=recycled, dice=Dice()
        )


def apply(state: Climb, event: Event) -> None:
    """Every change to a state, other than to its dice, is made here.

    Applying only the events that a seat may see gives the state as that seat sees it.
    """
    state.turn, state.phase = event.turn, event.phase
    seat = event.get("seat")
    match event.kind:
        case "path":
            state.path = tuple(event["cards"])
        case "first":
            state.first = seat
        case "drew":
            state.hands[seat] = (UNSEEN,) * HAND
            state.reveals += 1
        case "looked":
            state.hands[seat] = tuple(event["cards"])
        case "discarded":
            state.discards += tuple(Discard(card, seat) for card in state.hands[seat])
            state.hands[seat] = ()
        case "shuffled":
            state.recycled, state.discards = state.discards, ()
            state.held_over = {each: len(hand) for each, hand in state.hands.items()}
        case "played":
            _play(state, seat, event["card"])
        case "shown":
            _learn(state, event["place"], event["card"])
        case "failed":
            state.failed[seat] = max(state.failed[seat], value(event["card"]))
        case "climbed":
            _learn(state, event["place"], event["card"])
            state.steps[seat] += 1
            state.failed[seat] = 0
        case "result":
            state.path = tuple(event["path"])
            state.result = Result(event["winner"], event["reason"])


def _play(state: Climb, seat: str, card: Card) -> None:
    hand = list(state.hands[seat])
    hand.remove(card if card in hand else UNSEEN)
    state.hands[seat] = tuple(hand)
    if state.held_over.get(seat) and all(each.owner != seat for each in state.discards):
        state.held_over[seat] -= 1
    state.discards += (Discard(card),)
    state.reveals += 1


def _learn(state: Climb, place: int, card: Card) -> None:
    state.path = (*state.path[:place], card, *state.path[place + 1 :])
