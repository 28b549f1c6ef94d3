"""The whole table, drawn from a playback: in play, on show and in a replay alike."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.core.events import Event
from game.ui.cards.frame import Frame, draw_chronicle
from game.ui.cards.playback import Playback, Script
from game.ui.front.sheet import Column
from game.ui.kit import gestures as g
from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.ui.war_of_the_ring.board import Board
from game.ui.war_of_the_ring.camera import Camera
from game.ui.war_of_the_ring.column import write_battle, write_column, write_roll
from game.ui.war_of_the_ring.controls import Controls
from game.ui.war_of_the_ring.gauges import draw_gauges
from game.ui.war_of_the_ring.hand import draw_hand
from game.ui.war_of_the_ring.melee import Melee
from game.ui.war_of_the_ring.orders import Orders
from game.ui.war_of_the_ring.pieces import Piece
from game.ui.war_of_the_ring.rosters import Page
from game.ui.war_of_the_ring.steps import Hiding
from game.war_of_the_ring.fold import apply
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.setup import WarOfTheRing
from game.war_of_the_ring.state import World

CRESTS = {GOOD: "ring", EVIL: "burning-eye"}
LEAST_CHRONICLE = 130  # units
RECENT = 500  # events, of which the chronicle is drawn in every frame
STAGING = {
    **dict.fromkeys(("moved", "went", "marched"), (0.5, "step")),
    **dict.fromkeys(("sought", "pass", "struggled", "gollum", "mumakil", "valar"), (1.6, "dice")),
    **dict.fromkeys(("spotted", "servant", "seized", "fear", "betrayal"), (1.5, "shriek")),
    **dict.fromkeys(("battle", "mobilised", "returned", "alarm"), (1.3, "horn")),
    **dict.fromkeys(("assault", "clash"), (2.2, "blast")),
    **dict.fromkeys(("drew", "discarded", "card"), (0.8, "card")),
    **dict.fromkeys(("regrouped", "given", "guarded", "lairs"), (0.0, "click")),
    "fight": (0.8, "sword"),
    "blow": (1.1, "sword"),
    "spell": (1.1, "spell"),
    "slain": (1.4, "death"),
    "captured": (1.8, "chains"),
    "cast": (3.0, "fire"),
    "eye": (1.1, "wind"),
}


def staging(event: Event) -> tuple[float, str]:
    """Bookkeeping takes no time."""
    if event.kind == "fight-over":
        return 1.2, ""
    return STAGING.get(event.kind, (0.8, "")) if event.text else (0.0, "")


SCRIPT = Script(lambda _: World(), apply, staging)


def across_the_foot(ui: Ui, frame: Frame) -> Frame:
    """The prompt takes the whole width, and the map and the column stand on it."""
    prompt = frame.prompt.move_to(x=ui.px(10), width=ui.surface.width - ui.px(20))
    prompt.bottom = ui.surface.height - ui.px(14)
    clear = frame.clear.move_to(height=prompt.top - ui.px(8) - frame.clear.top)
    return replace(
        frame, prompt=prompt, clear=clear, column=frame.column.move_to(height=clear.height)
    )


class Table:
    def __init__(self, setup: WarOfTheRing, playback: Playback[World]) -> None:
        self.setup, self.playback = setup, playback
        self.camera, self.controls = Camera(), Controls()
        self.inspected = ""  # the place whose contents are listed
        self._touched = ""  # a finger cannot hover, so its first touch of a place only points
        self._is_touch = False
        self._orders: Orders | None = None
        self._page_top = self._written = 0  # where the column's page last lay, and its height

    def forget(self) -> None:
        self.inspected = self._touched = self.controls.focus = ""

    def handle(self, gesture: g.Gesture) -> None:
        if isinstance(gesture, g.Hover):
            self.controls.focus = ""
        elif not isinstance(gesture, g.Click):
            self.camera.handle(gesture)
        elif gesture.button == g.LEFT and (hit := self.controls.under(gesture.position)):
            self._is_touch, self.controls.focus = gesture.touch, ""
            hit.action()
            self._is_touch = False
        else:
            self.put_back()

    def put_back(self) -> None:
        self.forget()
        if self._orders:
            self._orders.cancel()

    def _click_place(self, place: str) -> None:
        step = self._orders.step if self._orders else None
        has_odds = step and place in step.lights() and step.prospect(place)
        if self._is_touch and has_odds and place != self._touched:
            self._touched, self.inspected = place, ""
        else:
            self.inspected = "" if step and step.click_place(place) else place

    def _click_piece(self, piece: Piece) -> None:
        orders = self._orders
        is_lit = orders and orders.step and piece.place in orders.step.lights()
        if orders and is_lit and not orders.would_pick(piece):
            self._click_place(piece.place)
        else:
            self.inspected = "" if orders and orders.click_piece(piece) else piece.place
            self._touched = ""

    def _click_row(self, piece: Piece) -> None:
        """In the column, where a click never sends anybody anywhere."""
        self.inspected, self._touched = piece.place, ""
        if self._orders and self._orders.would_pick(piece):
            self._orders.pick(piece)
            self.inspected = ""

    def draw(self, ui: Ui, frame: Frame, orders: Orders | None = None) -> None:
        state, beat, controls = self.playback.state, self.playback.beat, self.controls
        if orders and isinstance(orders.step, Hiding):
            state = replace(state, evil=replace(state.evil, lairs=orders.step.lairs))
        realm, view = Realm(self.setup.lore, state), frame.clear
        self._orders, self.camera.view = orders, view
        pointed = self._pointed_place(ui)
        controls.begin()
        ui.surface.fill(theme.BACKDROP)
        board = Board(
            ui, realm, self.camera, controls, orders, beat, self._click_place, self._click_piece
        )
        board.draw(pointed)
        self._draw_zoom(ui, view)
        fight = state.open.fight or (beat.before.open.fight if beat else None)
        shelf = None
        if fight:
            shelf = Melee(ui, realm, fight, controls, orders).draw(view, self.playback.told)
        elif beat and beat.event.get("die") and beat.event.kind != "clash":
            self._draw_roll(ui, view, realm, beat.event)
        hand = state.secrets(self.playback.seat or GOOD).hand
        draw_hand(ui, view, realm, hand, controls, orders, shelf)
        self._draw_column(ui, frame.column, realm)
        draw_gauges(ui, frame.top_bar, self.setup, realm)
        controls.draw_focus(ui)
        board.draw_prospect(pointed)

    def move_focus(self, ui: Ui, column: Rect, by: int | tuple[int, int]) -> None:
        """By so many stops, or in a direction; and bring it into view."""
        if isinstance(by, int):
            self.controls.step(by)
        else:
            self.controls.steer(by)
        if stop := self.controls.stops.get(self.controls.focus):
            if stop.rect.x >= column.x and not stop.is_on_map:
                top = stop.rect.y - self._page_top
                ui.reveal(
                    "Forces", top, top + stop.rect.height, column.height - ui.px(LEAST_CHRONICLE)
                )
            elif stop.is_on_map:
                self.camera.bring_into_view(ui.inset(stop.rect, -10))

    def _pointed_place(self, ui: Ui) -> str:
        stop = self.controls.stops.get(self.controls.focus) or self.controls.under(ui.pointer)
        return self._touched or (stop.place if stop else "")

    def _draw_zoom(self, ui: Ui, view: Rect) -> None:
        for number, (way, key, by) in enumerate((("in", "+", 1), ("out", "-", -1))):
            spot = Rect(view.right - ui.px(56 + 46 * number), view.y + ui.px(14), *ui.at(42, 42))
            step = partial(self.camera.step, by)
            ui.icon_button(spot, f"zoom-{way}", f"Zoom {way}", step, kind="plain", key=key)

    def _draw_roll(self, ui: Ui, view: Rect, realm: Realm, event: Event) -> None:
        """A die that is rolled away from any fight, with its reasons."""
        card, reasons = ui.rect(0, 0, 330, 0), "\n".join(event.details)
        card.topright = view.right - ui.px(14), view.y + ui.px(64)
        inside = ui.inset(card, 12, 0).move(0, ui.px(8))
        card.height = ui.px(24) + ui.paragraph_height(reasons, inside.width, "small")
        card.height += ui.paragraph_height(event.text, inside.width - ui.px(46), size=18)
        ui.plate(card, edge=theme.GOLD, shadow=0.8)
        page = Page(ui, Column(ui, inside), realm, self.controls)
        write_roll(page, event)
        page.note(reasons)

    def _draw_column(self, ui: Ui, rect: Rect, realm: Realm) -> None:
        ui.panel(rect, radius=0, shadow=0)
        inside = ui.inset(rect, 10, 4).move(ui.px(4), 0)
        window = inside.move_to(height=inside.height - ui.px(LEAST_CHRONICLE))
        with ui.scrolling(window, "Forces", self._written) as paper:
            page = Page(ui, Column(ui, paper), realm, self.controls)
            if not (self._orders and self._orders.picked):
                write_battle(page, self.playback.told)
            write_column(page, self._orders, self.inspected, self._click_row)
        ui.flickering |= self._written != page.column.y - paper.y  # its scrollbar is a frame late
        self._page_top, self._written = paper.y, page.column.y - paper.y
        top = window.y + min(window.height, self._written)
        ui.heading("Chronicle", Rect(paper.x, top, paper.width, ui.px(34)))
        rest = Rect(inside.x, top + ui.px(34), inside.width, inside.bottom - top - ui.px(36))
        draw_chronicle(ui, rest, self.setup, self.playback.told[-RECENT:], CRESTS)
