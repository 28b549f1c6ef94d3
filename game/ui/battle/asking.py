"""Putting one decision to a person: the hand for it, its question box, and its buttons."""

from collections.abc import Callable
from functools import cached_property, partial
from random import Random

from game.ai.players import advice_for
from game.battle.field import Field
from game.battle.game import imagine
from game.battle.magic.casting import Power
from game.battle.model import Model
from game.battle.placing import Place
from game.battle.rule import RULES, Rule
from game.core.decisions import Answer, Decision, Offer, Option, Pick
from game.core.errors import Illegal
from game.core.words import sentence
from game.table.units import Point, snap
from game.table.vectors import parts
from game.ui.app import App
from game.ui.battle import ink
from game.ui.battle.badges import draw_badges
from game.ui.battle.camera import Camera
from game.ui.battle.effects import SPELL
from game.ui.battle.hands.commanding import DECLARING, CommandingHand
from game.ui.battle.hands.counters import CountersHand
from game.ui.battle.hands.grouping import GroupingHand
from game.ui.battle.hands.hand import Hand
from game.ui.battle.hands.marshalling import MarshallingHand
from game.ui.battle.hands.placing import PlacingHand
from game.ui.battle.hands.volleying import VolleyingHand
from game.ui.battle.hint import Hint
from game.ui.battle.orders import Order, ResolveTheFights
from game.ui.battle.panels.crews import Crews
from game.ui.battle.panels.prompt_bar import Button
from game.ui.battle.panels.question import QuestionBox, is_question
from game.ui.battle.pieces import disc_of
from game.ui.battle.seating import Seating
from game.ui.battle.symbols import icon_for
from game.ui.kit import theme
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import Ui

GROUPING: dict[str, type[GroupingHand]] = {"move": MarshallingHand, "shoot": VolleyingHand}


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
        self.is_told_to_finish = False  # by a lesson, so there is no need to ask twice
        kit = decision, self.view, camera, self.give, app.refuse
        if place := next((o for o in decision.offers if isinstance(o, Place)), None):
            placing = CountersHand if place.icon and len(place.suggested) > 1 else PlacingHand
            self.hand: Hand = placing(*kit).take(place)
        elif is_question(decision):
            self.hand = Hand(*kit)
            self.box = QuestionBox(decision, self.view, self.give, self._stop_offering)
        elif decision.kind in GROUPING:
            hand = GROUPING[decision.kind](*kit).ordering_by(self._order)
            hand.take(decision.offers, keep).begin_with(seating.in_hand)
            self.hand, seating.in_hand = hand, ()
        else:
            self.hand = CommandingHand(*kit).take(seating.offers(decision), keep)
        self.crews = Crews(self.hand)
        self.hint: Hint | None = None

    @property
    def is_declaring(self) -> bool:
        return self.decision.kind in DECLARING

    @property
    def is_about_a_spell(self) -> bool:
        return issubclass(RULES.get(self.decision.about, Rule), Power)

    @property
    def is_shared(self) -> bool:
        """Whether both players are being asked at once."""
        return len(self.seating.offers(self.decision)) > len(self.decision.offers)

    def give(self, answer: Answer) -> None:
        self._try(partial(self.seating.give, answer))

    def toggle_hint(self) -> None:
        if self.hint:
            self.hint = None
            return
        decision, advice = self.decision, advice_for(self.view, self.decision, self.hand.selected)
        if self.is_shared and advice.answer == decision.passive:  # Continue would pass for both
            passed = imagine(self.view, Random(0))
            passed.answer(advice.answer)
            decision = passed.decision or decision
            advice = advice_for(passed.view(decision.seat), decision)
        self.hint = Hint(advice, decision, self.view, partial(self.give, advice.answer))
        if points := self.hint.points:
            self.camera.show(points, margin=3)

    @cached_property
    def concerned(self) -> list[Model]:
        return models_in(self.decision, self.view)

    def prompt_buttons(self) -> list[Button]:
        decision = self.decision
        buttons: list[Button] = []
        if self.box:
            return buttons
        accepted = self.hand.accepted()
        offer = decision[accepted.offer]
        finish = next((each for each in decision.offers if each.id == "finish"), None)
        if isinstance(finish, Option) and not finish.refusal:
            kind = "gold" if offer is finish and not self._needs_caution(finish) else "plain"
            buttons.append(Button(finish.label, partial(self._finish, finish), kind, "Enter"))
        if idler := self._left_standing_by(offer):
            label = f"{sentence(idler.name)} stays put"
            tip = f"Give up this move, and roll for {idler.field[offer.subject or idler.id]}."
            buttons.append(Button(label, partial(self.give, accepted), tip=tip))
        elif offer.id == "stay" and self._is_for_a_foe:  # legal, but it throws a chance away
            buttons.append(Button(offer.label, partial(self.give, accepted)))
        elif offer is not finish:
            label, accept = self._label(offer, accepted), partial(self.give, accepted)
            buttons.append(Button(label, accept, "gold", "Space", tip=offer.hint))
        return buttons

    @property
    def _is_for_a_foe(self) -> bool:
        subject, seat = self.decision.subject, self.decision.seat
        return bool(subject and self.view[subject].force is not self.view.scenario.force_of(seat))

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
                partial(self._take_up, offer),
                icon=icon_for(offer),
                tip=offer.hint,
                disabled=offer.refusal,
                lit=offer is armed,
            )
            for offer in hand.buttons()
        ]
        if isinstance(hand, CommandingHand) and armed:
            buttons += [self._target_button(armed, model) for model in hand.hidden_targets]
        if isinstance(hand, GroupingHand):
            buttons += hand.group_buttons()
        if isinstance(hand, CommandingHand) and hand.steering and hand.steering.takes_waypoints:
            tip = (
                "Each click adds a waypoint; click the last again to go. Shift+click adds one too."
            )
            toggle = partial(setattr, hand, "laying_waypoints", not hand.laying_waypoints)
            buttons.append(
                Button("Waypoints", toggle, icon="flying-flag", tip=tip, lit=hand.laying_waypoints)
            )
        if ResolveTheFights.can_begin_at(self.decision, self.view):
            tip = (
                "Take every suggestion for this turn's Fights, stopping only for a Hero's choices. "
                "Either player can stop it."
            )
            buttons.append(Button("Resolve the remaining fights", self._resolve, key="A", tip=tip))
        return buttons

    def draw_aim(self, ui: Ui) -> None:
        """A line from the model in question to the one that it is aiming at; and any hint."""
        if self.hint:
            self.hint.draw_on_the_table(ui, self.camera)
        if self.decision.subject and self.decision.target:
            one, other = (
                disc_of(self.view[m]) for m in (self.decision.subject, self.decision.target)
            )
            colour = SPELL if self.is_about_a_spell else theme.GOLD
            ink.link(ui, self.camera, one, other, colour)
            ink.ring(ui, self.camera, other.at, other.radius, colour, 3)

    def draw_badges(self, ui: Ui) -> None:
        if self.is_declaring and isinstance(self.hand, CommandingHand):
            draw_badges(ui, self.hand)

    def _label(self, offer: Offer, answer: Answer) -> str:
        if isinstance(offer, Pick):
            who = sentence(self.view[answer.value].name.removeprefix("the "))
            return f"{offer.label}: {who}" if self.decision.offers[1:] else who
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

    def _order(self, order: Order) -> None:
        self._try(partial(self.seating.give_order, order))

    def _try(self, answering: Callable[[], None]) -> None:
        try:
            answering()
        except Illegal as refusal:
            self.app.refuse(str(refusal))
        else:
            self.on_answered()

    def _needs_caution(self, finish: Option) -> bool:
        """Those whom a group's order left standing have not been forgotten."""
        if self.is_told_to_finish:
            return False
        hand, stood = self.hand, self.seating.left_standing
        if not (finish.caution and stood and isinstance(hand, MarshallingHand)):
            return bool(finish.caution)
        subjects = (offer.subject for offer in self.decision.offers if offer is not finish)
        return any(not m or not (m in stood or self.view[m].state.move) for m in subjects)

    def _finish(self, option: Option) -> None:
        if self._needs_caution(option):
            self._confirm(option, "gold", "Enter")
        else:
            self.give(option.answer())

    def _take_up(self, offer: Offer) -> None:
        if isinstance(offer, Option) and offer.caution:
            self._confirm(offer)
        else:
            self.hand.take_up(offer)

    def _confirm(self, option: Option, kind: str = "plain", key: str = "") -> None:
        go_on = Choice(option.label, partial(self.give, option.answer()), kind, key)
        choices = [Choice("Go back", key="Esc"), go_on]
        self.app.push(Dialog(f"{option.label}?", [option.caution], choices))

    def _resolve(self) -> None:
        self._try(self.seating.resolve_the_fights)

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
            ways_in = parts(offer.region) if decision.kind == "arrive" else []
            return [*offer.suggested.values(), *(snap(way.centroid.coords[0]) for way in ways_in)]
    shots = (o for o in decision.offers if isinstance(o, Pick) and decision.kind == "shoot")
    targets = [view[each] for shot in shots for each in shot.among]
    return [model.at for model in (*models_in(decision, view), *targets) if model.is_present]
