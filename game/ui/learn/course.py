"""The ways into and out of the lessons."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game import catalogue
from game.core.words import listed
from game.ui.front.manual import manual_for
from game.ui.kit.dialog import Choice, Dialog
from game.ui.learn.lesson import Lesson, lessons
from game.ui.learn.syllabus import Syllabus
from game.ui.learn.topics import RULES

if TYPE_CHECKING:
    from game.ui.front.flow import Front
    from game.ui.learn.scene import LessonScene

WELCOME = (
    "New to the game? A guided battle teaches you to move, Charge and fight, one step at a time. "
    "It takes about ten minutes, alone or with a friend at this screen.",
    "It will also be on the menu, under Learn to play.",
)


class Course:
    def __init__(self, front: Front) -> None:
        self._front, self._app = front, front.app
        self.players = 1

    def offer(self) -> None:
        choices = [
            Choice("Not now", key="Esc"),
            Choice("Two players", partial(self._begin_the_first, 2), key="2"),
            Choice("One player", partial(self._begin_the_first, 1), "gold", "Enter"),
        ]
        self._app.push(Dialog("Welcome to Ringbearer", WELCOME, choices, width=700))

    def show_list(self) -> None:
        self._app.push(Syllabus(self))

    @property
    def next_lesson(self) -> Lesson | None:
        done = self._app.settings.lessons_done
        return next((each for each in lessons().values() if each.id not in done), None)

    def begin(self, lesson: Lesson) -> None:
        from game.ui.learn.scene import LessonScene  # the offer opens sooner without the table

        scene: LessonScene = LessonScene(
            lesson,
            self.players,
            on_result=lambda: self._conclude(scene),
            on_menu=lambda: self._pause(lesson),
            on_help=lambda: self._app.push(manual_for(lesson.board)),
        )
        self._front.librarian.take_up(lesson.board)
        self._app.reset(scene)

    def _begin_the_first(self, players: int) -> None:
        self.players = players
        self.begin(next(iter(lessons().values())))

    def _back_to_the_list(self) -> None:
        self._front.show_menu()
        self.show_list()

    def _pause(self, lesson: Lesson) -> None:
        choices = [
            Choice("Main menu", self._front.show_menu, key="M"),
            Choice("All lessons", self._back_to_the_list, key="L"),
            Choice("Start again", partial(self.begin, lesson), key="A"),
            Choice("Settings", self._front.show_settings, key="S"),
            Choice("Resume", kind="gold", key="Enter"),
        ]
        words = ["A lesson is not saved, but you can take it again at any time."]
        self._app.push(Dialog(lesson.script.title, words, choices))

    def _conclude(self, scene: LessonScene) -> None:
        lesson, result, settings = scene.lesson, scene.match.result, self._app.settings
        missed = [RULES[topic][0] for topic in lesson.script.teaches if topic not in scene.taught]
        if not missed and lesson.id not in settings.lessons_done:
            settings.lessons_done.append(lesson.id)
            settings.save()
        is_over = result is not None and scene.reading.end is None
        words = [f"{result.reason}."] if result and is_over else []
        choices = [
            Choice("Look at the board" if is_over else "Play on", scene.play_on, key="Esc"),
            Choice("All lessons", self._back_to_the_list, key="L"),
        ]
        if missed:
            words.append(f"The battle ended before it could show you: {listed(missed)}.")
            choices.append(Choice("Try again", partial(self.begin, lesson), "gold", "A"))
        else:
            words.append(lesson.script.closing)
            choices += self._ways_on()
        title = "The battle is over" if missed else "Lesson complete"
        if result and result.winner and is_over:
            title = f"{lesson.board.force_of(result.winner).name} wins"
        self._app.push(Dialog(title, words, choices, escapable=False))

    def _ways_on(self) -> list[Choice]:
        """None of them is Enter or Space, which the player may still be pressing."""
        first, lesson = catalogue.scenario(catalogue.showcase()), self.next_lesson
        kind = "plain" if lesson else "gold"
        ways = [
            Choice(f"On to {first.title}", partial(self._show_on_the_menu, first.id), kind, "P")
        ]
        if lesson:
            ways.append(
                Choice(f"Next: {lesson.script.title}", partial(self.begin, lesson), "gold", "N")
            )
        return ways

    def _show_on_the_menu(self, game_id: str) -> None:
        """Its card, with the seats as they were in the lesson."""
        front, players = self._front, self._app.settings.players
        front.selected, front.variant = game_id, None
        players |= {"good": "human", "evil": "novice" if self.players == 1 else "human"}
        front.show_menu()
