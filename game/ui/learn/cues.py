"""A task as the very next thing to do in the window, and where that is."""

from dataclasses import dataclass, replace

from game.battle.route import Route
from game.core.decisions import Number, Offer, Pick
from game.table.units import Point
from game.ui.battle.asking import Asking
from game.ui.battle.hands.commanding import CommandingHand
from game.ui.battle.hands.grouping import GroupingHand
from game.ui.learn.steps import Task

TO_SELECT = "Click the model, or press Tab.", "Tab goes from one model to the next."
TO_WALK = "Click there, or drag the model.", "Aim with the arrows, then press Enter."
TO_AIM = "Click that model.", "T goes from target to target, and Enter chooses."
IN_THE_ROW = "It is just above the prompt.", "Its key is the number on it."


@dataclass(frozen=True)
class Cue:
    """It points at one of a model, a spot and a button."""

    words: str
    model: str | None = None
    spot: Point | None = None
    button: str | None = None  # by its label
    how: tuple[str, str] = ("", "")  # with the mouse, and with the keys

    @property
    def is_to_select(self) -> bool:
        return self.how == TO_SELECT


def cue_for(task: Task, asking: Asking) -> Cue:
    hand, answer, view = asking.hand, task.answer, asking.view
    offer = asking.decision[answer.offer]
    if box := asking.box:
        if not isinstance(offer, Number):
            return _press(offer.label)
        if box.number != answer.value:
            return Cue(f"Choose {answer.value} {offer.label}.", button=str(answer.value))
        return _press(f"Spend {answer.value or 'no'} {offer.label}")
    if not isinstance(hand, CommandingHand) or _is_in_the_prompt(task, offer, asking):
        buttons = asking.prompt_buttons()
        return _press(next((b.label for b in buttons if b.label == offer.label), buttons[-1].label))
    is_grouped = isinstance(hand, GroupingHand) and bool(hand.group)
    if offer.subject and (hand.selected != offer.subject or is_grouped):
        return Cue(f"Select {view[offer.subject]}.", model=offer.subject, how=TO_SELECT)
    if isinstance(offer, Pick) and hand.armed is offer:
        return Cue(f"Aim at {view[answer.value]}.", model=answer.value, how=TO_AIM)
    if not isinstance(offer, Route):
        return replace(_press(offer.label), how=IN_THE_ROW)
    if hand.armed:
        return Cue(f"Press “{hand.armed.label}” to put it away.", button=hand.armed.label)
    if task.foe:
        return Cue(f"Charge {view[task.foe]} with {offer.model}.", model=task.foe, how=TO_AIM)
    x, y = task.spot or answer.value[-1]
    return Cue(f"Move {offer.model} to the marked spot.", spot=(x, y), how=TO_WALK)


def _is_in_the_prompt(task: Task, offer: Offer, asking: Asking) -> bool:
    return offer.id == "finish" or task.answer == asking.hand.accepted()


def _press(label: str) -> Cue:
    return Cue(f"Press “{label}”.", button=label)
