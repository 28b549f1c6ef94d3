"""Drawing the playing cards: the deck, the discards, both hands, and any that are on the move."""

from functools import partial

import pygame
from pygame import Vector2

from game.core.cards import Card, card_name
from game.core.words import counted
from game.quest.treachery.cast import CLIMBERS
from game.quest.treachery.state import HAND, SEATS, UNSEEN, Climb
from game.quest.treachery.view import View
from game.ui.cards import faces
from game.ui.cards.playback import Beat
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui
from game.ui.treachery import odds
from game.ui.treachery.orders import Orders
from game.ui.treachery.stage import DECK, HAND_CARD, PILE, STEP_CARD, Stage

CONTEST = ("played", "shown", "failed", "climbed")  # while these are shown, a card is held up
VERDICTS = {"failed": ("Too low", theme.EVIL), "climbed": ("High enough", theme.FATE)}


class Hands:
    """One frame's picture. Without `orders` it takes no input."""

    def __init__(
        self, ui: Ui, stage: Stage, state: Climb, beat: Beat[Climb] | None, orders: Orders | None
    ) -> None:
        self.ui, self.stage, self.state, self.beat, self.orders = ui, stage, state, beat, orders
        self.showing = beat.event.kind if beat else ""
        self.deck, self.pile = stage.at(*DECK), stage.at(*PILE)

    def draw(self) -> None:
        self._draw_piles()
        for seat in SEATS:
            title = self.stage.held(seat, HAND // 2) - self.ui.at(0, 84)
            name, colour = f"{CLIMBERS[seat].name}’s hand", theme.SIDES[seat].text
            self.ui.text(name, title, "name", size=20, colour=colour, anchor="center")
            self._draw_hand(seat)
        if self.beat and self.showing in CONTEST:
            self._draw_contest(self.beat)
        elif self.beat and self.showing == "shuffled":
            for number in range(8):
                self._fly(UNSEEN, self.pile, self.deck, self._staggered(number, 8), STEP_CARD)

    def _draw_piles(self) -> None:
        state, beat = self.state, self.beat
        discards = state.discards[:-1] if self.showing in CONTEST else state.discards
        if beat and self.showing == "discarded":
            discards = beat.before.discards
        top = discards[-1].card if discards and not discards[-1].owner else UNSEEN
        reshuffle = "When it has fewer than five, the discards are shuffled in."
        self._draw_pile(self.deck, "Deck", state.deck_size, UNSEEN, reshuffle)
        self._draw_pile(self.pile, "Spent", len(discards), top, "A discarded hand stays face down.")

    def _draw_pile(self, centre: Vector2, name: str, count: int, top: Card, note: str) -> None:
        ui, rect = self.ui, self.stage.rect(centre, STEP_CARD)
        pygame.draw.rect(ui.surface, "#4d6a66", rect, max(1, ui.px(1.5)), ui.px(6))
        for depth in range(-(-count // 8)):
            faces.lay(ui.surface, self.stage.picture(top, STEP_CARD), centre - ui.at(depth, depth))
        ui.tag(f"{name} {count}", (rect.centerx, rect.bottom + ui.px(14)), size=16)
        ui.explain(rect, Tip(f"{name}: {counted(count, 'card')}", note))

    def _draw_hand(self, seat: str) -> None:
        beat, held, hand = self.beat, partial(self.stage.held, seat), self.state.hands[seat]
        moving = self.showing if beat and beat.event.get("seat") == seat else ""
        if beat and moving == "discarded":
            old = beat.before.hands[seat]
            for number, card in enumerate(old):
                flown = self._staggered(number, len(old))
                self._fly(card, held(number, len(old)), self.pile, flown, turned=1 - flown)
        for number, card in enumerate(hand):
            centre = held(number, len(hand))
            if moving == "drew":
                if flown := self._staggered(number, HAND):
                    self._fly(UNSEEN, self.deck, centre, flown)
            elif moving == "looked":
                self._fly(card, centre, centre, 1, turned=self._staggered(number, HAND))
            elif beat and moving == "played":
                was = held(number + (number >= _gap(beat)), len(hand) + 1)
                self._fly(card, was, centre, beat.part())
            else:
                self._draw_held(seat, number, card, centre)

    def _draw_held(self, seat: str, number: int, card: Card, centre: Vector2) -> None:
        ui, rect = self.ui, self.stage.rect(centre, HAND_CARD)
        orders = self.orders if self.orders and self.orders.decision.seat == seat else None
        if card == UNSEEN:
            faces.lay(ui.surface, self.stage.picture(card, HAND_CARD), centre)
            ui.explain(rect, f"Only {CLIMBERS[seat].name} knows this card.")
            return
        view = View(self.state.seen_by(seat), seat)
        rise, tip = 0, Tip(card_name(card), odds.outlook(view, card, seat))
        if orders:
            click = partial(orders.click_card, card)
            is_hovered = ui.hotspot(rect, card_name(card), click, key=str(number + 1), tip=tip)
            rise = ui.px(16 if card == orders.picked else 6 * is_hovered)
        else:
            ui.explain(rect, tip)
        faces.lay(ui.surface, self.stage.picture(card, HAND_CARD), centre - (0, rise), rise / 2)
        if orders and card == orders.card:
            ui.put(faces.halo(rect.size, theme.GOLD), centre - (0, rise))
        if not (self.state.result or (self.beat and self.showing in CONTEST)):
            words, colour = odds.label(view, card, seat)
            ui.tag(words, (rect.centerx, rect.bottom + ui.px(12)), colour, 16)

    def _draw_contest(self, beat: Beat[Climb]) -> None:
        card, spot = self.state.discards[-1].card, self.stage.challenge(beat.event["place"])
        if self.showing == "played":
            hand = beat.before.hands[seat := beat.event["seat"]]
            start, flown = self.stage.held(seat, _gap(beat), len(hand)), beat.part(0, 0.7)
            self._fly(card, start, spot, flown, turned=1 if card in hand else flown)
            return
        flown = beat.part(0.78, 1) if self.showing in VERDICTS else 0
        self._fly(card, spot, self.pile, flown)
        if self.showing in VERDICTS and not flown:
            words, colour = VERDICTS[self.showing]
            self.ui.tag(words, spot + self.ui.at(0, 34), colour, 20)

    def _staggered(self, number: int, count: int) -> float:
        """One card's progress, when several set off one after another."""
        start = 0.5 * number / count
        return self.beat.part(start, start + 0.5) if self.beat else 1.0

    def _fly(
        self,
        card: Card,
        start: Vector2,
        end: Vector2,
        flown: float,
        units: tuple[int, int] = HAND_CARD,
        turned: float = 1.0,
    ) -> None:
        lift = flown * (1 - flown) * min(self.ui.px(60), start.distance_to(end))
        picture = self.stage.picture(card, units, turned)
        faces.lay(self.ui.surface, picture, start.lerp(end, flown) - (0, lift), lift)


def _gap(beat: Beat[Climb]) -> int:
    """Where a played card leaves the hand. From one that is hidden, it is always the last."""
    hand, card = beat.before.hands[beat.event["seat"]], beat.event["card"]
    return hand.index(card) if card in hand else len(hand) - 1
