"""A card table's course: show what has happened, draw the curtain if need be, then ask."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import ClassVar, Generic

from pygame import Rect

from game.ai.computers import Computers
from game.ai.players import advice_for
from game.core.decisions import Answer, Decision
from game.core.errors import Illegal
from game.core.events import Event
from game.core.game import S
from game.core.setup import Setup
from game.ui.battle.hint import HintCard, hint_button
from game.ui.battle.panels.prompt_bar import Button
from game.ui.cards.curtain import draw_curtain
from game.ui.cards.playback import Playback, Script
from game.ui.front.briefing import side_of
from game.ui.front.seats import AnyMatch, people
from game.ui.kit import gestures as g
from game.ui.kit import theme
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

AFTER_A_SKIP = 0.4  # seconds in which Space accepts nothing, once there is no more to skip


class CardScene(Scene, ABC, Generic[S]):
    """A person who plays the computer sees their own seat's events. Two people see an onlooker's,
    and each is shown their own secrets only while they are being asked.

    With private hands, one of two people looks away for the whole of the other's turn. Each then
    watches their own seat's events, from where they left off.
    """

    has_private_hands: ClassVar[bool] = False
    unhurried: ClassVar[frozenset[str]] = frozenset()  # events that keep nobody from playing on
    crests: ClassVar[Mapping[str, str]] = {}  # by side, for an event that names no figure

    def __init__(
        self,
        match: AnyMatch,
        *,
        on_result: Callable[[], None],
        on_menu: Callable[[], None],
        on_help: Callable[[], None],
        attract: bool = False,
    ) -> None:
        self.match, self.attract = match, attract
        self.on_result, self.on_menu, self.on_help = on_result, on_menu, on_help
        self.setup: Setup = match.game.scenario
        persons = people(match)
        self._hint: tuple[Decision, HintCard] | None = None
        self._seated = persons[0] if len(persons) == 1 else None  # who has the mouse
        self.playback = Playback(self.script, self.setup, self.showable, self._seated, self._sound)
        if match.game.state.turn > 1 or match.answers or match.result:  # else, watch the deal
            self.playback.skip()
        self._gestures: list[int] = []  # how many answers there were before each of a person's
        self._left_off: dict[str, int] = {}  # how many events each person has watched
        self._has_ended = False
        self._hurried_at = -AFTER_A_SKIP

    @cached_property
    def _computers(self) -> Computers:
        return Computers(self.match, self.app.thinks_apart)

    def leave(self) -> None:
        self._computers.close()

    # What each game supplies

    script: Script[S]

    @abstractmethod
    def advice(self, seat: str) -> str:
        """What the curtain says to the seat that comes next. It must depend on nothing else."""

    @abstractmethod
    def control_for(self, answer: Answer) -> str:
        """The label of the card that an answer is about, if it is about one."""

    @abstractmethod
    def draw_table(self, ui: Ui) -> None: ...

    def showable(self) -> Sequence[Event]:
        """The log, or as much of it as the table is ready to play out."""
        return self.match.game.events

    def colours_of(self, seat: str) -> tuple[str, str]:
        """The alignment that a seat is playing, and an emblem for it."""
        side = side_of(self.setup, seat)
        return side.alignment, side.figures[0].emblem

    def in_brief(self, decision: Decision, answer: Answer) -> str:
        """An answer in a few words, for a hint."""
        return decision[answer.offer].label

    def hint_corner(self, ui: Ui) -> tuple[int, int]:
        """Over the chronicle, where a hint hides no card."""
        return ui.inset(ui.surface.get_rect(), 8).bottomright

    def hint_spot(self, ui: Ui, control: Rect) -> tuple[int, int]:
        """Where to tag the control that a hint is about."""
        return control.center

    # Whose go it is

    @property
    def asking(self) -> Decision | None:
        """The question before the person who has the mouse."""
        decision = self.match.decision
        if decision is None or decision.seat != self._seated:
            return None
        return decision if all(e.kind in self.unhurried for e in self.playback.pending) else None

    @property
    def awaited(self) -> str | None:
        """The seat for which the curtain is down."""
        decision = self.match.decision
        if decision and self.playback.is_idle and decision.seat not in self._computers:
            return None if decision.seat == self._seated else decision.seat
        return None

    def lift_curtain(self) -> None:
        if not (seat := self.awaited):
            return
        if self.has_private_hands:
            for each in [self._seated] if self._seated else self.match.seats:
                self._left_off[each] = self.playback.shown
            self.playback.seat = seat
            self.playback.seek(self._left_off[seat])
        self._seated = seat

    # Time

    @property
    def busy(self) -> bool:
        if not self.playback.is_idle or self._has_just_hurried:
            return True
        decision = self.match.decision
        return decision.seat in self._computers if decision else not self._has_ended

    def update(self, dt: float) -> None:
        decision = self.match.decision
        if not self.playback.is_idle:
            if not self.asking:  # a press that comes just too late must not answer what follows
                self._hurried_at = self.app.time
            self.playback.update(dt * self.app.settings.animation_speed, self.app.ui.is_still)
            self._cover_tracks()
        elif decision is None and not self._has_ended:
            self._has_ended = True
            self.on_result()
        else:
            self._computers.carry_on()

    def skip(self) -> None:
        """Finish every animation at once."""
        self.playback.skip()
        self._cover_tracks()

    def hurry(self) -> None:
        """Skip, at a person's asking."""
        self._hurried_at = self.app.time
        self.skip()

    @property
    def _has_just_hurried(self) -> bool:
        return self.app.time - self._hurried_at < AFTER_A_SKIP

    def _cover_tracks(self) -> None:
        if self.awaited:
            self.app.forget_traces()

    def _sound(self, name: str) -> None:
        self.app.play(name)  # the scene has no app until it is pushed

    # The prompt, while nobody is being asked

    def commentary(self, seat: str) -> tuple[str, str, str, str]:
        """Whose banner to show and what they are doing; then a title, and a detail."""
        if result := self.playback.state.result:
            doing = "wins" if result.winner else "draws"
            return result.winner or seat, doing, result.reason, "The game is over."
        latest = next((event.text for event in reversed(self.playback.told) if event.text), "")
        how = "Touch the table" if self.app.ui.in_kiosk else "Click, or press Space,"
        return seat, "plays", latest, "" if self.attract else f"{how} to skip."

    def way_out(self) -> list[Button]:
        is_over = self.match.result and self.playback.is_idle and not self.attract
        return [Button("The result", self.on_menu, "gold", "Enter")] if is_over else []

    # What a person can do

    def give(self, answers: Iterable[Answer]) -> None:
        """One or several answers, which one undo takes back together."""
        self.playback.skip()
        before = len(self.match.answers)
        try:
            for answer in answers:
                self.match.answer(answer)
        except Illegal as refusal:
            self.app.refuse(str(refusal))
        if len(self.match.answers) > before:
            self._gestures.append(before)

    def hint_button(self) -> Button:
        return hint_button(self.toggle_hint, self.hint is not None)

    @property
    def hint(self) -> HintCard | None:
        return self._hint[1] if self._hint and self._hint[0] is self.asking else None

    @property
    def first_stop(self) -> str:
        return self.control_for(decision.suggestion) if (decision := self.asking) else ""

    def toggle_hint(self) -> None:
        if self.hint or not (decision := self.asking):
            self._hint = None
            return
        advice = advice_for(self.match.game.view(decision.seat), decision)
        choice, follow = self.in_brief(decision, advice.answer), partial(self.give, [advice.answer])
        self._hint = decision, HintCard(advice, choice, follow)

    def undo(self) -> None:
        if reason := self.match.why_no_undo:
            self.app.refuse(reason)
            return
        back_to = self._gestures.pop() if self._gestures else len(self.match.answers) - 1
        while len(self.match.answers) > back_to and not self.match.why_no_undo:
            self.match.undo()
        self.playback.seek(len(self.match.game.events))

    def handle(self, gesture: g.Gesture) -> None:
        if isinstance(gesture, g.Click) and not (self.attract or self.playback.is_idle):
            self.skip()

    def draw(self, ui: Ui) -> None:
        if seat := self.awaited:
            (side, emblem), name = self.colours_of(seat), self.match.name_of(seat)
            draw_curtain(ui, side, emblem, name, self.advice(seat), self.lift_curtain)
        else:
            self.draw_table(ui)
        if self.attract:
            return
        if hint := self.hint:
            if (label := self.control_for(hint.advice.answer)) in self.app.labels():
                ui.tag("Hint", self.hint_spot(ui, self.app.find(label)), theme.REACH)
            corner = self.hint_corner(ui)
            hint.draw(ui, Rect((0, 0), hint.size(ui)).move_to(bottomright=corner), self.toggle_hint)
        ui.hotkey("Esc", self.toggle_hint if self.hint else self.on_menu)
        if self.asking:
            ui.hotkey("Ctrl+Z", self.undo)
        if self._has_just_hurried or not self.asking:
            ui.hotkey("Space", self.hurry)
