"""Putting one decision to a person: the hand for it, its question box, and its buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Vector2

from game.battle.field import Field
from game.battle.model import Model
from game.battle.placing import Place
from game.core.decisions import Answer, Decision, Offer, Option, Pick
from game.core.errors import Illegal
from game.core.words import sentence
from game.table.units import Point
from game.ui.app import App
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.effects import SPELL
from game.ui.battle.hands.commanding import CommandingHand
from game.ui.battle.hands.hand import Hand
from game.ui.battle.hands.marshalling import MarshallingHand
from game.ui.battle.hands.placing import PlacingHand
from game.ui.battle.panels.prompt_bar import Button
from game.ui.battle.panels.question import QuestionBox, is_question
from game.ui.battle.pieces import disc_of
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
        elif decision.kind == "move":
            self.hand = (
                MarshallingHand(*kit).marching_by(self._give_in_turn).take(decision.offers, keep)
            )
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
        self._try(partial(self.seating.give, answer))

    def prompt_buttons(self) -> list[Button]:
        decision, buttons = self.decision, []
        if decision.kind in ROUTINE_OF_A_FIGHT:
            tip = "Take the suggestions for this turn's Fights, stopping only for a Hero's choices."
            buttons.append(Button("Resolve all", self._resolve_the_fights, key="A", tip=tip))
        if self.box:
            return buttons
        accepted = self.hand.accepted()
        offer = decision[accepted.offer]
        finish = next((each for each in decision.offers if each.id == "finish"), None)
        if isinstance(finish, Option) and not finish.refusal:
            kind = "gold" if offer is finish and not finish.caution else "plain"
            buttons.append(Button(finish.label, partial(self._finish, finish), kind, "Enter"))
        if idler := self._left_standing_by(offer):
            label = f"{sentence(idler.name)} stays put"
            tip = f"Give up this move, and roll for {idler.field[offer.subject or idler.id]}."
            buttons.append(Button(label, partial(self.give, accepted), tip=tip))
        elif offer is not finish:
            label, accept = self._label(offer, accepted), partial(self.give, accepted)
            buttons.append(Button(label, accept, "gold", "Space", tip=offer.hint))
        return buttons

    def _left_standing_by(self, offer: Offer) -> Model | None:
        """Whoever has rolled but not yet moved, if this offer is another model's roll."""
        hand, is_a_roll = self.hand, offer.id.startswith("begin:")
        return hand.yet_to_step if is_a_roll and isinstance(hand, CommandingHand) else None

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
        if isinstance(hand, CommandingHand) and armed:
            buttons += [self._target_button(armed, model) for model in hand.hidden_targets]
        if hand.can_enclose and not hand.selected:
            tip = "Drag a box round some models, to move them together. Shift+drag does the same."
            boxing = partial(setattr, hand, "is_boxing", not hand.is_boxing)
            buttons.append(
                Button("Move a group", boxing, icon="expand", tip=tip, lit=hand.is_boxing)
            )
        if isinstance(hand, CommandingHand) and hand.steering:
            tip = (
                "Each click adds a waypoint; click the last again to go. Shift+click adds one too."
            )
            toggle = partial(setattr, hand, "laying_waypoints", not hand.laying_waypoints)
            buttons.append(
                Button("Waypoints", toggle, icon="flying-flag", tip=tip, lit=hand.laying_waypoints)
            )
        return buttons

    def draw_aim(self, ui: Ui) -> None:
        """A line from the model in question to the one that it is aiming at."""
        if self.decision.subject and self.decision.target:
            one, other = (
                disc_of(self.view[m]) for m in (self.decision.subject, self.decision.target)
            )
            ink.link(ui, self.camera, one, other, SPELL)
            ink.ring(ui, self.camera, other.at, other.radius, SPELL, 3)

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
            return sentence(self.view[answer.value].name.removeprefix("the "))
        if isinstance(offer, Option) and offer.subject and offer.subject != self.hand.selected:
            return sentence(f"{self.view[offer.subject]}: {offer.label}")
        return offer.label if isinstance(offer, Option | Place) else "As suggested"

    def _target_button(self, pick: Pick, model: Model) -> Button:
        prospect = self.view.recall(
            ("prospect", pick.id, model.id), lambda: pick.prospect(model.id)
        )
        choose, tip = (
            partial(self.give, pick.answer(model.id)),
            prospect.headline if prospect else "",
        )
        return Button(f"Choose {model}", choose, icon=model.profile.emblem, tip=tip)

    def _give_in_turn(self, answers: Sequence[Answer]) -> None:
        self._try(partial(self.seating.give_in_turn, answers))

    def _try(self, answering: Callable[[], None]) -> None:
        try:
            answering()
        except Illegal as refusal:
            self.app.refuse(str(refusal))
        else:
            self.on_answered()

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


def models_in(decision: Decision, view: Field) -> list[Model]:
    """Those on the table whom a decision is about, the most important first."""
    named = [decision.subject, decision.target]
    for offer in decision.offers:
        named += (
            offer.candidates if isinstance(offer, Pick) and not offer.subject else [offer.subject]
        )
    models = [view[each] for each in dict.fromkeys(named) if each and each in view]
    if decision.subject in view.state.models:
        models += (models[0].host or models[0]).foes
    return [model for model in models if model.is_present]


def points_of(decision: Decision, view: Field) -> list[Point]:
    """What has to be in view to answer a decision, the most important first."""
    for offer in decision.offers:
        if isinstance(offer, Place):
            return list(offer.suggested.values())
    return [model.at for model in models_in(decision, view)]
