"""The scene in which Sméagol’s Treachery is played."""

from game.core.cards import card_name
from game.core.decisions import Answer
from game.quest.treachery.cast import CLIMBERS
from game.quest.treachery.state import RIVAL, SEATS, Climb
from game.ui.battle.panels.prompt_bar import Prompt, draw_prompt_bar
from game.ui.cards.frame import Frame, draw_corner
from game.ui.cards.scene import CardScene
from game.ui.kit.ui import Ui
from game.ui.treachery import showing
from game.ui.treachery.orders import Orders

CONTROLS = (
    (
        "Click a card in hand",
        "Pick it out. Click it again, or the lit card of the Path, to play it.",
    ),
    ("1 to 5", "The same, counting from the left of your hand."),
    ("Space", "Do what the gold button says, or skip an animation."),
    ("D", "Discard your hand, and draw five new cards."),
    ("H", "A hint: what the veteran would do, and why."),
    ("“7 in 9”", "Nine hearts could be next, all equally likely, and this card gets past seven."),
    ("An eye", "A face-down card that you were shown when your rival fell short of it."),
)


class TableScene(CardScene[Climb]):
    script = showing.SCRIPT
    has_private_hands = True
    _orders: Orders | None = None

    def advice(self, seat: str) -> str:
        return f"It is {CLIMBERS[seat].name}’s turn. {CLIMBERS[RIVAL[seat]].name} must look away."

    def undo(self) -> None:
        self.app.refuse("Every go shows a card to somebody, so none can be taken back.")

    @property
    def orders(self) -> Orders | None:
        """Those being given, if a person is being asked."""
        decision = self.asking
        if decision and not (self._orders and self._orders.decision is decision):
            view = self.match.game.view(decision.seat)
            self._orders = Orders(view, decision, self.give, self.app.refuse)
        return self._orders if decision else None

    def control_for(self, answer: Answer) -> str:
        return card_name(answer.value) if answer.value else ""

    def draw_table(self, ui: Ui) -> None:
        frame, orders, state = Frame.of(ui), self.orders, self.playback.state
        showing.draw_climb(ui, frame, self.setup, self.playback, orders)
        if not self.attract:
            draw_corner(ui, frame.top_bar, self)
        seat = state.phase if state.phase in SEATS else state.first
        if orders:
            doing, (title, detail) = "to play", orders.words
        else:
            seat, doing, title, detail = self.commentary(seat)
        prompt = Prompt(seat, CLIMBERS[seat].emblem, self.match.name_of(seat), doing, title, detail)
        buttons = [self.hint_button(), *orders.buttons()] if orders else self.way_out()
        draw_prompt_bar(ui, frame.prompt, prompt, buttons)
