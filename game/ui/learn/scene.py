"""A lesson being played: the battle scene, with the coach's note above it and an arrow on it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from statistics import fmean

from pygame import Rect, Vector2

from game.battle.state import Phase
from game.core.decisions import Decision
from game.core.events import Event
from game.table.units import Inches, Point
from game.ui.battle import BattleScene
from game.ui.battle.asking import Asking
from game.ui.battle.hands.commanding import CommandingHand
from game.ui.battle.panels.prompt_bar import Button, Prompt
from game.ui.battle.panels.tips import Tips
from game.ui.kit.ui import Ui
from game.ui.learn import arrow
from game.ui.learn.cues import Cue, cue_for
from game.ui.learn.lesson import Lesson
from game.ui.learn.note import Note, draw_note, height_of_the_strip
from game.ui.learn.reading import Reading
from game.ui.learn.remarks import Remark
from game.ui.learn.steps import Task, next_task
from game.ui.learn.topics import ALL_DONE, ALL_PINNED, ANYTHING_ELSE, ASKED, RULES, SEATING, Topic
from game.ui.settings import Settings

TO_READ = 2.2  # seconds for a remark on something that has been explained before
TO_SETTLE = 1.5  # seconds in which the dice come to rest
A_SPOT: Inches = 0.4
OPENED_BY = {"turn": Topic.PRIORITY, "fight-begun": Topic.DUEL}


class _NoTips(Tips):
    def mention(self, topic: str | None, pressing: bool = False) -> None:
        """The coach does the explaining."""


class LessonScene(BattleScene):
    def __init__(
        self,
        lesson: Lesson,
        players: int,
        *,
        on_result: Callable[[], None],
        on_menu: Callable[[], None],
        on_help: Callable[[], None],
    ) -> None:
        match = lesson.begin(players)
        super().__init__(match, on_result=on_result, on_menu=on_menu, on_help=on_help)
        self.lesson, self.players = lesson, players
        self.reading = Reading(match.game, lesson.script)
        self.note = Note(
            self.scenario.title, lesson.script.opening, SEATING[players], emblem=self._emblem
        )
        self.cue: Cue | None = None
        self._has_begun = False
        self._task: tuple[Decision, str | None, Task] | None = None  # and what it was found for
        self._cued_at = self._halted_for = 0.0

    def enter(self) -> None:
        super().enter()
        self.seating.set_asking(Settings())  # the steps expect the usual questions
        self.tips, self.playback.game = _NoTips(self.app, self.scenario), self.reading
        (west, _, east, _), models = self.camera.bounds, self.field.models
        middle = fmean(model.at[1] for model in models)
        self.camera.frame([(west + 1.2, middle), (east - 1.2, middle)], margin=1.2)
        self.camera.arrive()

    def resume(self) -> None:
        self._follow_the_player()

    @property
    def taught(self) -> set[Topic]:
        return self.reading.taught(self.playback.shown)

    def play_on(self) -> None:
        """Beyond the lesson's end, to the battle's."""
        self.reading.to_the_end = True
        self._has_ended = self.match.result is not None and self.playback.is_idle

    # Waiting for the reader

    @property
    def _halt(self) -> Remark | None:
        """The remark whose event is on the screen, and has not been left behind."""
        halt = self.reading.halt
        return halt if halt and halt.number < self.playback.shown else None

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will happen until the player goes on."""
        return not self._has_begun or bool((halt := self._halt) and halt.is_new)

    @property
    def busy(self) -> bool:
        if self.is_waiting:
            return self._halted_for < TO_SETTLE or not self.playback.is_idle
        return super().busy

    def go_on(self) -> None:
        if not self.has_just_hurried:
            self._has_begun = True
            self._read_on()

    def _read_on(self) -> None:
        self._halted_for = 0.0
        if self._halt:
            self.reading.go_on()

    def update(self, dt: float) -> None:
        if self._halt or not self._has_begun:
            self._halted_for += dt * self.app.settings.animation_speed
            if not self.is_waiting and self._halted_for > TO_READ:
                self._read_on()
        super().update(dt)
        self._follow_the_player()

    @property
    def _has_time_to_spare(self) -> bool:
        return super()._has_time_to_spare or (self.is_waiting and self.playback.is_idle)

    def skip(self) -> None:
        """As far as the next thing that is new."""
        self._finish_showing()
        while not (self.is_waiting or self.asking or self._has_ended):
            if self._halt:
                self._read_on()
            elif self.seating.asks_a_person:
                self._move_on()
            else:
                break
            self._finish_showing()

    def _move_on(self) -> None:
        decision = self.match.decision
        if self._halt or not self._has_begun:
            return
        if self.playback.shown == self.reading.end:
            if not self._has_ended:
                self._has_ended = True
                self.on_result()
        elif decision and not self.seating.asks_a_person:  # it does what a person would be told to
            self.match.answer(self._task_for(decision, None).answer)
        else:
            super()._move_on()

    def _ask(self, decision: Decision) -> None:
        """A model that is still in hand is let go, so that the prompt agrees with the note."""
        super()._ask(decision)
        hand = self.asking and self.asking.hand
        if isinstance(hand, CommandingHand) and hand.selected and decision.kind == "move":
            task = self._task_for(decision, hand.selected)
            if decision[task.answer.offer].subject != hand.selected:
                hand.select(None)

    # What the coach says

    @property
    def _emblem(self) -> str:
        return self.scenario.heading.emblem

    def _see(self, event: Event, skipping: bool) -> None:
        super()._see(event, skipping)
        if (halt := self._halt) and halt.number == self.playback.shown - 1:
            self.note = Note(*RULES[halt.topic], halt.words, emblem="rolling-dices")
        elif topic := OPENED_BY.get(event.kind):  # the last note is of something that is over
            self.note = Note(*RULES[topic], emblem="rolling-dices")
        elif event.kind == "result":
            says = "Look round the table for as long as you like."
            self.note = Note("The battle is over", says, event.text, emblem=self._emblem)
        elif event.kind == "moved" and event.phase == Phase.MOVE and not self._halt:
            mover = self.field[event["model"]]
            if mover.seat in self.seating.computers and event["cause"] == "move":
                says = f"The computer plays {mover.force.name}, by the same rules as you."
                self.note = self._note_to(mover.seat, says, "Watch where they go.")

    def _follow_the_player(self) -> None:
        cue = self._instruct(self.asking) if self.asking else None
        if cue != self.cue:
            self.cue, self._cued_at = cue, self.app.time
            if (mark := self._mark) and not self.camera.sees(mark[0], 0.5):
                self.camera.show([mark[0]])
        self.table.spoken_of = self._spoken_of

    @property
    def _spoken_of(self) -> list[str]:
        words, cued = f"{self.note.says} {self.note.order}", self.cue and self.cue.model
        return [each.id for each in self.field.models if each.id == cued or each.name in words]

    def _instruct(self, asking: Asking) -> Cue:
        decision = asking.decision
        task = self._task_for(decision, asking.hand.selected)
        asking.is_told_to_finish = task.answer.offer == "finish"
        cue, plain = cue_for(task, asking), ASKED.get(decision.kind, ANYTHING_ELSE)
        if asking.is_told_to_finish:
            plain = ALL_PINNED if self._has_pinned_everyone(decision) else ALL_DONE
        says = (cue.is_to_select and task.first) or task.say or plain
        self.note = self._note_to(decision.seat, says, cue.words, cue.how[self.app.by_keys])
        return cue

    def _has_pinned_everyone(self, decision: Decision) -> bool:
        """Whether the side that is to move next will be passed over."""
        enemies = (each for each in self.field.models if each.seat != decision.seat)
        is_first = decision.kind == "move" and self.field.order[0].seat == decision.seat
        return is_first and all(each.is_engaged for each in enemies)

    def _note_to(self, seat: str, says: str, order: str, how: str = "") -> Note:
        force = self.scenario.force_of(seat)
        is_alone = self.players == 1 and seat not in self.seating.computers
        title = "Your go" if is_alone else f"{force.name}'s go"
        emblem = next(
            c.profile.emblem for c in self.scenario.roster.values() if c.force == force.id
        )
        return Note(title, says, order, how, force.alignment, emblem)

    def _task_for(self, decision: Decision, selected: str | None) -> Task:
        if not (self._task and self._task[0] is decision and self._task[1] == selected):
            steps, view = self.lesson.script.steps, self.match.game.view(decision.seat)
            gently = decision.seat in self.seating.computers
            task = next_task(steps, decision, view, self.taught, selected, gently)
            self._task = decision, selected, task
        return self._task[2]

    @property
    def _mark(self) -> tuple[Point, Inches] | None:
        """The circle on the table that is being pointed at."""
        if self.cue and self.cue.model:
            model = self.field[self.cue.model]
            return model.at, model.base.radius
        return (self.cue.spot, A_SPOT) if self.cue and self.cue.spot else None

    # Drawing

    def draw(self, ui: Ui) -> None:
        self._lay_out(ui)
        pointer = self._arrow_on_the_table(ui)
        self.table.reserved = [pointer.room] if pointer else []
        super().draw(ui)
        layout, buttons = self.camera.layout, [Button("Leave", self.on_menu)]
        if self.is_waiting:
            label = "Go on" if self._has_begun else "Begin"
            buttons.append(Button(label, self.go_on, "gold", "Space"))
        script = self.lesson.script
        draw_note(ui, self.strip, self.note, script.teaches, self.taught, buttons)
        if self.app.scene is not self or not self.asking:
            return
        age = ui.time - self._cued_at
        if pointer:
            pointer.draw(self.pointing.position, age)
        elif self.cue and self.cue.button:
            with suppress(LookupError):  # it is scrolled out of view
                arrow.point_at_a_button(ui, layout, self.app.find(self.cue.button), age)

    def _arrow_on_the_table(self, ui: Ui) -> arrow.TableArrow | None:
        if not (self.asking and (mark := self._mark)):
            return None
        camera = self.camera
        at, radius = Vector2(camera.to_screen(mark[0])), mark[1] * camera.token_ppi
        tokens = camera.all_to_screen(model.at for model in self.field.models)
        return arrow.TableArrow(ui, camera.layout, at, radius, tokens)

    def prompt_bar(self) -> tuple[Prompt, list[Button]]:
        """A pause takes its place, or it would give away a result that is yet to be shown."""
        is_over = self.playback.is_idle and not self.asking and self.match.result
        halt, title = self._halt, self.lesson.script.title
        if not (self.is_waiting or is_over) or (self._has_begun and not halt):
            return super().prompt_bar()
        if halt:
            title = self.match.game.events[halt.number].text or halt.words
        detail = "The game waits while you read the note above." * self.is_waiting
        return Prompt("neutral", self._emblem, "Lesson", "paused", title, detail), []

    def _lay_out(self, ui: Ui) -> None:
        """The note has a strip to itself, so that it can cover nothing."""
        super()._lay_out(ui)
        usual, height = self.camera.layout, height_of_the_strip(ui)
        self.strip = usual.clear.move_to(height=height)

        def lowered(rect: Rect) -> Rect:
            return rect.clip(rect.move(0, height))

        self.camera.layout = replace(usual, table=lowered(usual.table), clear=lowered(usual.clear))
