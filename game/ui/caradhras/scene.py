"""The scene in which the Pass of Caradhras is played."""

from pygame import Rect

from game.core.events import Event
from game.quest.caradhras.setup import SARUMAN, Caradhras
from game.quest.caradhras.state import EVIL, GOOD, Crossing, Phase, apply
from game.quest.caradhras.view import View
from game.ui.battle.panels.prompt_bar import Button, Prompt, draw_prompt_bar
from game.ui.caradhras import panels, saruman, snow
from game.ui.caradhras.ground import Ground
from game.ui.caradhras.orders import ORDERS, Orders, Walking
from game.ui.caradhras.table import Table
from game.ui.cards.frame import Frame, draw_chronicle, draw_top_bar
from game.ui.cards.scene import CardScene
from game.ui.front.sheet import Column
from game.ui.kit.ui import Ui

CONTROLS = (
    ("Click a token", "Select that member. Click it again, or press G, for everybody on its card."),
    ("Shift+click", "Add a member to the selection, or take one out. Tab selects the next."),
    ("Click a lit card", "Step there. For Saruman: aim at its rank, or bury it."),
    ("Space", "Take the gold suggestion, or skip an animation."),
    ("A", "Take the suggested step for everybody who has not moved."),
    ("Z", "Undo, as far back as the last card that was laid or turned."),
    (
        "Percentages",
        "The chance of a hit, if Saruman chose blindly among the cards that could hit.",
    ),
)
PHASES = {
    Phase.LAY.value: ("Lay", "hand"),
    Phase.WALK.value: ("Walk", "boot-prints"),
    Phase.REVEAL.value: ("Reveal", "semi-closed-eye"),
    Phase.AVALANCHE.value: ("Avalanche", "mountains"),
}
STAGING = {  # seconds, and a sound
    "dealt": (2.2, "deal"),
    "laid": (0.6, "card"),
    "stepped": (0.28, "step"),
    "revealed": (2.2, "wind"),
    "wounded": (0.5, "hit"),
    "spared": (0.7, "spell"),
    "avalanche": (1.8, "avalanche"),
    "result": (1.0, "victory"),
}
ADVICE = {
    GOOD: "Saruman has chosen. Everybody may look.",
    EVIL: "The Fellowship’s player should look away now.",
}
SKY, HORIZON = 136, 0.3  # units, and a share of the table's height
FACE_UP = 0.3  # of the way through turning the card


class TableScene(CardScene[Crossing]):
    setup: Caradhras
    unhurried = frozenset({"stepped", "phase"})
    _orders: Orders | None = None

    def opening(self) -> Crossing:
        return Crossing.opening(self.setup.board)

    def apply(self, state: Crossing, event: Event) -> None:
        apply(state, event)

    def staging(self, event: Event) -> tuple[float, str]:
        if event.kind == "wounded" and not event["left"]:
            return 1.1, "death"
        return STAGING.get(event.kind, (0.0, ""))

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

    def draw_table(self, ui: Ui) -> None:
        frame, orders = Frame.of(ui), self.orders
        state, told = self._so_far()
        view = self.setup.view_of(state)
        with ui.clipped(frame.table):
            self._draw_mountain(ui, frame, view, orders)
        ui.panel(frame.column.inflate(0, ui.px(4)).move(0, ui.px(2)), radius=0, shadow=0)
        column = Column(ui, ui.inset(frame.column, 16, 8))
        panels.draw_fellowship(column, view, orders)
        panels.draw_objectives(column, view)
        ui.heading("Chronicle", column.take(40))
        rest = Rect(column.x, column.y, column.width, frame.column.bottom - ui.px(10) - column.y)
        draw_chronicle(ui, rest, self.setup, told)
        draw_top_bar(ui, frame.top_bar, self, PHASES, view.state.phase)
        draw_prompt_bar(ui, frame.prompt, self._prompt(view, orders), self._buttons(orders))
        if isinstance(orders, Walking):
            ui.hotkey("Tab", orders.select_next)

    def _so_far(self) -> tuple[Crossing, list[Event]]:
        """Nothing tells of the hidden card until its face can be seen."""
        beat, told = self.playback.beat, self.playback.told
        if beat and beat.event.kind == "revealed" and beat.progress < FACE_UP:
            return beat.before, told[:-1]
        return self.playback.state, told

    def _draw_mountain(self, ui: Ui, frame: Frame, view: View, orders: Orders | None) -> None:
        beat, strip = self.playback.beat, frame.clear.move_to(height=ui.px(SKY))
        area = Rect(strip.bottomleft, (strip.width, frame.clear.height - strip.height))
        ground = Ground(view.trail, ui.inset(area, 8, 4))
        ui.surface.blit(snow.mountain(frame.table.size, HORIZON), frame.table)
        snow.draw_snowfall(ui.surface, frame.table, ui.time, ui.scale)
        saruman.draw_hand(ui, strip, view, orders)
        table = Table(ui, ground, view, beat, orders)
        table.draw(saruman.throne(ui, strip), strip.top)
        turned = next((e for e in reversed(self.playback.told) if e.kind == "revealed"), None)
        saruman.draw_laid_card(ui, strip, view.state, beat, turned)
        ui.flickering = True

    def _prompt(self, view: View, orders: Orders | None) -> Prompt:
        state = view.state
        seat = GOOD if state.phase is Phase.WALK else EVIL
        if orders:
            seat, doing, (title, detail) = orders.decision.seat, "to play", orders.words
        elif state.result:
            seat, doing = state.result.winner or seat, "wins" if state.result.winner else "draws"
            title, detail = state.result.reason, "The game is over."
        else:
            doing, detail = "plays", "" if self.attract else "Click, or press Space, to skip."
            title = next((e.text for e in reversed(self.playback.told) if e.text), "")
            if state.phase is Phase.REVEAL and state.at_risk:
                title = "Saruman turns his card…"
        emblem = SARUMAN.emblem if seat == EVIL else "ring"
        return Prompt(seat, emblem, self.match.name_of(seat), doing, title, detail)

    def _buttons(self, orders: Orders | None) -> list[Button]:
        if orders:
            undo = Button("Undo", self.undo, key="Z", disabled=self.match.why_no_undo)
            return [undo, *orders.buttons()]
        is_over = self.match.result and self.playback.is_idle and not self.attract
        return [Button("The result", self.on_menu, "gold", "Enter")] if is_over else []
