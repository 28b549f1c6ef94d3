"""Turning a person's pointing into an answer: a card is picked out, and then played."""

from collections.abc import Callable, Iterable

from game.core.cards import Card, rank_name, rank_of
from game.core.decisions import Answer, Decision
from game.quest.treachery.game import PLAY
from game.quest.treachery.view import View
from game.ui.battle.panels.prompt_bar import Button
from game.ui.treachery.odds import outlook


class Orders:
    """For one decision, and forgotten with it."""

    def __init__(
        self,
        view: View,
        decision: Decision,
        give: Callable[[Iterable[Answer]], None],
        refuse: Callable[[str], object],
    ) -> None:
        self.view, self.decision, self.give, self.refuse = view, decision, give, refuse
        self.picked: Card | None = None

    @property
    def card(self) -> Card | None:
        """The one that the gold button would play."""
        advised: Card | None = self.decision.suggestion.value
        return self.picked or advised

    @property
    def words(self) -> tuple[str, str]:
        if self.picked:
            verdict = outlook(self.view, self.picked, self.decision.seat)
            return f"Play the {rank_name(rank_of(self.picked))}?", verdict
        return self.decision.prompt, self.decision.detail

    def buttons(self) -> list[Button]:
        offer = self.decision.offers[-1]

        def change() -> None:
            self.give([offer.answer()])

        if not self.card:
            return [Button(offer.label, change, "gold", "Space", tip=offer.hint)]
        return [
            Button(offer.label, change, key="D", tip=offer.hint),
            Button(f"Play the {rank_name(rank_of(self.card))}", self.play, "gold", "Space"),
        ]

    def play(self) -> None:
        self.give([Answer(PLAY, self.card)])

    def click_card(self, card: Card) -> None:
        if card == self.picked:
            self.play()
        else:
            self.picked = card

    def click_place(self, place: int) -> None:
        if place != self.view.state.target(self.decision.seat):
            self.refuse("The stairs are climbed one card at a time. Yours is the one that is lit.")
        elif self.picked:
            self.play()
        else:
            self.refuse("First pick a card from your hand.")
