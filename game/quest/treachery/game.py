"""The rules of the climb, as a Game. Each action is one go."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from game.core.board_game import BoardGame
from game.core.cards import Card, card_name, rank_name, rank_of
from game.core.decisions import Decision, Offer, Option, Pick, Steps
from game.core.events import Event
from game.core.game import GameOver, Result
from game.core.words import counted, listed
from game.quest.treachery import counsel
from game.quest.treachery.cast import CLIMBERS, WINS
from game.quest.treachery.state import (
    DEAL,
    EVIL,
    GOOD,
    HAND,
    HEARTS,
    RIVAL,
    SEATS,
    STEPS,
    Climb,
    apply,
    value,
)
from game.quest.treachery.view import View

if TYPE_CHECKING:
    from game.quest.treachery.setup import Treachery

GO = "go"  # the one kind of decision
PLAY, DISCARD, DRAW = "play", "discard", "draw"  # its offers


class TreacheryGame(BoardGame[Climb]):
    kind = View.kind
    scenario: Treachery

    def view(self, seat: str | None = None) -> View:
        return View(self.state.seen_by(seat), seat)

    def conclude(self, result: Result) -> None:
        """The whole Path is turned up."""
        facts = {"winner": result.winner, "reason": result.reason, "path": list(self.state.path)}
        self._emit("result", f"{result.reason}.", facts)

    def next_action(self) -> Steps[None]:
        if self.state.phase == DEAL:
            self._deal()
            return
        seat = self.state.phase
        answer = yield _question(self.view(seat), seat)
        if answer.offer == PLAY:
            self._attempt(seat, answer.value)
            return
        if answer.offer == DISCARD:
            self._tell(
                "discarded", seat, f"discards {counted(len(self.state.hands[seat]), 'card')}"
            )
        self._draw(seat)
        self._hand_over(RIVAL[seat])

    # Setting up

    def _deal(self) -> None:
        path, self.state.dice = self.state.dice.shuffle(HEARTS)
        text = f"From the west, the Path runs {listed(map(rank_of, path))}."
        self._emit("path", text, {"cards": list(path)}, seen_by=())
        self._emit("laid", "The hearts are laid face down, and Frodo waits on the middle one.", {})
        for seat in SEATS:
            self._draw(seat)
        first = self.scenario.heading.first or self._roll_off()
        self._tell("first", first, "goes first")
        self._hand_over(first)

    def _roll_off(self) -> str:
        while True:
            (good, evil), self.state.dice = self.state.dice.roll(2)
            text = f"{CLIMBERS[GOOD].name} rolls {good}, and {CLIMBERS[EVIL].name} rolls {evil}"
            ending = ": they roll again." if good == evil else "."
            self._emit("rolled", text + ending, {"faces": [good, evil]})
            if good != evil:
                return GOOD if good > evil else EVIL

    # A go

    def _attempt(self, seat: str, card: Card) -> None:
        place = self.state.target(seat)
        heart, rival = self.state.path[place], RIVAL[seat]
        self._tell("played", seat, f"plays the {card_name(card)}", card=card, place=place)
        if value(card) >= value(heart):
            self._tell(
                "climbed", seat, f"climbs onto the {card_name(heart)}", card=heart, place=place
            )
            if self.state.steps[seat] == STEPS:
                raise GameOver(Result(seat, WINS[seat]))
            return
        self._confide("shown", rival, f"is shown the {card_name(heart)}", card=heart, place=place)
        words = f"is held back by a card above the {rank_name(rank_of(card))}"
        self._tell("failed", seat, words, card=card, place=place)
        self._hand_over(rival)

    def _draw(self, seat: str) -> None:
        if self.state.deck_size < HAND:
            self._emit("shuffled", "The discards are shuffled back into the deck.", {})
        deck, self.state.dice = self.state.dice.shuffle(self.state.unaccounted)
        hand = sorted(deck[:HAND], key=value)
        self._tell("drew", seat, "draws five cards")
        self._confide("looked", seat, f"holds {listed(map(rank_of, hand))}", cards=hand)

    def _hand_over(self, seat: str) -> None:
        """The log counts one turn for each pair, starting with whoever went first."""
        is_first = seat == self.state.first
        self._record(Event(self.state.turn + is_first, seat, "turn" if is_first else "phase"))

    # The log

    def _tell(self, kind: str, seat: str, deed: str, **facts: object) -> None:
        self._emit(kind, *_about(seat, deed, facts))

    def _confide(self, kind: str, seat: str, deed: str, **facts: object) -> None:
        self._emit(kind, *_about(seat, deed, facts), seen_by=(seat,))

    def _emit(
        self, kind: str, text: str, facts: Mapping[str, Any], seen_by: tuple[str, ...] | None = None
    ) -> None:
        self._record(Event(self.state.turn, self.state.phase, kind, facts, text, seen_by=seen_by))

    def _record(self, event: Event) -> None:
        apply(self.state, event)
        self.events.append(event)


def _about(seat: str, deed: str, facts: Mapping[str, object]) -> tuple[str, Mapping[str, object]]:
    climber = CLIMBERS[seat]
    return f"{climber.name} {deed}.", {"seat": seat, "figure": climber.id, **facts}


def _question(view: View, seat: str) -> Decision:
    """It is made from the seat's view, so it can give nothing away."""
    hand, card = view.state.hands[seat], counsel.card_to_play(view, seat)
    play = Pick(id=PLAY, label="Play a card", candidates=hand)
    change = (
        Option(id=DISCARD, label="Discard hand", hint="Draw five new cards, and end your turn.")
        if hand
        else Option(id=DRAW, label="Draw a new hand", hint="This ends your turn.")
    )
    offers: tuple[Offer, ...] = (play, change) if hand else (change,)
    left = STEPS - view.state.steps[seat]
    return Decision(
        seat=seat,
        kind=GO,
        prompt="Play a card to climb" if hand else "Your hand is empty",
        detail=f"{counted(left, 'step')} to Frodo. Match or beat the next card.",
        offers=offers,
        suggestion=play.answer(card) if card else change.answer(),
    )
