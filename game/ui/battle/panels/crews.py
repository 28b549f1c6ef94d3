"""Each howdah drawn large, for when the camera is too far out to pick one rider from the rest."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.battle.beasts.places import FILES, ROWS
from game.battle.model import Model
from game.core.decisions import Pick
from game.core.words import sentence
from game.ui.battle.dodging import Corners
from game.ui.battle.guises import guise_of
from game.ui.battle.hands.commanding import CommandingHand
from game.ui.battle.hands.hand import Hand
from game.ui.battle.pieces import handle_of
from game.ui.kit import theme
from game.ui.kit.tokens import numeral
from game.ui.kit.ui import Ui

SHOWN_BELOW = 28  # units to the inch
PLACE, HEAD, PAD, RIM = 34, 34, 7, 3  # units


class Crews:
    """For one decision. Pointing at a model here is pointing at it on the table."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        crews = {each: each.riders for each in hand.view.models if each.is_war_beast}
        self._live = self._within_reach() if crews else set()
        self._crews = {
            beast: riders
            for beast, riders in crews.items()
            if any(rider.id in self._live for rider in riders)
        }
        everyone = (each for beast, riders in self._crews.items() for each in (beast, *riders))
        self._by_label = {_label(each): each for each in everyone}

    def follow_the_pointer(self, ui: Ui) -> None:
        if model := self._by_label.get(ui.hovered_label or ""):
            self.hand.point(handle_of(model))

    def draw(self, ui: Ui, corners: Corners) -> None:
        if not self._crews or self.hand.camera.zoom >= SHOWN_BELOW:
            return
        width, height = ui.at(ROWS * PLACE + 2 * PAD, FILES * PLACE + HEAD + 3 * PAD)
        whole = corners.take((width, height * len(self._crews)), "bottomright")
        for number, (beast, riders) in enumerate(self._crews.items()):
            panel = Rect(whole.x, whole.y + number * height, width, height - ui.px(2))
            ui.panel(panel)
            crew = partial(self._draw_crew, ui, panel, beast, riders)
            ui.keep(f"crew {number}", ui.inset(panel, RIM), (self, self.hand.selected), crew)

    def _draw_crew(self, ui: Ui, panel: Rect, beast: Model, riders: Sequence[Model]) -> None:
        head = ui.inset(panel, PAD).move_to(height=ui.px(HEAD))
        ui.button(head, _label(beast), partial(self._click, beast))
        for rider in riders:
            row, file = divmod(rider.state.place, FILES)
            corner = ui.at((ROWS - 1 - row) * PLACE, HEAD + PAD + file * PLACE)
            self._draw_rider(ui, Rect(corner, ui.at(PLACE, PLACE)).move(head.topleft), rider)

    def _draw_rider(self, ui: Ui, place: Rect, rider: Model) -> None:
        guise = guise_of(rider)
        is_under = ui.hotspot(place, _label(rider), partial(self._click, rider))
        if is_under or rider.id == self.hand.selected:
            ui.dot(place.center, PLACE / 2 + 1, theme.GOLD)
        look, dim = guise.look, rider.id not in self._live
        ui.token(look.emblem, look.side, place.center, PLACE - 2, wounds=look.wounds, dim=dim)
        if guise.number:
            figure = numeral(guise.number, ui.px(17), theme.SIDES[look.side].text)
            ui.put(figure, place.move(ui.at(9, 9)).center)

    def _click(self, model: Model) -> None:
        self.hand.click(handle_of(model))

    def _within_reach(self) -> set[str]:
        """Those who can be aimed at, or selected."""
        hand = self.hand
        if not isinstance(hand, CommandingHand):
            return set()
        picks = [offer for offer in hand.offers if isinstance(offer, Pick)]
        return {*hand.able, *(each for pick in picks for each in pick.among)}


def _label(model: Model) -> str:
    return sentence(model.name.removeprefix("the "))
