"""The scene in which War of the Ring is played."""

from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from pygame import Rect

from game.core.decisions import Answer, Decision
from game.core.words import listed
from game.ui.battle.panels.prompt_bar import Button, Prompt, draw_prompt_bar
from game.ui.cards.frame import Frame, draw_corner
from game.ui.kit import gestures as g
from game.ui.kit.ui import Ui
from game.ui.kit.walking import AT_A_TABLE
from game.ui.war_of_the_ring import pieces
from game.ui.war_of_the_ring.hotseat import Hotseat
from game.ui.war_of_the_ring.orders import Orders
from game.ui.war_of_the_ring.steps import NOBODY
from game.ui.war_of_the_ring.table import CRESTS, Table, across_the_foot
from game.war_of_the_ring.cards import TEXTS
from game.war_of_the_ring.names import EVIL, GOOD, RIVAL
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.setup import WarOfTheRing
from game.war_of_the_ring.state import Phase

CONTROLS = (
    ("Click a piece", "Pick up a party, a figure or a host. Click a stack again for its next."),
    ("Click a lit place", "Go there. Point at it first for the way and the odds."),
    ("Click any other place", "With nothing in hand, list everything that is there."),
    ("Click a card", "Play it, or choose what to play it on."),
    ("Rest on anything", "A character’s ratings and whose they are, an item, a place or a card."),
    ("Wheel, + -, drag", "Zoom the map, and move it."),
    ("Arrow keys or Tab, Enter", "Go through whatever can be chosen, and choose it."),
    ("Backspace", "Put back what you have picked. So does the right mouse button."),
    ("Space", "Pick up the next piece, confirm a choice, or skip an animation."),
    ("E", "End the turn. You are asked again if something is left undone."),
    ("L", "While both players are looking: draw the curtain, and look at your own secrets."),
    ("H", "A hint: what the veteran would do, and why. Y does it."),
    ("Leaves by a name", "That place’s cover. A number on a road is its cost in Move."),
)  # fmt: skip
ARROWS: dict[str, int | tuple[int, int]] = {
    "Left": (-1, 0),
    "Right": (1, 0),
    "Up": (0, -1),
    "Down": (0, 1),
    "Tab": 1,
    "Shift+Tab": -1,
}


class TableScene(Hotseat):
    setup: WarOfTheRing
    _orders: Orders | None = None

    @cached_property
    def table(self) -> Table:
        return Table(self.setup, self.playback)

    @property
    def orders(self) -> Orders | None:
        """Those being given, if anybody is asked. A party stays in hand while it can move."""
        decision, state, last = self.asking, self.playback.state, self._orders
        if decision and not (last and last.decision is decision and last.realm.state is state):
            realm = Realm(self.setup.lore, state)
            self._orders = orders = Orders(realm, decision, self.give, self.app.refuse)
            self.table.forget()
            for party in pieces.parties(realm):
                if last and party.is_same(last.picked) and orders.can_move(party):
                    orders.pick(party)
        return self._orders if decision else None

    def _show_to(self, seat: str | None, shown: int) -> None:
        """Where the last player was looking is a secret too, so the table is laid afresh."""
        super()._show_to(seat, shown)
        self.table, self._orders = Table(self.setup, self.playback), None

    @property
    def key_hint(self) -> str:
        return AT_A_TABLE if self.orders else ""

    # Hints

    def toggle_hint(self) -> None:
        super().toggle_hint()
        if (hint := self.hint) and (orders := self.orders) and not orders.is_a_turn and orders.step:
            orders.show(hint.advice.answer)

    def control_for(self, answer: Answer) -> str:
        value, places = answer.value, self.setup.lore.atlas.places
        place = value.get("to") if isinstance(value, dict) else value
        return places[place].title if isinstance(place, str) and place in places else ""

    def in_brief(self, decision: Decision, answer: Answer) -> str:
        label, about = decision[answer.offer].label, self._in_words(answer.value)
        if answer.value == []:
            return NOBODY
        return about if label == "Choose" else f"{label}: {about}" if about else label

    def _in_words(self, value: Any) -> str:
        lore = self.setup.lore
        if isinstance(value, dict):
            return self._in_words(value.get("to"))
        if isinstance(value, list):
            return listed(map(self._in_words, value))
        if value and value in lore.letters:
            return f"party {value}"
        if named := lore.atlas.places.get(value) or lore.characters.get(value):
            return named.name
        return TEXTS[value][0] if value in TEXTS else lore.atlas.regions.get(value, value or "")

    def hint_corner(self, ui: Ui) -> tuple[int, int]:
        return ui.inset(across_the_foot(ui, Frame.of(ui)).column, 8).bottomright

    def hint_spot(self, ui: Ui, control: Rect) -> tuple[int, int]:
        """Beside a place, clear of its name."""
        return control.right + ui.px(18), control.y + ui.px(12)

    def handle(self, gesture: g.Gesture) -> None:
        if self.attract:
            return
        if isinstance(gesture, g.Click) and not self.playback.is_idle:
            self.hurry()
        else:
            self.table.handle(gesture)

    # The picture

    def draw_table(self, ui: Ui) -> None:
        frame, orders, table = across_the_foot(ui, Frame.of(ui)), self.orders, self.table
        table.draw(ui, frame, orders)
        if not self.attract:
            draw_corner(ui, frame.top_bar, self)
        draw_prompt_bar(ui, frame.prompt, self._prompt(orders), self._buttons(orders))
        if orders:
            for key, by in ARROWS.items():
                ui.hotkey(key, partial(table.move_focus, ui, frame.column, by))
            ui.hotkey("Enter", table.controls.use)
            ui.hotkey("Backspace", table.put_back)

    def _prompt(self, orders: Orders | None) -> Prompt:
        state, decision = self.playback.state, self.match.decision
        if orders:
            seat, (title, detail) = orders.side, orders.words
            doing = "to move" if orders.is_a_turn else "to choose"
        elif self.is_pausing:
            seat, doing, title, detail = GOOD, "plays", "The Fellowship takes counsel in secret", ""
        elif self.is_held and decision:
            seat, doing, title = decision.seat, "is next", self.commentary(decision.seat)[2]
            other = self.match.name_of(RIVAL[seat])
            detail = f"{other} will look away once you have both read how it went."
        else:
            acting = GOOD if state.phase in (Phase.DAWN, Phase.FELLOWSHIP) else EVIL
            seat, doing, title, detail = self.commentary(acting)
        if self.are_both_looking and not state.result:
            detail = f"Both may look. {detail}"
        who = self.match.name_of(seat).removeprefix("The ")
        return Prompt(seat, CRESTS[seat], who, doing, title, detail)

    def _buttons(self, orders: Orders | None) -> list[Button]:
        if self.is_held:
            return [Button("Carry on", self.carry_on, "gold", "Space")]
        if not orders:
            return self.way_out()
        extras = [self.hint_button()]
        if self.can_peek:
            tip = "Draw the curtain, to see your own secrets before you choose."
            hint = replace(extras[0], disabled="A hint could give your secrets away. Look first.")
            extras = [Button("My secrets", self.peek, key="L", tip=tip), hint]
        if not self.match.why_no_undo:
            extras.insert(0, Button("Undo", self.undo, key="Z"))
        return [*extras, *orders.buttons()]
