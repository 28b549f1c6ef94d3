"""Turning a person's pointing into answers: what is picked out, and what a click then does."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from game.core.cards import Card, Rank, card_name, plural, rank_name, rank_of
from game.core.decisions import Answer, Decision, Pick
from game.core.words import listed
from game.quest.caradhras import counsel
from game.quest.caradhras.game import BRACE, BURY, LAY, STEP
from game.quest.caradhras.trail import Spot
from game.quest.caradhras.view import View
from game.ui.app import App
from game.ui.battle.panels.prompt_bar import Button
from game.ui.front.seats import AnyMatch


class Orders:
    """For one decision, and forgotten with it. This plain kind only has the suggestion to take."""

    def __init__(
        self,
        match: AnyMatch,
        decision: Decision,
        give: Callable[[Iterable[Answer]], None],
        app: App,
    ) -> None:
        self.match, self.decision, self.give, self.refuse = match, decision, give, app.refuse
        self.app = app
        self.view: View = match.game.view(decision.seat)
        self.selected: list[str] = []  # members
        self.card: Card | None = None  # about to be laid
        self.advised: Spot | None = None
        self.begin()

    def begin(self) -> None:
        """Make any first selection."""

    @property
    def words(self) -> tuple[str, str]:
        return self.decision.prompt, self.decision.detail

    @property
    def open_spots(self) -> list[Spot]:
        """Those to light up."""
        return []

    def buttons(self) -> list[Button]:
        return [Button(self.decision.offers[0].label, self.accept, "gold", "Space")]

    def accept(self) -> None:
        self.give([self.decision.suggestion])

    def click_spot(self, spot: Spot) -> None:
        self.refuse("Everybody has moved. Turn the card, or undo a step.")

    def click_rank(self, rank: Rank) -> None:
        self.refuse("Those are Saruman’s cards. Any of them may be the one that is face down.")


class Laying(Orders):
    """A card is picked out first and laid by the button, so the pointer is never left on it."""

    @property
    def words(self) -> tuple[str, str]:
        if self.card:
            return f"Strike at the {plural(rank_of(self.card))}?", self.decision.detail
        return self.decision.prompt, "Click one of your cards, or a card in the pass."

    @property
    def open_spots(self) -> list[Spot]:
        view = self.view
        if self.card:
            return [spot for spot in view.trail.spots if view.rank_at(spot) == rank_of(self.card)]
        reached = {spot for member in view.walking for spot in view.ways(member)}
        return [s for s in view.trail.spots if s in reached and view.in_hand(view.rank_at(s))]

    def buttons(self) -> list[Button]:
        label = "Lay it face down" if self.card else "Suggest a card"
        return [Button(label, self.accept, "gold", "Space")]

    def accept(self) -> None:
        if self.card:
            self.give([Answer(LAY, self.card)])
        else:
            self.card = self.decision.suggestion.value

    def click_spot(self, spot: Spot) -> None:
        if rank := self.view.rank_at(spot):
            self.click_rank(rank)
        else:
            self.refuse("Saruman can only strike at the cards of the pass.")

    def click_rank(self, rank: Rank) -> None:
        if cards := self.view.in_hand(rank):
            self.card = cards[-1]
        else:
            self.refuse(f"Both your {plural(rank)} have been played.")


class Walking(Orders):
    def begin(self) -> None:
        self._select([self.decision.suggestion.offer])

    @property
    def words(self) -> tuple[str, str]:
        names = [self.view.member(member).name for member in self.selected]
        who = listed(names) if len(names) <= 2 else f"these {len(names)}"
        return f"Move {who}", f"Click a lit card. {self.decision.detail}"

    @property
    def open_spots(self) -> list[Spot]:
        first, *others = (self.view.ways(member) for member in self.selected)
        return [spot for spot in first if all(spot in ways for ways in others)]

    def buttons(self) -> list[Button]:
        group = self._with(self.selected[0])
        alone = "" if group[1:] else "Nobody else there has still to move."
        is_whole = bool(group[1:]) and set(group) == set(self.selected)
        return [
            Button(
                "Group",
                lambda: self._select(group[:1] if is_whole else group),
                key="G",
                tip="Select everybody on this card, to move them with one click.",
                disabled=alone,
                lit=is_whole,
            ),
            Button(
                "Move all",
                lambda: self.give(self._suggestions()),
                key="A",
                tip="Take the suggested step for everybody who has not moved.",
            ),
            Button("Step", self.accept, "gold", "Space", tip="Go to the card ringed in gold."),
        ]

    def accept(self) -> None:
        if self.advised:
            self.click_spot(self.advised)
        else:
            self.refuse("There is no card that all of them can reach. Select fewer.")

    def select_next(self) -> None:
        waiting = self.view.yet_to_move
        self._select([waiting[(waiting.index(self.selected[-1]) + 1) % len(waiting)]])

    def click_spot(self, spot: Spot) -> None:
        refusals = (self.view.why_not_step(member, spot) for member in self.selected)
        if reason := next(filter(None, refusals), ""):
            self.refuse(reason)
        else:
            self.give(Answer(member, spot) for member in self.selected if self._is_due(member))

    def click_member(self, member: str) -> None:
        walker, name = self.view.state.walkers[member], self.view.member(member).name
        if not walker.is_walking:
            self.refuse(f"{name} is {'lost under the snow' if walker.is_lost else 'safely over'}.")
        elif walker.has_moved:
            self.refuse(f"{name} has moved this turn. Undo takes a step back.")
        elif "shift" in self.app.click_modifiers:
            others = [each for each in self.selected if each != member]
            self._select(others if others and member in self.selected else [*others, member])
        else:
            self._select(self._with(member) if self.selected == [member] else [member])

    def _with(self, member: str) -> list[str]:
        """The member, and then the others there who have yet to move."""
        there = self.view.on(self.view.state.walkers[member].at)
        return [member, *(m for m in self.view.yet_to_move if m in there and m != member)]

    def _select(self, members: list[str]) -> None:
        self.selected, suggestion = members, self.decision.suggestion
        slowest = min(members, key=lambda member: self.view.member(member).steps)
        spot = suggestion.value
        if slowest != suggestion.offer:
            lots = Random(f"{self.match.game.state.dice.seed}:{self.view.state.turn}:{slowest}")
            spot = counsel.step(self.view, slowest, lots)
        self.advised = spot if spot in self.open_spots else next(iter(self.open_spots), None)

    def _is_due(self, member: str) -> bool:
        """The game may have been won meanwhile, or a forced step taken for somebody."""
        decision = self.match.decision
        return decision is not None and any(offer.subject == member for offer in decision.offers)

    def _suggestions(self) -> Iterator[Answer]:
        while (asked := self.match.decision) and asked.kind == STEP:
            yield asked.suggestion


class Burying(Orders):
    def begin(self) -> None:
        self.advised = self.decision.suggestion.value

    @property
    def open_spots(self) -> list[Spot]:
        offer = self.decision[BURY]
        assert isinstance(offer, Pick)
        return list(offer.among)

    def buttons(self) -> list[Button]:
        label, passive = self.decision.offers[-1].label, self.decision.passive
        assert passive
        if not self.advised:
            return [Button(label, self.accept, "gold", "Space")]
        card = self.view.state.cards[self.advised]
        tip = f"Bury the {card_name(card)}, which is ringed in gold."
        return [
            Button(label, lambda: self.give([passive]), key="N"),
            Button(f"Bury the {rank_name(rank_of(card))}", self.accept, "gold", "Space", tip=tip),
        ]

    def click_spot(self, spot: Spot) -> None:
        if spot in self.view.state.cards:
            self.give([Answer(BURY, spot)])
        else:
            self.refuse("Only a card of the pass can be buried.")

    def click_rank(self, rank: Rank) -> None:
        self.refuse("Click the card to bury, in the pass. One of its rank is then spent.")


ORDERS = {LAY: Laying, STEP: Walking, BRACE: Orders, BURY: Burying}
