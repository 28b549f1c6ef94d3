"""The scene in which The Confrontation is played."""

from dataclasses import replace
from functools import cached_property, partial

from game.confrontation.characters import CHARACTERS
from game.confrontation.position import Phase
from game.confrontation.questions import CARD, Ask
from game.confrontation.regions import REGIONS, RIVAL, SIDE_NAMES, SIDES
from game.confrontation.setup import Confrontation
from game.core.decisions import Answer, Decision
from game.core.words import counted, sentence
from game.ui.battle.panels.prompt_bar import Button, Prompt, draw_prompt_bar
from game.ui.cards.frame import Frame, draw_corner
from game.ui.confrontation import aiming, labels, showing
from game.ui.confrontation.aiming import Aiming
from game.ui.confrontation.hotseat import Hotseat
from game.ui.confrontation.landscape import region_title
from game.ui.confrontation.lineup import Lineup
from game.ui.confrontation.orders import Orders
from game.ui.confrontation.selecting import Dealing, Draft
from game.ui.confrontation.standees import CRESTS
from game.ui.front.seats import people, stand_in
from game.ui.kit import gestures as g
from game.ui.kit.ui import Ui
from game.ui.kit.walking import AT_A_TABLE

CONTROLS = (
    ("Click a piece", "Pick it up, and then click a lit region. Or drag it there."),
    ("Click a card", "Pick it out. Click it again to play it. Special Cards lie on the map."),
    ("Rest on anything", "An ability, who a hidden piece could be, or how a card would fare."),
    ("The bar under a card", "Of your rival’s cards: green loses to it, grey means a retreat, "
     "gold takes both fighters, and red beats it."),
    ("Arrow keys, Enter", "Go through whatever can be chosen, and choose it. Space plays a card."),
    ("Backspace", "Put back what you have picked. So does the right mouse button."),
    ("Space", "Do what the gold button says, or skip an animation."),
    ("L", "While both players are looking: draw the curtain, and look at your own pieces."),
    ("B , .", "Turn between the battle and the chronicle; go to an earlier or a later battle."),
    ("H", "A hint: what the veteran would do, and why."),
    ("An eye on a piece", "It is face up, so your rival knows it."),
)  # fmt: skip
ORDERS: dict[str, type[Orders]] = {Ask.DEPLOY: Lineup, Ask.DRAFT: Draft, Ask.SPECIALS: Dealing}
ARROWS = {"Left": -1, "Up": -1, "Shift+Tab": -1, "Right": 1, "Down": 1, "Tab": 1}


class TableScene(Hotseat):
    _orders: Orders | None = None
    _dragged_to: g.Position | None = None

    @cached_property
    def table(self) -> showing.Table:
        assert isinstance(self.setup, Confrontation)
        names = {seat: stand_in(self.match, seat) or self.match.name_of(seat) for seat in SIDES}
        return showing.Table(self.setup, names, self.playback)

    @property
    def orders(self) -> Orders | None:
        """Those being given, if a person is being asked."""
        decision, state, last = self.asking, self.playback.state, self._orders
        if decision and not (last and last.decision is decision and last.position is state):
            kind = ORDERS.get(decision.kind, Aiming)
            self._orders, self._dragged_to = kind(state, decision, self.give, self.app.refuse), None
        return self._orders if decision else None

    @property
    def key_hint(self) -> str:
        return AT_A_TABLE if self.orders else ""

    # Hints

    def toggle_hint(self) -> None:
        super().toggle_hint()
        if (hint := self.hint) and (orders := self.orders):
            orders.show(hint.advice.answer)

    def control_for(self, answer: Answer) -> str:
        if not (self.orders and isinstance(answer.value, str)):
            return ""
        if answer.offer == CARD:
            return labels.of_card(self.orders.side, answer.value)
        if answer.value in CHARACTERS:
            return labels.of_piece(answer.value)
        return region_title(answer.value) if answer.value in REGIONS else ""

    def in_brief(self, decision: Decision, answer: Answer) -> str:
        if decision.kind in ORDERS:
            return "as now laid out"
        return aiming.in_brief(self.playback.state.side_of(decision.seat), decision, answer)

    def hint_corner(self, ui: Ui) -> tuple[int, int]:
        return ui.inset(showing.across_the_foot(ui, Frame.of(ui)).column, 8).bottomright

    # The mouse

    def handle(self, gesture: g.Gesture) -> None:
        orders, board = self.orders, self.table.board
        if self.attract or not (orders and board):
            super().handle(gesture)
            return
        match gesture:
            case g.Click(button=g.RIGHT):
                orders.cancel()
            case g.Click(position=at, button=g.LEFT):
                self._click(orders, at)
            case g.DragStart(start=start, button=g.LEFT):
                if (stand := board.piece_at(start)) and orders.can_drag(stand):
                    orders.picked, self._dragged_to = stand.piece, start
            case g.Drag(position=at) if self._dragged_to:
                self._dragged_to = at
            case g.DragEnd(position=at) if self._dragged_to:
                self._dragged_to, onto, region = None, board.piece_at(at), board.chart.region_at(at)
                is_put_back = onto and onto.piece == orders.picked
                if region and not (gesture.cancelled or is_put_back):
                    orders.drop(region, onto)
            case g.DragEnd(position=at, start=start, button=g.LEFT, cancelled=False):
                if self._card_at(at) and self._card_at(at) == self._card_at(start):
                    self._click(orders, at)

    def _card_at(self, at: g.Position) -> tuple[str, str] | None:
        return next(
            (card for card, rect in self.table.cards.items() if rect.collidepoint(at)), None
        )

    def _click(self, orders: Orders, at: g.Position) -> None:
        board, orders.focus = self.table.board, ""
        assert board
        if card := self._card_at(at):
            orders.click_card(*card)
        elif stand := board.piece_at(at):
            orders.click_piece(stand)
        elif region := board.chart.region_at(at):
            orders.click_region(region)
        else:
            orders.cancel()

    # The picture

    def draw_table(self, ui: Ui) -> None:
        frame, orders = showing.across_the_foot(ui, Frame.of(ui)), self.orders
        self.table.draw(ui, frame, orders, self._dragged_to)
        if not self.attract:
            draw_corner(ui, frame.top_bar, self)
        draw_prompt_bar(ui, frame.prompt, self._prompt(orders), self._buttons(ui, orders))
        if orders:
            for key, by in ARROWS.items():
                ui.hotkey(key, partial(orders.step_focus, by))
            ui.hotkey("Enter", orders.use_focus)
            ui.hotkey("Backspace", orders.cancel)

    @property
    def _acting(self) -> str:
        """The side that the latest line is about, or else the one whose move is awaited."""
        playback = self.playback
        if playback.is_idle and playback.state.phase == Phase.MOVE:
            return playback.state.mover
        sides = (event.get("side") for event in reversed(playback.told) if event.text)
        return next(filter(None, sides), playback.state.mover)

    def _prompt(self, orders: Orders | None) -> Prompt:
        state = self.playback.state
        if self.is_between_games or (orders and orders.decision.kind == Ask.INTERVAL):
            seat, doing, (title, detail) = state.seat_of(state.victor), "wins", self._standing()
        elif orders:
            seat, (title, detail) = orders.decision.seat, orders.words
            doing = "to move" if orders.decision.kind == Ask.MOVE else "to choose"
        elif self.is_held and (decision := self.match.decision):
            seat, doing, title = decision.seat, "is next", self.commentary(decision.seat)[2]
            other = self.match.name_of(RIVAL[seat])
            detail = f"{other} will look away once you have both read how it went."
        else:
            seat, doing, title, detail = self.commentary(state.seat_of(self._acting))
            detail = "" if self.is_waiting_out_a_pause else detail
        if self.are_both_looking and not state.result:
            detail = f"Both may look. {detail}"
        side, who = state.side_of(seat), self.match.name_of(seat).removeprefix("The ")
        if stand_in(self.match, seat) and not state.result:
            who = labels.SIDE_TITLES[side]
        return Prompt(side, CRESTS[side], who, doing, title, detail)

    def _standing(self) -> tuple[str, str]:
        """How the first game of a match was won, the score, and who plays what next."""
        state, name_of, persons = self.playback.state, self.match.name_of, people(self.match)
        reason = next(event["reason"] for event in self.playback.told if event.kind == "won")
        if len(persons) == 1:
            seat, rival = persons[0], RIVAL[persons[0]]
            who, has, other, plays = "You", "have", "the computer", "play"
        else:
            seat, rival = SIDES
            who, has, other, plays = name_of(seat), "has", name_of(rival), "plays"
        score = f"{who} {has} {counted(state.scores[seat], 'point')}"
        score += f" and {other} has {state.scores[rival]}."
        return sentence(reason), f"{score} {who} {plays} {SIDE_NAMES[state.side_of(rival)]} next."

    def _buttons(self, ui: Ui, orders: Orders | None) -> list[Button]:
        if self.is_between_games:
            return [Button("Begin game two", self.carry_on, "gold", "Space")]
        if self.is_held:
            return [Button("Carry on", self.carry_on, "gold", "Space")]
        if not orders:
            return self.way_out()
        own, hint = orders.buttons(), self.hint_button()
        if ui.in_kiosk and not own:
            hint = replace(hint, kind="gold")
        if self.can_peek:
            hint = replace(hint, disabled="A hint could give your pieces away. Look at them first.")
        extras = [] if orders.decision.kind == Ask.INTERVAL else [hint]
        if not self.match.why_no_undo:
            extras.insert(0, Button("Undo", self.undo, key="Z"))
        if self.can_peek:
            tip = "Draw the curtain, to see your own pieces before you choose."
            extras.insert(0, Button("My pieces", self.peek, key="L", tip=tip))
        return [*extras, *own]
