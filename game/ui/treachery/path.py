"""Drawing the Path and the three who stand on it, as the events have told them."""

from functools import partial
from math import pi, sin

from pygame import Vector2

from game.core.cards import RANKS
from game.core.words import counted
from game.quest.treachery.cast import CLIMBERS, FRODO
from game.quest.treachery.state import GOOD, HEARTS, SEATS, STEPS, UNSEEN, Climb
from game.quest.treachery.view import View
from game.ui.cards import faces
from game.ui.cards.playback import Beat
from game.ui.kit import theme
from game.ui.kit.dice import die
from game.ui.kit.pixels import glow
from game.ui.kit.tokens import badge, token
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui
from game.ui.treachery.odds import about_place
from game.ui.treachery.orders import Orders
from game.ui.treachery.stage import DECK, OUTWARD, STEP_CARD, TOKEN, Stage

GLIMPSE = (50, 62)  # units: the face of a card that is known, though it is still face down


class Path:
    """One frame's picture. Without `orders` it takes no input."""

    def __init__(
        self, ui: Ui, stage: Stage, view: View, beat: Beat[Climb] | None, orders: Orders | None
    ) -> None:
        self.ui, self.stage, self.view, self.beat, self.orders = ui, stage, view, beat, orders
        self.showing = beat.event.kind if beat else ""

    def draw(self) -> None:
        for place in range(len(HEARTS)):
            if self.beat and self.showing == "laid":
                self._draw_dealt(place, self.beat)
            else:
                self._draw_card(place)
        self._draw_frodo()
        for seat in SEATS:
            self._draw_climber(seat)
        if self.beat and self.showing == "rolled":
            self._draw_dice(self.beat)

    def _draw_dealt(self, place: int, beat: Beat[Climb]) -> None:
        start = 0.7 * place / len(HEARTS)
        if flown := beat.part(start, start + 0.3):
            at = self.stage.at(*DECK).lerp(self.stage.card(place), flown)
            picture = self.stage.picture(UNSEEN, STEP_CARD)
            faces.lay(self.ui.surface, picture, at, (1 - flown) * self.ui.px(16))

    def _draw_card(self, place: int) -> None:
        ui, stage, state = self.ui, self.stage, self.view.state
        centre, card, turned = stage.card(place), state.path[place], self._turned(place)
        rect, tip = stage.rect(centre, STEP_CARD), partial(about_place, self.view, place)
        if self.orders:
            click = partial(self.orders.click_place, place)
            ui.hotspot(rect, f"Path card {place + 1}", click, tip=tip)
        else:
            ui.explain(rect, tip)
        lift = sin(pi * turned) * ui.px(12)
        faces.lay(ui.surface, stage.picture(card, STEP_CARD, turned), centre, lift)
        if turned:
            return
        if state.phase in SEATS and place == state.target(state.phase) and not state.result:
            colour = theme.GOLD if self.orders else theme.SIDES[state.phase].text
            ui.put(faces.halo(rect.size, colour), centre)
        if card != UNSEEN and not state.is_face_up(place):
            self._draw_glimpse(place, centre)
        if floor := self.view.floor(place):
            ui.tag(f"over {RANKS[floor - 1]}", (rect.centerx, rect.bottom + ui.px(8)), size=16)

    def _turned(self, place: int) -> float:
        """From 0 for a card that is face down, to 1 for one that is face up."""
        beat = self.beat
        if not self.view.state.is_face_up(place):
            return 0.0
        if beat is None or beat.before.is_face_up(place):
            return 1.0
        start = 0.04 * place if self.showing == "result" else 0.0
        return beat.part(start, start + 0.3)

    def _draw_glimpse(self, place: int, centre: Vector2) -> None:
        beat, state = self.beat, self.view.state
        is_new = beat and self.showing == "shown" and beat.event["place"] == place
        turned = 0.5 + beat.part(0, 0.4) / 2 if beat and is_new else 1.0
        if turned > 0.5:
            self.ui.put(self.stage.picture(state.path[place], GLIMPSE, turned), centre)
        if is_new or any(state.has_been_shown(seat, place) for seat in SEATS):
            eye = badge("semi-closed-eye", self.ui.px(28), theme.REACH)
            self.ui.put(eye, centre + self.ui.at(26, -36))

    def _draw_frodo(self) -> None:
        ui, centre = self.ui, self.stage.frodo
        ui.put(glow(ui.px(150), "#ffd98a", 0.4), centre)
        ui.token(FRODO.emblem, GOOD, centre, TOKEN * 1.12)
        ui.tag(FRODO.name, centre - ui.at(0, 50), theme.GOLD, 16)
        about = Tip(FRODO.name, "He believes whoever first gets past the card that he is on.")
        ui.explain(self.stage.rect(centre, (TOKEN, TOKEN)), about)

    def _draw_climber(self, seat: str) -> None:
        ui, state, beat, climber = self.ui, self.view.state, self.beat, CLIMBERS[seat]
        at = self.stage.stand(seat, state.steps[seat])
        if beat and beat.event.get("seat") == seat and self.showing == "climbed":
            hop = beat.part(0.35, 0.75)
            at = self.stage.stand(seat, beat.before.steps[seat]).lerp(at, hop)
            at.y -= sin(pi * hop) * ui.px(30)
        elif beat and beat.event.get("seat") == seat and self.showing == "failed":
            at += Vector2(ui.at(-OUTWARD[seat] * 26, -18)) * sin(pi * beat.part(0, 0.4))
        is_playing = state.phase == seat and not state.result
        ui.put(token(climber.emblem, seat, ui.px(TOKEN), selected=is_playing, symbol=False), at)
        left = STEPS - state.steps[seat]
        if left:
            ui.tag(climber.name, at - ui.at(0, 48), theme.SIDES[seat].text, 16)
        about = Tip(climber.name, f"{counted(left, 'step')} from Frodo.")
        ui.explain(self.stage.rect(at, (TOKEN, TOKEN)), about)

    def _draw_dice(self, beat: Beat[Climb]) -> None:
        rolling = 1 - beat.part(0, 0.5)
        for seat, face in zip(SEATS, beat.event["faces"], strict=True):
            shown = (face + round(rolling * 9) - 1) % 6 + 1
            picture = die(shown, seat, self.ui.px(76), round(rolling * 12) * 30 * OUTWARD[seat])
            self.ui.put(picture, self.stage.at(OUTWARD[seat] * (90 + 300 * rolling), 60))
