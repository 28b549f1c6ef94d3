"""The scene in which the Pass of Caradhras is played."""

from game.core.cards import card_name, plural, rank_of
from game.core.decisions import Answer
from game.quest.caradhras.game import LAY
from game.quest.caradhras.setup import SARUMAN, Caradhras
from game.quest.caradhras.state import EVIL, GOOD, Crossing, Phase
from game.quest.caradhras.view import View
from game.ui.battle.panels.prompt_bar import Button, Prompt, draw_prompt_bar
from game.ui.caradhras import showing
from game.ui.caradhras.orders import ORDERS, Orders, Walking
from game.ui.cards.frame import Frame, draw_corner
from game.ui.cards.scene import CardScene
from game.ui.kit.ui import Ui

CONTROLS = (
    ("Click a token", "Select that member. Click it again, or press G, for everybody on its card."),
    ("Shift+click", "Add a member to the selection, or take one out. Tab selects the next."),
    ("Click a lit card", "Step there. For Saruman: aim at its rank, or bury it."),
    ("Arrow keys, Enter", "Go from card to card, and choose one."),
    ("Space", "Take the gold suggestion, or skip an animation."),
    ("A", "Take the suggested step for everybody who has not moved."),
    ("H", "A hint: what the veteran would do, and why."),
    ("Z", "Undo, as far back as the last card that was laid or turned."),
    (
        "Percentages",
        "The chance of a hit, if Saruman chose blindly among the cards that could hit.",
    ),
)
ADVICE = {
    GOOD: "Saruman has chosen. Everybody may look.",
    EVIL: "The Fellowship’s player should look away now.",
}


class TableScene(CardScene[Crossing]):
    setup: Caradhras
    script = showing.SCRIPT
    unhurried = frozenset({"stepped", "phase"})
    _orders: Orders | None = None

    def advice(self, seat: str) -> str:
        return ADVICE[seat]

    @property
    def orders(self) -> Orders | None:
        """Those being given, if a person is being asked."""
        if (decision := self.asking) is None:
            self._orders = None
        elif self._orders is None or self._orders.decision is not decision:
            self._orders = ORDERS[decision.kind](self.match, decision, self.give, self.app)
        return self._orders

    @property
    def key_hint(self) -> str:
        is_walking = isinstance(self.orders, Walking)
        return "Tab: next member · Arrows: choose a card · Enter: step there" if is_walking else ""

    def control_for(self, answer: Answer) -> str:
        cards = self.playback.state.cards
        if answer.offer == LAY:
            return f"Saruman’s {plural(rank_of(answer.value))}"
        return card_name(cards[answer.value]) if answer.value in cards else ""

    def draw_table(self, ui: Ui) -> None:
        frame, orders = Frame.of(ui), self.orders
        view = showing.draw_crossing(ui, frame, self.setup, self.playback, orders)
        if not self.attract:
            draw_corner(ui, frame.top_bar, self)
        draw_prompt_bar(ui, frame.prompt, self._prompt(view, orders), self._buttons(orders))
        if isinstance(orders, Walking):
            ui.hotkey("Tab", orders.select_next)

    def _prompt(self, view: View, orders: Orders | None) -> Prompt:
        state = view.state
        seat = GOOD if state.phase is Phase.WALK else EVIL
        if orders:
            seat, doing, (title, detail) = orders.decision.seat, "to play", orders.words
        else:
            seat, doing, title, detail = self.commentary(seat)
            if state.phase is Phase.REVEAL and state.at_risk and not state.result:
                title = "Saruman turns his card…"
        emblem = SARUMAN.emblem if seat == EVIL else "ring"
        return Prompt(seat, emblem, self.match.name_of(seat), doing, title, detail)

    def _buttons(self, orders: Orders | None) -> list[Button]:
        if orders:
            undo = Button("Undo", self.undo, key="Z", disabled=self.match.why_no_undo)
            return [self.hint_button(), undo, *orders.buttons()]
        return self.way_out()
