"""Putting one decision to a person: the hand for it, its question box, and its buttons."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.battle.field import Field
from game.battle.placing import Place
from game.core.decisions import Answer, Decision, Offer, Option, Pick
from game.core.errors import Illegal
from game.table.units import Point
from game.ui.app import App
from game.ui.battle.camera import Camera
from game.ui.battle.hands.commanding import CommandingHand
from game.ui.battle.hands.hand import Hand
from game.ui.battle.hands.placing import PlacingHand
from game.ui.battle.panels.prompt_bar import Button
from game.ui.battle.panels.question import QuestionBox, is_question
from game.ui.battle.seating import ROUTINE_OF_A_FIGHT, Seating
from game.ui.battle.symbols import icon_for
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.tokens import badge
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui


class Asking:
    def __init__(
        self,
        app: App,
        seating: Seating,
        decision: Decision,
        camera: Camera,
        keep: str | None,
        on_answered: Callable[[], None],
    ) -> None:
        self.app, self.seating, self.decision, self.camera = app, seating, decision, camera
        self.on_answered = on_answered
        self.view = seating.match.game.view(decision.seat)
        self.box: QuestionBox | None = None
        kit = decision, self.view, camera, self.give, app.refuse
        if place := next((o for o in decision.offers if isinstance(o, Place)), None):
            self.hand: Hand = PlacingHand(*kit).take(place)
        elif is_question(decision):
            self.hand = Hand(*kit)
            self.box = QuestionBox(decision, self.view, self.give, self._stop_offering)
        else:
            self.hand = CommandingHand(*kit).take(seating.offers(decision), keep)

    @property
    def is_declaring(self) -> bool:
        return self.decision.kind.startswith("declare")

    @property
    def is_shared(self) -> bool:
        """Whether both players are being asked at once."""
        return len(self.seating.offers(self.decision)) > len(self.decision.offers)

    def give(self, answer: Answer) -> None:
        try:
            self.seating.give(answer)
        except Illegal as refusal:
            self.app.refuse(str(refusal))
        else:
            self.on_answered()

    def prompt_buttons(self) -> list[Button]:
        decision, buttons = self.decision, []
        if decision.kind in ROUTINE_OF_A_FIGHT:
            tip = "Take the suggestions for this turn's Fights, stopping only for a Hero's choices."
            buttons.append(Button("Resolve all", self._resolve_the_fights, key="A", tip=tip))
        if self.box:
            return buttons
        accepted = self.hand.accepted()
        offer = decision[accepted.offer]
        if isinstance(offer, Option) and offer.id == "finish":
            return [Button(offer.label, partial(self._finish, offer), "gold", "Enter")]
        accept = partial(self.give, accepted)
        return [
            *buttons,
            Button(self._label(offer, accepted), accept, "gold", "Space", tip=offer.hint),
        ]

    def row_buttons(self) -> list[Button]:
        hand = self.hand
        armed = hand.armed if isinstance(hand, CommandingHand) else None
        buttons = [
            Button(
                offer.label,
                partial(hand.take_up, offer),
                icon=icon_for(offer),
                tip=offer.hint,
                disabled=offer.refusal,
                lit=offer is armed,
            )
            for offer in hand.buttons()
        ]
        if isinstance(hand, CommandingHand) and hand.steering:
            tip = (
                "Each click adds a waypoint; click the last again to go. Shift+click adds one too."
            )
            toggle = partial(setattr, hand, "laying_waypoints", not hand.laying_waypoints)
            buttons.append(
                Button("Waypoints", toggle, icon="flying-flag", tip=tip, lit=hand.laying_waypoints)
            )
        return buttons

    def draw_badges(self, ui: Ui) -> None:
        """A gold badge on each model that has something to declare."""
        hand = self.hand
        if not self.is_declaring or not isinstance(hand, CommandingHand):
            return
        for model in (self.view[each] for each in hand.able):
            offers = hand.offers_of(model.id)
            lift = (model.base.radius * self.camera.ppi + ui.px(4)) * 0.75
            centre = Vector2(self.camera.to_screen(model.at)) + Vector2(lift, -lift)
            ui.put(badge(icon_for(offers[0]) or "fist", ui.px(28)), centre)
            tip = Tip(lines=[offer.label for offer in offers])
            spot = Rect(0, 0, ui.px(28), ui.px(28)).move_to(center=centre)
            ui.hotspot(spot, f"Declare for {model}", partial(hand.select, model.id), tip=tip)

    def _label(self, offer: Offer, answer: Answer) -> str:
        if isinstance(offer, Pick):
            return self.view[answer.value].name.removeprefix("the ")
        return offer.label if isinstance(offer, Option | Place) else "As suggested"

    def _finish(self, option: Option) -> None:
        finish = partial(self.give, option.answer())
        if option.caution:
            choices = [Choice("Go back", key="Esc"), Choice(option.label, finish, "gold", "Enter")]
            self.app.push(Dialog(f"{option.label}?", [option.caution], choices))
        else:
            finish()

    def _resolve_the_fights(self) -> None:
        self.seating.resolve_the_fights()
        self.on_answered()

    def _stop_offering(self) -> None:
        self.seating.stop_offering(self.decision)
        self.on_answered()


def points_of(decision: Decision, view: Field) -> list[Point]:
    """What has to be in view to answer a decision, the most important first."""
    for offer in decision.offers:
        if isinstance(offer, Place):
            return list(offer.suggested.values())
    subjects = [decision.subject, *(offer.subject for offer in decision.offers)]
    return [model.at for model in view.standing(s for s in subjects if s and s in view)]
